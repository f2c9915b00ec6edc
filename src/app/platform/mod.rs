//! Whatever differs from one kind of machine to another.

mod native;

pub(crate) use native::{fresh_seed, open_window};
