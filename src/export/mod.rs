//! Files.

mod file;
mod name;
mod png;

pub(crate) use file::{read_file, unreadable, write_whole};
pub(crate) use name::{escaped, unused_name};
