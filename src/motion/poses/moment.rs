//! The words that poses are written in. They hide the differences between builds: whoever has no
//! arms gestures with a foreleg, and whoever is seated already has nowhere to crouch.

use std::f32::consts::TAU;

use crate::geometry::math::{cos, direction, lerp, sin, smoothstep};
use crate::geometry::{Vec2, vec2};
use crate::motion::offsets::{BACK, FRONT, Offsets};
use crate::motion::proportions::{Build, Proportions};
use crate::parts::{Flourish, View, Wield};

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

    /// An angle that goes round `times` in the cycle.
    pub(super) fn turns(&self, times: f32) -> f32 {
        TAU * self.t * times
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

    /// Some marks, and how far through them it is, if they show now.
    pub(super) fn showing(&self, flourish: Flourish, from: f32, to: f32) -> Option<(Flourish, f32)> {
        (from..to).contains(&self.t).then(|| (flourish, (self.t - from) / (to - from)))
    }

    /// Whether it has arms, and what the one that leads holds.
    pub(super) fn in_hand(&self) -> Option<Wield> {
        self.proportions.arms[FRONT].map(|_| self.proportions.wielding[FRONT])
    }

    /// Lowers the body by a share of the way to the floor.
    pub(super) fn crouch(&self, o: &mut Offsets, share: f32) {
        // Long legs bend less, or it would squat.
        let clearance = self.proportions.clearance;
        o.hips.y -= share * lerp(clearance.min(0.24), clearance, share.clamp(0.0, 1.0));
        if self.build() == Build::Blob {
            o.squash += 0.4 * share;
        }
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
        // In profile the arm that trails cannot bend backward, so it comes forward as the other does.
        let is_backward = self.proportions.view == View::Side && which == BACK;
        let way = if is_backward && self.proportions.swaps_arms { -0.85 } else { 1.0 };
        let usual = rest.length.max(0.17);
        let gain = lerp(usual, (rest.overhang + 0.12).min(0.36).max(usual + 0.04), reach) - rest.length;
        // The upper arm takes most of it, which spares the hand's shape.
        let fore_gain = (0.35 * gain).min(0.15 * rest.length);
        let lengths = [gain - fore_gain, fore_gain].map(|gain| 0.5 * rest.length + gain);
        self.lay_arm(o, which, [upper * way, fore * way], lengths, amount);
        o.arms[which].spread += amount * f32::from(reach > 0.0);
    }

    pub(super) fn lay_arm(
        &self,
        o: &mut Offsets,
        which: usize,
        angles: [f32; 2],
        lengths: [f32; 2],
        amount: f32,
    ) {
        let Some(rest) = self.proportions.arms[which] else { return };
        let arm = &mut o.arms[which];
        arm.upper += (angles[0] - rest.angles[0]) * amount;
        arm.fore += (angles[1] - rest.angles[1]) * amount;
        for (link, stretch) in arm.stretch.iter_mut().enumerate() {
            *stretch += (lengths[link] / rest.lengths[link] - 1.0) * amount;
        }
        arm.posed += amount;
    }

    /// Swings an arm `forward` from hanging, with a `bend` at the elbow. Seen end on, it shortens instead.
    pub(super) fn swing_arm(&self, o: &mut Offsets, which: usize, [forward, bend]: [f32; 2], amount: f32) {
        let Some(rest) = self.proportions.arms[which].filter(|arm| !arm.is_busy) else { return };
        let outward = if which == FRONT { 1.0 } else { -1.0 };
        let seen = [0.7, 0.0, 1.0, 0.0][self.proportions.view as usize];
        let hidden = 1.0 - seen;
        let angles = [forward, forward + bend].map(|angle| rest.hang + outward * seen * angle);
        let inward = hidden * 0.4 * (forward + bend).max(0.0);
        let length = |angle: f32| 0.5 * rest.length.max(0.17) * (1.0 - hidden * 0.22 * (1.0 - cos(angle)));
        self.lay_arm(
            o,
            which,
            [angles[0], angles[1] - inward],
            [length(forward), length(forward + bend)],
            amount,
        );
    }

    /// Brings a hand as near to a point as it can come, with the elbow low, or else out to the side.
    pub(super) fn touch(&self, o: &mut Offsets, which: usize, point: Vec2, elbow_out: bool) {
        let Some(rest) = self.proportions.arms[which] else { return };
        let outward = if which == FRONT { 1.0 } else { -1.0 };
        let way = (point - rest.shoulder) * vec2(outward, 1.0);
        let link = 0.5 * rest.length.max(way.length().min(rest.length + 0.14) * 1.08);
        let spread = libm::acosf((0.5 * way.length() / link).clamp(0.35, 1.0));
        let angle = libm::atan2f(way.x, -way.y);
        let (angle, spread) =
            if elbow_out { (angle.rem_euclid(TAU), spread) } else { (-angle.abs(), -spread) };
        self.lay_arm(o, which, [angle - spread, angle + spread], [link; 2], 1.0);
        o.arms[which].out_front += 1.0;
    }

    /// Lets an arm that the pose has left alone hang, unless it holds something, as both are drawn anew if either moves.
    pub(super) fn relax(&self, o: &mut Offsets) {
        let posed = o.arms[BACK].posed.max(o.arms[FRONT].posed);
        for which in [BACK, FRONT].into_iter().filter(|_| self.proportions.swaps_arms) {
            if self.proportions.wielding[which] == Wield::Nothing {
                self.swing_arm(o, which, [0.0, 0.2], posed - o.arms[which].posed);
            }
            o.arms[which].posed = posed;
        }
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
        let is_square_on = self.build() == Build::Haunches && self.proportions.view != View::Side;
        let outward = if is_square_on && which == BACK { -1.0 } else { 1.0 };
        // The leg slides up the body to where a shoulder would be.
        let shoulder = match self.build() {
            Build::Quad => leg.hip + vec2(0.06, 0.015),
            _ if !is_square_on => leg.hip + vec2(0.02, 0.0),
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

    /// Takes a biped's weight off its one leg. If it goes across the picture it turns that way, which brings its
    /// hips a `share` of the way together. If not, its feet come under them.
    pub(super) fn square_up(&self, o: &mut Offsets, share: f32) {
        let pelvis = self.proportions.pelvis.x;
        let level = self.proportions.hip_height();
        o.hips.x -= 0.7 * pelvis;
        self.stand_tall(o);
        o.squared = 1.0;
        for (foot, leg) in o.legs.iter_mut().zip(self.proportions.legs) {
            foot.hip.x = -share * (leg.hip.x - pelvis) * self.proportions.across();
            foot.hip.y = level - leg.hip.y;
            if self.proportions.is_end_on() {
                foot.at.x = 0.85 * (leg.hip.x - pelvis) + 0.3 * pelvis - leg.ankle.x;
            }
        }
    }

    /// Lets out legs that are too short for their work to show.
    pub(super) fn stand_tall(&self, o: &mut Offsets) {
        o.hips.y +=
            (self.proportions.leg() - self.proportions.hip_height()) * f32::from(self.proportions.swaps_arms);
    }

    /// Gets one that sits as a cat does up off its haunches, to lope as a rabbit does.
    pub(super) fn get_up(&self, o: &mut Offsets) {
        if self.build() == Build::Haunches {
            let across = self.proportions.across();
            o.hips += vec2(-0.07 * across, 0.16);
            o.lean += 0.68 * across;
            o.tilt -= 0.62 * across;
            for foot in &mut o.legs {
                foot.hip += vec2(-0.03 * across, -0.06);
            }
        }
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
            Build::Float => self.crouch(o, amount),
            Build::Splayed | Build::Haunches | Build::Blob => {}
        }
    }

    fn sit_with_legs_out(&self, o: &mut Offsets, amount: f32) {
        self.crouch(o, amount);
        o.tail += 0.6 * amount;
        for (which, outward) in [(BACK, -1.0), (FRONT, 1.0)] {
            let leg = self.proportions.legs[which];
            // Long legs go out in front with the knees up. Short ones stick out to the sides.
            let has_knees = leg.length > 0.3 && !self.proportions.is_end_on();
            let (reach, toes) = match (has_knees, self.proportions.view) {
                (true, _) => (leg.length * (0.66 + 0.08 * outward), 0.25),
                (false, View::Side) => (0.07 + 0.5 * leg.length, 1.35),
                (false, _) => (outward * (0.07 + 0.5 * leg.length), outward * 1.35),
            };
            let foot = &mut o.legs[which];
            foot.at += (vec2(leg.hip.x + reach, 0.052) - leg.ankle) * amount;
            foot.toes += toes * amount;
            foot.out_front += amount * f32::from(has_knees && which == BACK);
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
            foot.at += vec2(0.08, 0.035 - legs[FRONT].ankle.y) * amount;
            foot.toes += 1.3 * amount;
            foot.hip.y += 0.03 * amount;
        }
        for foot in &mut o.forelegs {
            foot.at.x -= 0.8 * span * (1.0 - cos(angle)) * amount;
        }
    }
}
