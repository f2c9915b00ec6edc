//! A line as a tool draws it: not in one go, but in strokes that land, drift, cross and lift.

use std::ops::Range;

use super::Sketch;
use super::nib::{Course, Nib, Step, blot};
use super::sketch::STEADY_PX;
use super::spine::Spine;
use crate::geometry::math::{lerp, wave};
use crate::geometry::{BOIL_FRAMES, Color, Detail, MeshBuilder, Path, Rng, Seed, Vec2};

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

/// How far a stroke moves from one boil frame to the next, as a share of how far it strays.
const DRIFT: f32 = 0.45;
/// A step this near to the end of a stroke, in pixels, adds nothing to it.
const NEAREST_PX: f32 = 1.5;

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
        let pixel = self.detail.pixel();
        let fineness =
            if line.sure && self.detail.is_small() { self.detail.fineness() } else { self.detail.loosely() };
        let step_px = if self.detail.is_small() { 17.0 } else { 10.4 };
        let samples = self.measure_line(path, fineness.within(step_px * pixel));
        if !self.builder.admits(samples * 16.0 * frames.len() as f32) {
            return;
        }
        // A small picture asks for heavier lines, but a broad tool is heavy enough already.
        let width = passes[passes.len() - 1].nib.width * line.weight;
        let heavier = self.weight.min((HEAVY / width).max(1.0));
        let line = Line { weight: line.weight * heavier, ..line };
        self.spine.sample(self.warp, 0.4 * width * heavier / pixel);
        if self.is_speck(width * heavier) {
            return;
        }
        for (index, pass) in passes.iter().enumerate() {
            let is_main = index + 1 == passes.len();
            // A small thing has no room for second thoughts.
            let is_small = self.detail.is_tiny() || self.spine.length < if line.sure { 0.9 } else { 0.45 };
            if is_small && !is_main {
                continue;
            }
            let mut hand = Hand {
                builder: &mut self.builder,
                spine: &self.spine,
                steps: &mut self.steps,
                course: &mut self.course,
                detail: self.detail,
                frames: frames.clone(),
                // Where the line is heavy and where it breaks hold still, and only its drift boils.
                plan: seed.with(index as u64).rng(),
                drifts: std::array::from_fn(|frame| seed.with(index as u64).with(frame as u64 + 1).rng()),
                wobble: (0.4 + 0.6 * self.wobble) * if self.detail.is_tiny() { 0.4 } else { 1.0 },
            };
            hand.go_along(pass, Line { sure: line.sure && is_main, ..line });
        }
        self.builder.show_in(None);
    }
}

struct Hand<'a> {
    builder: &'a mut MeshBuilder,
    spine: &'a Spine,
    steps: &'a mut Vec<Step>,
    course: &'a mut Course,
    detail: Detail,
    frames: Range<usize>,
    plan: Rng,
    drifts: [Rng; BOIL_FRAMES],
    wobble: f32,
}

