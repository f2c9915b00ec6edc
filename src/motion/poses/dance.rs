//! Dancing, in eight beats: it points to the ceiling and the floor, twice, and then kicks to each side.

use super::prelude::*;

const BLISS: Mood =
    Mood::of(Face { lids: 1.0, smile: 1.0, brows: 0.4, curve: 1.0, gape: Some(0.55), ..Face::REST })
        .with(Emote::Note);

pub(super) const SPEC: PoseSpec =
    PoseSpec { length: Length::Loop(2.0), best: 0.0, mood: |_| Some(BLISS), act, ..PoseSpec::PLAIN };

const FLOOR: Key = KEY.square_on().feet([foot(0.18, 0.0, 0.0), foot(-0.18, 0.0, 0.0)]);
const AKIMBO: Hand = arm(-0.8, 0.7);

const POINT_UP: Key = FLOOR
    .crouch(0.06)
    .shift(-0.2)
    .lean(0.12)
    .tilt(-0.2)
    .chin(0.6)
    .squash(-0.04)
    .tail(0.5)
    .wings(0.4)
    .lead(arm(2.35, 2.5).reach(1.0).aim(0.5).over())
    .other(AKIMBO)
    .feet([foot(0.18, 0.0, -0.5), foot(-0.18, 0.0, 0.0)]);
const POINT_DOWN: Key = FLOOR
    .crouch(0.24)
    .shift(0.14)
    .lean(-0.2)
    .tilt(-0.15)
    .chin(-0.5)
    .squash(0.05)
    .tail(-0.2)
    .lead(arm(0.1, -0.9).aim(0.3).over())
    .other(AKIMBO);
const KICK: Key = FLOOR
    .shift(-0.14)
    .lean(-0.26)
    .tilt(-0.2)
    .squash(-0.04)
    .wings(0.4)
    .tail(0.5)
    .lead(arm(1.7, 2.7).reach(0.9).open().aim(0.2))
    .other(arm(-1.8, -2.3).reach(0.9).open())
    .feet([foot(0.65, 0.45, 0.5), foot(-0.18, 0.0, 0.0)]);
const BOUNCE: Key = FLOOR.crouch(0.28).squash(0.07).lead(arm(0.7, 2.4).aim(0.3)).other(arm(-0.7, -2.4));
const KICK_BACK: Key = FLOOR
    .shift(0.14)
    .lean(0.26)
    .tilt(0.3)
    .squash(-0.04)
    .wings(0.4)
    .lead(arm(1.8, 2.3).reach(0.9).open().aim(0.6))
    .other(arm(-1.7, -2.7).reach(0.9).open())
    .feet([foot(0.18, 0.0, 0.0), foot(-0.65, 0.45, -0.9)]);

/// On four legs it prances in front, and then kicks up its heels.
const PRANCE: Key =
    KEY.lean(-0.55).tilt(-0.2).tail(0.6).wings(0.4).paws([foot(0.8, 0.5, 0.6), foot(0.15, 0.0, -0.6)]);
const PRANCE_AGAIN: Key = PRANCE.tilt(0.2).tail(0.1).paws([foot(0.15, 0.0, -0.6), foot(0.8, 0.5, 0.6)]);
const QUAD_BOUNCE: Key = KEY.crouch(0.3).squash(0.07).tail(-0.2);
const BUCK: Key =
    KEY.crouch(-0.6).lean(0.32).tilt(0.2).tail(0.8).feet([foot(-0.7, 0.6, -1.1), foot(-0.5, 0.35, -0.8)]);

fn act(moment: &Moment, o: &mut Offsets) {
    (o.calm, o.snap) = (1.0, 0.5);
    let keys = match moment.build() {
        Build::Quad => {
            [&PRANCE, &QUAD_BOUNCE, &PRANCE_AGAIN, &QUAD_BOUNCE, &BUCK, &QUAD_BOUNCE, &BUCK, &QUAD_BOUNCE]
        }
        _ => [&POINT_UP, &POINT_DOWN, &POINT_UP, &BOUNCE, &KICK, &BOUNCE, &KICK_BACK, &BOUNCE],
    };
    let beats: [Beat; 9] = std::array::from_fn(|beat| (beat as f32 / 8.0, Smooth, keys[beat % 8]));
    moment.animate(o, &beats);
}
