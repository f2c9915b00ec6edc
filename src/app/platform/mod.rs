//! Whatever differs from one kind of machine to another.

mod desk;
mod native;

pub(crate) use desk::{Desk, Draft, Listed};
pub(crate) use native::{WHEEL_PX, fresh_seed, open_window};
