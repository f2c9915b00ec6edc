//! Scenes: what to draw, where, and on what ground. Either renderer draws any scene.

mod acting;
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
mod podium;
mod portrait;
mod samplers;
mod set;
mod sprites;
mod stage;
pub(crate) mod stats;
mod strips;
#[cfg(feature = "text")]
mod words;

pub(crate) use acting::Acting;
#[cfg(feature = "text")]
pub(crate) use card::{Card, LiveCard};
#[cfg(feature = "text")]
pub(crate) use figures::{Figure, figures};
pub(crate) use gallery::{Gallery, Wearers};
pub(crate) use list::Item;
pub use list::{Background, Scene};
pub use picture::Picture;
use plan::Plan;
pub(crate) use podium::Podium;
pub use portrait::Crop;
pub(crate) use set::Reel;
pub use sprites::SpriteSheet;
pub(crate) use sprites::{Sprites, frame_count};
pub(crate) use stage::Stage;
#[cfg(feature = "text")]
pub(crate) use words::Words;
