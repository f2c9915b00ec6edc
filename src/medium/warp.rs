//! How far out of true a hand that does not measure draws everything.

use crate::geometry::math::smoothstep;
use crate::geometry::{Ripple, Seed, Vec2};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Warp {
    reach: f32,
    ripple: Ripple,
}

impl Warp {
    /// A warp turns within about this distance, so points have to be no further apart to follow it.
    pub(super) const GAP: f32 = 0.135;

    /// `reach` is in world units.
    pub(crate) fn new(reach: f32, seed: Seed) -> Self {
        Self { reach, ripple: Ripple::new(seed) }
    }

    /// How far a point is moved. What stands on the floor stays there.
    #[inline]
    pub(super) fn at(self, point: Vec2) -> Vec2 {
        let push = (self.ripple.at(point * 1.3) + self.ripple.at(point * 4.3) * 0.15) * self.reach;
        push.with_y(push.y * smoothstep(0.0, 0.25, point.y))
    }
}
