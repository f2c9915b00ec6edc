//! Mouths. Every variant is drawn from the face's curve and gape, so any can smile or speak.

mod shape;

use self::shape::{Line, Make, Shape};
use super::coat::Coat;
use super::held::Held;
use crate::parts::Lips;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        Smile, Smirk, Flat, Pout, Wobble, Cat, Jowls, Laugh, Grin, Gap, Oh, Buck,
        Fangs, Snaggle, Tusks, Blep, Pant, Lips, Stitch, Zigzag, Maw, Beak, Bill,
        Soft, Beam, Full, Teeth, Grille, Wide, Wail,
    }
}

params! {
    struct Mouth = "mouth" {
        /// The kind of mouth.
        style: Style = choice(&[
            (Style::Smile, 6), (Style::Smirk, 3), (Style::Laugh, 4), (Style::Grin, 2), (Style::Oh, 1),
        ]),
        /// Its width, as a multiple of the usual.
        width: f32 = number(0.6..=1.7).usually(0.85..=1.25),
    }
}

impl Style {
    fn make(self) -> Make {
        let make = |line, half, curve, gape| Make { line, half, curve, gape, skew: 0.05 };
        match self {
            Self::Smile => make(Line::Plain, 0.24, 0.9, 0.0),
            Self::Smirk => Make { skew: 0.26, ..make(Line::Plain, 0.21, 0.55, 0.0) },
            Self::Flat => make(Line::Plain, 0.16, 0.0, 0.0),
            Self::Pout => make(Line::Plain, 0.14, -0.9, 0.0),
            Self::Wobble => make(Line::Wavy, 0.25, 0.1, 0.0),
            Self::Cat => make(Line::Lobed, 0.22, 0.3, 0.0),
            Self::Jowls => make(Line::Lobed, 0.34, 0.45, 0.0),
            Self::Laugh => make(Line::Plain, 0.22, 0.35, 0.9),
            Self::Grin => make(Line::Plain, 0.32, 0.6, 0.5),
            Self::Gap => make(Line::Plain, 0.26, 0.45, 0.7),
            Self::Oh => make(Line::Plain, 0.09, -1.4, 0.8),
            Self::Buck => make(Line::Plain, 0.23, 0.55, 0.0),
            Self::Fangs => make(Line::Plain, 0.3, 0.55, 0.0),
            Self::Snaggle => Make { skew: 0.14, ..make(Line::Plain, 0.27, 0.4, 0.0) },
            Self::Tusks => make(Line::Plain, 0.31, -0.15, 0.0),
            Self::Blep => make(Line::Lobed, 0.2, 0.3, 0.0),
            Self::Pant => make(Line::Lobed, 0.3, 0.55, 0.6),
            Self::Lips => make(Line::Plain, 0.15, 0.45, 0.0),
            Self::Stitch => make(Line::Plain, 0.33, 0.55, 0.0),
            Self::Zigzag => make(Line::Jagged, 0.3, 0.35, 0.0),
            Self::Maw => make(Line::Plain, 0.38, 0.35, 0.95),
            Self::Soft => Make { skew: 0.1, ..make(Line::Plain, 0.22, 0.6, 0.0) },
            Self::Beam => make(Line::Plain, 0.24, 0.5, 0.68),
            Self::Full => make(Line::Plain, 0.25, 0.6, 0.0),
            Self::Teeth => make(Line::Plain, 0.36, 0.3, 0.0),
            Self::Grille => Make { skew: 0.0, ..make(Line::Plain, 0.36, 0.0, 0.55) },
            Self::Wide => make(Line::Plain, 0.56, 0.5, 0.0),
            Self::Wail => make(Line::Plain, 0.14, -1.3, 1.35),
            Self::Beak => make(Line::Plain, 0.2, 0.0, 0.0),
            Self::Bill => make(Line::Plain, 0.34, 0.3, 0.0),
        }
    }
}

impl Part for Mouth {
    const ON_HEAD: bool = true;
    const ON_FACE: bool = true;

