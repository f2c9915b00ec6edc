//! An attack that suits what is held: a short wind-up, one fast stroke, and a follow-through that is held.

use super::prelude::*;
use super::shoot::{DRAWN, LOOSED};

/// The blow lands a sixth of a second in.
const HIT: f32 = 2.0 / 9.0;

const SHOUT: Mood = Mood::of(Face { lids: 0.2, tilt: 1.0, curve: -0.8, gape: Some(0.7), ..Face::REST });

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Once(0.75),
    best: 0.25,
    fade: Some(0.06),
    mood: |t| (t < 0.75).then_some(if t < 0.4 { SHOUT } else { Expression::Angry.mood() }),
    act,
    flourish: |moment| match blow(moment).flourish {
        Flourish::Arrow => moment.showing(Flourish::Arrow, 0.0, HIT * 4.0 / 3.0 - 0.005),
        flourish => moment.showing(flourish, HIT - 0.012, 0.4),
    },
    events: &[(HIT, PoseEvent::Hit)],
};

struct Blow {
    /// The wind-up, the hit and the follow-through.
    keys: [Key; 3],
    flourish: Flourish,
}

/// The weight is on the back foot, and then thrown onto the front one.
const COILED: Key = KEY
    .crouch(0.16)
    .shift(-0.2)
    .squash(0.03)
    .tail(0.5)
    .wings(0.5)
    .feet([foot(0.3, 0.16, 0.2), foot(-0.3, 0.0, 0.0)]);
const LUNGE: Key =
    KEY.crouch(0.27).shift(0.28).ears(0.8).wings(-0.3).feet([foot(0.72, 0.0, 0.0), foot(-0.42, 0.0, -0.5)]);
const GUARD: Hand = arm(0.8, 1.7).reach(0.4);
const FLUNG: Hand = arm(-1.15, -0.8).out(0.4);

const SLASH: Blow = Blow {
    keys: [
        COILED.lean(-0.4).sway(0.16).lead(arm(3.9, 3.6).out(0.9).reach(1.0).aim(-0.7).over()).other(GUARD),
        LUNGE
            .lean(0.36)
            .sway(-0.1)
            .lead(arm(1.35, 1.35).out(-0.35).reach(1.0).aim(1.8).ahead().over())
            .other(FLUNG),
        LUNGE
            .crouch(0.32)
            .lean(0.5)
            .sway(-0.18)
            .lead(arm(0.75, 0.6).out(-0.95).reach(1.0).aim(2.2).ahead().over())
            .other(FLUNG),
    ],
    flourish: Flourish::Swoosh,
};

const THRUST: Blow = Blow {
    keys: [
        COILED.shift(-0.3).lean(-0.36).sway(0.12).lead(arm(-1.5, 0.5).out(0.4).aim(1.4).over()).other(GUARD),
        LUNGE
            .lean(0.42)
            .sway(-0.08)
            .lead(arm(1.5, 1.55).out(-0.2).reach(1.1).aim(1.57).ahead().over())
            .other(FLUNG),
        LUNGE
            .crouch(0.31)
            .lean(0.46)
            .lead(arm(1.35, 1.5).out(-0.2).reach(1.0).aim(1.62).ahead().over())
            .other(FLUNG),
    ],
    flourish: Flourish::Jab,
};

const SMASH: Blow = Blow {
    keys: [
        COILED
            .crouch(0.0)
            .lean(-0.36)
            .squash(-0.08)
            .lead(arm(3.7, 3.5).out(0.4).reach(1.2).aim(-0.75).over().brandished())
            .other(GUARD),
        LUNGE
            .crouch(0.36)
            .lean(0.55)
            .lead(arm(1.15, 1.2).out(-0.15).reach(1.1).aim(1.8).ahead().over().brandished())
            .other(FLUNG),
        LUNGE
            .crouch(0.44)
            .lean(0.66)
            .squash(0.08)
            .lead(arm(0.9, 0.95).out(-0.15).reach(1.1).aim(1.95).ahead().over().brandished())
            .other(FLUNG),
    ],
    flourish: Flourish::Crash,
};

const SNAP_SHOT: Blow = Blow { keys: [DRAWN, DRAWN.lean(-0.2), LOOSED], flourish: Flourish::Arrow };

/// With no arms, the whole body is thrown behind the jaws.
const BITE: Blow = Blow {
    keys: [
        KEY.crouch(0.35).shift(-0.35).lean(-0.25).crane(-0.15).tail(0.6).wings(0.6).lead(arm(1.9, 2.6)),
        KEY.crouch(-0.1)
            .shift(0.8)
            .lean(0.55)
            .crane(0.3)
            .squash(-0.1)
            .jaw(0.5)
            .ears(1.0)
            .wings(-0.4)
            .lead(arm(1.5, 1.6).reach(1.6)),
        KEY.crouch(0.3).shift(0.7).lean(0.45).crane(0.2).ears(0.8).lead(arm(1.3, 1.0).reach(1.2)),
    ],
    flourish: Flourish::Fangs,
};

const POUNCE: Blow = Blow {
    keys: [
        KEY.crouch(0.45).shift(-0.3).lean(0.1).crane(-0.15).tail(0.7).ears(0.7).wings(0.6),
        KEY.crouch(-0.15)
            .shift(0.6)
            .lean(-0.22)
            .crane(0.3)
            .jaw(0.5)
            .ears(1.0)
            .tail(-0.3)
            .paws([foot(0.85, 0.35, 0.8), foot(0.65, 0.15, 0.5)]),
        KEY.crouch(0.3)
            .shift(0.55)
            .lean(0.14)
            .crane(0.25)
            .tilt(0.15)
            .ears(0.8)
            .tail(0.5)
            .paws([foot(0.85, 0.0, 0.0), foot(0.7, 0.0, 0.0)]),
    ],
    flourish: Flourish::Fangs,
};

fn blow(moment: &Moment) -> &'static Blow {
    match (moment.in_hand(), moment.build()) {
        (Some(Wield::Slash), _) => &SLASH,
        (Some(Wield::Bow), _) => &SNAP_SHOT,
        (Some(Wield::Smash | Wield::Level), _) => &SMASH,
        (Some(_), _) => &THRUST,
        (None, Build::Quad) => &POUNCE,
        (None, _) => &BITE,
    }
}

fn act(moment: &Moment, o: &mut Offsets) {
    let [wind_up, hit, follow_through] = &blow(moment).keys;
    let beats = [
        (0.0, Out, &KEY),
        (0.115, Out, wind_up),
        (0.135, Smooth, wind_up),
        (HIT, In, hit),
        (0.34, Out, follow_through),
        (0.52, Smooth, follow_through),
        (0.95, Smooth, &KEY),
    ];
    moment.animate(o, &beats);
    if moment.in_hand().is_none() {
        o.lift = 0.08 * moment.flight(0.135, 0.36);
    }
    let keen = moment.keys(&[(0.0, 0.5), (0.1, 1.0), (0.6, 1.0), (1.0, 0.0)]);
    (o.calm, o.snap, o.face.x) = (keen, 1.0, keen * moment.proportions.across());
}
