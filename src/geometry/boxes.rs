//! Laying out a card or a page in boxes, and their outlines.

use std::f32::consts::TAU;

use super::math::direction;
use super::{Affine2, Bounds, Knot, Path, Vec2, vec2};

impl Bounds {
    /// The move that shows this box as large as fits in another, but no more than `most` times life size,
    /// standing on the middle of its lower side.
    pub(crate) fn stood_in(self, room: Self, most: f32) -> Affine2 {
        let scale = (room.size() / self.size()).min_element().min(most);
        let foot = |bounds: Self| bounds.center().with_y(bounds.min.y);
        Affine2::from_translation(foot(room) - foot(self) * scale) * Affine2::from_scale(Vec2::splat(scale))
    }

    /// The box with `margin` taken off its left and right.
    pub(crate) fn narrowed(self, margin: f32) -> Self {
        Self { min: self.min + Vec2::X * margin, max: self.max - Vec2::X * margin }
    }
}

impl Path {
    /// A box, anticlockwise.
    #[cfg(feature = "app")]
    pub(crate) fn boxed(Bounds { min, max }: Bounds) -> Self {
        Self::line([min, vec2(max.x, min.y), max, vec2(min.x, max.y)]).closed()
    }

    /// A box with round corners, anticlockwise.
    pub(crate) fn rounded(Bounds { min, max }: Bounds, radius: f32) -> Self {
        let radius = radius.min(0.499 * (max - min).min_element());
        let (low, high) = (min + radius, max - radius);
        let corners = [high, vec2(low.x, high.y), low, vec2(high.x, low.y)].into_iter().zip(0_u8..);
        let arc = |(centre, quarter): (Vec2, u8)| {
            [0.0, 0.5, 1.0].map(|t| Knot {
                at: centre + direction((f32::from(quarter) + t) * TAU / 4.0) * radius,
                sharp: t != 0.5,
                control: false,
            })
        };
        Self::new(corners.flat_map(arc)).closed()
    }
}
