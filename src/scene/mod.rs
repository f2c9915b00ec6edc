//! Scenes: what to draw, where, and on what ground. Either renderer draws any scene.

mod acting;
mod director;
mod floor;
mod gallery;
mod list;
pub(crate) mod paper;
mod plan;
mod portrait;
mod samplers;
mod stage;
mod strips;

pub(crate) use acting::Acting;
pub(crate) use gallery::{Gallery, Wearers};
pub(crate) use list::Item;
pub use list::{Background, Scene};
pub(crate) use plan::Plan;
pub(crate) use stage::Stage;
