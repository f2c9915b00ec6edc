//! Something that has been picked up. It follows the finger; or, if it was only tapped, it goes about its job by itself.

use super::Finger;
use crate::geometry::Vec2;

/// A finger that travels less than this has only tapped.
const TAP: f32 = 0.08;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Doing {
    Held(Vec2),
    /// For so many seconds.
    Working(f32),
    Returning,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Tool<T> {
    pub(super) what: T,
    pub(super) at: Vec2,
    /// How far it moved in the last step, and how far the finger has.
    pub(super) moved: f32,
    dragged: f32,
    doing: Doing,
}

impl<T> Tool<T> {
    pub(super) fn new(what: T, at: Vec2, finger: Vec2) -> Self {
        Self { what, at, moved: 0.0, dragged: 0.0, doing: Doing::Held(finger) }
    }

    pub(super) fn is_held(&self) -> bool {
        matches!(self.doing, Doing::Held(_))
    }

    pub(super) fn is_in_use(&self) -> bool {
        self.doing != Doing::Returning
    }

    /// `wanted` is whether it should carry on by itself if it is let go here.
    pub(super) fn touch(&mut self, finger: Finger, wanted: bool) {
        match (self.doing, finger) {
            (Doing::Held(before), Finger::Moved(at)) => {
                (self.doing, self.dragged) = (Doing::Held(at), self.dragged + at.distance(before))
            }
            (Doing::Held(_), Finger::Up) if wanted || self.dragged < TAP => self.doing = Doing::Working(0.0),
            (Doing::Held(_), Finger::Up) => self.put_back(),
            _ => {}
        }
    }

    pub(super) fn put_back(&mut self) {
        self.doing = Doing::Returning;
    }

    /// `job` says where it should be after working for so many seconds, until it is done. Returns whether it is still out.
    pub(super) fn advance(
        &mut self,
        home: Vec2,
        job: impl FnOnce(f32) -> Option<Vec2>,
        seconds: f32,
    ) -> bool {
        let (goal, rate) = match self.doing {
            Doing::Held(finger) => (finger, 30.0),
            Doing::Working(worked) => {
                let goal = job(worked);
                self.doing = goal.map_or(Doing::Returning, |_| Doing::Working(worked + seconds));
                (goal.unwrap_or(home), 6.0)
            }
            Doing::Returning => (home, 10.0),
        };
        let step = (goal - self.at) * (rate * seconds).min(1.0);
        (self.at, self.moved) = (self.at + step, step.length());
        self.is_in_use() || self.at.distance(home) > 0.01
    }
}
