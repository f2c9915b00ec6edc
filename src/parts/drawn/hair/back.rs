//! The hair behind the head.

use super::strands::{curls, dip_for_strands, tie};
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Back {
        None, Bob, Long, Flick, Ringlets, Afro, Mane, Locs, Pigtails, Braids, Ponytail, Buns, Puffs, Mullet,
        Wavy, Shoulder, BoxBraids, Plait, Chignon, Coily,
    }
}

impl Back {
    /// Whether it runs right over the crown, so that it gives the hair its outer edge.
    pub(super) fn frames_the_face(self) -> bool {
        matches!(
            self,
            Self::Bob
                | Self::Long
                | Self::Flick
                | Self::Ringlets
                | Self::Afro
                | Self::Mane
                | Self::Wavy
                | Self::Shoulder
                | Self::BoxBraids
                | Self::Coily
        )
    }

    pub(super) fn draw(self, pen: &mut Pen, on: &Layout, reach: f32) {
        if self == Self::None {
            return;
        }
        pen.on(Depth::BackHair, Limb::Head);
        let r = reach + 0.03;
        let mut both_sides = |draw: fn(&mut Pen, &Layout, f32)| {
            for side in on.body.sides() {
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
            Self::Wavy => wavy(pen, on, r),
            Self::Shoulder => {
                let fall = curve![UNIT; o(r - 0.02, -0.5) o(r + 0.06, -1.05) v(r - 0.05, -1.32) v(0.4, -1.2)];
                straight(pen, on, &hanging(on, r, fall), -1.2);
            }
            Self::BoxBraids => box_braids(pen, on, r),
            Self::Coily => {
                let fall = curve![UNIT; o(r + 0.32, -0.25) o(r + 0.2, -0.8) o(0.6, -0.95)];
                curls(pen, on, &hanging(on, r + 0.12, fall), 0.24);
            }
            Self::Plait => plait(pen, on),
            Self::Chignon => chignon(pen, on),
            Self::Mullet => mullet(pen, on),
            Self::Ponytail => ponytail(pen, on),
            Self::Locs => locs(pen, on),
            Self::Pigtails => both_sides(pigtail),
            Self::Braids => both_sides(braid),
            Self::Buns => both_sides(bun),
            Self::Puffs => both_sides(puff),
        }
    }
}

/// How far to the right a mass of hair lies, for being behind the face.
fn set_back(on: &Layout) -> f32 {
    if on.in_profile() { -0.24 * on.body.facing } else { 0.0 }
}

/// Where hair lies that is tied `angle` radians from the crown toward `side`.
fn depth_of(on: &Layout, side: f32, angle: f32) -> Depth {
    if on.head.is_overlaid(side, angle) { Depth::Brows } else { Depth::BackHair }
}

/// An outline over the crown at radius `r` from right to left, then down and across by way of `fall`.
fn hanging(on: &Layout, r: f32, fall: Path) -> Path {
    let mut outline = Path::arc([0.0, 0.0], [r; 2], if on.in_profile() { 0.5 } else { 0.1 }, PI - 0.1);
    outline.knots.extend(UNIT.sided(-1.0).put(fall.clone()).reversed().knots);
    let low = fall.knots[fall.knots.len() - 1].at.y;
    let front = if on.in_profile() { curve![UNIT; v(0.7, 0.3) v(0.1, low)] } else { fall };
    outline.knots.extend(front.reversed().knots);
    on.head.wrap(&UNIT.sided(on.body.facing).put(outline.closed()))
}

/// Straight hair, with two strands down each side as far as `low`.
fn straight(pen: &mut Pen, on: &Layout, outline: &Path, low: f32) {
    pen.mass_with(outline, on.colors.hair, |pen| {
        dip_for_strands(pen, on);
        for side in SIDES {
            let xs: &[f32] = if on.shows_face() { &[0.95, 1.09] } else { &[0.15, 0.5, 0.85] };
            for &x in xs {
                let strand =
                    curve![UNIT; o(side * x * 0.9, if on.shows_face() { 0.25 } else { 0.7 - 0.4 * x }) o(side * (x + 0.02), -0.4) o(side * (x - 0.1), low)];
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
    let f = on.head.frame.shifted(set_back(on), 0.0);
    let f = if on.shows_face() { f } else { f.shifted(0.0, -0.06) };
    let outline =
        if on.hat_presses { f.oval(0.0, 0.0, r + 0.3, 0.7) } else { f.oval(0.0, 0.32, r + 0.24, r + 0.06) };
    curls(pen, on, &outline, 0.42);
}

fn mane(pen: &mut Pen, on: &Layout, r: f32) {
    let round = on.head.wrap(&UNIT.disc(set_back(on), 0.0, r + 0.08));
    let mane = round.tufted(0.42 * on.head.unit(), 0.55, &mut pen.rng, |at| -0.5 * at.along.y);
    pen.mass(&mane, on.colors.hair);
}

fn mullet(pen: &mut Pen, on: &Layout) {
    let nape = ring![UNIT;
        v(-0.9, 0) v(-1.16, -0.85) v(-0.92, -0.78) v(-0.95, -1.1)
        v(0.95, -1.1) v(0.92, -0.78) v(1.16, -0.85) v(0.9, 0)
    ];
    let nape = if on.in_profile() {
        UNIT.shifted(-0.5 * on.body.facing, 0.0).stretched(0.55, 1.0).put(nape)
    } else {
        nape
    };
    straight(pen, on, &on.head.wrap(&nape), -0.9);
}

fn ponytail(pen: &mut Pen, on: &Layout) {
    let side = -on.body.facing;
    let f = match on.view {
        View::Back => on.head.anchor(0.0, 0.5).sided(side).turned(-0.45),
        View::Front => on.head.on_outline(side, 0.62, 0.0).shifted(0.05, 0.1),
        View::Quarter | View::Side => on.head.on_outline(side, 0.8, 0.0).shifted(0.1, 0.1),
    };
    bunch(pen, on, f.scaled(1.25), side, Depth::BackHair);
}

fn pigtail(pen: &mut Pen, on: &Layout, side: f32) {
    bunch(pen, on, on.head.root(side, 1.2, 0.0).shifted(0.1, 0.0), side, depth_of(on, side, 1.2));
}

/// Four plaits, a tie and a loose end.
fn braid(pen: &mut Pen, on: &Layout, side: f32) {
    let f = on.head.root(side, 1.75, 0.0).shifted(if on.in_profile() { 0.3 } else { 0.0 }, 0.0);
    braided(pen, on, f, side, depth_of(on, side, 1.75));
}

/// One thick braid from the nape, which is brought over a shoulder to be seen from the front.
fn plait(pen: &mut Pen, on: &Layout) {
    let side = -on.body.facing;
    let (x, depth) = [
        (0.72, Depth::BehindHead),
        (0.72, Depth::BehindHead),
        (0.75, Depth::BackHair),
        (-0.1, Depth::BackHair),
    ][on.view as usize];
    if on.shows_face() {
        // The hair is gathered behind the ear and into it.
        let gathered =
            ring![UNIT.sided(side); o(0.7, 0.7) o(1.12, 0.1) o(1.06, -0.55) v(x, -0.9) o(0.4, -0.3)];
        pen.mass(&on.head.wrap(&gathered), on.colors.hair);
    }
    braided(pen, on, on.head.anchor(side * x, -0.62).sided(side).scaled(1.25), side, depth);
}

/// A knot at the nape.
fn chignon(pen: &mut Pen, on: &Layout) {
    let x = [0.92, 0.85, 1.05, 0.0][on.view as usize];
    let f = on.head.anchor(-on.body.facing * x, -0.52);
    pen.mass(&f.oval(0.0, 0.0, 0.42, 0.38), on.colors.hair);
    dip_for_strands(pen, on);
    pen.strand(&f.scaled(0.28).spiral(1.4));
}

fn wavy(pen: &mut Pen, on: &Layout, r: f32) {
    let fall = curve![UNIT;
        o(r + 0.08, -0.25) o(r - 0.02, -0.6) o(r + 0.1, -1.0) o(r - 0.06, -1.35) v(r - 0.14, -1.72) v(0.78, -1.5)
        o(0.68, -1.7) v(0.3, -1.75)
    ];
    straight(pen, on, &hanging(on, r, fall), -1.4);
}

/// Many long, thin braids, each ending in a bead.
fn box_braids(pen: &mut Pen, on: &Layout, r: f32) {
    let fall = curve![UNIT; o(r + 0.04, -0.7) v(r + 0.12, -1.65) v(0.3, -1.7)];
    let outline = hanging(on, r, fall);
    let ends = spread(-1.1, 1.1, 9).filter(|x| !on.in_profile() || x * on.body.facing < 0.1);
    pen.mass_with(&outline, on.colors.hair, |pen| {
        dip_for_strands(pen, on);
        for x in ends.clone() {
            pen.fine(&on.head.wrap(&curve![UNIT; o(0.4 * x, 0.95) o(x, 0) o(1.03 * x, -1.7)]));
        }
    });
    for x in ends.filter(|x| x.abs() > 0.4 || !on.shows_face()) {
        pen.trinket(&on.head.anchor(x, -1.7).disc(0.0, 0.0, 0.07), on.colors.gold());
    }
}

fn braided(pen: &mut Pen, on: &Layout, f: Frame, side: f32, depth: Depth) {
    let unit = f.unit();
    let spine = curve![f; o(-0.05, 0.1) o(0.12, -0.45) o(0.16, -0.98)];
    pen.bend(depth, Limb::Hair, side, &spine.joints(2));
    let end = ring![f; v(0.16, -0.95) o(0.02, -1.2) v(0.12, -1.38) v(0.2, -1.26) v(0.34, -1.34) o(0.3, -1.1)];
    pen.mass(&end, on.colors.hair);
    for station in spine.stations(|_| 4).iter().take(4).rev() {
        let plait = Frame::facing(station.at, station.along * unit).oval(0.0, 0.14, 0.17, 0.19);
        pen.mass(&plait, on.colors.hair);
    }
    tie(pen, on, f.shifted(0.16, -1.02).scaled(0.8));
}

/// Ropes that hang close down each side, and more down the back where that shows.
fn locs(pen: &mut Pen, on: &Layout) {
    let radii = [0.085, 0.075].map(|radius| radius * on.head.unit());
    let rope = |pen: &mut Pen, x: f32, top: f32| {
        let end = pen.rng.range(-1.3, -0.95);
        let spine =
            curve![UNIT; o(0.04 * x, top) o(0.84 * x, 0.66 * top) o(x, 0) o(x + pen.rng.about(0.04), end)];
        pen.mass_with(&on.head.wrap(&spine).tube(&radii), on.colors.hair, |pen| {
            dip_for_strands(pen, on);
            pen.strand(&on.head.wrap(&spine));
        });
    };
    for side in if on.in_profile() { on.head.cheeks() } else { SIDES.into() } {
        for x in [0.72, 1.28, 0.9, 1.1] {
            rope(pen, side * x, 1.06);
        }
    }
    let across: &[f32] = match on.view {
        View::Back => &[-0.54, 0.54, -0.32, 0.32, -0.1, 0.1],
        View::Side => &[-0.85, -0.62, -0.38],
        _ => return,
    };
    pen.on(Depth::Brows, Limb::Head);
    for x in across {
        rope(pen, x * on.body.facing, 0.85);
    }
}

fn bun(pen: &mut Pen, on: &Layout, side: f32) {
    let f = on.head.root(side, 0.78, 0.78);
    pen.mass(&f.disc(0.0, 0.32, 0.34), on.colors.hair);
    dip_for_strands(pen, on);
    pen.strand(&f.shifted(0.0, 0.34).scaled(0.24).spiral(1.5));
}

fn puff(pen: &mut Pen, on: &Layout, side: f32) {
    pen.on(depth_of(on, side, 0.92), Limb::Head);
    curls(pen, on, &on.head.root(side, 0.92, 0.92).disc(0.0, 0.36, 0.42), 0.27);
}

/// Hair that springs from a band and falls.
fn bunch(pen: &mut Pen, on: &Layout, f: Frame, side: f32, depth: Depth) {
    pen.bend(depth, Limb::Hair, side, &[f.origin(), f.point(0.42, -0.1), f.point(0.5, -0.8)]);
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
