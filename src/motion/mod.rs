//! What moves: bones, and which of a creature's drawings show.
//!
//! ```text
//! poses + expression + idling ─→ Offsets ─→ gait, springs ─→ Instant ─→ skeleton, floor ─→ bones
//!                                └────────→ face swap ─────→ State ───→ flipbook ─→ ranges
//! ```

mod animator;
mod attachment;
mod clock;
mod event;
mod expression;
mod face_swap;
mod fader;
mod flipbook;
mod floor;
mod flourishes;
mod follow;
mod gait;
mod idling;
mod needs;
mod offsets;
mod plush;
mod poses;
mod posture;
mod proportions;
mod signs;
mod skeleton;
mod soft;
#[cfg(feature = "package")]
mod speech;
#[cfg(feature = "app")]
mod spot;
mod spring;
mod transforms;

pub use crate::parts::Attachment;
pub use animator::{Animator, Facing};
pub use attachment::Anchor;
pub use event::PoseEvent;
pub use expression::Expression;
pub(crate) use expression::Restraint;
#[cfg(feature = "export")]
pub(crate) use floor::ROOM;
pub use poses::{Move, Pose, pose_schema};
pub use posture::Posture;
#[cfg(feature = "package")]
pub(crate) use speech::Speech;
#[cfg(feature = "gltf")]
pub(crate) use {clock::SLICES_PER_SECOND, plush::Visage};
#[cfg(all(feature = "app", not(target_family = "wasm")))]
pub(crate) use {face_swap::Mouth, speech::Beat};
#[cfg(feature = "app")]
pub(crate) use {soft::Touch, spot::Spot};
