//! Baking a recipe into a mesh on bones.

mod aspect;
mod bake;

pub(crate) use aspect::Layer;
pub use bake::Creature;
