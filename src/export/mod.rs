//! Encoders, which write to any writer, and `save`, the one layer over them that makes files.

mod animation;
mod apng;
mod destination;
#[cfg(all(feature = "app", not(target_family = "wasm")))]
mod disk;
mod embedded_recipe;
mod file;
mod format;
#[cfg(feature = "gltf")]
mod gltf;
mod lossy;
#[cfg(feature = "roster")]
mod name;
mod palette;
mod pdf;
mod picture;
mod pixels;
mod png;
#[cfg(feature = "text")]
mod poster;
mod save;
mod sheet;
mod still;
mod svg;
mod vector;

pub use format::Format;
#[cfg(feature = "gltf")]
pub use gltf::Model;
#[cfg(feature = "roster")]
pub(crate) use name::escaped;
#[cfg(all(feature = "app", not(target_family = "wasm")))]
pub(crate) use {
    animation::duration,
    disk::{read_file, unreadable, unused_name},
    file::{abandon, write_whole},
    save::atlas_path,
    still::Still,
};
#[cfg(feature = "package")]
pub(crate) use {embedded_recipe::carries_recipe, still::Job};
