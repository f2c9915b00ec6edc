//! Poses. Each is a file that writes offsets for a moment of its cycle, on any build.

mod attack;
mod cheer;
mod cue;
mod dance;
mod hop;
mod hurt;
mod idle;
mod play;
mod point;
mod run;
mod scratch;
mod shrug;
mod sit;
mod sleep;
mod sneeze;
mod think;
mod wag;
mod walk;
mod wave;

use self::cue::Cue;
use super::clock::slices;
use super::expression::Mood;
use super::figure::Figure;
use super::offsets::Offsets;
use crate::keyword::keywords;

keywords! {
    /// Something that a creature does with its body. Each works on two legs, on four and seated.
    #[non_exhaustive]
    #[allow(missing_docs, reason = "each name says all there is to say")]
    pub enum Pose {
        Idle, Walk, Run, Sit, Sleep, Hop, Attack, Hurt, Play, Dance, Wave, Cheer, Think, Point, Shrug, Sneeze, Scratch, Wag,
    }
}

/// How long a pose takes, in seconds.
#[derive(Clone, Copy)]
enum Length {
    /// It runs on from its end into its beginning.
    Loop(f32),
    /// It leaves from rest and comes back to rest, and it insists on its own face.
    Once(f32),
}

/// What a pose's file declares.
struct Script {
    length: Length,
    /// The moment that a still picture shows, from 0 to 1.
    best: f32,
    /// Its face at a moment from 0 to 1, if it has one of its own.
    mood: fn(f32) -> Option<Mood>,
    act: fn(&Cue, &mut Offsets),
}

impl Pose {
    fn script(self) -> &'static Script {
        match self {
            Self::Idle => &idle::SCRIPT,
            Self::Walk => &walk::SCRIPT,
            Self::Run => &run::SCRIPT,
            Self::Sit => &sit::SCRIPT,
            Self::Sleep => &sleep::SCRIPT,
            Self::Hop => &hop::SCRIPT,
            Self::Attack => &attack::SCRIPT,
            Self::Hurt => &hurt::SCRIPT,
            Self::Play => &play::SCRIPT,
            Self::Dance => &dance::SCRIPT,
            Self::Wave => &wave::SCRIPT,
            Self::Cheer => &cheer::SCRIPT,
            Self::Think => &think::SCRIPT,
            Self::Point => &point::SCRIPT,
            Self::Shrug => &shrug::SCRIPT,
            Self::Sneeze => &sneeze::SCRIPT,
            Self::Scratch => &scratch::SCRIPT,
            Self::Wag => &wag::SCRIPT,
        }
    }

    /// The length of one cycle, or of the whole of a one-shot.
    pub fn seconds(self) -> f32 {
        let (Length::Loop(seconds) | Length::Once(seconds)) = self.script().length;
        seconds
    }

    /// Whether it is one action with an end, such as a hop, rather than something that goes on.
    pub fn is_one_shot(self) -> bool {
        matches!(self.script().length, Length::Once(_))
    }

    /// The seconds into it at which it is best seen.
    pub(super) fn best_moment(self) -> f32 {
        self.script().best * self.seconds()
    }

    /// 0 for a walk and 1 for a run.
    pub(super) fn pace(self) -> Option<f32> {
        matches!(self, Self::Walk | Self::Run).then_some(f32::from(self == Self::Run))
    }

    /// Whether its face outweighs an expression.
    pub(super) fn insists(self) -> bool {
        self.is_one_shot() || self == Self::Sleep
    }

    fn moment(self, age: u32) -> f32 {
        let length = slices(self.seconds());
        (age % length) as f32 / length as f32
    }

    pub(super) fn mood(self, age: u32) -> Option<Mood> {
        (self.script().mood)(self.moment(age))
    }

    /// Its offsets `age` slices in. A one-shot that plays `once` stays at rest after its end.
    pub(super) fn offsets(self, age: u32, once: bool, gait: f32, figure: &Figure) -> Offsets {
        let mut offsets = Offsets::default();
        if !(once && self.is_one_shot() && age >= slices(self.seconds())) {
            let t = if self.pace().is_some() { gait } else { self.moment(age) };
            (self.script().act)(&Cue { t, figure }, &mut offsets);
        }
        offsets
    }
}

/// What every pose file uses.
mod prelude {
    pub(super) use super::cue::Cue;
    pub(super) use super::{Length, Script};
    pub(super) use crate::creature::{Emote, Face, Lips, Sign};
    pub(super) use crate::geometry::vec2;
    pub(super) use crate::motion::Expression;
    pub(super) use crate::motion::expression::Mood;
    pub(super) use crate::motion::figure::Build;
    pub(super) use crate::motion::offsets::{BACK, FRONT, Offsets};
}
