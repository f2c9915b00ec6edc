//! From a seed to a baked creature: recipe → layout → parts → mesh on bones.

mod bake;
mod board;
mod body;
mod casting;
mod clash;
mod dice;
mod document;
mod editing;
mod emote;
mod head;
pub(crate) mod json;
mod layout;
#[cfg(all(feature = "app", any(test, target_family = "wasm")))]
mod link;
mod name;
mod params;
mod parts;
mod pen;
mod rarity;
mod recipe;
mod recipe_json;
mod registry;
mod rig;
mod schema;
mod setting;
mod species;
mod state;
mod study;
mod toy;

pub use bake::Creature;
pub(crate) use bake::Layer;
pub use board::Board;
pub use body::Base;
pub(crate) use dice::{Weighted, pick};
pub use document::Document;
pub use emote::Emote;
pub(crate) use json::{FILE_LIMIT, catalogue, decode, is_json};
#[cfg(all(feature = "app", target_family = "wasm"))]
pub(crate) use name::NORMALISER;
pub use name::seed_from_name;
pub(crate) use params::{Kind, Value};
pub(crate) use parts::{Call, Teeth, Voice};
pub(crate) use rarity::Rarity;
pub use recipe::{MAX_SEED, Recipe};
pub(crate) use registry::{Slot, parts};
pub(crate) use rig::{Bone, Limb, MAX_BONES};
pub use schema::schema;
pub use setting::Setting;
pub use species::Species;
pub(crate) use state::{Face, Footing, Lips, Sign, State};
pub(crate) use toy::{Feature, Toy};