    fn state(State { face, .. }: State) -> State {
        State::of(Face { curve: face.curve, gape: face.gape, lips: face.lips, ..Face::REST })
    }

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        pen.lead();
        // A full mouth keeps its tongue in.
        if matches!(self.style, Style::Blep | Style::Pant) && on.part::<Held>().is_in_mouth(on) {
            return Self { style: Style::Cat, width: self.width }.draw(pen, on);
        }
        let make = self.style.make().pulled(pen.state.face);
        let half = (make.half * self.width).min(if on.head.muzzle.is_some() {
            0.37
        } else {
            self.style.make().half.max(0.4) * 1.4
        });
        let room = if pen.state.face.gape.is_some() {
            (on.chin_room * 0.8).clamp(0.22, 0.36)
        } else {
            (on.chin_room * 0.66).clamp(0.14, 0.3)
        };
        let drop = make.gape * room / half;
        let mut lips = Shape { frame: on.mouth.sided(on.body.facing).scaled(half), make, drop };
        pen.ride(Depth::Face, Limb::Mouth, 0.0, on.mouth.origin(), Vec2::ZERO);
        pen.over(on.part::<Coat>().muzzle_color(on));
        if self.is_beak() {
            // A beak keeps its size, whatever it feels.
            let half = self.style.make().half * self.width;
            let frame = on.mouth.sided(on.body.facing).scaled(half.min(0.56));
            return self.beak(pen, on, &Shape { frame, make, drop: make.gape * room / half });
        }
        if !on.in_profile() {
            return self.lips(pen, on, &lips);
        }
        // Its far half is round the corner. The near half runs back along the jaw.
        let stretch = on.head.muzzle.map_or(1.15, |muzzle| 1.3 + 0.9 * muzzle.size);
        lips.frame = lips
            .frame
            .stretched(stretch, 1.0)
            .shifted(if make.line == Line::Lobed { 0.0 } else { -0.22 }, 0.0);
        pen.within(&on.head.outline, |pen| self.lips(pen, on, &lips));
    }
}

fn tongue() -> Color {
    Color::hex(0xe57f7b)
}

impl Mouth {
    pub(crate) fn is_beak(&self) -> bool {
        matches!(self.style, Style::Beak | Style::Bill)
    }

    fn lips(&self, pen: &mut Pen, on: &Layout, lips: &Shape) {
        let make = lips.make;
        if on.split_lip {
            pen.line(&Path::line([on.nose.origin(), lips.on_lip(0.0).origin()]));
        }
        self.under_lip(pen, on, lips);
        if make.gape > 0.0 {
            let cavity = lips.cavity();
            pen.flat(&cavity, Color::hex(0x5a2a2c));
            pen.within(&cavity, |pen| self.inside(pen, on, lips));
            pen.line(&cavity);
        }
        if make.gape == 0.0 || make.line == Line::Lobed {
            pen.line(&lips.upper());
        }
        self.over_lip(pen, on, lips);
    }

    /// What shows in an open mouth.
    fn inside(&self, pen: &mut Pen, on: &Layout, lips: &Shape) {
        let f = lips.frame;
        let white = on.colors.white();
        let lips_set = pen.state.face.lips;
        if lips_set == Lips::Gritted
            || (matches!(self.style, Style::Grin | Style::Grille)
                && lips_set == Lips::Loose
                && lips.make.gape < 0.7)
        {
            pen.flat(&lips.cavity(), white);
            pen.dip(on.colors.ink);
            let (reach, gaps) = if self.style == Style::Grille { (0.7, 6) } else { (0.5, 3) };
            for x in spread(-reach, reach, gaps) {
                pen.fine(&curve![f; v(x, 0.5) v(x, lips.floor())]);
            }
            return;
        }
        if !matches!(self.style, Style::Teeth | Style::Grille | Style::Wail) {
            pen.flat(&f.oval(0.12, lips.floor(), 0.62, lips.drop * 0.48), tongue());
        }
        match self.style {
            _ if lips_set == Lips::Quivering => pen.flat(&lips.upper().tube(&[0.017; 2]), white),
            Style::Beam | Style::Soft | Style::Full if lips_set == Lips::Loose => {
                pen.flat(&lips.upper().tube(&[0.32 * lips.drop * f.unit(); 2]), white)
            }
            Style::Gap => gappy_teeth(pen, lips, white),
            Style::Maw => pointed_teeth(pen, lips, white),
            _ => {}
        }
    }

