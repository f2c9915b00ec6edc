//! Axis-aligned boxes.

use wide::f32x4;

use super::{Vec2, vec2};

/// An axis-aligned box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The lower left corner.
    pub min: Vec2,
    /// The upper right corner.
    pub max: Vec2,
}

impl Bounds {
    /// The smallest box round some points; a point at the origin if there are none.
    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut points = points.into_iter();
        let first = points.next().unwrap_or(Vec2::ZERO);
        let sides = |point: Vec2| {
            f32x4::from([point.x, point.y, point.x, point.y]) * f32x4::from([1.0, 1.0, -1.0, -1.0])
        };
        let [left, low, right, high] =
            points.fold(sides(first), |least, point| least.fast_min(sides(point))).to_array();
        Self { min: vec2(left, low), max: -vec2(right, high) }
    }

    /// The box between two corners.
    pub(crate) fn between(a: impl Into<Vec2>, b: impl Into<Vec2>) -> Self {
        Self::around([a.into(), b.into()])
    }

    /// Whether a point is in the box. The left and lower sides count, and the other two do not.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    /// Width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The middle.
    pub fn center(self) -> Vec2 {
        (self.min + self.max) * 0.5
    }

    /// The box with `margin` added on every side.
    #[must_use]
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }
}
