//! Sitting down, and rocking a foot.

use super::prelude::*;

pub(super) const SPEC: PoseSpec = PoseSpec { length: Length::Loop(2.7), best: 0.0, act, ..PoseSpec::PLAIN };

fn act(moment: &Moment, o: &mut Offsets) {
    moment.sit(o, 1.0);
    for which in [BACK, FRONT] {
        moment.swing_arm(o, which, [0.4, 0.5], 1.0);
    }
    match moment.build() {
        Build::Biped | Build::Splayed => {
            o.legs[FRONT].toes += 0.16 * moment.swing(2.0, 0.0);
            o.legs[BACK].toes += 0.16 * moment.swing(2.0, 0.2);
        }
        _ => o.tail += 0.2 * moment.swing(1.0, 0.0),
    }
    if moment.proportions.is_seated() {
        // It only settles.
        (o.squash, o.lean, o.tilt) = (0.035, -0.03, 0.05);
    }
}
