//! A path resampled evenly, with one normal a point: what the pencil follows.

use super::LIGHT;
use crate::geometry::math::direction;
use crate::geometry::{Detail, Path, Vec2};

/// The gap between samples on a gentle curve.
const STEP_PX: f32 = 5.2;

/// The cosine of the sharpest turn that is not a corner.
const GENTLE: f32 = 0.6;

#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    pub(super) at: Vec2,
    /// To the left, lengthened in a bend so that the line keeps its width.
    pub(super) normal: Vec2,
    /// The distance from the start, which keys all noise.
    pub(super) arc: f32,
    /// From −1 where the outside of the line faces the light to 1 where it faces away.
    pub(super) shadow: f32,
    /// Whether a thinned-out pass has to keep it.
    pub(super) vital: bool,
}

/// Samples along one path. A closed path ends with a copy of its first sample.
#[derive(Debug, Default)]
pub(super) struct Spine {
    pub(super) samples: Vec<Sample>,
    pub(super) length: f32,
    pub(super) closed: bool,
    flat: Vec<Vec2>,
    /// The unit direction and length of each side of `flat`.
    sides: Vec<(Vec2, f32)>,
    even: Vec<(Vec2, f32)>,
}

impl Spine {
    /// Measures a path, and returns about how many samples [`Self::sample`] would make.
    pub(super) fn measure(&mut self, path: &Path, detail: Detail) -> f32 {
        self.flat.clear();
        path.flatten(detail.tolerance(), &mut self.flat);
        self.closed = path.closed && self.flat.len() > 2;
        if self.closed {
            self.flat.push(self.flat[0]);
        }
        self.sides.clear();
        self.sides.extend(self.flat.windows(2).map(|pair| (pair[1] - pair[0]).normalize_and_length()));
        self.length = self.sides.iter().map(|side| side.1).sum();
        self.length / (STEP_PX * detail.pixel()) + self.flat.len() as f32 * 4.0
    }

    pub(super) fn sample(&mut self, detail: Detail) {
        self.samples.clear();
        self.even.clear();
        let Some(&first) = self.flat.first() else { return };
        self.even.push((first, 0.0));
        let mut start = 0;
        for end in 1..self.flat.len() {
            if self.sides.get(end).is_none_or(|next| next.0.dot(self.sides[end - 1].0) < GENTLE) {
                self.resample(start, end, detail.pixel());
                start = end;
            }
        }
        self.find_normals();
    }

    /// Visits the samples between two distances along it, and both ends. A closed spine goes round again, and an
    /// open one runs straight on.
    pub(super) fn walk(&self, from: f32, to: f32, mut visit: impl FnMut(Sample)) {
        visit(self.at(from));
        let mut lap = if self.closed { (from / self.length).floor() * self.length } else { 0.0 };
        while lap < to {
            let first = self.samples.partition_point(|sample| sample.arc + lap <= from);
            let rest = &self.samples[first.max(usize::from(self.closed))..];
            for sample in rest.iter().take_while(|sample| sample.arc + lap < to) {
                visit(Sample { arc: sample.arc + lap, ..*sample });
            }
            lap += if self.closed { self.length } else { f32::INFINITY };
        }
        visit(self.at(to));
    }

    fn at(&self, arc: f32) -> Sample {
        let laps = if self.closed { (arc / self.length).floor() } else { 0.0 };
        let place = arc - laps * self.length;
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

    /// Steps evenly from one corner to the next, so that no corner is cut.
    fn resample(&mut self, start: usize, end: usize, pixel: f32) {
        let length: f32 = self.sides[start..end].iter().map(|side| side.1).sum();
        let for_curves = (end - start).min((length / pixel) as usize);
        let steps = ((length / (STEP_PX * pixel) + 0.5) as usize).max(for_curves).max(1);
        let arc = self.even.last().map_or(0.0, |sample| sample.1);
        let (mut side, mut passed) = (start, 0.0);
        for step in 1..steps {
            let wanted = length * step as f32 / steps as f32;
            while side + 1 < end && passed + self.sides[side].1 < wanted {
                passed += self.sides[side].1;
                side += 1;
            }
            self.even.push((self.flat[side] + self.sides[side].0 * (wanted - passed), arc + wanted));
        }
        self.even.push((self.flat[end], arc + length));
    }

    /// A corner becomes several samples in one place whose normals swing round it. That gives a
    /// round join, where a single mitred normal would pinch the ribbon or throw a spike.
    fn find_normals(&mut self) {
        let even = &self.even;
        let last = even.len() - 1;
        let way = |side: usize| (even[side + 1].0 - even[side].0).normalize_or(Vec2::X);
        let area: f32 = even.iter().zip(&even[1..]).map(|(a, b)| (a.0 - even[0].0).perp_dot(b.0 - a.0)).sum();
        let light = if area < 0.0 { -LIGHT } else { LIGHT };
        let mut before = match (last, self.closed) {
            (0, _) => Vec2::X,
            (_, true) => way(last - 1),
            (_, false) => way(0),
        };
        for (index, &(at, arc)) in even.iter().enumerate() {
            let after = if index < last { way(index) } else { before };
            let mut push = |normal: Vec2, vital| {
                self.samples.push(Sample { at, normal, arc, shadow: normal.dot(light), vital });
            };
            let cosine = before.dot(after);
            if index == last && self.closed {
                self.samples.push(Sample { arc, vital: true, ..self.samples[0] });
            } else if cosine >= GENTLE {
                push((before + after).perp() / (1.0 + cosine), index == 0 || index == last || cosine < 0.9);
            } else {
                let turn = libm::atan2f(before.perp_dot(after), cosine);
                let swings = (turn.abs() / 1.1) as usize + 1;
                for swing in 0..=swings {
                    push(direction(turn * swing as f32 / swings as f32).rotate(before.perp()), true);
                }
            }
            before = after;
        }
    }
}
