//! Casting a spell: the power is gathered, lifted high, and sent on its way.

use super::prelude::*;

const TRANCE: Mood =
    Mood::of(Face { lids: 1.0, brows: 0.5, gape: Some(0.4), lips: Lips::Round, ..Face::REST });
const COMMAND: Mood = Mood::of(Face { tilt: 0.9, curve: 0.3, gape: Some(0.8), ..Face::REST });

const RELEASE: f32 = 0.62;

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Once(1.0),
    best: 0.45,
    fade: Some(0.1),
    mood: |t| (t < 0.85).then_some(if t < 0.5 { TRANCE } else { COMMAND }),
    act,
    flourish: |moment| moment.showing(Flourish::Spell, 0.08, 0.8),
    events: &[(RELEASE, PoseEvent::Release)],
};

const STANCE: [Tread; 2] = [foot(0.28, 0.0, 0.0), foot(-0.28, 0.0, 0.0)];
const GATHERING: Key = KEY
    .crouch(0.16)
    .lean(0.15)
    .chin(-0.5)
    .lead(arm(0.7, 1.6).reach(0.6).aim(0.25).open())
    .other(arm(0.6, 1.7).out(-0.4).reach(0.6).open())
    .feet(STANCE);
const EXALTED: Key = KEY
    .crouch(0.02)
    .lean(-0.22)
    .tilt(-0.3)
    .squash(-0.06)
    .chin(0.9)
    .ears(-0.4)
    .wings(0.6)
    .tail(0.5)
    .lead(arm(2.0, 2.6).out(0.6).reach(1.0).aim(0.25).open())
    .other(arm(-1.7, -2.4).out(0.7).reach(1.0).open())
    .feet(STANCE);
const SENDING: Key = KEY
    .crouch(0.18)
    .shift(0.14)
    .lean(0.25)
    .wings(-0.3)
    .lead(arm(1.5, 1.75).reach(1.0).aim(0.9).open().ahead().over())
    .other(arm(-1.0, -0.6).out(0.4).open())
    .feet(STANCE);

const QUAD_GATHERING: Key = KEY.crouch(0.25).lean(0.1).chin(-0.6);
const QUAD_EXALTED: Key = KEY
    .lean(-0.55)
    .tilt(-0.35)
    .chin(0.9)
    .tail(0.6)
    .wings(0.6)
    .paws([foot(0.7, 0.45, 0.3), foot(0.45, 0.15, -0.4)]);
const QUAD_SENDING: Key = KEY.crouch(0.2).shift(0.15).lean(0.12).crane(0.15).tail(0.7);

fn act(moment: &Moment, o: &mut Offsets) {
    (o.calm, o.snap) = (1.0, 0.7);
    o.draught.y = 0.06 * moment.flight(0.15, RELEASE);
    let [gathering, exalted, sending] = match moment.build() {
        Build::Quad => [&QUAD_GATHERING, &QUAD_EXALTED, &QUAD_SENDING],
        _ => [&GATHERING, &EXALTED, &SENDING],
    };
    let beats = [
        (0.0, Smooth, &KEY),
        (0.16, Smooth, gathering),
        (0.38, Smooth, exalted),
        (0.52, Smooth, exalted),
        (RELEASE, In, sending),
        (0.8, Smooth, sending),
        (1.0, Smooth, &KEY),
    ];
    moment.animate(o, &beats);
}
