//! The sides of rings, and the questions that are asked of four at a time.

use wide::{CmpEq, CmpGt, CmpLt, f32x4};

use super::lanes::{Vec2x4, clamp};
use super::{Bounds, Vec2};

/// Overlaps thinner than this, in world units, do not count: a twentieth of a pixel at the finest detail.
pub(super) const HAIR: f32 = 1.2e-5;

/// One side of a ring.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) start: Vec2,
    /// A unit vector.
    pub(super) way: Vec2,
    pub(super) length: f32,
}

/// Up to four sides in a row. Each question returns a mask, in which spare lanes are never set.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edges {
    start: Vec2x4,
    end: Vec2x4,
    way: Vec2x4,
    length: f32x4,
    used: f32x4,
}

impl Edges {
    pub(super) fn new(sides: &[[Vec2; 2]]) -> Self {
        let (start, end) = (Vec2x4::gather(sides, |side| side[0]), Vec2x4::gather(sides, |side| side[1]));
        let (way, length) = (end - start).normalize_and_length();
        let used = f32x4::from([0.0, 1.0, 2.0, 3.0]).cmp_lt(sides.len() as f32);
        Self { start, end, way, length, used }
    }

    #[inline]
    pub(super) fn edge(&self, lane: usize) -> Edge {
        Edge {
            start: self.start.lane(lane),
            way: self.way.lane(lane),
            length: self.length.as_array_ref()[lane],
        }
    }

    #[inline]
    pub(super) fn ends(&self, lane: usize) -> [Vec2; 2] {
        [self.start.lane(lane), self.end.lane(lane)]
    }

    /// Those whose boxes overlap an area.
    #[inline(always)]
    pub(super) fn near(&self, Bounds { min, max }: Bounds) -> f32x4 {
        let overlaps =
            |a: f32x4, b: f32x4, min: f32, max: f32| a.fast_min(b).cmp_lt(max) & a.fast_max(b).cmp_gt(min);
        overlaps(self.start.x, self.end.x, min.x, max.x)
            & overlaps(self.start.y, self.end.y, min.y, max.y)
            & self.used
    }

    /// How far a point is to the left of each one's line.
    #[inline(always)]
    fn side(&self, point: Vec2x4) -> f32x4 {
        self.way.perp_dot(point - self.start)
    }

    /// Those that pass to the right of a point.
    #[inline(always)]
    pub(super) fn right_of(&self, point: Vec2x4) -> f32x4 {
        let ends_above = self.end.y.cmp_gt(point.y);
        (self.start.y.cmp_gt(point.y) ^ ends_above) & (self.side(point).cmp_gt(0.0) ^ !ends_above) & self.used
    }

    /// Those that cross the line through a point, and how far along it they do, in lengths of `way`.
    #[inline(always)]
    pub(super) fn across(&self, point: Vec2x4, way: Vec2x4) -> (f32x4, f32x4) {
        let [start, end] = [self.start - point, self.end - point];
        let [before, after] = [way.perp_dot(start), way.perp_dot(end)];
        ((before.cmp_gt(0.0) ^ after.cmp_gt(0.0)) & self.used, start.perp_dot(end) / (after - before))
    }

    /// Those that pass through an anticlockwise triangle: neither their line nor any of its sides parts them.
    #[inline(always)]
    pub(super) fn through(&self, [a, b, c]: [Vec2x4; 3]) -> f32x4 {
        let (p, q, r) = (self.side(a), self.side(b), self.side(c));
        let straddled = p.fast_max(q).fast_max(r).cmp_gt(HAIR) & p.fast_min(q).fast_min(r).cmp_lt(-HAIR);
        if straddled.none() {
            return straddled;
        }
        let reaches = |from: Vec2x4, to: Vec2x4| {
            (to - from)
                .perp_dot(self.start - from)
                .fast_max((to - from).perp_dot(self.end - from))
                .cmp_gt(0.0)
        };
        straddled & reaches(a, b) & reaches(b, c) & reaches(c, a) & self.used
    }

    /// Those that enter a lane, and the ends of their parts in it, measured from `origin` along the unit vector
    /// `way` and to its left.
    #[inline(always)]
    pub(super) fn in_lane(&self, origin: Vec2, way: Vec2, [low, high]: [f32; 2]) -> (f32x4, [Vec2x4; 2]) {
        let (origin, way) = (Vec2x4::splat(origin), Vec2x4::splat(way));
        let local = |end: Vec2x4| Vec2x4 { x: way.dot(end - origin), y: way.perp_dot(end - origin) };
        let (a, b) = (local(self.start), local(self.end));
        let slope = (b.x - a.x) / a.y.cmp_eq(b.y).blend(f32x4::ONE, b.y - a.y);
        let held = |end: Vec2x4| {
            let y = clamp(end.y, low, high);
            Vec2x4 { x: end.x + (y - end.y) * slope, y }
        };
        (a.y.fast_min(b.y).cmp_lt(high) & a.y.fast_max(b.y).cmp_gt(low) & self.used, [held(a), held(b)])
    }
}
