//! Stepping. A planted foot moves back by exactly the distance travelled, so it never slides, even
//! as the creature sets off, changes pace or stops.

use std::f32::consts::PI;

use super::clock::SLICE;
use super::offsets::{FRONT, Offsets};
use super::poses::Pose;
use super::proportions::{Build, Proportions};
use crate::geometry::math::{lerp, sin, smoothstep};
use crate::geometry::vec2;

/// A walk's number and a run's. Lengths are in legs.
type Paces = [f32; 2];

/// The share of a cycle that a foot spends on the floor.
const DUTY: Paces = [0.56, 0.34];
/// How far the body passes over a planted foot.
const STRIDE: Paces = [1.0, 1.1];
/// How high a foot is lifted.
const LIFT: Paces = [0.27, 0.48];

/// How far down the picture a step toward us goes, as a share of its length.
const PERSPECTIVE: f32 = 0.16;

/// The fastest that the pattern of footfalls may change in a second, or a foot would have to hurry.
const FORM_RATE: f32 = 2.0;

/// When in the cycle each foot lands: the two legs, the two forelegs, then a seated creature's bottom.
fn beats(build: Build) -> [Paces; 5] {
    match build {
        Build::Biped | Build::Float => [[0.5; 2], [0.0; 2], [0.0; 2], [0.0; 2], [0.0; 2]],
        // A walk on the diagonals gathers into a bound.
        Build::Quad => [[0.06, 0.42], [0.56, 0.52], [0.5, 0.1], [0.0; 2], [0.0; 2]],
        // The feet reach forward, and the bottom scoots after them.
        Build::Splayed | Build::Blob => [[0.06; 2], [0.0; 2], [0.0; 2], [0.0; 2], [0.5; 2]],
        Build::Haunches => [[0.5; 2], [0.5; 2], [0.08; 2], [0.0; 2], [0.5; 2]],
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Step {
    /// How far ahead of its place at rest the foot is.
    x: f32,
    /// Where it left the floor, and the share of a cycle that its swing takes, while it is in the air.
    swing: Option<(f32, f32)>,
    height: f32,
    /// How far its toes are raised.
    toes: f32,
}

/// One cycle of steps, shared by walking and running.
#[derive(Clone, Debug, Default)]
pub(super) struct Gait {
    /// From 0, as the front foot lands, to 1.
    pub(super) phase: f32,
    /// The pattern of footfalls, from a walk's at 0 to a run's at 1. It trails the pace.
    form: f32,
    steps: [Step; 5],
}

/// The length that strides are measured in.
fn leg(proportions: &Proportions) -> f32 {
    let length = proportions.legs[FRONT].length;
    match proportions.build {
        Build::Splayed | Build::Haunches => 0.1,
        Build::Blob => 0.14,
        Build::Float => 0.24,
        // Long legs take steps that are short for their length.
        Build::Biped | Build::Quad => length.clamp(0.14, 0.3).max(0.68 * length),
    }
}

/// World units a second, at a pace from 0 for a walk to 1 for a run.
pub(super) fn speed(proportions: &Proportions, pace: f32) -> f32 {
    leg(proportions) * at(STRIDE, pace) * cadence(pace) / at(DUTY, pace)
}

fn cadence(pace: f32) -> f32 {
    at([1.0 / Pose::Walk.seconds(), 1.0 / Pose::Run.seconds()], pace)
}

fn at([walk, run]: Paces, pace: f32) -> f32 {
    lerp(walk, run, pace)
}

impl Gait {
    /// Moves the feet on by a slice, and returns how far forward that carries the creature.
    pub(super) fn step(&mut self, proportions: &Proportions, o: &mut Offsets) -> f32 {
        let effort = o.walk + o.run;
        if effort == 0.0 && self.steps.iter().all(|step| step.x == 0.0) {
            *self = Self::default();
            return 0.0;
        }
        // As a run fades it slows to a walk, whose last steps bring the feet home.
        let (pace, leg) = (o.run, leg(proportions));
        self.form += (pace - self.form).clamp(-FORM_RATE * SLICE, FORM_RATE * SLICE);
        let (duty, speed) = (at(DUTY, self.form), speed(proportions, pace) * effort);
        let (travel, stride) = (speed * SLICE, leg * at(STRIDE, pace) * effort);
        self.phase = wrapped(self.phase + cadence(pace) * SLICE);
        for (index, (step, beat)) in self.steps.iter_mut().zip(beats(proportions.build)).enumerate() {
            let to_go = 1.0 - wrapped(self.phase + 1.0 - at(beat, self.form));
            (step.height, step.toes) = (0.0, 0.0);
            if to_go > step.swing.map_or(1.0 - duty, |(_, length)| length) {
                step.x = if step.swing.take().is_some() && effort == 0.0 { 0.0 } else { step.x - travel };
            } else {
                // Both ends of a swing are spots on the floor, so the foot leaves and lands with no skid.
                let (from, length) = step.swing.get_or_insert((step.x, to_go.max(1e-3)));
                *from -= travel;
                // Turned toward where it goes, a biped's feet track closer together.
                let track = if proportions.build == Build::Biped && index < 2 && !proportions.is_end_on() {
                    -0.75 * proportions.legs[index].ankle.x * effort
                } else {
                    0.0
                };
                let (to, t) =
                    (track + 0.5 * stride + speed * to_go / cadence(pace), (1.0 - to_go / *length).max(0.0));
                step.x = lerp(*from, to, smoothstep(0.0, 1.0, t));
                let size = ((to - *from).abs() / leg).min(1.0);
                step.height = leg * at(LIFT, pace) * size * sin(PI * t);
                step.toes = -0.45 * size * sin(2.0 * PI * t) * sin(PI * t);
            }
        }
        self.pose_feet(proportions, o);
        travel
    }

    /// Adds where the feet are to some offsets. Seen end on, a foot that is nearer is lower in the picture.
    pub(super) fn pose_feet(&self, proportions: &Proportions, o: &mut Offsets) {
        let forward = vec2(proportions.across(), -PERSPECTIVE * proportions.toward_us());
        let [back, front] = &mut o.legs;
        let [far, near] = &mut o.forelegs;
        // Legs that dangle only paddle.
        let effort = if proportions.build == Build::Float { 0.25 } else { 1.0 };
        for (foot, step) in [back, front, far, near].into_iter().zip(&self.steps) {
            foot.at += (forward * step.x + vec2(0.0, step.height)) * effort;
            foot.toes += step.toes * proportions.across();
        }
        let seat = &self.steps[4];
        match proportions.build {
            Build::Splayed | Build::Haunches => o.hips += forward * seat.x + vec2(0.0, 1.7 * seat.height),
            // It hardly leaves the floor unless it runs.
            Build::Blob => o.hips += forward * seat.x + vec2(0.0, (0.25 + 1.2 * o.run) * seat.height),
            Build::Biped | Build::Quad | Build::Float => {}
        }
    }
}

/// The fraction of a positive number.
fn wrapped(phase: f32) -> f32 {
    phase - (phase as i32) as f32
}
