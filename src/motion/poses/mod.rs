//! Poses. Each is a file that writes offsets for a moment of its cycle, on any build.

mod attack;
mod cheer;
mod dance;
mod hop;
mod hurt;
mod idle;
mod moment;
mod play;
mod point;
mod prelude;
mod run;
mod scratch;
mod shrug;
mod sit;
mod sleep;
mod sneeze;
mod spec;
mod think;
mod wag;
mod walk;
mod wave;

use self::moment::Moment;
use self::spec::{Length, PoseSpec};
use super::clock::slices;
use super::expression::Mood;
use super::offsets::Offsets;
use super::proportions::Proportions;
use crate::keyword::keywords;

keywords! {
    /// Something that a creature does with its body. Each works on two legs, on four, seated and with none.
    #[non_exhaustive]
    #[allow(missing_docs, reason = "each name says all there is to say")]
    pub enum Pose {
        Idle, Walk, Run, Sit, Sleep, Hop, Attack, Hurt, Play, Dance, Wave, Cheer,
        Think, Point, Shrug, Sneeze, Scratch, Wag,
    }
}

impl Pose {
    fn spec(self) -> &'static PoseSpec {
        match self {
            Self::Idle => &idle::SPEC,
            Self::Walk => &walk::SPEC,
            Self::Run => &run::SPEC,
            Self::Sit => &sit::SPEC,
            Self::Sleep => &sleep::SPEC,
            Self::Hop => &hop::SPEC,
            Self::Attack => &attack::SPEC,
            Self::Hurt => &hurt::SPEC,
            Self::Play => &play::SPEC,
            Self::Dance => &dance::SPEC,
            Self::Wave => &wave::SPEC,
            Self::Cheer => &cheer::SPEC,
            Self::Think => &think::SPEC,
            Self::Point => &point::SPEC,
            Self::Shrug => &shrug::SPEC,
            Self::Sneeze => &sneeze::SPEC,
            Self::Scratch => &scratch::SPEC,
            Self::Wag => &wag::SPEC,
        }
    }

    /// The length of one cycle, or of the whole of a one-shot.
    pub fn seconds(self) -> f32 {
        let (Length::Loop(seconds) | Length::Once(seconds)) = self.spec().length;
        seconds
    }

    /// Whether it is one action with an end, such as a hop, rather than something that goes on.
    pub fn is_one_shot(self) -> bool {
        matches!(self.spec().length, Length::Once(_))
    }

    /// The seconds into it at which it is best seen.
    pub(super) fn best_moment(self) -> f32 {
        self.spec().best * self.seconds()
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
        (self.spec().mood)(self.moment(age))
    }

    /// Its offsets `age` slices in. A one-shot that plays `once` stays at rest after its end.
    pub(super) fn offsets(self, age: u32, once: bool, gait: f32, proportions: &Proportions) -> Offsets {
        let mut offsets = Offsets::default();
        if !(once && self.is_one_shot() && age >= slices(self.seconds())) {
            let t = if self.pace().is_some() { gait } else { self.moment(age) };
            let moment = Moment { t, proportions };
            (self.spec().act)(&moment, &mut offsets);
            moment.relax(&mut offsets);
            offsets.planted = f32::from(self != Self::Idle);
        }
        offsets
    }
}
