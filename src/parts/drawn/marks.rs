//! Marks on the face.

use crate::geometry::Blob;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        None, Freckles, Rosy, Hatched, Mole, Scar, Plaster, Tears, Wrinkles, Paint, Sticker, Pores,
        Dimples, Lines, Vitiligo, Birthmark, Bindi, Rivets, Crack,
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
        for side in head.cheeks() {
            if self.blush > 0.0 {
                let (at, radii) = flush(on, cheek(side).origin());
                pen.within(&head.outline, |pen| pen.haze(at, radii, rouge.with_alpha(self.blush * 0.72)));
            }
            pen.over(skin);
            self.on_cheek(pen, on, cheek(side), side == on.body.facing, rouge);
        }
        if self.whiskers {
            for side in if on.in_profile() { head.cheeks() } else { SIDES.into() } {
                whiskers(pen, on, side);
            }
        }
    }
}

impl Marks {
    fn on_cheek(&self, pen: &mut Pen, on: &Layout, f: Frame, far: bool, rouge: Color) {
        let skin = on.colors.skin;
        match self.style {
            Style::Freckles => freckles(pen, f, on.face_color()),
            Style::Rosy => pen.flat(&f.disc(0.0, 0.0, 0.16), rouge.with_alpha(0.6)),
            // On dark skin, strokes across the cheek read as paint.
            Style::Hatched if on.has_dark_skin() => pen.haze(f.origin(), Vec2::splat(0.16 * f.unit()), rouge),
            Style::Hatched => hatched(pen, on, f, rouge),
            Style::Tears => tear(pen, f),
            Style::Wrinkles => wrinkles(pen, f),
            Style::Pores => pores(pen, f, skin),
            Style::Dimples => crease(pen, skin, &f.bow([-0.16, -0.06], [-0.16, -0.2], 0.3)),
            Style::Lines => {
                crease(pen, skin, &f.bow([-0.32, 0.04], [-0.18, -0.2], 0.16));
                if !far {
                    crease(pen, skin, &f.bow([-0.1, 0.14], [0.08, 0.19], -0.16));
                }
            }
            Style::Vitiligo => {
                let patch = ring![f; o(-0.25, -0.1) o(-0.1, -0.3) o(0.02, -0.08) o(0.14, 0.1) o(-0.06, 0.1) o(-0.18, 0.16)];
                pen.patch(
                    &if far { f.oval(-0.1, 0.85, 0.14, 0.09) } else { patch },
                    skin.mix(Color::hex(0xf0cdb4), 0.75),
                );
            }
            Style::Rivets => {
                let side = if far { on.body.facing } else { -on.body.facing };
                for y in [-0.55, 0.58] {
                    pen.trinket(&on.head.spot(side * 0.6, y).disc(0.0, 0.0, 0.055), on.colors.steel());
                }
            }
            // The rest are on one cheek only.
            _ if far => {}
            Style::None => {}
            Style::Mole => pen.flat(&f.disc(-0.12, -0.12, 0.04), on.colors.ink_on(on.face_color())),
            Style::Paint => paint(pen, on, f),
            Style::Birthmark => pen.flat(
                &f.put(Blob::new([0.02, 0.04], [0.17, 0.2]).with_lumps(1.0).path()),
                rouge.deeper(0.3).with_alpha(0.5),
            ),
            Style::Bindi => {
                pen.flat(&on.head.spot(0.0, on.brow_line + 0.06).disc(0.0, 0.0, 0.06), Color::hex(0xb02a30))
            }
            Style::Crack => {
                let crack =
                    curve![UNIT.sided(-on.body.facing); v(0.42, 0.9) v(0.3, 0.72) v(0.44, 0.62) v(0.3, 0.44)];
                pen.line(&on.head.paint(&crack));
            }
            Style::Scar => scar(pen, f),
            Style::Plaster => plaster(pen, on, f),
            Style::Sticker => pen.trinket(&f.scaled(0.16).turned(0.2).star(5, 0.5), on.colors.gold()),
        }
    }
}

/// The middle and the radii of a blush, drawn in from a cheek until all of it is on the face.
fn flush(on: &Layout, cheek: Vec2) -> (Vec2, Vec2) {
    let head = &on.head;
    let at = cheek.lerp(head.frame.origin(), 0.06);
    let radii = vec2(0.3, 0.23) * head.unit();
    let room = head
        .outline
        .refined(0.03)
        .knots
        .iter()
        .map(|knot| ((knot.at - at) / radii).length())
        .fold(1.2, f32::min);
    (at, radii * room / 1.2)
}

/// Three whiskers, light where they cross a dark face and dark against the paper.
fn whiskers(pen: &mut Pen, on: &Layout, side: f32) {
    for fan in [0.16, 0.0, -0.17] {
        let y = on.eye_line - 0.36 + fan * 0.4;
        let (from, to) = if on.in_profile() { (-0.72, 0.0) } else { (0.56, 1.3) };
        let root = on.head.at(side * from, y);
        let tip = on.head.at(side * (to + pen.rng.about(0.06)), y + fan + 0.06);
        let whisker = UNIT.bow(root.into(), tip.into(), side * 0.06);
        pen.dip(on.colors.ink);
        pen.strand(&whisker);
        if on.face_color().is_dark() {
            pen.over(on.colors.skin);
            pen.within(&on.head.outline, |pen| pen.fine(&whisker));
        }
    }
}

/// A fold of the skin, in a deeper tone of it.
fn crease(pen: &mut Pen, skin: Color, path: &Path) {
    pen.dip(skin.deeper(0.5));
    pen.strand(path);
}

fn freckles(pen: &mut Pen, f: Frame, skin: Color) {
    pen.dip(skin.marked(0.55));
    for [x, y] in [[-0.16, 0.05], [-0.02, 0.09], [0.1, 0.03], [-0.08, -0.05], [0.05, -0.08]] {
        let at = f.point(x + pen.rng.about(0.02), y + pen.rng.about(0.02));
        pen.fine(&Path::line([at]));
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

/// Dabs of an artist's colours, and a drip.
fn paint(pen: &mut Pen, on: &Layout, f: Frame) {
    let dab =
        ring![f; o(-0.12, 0.06) o(0.02, 0.12) o(0.13, 0.03) v(0.05, -0.06) o(0.01, -0.2) v(-0.04, -0.05)];
    pen.flat(&dab, Color::hex(0x4f8fc8));
    pen.flat(&f.disc(0.19, -0.12, 0.05), on.colors.gold());
    pen.flat(&f.disc(-0.16, -0.12, 0.035), on.colors.leaf());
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
