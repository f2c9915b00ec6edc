//! A hop: a crouch, a stretch, a parabola and a landing.

use super::prelude::*;

/// When the feet leave the floor and come back, and how high it goes in world units.
const TAKE_OFF: f32 = 0.23;
const LANDING: f32 = 0.67;
const HEIGHT: f32 = 0.26;

pub(super) const SPEC: PoseSpec = PoseSpec { length: Length::Once(0.9), best: 0.45, mood: |_| None, act };

fn act(moment: &Moment, o: &mut Offsets) {
    let air = moment.flight(TAKE_OFF, LANDING);
    o.lift = HEIGHT * air;
    o.coast = (air * 4.0).min(1.0);
    o.squash = moment.keys(&[
        (0.0, 0.0),
        (0.11, 0.12),
        (0.15, 0.12),
        (0.21, -0.12),
        (0.45, -0.02),
        (0.63, -0.05),
        (0.69, 0.13),
        (0.8, 0.0),
    ]);
    moment.crouch(
        o,
        moment.keys(&[
            (0.0, 0.0),
            (0.16, 0.4),
            (TAKE_OFF + 0.02, -0.1),
            (LANDING, -0.05),
            (0.75, 0.35),
            (0.95, 0.0),
        ]),
    );
    let up = moment.keys(&[(0.14, 0.0), (0.32, 1.0), (0.6, 1.0), (0.85, 0.0)]);
    (o.face.y, o.wings) = (0.5 * up, 0.35 * up);
    [BACK, FRONT].into_iter().for_each(|which| moment.arm(o, which, [1.5, 1.85], 0.5, up));
    // The feet tuck up at the top.
    let tuck = air * air;
    for foot in o.legs.iter_mut().chain(&mut o.forelegs) {
        foot.at.y += 0.25 * moment.proportions.clearance * tuck;
    }
    if moment.build() == Build::Quad {
        o.lean = moment.keys(&[(0.1, 0.0), (0.28, -0.17), (0.62, 0.12), (0.8, 0.0)]);
        o.forelegs.iter_mut().for_each(|foot| (foot.at.x, foot.toes) = (0.05 * tuck, 0.4 * tuck));
        o.legs.iter_mut().for_each(|foot| (foot.at.x, foot.toes) = (-0.05 * tuck, -0.5 * tuck));
    }
}
