//! The lead: points joined by links, moved by Verlet's rule.

use crate::geometry::Vec2;

const POINTS: usize = 12;
const PASSES: usize = 14;
/// It is paid out to this many times the distance between its ends.
const SLACK: f32 = 1.01;
const GRAVITY: f32 = 6.0;
/// The share of its speed that a point loses in a second.
const DRAG: f32 = 2.5;

pub(super) struct Rope {
    pub(super) points: [Vec2; POINTS],
    before: [Vec2; POINTS],
    last_seconds: f32,
}

impl Rope {
    pub(super) fn new([from, to]: [Vec2; 2]) -> Self {
        let points = std::array::from_fn(|index| from.lerp(to, index as f32 / (POINTS - 1) as f32));
        Self { points, before: points, last_seconds: f32::MAX }
    }

    /// Its ends are held at two points.
    pub(super) fn advance(&mut self, [from, to]: [Vec2; 2], seconds: f32) {
        let carried =
            (seconds / std::mem::replace(&mut self.last_seconds, seconds)).min(2.0) * (1.0 - DRAG * seconds);
        for (point, before) in self.points.iter_mut().zip(&mut self.before) {
            let moved = *point - std::mem::replace(before, *point);
            *point += moved * carried - Vec2::Y * GRAVITY * seconds * seconds;
        }
        let link = SLACK * from.distance(to) / (POINTS - 1) as f32;
        for _ in 0..PASSES {
            for index in 1..POINTS {
                let (way, length) = (self.points[index] - self.points[index - 1]).normalize_and_length();
                // It may go slack, but it does not stretch.
                let excess = way * 0.5 * (length - link).max(0.0);
                self.points[index - 1] += excess;
                self.points[index] -= excess;
            }
            (self.points[0], self.points[POINTS - 1]) = (from, to);
        }
    }
}
