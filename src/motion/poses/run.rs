//! Running, on the same cycle of steps as walking.

use super::prelude::*;

pub(super) const SPEC: PoseSpec = PoseSpec { length: Length::Loop(0.5), best: 0.42, mood: |_| None, act };

fn act(moment: &Moment, o: &mut Offsets) {
    let stride = moment.swing(1.0, 0.3);
    (o.run, o.calm, o.face.x, o.ears) = (1.0, 1.0, 1.0, 0.1);
    o.wings = 0.1 + 0.2 * moment.swing(2.0, 0.0);
    match moment.build() {
        Build::Biped => {
            // It is highest between footfalls, with both feet off the floor.
            let bounce = moment.swing(2.0, -0.6);
            moment.crouch(o, 0.06 - 0.17 * bounce);
            (o.lean, o.tilt, o.squash, o.tail) = (0.22, -0.13, -0.03 * bounce, 0.2);
            for (foot, leg) in o.legs.iter_mut().zip(moment.proportions.legs) {
                foot.hip.x = -0.7 * leg.hip.x;
            }
            moment.arm(o, FRONT, [0.9 - 0.6 * stride, 1.8 - 0.6 * stride], 0.0, 1.0);
            moment.arm(o, BACK, [1.0 - 0.5 * stride, 0.5 - 0.5 * stride], 0.0, 1.0);
        }
        Build::Quad => {
            // It rocks from its forefeet onto its hind feet, and springs off them.
            let rock = moment.swing(1.0, 0.15);
            o.hips.y = 0.012 + 0.03 * moment.swing(1.0, 0.38);
            (o.lean, o.tilt, o.tail) = (0.13 * rock, -0.08 * rock, -0.25);
        }
        Build::Splayed | Build::Haunches => {
            let heave = moment.swing(1.0, 0.0);
            (o.lean, o.tilt, o.squash) = (0.13 + 0.1 * heave, -0.08 - 0.06 * heave, -0.05 * heave);
            [BACK, FRONT]
                .into_iter()
                .for_each(|which| moment.arm(o, which, [1.4 - 0.35 * heave, 1.6 - 0.5 * heave], 0.0, 1.0));
        }
    }
}
