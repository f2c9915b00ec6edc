//! What a soft toy wears: one thing each on its head, its face and its neck.

use super::hats::Hat;
use super::prelude::*;
use super::trimmings::{CREAM, GOLD, bow};

keywords! {
    pub(crate) enum Glasses { None, Spectacles, Sunglasses }
}

keywords! {
    pub(crate) enum Neck { None, Scarf, Bowtie, Bell, Bandana }
}

params! {
    struct Outfit = "outfit" {
        /// What it wears on its head.
        head: Hat = choice(&[
            (Hat::None, 22), (Hat::Bow, 1), (Hat::Flowers, 1), (Hat::Party, 1), (Hat::Crown, 1),
            (Hat::Beanie, 1), (Hat::Top, 1), (Hat::Wizard, 1), (Hat::Straw, 1), (Hat::Beret, 1),
        ]),
        /// What it wears on its face.
        face: Glasses = choice(&[(Glasses::None, 24), (Glasses::Spectacles, 2), (Glasses::Sunglasses, 1)]),
        /// What it wears round its neck.
        neck: Neck = choice(&[
            (Neck::None, 8), (Neck::Scarf, 1), (Neck::Bowtie, 1), (Neck::Bell, 1), (Neck::Bandana, 1),
        ]),
        /// The colour of its cloth.
        color: Color = color(&[0xd9574a, 0x4f9a9c, 0x5b7fc0, 0xe58aa6, 0x8a6cb8, 0x5f9e6a]),
    }
}

impl Glasses {
    fn draw(self, pen: &mut Pen, toy: &Toy, color: Color) {
        let [left, right] = SIDES.map(|side| toy.eye(side));
        let radius = (1.0 + 0.036 * toy.frame.unit() / left.unit()).max(1.6);
        let (wire, half) =
            if self == Self::Spectacles { (Color::hex(0x8a5a30), 0.0065) } else { (color, 0.011) };
        let rod = |pen: &mut Pen, path: Path| pen.flat(&path.tube(&[half * toy.frame.unit()]), wire);
        let middle = left.origin().midpoint(right.origin());
        pen.ride(Depth::Brows, Limb::Glasses, 0.0, middle, right.origin() - left.origin());
        let bridge =
            UNIT.bow(left.point(0.9 * radius, 0.35).into(), right.point(-0.9 * radius, 0.35).into(), 0.16);
        rod(pen, bridge);
        for (side, f) in SIDES.into_iter().zip([left, right].map(|eye| eye.scaled(radius))) {
            rod(pen, Path::line([f.point(side * 0.95, 0.2), toy.head.point(side * 0.88, 0.08)]));
            let (lens, tint): (fn(Frame) -> Path, _) = match self {
                Self::Sunglasses => (
                    |f| f.shifted(0.0, -0.1).stretched(1.12, 1.1).heart(),
                    Color::hex(0x40263f).with_alpha(0.62),
                ),
                _ => (|f| f.disc(0.0, 0.0, 1.0), Color::hex(0xeaf6ff).with_alpha(0.16)),
            };
            let rims = [1.0, -1.0].map(|way| lens(f.scaled(1.0 + way * half * toy.frame.unit() / f.unit())));
            pen.flat(&lens(f), tint);
            pen.rim(&rims, wire);
            pen.flat(&f.leaf([-0.72, 0.15], [-0.3, 0.7], 0.09), Color::hex(0xffffff).with_alpha(0.75));
        }
    }
}

impl Neck {
    fn draw(self, pen: &mut Pen, toy: &Toy, color: Color) {
        // From just under the chin, in the toy's units.
        let f = toy.frame.placed(toy.head.point(0.0, -1.1));

        pen.on(Depth::Arms, Limb::Body);
        if toy.turned_away && self != Self::Scarf {
            return pen.felt(&band(f, 0.036), color);
        }
        let half = if self == Self::Bowtie { 0.14 } else { 0.28 };
        pen.haze(f.point(0.0, -0.04), vec2(half, 0.085) * f.unit(), toy.pelt.shadow.with_alpha(0.5));
        match self {
            Self::None => {}
            Self::Scarf => scarf(pen, f, color),
            Self::Bowtie => {
                pen.on(Depth::Fringe, Limb::Body);
                bow(pen, f.shifted(0.0, -0.02).scaled(0.125), color);
            }
            Self::Bell => bell(pen, f, color),
            Self::Bandana => bandana(pen, f, color),
        }
    }
}

impl Part for Outfit {
    const PLUSH: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        let Some(toy) = &on.toy else { return };
        if self.neck != Neck::None {
            self.neck.draw(pen, toy, self.color);
        }
        if self.face != Glasses::None && on.shows_face() {
            self.face.draw(pen, toy, self.color);
        }
        self.head.draw(pen, toy, self.color);
    }
}

/// A strip round the neck that hangs `depth` below the chin.
fn band(f: Frame, depth: f32) -> Path {
    ring![f;
        o(-0.28, 0.13) o(0, 0.05) o(0.28, 0.13) o(0.285, 0.1 - 0.6 * depth)
        o(0.17, 0.025 - depth) o(0, -depth) o(-0.17, 0.025 - depth) o(-0.285, 0.1 - 0.6 * depth)
    ]
}

/// Striped, with a fringed end.
fn scarf(pen: &mut Pen, f: Frame, color: Color) {
    let stripe = |pen: &mut Pen, from: [f32; 2], to: [f32; 2]| {
        pen.flat(&f.bow(from, to, 0.08).tube(&[0.013 * f.unit()]), Color::hex(CREAM))
    };
    pen.dip(color.deeper(0.25));
    for x in spread(0.075, 0.165, 6) {
        pen.line(&f.bow([x, -0.19 + 0.2 * x], [x + 0.006, -0.235 + 0.2 * x], 0.1));
    }
    let end = ring![f; v(0.05, 0) v(0.15, 0) o(0.16, -0.08) v(0.175, -0.165) v(0.065, -0.185) o(0.06, -0.09)];
    pen.felt_with(&end, color, |pen| {
        for y in [-0.095, -0.145] {
            stripe(pen, [0.03, y - 0.01], [0.2, y + 0.015]);
        }
    });
    pen.felt_with(&band(f, 0.07), color, |pen| {
        for x in spread(-0.22, 0.22, 6) {
            stripe(pen, [0.85 * x, 0.12], [1.08 * x, -0.1]);
        }
    });
}

fn bell(pen: &mut Pen, f: Frame, color: Color) {
    pen.felt(&band(f, 0.036), color);
    let bell = f.shifted(0.0, -0.062).scaled(0.048);
    pen.felt(&bell.disc(0.0, 0.0, 1.0), Color::hex(GOLD));
    pen.fine(&bell.bow([-0.95, 0.15], [0.95, 0.15], -0.1));
    pen.line(&curve![bell; v(0, -0.4) v(0, -0.95)]);
    gleam(pen, bell.shifted(0.0, 0.2), 0.26);
}

fn bandana(pen: &mut Pen, f: Frame, color: Color) {
    let cloth =
        ring![f; v(-0.29, 0.11) o(0, 0.05) v(0.29, 0.11) o(0.17, -0.05) v(0.01, -0.175) o(-0.16, -0.05)];
    pen.felt_with(&cloth, color, |pen| pen.pattern(&cloth, Pattern::Dots, Color::hex(CREAM)));
}
