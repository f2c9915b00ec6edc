//! Running, on the same cycle of steps as walking.

use super::prelude::*;

pub(super) const SPEC: PoseSpec = PoseSpec { length: Length::Loop(0.5), best: 0.42, mood: |_| None, act };

fn act(moment: &Moment, o: &mut Offsets) {
    let stride = moment.swing(1.0, 0.3);
    let heave = moment.swing(1.0, 0.0);
    let across = moment.proportions.across();
    (o.run, o.calm, o.face.x, o.ears) = (1.0, 1.0, across, 0.1);
    o.wings = 0.1 + 0.2 * moment.swing(2.0, 0.0);
    match moment.build() {
        Build::Biped => {
            // It is highest between footfalls, with both feet off the floor.
            let bounce = moment.swing(2.0, -0.6);
            moment.crouch(o, 0.08 - 0.17 * bounce);
            o.lean = 0.22 * across + 0.04 * stride * (1.0 - across);
            (o.tilt, o.squash, o.tail) = (-0.13 * across, -0.03 * bounce, 0.2);
            moment.square_up(o, 0.7);
            moment.swing_arm(o, FRONT, [-0.85 * stride - 0.1, 1.4], 1.0);
            moment.swing_arm(o, BACK, [0.85 * stride - 0.1, 1.4], 1.0);
        }
        Build::Quad => {
            // It rocks from its forefeet onto its hind feet, and springs off them.
            let rock = moment.swing(1.0, 0.15);
            o.hips.y = 0.012 + 0.03 * moment.swing(1.0, 0.38);
            (o.lean, o.tilt, o.tail) = (0.13 * rock, -0.08 * rock, -0.25);
        }
        Build::Splayed | Build::Haunches => {
            (o.lean, o.tilt) = ((0.13 + 0.1 * heave) * across, (-0.08 - 0.06 * heave) * across);
            o.squash = -0.05 * heave;
            for which in [BACK, FRONT] {
                moment.arm(o, which, [1.4 - 0.35 * heave, 1.6 - 0.5 * heave], 0.0, 1.0);
            }
        }
        Build::Blob => (o.lean, o.squash) = ((0.2 + 0.14 * stride) * across, 0.17 * moment.swing(1.0, -0.3)),
        Build::Float => {
            (o.lean, o.tilt, o.lift, o.squash) = (0.42 * across, -0.25 * across, 0.03 + 0.02 * heave, -0.05);
            for which in [BACK, FRONT] {
                moment.swing_arm(o, which, [0.1 * stride - 0.7, 0.2], 1.0);
            }
        }
    }
}
