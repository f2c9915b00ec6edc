//! What a pose is made of.

use super::moment::Moment;
use crate::motion::PoseEvent;
use crate::motion::expression::Mood;
use crate::motion::offsets::Offsets;
use crate::parts::Flourish;

/// How long a pose takes, in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Length {
    /// It runs on from its end into its beginning.
    Loop(f32),
    /// It comes back to rest, and it insists on its own face.
    Once(f32),
    /// It stays as it ends, and it insists on its own face.
    Held(f32),
}

impl Length {
    pub(super) fn seconds(self) -> f32 {
        let (Self::Loop(seconds) | Self::Once(seconds) | Self::Held(seconds)) = self;
        seconds
    }
}

/// What a pose that is written in code declares.
pub(super) struct PoseSpec {
    pub(super) length: Length,
    /// The moment that a still picture shows, from 0 to 1.
    pub(super) best: f32,
    /// The seconds that it takes to fade in, if it answers a player's button and cannot wait.
    pub(super) fade: Option<f32>,
    /// Its face at a moment from 0 to 1, if it has one of its own.
    pub(super) mood: fn(f32) -> Option<Mood>,
    pub(super) act: fn(&Moment, &mut Offsets),
    /// The marks round it, and how far through them it is.
    pub(super) flourish: fn(&Moment) -> Option<(Flourish, f32)>,
    /// What happens at which moments. The gait reports steps.
    pub(super) events: &'static [(f32, PoseEvent)],
}

impl PoseSpec {
    pub(super) const PLAIN: Self = Self {
        length: Length::Loop(1.0),
        best: 0.0,
        fade: None,
        mood: |_| None,
        act: |_, _| {},
        flourish: |_| None,
        events: &[],
    };
}
