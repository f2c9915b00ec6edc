//! The hand: a pencil, nine materials, fur, plush and letters, all through [`Sketch`].

mod artwork;
#[cfg(feature = "app")]
mod batch;
mod brush;
mod dabs;
mod details;
mod drawing;
mod dye;
mod fitting;
mod fur;
mod glyphs;
mod ground;
mod hatching;
mod letters;
mod linework;
mod margin;
mod materials;
mod nib;
mod outline;
mod paint;
mod painting;
mod palette;
#[cfg(feature = "text")]
mod paste;
mod pattern;
mod pencil;
mod plush;
mod redrawing;
mod rim;
mod rings;
mod sketch;
mod spine;
mod stencil;
mod toning;
mod tools;
mod transform;
mod warp;
mod wash;

pub use artwork::Artwork;
pub(crate) use artwork::{Element, Form};
pub(crate) use brush::Calm;
pub use drawing::Drawing;
pub(crate) use dye::{Dye, Gradient, Pigment, Role, Spread};
pub use fur::Fur;
#[cfg(feature = "app")]
pub(crate) use glyphs::alphabet;
pub(crate) use ground::Margins;
pub use ground::{Density, Ground};
pub use letters::Letters;
#[cfg(feature = "text")]
pub(crate) use letters::{check_length, lines};
pub use materials::Material;
pub use outline::{Outline, Size};
pub use paint::Paint;
pub(crate) use painting::OpenShape;
pub use palette::ColorMode;
pub(crate) use palette::{Palette, density_of};
pub use pattern::Pattern;
pub(crate) use pencil::Pencil;
pub use plush::Plush;
pub(crate) use plush::Ramp;
pub(crate) use redrawing::Manner;
pub use sketch::Sketch;
pub(crate) use warp::Warp;

/// Toward the one light, at the upper left.
const LIGHT: crate::Vec2 = crate::geometry::vec2(-0.64, 0.77);
