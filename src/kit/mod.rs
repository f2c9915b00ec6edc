//! A game's kit: all that one creature needs to be dropped into an engine.
//!
//! ```text
//! Kit ─→ moves or portraits: Clips of Shots ─→ layers: Cels ─→ packing: Pages ─→ files: PNG, atlas, Godot
//! ```

mod atlas;
mod cel;
mod clip;
mod files;
mod godot;
mod layers;
mod moves;
mod packing;
mod portraits;
mod request;
mod sheets;

pub(crate) use request::{Genre, Kit};
