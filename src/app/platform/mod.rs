//! Whatever differs between a desktop and a browser: the window, the clock, the typesetter, the `Speaker`,
//! and the `Storage` that files are kept in.

use std::path::PathBuf;
use std::time::Duration;

use serde::Deserialize;

use crate::sound::{Order, Status};

#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(not(target_family = "wasm"))]
pub(crate) use native::{
    Outcome, Storage, TYPESETTER, buzz, fresh_seed, has_fonts_for, local_hour, run, tilt, unix_seconds,
};

#[cfg(target_family = "wasm")]
pub mod web;
#[cfg(target_family = "wasm")]
pub(crate) use web::{Storage, TYPESETTER, buzz, fresh_seed, has_fonts_for, local_hour, tilt, unix_seconds};

#[cfg(any(test, target_family = "wasm"))]
mod outlines;
#[cfg(any(test, target_family = "wasm"))]
pub(super) mod service;

/// After a longer stall than this, the app takes up where it left off.
const LONGEST_FRAME_SECONDS: f32 = 0.25;

/// A mixer on an audio device.
/// Nothing is opened until the first order, nor the microphone until it is told to listen.
pub(crate) trait Speaker {
    fn send(&mut self, order: Order);

    /// How the mixer stands, and anything that has gone wrong since the last call.
    fn poll(&mut self) -> (Status, Option<Fault>);
}

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "kind", content = "reason", rename_all = "kebab-case")]
pub(crate) enum Fault {
    NoOutput(String),
    NoMicrophone(String),
    /// The microphone was closed because the app went out of sight.
    Interrupted,
}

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
