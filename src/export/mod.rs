//! Files.

mod animation;
mod embedded_recipe;
mod file;
mod format;
mod name;
mod palette;
mod pixels;
mod png;
mod sheet;
mod svg;

pub(crate) use embedded_recipe::is_png;
#[cfg(unix)]
pub(crate) use file::abandon;
pub(crate) use file::{read_file, unreadable, write_whole};
pub use format::Format;
pub(crate) use name::{escaped, unused_name};
pub(crate) use sheet::atlas_path;
