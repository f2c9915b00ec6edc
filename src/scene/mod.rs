//! The draw list and the paper. Either renderer draws any scene.

mod list;
pub(crate) mod paper;

pub(crate) use list::Item;
pub use list::{Background, Scene};
