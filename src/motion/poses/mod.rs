//! Poses. Each is a file that writes offsets for a moment of its cycle, on any build.

mod attack;
mod block;
mod cast;
mod cheer;
mod climb;
mod dance;
mod die;
mod fall;
mod fly;
mod hop;
mod hurt;
mod idle;
mod jump;
mod key;
mod land;
mod moment;
mod pickup;
mod play;
mod point;
mod posing;
mod prelude;
mod push;
mod run;
mod scratch;
mod shoot;
mod shrug;
mod sit;
mod sleep;
mod sneeze;
mod spec;
mod talk;
mod think;
mod wag;
mod walk;
mod wave;

use self::moment::Moment;
use self::spec::{Length, PoseSpec};
use super::PoseEvent;
use super::clock::slices;
use super::expression::Mood;
use super::gait::Pace;
use super::offsets::Offsets;
use super::proportions::Proportions;
use crate::keyword::keywords;
use crate::parts::Flourish;

keywords! {
    /// Something that a creature does with its body. Each works on two legs, on four, seated and with none.
    #[non_exhaustive]
    #[allow(missing_docs, reason = "each name says all there is to say")]
    pub enum Pose {
        Idle, Walk, Run, Sit, Sleep, Hop, Attack, Hurt, Play, Dance, Wave, Cheer,
        Think, Point, Shrug, Sneeze, Scratch, Wag,
        Jump, Fall, Land, Die, Fly, Climb, Block, Cast, Shoot, Talk, Pickup, Push,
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
            Self::Jump => &jump::SPEC,
            Self::Fall => &fall::SPEC,
            Self::Land => &land::SPEC,
            Self::Die => &die::SPEC,
            Self::Fly => &fly::SPEC,
            Self::Climb => &climb::SPEC,
            Self::Block => &block::SPEC,
            Self::Cast => &cast::SPEC,
            Self::Shoot => &shoot::SPEC,
            Self::Talk => &talk::SPEC,
            Self::Pickup => &pickup::SPEC,
            Self::Push => &push::SPEC,
        }
    }

    /// The length of one cycle, or of the whole of a one-shot.
    pub fn seconds(self) -> f32 {
        let (Length::Loop(seconds) | Length::Once(seconds) | Length::Held(seconds)) = self.spec().length;
        seconds
    }

    /// Whether it is one action with an end, such as a hop, rather than something that goes on.
    pub fn is_one_shot(self) -> bool {
        !matches!(self.spec().length, Length::Loop(_))
    }

    /// Whether it stays as it ends, and does not begin again.
    pub(crate) fn holds(self) -> bool {
        matches!(self.spec().length, Length::Held(_))
    }

    /// The seconds that it takes to fade in, if that is sooner than usual.
    pub(crate) fn fade(self) -> Option<f32> {
        self.spec().fade
    }

    /// The seconds into it at which it is best seen.
    pub(super) fn best_moment(self) -> f32 {
        self.spec().best * self.seconds()
    }

    /// How it steps, if it goes anywhere.
    pub(super) fn pace(self) -> Option<Pace> {
        match self {
            Self::Walk => Some(Pace::WALK),
            Self::Run => Some(Pace::RUN),
            Self::Push => Some(Pace::TRUDGE),
            _ => None,
        }
    }

    /// Whether its face outweighs an expression.
    pub(super) fn insists(self) -> bool {
        self.is_one_shot() || self == Self::Sleep
    }

    /// The slice of its cycle that it has reached, unless it was to play `once` and is over.
    fn slice(self, age: u32, once: bool) -> Option<u32> {
        let length = slices(self.seconds());
        match self.spec().length {
            Length::Held(_) => Some(age.min(length)),
            Length::Once(_) if once && age >= length => None,
            _ => Some(age % length),
        }
    }

    fn share(self, age: u32, once: bool) -> Option<f32> {
        self.slice(age, once).map(|slice| slice as f32 / slices(self.seconds()) as f32)
    }

    pub(super) fn mood(self, age: u32) -> Option<Mood> {
        self.share(age, false).and_then(self.spec().mood)
    }

    pub(super) fn flourish(self, age: u32, gait: f32, proportions: &Proportions) -> Option<(Flourish, f32)> {
        let t = if self.pace().is_some() { gait } else { self.share(age, false)? };
        (self.spec().flourish)(&Moment { t, proportions })
    }

    /// What happens in the slice that brings it to an age. A loop may begin one slice in, so nothing happens sooner.
    pub(super) fn events(self, age: u32) -> impl Iterator<Item = PoseEvent> {
        let now = self.slice(age, false);
        let due = move |(t, _): &&(f32, PoseEvent)| Some(slices(t * self.seconds()).max(2)) == now;
        self.spec().events.iter().filter(due).map(|&(_, event)| event)
    }

    /// Its offsets `age` slices in. A one-shot that plays `once` stays at rest after its end.
    pub(super) fn offsets(self, age: u32, once: bool, gait: f32, proportions: &Proportions) -> Offsets {
        let mut offsets = Offsets::default();
        if let Some(t) = self.share(age, once) {
            let moment = Moment { t: if self.pace().is_some() { gait } else { t }, proportions };
            (self.spec().act)(&moment, &mut offsets);
            moment.relax(&mut offsets);
            offsets.planted = f32::from(self != Self::Idle);
        }
        offsets
    }
}
