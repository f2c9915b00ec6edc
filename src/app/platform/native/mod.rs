//! A desktop.

mod shelf;
mod speaker;
mod storage;
mod window;

use std::hash::{BuildHasher, RandomState};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use chrono::Timelike;
use miniquad::EventHandler;
use miniquad::conf::{Conf, LinuxBackend};

pub(crate) use self::storage::Storage;
pub(crate) use self::window::{Outcome, run};

/// The pixels to scroll for a unit of the wheel. One notch is 1 unit on Linux, 10 on macOS and 120 on Windows.
const WHEEL_PX: f32 = if cfg!(windows) {
    0.7
} else if cfg!(target_os = "macos") {
    1.0
} else {
    84.0
};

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

/// Runs a window until it is closed. Returns `false` if none could be opened.
fn open_window(mut conf: Conf, start: impl FnOnce() -> Box<dyn EventHandler> + 'static) -> bool {
    if std::env::var_os("DISPLAY").is_none() && std::env::var_os("WAYLAND_DISPLAY").is_some() {
        conf.platform.linux_backend = LinuxBackend::WaylandOnly;
    }
    // With no display miniquad panics. That panic is kept quiet; any after the window opens is not.
    let opened = Arc::new(AtomicBool::new(false));
    let (seen_by_hook, set_on_start, usual_hook) = (opened.clone(), opened.clone(), panic::take_hook());
    panic::set_hook(Box::new(move |info| {
        if seen_by_hook.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        miniquad::start(conf, move || {
            set_on_start.store(true, Ordering::Relaxed);
            start()
        });
    }));
    match (opened.swap(true, Ordering::Relaxed), outcome) {
        (true, Err(payload)) => panic::resume_unwind(payload),
        (opened, _) => opened,
    }
}
