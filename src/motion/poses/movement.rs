//! A pose of ours or of a user's, as an animator plays it.

use std::fmt;
use std::sync::{Mutex, PoisonError};

use super::keyframes::Keyframes;
use super::moment::Moment;
use super::pose::{Pose, Source};
use super::reading::is_plain;
use super::spec::Length;
use crate::Result;
use crate::motion::PoseEvent;
use crate::motion::clock::slices;
use crate::motion::expression::Mood;
use crate::motion::gait::Pace;
use crate::motion::offsets::Offsets;
use crate::motion::proportions::Proportions;
use crate::parts::Flourish;

/// Any [`Pose`], or one of your own from a `"kind": "pose"` file. Whatever takes a pose has a twin that takes this.
///
/// It is as cheap to copy as a pose, because its keys are kept until the program ends. The same file read again
/// takes no more room.
///
/// ```
/// use menagerie::{Animator, Creature, Detail, Move, Recipe};
///
/// let bow = Move::from_json(r#"{"id": "bow", "seconds": 1, "keys": [{"at": 0.5, "lean": 0.8, "crouch": 0.2}]}"#)?;
/// let mut animator = Animator::new(Creature::bake(&Recipe::from_seed(7), Detail::for_scale(128.0)));
/// animator.play_move(bow);
/// animator.advance(0.5);
/// assert!(animator.is_playing());
/// # Ok::<(), menagerie::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Move(Whose);

#[derive(Clone, Copy, Debug)]
enum Whose {
    Ours(Pose),
    Own(&'static Keyframes),
}

impl From<Pose> for Move {
    fn from(pose: Pose) -> Self {
        Self(Whose::Ours(pose))
    }
}

impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        match (self.0, other.0) {
            (Whose::Ours(one), Whose::Ours(other)) => one == other,
            (Whose::Own(one), Whose::Own(other)) => std::ptr::eq(one, other),
            _ => false,
        }
    }
}

impl Eq for Move {}

impl PartialEq<Pose> for Move {
    fn eq(&self, pose: &Pose) -> bool {
        self.built_in() == Some(*pose)
    }
}

impl fmt::Display for Move {
    /// Its name, or its file's `id`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Whose::Ours(pose) => pose.fmt(f),
            Whose::Own(keyframes) => f.pad(&keyframes.id),
        }
    }
}

impl Move {
    /// Reads a pose file. One with no `id` is called `move`.
    pub fn from_json(bytes: impl AsRef<[u8]>) -> Result<Self> {
        Self::from_file(bytes.as_ref(), "move.json")
    }

    /// The same, but one with no `id` is called after its file.
    pub(crate) fn from_file(bytes: &[u8], path: &str) -> Result<Self> {
        static READ: Mutex<Vec<&Keyframes>> = Mutex::new(Vec::new());
        let name =
            path.rsplit(['/', '\\']).next().and_then(|name| name.split('.').find(|stem| !stem.is_empty()));
        let id = String::from_iter(
            name.unwrap_or("move").chars().take(40).map(|c| if is_plain(c) { c } else { '-' }),
        );
        let keyframes = Keyframes::read(bytes, &id)?;
        let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
        let index = read.iter().position(|&known| *known == keyframes).unwrap_or_else(|| {
            read.push(Box::leak(Box::new(keyframes)));
            read.len() - 1
        });
        Ok(Self(Whose::Own(read[index])))
    }

    pub(crate) fn all(poses: &[Pose]) -> Vec<Self> {
        poses.iter().map(|&pose| pose.into()).collect()
    }

    pub(crate) fn built_in(self) -> Option<Pose> {
        if let Whose::Ours(pose) = self.0 { Some(pose) } else { None }
    }

    fn source(self) -> Source {
        match self.0 {
            Whose::Ours(pose) => pose.source(),
            Whose::Own(keyframes) => Source::Keyed(keyframes),
        }
    }

    /// The length of one cycle, or of the whole of a one-shot.
    pub fn seconds(self) -> f32 {
        self.source().length().seconds()
    }

