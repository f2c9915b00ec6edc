//! Marks on the face.

use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        None, Freckles, Rosy, Hatched, Mole, Scar, Plaster, Tears, Wrinkles, Paint, Sticker, Pores,
    }
}

params! {
    struct Marks = "marks" {
        /// A mark on the face.
        style: Style = choice(&[(Style::None, 1)]),
        /// How flushed the cheeks are.
        blush: f32 = number(0.0..=1.0).usually(0.4..=0.9),
        /// Whether it has whiskers.
        whiskers: bool = chance(0.0),
    }
}

impl Part for Marks {
    const ON_HEAD: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        pen.hush();
        let head = &on.head;
        let skin = on.colors.skin;
        let cheek = |side: f32| head.spot(side * 0.6, (on.eye_line - 0.38).max(-0.5)).sided(side);
        let rouge = on.colors.rouge();
        pen.on(Depth::Face, Limb::Face);
        for side in SIDES {
            if self.blush > 0.0 {
                let flush = rouge.with_alpha(self.blush * 0.72);
                pen.haze(cheek(side).origin(), vec2(0.3, 0.23) * head.unit(), flush);
            }
            pen.over(skin);
            self.on_cheek(pen, on, cheek(side), side == on.body.facing, rouge);
        }
        if self.whiskers {
            for side in SIDES {
                whiskers(pen, on, side);
            }
        }
    }
}

impl Marks {
    fn on_cheek(&self, pen: &mut Pen, on: &Layout, f: Frame, far: bool, rouge: Color) {
        let skin = on.colors.skin;
        match self.style {
            Style::Freckles => freckles(pen, f, skin),
            Style::Rosy => pen.flat(&f.disc(0.0, 0.0, 0.16), rouge.with_alpha(0.6)),
            Style::Hatched => hatched(pen, on, f, rouge),
            Style::Tears => tear(pen, f),
            Style::Wrinkles => wrinkles(pen, f),
            Style::Paint => paint(pen, on, f),
            Style::Pores => pores(pen, f, skin),
            // The rest are on one cheek only.
            _ if far => {}
            Style::None => {}
            Style::Mole => pen.flat(&f.disc(-0.12, -0.12, 0.04), on.colors.ink_on(skin)),
            Style::Scar => scar(pen, f),
            Style::Plaster => plaster(pen, on, f),
            Style::Sticker => pen.trinket(&f.scaled(0.16).turned(0.2).star(5, 0.5), on.colors.gold()),
        }
    }
}

/// Three whiskers, light where they cross a dark face and dark against the paper.
fn whiskers(pen: &mut Pen, on: &Layout, side: f32) {
    for fan in [0.16, 0.0, -0.17] {
        let y = on.eye_line - 0.36 + fan * 0.4;
        let root = on.head.at(side * 0.56, y);
        let tip = on.head.at(side * pen.rng.range(1.24, 1.36), y + fan + 0.06);
        let whisker = UNIT.bow(root.into(), tip.into(), side * 0.06);
        pen.dip(on.colors.ink);
        pen.strand(&whisker);
        if on.colors.skin.is_dark() {
            pen.over(on.colors.skin);
            pen.within(&on.head.outline, |pen| pen.fine(&whisker));
        }
    }
}

fn freckles(pen: &mut Pen, f: Frame, skin: Color) {
    pen.dip(skin.marked(0.55));
    for [x, y] in [[-0.16, 0.05], [-0.02, 0.09], [0.1, 0.03], [-0.08, -0.05], [0.05, -0.08]] {
        let at = f.point(x + pen.rng.about(0.02), y + pen.rng.about(0.02));
        pen.dot(at);
    }
}

/// A blush of three strokes.
fn hatched(pen: &mut Pen, on: &Layout, f: Frame, rouge: Color) {
    pen.dip(rouge.deeper(0.2));
    let upright = on.head.frame.placed(f.origin());
    for x in spread(-0.1, 0.1, 3) {
        pen.fine(&upright.bow([x - 0.04, -0.07], [x + 0.04, 0.07], 0.0));
    }
}

fn tear(pen: &mut Pen, f: Frame) {
    let drop = ring![f; v(-0.06, 0.14) o(-0.14, -0.06) o(-0.06, -0.15) o(0.02, -0.06)];
    pen.trinket(&drop, Color::hex(0xa9d0e0));
}

fn wrinkles(pen: &mut Pen, f: Frame) {
    pen.fine(&f.bow([-0.26, 0.02], [-0.14, -0.26], 0.2));
    for y in [0.28, 0.4] {
        pen.fine(&f.bow([0.12, 0.34], [0.26, y], 0.0));
    }
}

/// Two stripes of it.
fn paint(pen: &mut Pen, on: &Layout, f: Frame) {
    for y in [0.06, -0.09] {
        pen.flat(&f.leaf([-0.18, y], [0.3, y + 0.04], 0.1), on.colors.accent);
    }
}

fn pores(pen: &mut Pen, f: Frame, skin: Color) {
    for [x, y, radius] in [[0.08, 0.0, 0.07], [-0.08, -0.1, 0.045], [0.14, 0.14, 0.04]] {
        pen.flat(&f.disc(x, y, radius), skin.marked(0.4));
    }
}

/// With three stitches.
fn scar(pen: &mut Pen, f: Frame) {
    pen.fine(&f.bow([-0.12, -0.14], [0.14, 0.16], 0.08));
    for t in spread(-0.06, 0.08, 3) {
        pen.fine(&f.bow([t - 0.06, t + 0.06], [t + 0.05, t - 0.03], 0.0));
    }
}

fn plaster(pen: &mut Pen, on: &Layout, f: Frame) {
    let strip = f.turned(0.5);
    let outline = ring![strip;
        o(-0.21, 0.06) o(-0.21, -0.06) o(0, -0.08) o(0.21, -0.06) o(0.21, 0.06) o(0, 0.08)
    ];
    pen.trinket(&outline, on.colors.bone().lighter(0.4));
    pen.flat(&strip.oval(0.0, 0.0, 0.06, 0.05), on.colors.bone().deeper(0.25));
}
