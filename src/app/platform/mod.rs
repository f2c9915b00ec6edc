//! Whatever differs between a desktop and a browser: the window, and the `Desk` that files are kept on.

use std::path::PathBuf;
use std::time::Duration;

#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(not(target_family = "wasm"))]
pub(crate) use native::{Desk, Outcome, fresh_seed, run};

#[cfg(target_family = "wasm")]
pub mod web;
#[cfg(target_family = "wasm")]
pub(crate) use web::{Desk, fresh_seed};

/// After a longer stall than this, the app takes up where it left off.
const LONGEST_FRAME_SECONDS: f32 = 0.25;

/// Work that was left unsaved.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub(crate) path: PathBuf,
    pub(crate) age: Duration,
}

/// Something in a folder that can be opened.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Listed {
    pub(crate) is_file: bool,
    pub(crate) name: String,
    pub(crate) path: PathBuf,
}
