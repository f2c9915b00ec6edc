//! The hand: a pencil, seven materials, fur, plush and letters, all through [`Sketch`].

mod brush;
mod fur;
mod glyphs;
mod letters;
mod materials;
mod outline;
mod paint;
mod painting;
mod pattern;
mod pencil;
mod plush;
mod rim;
mod sketch;
mod spine;
mod stencil;

pub(crate) use brush::Calm;
pub use fur::Fur;
pub(crate) use glyphs::alphabet;
pub use letters::Letters;
pub(crate) use letters::{check_length, lines};
pub use materials::{Density, Material};
pub use outline::{Outline, Size};
pub use paint::Paint;
pub use pattern::Pattern;
pub(crate) use pencil::Pencil;
pub use plush::Plush;
pub(crate) use plush::Ramp;
pub use sketch::{Drawing, Sketch};

/// Toward the one light, at the upper left.
const LIGHT: crate::Vec2 = crate::geometry::vec2(-0.64, 0.77);
