//! The hair behind the head.

use super::strands::{curls, dip_for_strands, tie};
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Back {
        None, Bob, Long, Flick, Ringlets, Afro, Mane, Locs, Pigtails, Braids, Ponytail, Buns, Puffs, Mullet,
    }
}

impl Back {
    /// Whether it runs right over the crown, so that it gives the hair its outer edge.
    pub(super) fn frames_the_face(self) -> bool {
        matches!(self, Self::Bob | Self::Long | Self::Flick | Self::Ringlets | Self::Afro | Self::Mane)
    }

    pub(super) fn draw(self, pen: &mut Pen, on: &Layout, reach: f32) {
        if self == Self::None {
            return;
        }
        pen.on(Depth::BackHair, Limb::Head);
        let r = reach + 0.03;
        let mut both_sides = |draw: fn(&mut Pen, &Layout, f32)| {
            for side in SIDES {
                draw(pen, on, side);
            }
        };
        match self {
            Self::None => {}
            Self::Bob => bob(pen, on, r),
            Self::Long => long(pen, on, r),
            Self::Flick => flick(pen, on, r),
            Self::Ringlets => ringlets(pen, on, r),
            Self::Afro => afro(pen, on, r),
            Self::Mane => mane(pen, on, r),
            Self::Mullet => mullet(pen, on),
            Self::Ponytail => ponytail(pen, on),
            Self::Locs => both_sides(locs),
            Self::Pigtails => both_sides(pigtail),
            Self::Braids => both_sides(braid),
            Self::Buns => both_sides(bun),
            Self::Puffs => both_sides(puff),
        }
    }
}

/// An outline over the crown at radius `r` from right to left, then down and across by way of `fall`.
fn hanging(on: &Layout, r: f32, fall: Path) -> Path {
    let mut outline = Path::arc([0.0, 0.0], [r; 2], 0.1, PI - 0.1);
    outline.knots.extend(UNIT.sided(-1.0).put(fall.clone()).reversed().knots);
    outline.knots.extend(fall.reversed().knots);
    on.head.wrap(&outline.closed())
}

/// Straight hair, with two strands down each side as far as `low`.
fn straight(pen: &mut Pen, on: &Layout, outline: &Path, low: f32) {
    pen.mass_with(outline, on.colors.hair, |pen| {
        dip_for_strands(pen, on);
        for side in SIDES {
            for x in [0.95, 1.09] {
                let strand =
                    curve![UNIT; o(side * x, 0.25) o(side * (x + 0.02), -0.4) o(side * (x - 0.1), low)];
                pen.strand(&on.head.wrap(&strand));
            }
        }
    });
}

fn bob(pen: &mut Pen, on: &Layout, r: f32) {
    let fall = curve![UNIT; o(r + 0.04, -0.42) o(r - 0.12, -0.86) v(0.5, -0.95)];
    straight(pen, on, &hanging(on, r, fall), -0.85);
}

fn long(pen: &mut Pen, on: &Layout, r: f32) {
    let fall = curve![UNIT; o(r + 0.02, -0.7) v(r + 0.04, -1.5) v(0.9, -1.42) v(0.8, -1.58) v(0.3, -1.5)];
    straight(pen, on, &hanging(on, r, fall), -1.4);
}

/// A bob whose ends turn out.
fn flick(pen: &mut Pen, on: &Layout, r: f32) {
    let fall = curve![UNIT; o(r - 0.02, -0.4) v(r + 0.36, -0.55) o(r, -0.92) v(0.5, -0.9)];
    straight(pen, on, &hanging(on, r, fall), -0.8);
}

fn ringlets(pen: &mut Pen, on: &Layout, r: f32) {
    let fall = curve![UNIT; o(r + 0.14, -0.6) o(r, -1.2) o(0.5, -1.3)];
    curls(pen, on, &hanging(on, r, fall), 0.4);
}

/// A hat squeezes it out to the sides.
fn afro(pen: &mut Pen, on: &Layout, r: f32) {
    let f = on.head.frame;
    let outline =
        if on.hat_presses { f.oval(0.0, 0.0, r + 0.3, 0.7) } else { f.oval(0.0, 0.32, r + 0.24, r + 0.06) };
    curls(pen, on, &outline, 0.42);
}

