//! Picking something up: down to the floor with a free hand or the mouth, and up again with the prize.

use super::prelude::*;

const GRABBED: f32 = 0.42;

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Once(1.0),
    best: 0.38,
    fade: Some(0.1),
    mood: |t| (t > GRABBED).then_some(Expression::Happy.mood()),
    act,
    flourish: |moment| moment.showing(Flourish::Twinkle, 0.22, 0.9),
    ..PoseSpec::PLAIN
};

const STANCE: [Tread; 2] = [foot(0.24, 0.0, 0.0), foot(-0.28, 0.0, -0.3)];
const STOOPING: Key = KEY
    .crouch(0.5)
    .shift(-0.2)
    .lean(1.0)
    .tilt(0.2)
    .chin(-0.9)
    .tail(0.4)
    .lead(arm(-1.3, -1.5).aim(-0.6))
    .other(arm(0.4, 0.35).out(-0.3).reach(1.0).open().over().stowed())
    .feet(STANCE);
const ADMIRING: Key = KEY
    .lean(-0.1)
    .squash(-0.04)
    .chin(0.5)
    .ears(-0.4)
    .lead(arm(-0.7, -0.4).aim(-0.9))
    .other(arm(1.7, 2.5).out(0.7).reach(1.0).over().aside().stowed())
    .feet([foot(0.24, 0.0, 0.0), foot(-0.28, 0.0, 0.0)]);

const NOSING: Key = KEY.crouch(0.2).lean(0.36).tilt(0.7).crane(0.3).chin(-0.9).tail(0.6).squash(0.1);
const PROUD: Key = KEY.lean(-0.14).tilt(-0.25).chin(0.7).ears(-0.4).tail(0.5).squash(-0.06);

fn act(moment: &Moment, o: &mut Offsets) {
    (o.calm, o.snap) = (1.0, 0.6);
    let [down, up] = match moment.build() {
        Build::Quad => [&NOSING, &PROUD],
        _ => [&STOOPING, &ADMIRING],
    };
    let beats = [
        (0.0, Smooth, &KEY),
        (0.28, Smooth, down),
        (GRABBED, Smooth, down),
        (0.66, Smooth, up),
        (0.82, Smooth, up),
        (1.0, Smooth, &KEY),
    ];
    moment.animate(o, &beats);
    let low = moment.keys(&[(0.0, 0.0), (0.28, 1.0), (GRABBED, 1.0), (0.66, 0.0)]);
    o.gaze.y = -low;
    if moment.build() == Build::Quad {
        o.head.y -= 0.6 * low * (moment.proportions.skull.min.y - 0.15).max(0.0);
    }
}
