//! Scenes: what to draw, where, and on what ground. Either renderer draws any scene.

mod acting;
mod arrangement;
#[cfg(feature = "text")]
mod card;
mod director;
#[cfg(feature = "text")]
mod figures;
mod floor;
mod gallery;
mod list;
pub(crate) mod paper;
mod picture;
mod plan;
mod portrait;
mod preview;
mod samplers;
mod sprites;
mod stage;
pub(crate) mod stats;
mod strips;
#[cfg(feature = "text")]
mod words;

pub(crate) use acting::Acting;
pub(crate) use arrangement::Reel;
#[cfg(feature = "text")]
pub(crate) use card::{Card, LiveCard};
#[cfg(feature = "text")]
pub(crate) use figures::{Figure, figures};
pub(crate) use gallery::{Gallery, Wearers};
pub(crate) use list::Item;
pub use list::{Background, Scene};
pub use picture::Picture;
use plan::Plan;
pub use portrait::Crop;
pub(crate) use preview::Preview;
pub use sprites::SpriteSheet;
pub(crate) use sprites::{Sprites, frame_count};
pub(crate) use stage::Stage;
#[cfg(feature = "text")]
pub(crate) use words::Words;
