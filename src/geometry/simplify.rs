//! Fewer points for the same outline.

use std::ops::Range;

use super::Vec2;

/// The points of a ring that keep it within about `tolerance`, by Douglas and Peucker's rule. The first is one.
pub(crate) fn simplified(ring: &[Vec2], tolerance: f32) -> Vec<Vec2> {
    let Some((opposite, _)) = furthest(ring, 0..ring.len(), |point| point.distance_squared(ring[0])) else {
        return Vec::new();
    };
    let mut kept = Vec::new();
    let mut spans = vec![[opposite, ring.len()], [0, opposite]];
    while let Some([from, to]) = spans.pop() {
        let way = (ring[to % ring.len()] - ring[from]).normalize_or(Vec2::X);
        match furthest(ring, from + 1..to, |point| way.perp_dot(point - ring[from]).abs()) {
            Some((split, away)) if away > tolerance => spans.extend([[split, to], [from, split]]),
            _ => kept.push(ring[from]),
        }
    }
    kept
}

/// The index of the point in a span that is furthest `away`, and how far that is.
fn furthest(ring: &[Vec2], span: Range<usize>, away: impl Fn(Vec2) -> f32) -> Option<(usize, f32)> {
    span.map(|index| (index, away(ring[index]))).max_by(|a, b| a.1.total_cmp(&b.1))
}
