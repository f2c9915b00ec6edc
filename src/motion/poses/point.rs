//! Pointing ahead, with a jab or two. On four legs it points as a gun dog does.

use super::prelude::*;

const LOOK: Mood = Mood::of(Face { brows: 0.8, gape: Some(0.6), lips: Lips::Round, ..Face::REST });

pub(super) const SPEC: PoseSpec =
    PoseSpec { length: Length::Loop(1.6), best: 0.6, mood: |_| Some(LOOK), act, ..PoseSpec::PLAIN };

fn act(moment: &Moment, o: &mut Offsets) {
    let jab = moment.keys(&[(0.0, 0.0), (0.08, 1.0), (0.2, 0.0), (0.28, 1.0), (0.45, 0.0)]);
    (o.calm, o.ears, o.face.x, o.gaze.x) = (1.0, -0.25, 1.0, 1.0);
    if moment.build() == Build::Quad {
        (o.hips.x, o.head.x, o.tail) = (0.03 + 0.012 * jab, 0.03, -0.7);
        moment.rear(o, 0.1);
        moment.paw(o, FRONT, [1.3, 1.45], 1.2 + 0.3 * jab, 1.0);
        return;
    }
    (o.lean, o.tilt, o.arms[FRONT].held) = (0.09 + 0.025 * jab, -0.08, 0.7);
    moment.hand(o, FRONT, [1.68, 1.72], 1.0 + 0.25 * jab, 1.0);
    moment.arm(o, BACK, [1.0, 0.1], 0.0, 1.0);
}
