//! What moves: bones, and which of a creature's drawings show.
//!
//! ```text
//! poses + expression + life ─→ Offsets ─→ gait, springs ─→ Instant ─→ skeleton ─→ bones
//!                              └─────────→ mien ─────────→ State ───→ flipbook ─→ ranges
//! ```

mod animator;
mod clock;
mod expression;
mod fader;
mod figure;
mod flipbook;
mod follow;
mod gait;
mod life;
mod mien;
mod offsets;
mod poses;
mod posture;
mod signs;
mod skeleton;
mod soft;
mod spring;

pub use animator::{Animator, Facing};
pub use expression::Expression;
pub use poses::Pose;
pub use posture::Posture;
pub(crate) use soft::{Softness, Touch};
