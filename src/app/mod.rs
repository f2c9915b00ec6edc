//! The window and what it shows.

mod board;
mod platform;
mod window;

pub(crate) use board::BoardScreen;
pub(crate) use platform::fresh_seed;
pub(crate) use window::{Outcome, run};
