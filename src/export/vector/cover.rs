//! What is hidden, as a drawing is gone through from front to back.

use std::ops::Range;

use glam::{IVec2, ivec2};

use crate::geometry::math::{greater, lesser};
use crate::geometry::{Bounds, Vec2};

/// The most cells along a side. Each is at least one unit.
const MOST_CELLS: f32 = 2048.0;
/// How far round a point is looked, in cells, and the share of that which a curve may then stray.
const PROBES: [i32; 8] = [1, 2, 4, 6, 9, 13, 18, 25];
const CAUTION: f32 = 0.7;

/// A bit for each cell of a grid, set where something opaque lies.
pub(super) struct Cover {
    corner: Vec2,
    cell: f32,
    size: [usize; 2],
    words: Vec<u64>,
    /// All that lies off this is hidden.
    sheet: Bounds,
}

impl Cover {
    /// Nothing is hidden yet of a `drawing` on a `sheet`.
    pub(super) fn new(drawing: Bounds, sheet: Bounds) -> Self {
        let corner = drawing.min.max(sheet.min).floor();
        let extent = (drawing.max.min(sheet.max) - corner).max(Vec2::ZERO);
        let cell = (extent.max_element() / MOST_CELLS).max(1.0);
        let size = (extent / cell).ceil().to_array().map(|cells| cells as usize);
        Self { corner, cell, size, words: vec![0; size[0].div_ceil(64) * size[1]], sheet }
    }

    pub(super) fn hide(&mut self, triangle: [Vec2; 3]) {
        let corners = triangle.map(|point| (point - self.corner) / self.cell);
        let Bounds { min, max } = Bounds::around(corners);
        for row in self.middles(1, min.y, max.y) {
            let [left, right] = reach(corners, [row as f32 + 0.5; 2]);
            for (word, bits) in self.bits(row, self.middles(0, left, right)) {
                self.words[word] |= bits;
            }
        }
    }

    /// Whether any of a triangle could show.
    pub(super) fn shows(&self, triangle: [Vec2; 3]) -> bool {
        let corners = triangle.map(|point| (point - self.corner) / self.cell);
        let Bounds { min, max } = Bounds::around(corners);
        self.middles(1, min.y - 0.6, max.y + 0.6).any(|row| {
            let [left, right] = reach(corners, [row as f32 - 0.1, row as f32 + 1.1]);
            self.bits(row, self.middles(0, left - 0.6, right + 0.6))
                .any(|(word, bits)| bits & !self.words[word] != 0)
        })
    }

    /// About how far a point could move and still be hidden.
    pub(super) fn depth(&self, point: Vec2) -> f32 {
        let place = ((point - self.corner) / self.cell + MOST_CELLS).as_ivec2() - MOST_CELLS as i32;
        let is_clear = |&radius: &i32| {
            let [far, near] = [(7 * radius + 4) / 8, radius / 2];
            let ways = [ivec2(radius, 0), ivec2(far, near), ivec2(near, far)];
            ways.iter().all(|&way| {
                [way, way.perp(), -way, -way.perp()].iter().all(|&way| self.is_hidden(place + way))
            })
        };
        PROBES.into_iter().take_while(is_clear).last().unwrap_or(0) as f32 * self.cell * CAUTION
    }

    #[inline]
    fn is_hidden(&self, cell: IVec2) -> bool {
        let [x, y] = cell.to_array().map(|axis| axis as usize);
        if x < self.size[0] && y < self.size[1] {
            return self.words[y * self.size[0].div_ceil(64) + x / 64] >> (x % 64) & 1 == 1;
        }
        !self.sheet.contains(self.corner + (cell.as_vec2() + 0.5) * self.cell)
    }

    /// The cells along an axis whose middles lie between two places.
    fn middles(&self, axis: usize, from: f32, to: f32) -> Range<usize> {
        (from + 0.5) as usize..((to + 0.5) as usize).min(self.size[axis])
    }

    /// Some cells of a row, as the words that hold them and their bits in each.
    fn bits(
        &self,
        row: usize,
        Range { start, end }: Range<usize>,
    ) -> impl Iterator<Item = (usize, u64)> + use<> {
        let first = row * self.size[0].div_ceil(64);
        let words = if start < end { start / 64..end.div_ceil(64) } else { 0..0 };
        words.map(move |word| {
            let below = |cell: usize| u64::MAX.unbounded_shl(cell.saturating_sub(64 * word) as u32);
            (first + word, below(start) & !below(end))
        })
    }
}

/// How far left and right a triangle reaches between two heights.
fn reach([a, b, c]: [Vec2; 3], [top, bottom]: [f32; 2]) -> [f32; 2] {
    let mut ends = [f32::INFINITY, f32::NEG_INFINITY];
    for (from, to) in [(a, b), (b, c), (c, a)] {
        let (upper, lower) = if from.y < to.y { (from, to) } else { (to, from) };
        if upper.y < lower.y && upper.y <= bottom && lower.y >= top {
            for y in [greater(upper.y, top), lesser(lower.y, bottom)] {
                let x = upper.x + (lower.x - upper.x) * (y - upper.y) / (lower.y - upper.y);
                ends = [lesser(ends[0], x), greater(ends[1], x)];
            }
        }
    }
    ends
}

#[cfg(test)]
#[test]
fn only_what_lies_well_under_something_is_hidden() {
    use crate::geometry::vec2;

    let sheet = Bounds::between([0.0, 0.0], [200.0, 200.0]);
    let mut cover = Cover::new(sheet, sheet);
    cover.hide([vec2(20.0, 20.0), vec2(180.0, 20.0), vec2(20.0, 180.0)]);
    let small = |x: f32, y: f32| [vec2(x, y), vec2(x + 9.0, y), vec2(x, y + 0.2)];
    assert_eq!(
        [small(60.0, 60.0), small(15.0, 60.0), small(150.0, 150.0)].map(|each| cover.shows(each)),
        [false, true, true]
    );
    assert_eq!(cover.depth(vec2(150.0, 150.0)), 0.0);
    assert!((4.0..10.0).contains(&cover.depth(vec2(30.0, 60.0))));
}
