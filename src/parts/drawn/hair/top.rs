//! The hair on the crown.

use super::strands::{curls, dip_for_strands, tie};
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Top {
        None, Cowlick, Sprigs, Curl, Tuft, Bun, Palm, Pompom, Mohawk, Spikes, Beehive, Scribble, Knot,
    }
}

impl Top {
    /// `reach` is the radius, on the round head, of whatever it grows from.
    pub(super) fn draw(self, pen: &mut Pen, on: &Layout, reach: f32) {
        if self == Self::None {
            return;
        }
        let hair = on.colors.hair;
        // In profile, what is tied up sits toward the back.
        let back =
            if on.in_profile() && matches!(self, Self::Bun | Self::Palm | Self::Knot) { 0.5 } else { 0.0 };
        let root = direction(0.5 * PI + back * on.body.facing) * (reach - 0.04);
        let f = on.head.anchor(root.x, root.y).sided(on.body.facing).turned(back);
        pen.ride(Depth::BehindHead, Limb::Hair, 0.0, f.origin(), f.point(0.0, 0.5) - f.origin());
        match self {
            Self::None => {}
            Self::Cowlick => cowlick(pen, f, hair),
            Self::Sprigs => sprigs(pen, f),
            Self::Curl => curl(pen, f),
            Self::Tuft => tuft(pen, f, hair),
            Self::Bun => bun(pen, on, f, hair),
            Self::Knot => {
                pen.mass(&f.oval(-0.12, 0.04, 0.32, 0.26), hair);
            }
            Self::Palm => palm(pen, on, f, hair),
            Self::Pompom => curls(pen, on, &f.oval(0.0, 0.14, 0.5, 0.33), 0.27),
            Self::Mohawk if on.in_profile() => spikes(pen, on, hair, reach + 0.1),
            Self::Mohawk => mohawk(pen, f, hair),
            Self::Spikes => spikes(pen, on, hair, reach),
            Self::Beehive => beehive(pen, on, f, hair),
            Self::Scribble => scribble(pen, on, f, hair, reach),
        }
    }
}

fn cowlick(pen: &mut Pen, f: Frame, hair: Color) {
    let locks = ring![f;
        v(-0.16, -0.1) o(-0.2, 0.2) v(-0.46, 0.34) o(-0.14, 0.34)
        v(0, 0.14) o(0.06, 0.36) v(0.3, 0.5) o(0.2, 0.2) v(0.14, -0.1)
    ];
    pen.mass(&locks, hair);
}

/// Three single hairs.
fn sprigs(pen: &mut Pen, f: Frame) {
    for x in [-0.22, 0.02, 0.26] {
        pen.line(&f.bow([x * 0.4, -0.05], [x, 0.36 - x.abs() * 0.3], -x * 0.6));
    }
}

fn curl(pen: &mut Pen, f: Frame) {
    pen.line(&curve![f; o(0, -0.05) o(-0.04, 0.25) o(0.14, 0.46) o(0.32, 0.32) o(0.18, 0.18) o(0.1, 0.3)]);
}

fn tuft(pen: &mut Pen, f: Frame, hair: Color) {
    let points = ring![f;
        v(-0.3, -0.15) v(-0.36, 0.2) v(-0.14, 0.1) o(-0.1, 0.26)
        v(0.04, 0.4) v(0.1, 0.12) v(0.34, 0.26) v(0.28, -0.15)
    ];
    pen.mass(&points, hair);
}

fn bun(pen: &mut Pen, on: &Layout, f: Frame, hair: Color) {
    pen.mass(&f.oval(0.0, 0.16, 0.42, 0.36), hair);
    dip_for_strands(pen, on);
    for x in [-0.16, 0.0, 0.16] {
        pen.strand(&f.bow([x * 0.6, 0.0], [x, 0.42], -x * 1.2));
    }
    tie(pen, on, f.shifted(0.0, 0.02).stretched(1.9, 0.8));
}

/// Four fronds from a tie.
fn palm(pen: &mut Pen, on: &Layout, f: Frame, hair: Color) {
    for tip in [[-0.5, 0.34], [0.5, 0.38], [-0.22, 0.6], [0.2, 0.64]] {
        pen.mass(&f.leaf([0.0, 0.04], tip, 0.2), hair);
    }
    tie(pen, on, f.shifted(0.0, 0.1));
}

fn mohawk(pen: &mut Pen, f: Frame, hair: Color) {
    pen.ride(Depth::Fringe, Limb::Hair, 0.0, f.origin(), Vec2::ZERO);
    let crest = ring![f;
        v(0, -0.46) o(-0.2, -0.2) v(-0.4, 0.42) v(-0.17, 0.24) v(-0.12, 0.7)
        v(0.04, 0.32) v(0.22, 0.66) v(0.2, 0.22) v(0.44, 0.36) o(0.2, -0.2)
    ];
    pen.mass(&crest, hair);
}

fn spikes(pen: &mut Pen, on: &Layout, hair: Color, reach: f32) {
    let arc = on.head.wrap(&Path::arc([0.0, 0.0], [reach - 0.08; 2], 0.4, PI - 0.4));
    let spikes = arc.tufted(0.36 * on.head.unit(), 1.15, &mut pen.rng, |at| at.t - 0.45);
    pen.mass(&spikes, hair);
}

fn beehive(pen: &mut Pen, on: &Layout, f: Frame, hair: Color) {
    let dome = ring![f; v(-0.72, -0.4) o(-0.66, 0.25) o(-0.3, 0.7) o(0.3, 0.7) o(0.66, 0.25) v(0.72, -0.4)];
    pen.mass(&dome, hair);
    dip_for_strands(pen, on);
    for (x, y) in [(0.58, 0.12), (0.5, 0.32), (0.32, 0.52)] {
        pen.strand(&f.bow([-x, y - 0.05], [x, y + 0.05], -0.08));
    }
}

fn scribble(pen: &mut Pen, on: &Layout, f: Frame, hair: Color, reach: f32) {
    pen.ride(Depth::Fringe, Limb::Hair, 0.0, f.origin(), Vec2::ZERO);
    pen.dip(hair.deeper(0.25));
    pen.fur(&on.head.wrap(&Path::arc([0.0, 0.0], [reach - 0.12; 2], 0.55, PI - 0.55)), 3, 0.085);
}
