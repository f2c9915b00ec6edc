//! Two ways to draw a scene, which agree to within rounding.

mod blend;
mod cpu;
#[cfg(all(feature = "gpu", not(all(windows, target_arch = "x86"))))]
mod gpu;
mod image;
mod scan;
#[cfg(any(all(feature = "gpu", not(all(windows, target_arch = "x86"))), feature = "package"))]
mod shaders;

#[cfg(all(feature = "gpu", not(all(windows, target_arch = "x86"))))]
pub use gpu::{FrameCost, Renderer};
pub use image::Image;
#[cfg(feature = "package")]
pub(crate) use shaders::{Rows, SHADERS, face_span, to_clip, uniforms};
