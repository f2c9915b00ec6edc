//! Walking. The gait places the feet, and this is what the rest of the body does.

use super::prelude::*;

pub(super) const SPEC: PoseSpec = PoseSpec { length: Length::Loop(0.8), best: 0.02, mood: |_| None, act };

fn act(moment: &Moment, o: &mut Offsets) {
    // The body is lowest just after each footfall.
    let bob = moment.swing(2.0, -0.35);
    let stride = moment.swing(1.0, 0.25);
    let heave = moment.swing(1.0, 0.0);
    let across = moment.proportions.across();
    (o.walk, o.calm, o.face.x) = (1.0, 0.7, 0.8 * across);
    o.tail = 0.15 + 0.2 * heave;
    match moment.build() {
        Build::Biped => {
            moment.crouch(o, 0.09 - 0.09 * bob);
            (o.lean, o.tilt) =
                (0.06 * across + 0.025 * stride, -0.04 * across + 0.02 * moment.swing(2.0, -0.5));
            moment.square_up(o, 0.6);
            moment.swing_arm(o, FRONT, [-0.5 * stride, 0.35 - 0.25 * stride], 1.0);
            moment.swing_arm(o, BACK, [0.5 * stride, 0.35 + 0.25 * stride], 1.0);
        }
        Build::Quad => {
            moment.crouch(o, 0.08 - 0.06 * bob);
            (o.lean, o.tilt, o.head.y) =
                (0.02 * stride, 0.03 * moment.swing(2.0, -0.2), 0.006 * moment.swing(2.0, -0.55));
        }
        Build::Splayed | Build::Haunches => {
            (o.lean, o.tilt, o.squash) = ((0.06 + 0.09 * heave) * across, -0.06 * heave, -0.04 * heave);
            for which in [BACK, FRONT] {
                moment.arm(o, which, [1.1 - 0.25 * heave, 1.1 - 0.4 * heave], 0.0, 1.0);
            }
        }
        // It rears up and leans out, then flops forward and spreads.
        Build::Blob => {
            (o.lean, o.squash) = (0.08 * across + 0.16 * stride * across, 0.13 * moment.swing(1.0, -0.2))
        }
        Build::Float => {
            (o.lean, o.tilt, o.lift, o.wings) =
                (0.15 * across + 0.03 * stride, -0.08 * across, 0.02 * heave, 0.3 * bob);
            for which in [BACK, FRONT] {
                moment.swing_arm(o, which, [0.1 * stride - 0.3, 0.3], 1.0);
            }
        }
    }
}
