//! The outline of many small polygons. A side that two of them share cancels out.

use crate::geometry::Vec2;

/// Corners are matched on a grid this many times finer than the file's.
const FINENESS: f32 = 8.0;

type Point = [i32; 2];

/// The rings round some polygons that all turn the same way.
pub(super) fn rings(polygons: impl Iterator<Item = impl Iterator<Item = Vec2>>) -> Vec<Vec<Vec2>> {
    let sides = unshared_sides(polygons);
    let mut is_followed = vec![false; sides.len()];
    let mut rings = Vec::new();
    for first in 0..sides.len() {
        let mut ring = Vec::new();
        let mut next = Some(first).filter(|&first| !is_followed[first]);
        while let Some(side) = next {
            let [from, to] = sides[side];
            is_followed[side] = true;
            ring.push(Vec2::from(from.map(|axis| axis as f32)) / FINENESS);
            let onward = sides.partition_point(|side| side[0] < to)..sides.len();
            let mut onward = onward.take_while(|&side| sides[side][0] == to && to != sides[first][0]);
            next = onward.find(|&side| !is_followed[side]);
        }
        if ring.len() > 2 {
            rings.push(ring);
        }
    }
    rings
}

/// In the order of where they start.
fn unshared_sides(polygons: impl Iterator<Item = impl Iterator<Item = Vec2>>) -> Vec<[Point; 2]> {
    // Each side from its lesser end, and which way it really runs.
    let mut all = Vec::new();
    let mut corners = Vec::<Point>::new();
    for polygon in polygons {
        corners.clear();
        corners.extend(polygon.map(|point| (point * FINENESS).round().as_ivec2().to_array()));
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            all.push(([from.min(to), from.max(to)], to.cmp(&from) as isize));
        }
    }
    all.sort_unstable();
    let mut sides = Vec::new();
    for twins in all.chunk_by(|a, b| a.0 == b.0) {
        let [low, high] = twins[0].0;
        let left_over: isize = twins.iter().map(|(_, way)| way).sum();
        let side = if left_over > 0 { [low, high] } else { [high, low] };
        sides.extend(std::iter::repeat_n(side, left_over.unsigned_abs()));
    }
    sides.sort_unstable();
    sides
}
