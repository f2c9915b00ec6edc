//! The light of an hour: four skies, blended.

use crate::geometry::Color;
use crate::geometry::math::smoothstep;

/// The top and the bottom of a sky, its clouds, the colour that it casts and how strongly, and how far it is night.
struct Sky([u32; 4], f32, f32);

const NIGHT: Sky = Sky([0x1a2058, 0x46529a, 0x5a64a0, 0x2c1c84], 0.38, 1.0);
const DAWN: Sky = Sky([0x9fa8dc, 0xffd2a8, 0xffe6dc, 0xf0907c], 0.13, 0.1);
const DAY: Sky = Sky([0x94c6e4, 0xe6f2ec, 0xfffdf6, 0xffe8b0], 0.0, 0.0);
const DUSK: Sky = Sky([0x6a5ca8, 0xffa060, 0xf8b8a0, 0x8c3c50], 0.24, 0.4);

/// The hours at which each sky is itself.
const HOURS: [(f32, &Sky); 8] = [
    (0.0, &NIGHT),
    (4.8, &NIGHT),
    (6.5, &DAWN),
    (8.5, &DAY),
    (16.8, &DAY),
    (18.7, &DUSK),
    (20.5, &NIGHT),
    (24.0, &NIGHT),
];

#[derive(Clone, Copy, Debug)]
pub(super) struct Daylight {
    /// Twelfths of an hour since midnight, which is as often as it changes.
    pub(super) step: u16,
    pub(super) sky: [Color; 2],
    pub(super) cloud: Color,
    /// What is laid over the scenery.
    pub(super) tint: Color,
    /// From 0 by day to 1.
    pub(super) night: f32,
    /// The same indoors, where the lamp can be turned down at any hour.
    pub(super) gloom: f32,
}

impl Daylight {
    pub(super) fn at(hour: f32) -> Self {
        let step = (hour * 12.0) as u16 % (24 * 12);
        let hour = f32::from(step) / 12.0;
        let next = HOURS.iter().position(|(start, _)| hour < *start).unwrap_or(1);
        let ((start, from), (end, to)) = (HOURS[next - 1], HOURS[next]);
        let t = smoothstep(start, end, hour);
        let [top, bottom, cloud, cast] =
            std::array::from_fn(|index| Color::hex(from.0[index]).mix(Color::hex(to.0[index]), t));
        let night = from.2 + (to.2 - from.2) * t;
        Self {
            step,
            sky: [top, bottom],
            cloud,
            tint: cast.with_alpha(from.1 + (to.1 - from.1) * t),
            night,
            gloom: night,
        }
    }

    /// The same with the lamp turned down by a share.
    pub(super) fn dimmed(self, share: f32) -> Self {
        let dark = Color::hex(NIGHT.0[3]).deeper(0.2).with_alpha(0.44);
        Self { tint: self.tint.mix(dark, share), gloom: self.night.max(share), ..self }
    }

    /// How far the sun is through its day, from 0 to 1, if it is up.
    pub(super) fn sun(self) -> Option<f32> {
        Some((f32::from(self.step) / 12.0 - 5.75) / 13.25).filter(|day| (0.0..1.0).contains(day))
    }

    /// How brightly the moon and the stars shine. They wait for the sun to set.
    pub(super) fn moonlight(self) -> f32 {
        if self.sun().is_some() { 0.0 } else { ((self.night - 0.4) / 0.6).max(0.0) }
    }
}

/// An hour of the day as it is typed: `21`, `21.5` or `21:30`.
pub(crate) fn hour(text: &str) -> crate::Result<f32> {
    let hour = match text.trim().split_once(':') {
        Some((hours, minutes)) => hours
            .parse::<u8>()
            .ok()
            .zip(minutes.parse::<u8>().ok().filter(|&minutes| minutes < 60))
            .map(|(hours, minutes)| f32::from(hours) + f32::from(minutes) / 60.0),
        None => text.trim().parse().ok(),
    };
    hour.filter(|hour| (0.0..=24.0).contains(hour))
        .ok_or_else(|| crate::Error::invalid("expected an hour from 0 to 24, such as 21 or 6:30"))
}
