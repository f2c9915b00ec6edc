//! From a seed to a baked creature: recipe → layout → parts → mesh on bones.

mod bake;
mod board;
mod body;
mod casting;
mod clash;
mod dice;
mod document;
mod face;
mod head;
mod json;
mod layout;
mod name;
mod params;
mod parts;
mod pen;
mod recipe;
mod recipe_json;
mod registry;
mod rig;
mod setting;
mod species;

pub use bake::Creature;
pub use board::Board;
pub use body::Base;
pub use document::Document;
pub(crate) use face::Face;
pub(crate) use json::{FILE_LIMIT, catalogue, decode, is_json};
pub use name::seed_from_name;
pub(crate) use params::Kind;
pub use recipe::{MAX_SEED, Recipe};
pub(crate) use registry::{Slot, parts};
pub(crate) use rig::{Bone, Limb, MAX_BONES};
pub use setting::Setting;
pub use species::Species;
