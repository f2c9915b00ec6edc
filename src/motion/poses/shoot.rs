//! Shooting. A bow is drawn and loosed. Anyone else takes aim and fires a bolt, from the hand or from the mouth.

use super::prelude::*;

const AIMING: Mood = Mood::of(Face { lids: 0.35, tilt: 0.9, curve: -0.2, gape: Some(0.0), ..Face::REST });

const RELEASE: f32 = 0.46;

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Once(0.7),
    best: 0.4,
    fade: Some(0.08),
    mood: |t| (t < 0.8).then_some(AIMING),
    act,
    flourish: |moment| match moment.in_hand() {
        Some(Wield::Bow) => moment.showing(Flourish::Arrow, 0.1, 0.58),
        _ => moment.showing(Flourish::Bolt, RELEASE, 0.7),
    },
    events: &[(RELEASE, PoseEvent::Release)],
};

const STANCE: Key = KEY.crouch(0.1).feet([foot(0.34, 0.0, 0.0), foot(-0.34, 0.0, 0.0)]);

const BOW_ARM: Hand = arm(1.5, 1.62).out(-0.3).reach(1.0).aim(0.0).ahead().over();
const NOCKED: Key = STANCE.lead(BOW_ARM).other(arm(1.1, 1.9).out(-0.5).reach(0.8).stowed().over());
pub(super) const DRAWN: Key =
    STANCE.lean(-0.14).lead(BOW_ARM).other(arm(-1.55, 1.5).out(0.2).stowed().over());
pub(super) const LOOSED: Key =
    STANCE.lean(-0.04).lead(BOW_ARM.aim(0.3)).other(arm(-1.75, 1.75).out(0.5).stowed().over());

const POINTING: Hand = arm(1.57, 1.57).out(-0.2).reach(0.9).aim(1.57).ahead().over();
const AIMED: Key = STANCE.lean(0.06).lead(POINTING).other(arm(0.9, 1.9).out(-0.6).reach(0.8));
const STEADYING: Key = AIMED.lean(-0.1).lead(POINTING.upper(0.6).fore(2.1).aim(0.8));
const RECOIL: Key = STANCE
    .shift(-0.16)
    .lean(-0.26)
    .squash(0.04)
    .ears(0.8)
    .lead(arm(1.4, 2.1).reach(0.8).aim(1.1).ahead().over())
    .other(arm(0.4, 1.8).out(-0.3));

const INHALING: Key = KEY.shift(-0.15).lean(-0.25).squash(-0.1).chin(0.5).crane(-0.15);
const SPITTING: Key = KEY.crouch(0.15).shift(0.1).lean(0.2).crane(0.25).jaw(0.6).ears(0.9).tail(0.6);

fn act(moment: &Moment, o: &mut Offsets) {
    (o.calm, o.snap, o.face.x) = (1.0, 1.0, moment.proportions.across());
    let [raised, ready, spent] = match moment.in_hand() {
        Some(Wield::Bow) => [&NOCKED, &DRAWN, &LOOSED],
        Some(_) => [&STEADYING, &AIMED, &RECOIL],
        None => [&KEY, &INHALING, &SPITTING],
    };
    let early = if moment.in_hand().is_none() { 0.09 } else { 0.0 };
    let beats = [
        (0.0, Smooth, &KEY),
        (0.15, Smooth, raised),
        (0.35, Smooth, ready),
        (RELEASE - early, Smooth, ready),
        (RELEASE + 0.11 - early, Out, spent),
        (0.7, Smooth, spent),
        (1.0, Smooth, &KEY),
    ];
    moment.animate(o, &beats);
    // A bolt comes from whatever has a point. Anything else is put away, to free the hand.
    let has_pole = moment.proportions.arms[FRONT].is_some_and(|arm| arm.has_pole);
    if !has_pole && matches!(moment.in_hand(), Some(Wield::Smash | Wield::Level | Wield::Shield)) {
        o.arms[FRONT].stowed = moment.keys(&[(0.0, 0.0), (0.1, 1.0), (0.85, 1.0), (1.0, 0.0)]);
    }
    if moment.in_hand().is_none() {
        o.voice = moment.keys(&[(0.3, 0.0), (0.38, 1.0), (0.65, 1.0), (0.75, 0.0)]);
    }
}
