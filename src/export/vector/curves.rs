//! A ring of points as the few lines and Béziers, with whole coordinates, that take the least room to write.
//!
//! Each point has a slack of its own. From where the last segment ended, each kind is stretched as far as it stays
//! within that, and the one that goes furthest for its length in the file is taken.

use glam::IVec2;

use crate::geometry::math::greater;
use crate::geometry::{Bounds, Vec2};

/// The longest gap between the points that a curve is held to, and the most points that one takes in.
const GAP: f32 = 4.0;
const LONGEST_SPAN: usize = 256;
/// How many times a curve is fitted, each time to better guesses at which point of it answers to which.
const ROUNDS: usize = 3;
/// A curve whose miss, in slacks, has a greater square than this is not fitted again.
const HOPELESS: f32 = 16.0;

/// Each ends at its last point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::export) enum Segment {
    Line(IVec2),
    Quadratic(IVec2, IVec2),
    Cubic(IVec2, IVec2, IVec2),
}

impl Segment {
    pub(in crate::export) fn end(self) -> IVec2 {
        match self {
            Self::Line(end) | Self::Quadratic(_, end) | Self::Cubic(_, _, end) => end,
        }
    }

    /// The same segment as a cubic's four points.
    pub(in crate::export) fn cubic(self, start: IVec2) -> [Vec2; 4] {
        let [start, end] = [start, self.end()].map(|point| point.as_vec2());
        let [first, second] = match self {
            Self::Line(_) => [start.lerp(end, 1.0 / 3.0), start.lerp(end, 2.0 / 3.0)],
            Self::Quadratic(control, _) => [start, end].map(|each| each.lerp(control.as_vec2(), 2.0 / 3.0)),
            Self::Cubic(first, second, _) => [first.as_vec2(), second.as_vec2()],
        };
        [start, first, second, end]
    }
}

#[derive(Clone, Copy)]
enum Kind {
    Line,
    Quadratic,
    Cubic,
}

/// About how much room each kind takes, in numbers.
const COSTS: [(Kind, f32); 3] = [(Kind::Line, 2.5), (Kind::Quadratic, 4.5), (Kind::Cubic, 6.5)];

/// A ring with points put in along its long sides, and with all of them held inside a window.
pub(super) fn filled_in(ring: &[Vec2], window: Bounds) -> Vec<Vec2> {
    let mut points = Vec::with_capacity(ring.len());
    for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
        let steps = ((from.distance(to) / GAP) as usize + 1).min(LONGEST_SPAN);
        points.extend(
            (0..steps).map(|step| from.lerp(to, step as f32 / steps as f32).clamp(window.min, window.max)),
        );
    }
    points.dedup();
    points
}

/// Where the ring starts, and its segments. A last line back to the start is left out.
pub(super) fn fitted(ring: &[Vec2], slack: &[f32]) -> (IVec2, Vec<Segment>) {
    // A segment has to end at a corner anyway.
    let first = sharpest(ring);
    let round = (first..ring.len()).chain(0..=first);
    let mut points = Vec::<Held>::with_capacity(ring.len() + 1);
    for index in round {
        let along = points.last().map_or(0.0, |last| last.along + last.at.distance(ring[index]));
        points.push(Held { at: ring[index], along, weight: 1.0 / (slack[index] * slack[index]) });
    }
    let mut fitter = Fitter::default();
    let mut segments = Vec::new();
    let mut rest = &points[..];
    while rest.len() > 1 {
        let mut best = (0.0, 1, Segment::Line(whole(rest[1].at)));
        let mut reach = 1;
        for (kind, cost) in COSTS {
            let Some((steps, segment)) = fitter.longest(kind, rest, reach) else { continue };
            reach = steps + 1;
            let worth = length(&rest[..=steps]) / cost;
            if worth > best.0 {
                best = (worth, steps, segment);
            }
        }
        segments.push(best.2);
        rest = &rest[best.1..];
    }
    segments.pop_if(|last| matches!(last, Segment::Line(_)));
    (whole(points[0].at), segments)
}

fn sharpest(ring: &[Vec2]) -> usize {
    let way = |from: usize| (ring[(from + 1) % ring.len()] - ring[from]).normalize_or_zero();
    let mut arriving = way(ring.len() - 1);
    let mut best = (f32::MAX, 0);
    for index in 0..ring.len() {
        let leaving = way(index);
        if arriving.dot(leaving) < best.0 {
            best = (arriving.dot(leaving), index);
        }
        arriving = leaving;
    }
    best.1
}

fn whole(point: Vec2) -> IVec2 {
    point.round().as_ivec2()
}

/// A point that a curve has to pass near.
#[derive(Clone, Copy)]
struct Held {
    at: Vec2,
    /// How far round the ring it is.
    along: f32,
    /// One over the square of its slack.
    weight: f32,
}

fn length(span: &[Held]) -> f32 {
    span[span.len() - 1].along - span[0].along
}

#[derive(Default)]
struct Fitter {
    /// For each point of a span, how far along the curve is nearest to it.
    places: Vec<f32>,
}

