//! Time, counted in slices, and the oscillators that run on it.

use std::f32::consts::TAU;

use crate::geometry::math::sin;

pub(crate) const SLICES_PER_SECOND: f32 = 120.0;
/// The length of a slice in seconds.
pub(super) const SLICE: f32 = 1.0 / SLICES_PER_SECOND;
/// One whole cycle, in the fixed point that phases are counted in. Integers never drift.
const CYCLE: f32 = (1_u64 << 32) as f32;

/// The nearest whole number of slices.
pub(super) fn slices(seconds: f32) -> u32 {
    (seconds * SLICES_PER_SECOND + 0.5) as u32
}

/// One creature's time. In a loop it starts again at the end, and every rate is snapped to fit.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    now: u64,
    period: Option<u32>,
}

impl Clock {
    pub(super) fn looping(period: u32) -> Self {
        Self { now: 0, period: Some(period) }
    }

    /// The length of the loop in seconds, if this is its first slice.
    pub(super) fn loop_starting(self) -> Option<f32> {
        self.period.filter(|_| self.now == 0).map(|period| period as f32 * SLICE)
    }

    pub(super) fn tick(&mut self) {
        self.now += 1;
        if self.period.map(u64::from) == Some(self.now) {
            self.now = 0;
        }
    }

    /// How many whole cycles at about this rate fit the loop, if there is one. It may be none.
    pub(super) fn cycles_per_loop(self, hz: f32) -> Option<u32> {
        self.period.map(|period| (hz * period as f32 * SLICE + 0.5) as u32)
    }

    /// The share of a cycle that passes in one slice.
    #[inline]
    pub(super) fn step(self, hz: f32) -> u32 {
        match self.cycles_per_loop(hz).zip(self.period) {
            Some((cycles, period)) => ((u64::from(cycles) << 32) / u64::from(period)) as u32,
            None => (hz * (SLICE * CYCLE)) as u32,
        }
    }

    /// The whole cycles passed by something that began at `start` and moves by `step`.
    pub(super) fn count(self, step: u32, start: u32) -> u32 {
        (self.now.wrapping_mul(step.into()).wrapping_add(start.into()) >> 32) as u32
    }

    /// How far through its cycle something is, from 0 to 1.
    #[inline]
    pub(super) fn phase(self, hz: f32) -> f32 {
        share((self.now as u32).wrapping_mul(self.step(hz)))
    }

    /// A sine at about this rate, `lead` of a cycle ahead.
    #[inline]
    pub(super) fn swing(self, hz: f32, lead: f32) -> f32 {
        sin(TAU * (self.phase(hz) + lead))
    }
}

/// A fixed-point phase as a number from 0 to 1.
pub(super) fn share(phase: u32) -> f32 {
    (phase >> 8) as i32 as f32 * (256.0 / CYCLE)
}
