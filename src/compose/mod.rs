//! What is in a picture: a portrait, a board, a card, a sprite sheet, a gallery or a figure.

mod acting;
mod arrangement;
mod avatar;
mod bust;
#[cfg(feature = "text")]
mod card;
mod director;
#[cfg(feature = "app")]
mod figures;
pub(crate) mod floor;
#[cfg(all(feature = "app", not(target_family = "wasm")))]
mod gallery;
#[cfg(feature = "app")]
mod live_board;
#[cfg(feature = "package")]
mod mascot;
#[cfg(feature = "text")]
mod paste;
mod picture;
mod plan;
mod portrait;
#[cfg(all(feature = "export", feature = "text"))]
mod poster;
mod redrawing;
#[cfg(feature = "export")]
mod reel;
mod sprite_sheet;
#[cfg(feature = "export")]
mod sprites;
mod stage;
#[cfg(feature = "app")]
pub(crate) mod stats;
mod subject;
#[cfg(feature = "text")]
mod words;

pub(crate) use acting::Acting;
#[cfg(feature = "text")]
pub(crate) use card::{Card, LiveCard};
#[cfg(feature = "app")]
pub(crate) use figures::{Figure, figures};
#[cfg(all(feature = "app", not(target_family = "wasm")))]
pub(crate) use gallery::{Gallery, Wearers};
#[cfg(feature = "package")]
pub(crate) use mascot::Mascot;
pub use picture::Picture;
use plan::Plan;
pub use portrait::Crop;
#[cfg(all(feature = "app", not(target_family = "wasm")))]
pub(crate) use portrait::uncluttered;
#[cfg(all(feature = "export", feature = "text"))]
pub use poster::{PaperSize, Poster};
pub use redrawing::Redrawing;
#[cfg(feature = "export")]
pub(crate) use reel::{Reel, frame_count};
pub use sprite_sheet::SpriteSheet;
#[cfg(feature = "export")]
pub(crate) use sprites::Sprites;
pub(crate) use stage::Stage;
#[cfg(feature = "text")]
pub(crate) use words::Words;
#[cfg(feature = "gltf")]
pub(crate) use {
    picture::LOOP_SECONDS, portrait::legible, reel::boil_frame, sprite_sheet::each_once, subject::Subject,
};
