//! Type in any script, traced from real fonts and inked by hand.

pub(crate) mod face;
pub(crate) mod file;
pub(crate) mod fonts;
#[cfg(feature = "app")]
mod missing;
pub(crate) mod setting;
mod shaping;
#[cfg(not(target_family = "wasm"))]
mod system;
#[expect(clippy::module_inception)]
mod text;
pub(crate) mod tracing;
pub(crate) mod wrapping;

#[cfg(feature = "app")]
pub(crate) use missing::missing_warning;
pub(crate) use setting::Typesetter;
pub use text::Text;

#[cfg(test)]
mod tests;
