//! The virtual pet: its life, which runs on the clock, and the world that it is played with in.
//!
//! ```text
//! Shelf ←→ Keeper: the Life ←── deeds ── scenes ──→ Theatre ──→ Scene
//!                                        ↑    ↓
//!                              a finger ─┘  Companion: the body, its scripts and its sounds
//! ```

mod art;
mod companion;
mod daylight;
mod effects;
mod home;
mod keeper;
mod life;
mod photo;
mod rope;
mod save;
mod scenes;
mod script;
mod theatre;
#[cfg(feature = "benchmark")]
mod timing;
mod world;

pub(crate) use art::{Scheme, draw_scheme, draw_sign};
pub(crate) use daylight::hour;
pub(crate) use keeper::{Keeper, Shelf};
pub(crate) use life::{Life, Need};
pub(crate) use scenes::Place;
#[cfg(feature = "benchmark")]
pub use timing::time_pet_scenes;
pub(crate) use world::{Moment, World};

#[cfg(test)]
mod tests;
