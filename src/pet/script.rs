//! Longer actions, as steps and waits.

use super::effects::Effect;
use crate::motion::{Expression, Pose};
use crate::parts::Emote;
use crate::sound::Sound;

#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    Wait(f32),
    Feel(Expression),
    Do(Pose),
    Play(Pose),
    Show(Emote),
    Say(Sound),
    /// Its own call.
    Greet,
    /// Squashes by a share of its height.
    Jolt(f32),
    /// So many of an effect, from its head.
    Puff(Effect, u8),
    /// Shakes from side to side for so many seconds.
    Shake(f32),
    /// Its fur stands on end.
    Fluff,
    /// Comes up to the glass, or goes back.
    Near(bool),
}

pub(super) type Script = &'static [Step];

use Expression::*;
use Step::*;

pub(super) const POKED: Script =
    &[Jolt(0.09), Feel(Laughing), Say(Sound::Giggle), Wait(1.0), Feel(Happy), Wait(0.6)];
pub(super) const PESTERED: Script =
    &[Jolt(0.07), Feel(Sulky), Say(Sound::Grumble), Wait(1.5), Feel(Cheeky), Wait(0.9)];
pub(super) const STROKED: Script =
    &[Feel(Content), Wait(0.5), Feel(Love), Say(Sound::Coo), Puff(Effect::Heart, 3), Wait(1.4)];
pub(super) const LANDED: Script = &[Feel(Laughing), Wait(0.5), Feel(Happy), Wait(0.7)];
pub(super) const GIDDY: Script =
    &[Feel(Dizzy), Wait(2.0), Shake(0.5), Feel(Laughing), Say(Sound::Giggle), Wait(1.0)];
pub(super) const HELLO: Script =
    &[Feel(Surprised), Wait(0.9), Feel(Happy), Greet, Do(Pose::Wave), Puff(Effect::Heart, 4), Wait(2.2)];
pub(super) const WELCOME: Script = &[Feel(Happy), Greet, Do(Pose::Wave), Puff(Effect::Heart, 4), Wait(2.2)];
pub(super) const GROWN: Script =
    &[Jolt(-0.2), Feel(Starry), Say(Sound::Whee), Puff(Effect::Sparkle, 12), Do(Pose::Cheer), Wait(2.1)];
pub(super) const DRESSED: Script =
    &[Jolt(0.08), Say(Sound::Pop), Feel(Starry), Puff(Effect::Sparkle, 5), Wait(1.0), Feel(Smug), Wait(1.0)];
pub(super) const FED: Script = &[Feel(Yummy), Wait(1.2)];
pub(super) const TREATED: Script =
    &[Feel(Love), Say(Sound::Coo), Puff(Effect::Heart, 5), Do(Pose::Wag), Wait(1.8)];
pub(super) const REFUSE: Script = &[Feel(Sulky), Say(Sound::Grumble), Shake(0.7), Wait(1.6)];
pub(super) const SHAKE_DRY: Script = &[
    Feel(Disgusted),
    Shake(1.0),
    Say(Sound::Splash),
    Puff(Effect::Spray, 12),
    Wait(0.45),
    Puff(Effect::Spray, 12),
    Wait(0.55),
    Fluff,
    Jolt(-0.15),
    Say(Sound::Boing),
    Feel(Starry),
    Puff(Effect::Sparkle, 10),
    Wait(1.6),
];
pub(super) const WAKE: Script = &[Feel(Yawning), Say(Sound::Yawn), Wait(1.4), Feel(Happy), Wait(1.0)];
pub(super) const FOUND: Script = &[
    Feel(Excited),
    Say(Sound::Whee),
    Puff(Effect::Sparkle, 8),
    Do(Pose::Cheer),
    Wait(1.4),
    Puff(Effect::Heart, 3),
    Wait(0.7),
];
pub(super) const SNIFF: Script = &[
    Feel(Curious),
    Wait(0.7),
    Feel(Kissing),
    Jolt(0.04),
    Wait(0.3),
    Jolt(0.04),
    Wait(0.6),
    Feel(Content),
    Say(Sound::Coo),
    Wait(1.0),
];
pub(super) const SNIFF_AND_SNEEZE: Script = &[
    Feel(Kissing),
    Jolt(0.04),
    Wait(0.8),
    Play(Pose::Sneeze),
    Say(Sound::Sneeze),
    Wait(0.95),
    Puff(Effect::Petal, 9),
    Wait(0.9),
];
pub(super) const BERRIES: Script = &[
    Feel(Starry),
    Show(Emote::Exclaim),
    Greet,
    Wait(0.9),
    Feel(Yummy),
    Say(Sound::Chomp),
    Jolt(0.07),
    Wait(0.5),
    Say(Sound::Chomp),
    Jolt(0.07),
    Puff(Effect::Heart, 2),
    Wait(0.9),
];
pub(super) const PUDDLE: Script = &[
    Feel(Excited),
    Play(Pose::Hop),
    Wait(0.6),
    Say(Sound::Splash),
    Puff(Effect::Mud, 12),
    Feel(Laughing),
    Wait(0.4),
    Say(Sound::Giggle),
    Wait(0.8),
];

/// What it does when it is left alone.
pub(super) const FIDGETS: [Script; 6] = [
    &[Feel(Happy), Greet, Do(Pose::Wave), Wait(1.6)],
    &[Feel(Curious), Wait(2.0)],
    &[Play(Pose::Sneeze), Say(Sound::Sneeze), Wait(1.8), Feel(Shy), Wait(1.2)],
    &[Do(Pose::Dance), Wait(3.5)],
    &[Feel(Happy), Play(Pose::Hop), Wait(1.0), Feel(Wink), Wait(1.0)],
    &[Do(Pose::Sit), Feel(Content), Wait(3.5)],
];
pub(super) const TO_THE_GLASS: Script = &[
    Feel(Curious),
    Wait(0.7),
    Near(true),
    Do(Pose::Walk),
    Wait(1.4),
    Do(Pose::Idle),
    Jolt(0.04),
    Wait(1.5),
    Feel(Neutral),
    Wait(1.6),
    Feel(Happy),
    Greet,
    Wait(1.8),
    Feel(Kissing),
    Wait(0.9),
    Say(Sound::Pop),
    Feel(Shy),
    Wait(1.3),
    Near(false),
    Do(Pose::Walk),
    Wait(1.2),
];
