//! The browser's dice, clock and sensors.

use super::bridge::{ask_json, tell};
use crate::app::platform::service::Service;

/// A seed that differs from run to run, short enough to type.
pub(crate) fn fresh_seed() -> u64 {
    ask_json(Service::Seed, "").unwrap_or(0)
}

/// The hours since midnight on the user's clock.
pub(crate) fn local_hour() -> f32 {
    ask_json(Service::Hour, "").unwrap_or(12.0)
}

/// Whole seconds since 1970.
pub(crate) fn unix_seconds() -> f64 {
    ask_json(Service::Now, "").unwrap_or(0.0)
}

/// A short knock, where the browser can vibrate.
pub(crate) fn buzz() {
    tell(Service::Buzz, "");
}

/// How far the phone is tipped to the right, from −1 to 1.
pub(crate) fn tilt() -> f32 {
    ask_json(Service::Tilt, "").unwrap_or(0.0_f32).clamp(-1.0, 1.0)
}
