//! What a soft toy wears on its head. Each sits between or in front of any ears.

use super::prelude::*;
use super::trimmings::{CREAM, GOLD, bow};
use crate::medium::Ramp;

keywords! {
    pub(crate) enum Hat { None, Bow, Flowers, Party, Crown, Beanie, Top, Wizard, Straw, Beret }
}

/// A strip round a hat between two heights, sagging as we look down on it.
fn band(f: Frame, [low, high]: [f32; 2], half: f32) -> Path {
    ring![f;
        v(-half, low) o(0, low - 0.14 * half) v(half, low)
        v(half, high) o(0, high - 0.14 * half) v(-half, high)
    ]
}

fn pompom(pen: &mut Pen, toy: &Toy, f: Frame, color: Color) {
    let tones = Ramp::of(color);
    pen.plush(&f.disc(0.0, 0.0, 1.0), &toy.fur(0.55).with_crown(f.point(-0.1, 0.1)), |_, light| {
        tones.at(light)
    });
}

/// A crown with a ribbon, standing on a brim that reaches to x = ±`brim`.
fn brimmed(
    pen: &mut Pen,
    f: Frame,
    [felt, ribbon]: [Color; 2],
    brim: f32,
    crown: &Path,
    markings: impl FnOnce(&mut Pen),
) {
    pen.felt(&f.oval(0.0, 0.0, brim, 0.2 * brim), felt.deeper(0.08));
    pen.felt_with(crown, felt, |pen| {
        markings(pen);
        pen.flat(&band(f, [0.0, 0.3], 1.0), ribbon);
    });
}

fn flower(pen: &mut Pen, f: Frame, color: Color) {
    for petal in 0..5_u8 {
        pen.felt(&f.turned(f32::from(petal) * TAU / 5.0).oval(0.0, 0.6, 0.36, 0.44), color);
    }
    pen.felt(&f.disc(0.0, 0.0, 0.34), Color::hex(GOLD));
}

impl Hat {
    pub(crate) fn covers_crown(self) -> bool {
        !matches!(self, Self::None | Self::Bow | Self::Flowers)
    }

    pub(super) fn draw(self, pen: &mut Pen, toy: &Toy, color: Color) {
        if self == Self::None {
            return;
        }

        let f = toy.frame.placed(toy.head.point(0.0, 0.79)).scaled(0.205);
        pen.ride(Depth::Hat, Limb::Hat, 0.0, f.origin(), f.point(0.0, 1.0) - f.origin());

        match self {
            Self::None => {}
            Self::Bow => bow(pen, f.shifted(0.85, -0.12).turned(-0.45).scaled(0.75), color),
            Self::Flowers => garland(pen, f, color),
            Self::Party => party(pen, toy, f, color),
            Self::Crown => crown(pen, toy, f, color),
            Self::Beanie => beanie(pen, toy, f, color),
            Self::Top => top(pen, toy, f, color),
            Self::Wizard => wizard(pen, toy, f, color),
            Self::Straw => straw(pen, toy, f, color),
            Self::Beret => beret(pen, toy, f, color),
        }
    }
}

/// The shade that a hat reaching to x = ±`half` casts on the fur.
fn shadow(pen: &mut Pen, toy: &Toy, f: Frame, half: f32) {
    pen.haze(f.point(0.05, -0.2), vec2(half * 1.25, 0.36) * f.unit(), toy.pelt.shadow.with_alpha(0.6));
}

/// Five flowers on six leaves.
fn garland(pen: &mut Pen, f: Frame, color: Color) {
    let seat = |x: f32| f.shifted(x, -0.02 - 0.24 * x * x).turned(-0.4 * x + 0.3);
    for x in spread(-1.35, 1.35, 6) {
        pen.felt(&seat(x).leaf([0.0, -0.05], [0.2 * x.signum(), 0.38], 0.28), Color::hex(0x7fae68));
    }
    for (x, size, color) in [
        (-1.15, 0.24, Color::hex(CREAM)),
        (1.15, 0.24, Color::hex(CREAM)),
        (-0.6, 0.28, color.lighter(0.4)),
        (0.6, 0.28, color.lighter(0.4)),
        (0.0, 0.33, Color::hex(CREAM)),
    ] {
        flower(pen, seat(x).scaled(size), color);
    }
}

/// A striped cone with a pompom.
fn party(pen: &mut Pen, toy: &Toy, f: Frame, color: Color) {
    let f = f.shifted(0.15, 0.05).turned(-0.18);
    shadow(pen, toy, f, 0.6);
    pen.felt_with(&ring![f; v(-0.62, 0) o(0, -0.14) v(0.62, 0) v(0, 1.5)], color, |pen| {
        for y in [0.12, 0.52, 0.92] {
            pen.flat(&band(f.turned(0.25), [y, y + 0.17], 0.8), Color::hex(CREAM));
        }
    });
    pompom(pen, toy, f.shifted(0.0, 1.5).scaled(0.17), Color::hex(GOLD));
}

