//! Four points worked on at once. Every operation rounds as its scalar twin does, on any processor.

use std::ops::{Add, Mul, Sub};

use wide::f32x4;

use super::math::{SHIFT, lesser};
use super::{Vec2, vec2};

/// Four vectors, an axis to a register.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Vec2x4 {
    pub(crate) x: f32x4,
    pub(crate) y: f32x4,
}

impl Vec2x4 {
    #[inline(always)]
    pub(crate) fn splat(point: Vec2) -> Self {
        Self { x: f32x4::splat(point.x), y: f32x4::splat(point.y) }
    }

    /// A point from each of one to four items. Spare lanes repeat the last.
    #[inline(always)]
    pub(crate) fn gather<T>(items: &[T], point: impl Fn(&T) -> Vec2) -> Self {
        let lane = |lane: usize| point(&items[lane.min(items.len() - 1)]);
        let (a, b, c, d) = (lane(0), lane(1), lane(2), lane(3));
        Self { x: f32x4::from([a.x, b.x, c.x, d.x]), y: f32x4::from([a.y, b.y, c.y, d.y]) }
    }

    #[inline(always)]
    pub(crate) fn lane(&self, lane: usize) -> Vec2 {
        vec2(self.x.as_array_ref()[lane], self.y.as_array_ref()[lane])
    }

    /// One vector in the lanes where a mask is set, and another in the rest.
    #[inline(always)]
    pub(crate) fn blend(mask: f32x4, set: Self, clear: Self) -> Self {
        Self { x: mask.blend(set.x, clear.x), y: mask.blend(set.y, clear.y) }
    }

    #[inline(always)]
    pub(crate) fn length(self) -> f32x4 {
        self.dot(self).sqrt()
    }

    /// A vector of no length stays as it is.
    #[inline(always)]
    pub(crate) fn normalize_and_length(self) -> (Self, f32x4) {
        let length = self.length();
        (self * (1.0 / length.fast_max(f32x4::splat(1e-20))), length)
    }

    #[inline(always)]
    pub(crate) fn dot(self, other: Self) -> f32x4 {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub(crate) fn perp_dot(self, other: Self) -> f32x4 {
        self.x * other.y - self.y * other.x
    }
}

impl Add for Vec2x4 {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Vec2x4 {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32x4> for Vec2x4 {
    type Output = Self;

    #[inline(always)]
    fn mul(self, scale: f32x4) -> Self {
        Self { x: self.x * scale, y: self.y * scale }
    }
}

#[inline(always)]
pub(crate) fn clamp(value: f32x4, least: f32, most: f32) -> f32x4 {
    value.fast_max(f32x4::splat(least)).fast_min(f32x4::splat(most))
}

/// The smallest lane.
#[inline(always)]
pub(crate) fn least(lanes: f32x4) -> f32 {
    let [a, b, c, d] = lanes.to_array();
    lesser(lesser(a, b), lesser(c, d))
}

/// The twin of [`super::math::wave`].
#[inline(always)]
pub(crate) fn wave(turns: f32x4) -> f32x4 {
    let t = turns - ((turns + SHIFT) - SHIFT);
    t * (8.0 - 16.0 * t.abs())
}

/// The twin of [`super::math::smoothstep`].
#[inline(always)]
pub(crate) fn smoothstep(from: f32, to: f32, x: f32x4) -> f32x4 {
    let t = clamp((x - from) * (1.0 / (to - from)), 0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
