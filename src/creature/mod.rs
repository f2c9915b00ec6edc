//! Baking a recipe into a mesh on bones.

mod bake;

pub use bake::Creature;
pub(crate) use bake::Layer;
