//! What a hand needs to know of an artwork's outlines: how large they are, what they hold, and where their sides end.

use super::artwork::seed_of;
use crate::geometry::{Path, Seed, Vec2};

/// A side at least this long, in world units, is a stroke of its own that runs on past the corner.
const SIDE: f32 = 0.14;

/// The area inside an outer ring and its holes, and twice that over their length: the width of a strip.
pub(super) fn measure(rings: &[Path]) -> (f32, f32) {
    let (mut surface, mut length) = (0.0, 1e-9);
    for Path { knots, .. } in rings {
        for (index, knot) in knots.iter().enumerate() {
            let step = knots[(index + 1) % knots.len()].at - knot.at;
            surface += 0.5 * (knot.at - knots[0].at).perp_dot(step);
            length += step.length();
        }
    }
    (f32::abs(surface), 2.0 * f32::abs(surface) / length)
}

/// Whether an odd number of rings go round a point.
pub(super) fn surround(rings: &[Path], point: Vec2) -> bool {
    let sides = rings.iter().flat_map(|ring| ring.knots.iter().zip(ring.knots.iter().cycle().skip(1)));
    let is_to_right =
        |[a, b]: &[Vec2; 2]| (a.y > 0.0) != (b.y > 0.0) && (a.perp_dot(*b) > 0.0) == (b.y > 0.0);
    sides.map(|(from, to)| [from.at - point, to.at - point]).filter(is_to_right).count() % 2 == 1
}

/// A path cut at each sharp corner between two long straight sides. Each piece runs on past the corner.
pub(super) fn sides(path: &Path) -> Vec<Path> {
    let corners = Vec::from_iter((0..path.knots.len()).filter(|&index| path.knots[index].sharp));
    let at = |corner: usize| path.knots[corners[corner % corners.len()]].at;
    let ways = |corner: usize| [at(corner) - at(corner + corners.len() - 1), at(corner + 1) - at(corner)];
    let is_cut = |&corner: &usize| {
        let [(before, behind), (after, ahead)] = ways(corner).map(Vec2::normalize_and_length);
        (path.closed || (1..corners.len() - 1).contains(&corner))
            && behind.min(ahead) > SIDE
            && before.dot(after) < 0.6
    };
    let mut cuts = Vec::from_iter((0..corners.len()).filter(is_cut).map(|corner| corners[corner]));
    match (cuts.first(), path.closed) {
        (None, _) => return vec![path.clone()],
        (Some(&first), true) => cuts.push(first + path.knots.len()),
        (Some(_), false) => {
            cuts.insert(0, 0);
            cuts.push(path.knots.len() - 1);
        }
    }
    let piece = |ends: &[usize]| {
        let mut side = Path::new((ends[0]..=ends[1]).map(|index| path.knots[index % path.knots.len()]));
        let last = side.knots.len() - 1;
        for (end, inner, index) in [(0, 1, ends[0]), (last, last - 1, ends[1])] {
            let is_corner = path.closed || index % (path.knots.len() - 1) != 0;
            let [end_at, inner_at] = [end, inner].map(|knot| side.knots[knot].at);
            let past = 0.022 * seed_of(side.as_ref(), Seed::new(0)).unit() * f32::from(is_corner);
            side.knots[end].at += (end_at - inner_at).normalize_or_zero() * past;
        }
        side
    };
    cuts.windows(2).map(piece).collect()
}
