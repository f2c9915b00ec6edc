//! Files.

mod file;
mod png;

pub(crate) use file::{unused_name, write_whole};