fn mane(pen: &mut Pen, on: &Layout, r: f32) {
    let round = on.head.wrap(&UNIT.disc(0.0, 0.0, r + 0.08));
    let mane = round.tufted(0.42 * on.head.unit(), 0.55, &mut pen.rng, |at| -0.5 * at.along.y);
    pen.mass(&mane, on.colors.hair);
}

fn mullet(pen: &mut Pen, on: &Layout) {
    let nape = ring![UNIT;
        v(-0.9, 0) v(-1.16, -0.85) v(-0.92, -0.78) v(-0.95, -1.1)
        v(0.95, -1.1) v(0.92, -0.78) v(1.16, -0.85) v(0.9, 0)
    ];
    straight(pen, on, &on.head.wrap(&nape), -0.9);
}

fn ponytail(pen: &mut Pen, on: &Layout) {
    let side = -on.body.facing;
    bunch(pen, on, on.head.root(side, 0.8, 0.0).shifted(0.1, 0.1).scaled(1.25), side);
}

fn pigtail(pen: &mut Pen, on: &Layout, side: f32) {
    bunch(pen, on, on.head.root(side, 1.2, 0.0).shifted(0.1, 0.0), side);
}

/// Four plaits, a tie and a loose end.
fn braid(pen: &mut Pen, on: &Layout, side: f32) {
    let unit = on.head.unit();
    let f = on.head.root(side, 1.75, 0.0);
    let spine = curve![f; o(-0.05, 0.1) o(0.12, -0.45) o(0.16, -0.98)];
    pen.bend(Depth::BackHair, Limb::Hair, side, &spine.joints(2));
    let end = ring![f; v(0.16, -0.95) o(0.02, -1.2) v(0.12, -1.38) v(0.2, -1.26) v(0.34, -1.34) o(0.3, -1.1)];
    pen.mass(&end, on.colors.hair);
    for station in spine.stations(|_| 4).iter().take(4).rev() {
        let plait = Frame::facing(station.at, station.along * unit).oval(0.0, 0.14, 0.17, 0.19);
        pen.mass(&plait, on.colors.hair);
    }
    tie(pen, on, f.shifted(0.16, -1.02).scaled(0.8));
}

/// Four ropes of hair.
fn locs(pen: &mut Pen, on: &Layout, side: f32) {
    let unit = on.head.unit();
    for (angle, length) in [(0.35, 0.9), (0.7, 1.2), (1.05, 1.3), (1.4, 1.15)] {
        let f = on.head.root(side, angle, 0.0);
        let swing = 0.78 - angle * 0.42;
        let spine = curve![f;
            o(-0.15, -0.05) o(swing * 0.55, 0.1 - angle * 0.15)
            o(swing + 0.05, -length * 0.45) o(swing + 0.08, -length * 0.8)
        ];
        pen.mass(&spine.tube(&[0.11 * unit, 0.095 * unit]), on.colors.hair);
    }
}

fn bun(pen: &mut Pen, on: &Layout, side: f32) {
    let f = on.head.root(side, 0.78, 0.78);
    pen.mass(&f.disc(0.0, 0.32, 0.34), on.colors.hair);
    dip_for_strands(pen, on);
    pen.strand(&f.shifted(0.0, 0.34).scaled(0.24).spiral(1.5));
}

fn puff(pen: &mut Pen, on: &Layout, side: f32) {
    curls(pen, on, &on.head.root(side, 0.92, 0.92).disc(0.0, 0.36, 0.42), 0.27);
}

/// Hair that springs from a band and falls.
fn bunch(pen: &mut Pen, on: &Layout, f: Frame, side: f32) {
    pen.bend(Depth::BackHair, Limb::Hair, side, &[f.origin(), f.point(0.42, -0.1), f.point(0.5, -0.8)]);
    let outline = ring![f;
        v(-0.1, 0) o(0.26, 0.26) o(0.62, 0) o(0.66, -0.5)
        v(0.76, -0.84) o(0.5, -0.76) v(0.42, -0.92) o(0.16, -0.5)
    ];
    pen.mass_with(&outline, on.colors.hair, |pen| {
        dip_for_strands(pen, on);
        for x in [0.0, 0.15] {
            pen.strand(&curve![f; o(0.15, 0.02 + x * 0.5) o(0.34 + x, -0.15) o(0.38 + x, -0.66)]);
        }
    });
    tie(pen, on, f.shifted(0.05, 0.03).turned(-1.1));
}
