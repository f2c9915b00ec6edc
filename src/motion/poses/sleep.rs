//! Sleeping: slumped where it sits, or lying with its chin on its paws.

use super::prelude::*;
use crate::motion::idling::BREATH_SECONDS;

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Loop(BREATH_SECONDS[1]),
    best: 0.0,
    mood: |_| Some(Expression::Asleep.mood()),
    act,
    ..PoseSpec::PLAIN
};

fn act(moment: &Moment, o: &mut Offsets) {
    (o.doze, o.calm, o.ears, o.wings, o.face.y) = (1.0, 1.0, 0.65, -0.25, -0.6);
    let nod = moment.swing(1.0, 0.0);
    if moment.build() == Build::Quad {
        moment.crouch(o, 1.0);
        let chin = moment.proportions.skull.min.y - moment.proportions.clearance;
        (o.head, o.tilt, o.tail) = (vec2(0.03, (0.08 - chin).min(0.0)), 0.14 + 0.015 * nod, -0.55);
        let hock = moment.proportions.legs[FRONT].ankle.y;
        for (feet, at) in [(&mut o.legs, vec2(0.07, 0.04 - hock)), (&mut o.forelegs, vec2(0.15, -0.015))] {
            for foot in feet {
                (foot.at, foot.toes) = (at, 1.2);
            }
        }
        return;
    }
    moment.sit(o, 1.0);
    (o.squash, o.lean, o.tilt, o.head) = (0.07, 0.08, 0.24 + 0.04 * nod, vec2(0.0, -0.035));
    (o.tail, o.arms[FRONT].held) = (o.tail - 0.25, 0.5);
    for which in [BACK, FRONT] {
        moment.swing_arm(o, which, [0.2, 0.5], 1.0);
    }
}