/// Three pearls and a jewel.
fn crown(pen: &mut Pen, toy: &Toy, f: Frame, color: Color) {
    let f = f.shifted(0.0, 0.04).turned(0.08);
    let points = [(-0.82, 0.72), (0.0, 0.9), (0.82, 0.72)];
    shadow(pen, toy, f, 0.65);
    let crown = ring![f;
        v(-0.64, 0) o(0, -0.12) v(0.64, 0) v(0.82, 0.72) v(0.36, 0.38) v(0, 0.9) v(-0.36, 0.38) v(-0.82, 0.72)
    ];
    pen.felt_with(&crown, Color::hex(GOLD), |pen| {
        pen.flat(&band(f, [-0.1, 0.13], 0.8), Color::hex(GOLD).deeper(0.18))
    });
    for (x, y) in points {
        pen.felt(&f.disc(x, y, 0.1), Color::hex(CREAM));
    }
    pen.felt(&f.oval(0.0, 0.27, 0.13, 0.16), color);
    gleam(pen, f.shifted(0.0, 0.27).scaled(0.14), 0.35);
}

/// Knitted with a zigzag, between a ribbed cuff and a pompom.
fn beanie(pen: &mut Pen, toy: &Toy, f: Frame, color: Color) {
    let f = f.shifted(0.0, -0.36);
    shadow(pen, toy, f, 1.3);
    let dome = ring![f; v(-1.3, 0.1) v(1.3, 0.1) o(0.95, 0.85) o(0, 1.25) o(-0.95, 0.85)];
    pen.felt_with(&dome, color, |pen| {
        pen.dip(Color::hex(CREAM));
        let zigzag = spread(-1.2, 1.2, 13)
            .zip([0.6, 0.8].iter().cycle())
            .map(|(x, y)| f.point(x, y + 0.06 - 0.1 * x * x));
        pen.bold(&Path::line(zigzag));
    });
    let cuff = ring![f; o(-1.42, -0.1) o(0, 0.02) o(1.42, -0.1) o(1.34, 0.3) o(0, 0.44) o(-1.34, 0.3)];
    pen.felt_with(&cuff, color.deeper(0.12), |pen| {
        for x in spread(-1.3, 1.3, 15) {
            pen.strand(&f.bow([1.04 * x, -0.2], [0.94 * x, 0.5], 0.0));
        }
    });
    pompom(pen, toy, f.shifted(0.0, 1.38).scaled(0.27), Color::hex(CREAM));
}

fn top(pen: &mut Pen, toy: &Toy, f: Frame, color: Color) {
    let f = f.shifted(-0.05, 0.06).turned(0.12);
    shadow(pen, toy, f, 0.95);
    let crown = ring![f;
        v(-0.6, 0.02) o(0, -0.08) v(0.6, 0.02) o(0.6, 0.6) v(0.7, 1.15) o(0, 1.26) v(-0.7, 1.15) o(-0.6, 0.6)
    ];
    brimmed(pen, f, [Color::hex(0x4a4452), color], 1.02, &crown, |pen| {
        pen.flat(&f.leaf([-0.38, 0.36], [-0.44, 1.1], 0.09), Color::hex(CREAM).with_alpha(0.25))
    });
}

/// A bent cone with three stars.
fn wizard(pen: &mut Pen, toy: &Toy, f: Frame, color: Color) {
    let f = f.shifted(0.0, -0.04).turned(-0.08);
    shadow(pen, toy, f, 1.3);
    let cone = ring![f;
        v(-0.82, 0.03) o(0, -0.1) v(0.82, 0.03) o(0.48, 0.8)
        o(0.42, 1.4) v(0.9, 1.52) o(0.2, 1.75) o(-0.36, 1)
    ];
    brimmed(pen, f, [color.deeper(0.22), Color::hex(GOLD)], 1.45, &cone, |pen| {
        for (x, y, size) in [(-0.2, 0.58, 0.2), (0.28, 0.82, 0.13), (0.06, 1.25, 0.12)] {
            pen.flat(&f.shifted(x, y).scaled(size).star(5, 0.48), Color::hex(GOLD));
        }
    });
}

fn straw(pen: &mut Pen, toy: &Toy, f: Frame, color: Color) {
    let f = f.shifted(0.0, -0.08).turned(0.07);
    let straw = Color::hex(0xedd08c);
    shadow(pen, toy, f, 1.5);
    let dome = ring![f; v(-0.9, 0.05) o(0, -0.08) v(0.9, 0.05) o(0.72, 0.6) o(0, 0.84) o(-0.72, 0.6)];
    brimmed(pen, f, [straw, color], 1.75, &dome, |pen| {
        pen.pattern(&dome, Pattern::Hatching, straw.deeper(0.25))
    });
    flower(pen, f.shifted(0.66, 0.16).scaled(0.24), Color::hex(CREAM));
}

fn beret(pen: &mut Pen, toy: &Toy, f: Frame, color: Color) {
    let f = f.shifted(0.22, -0.08).turned(-0.22);
    shadow(pen, toy, f, 0.95);
    pen.felt(&f.bow([0.0, 0.6], [0.06, 0.9], 0.2).tube(&[0.055 * f.unit()]), color.deeper(0.2));
    pen.felt(&band(f, [-0.04, 0.2], 0.9), color.deeper(0.25));
    let top = ring![f;
        o(-1.15, 0.22) o(-0.7, 0.03) o(0.2, 0) o(1.1, 0.02) o(1.34, 0.3) o(0.7, 0.66) o(-0.5, 0.66)
    ];
    pen.felt(&top, color);
}
