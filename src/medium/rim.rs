//! The edge of a painted shape, as the materials feel it: which way is in, and where the shade falls.

use super::LIGHT;
use crate::geometry::{Detail, Region, Vec2};

/// The longest side that a rim has, so that tone can vary along a straight edge: in world units, or in pixels if
/// that is longer.
const LONGEST_SIDE: f32 = 0.07;
const LONGEST_SIDE_PX: f32 = 18.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct RimPoint {
    pub(super) at: Vec2,
    /// A unit vector into the shape.
    pub(super) inward: Vec2,
    /// The distance along the rim.
    pub(super) arc: f32,
}

impl RimPoint {
    /// 1 where the edge faces straight away from the light; negative on the lit side.
    pub(super) fn shadow(&self) -> f32 {
        self.inward.dot(LIGHT)
    }
}

/// The sides of every ring of a region, found when first asked for.
#[derive(Debug, Default)]
pub(super) struct Rim {
    pub(super) sides: Vec<[RimPoint; 2]>,
    /// How deep the crescent of shade is.
    pub(super) depth: f32,
    /// The region's thickness.
    pub(super) girth: f32,
}

impl Rim {
    pub(super) fn forget(&mut self) {
        self.sides.clear();
    }

    /// Follows a region's rings. `room` is the most sides that there may be.
    pub(super) fn feel(&mut self, region: &Region, detail: Detail, room: usize) {
        if !self.sides.is_empty() {
            return;
        }
        self.girth = region.thickness();
        self.depth = self.girth * 0.3 + 0.006;
        let longest = LONGEST_SIDE.max(LONGEST_SIDE_PX * detail.pixel());
        let mut arc = 0.0;
        for ring in region.rings() {
            let side = |from: usize, to: usize| (ring[to] - ring[from]).normalize_and_length();
            let mut ahead = side(0, 1);
            let probe = ring[0].midpoint(ring[1]) + ahead.0.perp() * 2e-4;
            let hand = if region.contains(probe) { 1.0 } else { -1.0 };
            let inward = |before: Vec2, after: Vec2| (before + after).normalize_or(after).perp() * hand;
            let next = |corner: usize| if corner + 1 == ring.len() { 0 } else { corner + 1 };
            let mut from = RimPoint { at: ring[0], inward: inward(side(ring.len() - 1, 0).0, ahead.0), arc };
            for corner in (0..ring.len()).map(next) {
                let (behind, length) = std::mem::replace(&mut ahead, side(corner, next(corner)));
                let [start, end] = [from.at, ring[corner]];
                let steps = (length / longest) as usize + 1;
                if self.sides.len() + steps > room {
                    return;
                }
                for step in 1..steps {
                    let t = step as f32 / steps as f32;
                    let to = RimPoint {
                        at: start.lerp(end, t),
                        inward: behind.perp() * hand,
                        arc: arc + length * t,
                    };
                    self.sides.push([std::mem::replace(&mut from, to), to]);
                }
                arc += length;
                let to = RimPoint { at: end, inward: inward(behind, ahead.0), arc };
                self.sides.push([std::mem::replace(&mut from, to), to]);
            }
        }
    }
}
