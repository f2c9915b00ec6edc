//! Undo and redo, by keeping whole states.

use std::collections::VecDeque;

const MOST_STEPS: usize = 200;

/// A state and those round it. Each step is labelled with where it was taken.
pub(super) struct History<T, Place> {
    now: T,
    past: VecDeque<(Place, T)>,
    future: Vec<(Place, T)>,
    /// The gesture that made the last step.
    gesture: Option<u64>,
}

impl<T, Place: Copy> History<T, Place> {
    pub(super) fn new(now: T) -> Self {
        Self { now, past: VecDeque::new(), future: Vec::new(), gesture: None }
    }

    pub(super) fn now(&self) -> &T {
        &self.now
    }

    /// The state that a gesture began from.
    pub(super) fn before(&self, gesture: u64) -> &T {
        self.past.back().filter(|_| self.gesture == Some(gesture)).map_or(&self.now, |(_, state)| state)
    }

    /// Moves on to a state. Steps that one gesture makes, as a drag does, are undone together.
    pub(super) fn step(&mut self, next: T, place: Place, gesture: u64) {
        let before = std::mem::replace(&mut self.now, next);
        if self.gesture.replace(gesture) != Some(gesture) {
            self.past.push_back((place, before));
            self.past.drain(..self.past.len().saturating_sub(MOST_STEPS));
        }
        self.future.clear();
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Returns where the step was taken.
    pub(super) fn undo(&mut self) -> Option<Place> {
        let (place, state) = self.past.pop_back()?;
        self.future.push((place, std::mem::replace(&mut self.now, state)));
        self.gesture = None;
        Some(place)
    }

    pub(super) fn redo(&mut self) -> Option<Place> {
        let (place, state) = self.future.pop()?;
        self.past.push_back((place, std::mem::replace(&mut self.now, state)));
        Some(place)
    }
}
