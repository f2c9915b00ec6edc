//! Stepping. A planted foot moves back by exactly the distance travelled, so it never slides, even
//! as the creature sets off, changes pace or stops.

use super::clock::SLICE;
use super::offsets::{BACK, FRONT, Offsets};
use super::proportions::{Build, Proportions};
use crate::geometry::math::{direction, lerp, smoothstep, spline};
use crate::geometry::{Vec2, vec2};

/// How far down the picture a step toward us goes, as a share of its length.
pub(super) const PERSPECTIVE: f32 = 0.16;
/// From the back of the heel and from the ball of the foot, to the ankle.
const HEEL: Vec2 = vec2(0.03, 0.055);
const BALL: Vec2 = vec2(-0.08, 0.055);
/// The fastest that the pattern of footfalls may change in a second, or a foot would have to hurry.
const FORM_RATE: f32 = 2.0;

/// A number for a walk, a run and a trudge. Lengths are in legs.
type Paces<T = f32> = [T; 3];

/// How long a cycle of steps takes.
pub(super) const SECONDS: Paces = [0.8, 0.5, 1.0];
/// The share of a cycle that a foot spends on the floor.
const DUTY: Paces = [0.58, 0.3, 0.66];
/// How far the body passes over a planted foot, and how far ahead of its hip the middle of that is.
const STRIDE: Paces = [0.98, 0.86, 0.62];
const CENTRE: Paces = [-0.03, -0.1, -0.42];
/// A foot in the air, from leaving the floor to landing: its height, how far it is ahead of the straight way
/// there, and how far its toes are raised. A runner's heel kicks up behind, and then the knee drives forward.
const HEIGHT: Paces<[f32; 6]> =
    [[0.0, 0.13, 0.2, 0.16, 0.08, 0.0], [0.0, 0.4, 0.54, 0.4, 0.3, 0.0], [0.0, 0.1, 0.18, 0.18, 0.1, 0.0]];
const AHEAD: Paces<[f32; 6]> =
    [[0.0, 0.04, 0.04, 0.04, 0.02, 0.0], [0.0, -0.02, -0.1, 0.06, 0.2, 0.0], [0.0; 6]];
const TOES_SWINGING: Paces<[f32; 6]> = [
    [-0.8, -0.95, -0.6, -0.15, 0.25, 0.42],
    [-0.95, -1.7, -1.65, -0.6, 0.3, 0.2],
    [-0.8, -0.8, -0.6, -0.3, -0.1, -0.1],
];

/// The same on four legs, which are stretched out before and behind in a gallop.
const QUAD_HEIGHT: Paces<[f32; 6]> =
    [[0.0, 0.17, 0.24, 0.2, 0.1, 0.0], [0.0, 0.36, 0.38, 0.4, 0.48, 0.0], [0.0, 0.1, 0.18, 0.18, 0.1, 0.0]];
const QUAD_AHEAD: Paces<[f32; 6]> = [[0.0; 6], [0.0, -0.3, -0.2, 0.25, 0.42, 0.0], [0.0; 6]];

/// How much of a run and of a trudge a way of stepping is. The rest is a walk.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pace(Vec2);

impl Pace {
    pub(super) const WALK: Self = Self(Vec2::ZERO);
    pub(super) const RUN: Self = Self(Vec2::X);
    pub(super) const TRUDGE: Self = Self(Vec2::Y);

    fn of(self, [walk, run, trudge]: Paces) -> f32 {
        walk + (run - walk) * self.0.x + (trudge - walk) * self.0.y
    }

    fn curve(self, curves: &Paces<[f32; 6]>, t: f32) -> f32 {
        self.of(curves.each_ref().map(|curve| spline(curve, t)))
    }

    /// Cycles a second.
    fn cadence(self) -> f32 {
        self.of(SECONDS.map(f32::recip))
    }

    /// World units a second.
    pub(super) fn speed(self, proportions: &Proportions) -> f32 {
        stride_unit(proportions) * self.of(STRIDE) * self.cadence() / self.of(DUTY)
    }
}

