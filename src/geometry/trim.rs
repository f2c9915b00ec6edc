//! Paths made from paths: a limb round a spine, and woolly or shaggy edges.

use super::math::profile;
use super::{Knot, Path, Rng, Station, Vec2};

impl Path {
    /// The outline of a limb round this spine, with `radii` spread from root to tip.
    ///
    /// It runs anticlockwise and is open at the root. The tip is round, or pointed if its radius is zero.
    pub(crate) fn tube(&self, radii: &[f32]) -> Self {
        let stations = self.stations(|_| (self.knots.len() * 2).max(radii.len() * 2 - 2).min(16));
        let Some((tip, shaft)) = stations.split_last() else { return Self::default() };
        let side = |s: &Station, sign: f32| Knot::o(s.at + s.along.perp() * (sign * profile(radii, s.t)));
        let mut knots = Vec::with_capacity(stations.len() * 2 + 3);
        knots.extend(shaft.iter().map(|station| side(station, -1.0)));
        match profile(radii, 1.0) {
            0.0 => knots.push(Knot::v(tip.at)),
            radius => knots.extend(
                [(0.0, -1.0), (0.71, -0.71), (1.0, 0.0), (0.71, 0.71), (0.0, 1.0)]
                    .map(|(x, y)| Knot::o(tip.at + (tip.along * x + tip.along.perp() * y) * radius)),
            ),
        }
        knots.extend(shaft.iter().rev().map(|station| side(station, 1.0)));
        Self::new(knots)
    }

    /// Evenly spaced points from the start to the end, as joints for a chain of bones.
    pub(crate) fn joints(&self, links: usize) -> Vec<Vec2> {
        self.stations(|_| links).iter().map(|station| station.at).collect()
    }

    /// Replaces the line with one motif after another, each about `size` long.
    fn trimmed(&self, size: f32, mut motif: impl FnMut(Station, Station, &mut Vec<Knot>)) -> Self {
        let stations = self.stations(|length| ((length / size + 0.5) as usize).max(2));
        let mut knots = Vec::with_capacity(stations.len() * 3);
        for pair in stations.windows(2) {
            motif(pair[0], pair[1], &mut knots);
        }
        knots.extend(stations.last().filter(|_| !self.closed).map(|end| Knot::v(end.at)));
        Self { knots, closed: self.closed }
    }

    /// A cloud's edge. Bumps swell to the right of the path, which is outward if it runs anticlockwise.
    pub(crate) fn scalloped(&self, size: f32, swell: f32, rng: &mut Rng) -> Self {
        self.trimmed(size, |from, to, knots| {
            let chord = to.at - from.at;
            let slip = if from.t > 0.0 { rng.about(0.16) } else { 0.0 };
            let top = from.at + chord * (0.5 + slip * 0.5) - chord.perp() * swell * rng.range(0.75, 1.2);
            knots.extend([Knot::v(from.at + chord * slip), Knot::o(top)]);
        })
    }

    /// An edge of fur, to the right of the path: locks that hang downhill, singly or in pairs, among smooth stretches.
    pub(crate) fn shaggy(&self, size: f32, rng: &mut Rng) -> Self {
        let mut was_smooth = false;
        self.trimmed(size, |from, to, knots| {
            let chord = to.at - from.at;
            let (top, down) = if chord.y > 0.0 { (to.at, -chord) } else { (from.at, chord) };
            let out = -chord.perp() * rng.range(0.8, 1.3);
            let at = |along: f32, rise: f32| top + down * along + out * rise;
            was_smooth = !was_smooth && rng.chance(0.45);
            let mut locks = match (was_smooth, rng.chance(0.65)) {
                (true, _) => vec![Knot::o(at(0.5, 0.05))],
                (false, true) => vec![
                    Knot::o(at(0.25, 0.13)),
                    Knot::v(at(0.62, 0.24)),
                    Knot::v(at(0.54, 0.04)),
                    Knot::o(at(0.78, 0.11)),
                    Knot::v(at(1.06, 0.16)),
                ],
                (false, false) => vec![Knot::o(at(0.5, 0.12)), Knot::v(at(1.08, 0.22))],
            };
            if chord.y > 0.0 {
                locks.reverse();
            }
            knots.push(Knot::v(from.at));
            knots.extend(locks);
        })
    }

    /// An edge of pointed tufts, to the right of the path. `sweep` gives the way that a tuft
    /// leans, from its station: along the path if positive.
    pub(crate) fn tufted(&self, size: f32, rise: f32, rng: &mut Rng, sweep: impl Fn(Station) -> f32) -> Self {
        self.trimmed(size, |from, to, knots| {
            let (chord, lean) = (to.at - from.at, sweep(from));
            let out = -chord.perp() * rise * rng.range(0.65, 1.25);
            let tip = from.at + chord * (0.5 + lean * rng.range(0.7, 1.1)) + out;
            // The long side of a tuft is the one that bows.
            let bow = |root| Knot::o(tip.lerp(root, 0.5) + out * 0.16);
            match lean > 0.0 {
                true => knots.extend([Knot::v(from.at), bow(from.at), Knot::v(tip)]),
                false => knots.extend([Knot::v(from.at), Knot::v(tip), bow(to.at)]),
            }
        })
    }
}
