//! Follows a path with as few points as its error in pixels allows.
//!
//! Each span *needs* some number of steps, seldom a whole one. The needs are summed from one corner to the next, and
//! only that sum is rounded up, so a small shape with many knots costs no more than one with few.

use wide::f32x4;

use super::math::{bezier, greater, lesser};
use super::{Path, Vec2};

/// A ring has at least this many steps, so that it keeps an inside.
const LEAST_ROUND: f32 = 3.5;
/// A run is not given another step for less than this much of one.
const SLACK: f32 = 0.12;
/// The most steps that a span takes for the sake of its curve.
const MOST_STEPS: f32 = 255.0;
/// The turn, in radians, past which steps are seen to be a polygon.
const SHARPEST: f32 = 0.75;
/// A wrinkle is smoothed out only if it is shorter than this many times the sag.
const WRINKLE: f32 = 7.0;

/// How closely points follow a path, in world units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fineness {
    /// How far the curve may bow away from a chord. The points straddle it, so they stray by two thirds of this.
    pub(crate) sag: f32,
    /// About the longest step.
    pub(crate) gap: f32,
    /// The sag that a tight curve may have, where the usual would show it to be a polygon.
    pub(crate) tight_sag: f32,
}

impl Fineness {
    /// With steps of any length.
    pub(crate) const fn of_sag(sag: f32) -> Self {
        Self { sag, gap: f32::INFINITY, tight_sag: sag }
    }

    /// The same, with steps no longer than `gap`.
    pub(crate) fn within(self, gap: f32) -> Self {
        Self { gap: lesser(self.gap, gap), ..self }
    }
}

#[derive(Clone, Copy, Debug)]
struct Span {
    cubic: [Vec2; 4],
    need: f32,
    /// Whether the path has a corner at its end.
    turns: bool,
}

/// A path that has been measured, and can be followed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Flattener {
    spans: Vec<Span>,
    start: Option<Vec2>,
    closed: bool,
    sag: f32,
    /// How many times its need a small ring is given.
    boost: f32,
}

impl Flattener {
    /// Takes up a path, and returns about how many points will follow it. No span gets more than `most`.
    pub(crate) fn measure(
        &mut self,
        path: &Path,
        Fineness { sag, gap, tight_sag }: Fineness,
        most: f32,
    ) -> f32 {
        let per_bend = 0.375 / sag;
        let per_tight_bend = 0.375 / tight_sag;
        let per_length = 1.0 / (gap * gap);
        let mut total = 0.0;
        self.spans.clear();
        let mut corners = 0;
        path.each_four_cubics(|cubics| {
            let [a, b, c, d] = cubics.points;
            let bend = (a - b + (c - b)).length() + (b - c + (d - c)).length();
            let chord = (d - a).dot(d - a);
            // Each is the square of a number of steps. A span turns through about 3 × bend / chord.
            let for_turn = bend * bend * (9.0 / (SHARPEST * SHARPEST)) / chord.fast_max(f32x4::splat(1e-20));
            let for_curve = for_turn.fast_min(bend * per_tight_bend).fast_max(bend * per_bend);
            let for_curve = for_curve.fast_min(f32x4::splat(MOST_STEPS * MOST_STEPS));
            let needs = for_curve.fast_max(chord * per_length).sqrt().fast_min(f32x4::splat(most)).to_array();
            for lane in cubics.lanes() {
                let turns = cubics.corners >> lane & 1 == 1;
                total += needs[lane];
                corners += usize::from(turns);
                self.spans.push(Span { cubic: cubics.lane(lane), need: needs[lane], turns });
            }
        });
        let is_scant = path.closed && corners < 3;
        self.boost = if is_scant { greater(LEAST_ROUND / greater(total, 1e-3), 1.0) } else { 1.0 };
        self.start = path.knots.first().map(|knot| knot.at);
        self.closed = path.closed;
        self.sag = sag;
        total + self.spans.len() as f32
    }

    /// Appends the points, with no repeats. A closed path does not repeat its start.
    pub(crate) fn follow(&self, out: &mut Vec<Vec2>) {
        let Some(start) = self.start else { return };
        let first = out.len();
        out.push(start);
        for run in self.spans.split_inclusive(|span| span.turns) {
            step_along(run, self.boost, out);
            self.turn_at(run[run.len() - 1].cubic[3], first, out);
        }
        if self.closed && out.len() > first + 1 && self.is_repeat(out[out.len() - 1], start) {
            out.pop();
        }
    }