/// When in the cycle each foot lands: the two legs, the two forelegs, then a seated creature's bottom.
fn beats(build: Build) -> [Paces; 5] {
    match build {
        Build::Biped | Build::Float => [[0.5; 3], [0.0; 3], [0.0; 3], [0.0; 3], [0.0; 3]],
        // A walk in four beats gathers into a gallop.
        Build::Quad => [[0.25, 0.37, 0.25], [0.75, 0.45, 0.75], [0.5, 0.1, 0.5], [0.0; 3], [0.0; 3]],
        // The feet reach forward, and the bottom scoots after them. A run is a string of bounds.
        Build::Splayed | Build::Blob => [[0.06, 0.45, 0.06], [0.0, 0.42, 0.0], [0.0; 3], [0.0; 3], [0.5; 3]],
        Build::Haunches => {
            [[0.25, 0.5, 0.25], [0.75, 0.55, 0.75], [0.5, 0.38, 0.5], [0.0, 0.3, 0.0], [0.5; 3]]
        }
    }
}

/// Which of those are heard.
fn is_heard(build: Build, index: usize) -> bool {
    match build {
        Build::Biped => index < 2,
        Build::Quad | Build::Haunches => index < 4,
        Build::Splayed | Build::Blob => index == 4,
        Build::Float => false,
    }
}

fn stride_unit(proportions: &Proportions) -> f32 {
    match proportions.build {
        Build::Splayed => 0.14,
        Build::Haunches | Build::Blob => 0.17,
        Build::Quad => 0.9 * proportions.leg(),
        // Short legs take steps that are long for their length.
        Build::Biped if proportions.swaps_arms => {
            proportions.leg() * (1.0 + 0.22 * smoothstep(0.52, 0.34, proportions.leg()))
        }
        // A soft toy's legs grow as it gets up on them.
        Build::Biped => 1.9 * proportions.leg(),
        Build::Float => proportions.leg(),
    }
}