impl Hand<'_> {
    fn go_along(&mut self, pass: &Pass, line: Line) {
        let (length, closed) = (self.spine.length, self.spine.closed);
        // A small feature is only a few grains long, and one bare grain would be half of it.
        let tooth = pass.nib.tooth * if line.sure && self.detail.is_small() { 0.55 } else { 1.0 };
        let nib = Nib { tooth, ..pass.nib.widened(line.weight) };
        let care = (0.15 + length * 1.1).min(1.0);
        let stray = pass.stray * care * self.wobble * if line.sure { 0.5 } else { 1.0 };
        // A stroke is inked once, for every frame, if neither its drift nor its grain would be seen to change.
        let holds_still = stray * DRIFT < 0.6 * STEADY_PX * self.detail.pixel()
            && (nib.tooth == 0.0 || self.detail.is_small());
        let steady = self.frames.len() > 1 && holds_still;
        let frames = if steady { 0..1 } else { self.frames.clone() };
        if length < nib.width {
            let Some(dot) = self.spine.samples.first() else { return };
            let color = line.color.faded(nib.opacity);
            for frame in frames {
                self.builder.show_in((!steady).then_some(frame));
                blot(self.builder, self.detail, dot.at, nib.width * 0.55, color, &mut self.drifts[frame]);
            }
            return;
        }
        let mut from = if closed { self.plan.unit() * length } else { -self.plan.range(0.0, 0.014) * care };
        let end = match closed {
            true => from + length + pass.overlap[1].max(0.02) * care * 0.6,
            false => length + self.plan.range(0.0, 0.02) * care,
        };
        while self.builder.admits(0.0) {
            let reach = self.plan.range(pass.reach[0], pass.reach[1]);
            let to = if from + reach * 1.35 > end { end } else { from + reach };
            if self.plan.chance(pass.share) || line.sure {
                self.follow(pass, [from, to], [care, stray], line.sure);
                for frame in frames.clone() {
                    self.drift(frame, stray * DRIFT);
                    self.builder.show_in((!steady).then_some(frame));
                    nib.lay(self.builder, self.detail, self.steps, line.color, &mut self.drifts[frame]);
                }
            }
            let overlap = self.plan.range(pass.overlap[0], pass.overlap[1]);
            let next = to - if line.sure { overlap.max(0.02) } else { overlap * care };
            if to >= end || next >= end || next <= from {
                return;
            }
            from = next;
        }
    }

    /// Sets the course of one stroke, between two distances along the spine.
    fn follow(&mut self, pass: &Pass, [from, to]: [f32; 2], [care, stray]: [f32; 2], sure: bool) {
        let off_course = Straying::new(&mut self.plan, [stray, stray * 0.6]);
        let phase = self.plan.unit();
        let mood = self.plan.about(0.22);
        let lightest = if sure { lerp(pass.pressure[0], 1.0, 0.8) } else { pass.pressure[0] };
        // A pass that only searches cuts corners.
        let closest = if pass.stray > 0.01 && !sure { 9.0 * self.detail.pixel() } else { 0.0 };
        let per_length = 1.0 / (to - from);
        let mut last_arc = f32::MIN;
        self.course.clear();
        self.spine.walk(from, to, NEAREST_PX * self.detail.pixel(), |sample| {
            if sample.arc - last_arc < closest && sample.arc < to {
                return;
            }
            last_arc = sample.arc;
            let t = (sample.arc - from) * per_length;
            let tremor = sample.normal * (stray * 0.16).min(0.0013) * wave(sample.arc * 11.0 + phase);
            let force = 0.5 + mood + 0.25 * sample.shadow + 0.3 * wave(sample.arc * 3.7 + phase);
            let pressure = lerp(lightest, pass.pressure[1], force.clamp(0.0, 1.0));
            self.course.push((
                Step { at: sample.at + off_course.at(t) + tremor, normal: sample.normal, pressure },
                t,
            ));
        });
        let (last, _) = self.course[self.course.len() - 1];
        let flight = self.plan.range(-0.6, 1.0) * pass.flyaway * care;
        if flight > 0.004_f32.max(self.detail.pixel())
            && !sure
            && (self.spine.closed || to < self.spine.length)
        {
            let onward = -last.normal.normalize_or(Vec2::Y).perp() * flight;
            self.course.push((Step { at: last.at + onward, pressure: last.pressure * 0.5, ..last }, 1.0));
        }
    }

    /// Lists the steps of the course as one frame has them.
    fn drift(&mut self, frame: usize, reach: f32) {
        let drift = Straying::new(&mut self.drifts[frame], [reach; 2]);
        self.steps.clear();
        self.steps.extend(self.course.iter().map(|&(step, t)| Step { at: step.at + drift.at(t), ..step }));
    }
}

/// How far a stroke is from where it was meant to be.
struct Straying {
    ends: [Vec2; 2],
    belly: Vec2,
}

impl Straying {
    fn new(rng: &mut Rng, [at_ends, in_middle]: [f32; 2]) -> Self {
        Self { ends: [rng.nudge(at_ends), rng.nudge(at_ends)], belly: rng.nudge(in_middle) }
    }

    #[inline]
    fn at(&self, t: f32) -> Vec2 {
        self.ends[0].lerp(self.ends[1], t) + self.belly * (4.0 * t * (1.0 - t))
    }
}
