//! A damped spring, stepped one slice at a time.

use std::ops::{Add, Mul, Sub};

use super::clock::SLICE;

/// A spring's stiffness and damping, for a mass of 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Temper(pub(super) f32, pub(super) f32);

/// Squash and stretch. It swings about 30% past its target.
pub(super) const BOUNCY: Temper = Temper(240.0, 11.0);

/// A number or a vector that chases a target.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spring<T> {
    pub(super) value: T,
    pub(super) speed: T,
}

impl<T: Default> Spring<T> {
    pub(super) fn at(value: T) -> Self {
        Self { value, speed: T::default() }
    }
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>> Spring<T> {
    #[inline]
    pub(super) fn chase(&mut self, target: T, Temper(stiffness, damping): Temper) -> T {
        self.speed = self.speed + ((target - self.value) * stiffness - self.speed * damping) * SLICE;
        self.value = self.value + self.speed * SLICE;
        self.value
    }
}

#[cfg(test)]
#[test]
fn a_squash_overshoots_by_three_tenths_and_settles() {
    let mut spring = Spring { value: 1.0_f32, speed: 0.0 };
    let trace: Vec<_> = (0..240).map(|_| spring.chase(0.0, BOUNCY)).collect();
    let overshoot = -trace.iter().copied().fold(0.0, f32::min);
    assert!((overshoot - 0.3).abs() < 0.02, "{overshoot}");
    assert!(spring.value.abs() < 1e-4);
}
