//! What a creature does without thinking: it breathes, sways and glances about.

use std::f32::consts::TAU;

use super::clock::{Clock, SLICE, share};
use super::offsets::{Instant, Offsets};
use super::proportions::Build;
use super::spring::{Spring, Temper};
use crate::geometry::math::{lerp, sin};
use crate::geometry::{Rng, Seed, Vec2, vec2};

/// The length of a breath, awake and asleep.
pub(super) const BREATH_SECONDS: [f32; 2] = [2.7, 4.6];
/// The shortest and the longest time that a glance is held.
const GLANCE_SECONDS: [f32; 2] = [0.9, 3.8];
/// The eyes dart, and the head comes round after them.
const EYES: Temper = Temper(900.0, 54.0);
const HEAD: Temper = Temper(70.0, 13.0);

#[derive(Clone, Copy, Debug, Default)]
struct Glance {
    /// Where the eyes go, from −1 to 1.
    toward: Vec2,
    /// The share of the way that the head follows.
    follow: f32,
}

#[derive(Clone, Debug)]
pub(super) struct Idling {
    seed: Seed,
    rng: Rng,
    /// Its own lead on every sway, so that no two creatures move in step.
    lead: f32,
    breath: u32,
    until_glance: f32,
    glance: Glance,
    eyes: Spring<Vec2>,
    head: Spring<Vec2>,
}

impl Idling {
    pub(super) fn new(seed: Seed) -> Self {
        Self {
            seed,
            rng: seed.rng(),
            lead: seed.named("sway").unit(),
            breath: seed.named("breath").bits() as u32,
            until_glance: seed.named("first glance").unit() * GLANCE_SECONDS[1],
            glance: Glance::default(),
            eyes: Spring::default(),
            head: Spring::default(),
        }
    }

    /// Adds a slice of life to what the poses wrote. `watched` is where it has been told to look, from −1 to 1.
    pub(super) fn step(&mut self, clock: Clock, build: Build, watched: Option<Vec2>, now: &mut Instant) {
        let lively = (1.0 - now.offsets.calm).max(0.0);
        self.breathe(clock, now);
        self.sway(clock, lively, &mut now.offsets);
        match build {
            Build::Float => {
                now.offsets.lift += 0.018 * now.breath;
                let awake = (1.0 - now.offsets.doze) * (1.0 - now.offsets.limp);
                now.offsets.wings += 0.22 * awake * clock.swing(1.5, self.lead);
            }
            Build::Blob => now.offsets.squash -= 0.03 * now.breath,
            _ => {}
        }
        self.choose_glance(clock);
        self.look(watched, lively, &mut now.offsets);
    }

    fn breathe(&mut self, clock: Clock, now: &mut Instant) {
        let o = &mut now.offsets;
        let [awake, asleep] = BREATH_SECONDS;
        self.breath = self.breath.wrapping_add(clock.step(lerp(1.0 / awake, 1.0 / asleep, o.doze)));
        now.breath = sin(TAU * share(self.breath)) * (1.0 + 1.2 * o.doze) * (1.0 - o.limp);
        for arm in &mut o.arms {
            arm.upper += 0.03 * now.breath;
            arm.fore += 0.06 * now.breath;
        }
        o.wings += 0.05 * now.breath;
    }

    fn sway(&self, clock: Clock, lively: f32, o: &mut Offsets) {
        let sway = lively * clock.swing(0.17 + 0.06 * self.lead, self.lead);
        o.lean += 0.018 * sway;
        o.hips.x += 0.005 * sway;
        o.tilt += 0.035 * lively * clock.swing(0.13, 3.0 * self.lead);
        o.tail += 0.13 * lively * clock.swing(0.3 + 0.15 * self.lead, 7.0 * self.lead);
    }

    fn look(&mut self, watched: Option<Vec2>, lively: f32, o: &mut Offsets) {
        let Glance { toward, follow } = match watched {
            Some(point) => Glance { toward: point * (1.0 - o.doze) * (1.0 - o.limp), follow: 0.9 },
            None => Glance { toward: self.glance.toward * lively, ..self.glance },
        };
        o.gaze += self.eyes.chase(toward, EYES) * (1.0 - o.limp);
        let turn = self.head.chase(toward * follow, HEAD) * (1.0 - o.limp);
        o.face += turn;
        o.tilt += 0.05 * turn.x * (0.4 - turn.y);
    }

    fn choose_glance(&mut self, clock: Clock) {
        if let Some(seconds) = clock.loop_starting() {
            // The same glances each time round. A short loop has none.
            self.rng = self.seed.rng();
            self.glance = Glance::default();
            self.until_glance = if seconds < 2.0 { f32::MAX } else { 0.55 * seconds.min(4.0) };
        }
        self.until_glance -= SLICE;
        if self.until_glance < 0.0 {
            let rng = &mut self.rng;
            self.until_glance = rng.range(GLANCE_SECONDS[0], GLANCE_SECONDS[1]);
            let away = vec2(rng.sign() * rng.range(0.5, 1.0), rng.range(-0.4, 0.6));
            let comes_back = self.glance.toward != Vec2::ZERO && rng.chance(0.65);
            let toward = if comes_back { Vec2::ZERO } else { away };
            self.glance = Glance { toward, follow: rng.range(0.15, 0.9) };
        }
    }
}