    /// What pokes out from under the upper lip of a shut mouth.
    fn under_lip(&self, pen: &mut Pen, on: &Layout, lips: &Shape) {
        match self.style {
            Style::Blep if lips.make.gape == 0.0 && lips.make.curve > 0.0 => tongue_tip(pen, lips),
            Style::Full if lips.make.gape == 0.0 && lips.make.line == Line::Plain => {
                let lip = ring![lips.frame; v(-0.8, lips.y(-0.8)) o(0, lips.y(0.0) - 0.42) v(0.8, lips.y(0.8)) o(0, lips.y(0.0) + 0.16)];
                pen.flat(&lip, on.colors.skin.mix(on.colors.rouge(), 0.5).deeper(0.15));
            }
            // Painted round an open or a trembling mouth, they would swamp the face.
            Style::Lips if lips.make.gape == 0.0 && lips.make.line == Line::Plain => {
                painted_lips(pen, on, lips)
            }
            _ => {}
        }
    }

    /// Teeth, stitches and dimples.
    fn over_lip(&self, pen: &mut Pen, on: &Layout, lips: &Shape) {
        let white = on.colors.white();
        let fang = |pen: &mut Pen, x: f32, length: f32| {
            let tooth = ring![lips.on_lip(x); v(-0.19, -0.1 * x) v(0.02, -length) v(0.19, 0.1 * x)];
            if on.part::<Coat>().muzzle_color(on).is_dark() {
                pen.flat(&tooth, white)
            } else {
                pen.trinket(&tooth, white)
            }
        };
        match self.style {
            Style::Smile | Style::Smirk if lips.make.curve > 0.3 => {
                let corners = if self.style == Style::Smirk { &SIDES[1..] } else { &SIDES[..] };
                for &x in corners {
                    pen.fine(&lips.on_lip(x).sided(x).bow([-0.13, 0.14], [0.17, -0.1], 0.2));
                }
            }
            Style::Pout if lips.make.curve < 0.0 && lips.make.gape == 0.0 => {
                pen.fine(&lips.frame.bow([-0.35, lips.floor() - 0.6], [0.35, lips.floor() - 0.6], -0.2))
            }
            Style::Soft if lips.make.gape == 0.0 => {
                pen.strand(&lips.frame.bow([-0.3, lips.floor() - 0.42], [0.35, lips.floor() - 0.4], -0.18))
            }
            Style::Teeth => {
                for x in spread(-0.75, 0.75, 6) {
                    pen.fine(&curve![lips.on_lip(x); v(0, 0.3) v(0, -0.3)]);
                }
            }
            Style::Buck => buck_teeth(pen, lips, white),
            Style::Fangs => {
                for x in SIDES {
                    fang(pen, x * 0.55, 0.5);
                }
            }
            Style::Snaggle => fang(pen, 0.42, 0.55),
            Style::Tusks => {
                for x in SIDES {
                    fang(pen, x * 0.72, -0.42);
                }
            }
            Style::Stitch => stitches(pen, lips),
            Style::Jowls => whisker_spots(pen, lips),
            Style::Pant if lips.make.line == Line::Lobed && lips.make.gape > 0.0 => lolling_tongue(pen, lips),
            _ => {}
        }
    }

    /// A beak sits where the nose would, and opens by dropping its lower half.
    fn beak(&self, pen: &mut Pen, on: &Layout, lips: &Shape) {
        let f = lips.frame.placed(on.nose.origin().lerp(on.mouth.origin(), 0.35));
        let gold = on.colors.gold().warmer(0.15);
        let corner = lips.make.curve * 0.25;
        let jaw = lips.drop * 0.8;
        let point = on.head.turn.abs() * 0.5;
        let (upper, lower) = match self.style {
            Style::Bill if on.in_profile() => (
                ring![f; v(-0.5, corner) o(0.6, -0.12) o(1.35, 0) o(1.2, 0.24) o(0.4, 0.3) v(-0.25, 0.6)],
                ring![f; v(-0.45, corner) o(0.1, -0.4 - 0.6 * jaw) o(1.1, -0.25 - jaw) v(0.3, 0)],
            ),
            _ if on.in_profile() => (
                ring![f; v(-0.7, corner) v(1.6, -0.25) o(0.7, 0.45) v(-0.3, 0.7)],
                ring![f; v(-0.7, corner) v(-0.3, -0.6) v(1.15, -0.4 - jaw) v(0.3, 0)],
            ),
            Style::Bill => (
                ring![f;
                    o(-1, corner) o(point * 0.4, -0.32) o(1, corner) o(0.45, 0.26) o(0, 0.5) o(-0.45, 0.26)
                ],
                ring![f; v(-0.8, corner) o(-0.5, -0.45 - jaw) o(0.5, -0.45 - jaw) v(0.8, corner)],
            ),
            _ => (
                ring![f; v(-1, corner) v(point, -0.62) v(1, corner) o(0, 0.62)],
                ring![f; v(-0.8, corner) v(point * 0.6, -1.1 - jaw) v(0.8, corner)],
            ),
        };
        pen.trinket(&lower, gold.deeper(0.2));
        if jaw > 0.0 {
            pen.within(&lower, |pen| pen.flat(&lower.clone().moved(vec2(0.0, 0.022)), Color::hex(0x5a2a2c)));
        }
        pen.trinket(&upper, gold);
    }
}

