//! Fills a short ring that does not cross itself by snipping off its corners, in a third of lyon's time.

use wide::{CmpLe, f32x4};

use super::lanes::Vec2x4;
use super::{MeshBuilder, Vec2, Vertex};

/// The work grows as the square of the corners, and past this many lyon is quicker.
const MOST_CORNERS: usize = 48;

/// Scratch space.
#[derive(Debug, Default)]
pub(super) struct Ears {
    sides: Vec<[Vec2x4; 2]>,
}

impl Ears {
    /// Leaves nothing behind, and returns `false`, if it cannot.
    ///
    /// It takes the corner with the shortest cut each time, and does not look for points in it: triangles that all
    /// turn the ring's own way cover just what it winds round, so after a bad cut no corner is left to take.
    pub(super) fn fill(&mut self, builder: &mut MeshBuilder, ring: &[Vec2], color: [u16; 4]) -> bool {
        if ring.len() > MOST_CORNERS || self.may_cross(ring) {
            return false;
        }
        let count = ring.len();
        let hand =
            ring.windows(2).map(|pair| (pair[0] - ring[0]).perp_dot(pair[1] - ring[0])).sum::<f32>().signum();
        let cut = |before: usize, corner: usize, after: usize| {
            let across = ring[after] - ring[before];
            let is_ear = (ring[corner] - ring[before]).perp_dot(across) * hand >= 0.0;
            // The bits of a length sort as it does, and the lowest can say whose it is.
            if is_ear { across.length_squared().to_bits() as i32 & !0x3f | corner as i32 } else { i32::MAX }
        };
        let mut links = [[0; 2]; MOST_CORNERS];
        let mut cuts = [i32::MAX; MOST_CORNERS];
        for corner in 0..count {
            links[corner] = [
                if corner == 0 { count - 1 } else { corner - 1 },
                if corner + 1 == count { 0 } else { corner + 1 },
            ];
            cuts[corner] = cut(links[corner][0], corner, links[corner][1]);
        }
        let start = builder.mark();
        builder.vertices.extend(ring.iter().map(|&point| Vertex::new(point, color)));
        for _ in 2..count {
            let shortest = cuts[..count].iter().fold(i32::MAX, |least, &cut| least.min(cut));
            if shortest == i32::MAX {
                builder.rewind(start);
                return false;
            }
            let corner = (shortest & 0x3f) as usize;
            let [before, after] = links[corner];
            let [a, b, c] = [before, corner, after].map(|corner| (start.vertices + corner) as u32);
            builder.triangle(a, b, c);
            links[before][1] = after;
            links[after][0] = before;
            cuts[corner] = i32::MAX;
            cuts[before] = cut(links[before][0], before, after);
            cuts[after] = cut(before, after, links[after][1]);
        }
        true
    }

    /// Whether any two sides that are not neighbours meet, or lie in one line.
    fn may_cross(&mut self, ring: &[Vec2]) -> bool {
        let count = ring.len();
        let point = |corner: usize| ring[if corner < count { corner } else { 0 }];
        self.sides.clear();
        self.sides.extend((0..count).step_by(4).map(|first| {
            [first, first + 1]
                .map(|first| Vec2x4::gather(&[first, first + 1, first + 2, first + 3], |&at| point(at)))
        }));
        let mut crossings = 0;
        for side in 0..count - 2 {
            let [from, to] = [ring[side], ring[side + 1]].map(Vec2x4::splat);
            // A bit for each side that comes later and is no neighbour.
            let others =
                ((1_u64 << if side == 0 { count - 1 } else { count }) - 1) & (u64::MAX << (side + 2));
            for (four, &[start, end]) in self.sides.iter().enumerate().skip((side + 2) / 4) {
                let parts = |a: Vec2x4, b: Vec2x4, p: Vec2x4, q: Vec2x4| {
                    ((b - a).perp_dot(p - a) * (b - a).perp_dot(q - a)).cmp_le(f32x4::ZERO)
                };
                let meet = parts(from, to, start, end) & parts(start, end, from, to);
                crossings |= (meet.move_mask() as u64) << (4 * four) & others;
            }
        }
        crossings != 0
    }
}
