//! A round mark as spokes from a hub, which is fitted to a region by shortening them.
//!
//! That takes a tenth of the time of cutting its triangles, and adds none.

use std::f32::consts::TAU;

use wide::{CmpGe, CmpGt, CmpLe, f32x4};

use super::lanes::Vec2x4;
use super::math::direction;
use super::{Bounds, Region, Vec2};

#[derive(Debug, Default)]
pub(crate) struct Fan {
    pub(crate) hub: Vec2,
    /// From the hub to each corner, all turning one way.
    pub(crate) spokes: Vec<Vec2>,
    /// How much of each spoke is kept, from 0 to 1. There may be a few more of these.
    pub(crate) shares: Vec<f32>,
    fours: Vec<Vec2x4>,
    /// The ends of the sides that come near, from the hub.
    sides: Vec<[Vec2; 2]>,
}

impl Fan {
    pub(crate) fn open(&mut self, hub: Vec2, spokes: impl IntoIterator<Item = Vec2>) {
        self.hub = hub;
        self.spokes.clear();
        self.spokes.extend(spokes);
        self.shares.clear();
        self.shares.resize(self.spokes.len().next_multiple_of(4) + 1, 1.0);
    }

    /// Unit vectors at even steps round a circle, lengthened so that their polygon has the circle's area.
    pub(crate) fn round(count: u32) -> impl Iterator<Item = Vec2> {
        let angle = TAU / count as f32;
        let turn = direction(angle);
        let mut way = Vec2::X * (1.0 + angle * angle / 12.0);
        (0..count).map(move |_| {
            let next = turn.rotate(way);
            std::mem::replace(&mut way, next)
        })
    }

    #[inline]
    pub(crate) fn corner(&self, spoke: usize) -> Vec2 {
        self.hub + self.spokes[spoke] * self.shares[spoke]
    }

    /// Stops each spoke at the region's edge. Returns `false`, and leaves them whole, if that would not do: the hub
    /// is outside, or the edge would come more than `slack` in between two spokes.
    pub(crate) fn fit(&mut self, region: &Region, slack: f32) -> bool {
        let hub = self.hub;
        if !region.contains(hub) {
            return false;
        }
        self.sides.clear();
        let area = Bounds::around(self.spokes.iter().map(|&spoke| hub + spoke).chain([hub]));
        region.sides_in(area, |side| self.sides.push(side.map(|end| end - hub)));
        if self.sides.is_empty() {
            return true;
        }
        self.fours.clear();
        self.fours.extend(self.spokes.chunks(4).map(|four| Vec2x4::gather(four, |&spoke| spoke)));
        for (&spokes, shares) in self.fours.iter().zip(self.shares.as_chunks_mut().0) {
            *shares = first_crossing(spokes, &self.sides).to_array();
        }
        let fits = !self.is_pierced(slack);
        if !fits {
            self.shares.fill(1.0);
        }
        fits
    }

    /// Whether a corner of the region lies deeper than `slack` in one of the fitted triangles.
    fn is_pierced(&self, slack: f32) -> bool {
        let count = self.spokes.len();
        let tips = |first: usize| {
            let spokes = [0, 1, 2, 3].map(|lane| if first + lane < count { first + lane } else { 0 });
            Vec2x4::gather(&spokes, |&spoke| self.spokes[spoke] * self.shares[spoke])
        };
        let mut pierced = f32x4::ZERO;
        for first in (0..count).step_by(4) {
            let [from, to] = [tips(first), tips(first + 1)];
            let hand = from.perp_dot(to);
            let chord = to - from;
            let deepest = chord.length() * slack;
            for &[corner, _] in &self.sides {
                let corner = Vec2x4::splat(corner);
                let is_between = from.perp_dot(corner).flip_signs(hand).cmp_ge(f32x4::ZERO)
                    & to.perp_dot(corner).flip_signs(hand).cmp_le(f32x4::ZERO);
                pierced |= is_between & chord.perp_dot(corner - from).flip_signs(hand).cmp_gt(deepest);
            }
        }
        pierced.any()
    }
}

/// The share of each of four spokes that lies before the first side that it crosses.
#[inline]
fn first_crossing(spokes: Vec2x4, sides: &[[Vec2; 2]]) -> f32x4 {
    let mut shares = f32x4::ONE;
    for &[start, end] in sides {
        let [before, after] = [start, end].map(|end| spokes.perp_dot(Vec2x4::splat(end)));
        let share = start.perp_dot(end) / (after - before);
        let crosses = (before * after).cmp_le(f32x4::ZERO) & share.cmp_ge(f32x4::ZERO);
        shares = crosses.blend(shares.fast_min(share), shares);
    }
    shares
}

#[cfg(test)]
#[test]
fn spokes_stop_at_the_edge_unless_the_hub_is_outside_or_a_corner_comes_between_them() {
    use super::{Fineness, Path, vec2};

    let fitted = |outline: &[[f32; 2]], hub: Vec2| {
        let mut region = Region::default();
        region.trace(Path::line(outline.iter().copied()).closed().as_ref(), Fineness::of_sag(0.001));
        region.index(Vec2::ZERO);
        let mut fan = Fan::default();
        fan.open(hub, [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y, vec2(0.5, -0.5)]);
        (fan.fit(&region, 0.01), fan.shares[..5].to_vec())
    };
    let slab = [[-5.0, -0.25], [0.5, -0.25], [0.5, 5.0], [-5.0, 5.0]];
    assert_eq!(fitted(&slab, Vec2::ZERO), (true, vec![0.5, 1.0, 1.0, 0.25, 0.5]));
    assert_eq!(fitted(&slab, Vec2::X), (false, vec![1.0; 5]));
    let notched = [[-5.0, -5.0], [5.0, -5.0], [5.0, 4.0], [0.3, 0.3], [4.0, 5.0], [-5.0, 5.0]];
    assert_eq!(fitted(&notched, Vec2::ZERO), (false, vec![1.0; 5]));
}
