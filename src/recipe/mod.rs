//! What a creature is: recipes, species, casts and boards, and their JSON.
//!
//! ```text
//! vocabulary ─→ cast's rules ─┬→ species ─→ roller ─→ recipe ─→ board, JSON, code
//!             species' table ─┘
//! ```

mod artwork_json;
mod board;
#[cfg(feature = "app")]
mod board_editing;
mod board_json;
mod built_in;
mod cast;
#[cfg(feature = "text")]
mod census;
mod choices;
mod clash;
mod code;
pub(crate) mod compact;
mod cousin;
mod dice_schema;
mod dice_table;
mod document;
#[cfg(feature = "app")]
mod editing;
mod edits;
mod exclusion;
pub(crate) mod extras;
pub(crate) mod format;
pub(crate) mod json;
mod likeness;
mod lineup;
mod loader;
mod name;
mod origin;
mod page;
#[cfg(feature = "text")]
mod rarity;
mod reading;
#[expect(clippy::module_inception, reason = "the type is one file among its module's others")]
mod recipe;
mod recipe_json;
mod roller;
mod rules;
pub(crate) mod schema;
mod seed;
#[cfg(feature = "serde")]
mod serde_impls;
mod setting;
mod species;
mod species_table;
#[cfg(test)]
mod tests;
mod unique_keys;
#[cfg(feature = "app")]
mod variation;
mod vocabulary;

pub use board::Board;
pub use cast::Cast;
#[cfg(feature = "text")]
pub(crate) use census::Rarity;
#[cfg(feature = "app")]
pub(crate) use choices::Choices;
#[cfg(all(test, feature = "app"))]
pub(crate) use code::sealed;
pub use dice_schema::{cast_schema, species_schema};
pub use document::Document;
#[cfg(feature = "export")]
pub(crate) use json::FILE_LIMIT;
#[cfg(feature = "roster")]
pub(crate) use name::seed_from_key;
pub use name::seed_from_name;
pub use recipe::Recipe;
pub use schema::schema;
pub use seed::MAX_SEED;
pub use setting::Setting;
#[cfg(feature = "package")]
pub(crate) use species::Pins;
pub use species::Species;
#[cfg(all(feature = "app", any(test, target_family = "wasm")))]
pub(crate) use {choices::material_slots, edits::ARCHETYPE, origin::Origin};
#[cfg(feature = "package")]
pub(crate) use {
    code::Code,
    exclusion::Exclusions,
    loader::is_file,
    name::Folding,
    reading::{Beside, Reading},
};
