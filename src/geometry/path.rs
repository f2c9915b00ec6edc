//! Paths: knots joined by straight lines or smooth curves, flattened only when drawn.

use super::math::bezier;
use super::{Affine2, Bounds, Vec2};

/// A point that a path passes through, or that pulls it aside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Knot {
    pub(crate) at: Vec2,
    /// Whether the path has a corner here.
    pub(crate) sharp: bool,
    /// Whether it is a Bézier's control point. Those come in pairs, between two sharp knots.
    pub(crate) control: bool,
}

impl Knot {
    /// A knot that the path rounds, like the letter.
    pub(crate) const fn o(at: Vec2) -> Self {
        Self { at, sharp: false, control: false }
    }

    /// A knot where the path has a corner, like the letter.
    pub(crate) const fn v(at: Vec2) -> Self {
        Self { at, sharp: true, control: false }
    }

    const fn control(at: Vec2) -> Self {
        Self { control: true, ..Self::v(at) }
    }
}

/// A point on a path and the way that the path runs there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Station {
    pub(crate) at: Vec2,
    /// A unit vector.
    pub(crate) along: Vec2,
    /// How far along the path, from 0 to 1.
    pub(crate) t: f32,
}

/// An open or closed line, y up. Curves stay smooth at any [`Detail`](super::Detail).
///
/// Several paths make a shape with holes: a point is inside if an odd number of them surround it.
///
/// ```
/// use menagerie::{Color, Path, Size, Sketch};
///
/// let mut sketch = Sketch::new(1);
/// sketch.line(&Path::curve([[0.0, 0.0], [0.5, 0.2], [1.0, 0.0]]), Color::ink(), Size::M);
/// assert!(sketch.finish()?.mesh().bounds().size().x > 0.95);
/// # Ok::<(), menagerie::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    pub(crate) knots: Vec<Knot>,
    pub(crate) closed: bool,
}

impl AsRef<[Path]> for Path {
    fn as_ref(&self) -> &[Path] {
        std::slice::from_ref(self)
    }
}

impl Path {
    pub(crate) fn new(knots: impl IntoIterator<Item = Knot>) -> Self {
        Self { knots: knots.into_iter().collect(), closed: false }
    }

    /// Straight lines from point to point.
    pub fn line(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self::new(points.into_iter().map(|point| Knot::v(point.into())))
    }

    /// A smooth curve through the points.
    pub fn curve(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self::new(points.into_iter().map(|point| Knot::o(point.into())))
    }

    /// The same path, and then a straight line to a point.
    #[must_use]
    pub fn line_to(self, end: impl Into<Vec2>) -> Self {
        self.continued([Knot::v(end.into())])
    }

    /// The same path, and then a quadratic Bézier curve. On an empty path, it starts at `control`.
    #[must_use]
    pub fn quadratic_to(self, control: impl Into<Vec2>, end: impl Into<Vec2>) -> Self {
        let control = control.into();
        let end = end.into();
        let start = self.knots.last().map_or(control, |knot| knot.at);
        self.cubic_to(start.lerp(control, 2.0 / 3.0), end.lerp(control, 2.0 / 3.0), end)
    }

    /// The same path, and then a cubic Bézier curve with two control points. On an empty path, it starts at `first`.
    ///
    /// ```
    /// use menagerie::Path;
    ///
    /// let leaf = Path::line([[0.0, 0.0]])
    ///     .cubic_to([0.3, 0.1], [0.2, 0.4], [0.0, 0.6])
    ///     .quadratic_to([-0.3, 0.2], [0.0, 0.0])
    ///     .closed();
    /// ```
    #[must_use]
    pub fn cubic_to(mut self, first: impl Into<Vec2>, second: impl Into<Vec2>, end: impl Into<Vec2>) -> Self {
        let first = first.into();
        if self.knots.is_empty() {
            self.knots.push(Knot::v(first));
        }
        self.continued([Knot::control(first), Knot::control(second.into()), Knot::v(end.into())])
    }

    /// Adds knots after a corner, so that what is already there keeps its shape.
    fn continued(mut self, knots: impl IntoIterator<Item = Knot>) -> Self {
        if let Some(last) = self.knots.last_mut() {
            last.sharp = true;
        }
        self.knots.extend(knots);
        self
    }

    /// The same path, joined back to its start.
    #[must_use]
    pub fn closed(self) -> Self {
        Self { closed: true, ..self }
    }

    /// The same path moved, turned or stretched.
    #[must_use]
    pub fn transformed(self, transform: Affine2) -> Self {
        self.mapped(|point| transform.transform_point2(point))
    }

