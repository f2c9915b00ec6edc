//! Talking: the mouth goes, the head nods on the stresses, and a hand makes the point.

use super::prelude::*;

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Loop(1.5),
    best: 0.28,
    act,
    flourish: |moment| Some((Flourish::Speech, moment.turns(3.0))),
    ..PoseSpec::PLAIN
};

/// How loud each twelfth of a second is.
const SYLLABLES: [f32; 18] =
    [0.0, 0.6, 0.9, 0.0, 0.5, 1.0, 0.7, 0.0, 0.0, 0.7, 0.3, 0.0, 0.9, 0.8, 0.0, 0.5, 0.3, 0.0];

const MUSING: Key = KEY.lean(-0.04).tilt(-0.08).chin(0.3).other(arm(0.2, 2.0).out(-0.2).open());
const OFFERING: Key = KEY.lean(0.08).tilt(0.1).crane(0.04).other(arm(0.6, 1.6).out(0.8).reach(0.6).open());
const SWEEPING: Key = KEY.lean(-0.06).tilt(-0.1).chin(0.4).other(arm(-0.6, 1.0).out(0.9).open());

fn act(moment: &Moment, o: &mut Offsets) {
    let beats = [
        (0.0, Smooth, &MUSING),
        (0.26, Smooth, &OFFERING),
        (0.42, Smooth, &OFFERING),
        (0.68, Smooth, &SWEEPING),
        (1.0, Smooth, &MUSING),
    ];
    moment.animate(o, &beats);
    o.voice = cycle(&SYLLABLES, moment.t).clamp(0.0, 1.0);
    (o.calm, o.brows, o.footed) = (0.8, 0.5 * moment.swing(2.0, -0.3), 0.0);
    o.tilt += 0.03 * moment.swing(3.0, 0.0);
    o.tail = 0.2 * moment.swing(1.0, 0.0);
}
