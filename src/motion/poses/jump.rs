//! A platformer's jump. It springs, and then stays as it is on the way up: the game does the lifting.

use super::hop::{COILED, QUAD_COILED, QUAD_SPRUNG, SPRUNG};
use super::prelude::*;

const WHEE: Mood = Mood::of(Face { brows: 0.6, curve: 0.8, gape: Some(0.5), ..Face::REST });

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Held(0.4),
    best: 0.9,
    fade: Some(0.06),
    mood: |_| Some(WHEE),
    act,
    flourish: |moment| moment.showing(Flourish::Wind, 0.45, 1.1).map(|(wind, _)| (wind, 0.0)),
    ..PoseSpec::PLAIN
};

/// One fist and one knee up, and the other leg trailing.
const LEAPING: Key = KEY
    .crouch(-0.22)
    .lean(-0.04)
    .squash(-0.07)
    .chin(0.8)
    .tilt(-0.12)
    .ears(0.6)
    .tail(-0.4)
    .wings(-0.3)
    .lead(arm(2.2, 2.8).out(0.4).reach(1.0).aim(0.2))
    .other(arm(-0.9, -0.3).out(0.3))
    .feet([foot(0.42, 0.6, -0.3), foot(-0.42, 0.32, -1.2)]);

const QUAD_LEAPING: Key = KEY
    .crouch(-0.55)
    .lean(-0.62)
    .chin(0.7)
    .ears(0.7)
    .tail(-0.5)
    .carried()
    .paws([foot(0.75, 0.3, 0.7), foot(0.55, 0.2, 0.5)])
    .feet([foot(-0.45, 0.1, -1.0), foot(-0.35, 0.1, -0.9)]);

fn act(moment: &Moment, o: &mut Offsets) {
    (o.calm, o.snap, o.squared) = (1.0, 1.0, 1.0);
    let [coiled, sprung, leaping] = match moment.build() {
        Build::Quad => [&QUAD_COILED, &QUAD_SPRUNG, &QUAD_LEAPING],
        _ => [&COILED, &SPRUNG, &LEAPING],
    };
    moment.animate(o, &[(0.02, Smooth, coiled), (0.28, Smooth, sprung), (1.0, Out, leaping)]);
    // With no legs to draw up, the body has to show the floor that it has left.
    if moment.proportions.is_seated() {
        o.hips.y += 0.1 * moment.keys(&[(0.2, 0.0), (0.7, 1.0)]);
    }
}
