//! Follow-through: the springs that make a body bounce, and leave its ears, tail and hands behind.

use super::offsets::{Instant, Offsets};
use super::proportions::Proportions;
use super::spring::{BOUNCY, Spring, Temper};
use crate::geometry::math::lerp;
use crate::geometry::{Vec2, vec2};

const LOOSE: Temper = Temper(190.0, 9.0);
const EAR: Temper = Temper(170.0, 12.0);
const TAIL: Temper = Temper(620.0, 30.0);
const FOREARM: Temper = Temper(900.0, 34.0);
/// How far loose things stream behind a moving creature, as a share of what drag alone would do.
const WIND: f32 = 0.6;
/// The furthest that anything is left behind, in world units.
const LONGEST_LAG: f32 = 0.11;

#[derive(Clone, Debug, Default)]
pub(super) struct Follow {
    squash: Spring<f32>,
    ears: Spring<f32>,
    /// A weight that hangs from the head, and another that hangs from that.
    weights: [Spring<Vec2>; 2],
    /// Each joint chases the one before it, so a wag runs down the tail as a wave.
    tail: [Spring<f32>; 3],
    forearms: [Spring<f32>; 2],
}

impl Follow {
    /// Puts the forearms where some offsets have them, with no swing.
    pub(super) fn hold_arms(&mut self, o: &Offsets) {
        for (arm, spring) in o.arms.iter().zip(&mut self.forearms) {
            spring.value = arm.fore;
        }
    }

    /// Replaces targets with where their springs have got to. `travel` is how far it went forward in this slice.
    pub(super) fn step(&mut self, proportions: &Proportions, travel: f32, now: &mut Instant) {
        let o = &mut now.offsets;
        let snap = o.snap.min(1.0);
        o.squash = lerp(self.squash.chase(o.squash, BOUNCY), o.squash, snap);
        o.ears = lerp(self.ears.chase(o.ears, EAR), o.ears, o.limp);
        for (arm, spring) in o.arms.iter_mut().zip(&mut self.forearms) {
            arm.fore = lerp(spring.chase(arm.fore, FOREARM), arm.fore, snap);
        }

        // Near enough where the crown is, for small angles.
        let crown = proportions.skull.max.y;
        let swing = o.lean * (crown - proportions.pelvis.y) + o.tilt * (crown - proportions.neck.y);
        let mut leader = o.hips + o.head + vec2(swing, o.lift - o.squash * crown);
        for (weight, lag) in self.weights.iter_mut().zip(&mut now.lag) {
            weight.value.x -= if proportions.is_end_on() { 0.0 } else { travel * WIND };
            let behind = weight.chase(leader, LOOSE) - leader;
            let blown = (behind + o.draught) * (1.0 - o.limp);
            *lag = blown / (1.0 + blown.length_squared() / (LONGEST_LAG * LONGEST_LAG)).sqrt();
            leader += behind;
        }

        let mut angle = o.tail + 4.0 * now.lag[0].y + 1.5 * now.lag[0].x;
        for (spring, bend) in self.tail.iter_mut().zip(&mut now.tail) {
            angle = spring.chase(angle, TAIL);
            *bend = 0.5 * lerp(angle, o.tail, o.limp);
        }
    }
}
