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
        Flourish::Arrow => moment.showing(Flourish::Arrow, 0.04, 0.278),
        flourish => moment.showing(flourish, HIT - 0.012, 0.36),
    },
    events: &[(HIT, PoseEvent::Hit)],
};

struct Blow {
    /// The wind-up, the hit, the follow-through, and the guard that it comes back to.
    keys: [Key; 4],
    flourish: Flourish,
}

/// The weight is on the back foot, and then thrown onto the front one.
const COILED: Key = KEY
    .crouch(0.16)
    .shift(-0.24)
    .squash(0.03)
    .tail(0.5)
    .wings(0.6)
    .other(arm(1.2, 1.8).reach(0.5))
    .feet([foot(0.3, 0.2, 0.2), foot(-0.3, 0.0, 0.0)]);
const LUNGE: Key = KEY
    .crouch(0.25)
    .shift(0.3)
    .squash(-0.04)
    .ears(0.8)
    .wings(-0.6)
    .other(arm(-0.9, 0.3).out(0.4))
    .feet([foot(0.7, 0.0, 0.0), foot(-0.34, 0.0, -0.5)]);
const SPENT: Key = LUNGE.crouch(0.29).shift(0.38).squash(0.02).tail(0.7).other(arm(-1.2, -0.2).out(0.4));
const ON_GUARD: Key = KEY
    .crouch(0.14)
    .shift(0.04)
    .lean(-0.06)
    .lead(arm(0.6, 1.9).reach(0.7).aim(0.45))
    .other(arm(-0.3, 1.3))
    .feet([foot(0.4, 0.0, 0.0), foot(-0.34, 0.0, 0.0)]);

const SWINGING: Hand = arm(0.0, 0.0).reach(1.1).ahead().over().brandished();
const OVERHEAD: Hand = arm(3.9, 3.7).reach(1.2).aim(-0.85).over().brandished();

const SLASH: Blow = Blow {
    keys: [
        COILED.lean(-0.4).sway(0.16).lead(OVERHEAD.out(0.9)),
        LUNGE.lean(0.3).sway(-0.1).lead(SWINGING.upper(1.55).fore(1.55).out(-0.35).aim(1.55)),
        SPENT.lean(0.44).sway(-0.18).lead(SWINGING.upper(0.55).fore(0.35).out(-0.95).aim(2.4)),
        ON_GUARD,
    ],
    flourish: Flourish::Swoosh,
};

const SMASH: Blow = Blow {
    keys: [
        COILED.crouch(0.0).lean(-0.4).squash(-0.08).lead(OVERHEAD.out(0.4)),
        LUNGE.crouch(0.3).lean(0.46).lead(SWINGING.upper(1.15).fore(1.15).out(-0.15).aim(1.75)),
        SPENT.crouch(0.35).lean(0.52).lead(SWINGING.upper(0.9).fore(0.9).out(-0.15).aim(2.0)),
        ON_GUARD,
    ],
    flourish: Flourish::Crash,
};

const JABBING: Hand = arm(1.45, 1.52).out(-0.2).reach(1.1).aim(1.57).ahead().over();
const THRUST: Blow = Blow {
    keys: [
        COILED.shift(-0.34).lean(-0.4).sway(0.12).lead(arm(-1.4, 0.7).out(0.4).reach(0.5).aim(1.35).over()),
        LUNGE.shift(0.38).lean(0.4).sway(-0.08).lead(JABBING),
        SPENT.shift(0.42).lean(0.42).lead(JABBING.upper(1.55).fore(1.62).aim(1.52)),
        ON_GUARD.lean(-0.12).lead(arm(-0.1, 1.6).reach(0.5).aim(1.3)),
    ],
    flourish: Flourish::Jab,
};

const SNAP_SHOT: Blow = Blow {
    keys: [
        DRAWN.crouch(0.2).shift(-0.14).lean(-0.28),
        DRAWN.crouch(0.24).lean(-0.1),
        LOOSED.crouch(0.28).shift(0.2).lean(0.25).ears(0.8),
        ON_GUARD.lead(arm(0.7, 1.3).reach(0.8).aim(0.5)),
    ],
    flourish: Flourish::Arrow,
};

/// With no arms, the whole body is thrown behind the jaws.
const BITE: Blow = Blow {
    keys: [
        KEY.crouch(0.35).shift(-0.55).lean(-0.45).crane(-0.15).tail(0.6).wings(0.7).lead(arm(1.9, 2.6)),
        KEY.crouch(-0.1)
            .shift(0.75)
            .lean(0.62)
            .crane(0.3)
            .squash(-0.14)
            .jaw(0.6)
            .ears(1.0)
            .wings(-0.15)
            .lead(arm(1.5, 1.6).reach(1.6)),
        KEY.crouch(0.3).shift(0.8).lean(0.45).tilt(0.3).jaw(-0.6).ears(0.8).lead(arm(1.3, 1.0).reach(1.2)),
        KEY.crouch(-0.1).shift(0.3).lean(-0.2).squash(-0.06).wings(0.6),
    ],
    flourish: Flourish::Jab,
};

const POUNCE: Blow = Blow {
    keys: [
        KEY.crouch(0.45).shift(-0.35).lean(0.12).crane(-0.15).tail(0.7).ears(0.7).wings(0.6),
        KEY.crouch(-0.15)
            .shift(0.45)
            .lean(-0.26)
            .crane(0.3)
            .jaw(0.6)
            .ears(1.0)
            .tail(-0.3)
            .wings(-0.6)
            .paws([foot(0.85, 0.35, 0.8), foot(0.65, 0.15, 0.5)]),
        KEY.crouch(0.05)
            .shift(0.5)
            .lean(0.12)
            .tilt(0.05)
            .jaw(-0.6)
            .ears(0.8)
            .tail(0.7)
            .paws([foot(0.85, 0.0, 0.0), foot(0.7, 0.0, 0.0)]),
        KEY.shift(0.1).lean(-0.14).tilt(-0.15).tail(0.3).paws([foot(0.4, 0.15, -0.4), foot(0.3, 0.0, 0.0)]),
    ],
    flourish: Flourish::Jab,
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
    let [wind_up, hit, follow_through, guard] = &blow(moment).keys;
    let beats = [
        (0.0, Out, &KEY),
        (0.115, Out, wind_up),
        (0.135, Smooth, wind_up),
        (HIT, In, hit),
        (0.33, Out, follow_through),
        (0.42, Smooth, follow_through),
        (0.7, Smooth, guard),
        (1.0, Smooth, &KEY),
    ];
    moment.animate(o, &beats);
    if moment.in_hand().is_none() {
        o.voice = f32::from(moment.t < HIT + 0.04);
        o.lift = 0.08 * moment.flight(0.135, 0.45);
    }
    // Hair and cloth are thrown on past the blow, and swing back.
    let whip = moment.keys(&[(0.0, 0.0), (0.12, 0.6), (0.24, -1.0), (0.45, 0.7), (0.7, -0.3), (1.0, 0.0)]);
    o.draught = vec2(0.06 * whip * moment.proportions.across(), 0.0);
    let keen = moment.keys(&[(0.0, 0.5), (0.1, 1.0), (0.6, 1.0), (1.0, 0.0)]);
    (o.calm, o.snap, o.face.x) = (keen, 1.0, keen * moment.proportions.across());
}
