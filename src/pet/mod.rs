//! The virtual pet: its life, which runs on the clock, and the world that it is played with in.
//!
//! ```text
//! Shelf ←→ Keeper: the Life ←── deeds ── scenes ──→ Theatre ──→ Scene
//!                                        ↑    ↓
//!                              a finger ─┘  Companion: the body, its scripts and its sounds
//! ```

mod art;
mod companion;
mod costume;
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
mod shelf;
mod theatre;
#[cfg(feature = "benchmark")]
mod timing;
mod world;

pub(crate) use art::{Garment, Scheme, draw_garment, draw_scheme, draw_sign};
pub(crate) use daylight::hour;
pub(crate) use keeper::{Earlier, Keeper};
pub(crate) use life::{Life, Need};
pub(crate) use scenes::Place;
pub(crate) use shelf::{Lock, PutBy, Shelf};
#[cfg(feature = "benchmark")]
pub use timing::time_pet_scenes;
pub(crate) use world::{Moment, World};

#[cfg(test)]
mod tests;
