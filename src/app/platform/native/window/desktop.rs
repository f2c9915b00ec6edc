//! The window systems, and the figures that miniquad leaves different on each.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Desktop {
    Windows,
    MacOs,
    X11,
    Wayland,
}

/// How far one notch of a wheel scrolls.
const NOTCH_PX: f32 = 84.0;

impl Desktop {
    /// Those that a window might open on, best first. Under Wayland, X11 still comes first if it is there,
    /// since its windows always have a title bar.
    pub(super) fn offered() -> Vec<Self> {
        if cfg!(windows) {
            return vec![Self::Windows];
        }
        if cfg!(target_os = "macos") {
            return vec![Self::MacOs];
        }
        [Self::X11, Self::Wayland].into_iter().filter(|desktop| desktop.display().is_some()).collect()
    }

    /// The display that the environment names.
    pub(super) fn display(self) -> Option<String> {
        let variable = match self {
            Self::X11 => "DISPLAY",
            Self::Wayland => "WAYLAND_DISPLAY",
            Self::Windows | Self::MacOs => return None,
        };
        std::env::var(variable).ok().filter(|name| !name.is_empty())
    }

    /// The pixels to scroll for so many units of the wheel.
    pub(super) fn wheel_pixels(self, units: f32) -> f32 {
        match self {
            Self::Windows => units * NOTCH_PX / 120.0,
            Self::X11 => units * NOTCH_PX,
            Self::Wayland => units * NOTCH_PX / 10.0,
            // These are points already, and the system has sped them up.
            Self::MacOs => units,
        }
    }

    /// How long to wait before a frame, if the last began so long ago. On macOS nothing else holds frames
    /// back. Elsewhere the screen does, unless a driver ignores it or the window is out of sight.
    pub(super) fn pause(self, since_last_frame: Duration) -> Duration {
        let most_a_second = if self == Self::MacOs { 60 } else { 250 };
        (Duration::from_secs(1) / most_a_second).saturating_sub(since_last_frame)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_notch_scrolls_as_far_on_each() {
        for (desktop, notch) in [(Desktop::Windows, 120.0), (Desktop::X11, 1.0), (Desktop::Wayland, 10.0)] {
            assert_eq!(desktop.wheel_pixels(notch), 84.0);
        }
    }

    #[test]
    fn only_a_frame_that_comes_too_soon_waits() {
        let pause = |desktop: Desktop, millis| desktop.pause(Duration::from_millis(millis)).as_millis();
        assert_eq!([1, 10, 17].map(|millis| pause(Desktop::MacOs, millis)), [15, 6, 0]);
        assert_eq!([1, 7].map(|millis| pause(Desktop::X11, millis)), [3, 0]);
    }
}
