//! A smooth field of small pushes, for whatever a hand does not get quite true.

use wide::f32x4;

use super::lanes::wave;
use super::{Seed, Vec2, vec2};

/// Four crossing waves, two for each axis.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ripple {
    phases: f32x4,
}

impl Ripple {
    pub(crate) fn new(seed: Seed) -> Self {
        let mut rng = seed.rng();
        Self { phases: f32x4::from([(); 4].map(|()| rng.unit())) }
    }

    /// A push at most about 1 long, which turns round about once for each unit that `point` moves.
    #[inline]
    pub(crate) fn at(self, point: Vec2) -> Vec2 {
        let turns =
            f32x4::from([0.3, 1.3, 0.8, 0.7]) * point.x + f32x4::from([0.8, -0.9, -0.25, 1.5]) * point.y;
        let [a, b, c, d] = (wave(turns + self.phases) * f32x4::from([0.65, 0.35, 0.65, 0.35])).to_array();
        vec2(a + b, c + d)
    }
}
