//! Two ways to draw a scene, which agree to within rounding.

mod cpu;
#[cfg(feature = "gpu")]
mod gpu;
mod image;
mod scan;

#[cfg(feature = "gpu")]
pub use gpu::{FrameCost, Renderer};
pub use image::Image;
