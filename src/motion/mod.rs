//! What moves: bones, and which of a creature's drawings show.
//!
//! ```text
//! poses + expression + idling ─→ Offsets ─→ gait, springs ─→ Instant ─→ skeleton ─→ bones
//!                                └────────→ face swap ─────→ State ───→ flipbook ─→ ranges
//! ```

mod animator;
mod clock;
mod expression;
mod face_swap;
mod fader;
mod flipbook;
mod follow;
mod gait;
mod idling;
mod needs;
mod offsets;
mod poses;
mod posture;
mod proportions;
mod signs;
mod skeleton;
mod soft;
#[cfg(feature = "package")]
mod speech;
mod spring;

pub use animator::{Animator, Facing};
pub use expression::Expression;
pub(crate) use expression::Restraint;
pub use poses::Pose;
pub use posture::Posture;
#[cfg(feature = "app")]
pub(crate) use soft::Touch;
#[cfg(feature = "package")]
pub(crate) use speech::Speech;
