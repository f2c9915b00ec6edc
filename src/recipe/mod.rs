//! What a creature is: recipes, species, casts and boards, and their JSON.

mod board;
mod clash;
mod document;
mod editing;
pub(crate) mod json;
mod lineup;
#[cfg(all(feature = "app", any(test, target_family = "wasm")))]
mod link;
mod name;
mod rarity;
#[expect(clippy::module_inception)]
mod recipe;
mod recipe_json;
mod schema;
mod setting;
mod species;

pub use board::Board;
pub use document::Document;
pub(crate) use json::{FILE_LIMIT, catalogue, decode, is_json};
#[cfg(all(feature = "app", target_family = "wasm"))]
pub(crate) use name::NORMALISER;
pub use name::seed_from_name;
pub(crate) use rarity::Rarity;
pub use recipe::{MAX_SEED, Recipe};
pub use schema::schema;
pub use setting::Setting;
pub use species::Species;
