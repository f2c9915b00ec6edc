//! Encoders, which write to any writer, and `save`, the one layer over them that makes files.

mod animation;
mod apng;
mod destination;
#[cfg(all(feature = "app", not(target_family = "wasm")))]
mod disk;
mod embedded_recipe;
mod file;
mod format;
#[cfg(feature = "app")]
mod name;
mod palette;
mod picture;
mod pixels;
mod png;
mod save;
mod sheet;
mod svg;

pub use format::Format;
#[cfg(feature = "app")]
pub(crate) use name::escaped;
#[cfg(all(feature = "app", not(target_family = "wasm")))]
pub(crate) use {
    disk::{read_file, unreadable, unused_name},
    embedded_recipe::is_png,
    file::{abandon, write_whole},
    save::atlas_path,
};
