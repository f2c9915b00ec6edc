//! A line as a tool draws it: not in one go, but in strokes that land, drift, cross and lift.

use std::ops::Range;

use super::Sketch;
use super::nib::{Nib, Step, blot, is_tiny};
use super::spine::Spine;
use crate::geometry::math::{lerp, wave};
use crate::geometry::{Color, Detail, MeshBuilder, Path, Rng, Seed, Vec2};

/// Going once along a line. Lengths are in world units.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pass {
    /// Its width is for a line of [`USUAL_WIDTH`].
    pub(super) nib: Nib,
    /// The shortest stroke and the longest.
    pub(super) reach: [f32; 2],
    /// How far each stroke starts back along the one before, at least and at most. Below 0 is a gap.
    pub(super) overlap: [f32; 2],
    /// How far a stroke strays from the path.
    pub(super) stray: f32,
    /// How far its end flies on past a bend.
    pub(super) flyaway: f32,
    /// The share of its strokes that are drawn at all.
    pub(super) share: f32,
    /// The lightest pressure and the hardest. It is hardest away from the light.
    pub(super) pressure: [f32; 2],
}

/// The width of line that a pass is described for.
pub(super) const USUAL_WIDTH: f32 = 0.011;

/// No line is made heavier than this for the sake of a small picture.
const HEAVY: f32 = 0.02;

/// What a line is asked to be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub(super) color: Color,
    /// As a multiple of the usual width.
    pub(super) weight: f32,
    /// Whether all of it has to show, as in a mouth or a letter.
    pub(super) sure: bool,
}

impl Sketch {
    /// Draws a path that is checked and in world units. The last pass is the one that makes the line.
    pub(super) fn line_in_passes(
        &mut self,
        path: &Path,
        passes: &[Pass],
        line: Line,
        seed: Seed,
        frames: Range<usize>,
    ) {
        let loosely = if line.sure && is_tiny(self.detail) { self.detail } else { self.detail.coarser() };
        let samples = self.spine.measure(path, loosely);
        if !self.builder.admits((samples * 16.0 + self.spine.length * 40.0) * frames.len() as f32) {
            return;
        }
        self.spine.sample(loosely);
        // A small picture asks for heavier lines, but a broad tool is heavy enough already.
        let heaviest = (HEAVY / (passes[passes.len() - 1].nib.width * line.weight)).max(1.0);
        let line = Line { weight: line.weight * self.weight.min(heaviest), ..line };
        for frame in frames {
            self.builder.show_in(Some(frame));
            for (index, pass) in passes.iter().enumerate() {
                let is_main = index + 1 == passes.len();
                // A small thing has no room for second thoughts.
                let is_small = is_tiny(self.detail) || self.spine.length < if line.sure { 0.9 } else { 0.45 };
                if is_small && !is_main {
                    continue;
                }
                let mut hand = Hand {
                    builder: &mut self.builder,
                    spine: &self.spine,
                    steps: &mut self.steps,
                    detail: self.detail,
                    // Where the line is heavy and where it breaks hold still, and only its drift boils.
                    plan: seed.with(index as u64).rng(),
                    drift: seed.with(index as u64).with(frame as u64 + 1).rng(),
                    wobble: (0.4 + 0.6 * self.wobble) * if is_tiny(self.detail) { 0.4 } else { 1.0 },
                };
                hand.go_along(pass, Line { sure: line.sure && is_main, ..line });
            }
        }
        self.builder.show_in(None);
    }
}

struct Hand<'a> {
    builder: &'a mut MeshBuilder,
    spine: &'a Spine,
    steps: &'a mut Vec<Step>,
    detail: Detail,
    plan: Rng,
    drift: Rng,
    wobble: f32,
}

impl Hand<'_> {
    fn go_along(&mut self, pass: &Pass, line: Line) {
        let (length, closed) = (self.spine.length, self.spine.closed);
        let nib = pass.nib.widened(line.weight);
        if length < nib.width {
            let Some(dot) = self.spine.samples.first() else { return };
            let color = line.color.faded(nib.opacity);
            return blot(self.builder, self.detail, dot.at, nib.width * 0.55, color, &mut self.drift);
        }
        let care = (0.15 + length * 1.1).min(1.0);
        let mut from = if closed { self.plan.unit() * length } else { -self.plan.range(0.0, 0.014) * care };
        let end = match closed {
            true => from + length + pass.overlap[1].max(0.02) * care * 0.6,
            false => length + self.plan.range(0.0, 0.02) * care,
        };
        while self.builder.admits(0.0) {
            let reach = self.plan.range(pass.reach[0], pass.reach[1]);
            let to = if from + reach * 1.35 > end { end } else { from + reach };
            if self.plan.chance(pass.share) || line.sure {
                self.follow(pass, [from, to], care, line.sure);
                nib.lay(self.builder, self.detail, self.steps, line.color, &mut self.drift);
            }
            let overlap = self.plan.range(pass.overlap[0], pass.overlap[1]);
            let next = to - if line.sure { overlap.max(0.02) } else { overlap * care };
            if to >= end || next >= end || next <= from {
                return;
            }
            from = next;
        }
    }

    /// Lists the steps of one stroke, between two distances along the spine.
    fn follow(&mut self, pass: &Pass, [from, to]: [f32; 2], care: f32, sure: bool) {
        let stray = pass.stray * care * self.wobble * if sure { 0.5 } else { 1.0 };
        let ends = [(); 2].map(|()| self.plan.nudge(stray) + self.drift.nudge(stray * 0.45));
        let belly = self.plan.nudge(stray * 0.6) + self.drift.nudge(stray * 0.45);
        let (phase, mood) = (self.plan.unit(), self.plan.about(0.22));
        let lightest = if sure { lerp(pass.pressure[0], 1.0, 0.8) } else { pass.pressure[0] };
        self.steps.clear();
        self.spine.walk(from, to, |sample| {
            // A pass that only searches cuts corners.
            let is_close =
                self.steps.last().is_some_and(|last| last.at.distance(sample.at) < 7.0 * self.detail.pixel());
            if pass.stray > 0.01 && !sure && is_close && sample.arc < to {
                return;
            }
            let t = (sample.arc - from) / (to - from);
            let drift = ends[0].lerp(ends[1], t) + belly * (4.0 * t * (1.0 - t));
            let tremor = sample.normal * (stray * 0.16).min(0.0013) * wave(sample.arc * 11.0 + phase);
            let force = 0.5 + mood + 0.25 * sample.shadow + 0.3 * wave(sample.arc * 3.7 + phase);
            let pressure = lerp(lightest, pass.pressure[1], force.clamp(0.0, 1.0));
            self.steps.push(Step { at: sample.at + drift + tremor, normal: sample.normal, pressure });
        });
        let last = self.steps[self.steps.len() - 1];
        let flight = self.plan.range(-0.6, 1.0) * pass.flyaway * care;
        if flight > 0.004 && !sure && (self.spine.closed || to < self.spine.length) {
            let onward = -last.normal.normalize_or(Vec2::Y).perp() * flight;
            self.steps.push(Step { at: last.at + onward, pressure: last.pressure * 0.5, ..last });
        }
    }
}
