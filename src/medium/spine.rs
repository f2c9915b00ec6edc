//! A path as points with a normal each: what a line follows.

use super::LIGHT;
use super::warp::Warp;
use crate::geometry::math::{direction, greater, nearest};
use crate::geometry::{Fineness, Flattener, Path, Vec2};

/// The cosine of the sharpest turn that is never a corner.
const GENTLE: f32 = 0.6;
/// How far, in pixels, a mitred corner may stand out past a round one.
const SPIKE_PX: f32 = 0.6;
/// A corner is cut straight across on a line that reaches less than this many pixels to each side.
const BEVELLED_PX: f32 = 1.6;

#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    pub(super) at: Vec2,
    /// To the left, lengthened in a bend so that the line keeps its width.
    pub(super) normal: Vec2,
    /// The distance from the start, which keys all noise.
    pub(super) arc: f32,
    /// From −1 where the outside of the line faces the light to 1 where it faces away.
    pub(super) shadow: f32,
}

/// Samples along one path. A closed path ends with a copy of its first sample.
#[derive(Debug, Default)]
pub(super) struct Spine {
    pub(super) samples: Vec<Sample>,
    pub(super) length: f32,
    pub(super) closed: bool,
    flattener: Flattener,
    points: Vec<Vec2>,
    /// The unit direction and the length of the side after each point.
    sides: Vec<(Vec2, f32)>,
}

impl Spine {
    /// Takes up a path, and returns about the most samples that [`Self::sample`] could make of it.
    pub(super) fn measure(&mut self, path: &Path, fineness: Fineness) -> f32 {
        self.closed = path.closed;
        self.flattener.measure(path, fineness, f32::MAX) + 3.0 * path.knots.len() as f32
    }

    /// Makes the samples, for a line that reaches `reach_px` pixels to each side.
    pub(super) fn sample(&mut self, warp: Option<Warp>, reach_px: f32) {
        self.points.clear();
        self.flattener.follow(&mut self.points);
        if let Some(warp) = warp {
            for point in &mut self.points {
                *point += warp.at(*point);
            }
        }
        self.closed &= self.points.len() > 2;
        if self.closed {
            self.points.push(self.points[0]);
        }
        self.sides.clear();
        self.sides.extend(self.points.windows(2).map(|pair| (pair[1] - pair[0]).normalize_and_length()));
        self.samples.clear();
        self.length = 0.0;
        if !self.points.is_empty() {
            self.find_normals(reach_px);
        }
    }

    /// Visits two places along it, and the samples between them that are not within `margin` of either. A closed
    /// spine goes round again, and an open one runs straight on.
    #[inline]
    pub(super) fn walk(&self, start: f32, end: f32, margin: f32, mut visit: impl FnMut(Sample)) {
        visit(self.at(start));
        let [from, to] = [start + margin, end - margin];
        let mut lap = self.lap_of(from);
        while lap < to {
            let first = self.samples.partition_point(|sample| sample.arc + lap <= from);
            let rest = &self.samples[first.max(usize::from(self.closed))..];
            for sample in rest.iter().take_while(|sample| sample.arc + lap < to) {
                visit(Sample { arc: sample.arc + lap, ..*sample });
            }
            lap += if self.closed { self.length } else { f32::INFINITY };
        }
        visit(self.at(end));
    }

    /// The distance at which the lap that holds a distance starts.
    fn lap_of(&self, arc: f32) -> f32 {
        if self.closed { nearest(arc / self.length - 0.5) * self.length } else { 0.0 }
    }

    fn at(&self, arc: f32) -> Sample {
        let place = arc - self.lap_of(arc);
        let after =
            self.samples.partition_point(|sample| sample.arc <= place).clamp(1, self.samples.len() - 1);
        let (from, to) = (self.samples[after - 1], self.samples[after]);
        let t = (place - from.arc) / (to.arc - from.arc).max(1e-6);
        Sample {
            at: from.at.lerp(to.at, t),
            normal: from.normal.lerp(to.normal, t.clamp(0.0, 1.0)),
            arc,
            ..from
        }
    }

    /// A corner becomes several samples in one place whose normals swing round it. That gives a
    /// round join, where a single mitred normal would pinch the ribbon or throw a spike.
    fn find_normals(&mut self, reach_px: f32) {
        let Self { points, sides, samples, .. } = self;
        let area: f32 = points.windows(2).map(|pair| (pair[0] - points[0]).perp_dot(pair[1] - pair[0])).sum();
        let light = if area < 0.0 { -LIGHT } else { LIGHT };
        let longest_mitre = 1.0 + SPIKE_PX / greater(reach_px, 0.3);
        let sharpest = (2.0 / (longest_mitre * longest_mitre) - 1.0).min(GENTLE);
        let mut before =
            if self.closed { sides.last() } else { sides.first() }.map_or(Vec2::X, |side| side.0);
        let mut arc = 0.0;
        for (&at, &(after, length)) in points.iter().zip(&*sides) {
            let mut push = |normal: Vec2| samples.push(Sample { at, normal, arc, shadow: normal.dot(light) });
            let cosine = before.dot(after);
            if cosine >= sharpest {
                push((before + after).perp() / (1.0 + cosine));
            } else if reach_px < BEVELLED_PX {
                push(before.perp());
                push(after.perp());
            } else {
                let turn = libm::atan2f(before.perp_dot(after), cosine);
                let swings = (turn.abs() / 1.1) as usize + 1;
                for swing in 0..=swings {
                    push(direction(turn * swing as f32 / swings as f32).rotate(before.perp()));
                }
            }
            before = after;
            arc += length;
        }
        let normal = before.perp();
        let end = Sample { at: points[sides.len()], normal, arc, shadow: normal.dot(light) };
        samples.push(if self.closed { Sample { arc, ..samples[0] } } else { end });
        self.length = arc;
    }
}