    fn is_repeat(&self, last: Vec2, point: Vec2) -> bool {
        point.distance_squared(last) <= self.sag * self.sag * 0.01
    }

    /// Adds a corner. It takes the place of the point before if that made only a wrinkle.
    #[inline]
    fn turn_at(&self, corner: Vec2, first: usize, out: &mut Vec<Vec2>) {
        match out[first..] {
            [.., last] if self.is_repeat(last, corner) => return,
            [_, .., before, last]
                if before.distance_squared(corner) < (WRINKLE * self.sag) * (WRINKLE * self.sag) =>
            {
                let chord = corner - before;
                let share =
                    ((last - before).dot(chord) / greater(chord.length_squared(), 1e-20)).clamp(0.0, 1.0);
                if last.distance_squared(before + chord * share) < 0.5 * self.sag * self.sag {
                    out.pop();
                }
            }
            _ => {}
        }
        out.push(corner);
    }
}

/// Appends the points between the ends of a smooth run, an equal need apart.
#[inline]
fn step_along(run: &[Span], boost: f32, out: &mut Vec<Vec2>) {
    let need: f32 = run.iter().map(|span| span.need).sum();
    let steps = (need * boost + (1.0 - SLACK)) as u32;
    let step = need / steps as f32;
    let mut index = 0;
    let mut passed = 0.0;
    for count in 1..steps {
        let wanted = step * count as f32;
        while passed + run[index].need < wanted && index + 1 < run.len() {
            passed += run[index].need;
            index += 1;
        }
        let Span { cubic: cubic @ [a, b, c, d], need, .. } = run[index];
        let per_need = 1.0 / greater(need, 1e-6);
        let t = lesser((wanted - passed) * per_need, 1.0);
        // Chords cut inside a curve. Standing this far outside it gives the area back.
        let stride = step * per_need;
        let outward = (a - 2.0 * b + c).lerp(b - 2.0 * c + d, t) * (-0.5 * stride * stride);
        out.push(bezier(cubic, t) + outward);
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::{PI, TAU};

    use super::*;
    use crate::geometry::math::direction;

    fn points(path: &Path, fineness: Fineness) -> Vec<Vec2> {
        let mut flattener = Flattener::default();
        let mut points = Vec::new();
        flattener.measure(path, fineness, f32::MAX);
        flattener.follow(&mut points);
        points
    }

    #[test]
    fn a_circle_costs_what_its_size_needs_however_many_knots_it_has_and_keeps_its_area() {
        for knots in [8_u8, 16, 100] {
            let knot = |index: u8| direction(f32::from(index) / f32::from(knots) * TAU);
            let circle = Path::curve((0..knots).map(knot)).closed();
            for sag in [0.1_f32, 0.01, 0.001] {
                let ring = points(&circle, Fineness::of_sag(sag));
                let fewest = PI / (2.0 * sag).sqrt();
                assert!(
                    (ring.len() as f32 - fewest).abs() < 1.0 + 0.02 * fewest,
                    "{knots} {sag}: {}",
                    ring.len()
                );
                let sides = || ring.iter().zip(ring.iter().cycle().skip(1));
                assert!(
                    sides()
                        .all(|(a, b)| [*a, a.midpoint(*b)].iter().all(|at| (at.length() - 1.0).abs() < sag))
                );
                let area: f32 = sides().map(|(a, b)| a.perp_dot(*b) / 2.0).sum();
                assert!((area - PI).abs() < sag, "{knots} {sag}: {area}");
            }
        }
    }

    #[test]
    fn corners_stay_unless_they_are_wrinkles_and_no_step_is_much_over_the_gap() {
        let saw = |height: f32| Path::line((0..=40_u8).map(|x| [f32::from(x), f32::from(x % 2) * height]));
        assert_eq!(points(&saw(0.3), Fineness::of_sag(0.1)).len(), 41);
        assert!(points(&saw(0.3), Fineness::of_sag(1.0)).len() < 10);
        assert_eq!(points(&saw(3.0), Fineness::of_sag(1.0)).len(), 41);
        let ruled = points(&Path::line([[0.0, 0.0], [10.0, 0.0]]), Fineness::of_sag(0.1).within(3.0));
        assert_eq!(Vec::from_iter(ruled.iter().map(|at| (at.x * 10.0 + 0.5) as u8)), [0, 25, 50, 75, 100]);
    }
}
