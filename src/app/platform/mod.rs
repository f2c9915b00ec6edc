//! Whatever differs between a desktop and a browser: the window, the clock, the `Speaker`, and the `Storage` that
//! files are kept on.

use std::path::PathBuf;
use std::time::Duration;

use crate::sound::{Order, Status};

#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(not(target_family = "wasm"))]
pub(crate) use native::{Outcome, Storage, buzz, fresh_seed, local_hour, run, tilt, unix_seconds};

#[cfg(target_family = "wasm")]
pub mod web;
#[cfg(target_family = "wasm")]
pub(crate) use web::{Storage, buzz, fresh_seed, local_hour, tilt, unix_seconds};

/// After a longer stall than this, the app takes up where it left off.
const LONGEST_FRAME_SECONDS: f32 = 0.25;

/// A mixer on an audio device. Nothing is opened until the first order, nor the microphone until it is told to listen.
pub(crate) trait Speaker {
    fn send(&mut self, order: Order);

    /// How the mixer stands, and anything that has gone wrong since the last call.
    fn news(&mut self) -> (Status, Option<Fault>);
}

#[derive(Clone, Debug)]
pub(crate) enum Fault {
    NoOutput(String),
    NoMicrophone(String),
    /// The microphone was closed because the app went out of sight.
    #[cfg_attr(
        not(target_family = "wasm"),
        expect(dead_code, reason = "only a browser says when it is hidden")
    )]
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
