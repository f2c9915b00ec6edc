//! A creature as a skinned glTF.
//!
//! ```text
//! Animator ─→ Footage ─┬─→ pieces ─→ inkings, switches ─→ Skin ─┬─→ nodes, figure, animations ─→ Store
//!                      └─→ Armature ─→ placements, keys ─→ tracks ┘
//! ```

mod animations;
mod armature;
mod document;
mod figure;
mod footage;
mod glaze;
mod inking;
mod keys;
mod model;
mod nodes;
mod pieces;
mod placement;
mod plush;
mod skin;
mod store;
mod switches;
#[cfg(test)]
mod tests;
mod tracks;

pub use model::Model;
