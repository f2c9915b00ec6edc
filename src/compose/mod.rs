//! What is in a picture: a portrait, a board, a card, a sprite sheet, a gallery or a figure.

mod acting;
mod arrangement;
#[cfg(feature = "text")]
mod card;
mod director;
#[cfg(feature = "text")]
mod figures;
pub(crate) mod floor;
mod gallery;
mod page;
mod picture;
mod plan;
mod portrait;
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
pub use picture::Picture;
use plan::Plan;
pub use portrait::Crop;
pub use sprites::SpriteSheet;
pub(crate) use sprites::{Sprites, frame_count};
pub(crate) use stage::Stage;
#[cfg(feature = "text")]
pub(crate) use words::Words;
