//! Cheering: both hands up, and jumping for joy.

use super::prelude::*;

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Loop(0.7),
    best: 0.55,
    mood: |_| Some(Expression::Laughing.mood()),
    act,
    events: &[(0.86, PoseEvent::Land)],
    ..PoseSpec::PLAIN
};

fn act(moment: &Moment, o: &mut Offsets) {
    let air = moment.flight(0.28, 0.86);
    (o.lift, o.calm, o.face.y) = (0.12 * air, 1.0, 0.6);
    o.squash =
        moment.keys(&[(0.0, 0.06), (0.12, 0.06), (0.28, -0.07), (0.6, -0.02), (0.84, -0.02), (0.95, 0.06)]);
    (o.tail, o.wings, o.ears) = (0.2 + 0.4 * moment.swing(2.0, 0.0), 0.3 * moment.swing(2.0, 0.0), -0.15);
    moment.crouch(o, moment.keys(&[(0.0, 0.28), (0.1, 0.32), (0.3, 0.0), (0.86, 0.0), (1.0, 0.28)]));
    let thrust = moment.swing(1.0, -0.25);
    if moment.build() == Build::Quad {
        moment.rear(o, 0.62 + 0.08 * thrust);
        moment.paw(o, FRONT, [0.4, 1.1 + 0.4 * thrust], 0.5, 1.0);
        moment.paw(o, BACK, [0.8, 1.5 + 0.4 * thrust], 0.5, 1.0);
        return;
    }
    for (which, outward) in [(FRONT, 1.0), (BACK, -1.0)] {
        moment.hand(o, which, [1.85 + 0.15 * thrust, 2.4], 0.9 + 0.2 * thrust, 1.0);
        o.legs[which].at = vec2(0.025 * outward, 0.015) * air;
    }
}
