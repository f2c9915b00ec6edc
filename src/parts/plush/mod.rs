//! The parts of a soft toy. They read their anchors from the layout's `toy`.

mod body;
mod ears;
mod face;
mod hats;
mod head;
mod outfit;
mod paws;
mod prelude;
mod tail;
mod trimmings;
mod wings;

#[cfg(feature = "app")]
pub(crate) use self::body::Age;
pub(crate) use self::{
    body::Stuffing, ears::PetEars, face::PetFace, head::PetHead, outfit::Outfit, paws::PetPaws,
    tail::PetTail, wings::PetWings,
};
