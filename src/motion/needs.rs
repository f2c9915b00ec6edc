//! Which states have to be baked for some poses, expressions and emotes to play.

use super::clock::slices;
use super::expression::Mood;
use super::face_swap::variations;
use super::poses::Move;
use super::proportions::{Build, Proportions};
use crate::parts::{Emote, Face, Footing, Gesture, State};

/// No drawing depends on more than one value of a state, so each is varied alone.
pub(super) struct Needs {
    pub(super) states: Vec<State>,
    /// Whether it has a drawing for each face, as a soft toy has not.
    swaps_faces: bool,
}

impl Needs {
    /// It starts with every footing and gesture that the build has, as a cross-fade can pass through any.
    pub(super) fn new(build: Build, swaps_faces: bool) -> Self {
        let mut states = vec![State { footing: Footing::Striding, ..State::REST }];
        states.extend([Gesture::Swinging, Gesture::Reaching].map(|gesture| State { gesture, ..State::REST }));
        if build == Build::Biped {
            states.push(State { footing: Footing::Seated, ..State::REST });
        }
        Self { states, swaps_faces }
    }

    pub(super) fn pose(&mut self, pose: Move, proportions: &Proportions) {
        let ages = 0..=slices(pose.seconds());
        let mut flourishes: Vec<_> =
            ages.clone().filter_map(|age| Some(pose.flourish(age, 0.0, proportions)?.0)).collect();
        flourishes.dedup();
        self.states.extend(flourishes.into_iter().map(|each| State { flourish: Some(each), ..State::REST }));
        let mut moods: Vec<_> = ages.filter_map(|age| pose.mood(age)).collect();
        moods.dedup();
        for mood in moods {
            self.mood(mood);
        }
    }

    pub(super) fn mood(&mut self, mood: Mood) {
        self.face(mood.face);
        if let Some(emote) = mood.emote {
            self.emote(emote);
        }
    }

    pub(super) fn face(&mut self, face: Face) {
        if self.swaps_faces {
            self.states.extend(variations(face).map(State::of));
        }
    }

    pub(super) fn emote(&mut self, emote: Emote) {
        self.states.push(State { emote: Some(emote), ..State::REST });
    }
}
