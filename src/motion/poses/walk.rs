//! Walking. The gait places the feet, and this is what the rest of the body does.

use super::prelude::*;

pub(super) const SPEC: PoseSpec = PoseSpec { length: Length::Loop(0.8), best: 0.02, mood: |_| None, act };

fn act(moment: &Moment, o: &mut Offsets) {
    // The body is lowest just after each footfall.
    let (bob, stride) = (moment.swing(2.0, -0.35), moment.swing(1.0, 0.25));
    (o.walk, o.calm, o.face.x) = (1.0, 0.7, 0.8);
    o.tail = 0.15 + 0.2 * moment.swing(1.0, 0.0);
    match moment.build() {
        Build::Biped => {
            moment.crouch(o, 0.07 - 0.08 * bob);
            (o.lean, o.tilt) = (0.06 + 0.025 * stride, -0.04 + 0.02 * moment.swing(2.0, -0.5));
            // It turns toward where it goes, which brings its hips together.
            for (foot, leg) in o.legs.iter_mut().zip(moment.proportions.legs) {
                foot.hip.x = -0.6 * leg.hip.x;
            }
            moment.arm(o, FRONT, [0.8 - 0.35 * stride, 1.0 - 0.55 * stride], 0.0, 1.0);
            moment.arm(o, BACK, [0.8 - 0.35 * stride, 0.6 - 0.45 * stride], 0.0, 1.0);
        }
        Build::Quad => {
            moment.crouch(o, 0.08 - 0.06 * bob);
            (o.lean, o.tilt, o.head.y) =
                (0.02 * stride, 0.03 * moment.swing(2.0, -0.2), 0.006 * moment.swing(2.0, -0.55));
        }
        Build::Splayed | Build::Haunches => {
            let heave = moment.swing(1.0, 0.0);
            (o.lean, o.tilt, o.squash) = (0.06 + 0.09 * heave, -0.06 * heave, -0.04 * heave);
            [BACK, FRONT]
                .into_iter()
                .for_each(|which| moment.arm(o, which, [1.1 - 0.25 * heave, 1.1 - 0.4 * heave], 0.0, 1.0));
        }
    }
}
