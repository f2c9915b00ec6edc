//! Wagging the tail so hard that the hips join in. With no tail, the hips do it all.

use super::prelude::*;

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Loop(1.0),
    best: 0.08,
    mood: |_| Some(Expression::Happy.mood()),
    act,
    ..PoseSpec::PLAIN
};

fn act(moment: &Moment, o: &mut Offsets) {
    let wag = moment.swing(4.0, 0.0);
    (o.tail, o.wings, o.ears, o.calm) = (0.15 + 0.6 * wag, 0.15 * wag, -0.15, 0.7);
    o.tilt = 0.09 * moment.swing(1.0, 0.0);
    match moment.build() {
        Build::Quad => {
            moment.rear(o, -0.06);
            o.hips += vec2(0.008, 0.008) * wag;
            o.lean += 0.025 * wag;
        }
        Build::Biped | Build::Float => {
            moment.crouch(o, 0.12);
            (o.hips.x, o.lean, o.tilt) = (0.028 * wag, 0.06 - 0.085 * wag, o.tilt + 0.07 * wag);
        }
        Build::Splayed | Build::Haunches | Build::Blob => {
            (o.lean, o.tilt) = (0.04 * wag, o.tilt - 0.035 * wag)
        }
    }
    [BACK, FRONT].into_iter().for_each(|which| moment.arm(o, which, [0.95, 1.35], 0.0, 1.0));
}
