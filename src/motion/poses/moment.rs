//! The words that poses are written in. They hide the differences between builds: whoever has no
//! arms gestures with a foreleg, and whoever is seated already has nowhere to crouch.

use std::f32::consts::TAU;

use crate::geometry::math::{cos, direction, lerp, sin, smoothstep};
use crate::geometry::vec2;
use crate::motion::offsets::{BACK, FRONT, Offsets};
use crate::motion::proportions::{Build, Proportions};

/// A moment of a pose, and who is acting it.
pub(super) struct Moment<'a> {
    /// From 0 to 1 over the cycle.
    pub(super) t: f32,
    pub(super) proportions: &'a Proportions,
}

impl Moment<'_> {
    pub(super) fn build(&self) -> Build {
        self.proportions.build
    }

    /// A sine that goes round `times` in the cycle, `lead` of a turn ahead.
    pub(super) fn swing(&self, times: f32, lead: f32) -> f32 {
        sin(TAU * (self.t * times + lead))
    }

    /// Eases through (moment, value) keys, and holds the first and the last.
    pub(super) fn keys(&self, keys: &[(f32, f32)]) -> f32 {
        match keys.windows(2).find(|pair| self.t < pair[1].0) {
            Some(&[(start, from), (end, to)]) => lerp(from, to, smoothstep(start, end, self.t)),
            _ => keys[keys.len() - 1].1,
        }
    }

    /// A thrown thing's height: 1 midway between two moments, and 0 outside them.
    pub(super) fn flight(&self, from: f32, to: f32) -> f32 {
        let t = (self.t - from) / (to - from);
        (4.0 * t * (1.0 - t)).max(0.0)
    }

    /// Lowers the body by a share of the way to the floor.
    pub(super) fn crouch(&self, o: &mut Offsets, share: f32) {
        o.hips.y -= share * self.proportions.clearance;
    }

    /// Holds an arm at two angles, from straight down and away from the body. At a `reach` of 1 the hand
    /// comes out past the head, however far the arm has to stretch.
    pub(super) fn arm(
        &self,
        o: &mut Offsets,
        which: usize,
        [upper, fore]: [f32; 2],
        reach: f32,
        amount: f32,
    ) {
        let Some(rest) = self.proportions.arms[which] else { return };
        let length = rest.lengths[0] + rest.lengths[1];
        let usual = length.max(0.17);
        let gain = lerp(usual, (rest.overhang + 0.12).min(0.36).max(usual + 0.04), reach) - length;
        // The upper arm takes most of it, which spares the hand's shape.
        let fore_gain = (0.35 * gain).min(0.3 * rest.lengths[1]);
        let arm = &mut o.arms[which];
        arm.upper += (upper - rest.angles[0]) * amount;
        arm.fore += (fore - rest.angles[1]) * amount;
        arm.stretch[0] += (gain - fore_gain) / rest.lengths[0] * amount;
        arm.stretch[1] += fore_gain / rest.lengths[1] * amount;
    }

    /// Lifts a foreleg off the floor and holds it as an arm: forward, or outward if it is seated.
    pub(super) fn paw(
        &self,
        o: &mut Offsets,
        which: usize,
        [upper, fore]: [f32; 2],
        reach: f32,
        amount: f32,
    ) {
        let Some(leg) = self.proportions.forelegs.map(|legs| legs[which]) else { return };
        let outward = if self.build() == Build::Haunches && which == BACK { -1.0 } else { 1.0 };
        // The leg slides up the body to where a shoulder would be.
        let shoulder = match self.build() {
            Build::Quad => leg.hip + vec2(0.06, 0.015),
            _ => vec2(
                outward * (self.proportions.girth - 0.045),
                leg.hip.y.max(self.proportions.neck.y - 0.13),
            ),
        };
        let length = leg.hip.distance(leg.ankle).clamp(0.11, 0.15) * (1.0 + 0.5 * reach);
        let angle = lerp(upper, fore, 0.5);
        let foot = &mut o.forelegs[which];
        foot.hip += (shoulder - leg.hip) * amount;
        foot.at += (shoulder + vec2(outward * sin(angle), -cos(angle)) * length - leg.ankle) * amount;
        foot.knee += outward * (upper - fore) * 0.22 * length * amount;
        foot.toes += outward * fore * amount;
        foot.carried += amount;
        if self.build() == Build::Haunches || which == FRONT {
            foot.out_front += amount;
        }
    }

    /// The same gesture with an arm or a foreleg, whichever it has.
    pub(super) fn hand(&self, o: &mut Offsets, which: usize, angles: [f32; 2], reach: f32, amount: f32) {
        self.arm(o, which, angles, reach, amount);
        o.arms[which].out_front += amount * f32::from(angles[1] > 2.2 || angles[1] < 0.0);
        self.paw(o, which, angles, reach, amount);
    }

    /// Tips a four-legged body up about its hind hips, or down if `angle` is negative. The head stays nearly level.
    pub(super) fn rear(&self, o: &mut Offsets, angle: f32) {
        let hip = self.proportions.legs[FRONT].hip - self.proportions.pelvis;
        o.lean -= angle;
        o.hips += hip - direction(angle).rotate(hip);
        o.tilt += 0.85 * angle;
        o.tail += 0.55 * angle;
    }

    /// Sits down, unless it is seated already.
    pub(super) fn sit(&self, o: &mut Offsets, amount: f32) {
        o.seated += amount;
        match self.build() {
            Build::Biped => self.sit_with_legs_out(o, amount),
            Build::Quad => self.sit_on_rump(o, amount),
            Build::Splayed | Build::Haunches => {}
        }
    }

    fn sit_with_legs_out(&self, o: &mut Offsets, amount: f32) {
        self.crouch(o, amount);
        o.tail += 0.6 * amount;
        for (which, outward) in [(BACK, -1.0), (FRONT, 1.0)] {
            let leg = self.proportions.legs[which];
            let ankle = vec2(leg.hip.x + outward * (0.07 + 0.5 * leg.length), 0.048);
            let foot = &mut o.legs[which];
            foot.at += (ankle - leg.ankle) * amount;
            foot.toes += outward * 1.35 * amount;
        }
    }

    /// The rump comes down while the chest stays up on its forelegs.
    fn sit_on_rump(&self, o: &mut Offsets, amount: f32) {
        let Proportions { clearance, legs, forelegs, .. } = *self.proportions;
        let span = forelegs.map_or(0.3, |forelegs| forelegs[FRONT].hip.x - legs[FRONT].hip.x);
        let angle = ((clearance + 0.15) / span).min(0.8);
        o.hips.y -= clearance * amount + 0.015 * amount;
        self.rear(o, angle * amount);
        for foot in &mut o.legs {
            foot.at += vec2(0.1, -0.028) * amount;
            foot.toes += 1.3 * amount;
            foot.hip.y += 0.03 * amount;
        }
        for foot in &mut o.forelegs {
            foot.at.x -= 0.8 * span * (1.0 - cos(angle)) * amount;
        }
    }
}
