//! A hop: a crouch, a stretch, a parabola and a landing. Its keys also serve a jump and a landing.

use super::prelude::*;

/// When the feet leave the floor and come back, and how high it goes in world units.
const TAKE_OFF: f32 = 0.23;
const LANDING: f32 = 0.67;
const HEIGHT: f32 = 0.28;

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Once(0.9),
    best: 0.45,
    act,
    events: &[(LANDING, PoseEvent::Land)],
    ..PoseSpec::PLAIN
};

const FLAT: [Tread; 2] = [foot(0.06, 0.0, 0.0), foot(-0.06, 0.0, 0.0)];
const POINTED: [Tread; 2] = [foot(0.03, 0.0, -0.8), foot(-0.1, 0.0, -0.8)];

pub(super) const COILED: Key = KEY
    .crouch(0.38)
    .shift(-0.12)
    .lean(0.45)
    .squash(0.08)
    .lead(arm(0.1, 1.1).reach(0.5))
    .other(arm(-0.9, -0.5))
    .feet(FLAT);
pub(super) const SPRUNG: Key = KEY
    .crouch(-0.08)
    .squash(-0.12)
    .chin(0.6)
    .wings(0.4)
    .lead(arm(1.7, 2.3).out(0.5).reach(0.6))
    .other(arm(-0.9, -0.6).out(0.5))
    .feet(POINTED);
const TUCKED: Key = KEY
    .chin(0.4)
    .wings(-0.7)
    .lead(arm(1.7, 2.2).out(0.6).reach(0.6).open())
    .other(arm(-1.5, -1.9).out(0.6).reach(0.5).open())
    .feet([foot(0.1, 0.42, -0.4), foot(-0.2, 0.36, -0.7)]);
pub(super) const REACHING: Key = KEY
    .squash(-0.08)
    .chin(-0.4)
    .lead(arm(1.7, 2.3).out(0.7).reach(0.6).open())
    .other(arm(-1.7, -2.3).out(0.7).reach(0.6).open())
    .feet([foot(0.06, 0.0, -0.3), foot(-0.06, 0.0, -0.3)]);
const ABSORBING: Key = KEY
    .crouch(0.34)
    .lean(0.3)
    .squash(0.12)
    .lead(arm(0.7, 1.2).out(0.4))
    .other(arm(-0.5, 0.2).out(0.4))
    .feet(FLAT);

pub(super) const QUAD_COILED: Key = KEY.crouch(0.45).shift(-0.12).squash(0.08).tail(0.3);
pub(super) const QUAD_SPRUNG: Key = KEY
    .lean(-0.42)
    .squash(-0.05)
    .chin(0.5)
    .tail(-0.3)
    .wings(0.4)
    .paws([foot(0.4, 0.2, -0.5), foot(0.25, 0.15, -0.6)])
    .feet([foot(-0.3, 0.0, 0.0), foot(-0.2, 0.0, 0.0)]);
const QUAD_TUCKED: Key = KEY
    .chin(0.3)
    .paws([foot(0.55, 0.2, 0.6), foot(0.4, 0.15, 0.4)])
    .feet([foot(-0.55, 0.2, -0.9), foot(-0.5, 0.15, -0.9)]);
pub(super) const QUAD_REACHING: Key = KEY
    .crouch(-0.3)
    .lean(0.26)
    .tail(0.6)
    .paws([foot(0.15, 0.0, 0.0), foot(0.1, 0.0, 0.0)])
    .feet([foot(-0.2, 0.45, -0.7), foot(-0.1, 0.5, -0.7)]);

fn act(moment: &Moment, o: &mut Offsets) {
    let air = moment.flight(TAKE_OFF, LANDING);
    o.lift = HEIGHT * air;
    o.coast = (air * 4.0).min(1.0);
    o.snap = moment.keys(&[(0.0, 0.0), (0.1, 0.6), (0.8, 0.6), (1.0, 0.0)]);
    let [coiled, sprung, tucked, reaching, absorbing] = match moment.build() {
        Build::Quad => [&QUAD_COILED, &QUAD_SPRUNG, &QUAD_TUCKED, &QUAD_REACHING, &QUAD_COILED],
        _ => [&COILED, &SPRUNG, &TUCKED, &REACHING, &ABSORBING],
    };
    let beats = [
        (0.0, Smooth, &KEY),
        (0.13, Smooth, coiled),
        (TAKE_OFF + 0.03, Smooth, sprung),
        (0.46, Smooth, tucked),
        (LANDING - 0.02, Smooth, reaching),
        (0.79, Smooth, absorbing),
        (1.0, Smooth, &KEY),
    ];
    moment.animate(o, &beats);
}
