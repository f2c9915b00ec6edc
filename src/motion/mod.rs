//! What moves: bones, and which of a creature's drawings show.

mod life;
mod posture;

pub use posture::Posture;
