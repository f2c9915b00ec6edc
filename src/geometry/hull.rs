//! How far some points reach in each direction. It tells how low a drawing comes however its bone is turned, with
//! no need to visit its triangles.

use std::f32::consts::TAU;

use wide::f32x4;

use super::math::floor;
use super::{Affine2, Vec2, vec2};

const WAYS: usize = 16;
/// The cosine of each way. The sine is the cosine of a quarter turn before.
const COSINES: [f32; WAYS] = {
    let [a, b, c] = [0.923_879_5, std::f32::consts::FRAC_1_SQRT_2, 0.382_683_43];
    [1.0, a, b, c, 0.0, -c, -b, -a, -1.0, -a, -b, -c, 0.0, c, b, a]
};

fn way(index: usize) -> Vec2 {
    vec2(COSINES[index % WAYS], COSINES[(index + 3 * WAYS / 4) % WAYS])
}

/// A convex polygon with sixteen sides, each pushed out until it holds every point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hull([f32x4; WAYS / 4]);

impl Hull {
    /// Further in than any drawing, so that it is never the furthest out.
    pub(crate) const EMPTY: Self = Self([f32x4::new([-100.0; 4]); WAYS / 4]);

    #[inline]
    pub(crate) fn cover(&mut self, point: Vec2) {
        let (cosines, _) = COSINES.as_chunks::<4>();
        for (index, reach) in self.0.iter_mut().enumerate() {
            let along = f32x4::new(cosines[index]) * point.x + f32x4::new(cosines[(index + 3) % 4]) * point.y;
            *reach = reach.fast_max(along);
        }
    }

    pub(crate) fn with(self, other: &Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index].fast_max(other.0[index])))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.side(0) < -50.0
    }

    fn side(&self, index: usize) -> f32 {
        self.0[index / 4 % 4].as_array_ref()[index % 4]
    }

    /// Whether a point is inside it, once each side has been pushed out by `slack`.
    #[cfg(feature = "app")]
    pub(crate) fn holds(&self, point: Vec2, slack: f32) -> bool {
        (0..WAYS).all(|index| way(index).dot(point) < self.side(index) + slack)
    }

    /// The height of its lowest point.
    pub(crate) fn bottom(&self) -> f32 {
        -self.side(3 * WAYS / 4)
    }

    /// The corner that lies furthest along a direction.
    pub(crate) fn furthest(&self, along: Vec2) -> Vec2 {
        let index = (floor(libm::atan2f(along.y, along.x) * (WAYS as f32 / TAU)) + WAYS as i32) as usize;
        let [a, b] = [way(index), way(index + 1)];
        (a.perp() * self.side(index + 1) - b.perp() * self.side(index)) / a.perp_dot(b)
    }

    /// Its lowest point once it has been moved. With no points, that is far overhead.
    pub(crate) fn lowest(&self, moved: Affine2) -> Vec2 {
        if self.is_empty() {
            return vec2(0.0, 100.0);
        }
        moved.transform_point2(self.furthest(-vec2(moved.x_axis.y, moved.y_axis.y)))
    }
}

#[cfg(test)]
#[test]
fn a_hull_knows_its_lowest_point_at_any_angle() {
    use super::Bounds;
    use super::math::{direction, spread};

    let points = [vec2(0.1, 0.2), vec2(0.5, 0.9), vec2(-0.2, 0.6), vec2(0.3, 0.1)];
    let mut hull = Hull::EMPTY;
    for point in points {
        hull.cover(point);
    }
    for angle in spread(-4.0, 4.0, 80) {
        let moved = Affine2::from_cols(direction(angle), direction(angle).perp() * 0.8, vec2(0.3, -0.4));
        let lowest = Bounds::around(points.map(|point| moved.transform_point2(point))).min.y;
        assert!((-0.09..1e-4).contains(&(hull.lowest(moved).y - lowest)), "at {angle}");
    }
    assert!(Hull::EMPTY.is_empty() && !hull.is_empty());
}
