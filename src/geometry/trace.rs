//! From a grid of samples to outlines: marching squares, simplifying, and nesting rings into holes.

use super::simplify::simplified;
use super::{Knot, Path, Vec2, vec2};

/// Where an outline turns by more than the angle with this cosine, it has a corner.
const CORNER: f32 = 0.72;

/// Samples on a grid with y up. Beyond the grid they are zero.
#[derive(Clone, Debug, Default)]
pub(crate) struct SampleGrid {
    pub(crate) width: usize,
    /// Row by row from the bottom. The inside is where they are over one half of 255.
    pub(crate) samples: Vec<u8>,
}

impl SampleGrid {
    /// The shapes in the field, each as its outer ring and then its holes. A sample's middle is at whole
    /// coordinates plus one half, and an outline strays from the true one by about `tolerance`.
    pub(crate) fn shapes(&self, tolerance: f32) -> Vec<Vec<Path>> {
        let rings = self.rings().into_iter().map(|ring| simplified(&ring, tolerance));
        let rings: Vec<_> = rings.filter(|ring| ring.len() > 2).collect();
        // Which others each ring lies inside. With an odd number it is a hole, in the innermost of them.
        let around = |index: usize| -> Vec<usize> {
            (0..rings.len())
                .filter(|&other| other != index && surrounds(&rings[other], rings[index][0]))
                .collect()
        };
        let around: Vec<_> = (0..rings.len()).map(around).collect();
        let shape = |outer: usize| {
            let is_hole = |&ring: &usize| {
                around[ring].len() == around[outer].len() + 1 && around[ring].contains(&outer)
            };
            let members = [outer].into_iter().chain((0..rings.len()).filter(is_hole));
            members.map(|ring| smoothed(&rings[ring])).collect()
        };
        (0..rings.len()).filter(|&ring| around[ring].len().is_multiple_of(2)).map(shape).collect()
    }

    fn sample(&self, [x, y]: [i32; 2]) -> f32 {
        let within = x >= 0 && y >= 0 && (x as usize) < self.width;
        let sample = within.then(|| self.samples.get(y as usize * self.width + x as usize)).flatten();
        sample.map_or(0.0, |&sample| f32::from(sample)) - 127.5
    }

    /// Walks round each edge with the inside on the left. The walker stands on an inside sample and
    /// looks at the outside one next to it; the outline crosses between the two.
    fn rings(&self) -> Vec<Vec<Vec2>> {
        let (mut rings, mut seen) = (Vec::new(), vec![false; self.samples.len()]);
        let step = |[x, y]: [i32; 2], [dx, dy]: [i32; 2]| [x + dx, y + dy];
        let inside = |at: [i32; 2]| self.sample(at) > 0.0;
        const WEST: [i32; 2] = [-1, 0];
        for index in 0..self.samples.len() {
            let start = [index % self.width, index / self.width].map(|axis| axis as i32);
            if self.samples[index] < 128 || seen[index] || inside(step(start, WEST)) {
                continue;
            }
            let (mut ring, mut at, mut out) = (Vec::new(), start, WEST);
            while ring.is_empty() || (at, out) != (start, WEST) {
                let (near, far) = (self.sample(at), self.sample(step(at, out)));
                let way = vec2(out[0] as f32, out[1] as f32);
                ring.push(vec2(at[0] as f32, at[1] as f32) + 0.5 + way * near / (near - far));
                seen[at[1] as usize * self.width + at[0] as usize] |= out == WEST;
                let ahead = [-out[1], out[0]];
                let (next, diagonal) = (step(at, ahead), step(step(at, ahead), out));
                (at, out) = match (inside(next), inside(diagonal)) {
                    (true, true) => (diagonal, [out[1], -out[0]]),
                    (true, false) => (next, out),
                    (false, _) => (at, ahead),
                };
            }
            rings.push(ring);
        }
        rings
    }
}

/// A path that rounds the gentle turns of a ring. A long side that meets a short one stays straight.
fn smoothed(ring: &[Vec2]) -> Path {
    let knot = |index: usize| {
        let [before, at, after] = [ring.len() - 1, 0, 1].map(|step| ring[(index + step) % ring.len()]);
        let [(arriving, behind), (leaving, ahead)] =
            [at - before, after - at].map(Vec2::normalize_and_length);
        Knot {
            at,
            sharp: arriving.dot(leaving) < CORNER || behind.max(ahead) > 3.0 * behind.min(ahead),
            control: false,
        }
    };
    Path::new((0..ring.len()).map(knot)).closed()
}

fn surrounds(ring: &[Vec2], point: Vec2) -> bool {
    let crosses = |(a, b): &(&Vec2, &Vec2)| {
        (a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
    };
    ring.iter().zip(ring.iter().cycle().skip(1)).filter(crosses).count() % 2 == 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Seed;

    fn field(side: usize, inside: impl Fn(Vec2) -> f32) -> SampleGrid {
        let at = |index: usize| vec2((index % side) as f32, (index / side) as f32) + 0.5;
        SampleGrid {
            width: side,
            samples: (0..side * side).map(|index| (inside(at(index)) * 255.0) as u8).collect(),
        }
    }

    #[test]
    fn a_disc_is_traced_to_within_a_fraction_of_a_sample() {
        let shapes = field(40, |at| 15.5 - at.distance(Vec2::splat(20.0))).shapes(0.2);
        let [ring] = &shapes.concat()[..] else { panic!("{} shapes", shapes.len()) };
        assert!((12..40).contains(&ring.knots.len()));
        assert!(ring.knots.iter().all(|knot| (knot.at.distance(Vec2::splat(20.0)) - 15.0).abs() < 0.15));
    }

    #[test]
    fn an_island_in_a_hole_is_a_shape_of_its_own() {
        let target = field(60, |at| {
            f32::from(
                (at.distance(Vec2::splat(30.0)) / 6.0) as u8 & 1 == 0
                    && at.distance(Vec2::splat(30.0)) < 30.0,
            )
        });
        assert_eq!(target.shapes(0.3).iter().map(Vec::len).collect::<Vec<_>>(), [2, 2, 1]);
    }

    #[test]
    fn noise_gives_closed_rings_that_hold_exactly_the_inside_samples() {
        for seed in 0..30 {
            let noise = field(12, |at| Seed::new(seed).with(at.dot(vec2(2.0, 100.0)) as u64).unit());
            let rings = noise.rings();
            for (index, &sample) in noise.samples.iter().enumerate() {
                let at = vec2((index % 12) as f32, (index / 12) as f32) + 0.5;
                assert_eq!(rings.iter().filter(|ring| surrounds(ring, at)).count() % 2 == 1, sample > 127);
            }
        }
    }
}
