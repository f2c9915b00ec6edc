//! Ready-made paths: blobs, arcs, cut corners and crumpled polygons.

use std::f32::consts::TAU;

use super::math::{direction, sin, spread, superellipse};
use super::{Knot, Path, Seed, Vec2, vec2};

/// A lumpy superellipse: the closed shape that a hand draws when it means an oval or a box.
///
/// ```
/// let pear = menagerie::Blob::new([0.0, 0.5], [0.3, 0.4]).with_taper(0.3).with_seed(7).path();
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blob {
    center: Vec2,
    radii: Vec2,
    square: f32,
    taper: f32,
    lumps: f32,
    seed: u64,
}

impl Blob {
    /// A slightly lumpy oval.
    pub fn new(center: impl Into<Vec2>, radii: impl Into<Vec2>) -> Self {
        Self { center: center.into(), radii: radii.into(), square: 0.0, taper: 0.0, lumps: 0.3, seed: 0 }
    }

    /// From an oval at 0 to a soft box at 1.
    #[must_use]
    pub fn with_square(self, square: f32) -> Self {
        Self { square: square.clamp(0.0, 1.0), ..self }
    }

    /// Narrows the top, or the bottom if negative. From −1 to 1.
    #[must_use]
    pub fn with_taper(self, taper: f32) -> Self {
        Self { taper: taper.clamp(-1.0, 1.0), ..self }
    }

    /// How carelessly it is drawn: 0 is true, 0.3 is usual and 1 is a scribbled mass.
    #[must_use]
    pub fn with_lumps(self, lumps: f32) -> Self {
        Self { lumps, ..self }
    }

    /// Chooses where the lumps fall.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The outline, anticlockwise.
    pub fn path(self) -> Path {
        const KNOTS: usize = 16;
        let mut rng = Seed::new(self.seed).rng();
        let phases = [(); 3].map(|()| rng.range(0.0, TAU));
        let point = |index: usize| {
            let angle = index as f32 / KNOTS as f32 * TAU;
            let way = direction(angle);
            let lump = 0.08 * sin(2.0 * angle + phases[0])
                + 0.07 * sin(3.0 * angle + phases[1])
                + 0.04 * sin(5.0 * angle + phases[2]);
            let reach = if self.square > 0.0 { superellipse(way, 2.0 + 3.5 * self.square) } else { 1.0 };
            let p = way * reach * (1.0 + lump * self.lumps);
            self.center + vec2(p.x * (1.0 - 0.7 * self.taper * p.y), p.y) * self.radii
        };
        Path::curve((0..KNOTS).map(point)).closed()
    }
}

impl Path {
    /// Part of an ellipse, between two angles in radians, anticlockwise from +x. At most eight turns.
    pub fn arc(center: impl Into<Vec2>, radii: impl Into<Vec2>, from: f32, to: f32) -> Self {
        let (center, radii) = (center.into(), radii.into());
        let sweep = (to - from).clamp(-8.0 * TAU, 8.0 * TAU);
        let knots = (sweep.abs() / 0.6) as usize + 3;
        Self::curve(spread(from, from + sweep, knots).map(|angle| center + direction(angle) * radii))
    }

    /// Cuts every corner off, by Chaikin's rule, `passes` times (at most six). An open path keeps its ends.
    #[must_use]
    pub fn chaikin(mut self, passes: u32) -> Self {
        for _ in 0..passes.min(6) {
            let ends = (self.knots.first().copied(), self.knots.last().copied());
            let cuts = self.sides().flat_map(|(a, b)| [0.25, 0.75].map(|t| Knot::v(a.lerp(b, t))));
            self.knots = match self.closed {
                true => cuts.collect(),
                false => ends.0.into_iter().chain(cuts).chain(ends.1).collect(),
            };
        }
        self
    }

    /// Creases each side in two places, like paper that was balled up and smoothed out.
    /// `amount` is a share of each side's length; 0.05 is gentle.
    #[must_use]
    pub fn crumpled(&self, amount: f32, seed: u64) -> Self {
        let creased = self.sides().enumerate().flat_map(|(index, (a, b))| {
            let mut rng = Seed::new(seed).with(index as u64).rng();
            let mut crease = |t: f32| a.lerp(b, t + rng.about(0.12)) + (b - a).perp() * rng.about(amount);
            [a, crease(0.33), crease(0.67)]
        });
        let end = self.knots.last().filter(|_| !self.closed).map(|knot| knot.at);
        Self { closed: self.closed, ..Self::line(creased.chain(end)) }
    }

    /// Each waypoint with the next.
    fn sides(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let following = self.waypoints().skip(1).chain(self.waypoints().next().filter(|_| self.closed));
        self.waypoints().zip(following)
    }
}
