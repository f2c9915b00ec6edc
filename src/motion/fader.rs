//! Cross-fades between poses, or between expressions.

use super::clock::SLICE;
use crate::geometry::math::smoothstep;

/// One of the things being mixed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Track<T> {
    pub(super) what: T,
    /// Slices since it began.
    pub(super) age: u32,
    level: f32,
}

/// The newest track fades in as the others fade out. They all go on playing, so an interruption never jumps.
#[derive(Clone, Debug)]
pub(super) struct Fader<T> {
    newest: Track<T>,
    fading: Vec<Track<T>>,
    /// The change of level in one slice.
    rate: f32,
}

impl<T: Copy> Fader<T> {
    pub(super) fn new(what: T) -> Self {
        Self { newest: Track { what, age: 0, level: 1.0 }, fading: Vec::with_capacity(3), rate: 1.0 }
    }

    pub(super) fn newest(&self) -> Track<T> {
        self.newest
    }

    pub(super) fn fade_to(&mut self, what: T, seconds: f32) {
        let old = std::mem::replace(&mut self.newest, Track { what, age: 0, level: 0.0 });
        self.fading.extend(Some(old).filter(|old| old.level > 0.0));
        self.rate = SLICE / seconds;
    }

    /// Lets the newest carry on as something else.
    pub(super) fn relabel(&mut self, what: T) {
        self.newest.what = what;
    }

    /// Takes the newest back to its beginning.
    pub(super) fn rewind(&mut self) {
        self.newest.age = 0;
    }

    pub(super) fn tick(&mut self) {
        self.newest.age = self.newest.age.wrapping_add(1);
        self.newest.level = (self.newest.level + self.rate).min(1.0);
        // The others share what is left, as they did before.
        let (before, left) =
            (self.fading.iter().map(|track| track.level).sum::<f32>(), 1.0 - self.newest.level);
        self.fading.retain_mut(|track| {
            (track.age, track.level) = (track.age.wrapping_add(1), track.level * left / before);
            track.level > 1e-4
        });
    }

    /// Each track with its weight. The weights add up to 1.
    pub(super) fn weighted(&self) -> impl Iterator<Item = (Track<T>, f32)> {
        let tracks = || self.fading.iter().chain([&self.newest]);
        let eased = |track: &Track<T>| smoothstep(0.0, 1.0, track.level);
        let total: f32 = tracks().map(eased).sum();
        tracks().map(move |track| (*track, eased(track) / total))
    }
}
