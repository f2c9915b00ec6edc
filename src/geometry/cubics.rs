//! The curve through a path's knots, worked out four spans at a time.
//!
//! Handles are sized so that evenly spaced knots on a circle give that circle. At a corner or an end a span mirrors
//! its other handle, which makes it an arc.

use wide::{CmpGt, f32x4};

use super::lanes::Vec2x4;
use super::{Path, Vec2};

/// Up to four spans in a row, as cubic Béziers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cubics {
    pub(super) points: [Vec2x4; 4],
    /// A bit for each lane that holds a span, and for each whose span ends at a corner.
    pub(super) used: i32,
    pub(super) corners: i32,
}

impl Cubics {
    #[inline(always)]
    pub(super) fn lane(&self, lane: usize) -> [Vec2; 4] {
        let [a, b, c, d] = &self.points;
        [a.lane(lane), b.lane(lane), c.lane(lane), d.lane(lane)]
    }

    #[inline(always)]
    pub(super) fn lanes(&self) -> impl Iterator<Item = usize> {
        (0..4).filter(|lane| self.used >> lane & 1 == 1)
    }
}

/// The knots that four spans depend on, from the one before the first.
#[derive(Default)]
struct Window {
    x: [f32; 8],
    y: [f32; 8],
    /// 1 where the path rounds the knot, and 0 where it does not.
    smooth: [f32; 8],
    /// 1 for a Bézier's control point.
    control: [f32; 8],
}

impl Window {
    #[inline(always)]
    fn of(path: &Path, first: usize) -> Self {
        let last = path.knots.len() - 1;
        let mut window = Self::default();
        let mut index = first.checked_sub(1).unwrap_or(last);
        for place in 0..8 {
            let knot = path.knots[index];
            let is_end = !path.closed & ((index == 0) | (index == last));
            window.x[place] = knot.at.x;
            window.y[place] = knot.at.y;
            window.smooth[place] = f32::from(!(knot.sharp | is_end));
            window.control[place] = f32::from(knot.control);
            index = if index == last { 0 } else { index + 1 };
        }
        window
    }

    #[inline(always)]
    fn points(&self, from: usize) -> Vec2x4 {
        Vec2x4 { x: four(&self.x, from), y: four(&self.y, from) }
    }

    /// The way that the path runs through four knots, and a mask of those where it has no corner.
    #[inline(always)]
    fn tangents(&self, from: usize) -> (Vec2x4, f32x4) {
        let (way, length) = (self.points(from + 1) - self.points(from - 1)).normalize_and_length();
        (way, (length * four(&self.smooth, from)).cmp_gt(0.0))
    }
}

#[inline(always)]
fn four(values: &[f32; 8], from: usize) -> f32x4 {
    f32x4::from([values[from], values[from + 1], values[from + 2], values[from + 3]])
}

impl Path {
    #[inline(always)]
    pub(super) fn each_four_cubics(&self, mut visit: impl FnMut(Cubics)) {
        let spans = self.spans();
        for first in (0..spans).step_by(4) {
            let window = Window::of(self, first);
            let [from, to] = [window.points(1), window.points(2)];
            let (way, length) = (to - from).normalize_and_length();
            let mirror = |tangent: Vec2x4| way * (tangent.dot(way) * 2.0) - tangent;
            let (leaving, leaves) = window.tangents(1);
            let (arriving, arrives) = window.tangents(2);
            let start = Vec2x4::blend(leaves, leaving, Vec2x4::blend(arrives, mirror(arriving), way));
            let end = Vec2x4::blend(arrives, arriving, Vec2x4::blend(leaves, mirror(leaving), way));
            let handle =
                |tangent: Vec2x4| tangent * (length / (tangent.dot(way).fast_max(f32x4::ZERO) * 1.5 + 1.5));
            let is_bezier = four(&window.control, 2).cmp_gt(0.0);
            let points = [
                from,
                Vec2x4::blend(is_bezier, to, from + handle(start)),
                Vec2x4::blend(is_bezier, window.points(3), to - handle(end)),
                Vec2x4::blend(is_bezier, window.points(4), to),
            ];
            let used =
                ((1 << (spans - first).min(4)) - 1) & !four(&window.control, 1).cmp_gt(0.0).move_mask();
            visit(Cubics { points, used, corners: !arrives.move_mask() });
        }
    }

    /// Visits each span as a cubic Bézier.
    pub(super) fn each_cubic(&self, visit: &mut dyn FnMut([Vec2; 4])) {
        self.each_four_cubics(|cubics| {
            for lane in cubics.lanes() {
                visit(cubics.lane(lane));
            }
        });
    }
}