/// How far an ankle moves as its foot rocks on the heel or the ball, so that neither slides nor sinks.
/// At some `height` off the floor, it is only kept clear.
pub(super) fn rocked(toes: f32, height: f32) -> Vec2 {
    let ankle = if toes > 0.0 { HEEL } else { BALL };
    (direction(toes).rotate(ankle) - ankle) * vec2(smoothstep(0.12, 0.0, height), 1.0)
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

/// One cycle of steps, shared by every pace.
#[derive(Clone, Debug, Default)]
pub(super) struct Gait {
    /// From 0, as the front foot lands, to 1.
    pub(super) phase: f32,
    /// Whether a foot came down in the last slice.
    pub(super) has_landed: bool,
    /// The pattern of footfalls. It trails the pace.
    form: Pace,
    steps: [Step; 5],
}

impl Gait {
    /// Moves the feet on by a slice, and returns how far forward that carries the creature.
    pub(super) fn step(&mut self, proportions: &Proportions, o: &mut Offsets) -> f32 {
        let effort = o.stepping();
        if effort == 0.0 && (o.footed > 0.999 || self.steps.iter().all(|step| step.x == 0.0)) {
            *self = Self::default();
            return 0.0;
        }
        // As a run fades it slows to a walk, whose last steps bring the feet home.
        let pace = Pace(vec2(o.run, o.trudge));
        self.form.0 += (pace.0 - self.form.0).clamp_length_max(FORM_RATE * SLICE);
        let unit = stride_unit(proportions);
        let duty = self.form.of(DUTY);
        let speed = pace.speed(proportions) * effort;
        let travel = speed * SLICE;
        let build = proportions.build;
        let [height, ahead] =
            if proportions.forelegs.is_some() { [&QUAD_HEIGHT, &QUAD_AHEAD] } else { [&HEIGHT, &AHEAD] };
        self.phase = wrapped(self.phase + pace.cadence() * SLICE);
        self.has_landed = false;
        for (index, (step, beat)) in self.steps.iter_mut().zip(beats(build)).enumerate() {
            let to_go = 1.0 - wrapped(self.phase + 1.0 - self.form.of(beat));
            if to_go > step.swing.map_or(1.0 - duty, |(_, length)| length) {
                let lands = step.swing.take().is_some();
                self.has_landed |= lands && effort > 0.3 && is_heard(build, index);
                step.x = if lands && effort == 0.0 { 0.0 } else { step.x - travel };
                step.height = 0.0;
                // It lands on its heel, and leaves from its toes.
                let t = (1.0 - to_go) / duty;
                let [heel, ball] = [1.0, 0.0].map(|end| pace.curve(&TOES_SWINGING, end));
                let rock = heel * smoothstep(0.25, 0.0, t) + ball * smoothstep(0.5, 1.5, t) * 2.0;
                step.toes = if build == Build::Biped { rock * effort } else { 0.0 };
                continue;
            }
            // Both ends of a swing are spots on the floor, so the foot leaves and lands with no skid.
            let (from, length) = step.swing.get_or_insert((step.x, to_go.max(1e-3)));
            *from -= travel;
            let centre = if proportions.is_seated() { 0.0 } else { pace.of(CENTRE) };
            let landing = (track(proportions, index) + unit * (0.5 * pace.of(STRIDE) + centre)) * effort;
            let to = landing + speed * to_go / pace.cadence();
            let t = (1.0 - to_go / *length).max(0.0);
            // A swing that is short, or is begun late, is low.
            let size = unit * ((to - *from).abs() / unit).min(*length / (1.0 - duty)).min(1.0);
            step.x = lerp(*from, to, smoothstep(0.0, 1.0, t)) + size * pace.curve(ahead, t);
            step.height = size * pace.curve(height, t);
            let in_air = if build == Build::Biped { 1.0 } else { (step.height / 0.08).min(0.6) };
            step.toes = pace.curve(&TOES_SWINGING, t) * effort * in_air;
        }
        self.pose_feet(proportions, o);
        travel
    }

    /// Adds where the feet are to some offsets. Seen end on, a foot that is nearer is lower in the picture.
    pub(super) fn pose_feet(&self, proportions: &Proportions, o: &mut Offsets) {
        let forward = vec2(proportions.across(), -PERSPECTIVE * proportions.toward_us());
        let free = 1.0 - o.footed.min(1.0);
        let [back, front] = &mut o.legs;
        let [far, near] = &mut o.forelegs;
        // Legs that dangle only paddle.
        let effort = free * if proportions.build == Build::Float { 0.25 } else { 1.0 };
        for (foot, step) in [back, front, far, near].into_iter().zip(&self.steps) {
            let effort = effort * (1.0 - foot.carried.min(1.0));
            let toes = step.toes * proportions.across() * effort;
            let bound = if proportions.is_seated() { 1.0 + 0.7 * o.run } else { 1.0 };
            foot.at += (forward * step.x + vec2(0.0, bound * step.height)) * effort;
            match proportions.build {
                // A soft toy's feet are round.
                Build::Biped if !proportions.swaps_arms => foot.toes += 0.4 * toes,
                Build::Biped => {
                    foot.at += rocked(toes, step.height);
                    foot.toes += toes;
                }
                _ => foot.toes += toes,
            }
        }
        let seat = &self.steps[4];
        let bounce = match proportions.build {
            Build::Splayed => 1.6 + 0.3 * o.run,
            Build::Haunches => return o.hips.y += 1.7 * o.run * seat.height * free,
            // It hardly leaves the floor unless it runs.
            Build::Blob => 0.3 + 1.9 * o.run,
            Build::Biped | Build::Quad | Build::Float => return,
        };
        o.hips += (forward * seat.x + vec2(0.0, bounce * seat.height)) * free;
    }
}

/// How far from its place at rest a foot steps, so that both of a pair take the same steps.
fn track(proportions: &Proportions, index: usize) -> f32 {
    if proportions.build == Build::Haunches && index < 4 {
        return proportions.across() * if index < 2 { -0.06 } else { 0.06 };
    }
    let pair = match (proportions.build, index) {
        _ if proportions.is_end_on() || !proportions.swaps_arms => None,
        (Build::Biped | Build::Quad, 0 | 1) => Some(proportions.legs),
        (Build::Quad, 2 | 3) => proportions.forelegs,
        _ => None,
    };
    pair.map_or(0.0, |pair| {
        let hips = 0.5 * (pair[BACK].hip.x + pair[FRONT].hip.x);
        hips - if proportions.build == Build::Biped { 0.7 * proportions.pelvis.x } else { 0.0 }
            - pair[index % 2].ankle.x
    })
}

/// The fraction of a positive number.
fn wrapped(phase: f32) -> f32 {
    phase - (phase as i32) as f32
}
