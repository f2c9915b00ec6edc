//! Things worn over the eyes, fitted to however many there are.

use crate::parts::layout::Socket;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style { None, Round, Square, Halfmoon, Shades, Stars, Goggles, Monocle, Patch, Mask, Oval, Cateye, Aviator, Browline, Thick, Visor }
}

params! {
    struct Eyewear = "eyewear" {
        /// What is worn over the eyes.
        style: Style = choice(&[(Style::None, 1)]),
        /// The colour of the frames. With `auto` they are ink, or gold on a dark face.
        color: Option<Color> = own_color(),
    }
}

/// Axes on an eye in which its lens has radius 1, with x away from the nose.
fn lens(on: &Layout, eye: &Socket) -> Frame {
    let own = eye.frame.unit();
    let room = match on.eyes.as_slice() {
        [left, right, ..] if right.side != 0.0 => left.frame.origin().distance(right.frame.origin()) * 0.47,
        _ => f32::MAX,
    };
    eye.frame.scaled((own * 1.42).min(room).max(own * 1.12) / own)
}

impl Part for Eyewear {
    const ON_HEAD: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        pen.hush();
        let colors = &on.colors;
        let eyes = &on.eyes[..on.head.cheeks().len().clamp(1, on.eyes.len())];
        let near = eyes.iter().find(|eye| eye.side != on.body.facing).unwrap_or(&eyes[0]);
        match self.style {
            Style::None => return,
            _ if !on.shows_face() => return self.behind(pen, on),
            Style::Mask => return mask(pen, on, eyes),
            _ => pen.on(Depth::Brows, Limb::Face),
        }
        let wire = self.color.unwrap_or(if colors.skin.is_dark() { colors.gold() } else { colors.ink });
        pen.dip(wire);
        match self.style {
            Style::Visor => return visor(pen, on),
            Style::Monocle => return monocle(pen, on, near),
            Style::Patch => return patch(pen, on, near),
            _ => {}
        }
        let hinge = if self.style == Style::Halfmoon { -0.5 } else { 0.15 };
        for side in on.head.cheeks() {
            let f = lens(on, if side < 0.0 { &eyes[0] } else { &eyes[eyes.len() - 1] });
            let arm = Path::line([
                f.point(if on.one_eyed && !on.in_profile() { side } else { 1.0 }, hinge),
                temple(on, side),
            ]);
            if self.style == Style::Goggles {
                pen.mass(&arm.tube(&[0.02]), colors.wood())
            } else {
                pen.line(&arm)
            }
        }
        if let [left, right] = eyes {
            let [from, to] = [left, right].map(|eye| lens(on, eye).point(-0.95, hinge).into());
            pen.line(&UNIT.bow(from, to, 0.25));
        }
        if on.in_profile() {
            pen.line(&Path::line([lens(on, near).point(-1.0, 0.1), on.head.face(0.0, on.eye_line + 0.05)]));
        }
        for eye in eyes {
            self.frame(pen, on, lens(on, eye), wire);
        }
    }
}

impl Eyewear {
    /// The strap of anything that is tied on.
    fn behind(&self, pen: &mut Pen, on: &Layout) {
        let color = match self.style {
            Style::Goggles => on.colors.wood(),
            Style::Mask => on.colors.accent,
            Style::Patch => on.colors.ink,
            _ => return,
        };
        let [left, right] = SIDES.map(|side| temple(on, side).into());
        pen.on(Depth::Brows, Limb::Head);
        pen.trinket(&UNIT.bow(left, right, 0.06).tube(&[0.05 * on.head.unit()]).closed(), color);
    }

    fn frame(&self, pen: &mut Pen, on: &Layout, f: Frame, wire: Color) {
        let colors = &on.colors;
        // A film of white would grey a dark face.
        let clear = colors.white().with_alpha(if colors.skin.is_dark() { 0.03 } else { 0.13 });
        let (rim, tint) = match self.style {
            Style::Square => (square_rim(f), clear),
            Style::Halfmoon => (ring![f; v(-1, -0.5) o(0, -1.25) v(1, -0.5)], clear),
            Style::Oval => (f.oval(0.0, 0.0, 1.08, 0.74), clear),
            Style::Cateye => (winged_rim(f), clear),
            Style::Aviator => {
                (ring![f; v(-0.95, 0.72) o(0.3, 0.8) o(1.1, 0.35) o(0.6, -1.05) o(-0.55, -0.6)], clear)
            }
            Style::Browline | Style::Thick => (square_rim(f.stretched(1.04, 0.92)), clear),
            Style::Shades => (winged_rim(f), Color::hex(0x4b3f58).with_alpha(0.4)),
            Style::Stars => (f.scaled(1.42).star(5, 0.64), colors.pink().with_alpha(0.35)),
            Style::Goggles => (f.disc(0.0, 0.0, 1.0), Color::hex(0x9fd0d6).with_alpha(0.22)),
            _ => (f.disc(0.0, 0.0, 1.0), clear),
        };
        glass(pen, &rim, f, tint);
        pen.dip(match self.style {
            Style::Stars => colors.accent,
            Style::Goggles => colors.gold().deeper(0.2),
            _ => wire,
        });
        match self.style {
            Style::Halfmoon | Style::Oval | Style::Aviator => pen.fine(&rim),
            Style::Round | Style::Cateye => pen.line(&rim),
            Style::Browline => {
                pen.strand(&rim);
                pen.flat(
                    &ring![f; v(-1.05, 0.55) o(0, 0.68) v(1.1, 0.4) v(1.22, 0.85) o(0, 1.02) v(-1.0, 0.85)],
                    wire,
                );
            }
            Style::Thick => {
                pen.rim(&[1.2, 0.94].map(|size| square_rim(f.stretched(size, 0.92 * size))), wire)
            }
            _ => pen.bold(&rim),
        }
        if self.style == Style::Goggles {
            pen.dip(colors.ink);
            pen.fine(&f.disc(0.0, 0.0, 1.14));
        }
    }
}

