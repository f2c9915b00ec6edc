//! Whatever differs between a desktop and a browser: the window, the clock, the typesetter, the `Speaker`,
//! the `Storage` that files go to, and the `Store` of drafts and pets.

use std::path::PathBuf;

use serde::Deserialize;

use crate::Result;
use crate::medium::Artwork;
use crate::recipe::json;
use crate::sound::{Order, Status};

#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(not(target_family = "wasm"))]
pub(crate) use native::{
    Outcome, Storage, TYPESETTER, buzz, deferred, fonts_for, fresh_seed, local_hour, run, tilt, unix_seconds,
};

#[cfg(test)]
pub(super) use native::DEFERRED_CALLS;

#[cfg(target_family = "wasm")]
pub mod web;
#[cfg(target_family = "wasm")]
pub(crate) use web::{
    Storage, TYPESETTER, buzz, deferred, fonts_for, fresh_seed, local_hour, tilt, unix_seconds,
};

#[cfg(any(test, target_family = "wasm"))]
mod outlines;
#[cfg(any(test, target_family = "wasm"))]
pub(super) mod service;
mod store;

pub(crate) use store::{Drawer, Store, Stored};

/// In a browser, the page has already resolved an SVG, in a module that is fetched only for that.
pub(super) fn read_artwork(bytes: &[u8]) -> Result<Artwork> {
    if cfg!(target_family = "wasm") { Artwork::read(&json::parse(bytes)?) } else { Artwork::from_svg(bytes) }
}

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

/// Whether a text can be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    not(any(test, target_family = "wasm")),
    expect(dead_code, reason = "only a browser fetches fonts")
)]
pub(crate) enum Fonts {
    Here,
    Coming,
    Failed,
}

/// Something in a folder that can be opened.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Listed {
    pub(crate) is_file: bool,
    pub(crate) name: String,
    pub(crate) path: PathBuf,
}
