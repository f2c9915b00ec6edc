//! The outline that a picture is cut to.

use crate::geometry::{Vec2, vec2};
use crate::keyword::keywords;

keywords! {
    /// The outline of a picture. What lies outside it is clear.
    #[non_exhaustive]
    pub enum Shape {
        /// The whole picture.
        Square,
        /// With round corners, as an app's icon has.
        Rounded,
        /// A disc, or a pill if the picture is not square.
        Circle,
    }
}

impl Shape {
    /// The radius of its corners, in a picture of some size.
    pub(crate) fn radius(self, size: Vec2) -> f32 {
        let share = match self {
            Self::Square => 0.0,
            Self::Rounded => 0.2,
            Self::Circle => 0.5,
        };
        share * size.min_element()
    }

    /// Clears what lies outside it, in some rows of straight alpha from the `top` one down.
    pub(crate) fn cut(self, [width, height]: [u32; 2], top: u32, pixels: &mut [[u8; 4]]) {
        if self == Self::Square {
            return;
        }
        let half = vec2(width as f32, height as f32) * 0.5;
        let radius = self.radius(2.0 * half);
        for (y, row) in (top..).zip(pixels.chunks_mut(width as usize)) {
            for (x, pixel) in row.iter_mut().enumerate() {
                let into_corner = (vec2(x as f32, y as f32) + 0.5 - half).abs() - (half - radius);
                if into_corner.min_element() > 0.0 {
                    let cover = (radius + 0.5 - into_corner.length()).clamp(0.0, 1.0);
                    pixel[3] = (f32::from(pixel[3]) * cover + 0.5) as u8;
                }
            }
        }
    }
}
