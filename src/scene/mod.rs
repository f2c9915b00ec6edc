//! Scenes: what to draw, where, and on what ground. Either renderer draws any scene.

mod floor;
mod gallery;
mod list;
pub(crate) mod paper;
mod portrait;
mod samplers;
mod stage;

pub(crate) use gallery::{Gallery, Wearers};
pub(crate) use list::Item;
pub use list::{Background, Scene};
pub(crate) use stage::{Plan, Stage};
