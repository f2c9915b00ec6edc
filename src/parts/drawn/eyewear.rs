//! Things worn over the eyes, fitted to however many there are.

use crate::parts::layout::Socket;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style { None, Round, Square, Halfmoon, Shades, Stars, Goggles, Monocle, Patch, Mask }
}

params! {
    struct Eyewear = "eyewear" {
        /// What is worn over the eyes.
        style: Style = choice(&[(Style::None, 1)]),
    }
}

/// Axes on an eye in which its lens has radius 1, with x away from the nose.
fn lens(on: &Layout, eye: &Socket) -> Frame {
    let own = eye.frame.unit();
    let room = match on.eyes.as_slice() {
        [left, right, ..] => left.frame.origin().distance(right.frame.origin()) * 0.47,
        _ => f32::MAX,
    };
    eye.frame.scaled((own * 1.42).min(room).max(own * 1.12) / own)
}

impl Part for Eyewear {
    const ON_HEAD: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        pen.hush();
        let colors = &on.colors;
        let eyes = &on.eyes[..on.eyes.len().min(2)];
        let near = eyes.iter().find(|eye| eye.side != on.body.facing).unwrap_or(&eyes[0]);
        match self.style {
            Style::None => return,
            Style::Mask => return mask(pen, on, eyes),
            _ => pen.on(Depth::Brows, Limb::Face),
        }
        let wire = if colors.skin.is_dark() { colors.gold() } else { colors.ink };
        pen.dip(wire);
        match self.style {
            Style::Monocle => return monocle(pen, on, near),
            Style::Patch => return patch(pen, on, eyes, near),
            _ => {}
        }
        for side in SIDES {
            let f = lens(on, if side < 0.0 { &eyes[0] } else { &eyes[eyes.len() - 1] });
            let arm = Path::line([f.point(if eyes.len() == 1 { side } else { 1.0 }, 0.15), temple(on, side)]);
            if self.style == Style::Goggles {
                pen.mass(&arm.tube(&[0.02]), colors.wood())
            } else {
                pen.line(&arm)
            }
        }
        if let [left, right] = eyes {
            let [from, to] = [left, right].map(|eye| lens(on, eye).point(-0.95, 0.1).into());
            pen.line(&UNIT.bow(from, to, 0.25));
        }
        for eye in eyes {
            self.frame(pen, on, lens(on, eye), wire);
        }
    }
}

impl Eyewear {
    fn frame(&self, pen: &mut Pen, on: &Layout, f: Frame, wire: Color) {
        let colors = &on.colors;
        let clear = on.colors.white().with_alpha(0.13);
        let (rim, tint) = match self.style {
            Style::Square => (square_rim(f), clear),
            Style::Halfmoon => (ring![f; v(-1, -0.2) o(0, -1.15) v(1, -0.2)], clear),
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
        if matches!(self.style, Style::Round | Style::Halfmoon) {
            pen.line(&rim)
        } else {
            pen.bold(&rim)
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
    let low = on.eye_line - (on.brow_line - on.eye_line);
    let high = on.brow_line + 0.04;
    let cloth = ring![UNIT;
        v(-1, on.eye_line - 0.08) o(-0.5, low) v(0, on.eye_line - 0.16) o(0.5, low)
        v(1, on.eye_line - 0.08) v(0.97, high) o(0, high - 0.05) v(-0.97, high)
    ];
    pen.mass(&on.head.wrap(&cloth), on.colors.accent);
    for eye in eyes {
        pen.flat(&eye.frame.oval(0.0, 0.0, 0.95, 0.95), on.colors.skin);
    }
}

/// Where an arm or a strap goes round the head.
fn temple(on: &Layout, side: f32) -> Vec2 {
    on.head.at(side * 0.99, on.eye_line + 0.12)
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

fn patch(pen: &mut Pen, on: &Layout, eyes: &[Socket], near: &Socket) {
    // A creature with one eye wears its patch pushed up.
    let f = if eyes.len() == 1 { on.head.spot(-0.6, 0.55).scaled(0.2) } else { lens(on, near) };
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
