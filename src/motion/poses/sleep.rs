//! Sleeping: slumped where it sits, or lying with its chin on its paws.

use super::prelude::*;
use crate::motion::idling::BREATH_SECONDS;

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Loop(BREATH_SECONDS[1]),
    best: 0.0,
    mood: |_| Some(Expression::Asleep.mood()),
    act,
};

fn act(moment: &Moment, o: &mut Offsets) {
    (o.doze, o.calm, o.ears, o.wings, o.face.y) = (1.0, 1.0, 0.65, -0.25, -0.6);
    let nod = moment.swing(1.0, 0.0);
    if moment.build() == Build::Quad {
        moment.crouch(o, 1.0);
        let chin = moment.proportions.skull.min.y - moment.proportions.clearance;
        (o.head, o.tilt, o.tail) = (vec2(0.03, (0.06 - chin).min(0.0)), 0.14 + 0.015 * nod, -0.55);
        for (foot, reach) in [(&mut o.legs, 0.09), (&mut o.forelegs, 0.15)] {
            foot.iter_mut().for_each(|foot| (foot.at, foot.toes) = (vec2(reach, -0.025), 1.2));
        }
        return;
    }
    moment.sit(o, 1.0);
    (o.squash, o.lean, o.tilt, o.head) = (0.07, 0.08, 0.24 + 0.04 * nod, vec2(0.0, -0.035));
    (o.tail, o.held) = (o.tail - 0.25, 0.5);
    [BACK, FRONT].into_iter().for_each(|which| moment.arm(o, which, [0.85, 0.7], 0.0, 1.0));
}
