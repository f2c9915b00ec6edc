//! Landing: the legs take the weight, the dust flies, and it stands up again.

use super::hop::{QUAD_REACHING, REACHING};
use super::prelude::*;

const OOF: Mood =
    Mood::of(Face { lids: 1.0, sign: Sign::Squeeze, curve: -0.3, gape: Some(0.0), ..Face::REST });

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Held(0.4),
    best: 0.3,
    fade: Some(0.05),
    mood: |t| (t < 0.3).then_some(OOF),
    act,
    flourish: |moment| moment.showing(Flourish::Dust, 0.08, 0.85),
    events: &[(0.0, PoseEvent::Land)],
};

const SQUASHED: Key = KEY
    .crouch(0.46)
    .shift(-0.16)
    .lean(0.5)
    .squash(0.16)
    .chin(-0.4)
    .ears(0.9)
    .wings(-0.3)
    .lead(arm(0.7, 1.0).out(0.6).open())
    .other(arm(-1.1, -0.9).out(0.6).open())
    .feet([foot(0.18, 0.0, 0.0), foot(-0.08, 0.0, 0.0)]);

const QUAD_SQUASHED: Key = KEY
    .crouch(0.55)
    .squash(0.16)
    .chin(-0.4)
    .ears(0.9)
    .paws([foot(0.15, 0.0, 0.0), foot(0.1, 0.0, 0.0)])
    .feet([foot(-0.2, 0.0, 0.0), foot(-0.1, 0.0, 0.0)]);

fn act(moment: &Moment, o: &mut Offsets) {
    o.snap = 1.0;
    let [reaching, squashed] =
        if moment.build() == Build::Quad { [&QUAD_REACHING, &QUAD_SQUASHED] } else { [&REACHING, &SQUASHED] };
    let beats = [(0.0, Out, reaching), (0.2, Out, squashed), (0.34, Smooth, squashed), (1.0, Smooth, &KEY)];
    moment.animate(o, &beats);
    if moment.build() == Build::Float {
        o.fallen = moment.keys(&[(0.0, 0.0), (0.2, 0.8), (0.4, 0.8), (1.0, 0.0)]);
    }
}