    pub(crate) fn mapped(mut self, map: impl Fn(Vec2) -> Vec2) -> Self {
        for knot in &mut self.knots {
            knot.at = map(knot.at);
        }
        self
    }

    pub(crate) fn moved(self, offset: Vec2) -> Self {
        self.mapped(|point| point + offset)
    }

    pub(crate) fn reversed(mut self) -> Self {
        self.knots.reverse();
        self
    }

    /// This path and then another, with corners where they meet and at both ends.
    pub(crate) fn then(mut self, other: Self) -> Self {
        let join = self.knots.len();
        self.knots.extend(other.knots);
        for index in [0, join.wrapping_sub(1), join, self.knots.len().wrapping_sub(1)] {
            if let Some(knot) = self.knots.get_mut(index) {
                knot.sharp = true;
            }
        }
        self.knots.dedup_by(|a, b| a.at.distance_squared(b.at) < 1e-10);
        self
    }

    /// The box round the waypoints.
    pub(crate) fn bounds(&self) -> Bounds {
        Bounds::around(self.waypoints())
    }

    /// The knots, and the points of the curve that are about halfway between them.
    pub(crate) fn halfway_points(&self) -> impl Iterator<Item = Vec2> {
        let count = self.knots.len();
        (0..count).flat_map(move |index| {
            let wrapped =
                |ahead: usize| if index + ahead < count { index + ahead } else { (index + ahead) % count };
            let [a, b, c, d] = [count - 1, 0, 1, 2].map(|ahead| self.knots[wrapped(ahead)]);
            let is_curved =
                !(b.sharp || c.sharp) && (self.closed || (1..count.saturating_sub(2)).contains(&index));
            [b.at, if is_curved { ((b.at + c.at) * 9.0 - a.at - d.at) / 16.0 } else { b.at }]
        })
    }

    /// A point on the path for each knot. A Bézier's control points stand for its thirds.
    pub(super) fn waypoints(&self) -> impl Iterator<Item = Vec2> {
        self.knots.iter().enumerate().map(|(index, knot)| {
            if !knot.control {
                knot.at
            } else if self.knots[index + 1].control {
                bezier(self.bezier_from(index - 1), 1.0 / 3.0)
            } else {
                bezier(self.bezier_from(index - 2), 2.0 / 3.0)
            }
        })
    }

    fn bezier_from(&self, start: usize) -> [Vec2; 4] {
        std::array::from_fn(|step| self.knots[start + step].at)
    }

    pub(super) fn spans(&self) -> usize {
        if self.closed { self.knots.len() } else { self.knots.len().saturating_sub(1) }
    }

    /// The same line with knots at most about `gap` apart, ready to be bent by [`Self::mapped`].
    pub(crate) fn refined(&self, gap: f32) -> Self {
        let mut knots = Vec::with_capacity(self.knots.len() * 3);
        let mut starts = self.knots.iter().filter(|knot| !knot.control);
        self.each_cubic(&mut |cubic| {
            let steps = (cubic[0].distance(cubic[3]) / gap) as usize + 1;
            knots.extend(starts.next());
            knots.extend((1..steps).map(|step| Knot::o(bezier(cubic, step as f32 / steps as f32))));
        });
        knots.extend(self.knots.last().filter(|_| !self.closed));
        Self { knots, closed: self.closed }
    }

    /// Evenly spaced stations from the start to the end, both included.
    /// `count` is given the path's length and returns how many gaps there should be.
    pub(crate) fn stations(&self, count: impl FnOnce(f32) -> usize) -> Vec<Station> {
        const STEPS: usize = 5;
        let mut samples = Vec::with_capacity(self.spans() * STEPS + 1);
        let mut length = 0.0;
        self.each_cubic(&mut |cubic| {
            let mut last = cubic[0];
            for step in 1..=STEPS {
                let point = bezier(cubic, step as f32 / STEPS as f32);
                let span = point.distance(last);
                samples.push((cubic, (step - 1) as f32, length, span));
                (length, last) = (length + span, point);
            }
        });
        if samples.is_empty() {
            return Vec::new();
        }
        let gaps = count(length).max(1);
        let mut index = 0;
        let station = |gap: usize| {
            let t = gap as f32 / gaps as f32;
            while index + 1 < samples.len() && samples[index + 1].2 <= t * length {
                index += 1;
            }
            let (cubic @ [a, b, c, d], step, start, span) = samples[index];
            let u = (step + ((t * length - start) / span.max(1e-9)).min(1.0)) / STEPS as f32;
            let along = (b - a).lerp(c - b, u).lerp((c - b).lerp(d - c, u), u).normalize_or(Vec2::X);
            Station { at: bezier(cubic, u), along, t }
        };
        (0..=gaps).map(station).collect()
    }
}