    /// Whether it is one action with an end, such as a hop, rather than something that goes on.
    pub fn is_one_shot(self) -> bool {
        !matches!(self.source().length(), Length::Loop(_))
    }

    /// Whether it stays as it ends, and does not begin again.
    pub(crate) fn holds(self) -> bool {
        matches!(self.source().length(), Length::Held(_))
    }

    /// The seconds that it takes to fade in, if that is sooner than usual.
    pub(crate) fn fade(self) -> Option<f32> {
        match self.source() {
            Source::Coded(spec) => spec.fade,
            Source::Keyed(keyframes) => keyframes.fade,
        }
    }

    /// The seconds into it at which it is best seen.
    pub(in crate::motion) fn best_moment(self) -> f32 {
        let share = match self.source() {
            Source::Coded(spec) => spec.best,
            Source::Keyed(keyframes) => keyframes.best,
        };
        share * self.seconds()
    }

    /// How it steps, if it goes anywhere.
    pub(in crate::motion) fn pace(self) -> Option<Pace> {
        match self.built_in()? {
            Pose::Walk => Some(Pace::WALK),
            Pose::Run => Some(Pace::RUN),
            Pose::Push => Some(Pace::TRUDGE),
            _ => None,
        }
    }

    /// Whether its face outweighs an expression.
    pub(in crate::motion) fn insists(self) -> bool {
        self.is_one_shot() || self == Pose::Sleep
    }

    /// The slice of its cycle that it has reached, unless it was to play `once` and is over.
    fn slice(self, age: u32, once: bool) -> Option<u32> {
        let length = slices(self.seconds());
        match self.source().length() {
            Length::Held(_) => Some(age.min(length)),
            Length::Once(_) if once && age >= length => None,
            _ => Some(age % length),
        }
    }

    fn share(self, age: u32, once: bool) -> Option<f32> {
        self.slice(age, once).map(|slice| slice as f32 / slices(self.seconds()) as f32)
    }

    pub(in crate::motion) fn mood(self, age: u32) -> Option<Mood> {
        let t = self.share(age, false)?;
        match self.source() {
            Source::Coded(spec) => (spec.mood)(t),
            Source::Keyed(keyframes) => keyframes.mood(t),
        }
    }

    pub(in crate::motion) fn flourish(
        self,
        age: u32,
        gait: f32,
        proportions: &Proportions,
    ) -> Option<(Flourish, f32)> {
        let t = if self.pace().is_some() { gait } else { self.share(age, false)? };
        let moment = Moment { t, proportions };
        match self.source() {
            Source::Coded(spec) => (spec.flourish)(&moment),
            Source::Keyed(keyframes) => keyframes.flourish(&moment),
        }
    }

    /// What happens in the slice that brings it to an age. A loop may begin one slice in, so nothing happens sooner.
    pub(in crate::motion) fn events(self, age: u32) -> impl Iterator<Item = PoseEvent> {
        let now = self.slice(age, false);
        let due = move |(t, _): &&(f32, PoseEvent)| {
            Some(slices(t * self.seconds()).max(2).min(slices(self.seconds()) - 1)) == now
        };
        let events = match self.source() {
            Source::Coded(spec) => spec.events,
            Source::Keyed(keyframes) => &keyframes.events,
        };
        events.iter().filter(due).map(|&(_, event)| event)
    }

    /// Its offsets `age` slices in. A one-shot that plays `once` stays at rest after its end.
    pub(in crate::motion) fn offsets(
        self,
        age: u32,
        once: bool,
        gait: f32,
        proportions: &Proportions,
    ) -> Offsets {
        let mut offsets = Offsets::default();
        if let Some(t) = self.share(age, once) {
            let moment = Moment { t: if self.pace().is_some() { gait } else { t }, proportions };
            match self.source() {
                Source::Coded(spec) => (spec.act)(&moment, &mut offsets),
                Source::Keyed(keyframes) => keyframes.act(&moment, &mut offsets),
            }
            moment.relax(&mut offsets);
            offsets.planted = f32::from(self != Pose::Idle);
        }
        offsets
    }
}
