//! Dying: struck, a stagger, over backward, a bounce, and still. Four legs end in the air, and a blob melts.

use std::f32::consts::{FRAC_PI_2, PI};

use super::prelude::*;
use crate::geometry::math::{cos, sin};
use crate::motion::proportions::Proportions;

const STRUCK_FACE: Mood =
    Mood::of(Face { lids: 1.0, tilt: -0.8, sign: Sign::Squeeze, curve: -1.0, gape: Some(0.9), ..Face::REST });
const GONE: Mood =
    Mood::of(Face { lids: 1.0, tilt: -0.4, sign: Sign::Crosses, curve: -0.6, gape: Some(0.3), ..Face::REST });

const DOWN: f32 = 0.52;

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Held(1.25),
    best: 1.0,
    fade: Some(0.08),
    mood: |t| Some(if t < 0.3 { STRUCK_FACE } else { GONE }),
    act,
    flourish: |moment| moment.showing(Flourish::Dust, DOWN, 0.76),
    events: &[(DOWN, PoseEvent::Land)],
};

const STRUCK: Key = KEY
    .lean(-0.35)
    .tilt(-0.35)
    .chin(0.7)
    .squash(-0.08)
    .ears(-0.5)
    .lead(arm(1.3, 1.9).out(0.6).open())
    .other(arm(-1.2, -1.0).out(0.6).open());
const TOPPLING: Key = KEY
    .ears(0.5)
    .tail(-0.9)
    .carried()
    .lead(arm(1.5, 1.7).out(0.6).open().aim(0.4))
    .other(arm(0.9, 1.5).out(0.6).open())
    .feet([foot(0.5, 0.25, 0.4), foot(0.15, 0.05, 0.2)]);
const LYING: Key = KEY
    .ears(1.0)
    .tilt(-0.2)
    .tail(-1.7)
    .wings(-0.7)
    .carried()
    .lead(arm(0.05, -0.15).open())
    .other(arm(-0.4, -0.2).open())
    .feet([foot(0.0, 0.12, -0.2), foot(-0.14, 0.0, -0.3)]);

const QUAD_STRUCK: Key =
    KEY.lean(-0.4).tilt(-0.3).ears(-0.5).paws([foot(0.5, 0.2, 0.3), foot(0.2, 0.1, 0.0)]);
const QUAD_LYING: Key = KEY
    .ears(1.0)
    .tail(-0.8)
    .tilt(0.35)
    .carried()
    .paws([foot(0.0, -0.15, -0.6), foot(0.25, -0.1, -0.5)])
    .feet([foot(-0.25, -0.1, -0.4), foot(0.0, -0.15, -0.4)]);

const MELTED: Key = KEY.squash(0.55).ears(1.0).lead(arm(1.2, 1.4).out(1.0)).other(arm(-1.2, -1.4).out(1.0));

fn act(moment: &Moment, o: &mut Offsets) {
    let gone = moment.keys(&[(0.0, 0.0), (0.85, 1.0)]);
    (o.calm, o.limp, o.snap) = (1.0, gone, 1.0);
    let (angle, [struck, toppling, lying]) = match moment.build() {
        Build::Quad => (PI, [&QUAD_STRUCK, &QUAD_LYING, &QUAD_LYING]),
        Build::Blob => (0.0, [&STRUCK, &STRUCK, &MELTED]),
        _ => (resting_angle(moment), [&STRUCK, &TOPPLING, &LYING]),
    };
    let [mut toppling, mut lying] = [toppling.square_on().roll(-0.4 * angle), lying.square_on().roll(-angle)];
    if moment.build() != Build::Blob {
        // What it holds lies along the floor.
        lying.lead = lying.lead.map(|hand| hand.aim(FRAC_PI_2).over());
        toppling.squash = 0.0;
    }
    let beats = [
        (0.0, Out, &KEY),
        (0.1, Out, struck),
        (0.2, Smooth, struck),
        (0.38, In, &toppling),
        (DOWN, In, &lying),
    ];
    moment.animate(o, &beats);
    o.fallen = moment.keys(&[(0.25, 0.0), (DOWN, 1.0)]);
    if moment.build() != Build::Blob {
        o.lift = 0.1 * moment.flight(0.2, DOWN) + 0.035 * moment.flight(DOWN, 0.66);
    }
}

/// How far back it has rolled once its head and its trunk both touch the floor. A big head props the body up.
fn resting_angle(moment: &Moment) -> f32 {
    let Proportions { trunk_hull, head_hull, facing, .. } = moment.proportions;
    let [mut least, mut most] = [1.2, if moment.build() == Build::Biped { FRAC_PI_2 } else { 2.1 }];
    for _ in 0..5 {
        let angle = 0.5 * (least + most);
        let down = vec2(-facing * sin(angle), -cos(angle));
        if head_hull.furthest(down).dot(down) < trunk_hull.furthest(down).dot(down) + 0.03 {
            least = angle;
        } else {
            most = angle;
        }
    }
    most
}
