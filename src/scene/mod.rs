//! The draw list and the paper. Either renderer draws any scene.

mod background;
mod list;
pub(crate) mod paper;
#[cfg(feature = "app")]
mod screen;
mod shape;

pub use background::Background;
pub(crate) use list::Item;
pub use list::Scene;
pub use shape::Shape;