/// A lens with a glint low on its outer side, clear of the pupil.
fn glass(pen: &mut Pen, rim: &Path, f: Frame, tint: Color) {
    pen.flat(rim, tint);
    pen.flat(&f.leaf([0.3, -0.72], [0.76, -0.26], 0.1), Color::hex(0xfdf9ee).with_alpha(0.8));
}

/// A domino mask. It lies under the eyes, which look out through pale holes.
fn mask(pen: &mut Pen, on: &Layout, eyes: &[Socket]) {
    pen.on(Depth::Head, Limb::Face);
    let low = on.eye_line - 0.78 * (on.brow_line - on.eye_line);
    let high = on.brow_line + 0.04;
    let cloth = ring![UNIT;
        v(-1, on.eye_line - 0.08) o(-0.5, low) v(0, on.eye_line - 0.04) o(0.5, low)
        v(1, on.eye_line - 0.08) v(0.97, high) o(0, high - 0.05) v(-0.97, high)
    ];
    pen.within(&on.head.outline, |pen| pen.mass(&on.head.paint(&cloth), on.colors.accent));
    for eye in eyes {
        pen.flat(&eye.frame.oval(0.0, 0.0, 0.95, 0.95), on.colors.skin);
    }
}

/// A tinted band across both eyes.
fn visor(pen: &mut Pen, on: &Layout) {
    let rise = on.brow_line - on.eye_line;
    let f = UNIT.shifted(0.0, on.eye_line);
    let band = on.head.paint(&ring![f; v(-0.97, -0.6 * rise) o(0, -rise) v(0.97, -0.6 * rise) v(0.97, 0.8 * rise) o(0, rise) v(-0.97, 0.8 * rise)]);
    pen.within(&on.head.outline, |pen| {
        pen.flat(&band, Color::hex(0x4fb8c8).with_alpha(0.38));
        pen.line(&band);
    });
}

/// Where an arm or a strap goes round the head.
fn temple(on: &Layout, side: f32) -> Vec2 {
    on.head.face(side * 0.99, on.eye_line + 0.12)
}

/// On a chain.
fn monocle(pen: &mut Pen, on: &Layout, near: &Socket) {
    let f = lens(on, near);
    let chain = curve![f; o(0.75, -0.7) o(1.15, -1.9) o(0.7, -2.9)];
    pen.fine(&chain);
    glass(pen, &f.disc(0.0, 0.0, 1.0), f, on.colors.white().with_alpha(0.22));
    pen.dip(on.colors.gold().deeper(0.15));
    pen.bold(&f.disc(0.0, 0.0, 1.0));
}

fn patch(pen: &mut Pen, on: &Layout, near: &Socket) {
    // A creature with one eye wears its patch pushed up.
    let f = if on.one_eyed { on.head.spot(-0.6, 0.55).scaled(0.2) } else { lens(on, near) };
    pen.line(&Path::curve([
        temple(on, -on.body.facing),
        f.point(0.0, 0.55),
        on.head.at(on.body.facing * 0.6, 0.78),
    ]));
    let cloth = ring![f; v(-0.9, 0.75) v(0.9, 0.55) o(0.78, -0.5) o(0, -0.95) o(-0.78, -0.45)];
    pen.trinket(&cloth, on.colors.ink.lighter(0.08));
}

fn square_rim(f: Frame) -> Path {
    ring![f;
        o(-0.95, 0.7) o(0, 0.86) o(1.05, 0.72) o(1.08, 0) o(0.88, -0.76) o(0, -0.86) o(-0.86, -0.74) o(-1, 0)
    ]
}

fn winged_rim(f: Frame) -> Path {
    ring![f; v(-1, 0.7) v(1.25, 0.9) o(0.85, -0.55) o(0, -0.88) o(-0.82, -0.5)]
}