fn gappy_teeth(pen: &mut Pen, lips: &Shape, white: Color) {
    for x in [-0.62, -0.25, 0.5] {
        pen.flat(&ring![lips.on_lip(x); v(-0.19, 0.3) v(-0.17, -0.3) v(0.17, -0.3) v(0.19, 0.3)], white);
    }
}

/// Five above and two below.
fn pointed_teeth(pen: &mut Pen, lips: &Shape, white: Color) {
    for x in spread(-0.72, 0.72, 5) {
        pen.flat(&ring![lips.on_lip(x); v(-0.24, 0.1) v(0, -0.32) v(0.24, 0.1)], white);
    }
    for x in SIDES {
        let tooth =
            ring![lips.frame.shifted(x * 0.42, lips.floor()); v(-0.24, -0.05) v(0, 0.36) v(0.2, -0.05)];
        pen.flat(&tooth, white);
    }
}

fn tongue_tip(pen: &mut Pen, lips: &Shape) {
    let tip = ring![lips.frame;
        v(0, lips.y(0.0)) v(-0.4, lips.y(-0.4)) o(-0.32, -0.65) o(0.32, -0.65) v(0.4, lips.y(0.4))
    ];
    pen.trinket(&tip, tongue());
}

fn painted_lips(pen: &mut Pen, on: &Layout, lips: &Shape) {
    let low = lips.y(0.0) - 0.45;
    let top = lips.y(0.4) + 0.3;
    let pout = ring![lips.frame;
        v(-1.1, lips.y(-1.0)) o(0, low) v(1.1, lips.y(1.0)) o(0.4, top) v(0, top - 0.16) o(-0.4, top)
    ];
    let paint = on.colors.rouge().deeper(0.15);
    pen.flat(&pout, if on.has_dark_skin() { paint.mix(on.colors.skin.deeper(0.3), 0.6) } else { paint });
}

fn buck_teeth(pen: &mut Pen, lips: &Shape, white: Color) {
    for x in SIDES {
        let tooth = ring![lips.on_lip(0.0).sided(x); v(0, 0) v(0, -0.6) v(0.34, -0.56) v(0.38, 0.03)];
        pen.trinket(&tooth, white);
    }
}

fn stitches(pen: &mut Pen, lips: &Shape) {
    for x in spread(-0.72, 0.72, 5) {
        pen.fine(&curve![lips.on_lip(x); v(-0.08 * x, 0.2) v(0.08 * x, -0.2)]);
    }
}

fn whisker_spots(pen: &mut Pen, lips: &Shape) {
    for [x, y] in [[0.42, 0.2], [0.66, 0.3], [0.56, 0.5]] {
        for side in SIDES {
            pen.fine(&Path::line([lips.frame.point(side * x, y)]));
        }
    }
}

fn lolling_tongue(pen: &mut Pen, lips: &Shape) {
    let f = lips.frame;
    let tip = lips.floor() - 0.42;
    let outline = ring![f;
        v(-0.3, -0.3) o(-0.34, tip + 0.25) o(0.05, tip) o(0.42, tip + 0.25) v(0.36, -0.3) o(0, -0.24)
    ];
    pen.trinket(&outline, tongue());
    pen.dip(tongue().deeper(0.5));
    pen.fine(&curve![f; v(0.03, -0.32) v(0.05, tip + 0.35)]);
}
