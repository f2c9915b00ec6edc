//! Files.

mod animation;
mod file;
mod format;
mod name;
mod palette;
mod pixels;
mod png;
mod sheet;
mod stowaway;
mod svg;

#[cfg(unix)]
pub(crate) use file::abandon;
pub(crate) use file::{read_file, unreadable, write_whole};
pub use format::Format;
pub(crate) use name::{escaped, unused_name};
pub(crate) use sheet::atlas_path;
pub(crate) use stowaway::is_png;
