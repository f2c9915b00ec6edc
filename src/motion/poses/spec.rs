//! What a pose is made of.

use super::moment::Moment;
use crate::motion::expression::Mood;
use crate::motion::offsets::Offsets;

/// How long a pose takes, in seconds.
#[derive(Clone, Copy)]
pub(super) enum Length {
    /// It runs on from its end into its beginning.
    Loop(f32),
    /// It leaves from rest and comes back to rest, and it insists on its own face.
    Once(f32),
}

/// What a pose's file declares.
pub(super) struct PoseSpec {
    pub(super) length: Length,
    /// The moment that a still picture shows, from 0 to 1.
    pub(super) best: f32,
    /// Its face at a moment from 0 to 1, if it has one of its own.
    pub(super) mood: fn(f32) -> Option<Mood>,
    pub(super) act: fn(&Moment, &mut Offsets),
}
