//! A desktop.

mod data_folder;
// Cargo.toml has the same list, of the desktops that miniaudio has bindings for.
#[cfg_attr(
    not(any(
        target_os = "macos",
        all(
            target_os = "linux",
            any(
                target_arch = "aarch64",
                all(target_env = "gnu", any(target_arch = "x86_64", target_arch = "x86"))
            )
        ),
        all(windows, target_pointer_width = "64", not(target_abi = "llvm"))
    )),
    path = "no_speaker.rs"
)]
mod speaker;
mod storage;
#[cfg_attr(all(windows, target_arch = "x86"), path = "no_window.rs")]
mod window;

use std::hash::{BuildHasher, RandomState};

use chrono::Timelike;

pub(crate) use self::storage::Storage;
pub(crate) use self::window::run;
use super::Fonts;
use crate::app::App;
use crate::app::deferred::{DEFERRED, Deferred};
use crate::text::Typesetter;

pub(crate) const TYPESETTER: Typesetter = Typesetter::EMBEDDED;

/// How a run ended.
pub(crate) enum Outcome {
    Closed,
    /// No window could be opened, for this reason. The app is handed back.
    NoWindow(Box<App>, String),
}

#[cfg(test)]
thread_local!(pub(in crate::app) static DEFERRED_CALLS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) });

/// A desktop has all its code from the start.
pub(crate) fn deferred() -> &'static Deferred {
    #[cfg(test)]
    DEFERRED_CALLS.set(DEFERRED_CALLS.get() + 1);
    &DEFERRED
}

/// A desktop never waits for a font.
pub(crate) fn fonts_for(_: &str) -> Fonts {
    Fonts::Here
}

/// A seed that differs from run to run, short enough to type.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000
}

/// The hours since midnight on the user's clock.
pub(crate) fn local_hour() -> f32 {
    chrono::Local::now().num_seconds_from_midnight() as f32 / 3600.0
}

/// Whole seconds since 1970.
pub(crate) fn unix_seconds() -> f64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0.0, |since| since.as_secs() as f64)
}

/// A desktop does not vibrate, nor tip.
pub(crate) fn buzz() {}

pub(crate) fn tilt() -> f32 {
    0.0
}