impl Fitter {
    /// The most steps along some points, and at `least` so many, that one segment can take.
    fn longest(&mut self, kind: Kind, points: &[Held], least: usize) -> Option<(usize, Segment)> {
        let most = (points.len() - 1).min(LONGEST_SPAN);
        let mut best = None;
        let mut too_far = most + 1;
        let mut steps = least;
        while steps < too_far {
            match self.segment(kind, &points[..=steps]) {
                Some(segment) => best = Some((steps, segment)),
                None => too_far = steps,
            }
            let (reached, _) = best?;
            steps = if too_far > most { (2 * reached).min(most) } else { reached.midpoint(too_far) }
                .max(reached + 1);
        }
        best
    }

    fn segment(&mut self, kind: Kind, span: &[Held]) -> Option<Segment> {
        let [start, end] = [span[0], span[span.len() - 1]].map(|point| whole(point.at));
        let total = length(span).max(1e-3);
        let inner = &span[1..span.len() - 1];
        self.places.clear();
        self.places.extend(inner.iter().map(|point| (point.along - span[0].along) / total));
        for round in 0..ROUNDS {
            let segment = self.least_squares(kind, start, end, inner)?;
            let curve = segment.cubic(start);
            // Between the points, nothing else would keep it from looping.
            if curve[0].distance(curve[1]) + curve[1].distance(curve[2]) + curve[2].distance(curve[3])
                > 2.0 * total + 2.0
            {
                return None;
            }
            let hopeless = if matches!(kind, Kind::Line) || round + 1 == ROUNDS { 1.0 } else { HOPELESS };
            if self.worst_miss(curve, inner, hopeless)? <= 1.0 {
                return Some(segment);
            }
        }
        None
    }

    /// The control points that bring a curve nearest to some points, each at its place.
    fn least_squares(&self, kind: Kind, start: IVec2, end: IVec2, points: &[Held]) -> Option<Segment> {
        let (mut aa, mut ab, mut bb) = (0.0, 0.0, 0.0);
        let mut pulls = [Vec2::ZERO; 2];
        let origin = start.as_vec2();
        let chord = (end - start).as_vec2();
        for (point, &t) in points.iter().zip(&self.places) {
            let u = 1.0 - t;
            // How much the point depends on each control, and on the end.
            let [a, b, last] = match kind {
                Kind::Line => break,
                Kind::Quadratic => [2.0 * u * t, 0.0, t * t],
                Kind::Cubic => [3.0 * u * u * t, 3.0 * u * t * t, t * t * t],
            };
            let weight = point.weight;
            let miss = (point.at - origin - chord * last) * weight;
            aa += a * a * weight;
            ab += a * b * weight;
            bb += b * b * weight;
            pulls = [pulls[0] + miss * a, pulls[1] + miss * b];
        }
        let control = |offset: Vec2| Some(whole(origin + offset)).filter(|_| offset.length() < 1e5);
        let determinant = aa * bb - ab * ab;
        Some(match kind {
            Kind::Line => Segment::Line(end),
            Kind::Quadratic => Segment::Quadratic(control(pulls[0] / aa)?, end),
            Kind::Cubic => Segment::Cubic(
                control((pulls[0] * bb - pulls[1] * ab) / determinant)?,
                control((pulls[1] * aa - pulls[0] * ab) / determinant)?,
                end,
            ),
        })
    }

    /// Slides each place toward its point, and returns the square of the furthest miss, in slacks, unless that is
    /// past the `most`.
    fn worst_miss(&mut self, [p0, p1, p2, p3]: [Vec2; 4], points: &[Held], most: f32) -> Option<f32> {
        let [a, b, c] = [p3 - p0 + 3.0 * (p1 - p2), 3.0 * (p0 + p2 - 2.0 * p1), 3.0 * (p1 - p0)];
        let at = |t: f32| ((a * t + b) * t + c) * t + p0;
        let mut worst = 0.0_f32;
        for (point, t) in points.iter().zip(&mut self.places) {
            let way = (3.0 * a * *t + 2.0 * b) * *t + c;
            *t = (*t + (point.at - at(*t)).dot(way) / (way.length_squared() + 1e-3)).clamp(0.0, 1.0);
            worst = greater(point.at.distance_squared(at(*t)) * point.weight, worst);
            if worst > most {
                return None;
            }
        }
        Some(worst)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::math::direction;
    use crate::geometry::vec2;

    fn fit(ring: &[Vec2]) -> (IVec2, Vec<Segment>) {
        let points = filled_in(ring, Bounds::between([-999.0; 2], [999.0; 2]));
        fitted(&points, &vec![0.85; points.len()])
    }

    #[test]
    fn a_circle_takes_a_few_curves_that_stay_on_it() {
        let ring: Vec<_> =
            (0..200).map(|step| direction(step as f32 * std::f32::consts::TAU / 200.0) * 100.0).collect();
        let (mut pen, segments) = fit(&ring);
        assert!((3..=5).contains(&segments.len()), "{segments:?}");
        for segment in segments {
            let [a, b, c, d] = segment.cubic(pen);
            assert!((((a + d + 3.0 * (b + c)) / 8.0).length() - 100.0).abs() < 1.0);
            pen = segment.end();
        }
    }

    #[test]
    fn a_square_keeps_its_corners() {
        let (start, segments) = fit(&[vec2(0.0, 0.0), vec2(90.0, 0.0), vec2(90.0, 90.0), vec2(0.0, 90.0)]);
        assert_eq!(
            (start, segments),
            (IVec2::ZERO, [[90, 0], [90, 90], [0, 90]].map(|to| Segment::Line(to.into())).into())
        );
    }
}
