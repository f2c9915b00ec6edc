//! Waving hello.

use super::prelude::*;

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Loop(1.5),
    best: 0.2,
    mood: |_| Some(Expression::Happy.mood()),
    act,
    ..PoseSpec::PLAIN
};

fn act(moment: &Moment, o: &mut Offsets) {
    let wave = moment.swing(3.0, 0.0);
    (o.calm, o.tail, o.ears) = (0.8, 0.15 + 0.2 * wave, -0.12);
    if moment.build() == Build::Quad {
        moment.sit(o, 1.0);
        moment.paw(o, FRONT, [0.8 + 0.1 * wave, 2.0 + 0.45 * wave], 1.5, 1.0);
        o.tilt -= 0.12;
        return;
    }
    // It leans away, to make room for the hand beside its head.
    (o.lean, o.tilt, o.arms[FRONT].held) = (-0.07, -0.09 + 0.02 * wave, 0.3 * wave);
    moment.hand(o, FRONT, [1.75 + 0.12 * wave, 2.4 + 0.5 * wave], 1.0, 1.0);
}
