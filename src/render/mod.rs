//! Two ways to draw a scene, which agree to within rounding.

mod blend;
mod cpu;
#[cfg(all(feature = "gpu", not(all(windows, target_arch = "x86"))))]
mod gpu;
mod image;
mod scan;

#[cfg(all(feature = "gpu", not(all(windows, target_arch = "x86"))))]
pub use gpu::{FrameCost, Renderer};
pub use image::Image;
