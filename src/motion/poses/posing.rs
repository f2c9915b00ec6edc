//! Fits keys to a body and a view.

use std::borrow::Borrow;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

use super::key::{Beat, Hand, Key, Tread};
use super::moment::Moment;
use crate::geometry::math::{cos, lerp, sin, smoothstep};
use crate::geometry::{Vec2, vec2};
use crate::motion::gait::{PERSPECTIVE, rocked};
use crate::motion::offsets::{BACK, FRONT, Mix, Offsets};
use crate::motion::proportions::Build;
use crate::parts::{View, Wield};

/// How far down the picture an arm goes that reaches toward us, as a share of its length. It is far more than
/// the floor's perspective, or a blow would be lost against the body.
/// It is so far from the front, and from behind, where the arm has to come out past the shoulders.
const OBLIQUE: [f32; 2] = [0.7, 1.5];

fn outward(which: usize) -> f32 {
    if which == FRONT { 1.0 } else { -1.0 }
}

/// The angle from straight down of a way that goes `x` outward, between a quarter turn inward and three outward.
fn wound(x: f32, down: f32) -> f32 {
    let angle = libm::atan2f(x, down);
    if angle < -FRAC_PI_2 { angle + TAU } else { angle }
}

impl Moment<'_> {
    /// Goes through some keys, and holds the first and the last. A foot that changes its place is lifted on the way.
    pub(super) fn animate(&self, o: &mut Offsets, beats: &[Beat<impl Borrow<Key>>]) {
        let next = beats.iter().position(|(t, ..)| *t > self.t).unwrap_or(beats.len() - 1).max(1);
        let [(start, _, from), (end, ease, to)] = [&beats[next - 1], &beats[next]];
        self.pass_between(
            o,
            [from.borrow(), to.borrow()],
            ease.at(((self.t - start) / (end - start)).clamp(0.0, 1.0)),
        );
    }

    fn pass_between(&self, o: &mut Offsets, keys: [&Key; 2], t: f32) {
        let [from, to] = keys.map(|key| {
            let mut offsets = Offsets::default();
            self.strike(&mut offsets, key);
            offsets
        });
        let mut mixed = Offsets::between(&from, &to, t);
        for (feet, from, to) in
            [(&mut mixed.legs, from.legs, to.legs), (&mut mixed.forelegs, from.forelegs, to.forelegs)]
        {
            for which in [BACK, FRONT] {
                feet[which].at.y += (to[which].at.x - from[which].at.x).abs() * t * (1.0 - t);
            }
        }
        o.add(&mixed, 1.0);
        o.footed = 1.0;
    }

    /// Adds one key to some offsets.
    pub(super) fn strike(&self, o: &mut Offsets, key: &Key) {
        let is_across = key.square_on || !self.proportions.is_end_on();
        let lean = self.carry_body(o, key, is_across);
        o.face.y += key.chin;
        o.jaw += key.jaw;
        o.ears += key.ears;
        o.tail += key.tail;
        o.wings += key.wings;
        o.roll += key.roll;
        o.gaze.y += key.gaze;
        o.brows += key.brows;
        o.voice += key.voice.max(0.0);
        o.draught.y += key.draught;
        match self.build() {
            Build::Quad => o.head.y -= 0.6 * key.stoop * (self.proportions.skull.min.y - 0.15).max(0.0),
            Build::Float => o.fallen += key.settle.max(0.0),
            _ => {}
        }
        o.hips.y += key.rise * f32::from(self.proportions.is_seated());
        for (which, hand) in [(FRONT, key.lead), (BACK, key.other)] {
            if let Some(hand) = hand {
                self.hold_out(o, which, hand, lean, is_across);
            }
        }
        self.place_feet(o, key, is_across);
    }

    /// A key with arms that swing against the legs. At a `stride` of 1 the foot that leads is forward.
    pub(super) fn swinging(
        &self,
        key: Key,
        stride: f32,
        empty: fn(f32) -> Hand,
        full: fn(f32) -> Hand,
    ) -> Key {
        let hand = |which: usize| {
            let swing = -outward(which) * stride;
            match self.proportions.arms[which] {
                _ if self.proportions.wielding[which] == Wield::Nothing => empty(swing),
                // A shield is kept in close, or it would hide the weapon.
                _ if self.proportions.wielding[which] == Wield::Shield && which == BACK => {
                    full(0.7 * swing - 1.6).reach(0.0)
                }
                // A pole is upright in a walk, and is levelled for a run or it would trip its bearer.
                Some(arm) if arm.has_pole => Hand {
                    aim: Some(if key.lean > 0.25 { 1.35 } else { 0.25 } - 0.12 * swing),
                    ..full(swing)
                },
                _ => full(swing),
            }
        };
        key.lead(hand(FRONT)).other(hand(BACK))
    }

    /// Moves the hips over the foot that leads, where that can be seen.
    pub(super) fn shift_weight(&self, o: &mut Offsets, by: f32) {
        o.hips.x += by * (1.0 - self.proportions.across());
    }

    /// Returns how far the body leans in the picture.
    fn carry_body(&self, o: &mut Offsets, key: &Key, is_across: bool) -> f32 {
        let proportions = self.proportions;
        let leg = proportions.leg();
        o.squash += key.squash;
        match self.build() {
            Build::Biped => o.hips.y -= (key.crouch * leg).min(0.8 * proportions.clearance),
            Build::Quad | Build::Float => self.crouch(o, 1.4 * key.crouch),
            Build::Splayed | Build::Haunches => o.squash += 0.15 * key.crouch,
            Build::Blob => o.squash += 0.6 * key.crouch,
        }
        let shift = key.shift
            * leg
            * if matches!(self.build(), Build::Splayed | Build::Haunches) { 0.4 } else { 1.0 };
        if self.build() == Build::Quad {
            self.rear(o, -key.lean);
        }
        if !is_across {
            // What leans toward us or away grows shorter, and its face turns down.
            let toward = proportions.toward_us();
            o.hips.y -= PERSPECTIVE * toward * shift;
            o.face.y -= 1.5 * (key.lean + key.tilt);
            if self.build() == Build::Quad {
                o.head.y -= 0.5 * toward * key.crane * leg;
                return 0.0;
            }
            let bow = key.lean.max(0.0);
            o.squash += 0.16 * bow * bow + 0.08 * toward * key.lean;
            o.head.y -= 0.07 * bow + 0.3 * key.crane * leg;
            o.lean += key.sway;
            o.tilt -= 0.5 * key.sway;
            return key.sway;
        }
        o.hips.x += shift;
        // Much further, and the head would leave a long neck behind.
        o.head.x += (key.crane * leg).clamp(-0.06, 0.035);
        o.tilt += key.tilt;
        if self.build() == Build::Quad {
            return 0.0;
        }
        // A big head would go a long way, a big belly would hide the legs, and one that sits cannot bend at the hips.
        let lean = key.lean
            * match self.build() {
                Build::Biped => {
                    lerp(0.75, 1.0, proportions.grown)
                        * lerp(1.0, 0.7, smoothstep(0.17, 0.26, proportions.girth))
                }
                Build::Haunches => 0.55,
                _ => 0.8,
            };
        o.lean += lean;
        // The eyes keep to the horizon.
        o.tilt -= 0.55 * lean;
        if self.build() == Build::Blob { 0.0 } else { lean }
    }

    fn hold_out(&self, o: &mut Offsets, which: usize, hand: Hand, lean: f32, is_across: bool) {
        let proportions = self.proportions;
        let outward = outward(which);
        let Some(rest) = proportions.arms[which] else {
            // A foreleg that would only hang, or go backward, stays on the floor.
            let amount = smoothstep(0.9, 1.4, hand.upper.max(hand.fore));
            let way = match proportions.view {
                View::Side => 1.0,
                View::Quarter => outward,
                _ => 0.5,
            };
            if self.build() == Build::Haunches {
                let angles = [hand.upper, hand.fore].map(|angle| angle.min(2.1) * way);
                self.paw(o, which, angles, hand.reach + 0.5, amount);
            }
            return;
        };
        if rest.is_busy && !hand.over && !hand.stowed && o.roll == 0.0 {
            return;
        }
        // What cannot be turned aside is kept below the face.
        let is_cumbersome = !proportions.wielding[which].can_be_aimed() && !hand.stowed && !hand.over;
        let hand =
            if is_cumbersome { hand.upper(hand.upper.min(1.2)).fore(hand.fore.min(1.7)) } else { hand };
        let usual = rest.length.max(0.17);
        let longest = (proportions.skull.size().x * 0.5 + 0.06).min(0.34).max(usual * 1.05);
        let length = lerp(usual, longest, hand.reach);
        let toward = proportions.toward_us();
        let spread = if proportions.view == View::Side { 0.0 } else { 0.7 * rest.hang + 0.5 * hand.out };
        let spread = spread * (1.0 - 0.45 * hand.reach.min(1.0));
        let oblique = toward * OBLIQUE[usize::from(toward < 0.0)] * if hand.ahead { 1.0 } else { 0.15 };
        let is_mirrored = hand.aside && proportions.view == View::Quarter;
        let links = [hand.upper, hand.fore].map(|angle| {
            let angle = if is_mirrored { -angle } else { angle };
            if is_across {
                // Seen partly from the front, an arm that went on over the top would cover the face.
                let is_cramped = proportions.view != View::Side && which == FRONT;
                let angle = angle - if is_cramped { 0.7 * (angle - 2.5).max(0.0) } else { 0.0 };
                return (outward * (angle + lean) + spread * cos(angle), 1.0);
            }
            // From behind, an arm that was low or crossed the body would be lost.
            let angle = if hand.ahead && toward < 0.0 { angle.max(1.6) } else { angle };
            let aside = (rest.hang + hand.out).clamp(if toward < 0.0 { 0.3 } else { -1.3 }, 1.3);
            let way = vec2(sin(aside), cos(aside) * (cos(angle) + oblique * sin(angle)));
            (wound(way.x, way.y) + outward * lean, way.length().clamp(0.45, 1.0))
        });
        // The upper arm takes most of any stretch, which spares the hand's shape.
        let fore = (0.5 * length).min(0.58 * rest.length);
        self.lay_arm(
            o,
            which,
            links.map(|(angle, _)| angle),
            [(length - fore) * links[0].1, fore * links[1].1],
            1.0,
        );

        let arm = &mut o.arms[which];
        arm.spread += f32::from(hand.open);
        arm.out_front += f32::from(hand.over && !is_mirrored);
        arm.stowed += f32::from(hand.stowed);
        arm.slid += f32::from(hand.brandished && proportions.wielding[which] != Wield::Bow);
        if is_across && proportions.swaps_arms {
            // The chest turns to follow an arm that reaches.
            let twist = match (proportions.view, which) {
                (View::Side, FRONT) => 0.75 * sin(0.5 * (hand.upper + hand.fore)),
                (View::Side, _) => 0.5 * sin(hand.upper),
                (_, BACK) if !is_mirrored => 0.8 * sin(hand.upper).max(0.0),
                _ => 0.0,
            };
            arm.shoulder.x += twist * proportions.girth * hand.reach;
        }
        let Some(aim) = hand.aim.filter(|_| hand.brandished || proportions.wielding[which].can_be_aimed())
        else {
            return;
        };
        if is_across {
            arm.held += aim - rest.held;
        } else if proportions.wielding[which] == Wield::Bow && hand.ahead {
            // Its arrow has to point down the picture, or up.
            arm.held += outward * toward * FRAC_PI_2 - rest.held;
        } else {
            let aside = (0.25 + hand.out).clamp(-1.3, 1.3);
            let way = vec2(sin(aside), cos(aside) * (cos(aim) - 1.4 * oblique * sin(aim)));
            arm.held += outward * wound(way.x, way.y) - rest.held;
            arm.foreshortened += 1.0 - way.length().clamp(0.6, 1.0);
        }
    }

    fn place_feet(&self, o: &mut Offsets, key: &Key, is_across: bool) {
        let proportions = self.proportions;
        let leg = proportions.leg();
        for foot in o.legs.iter_mut().chain(&mut o.forelegs).filter(|_| key.carried) {
            foot.carried = 1.0;
        }
        let seen = |Tread { forward, up, .. }: Tread, which: usize| -> Vec2 {
            let wide = 0.3 * outward(which) * forward.abs();
            let at = if is_across || proportions.points_at_us() {
                // A leg that is lost in its haunch has further to go.
                vec2(forward * if self.build() == Build::Quad { 1.15 } else { 1.0 }, up)
            } else {
                vec2(wide, up - PERSPECTIVE * proportions.toward_us() * forward)
            };
            at * leg
        };
        for (which, tread) in [FRONT, BACK].into_iter().zip(key.paws.into_iter().flatten()) {
            if self.build() == Build::Quad {
                o.forelegs[which].carried = f32::from(key.carried || key.lean < -0.15);
                o.forelegs[which].at += seen(tread, which);
                o.forelegs[which].toes += tread.toes * proportions.across();
            }
        }
        let Some(treads) = key.feet else { return };
        if self.build() == Build::Biped {
            self.square_up(o, 0.55);
        }
        for (which, tread) in [FRONT, BACK].into_iter().zip(treads) {
            let foot = &mut o.legs[which];
            let rest = proportions.legs[which];
            let toes = tread.toes * proportions.across();
            match self.build() {
                Build::Biped if proportions.swaps_arms => {
                    let under_hip = rest.hip.x + foot.hip.x - 0.7 * proportions.pelvis.x - rest.ankle.x;
                    foot.at.x += under_hip * proportions.across();
                    foot.at += seen(tread, which) + rocked(toes, tread.up * leg);
                    foot.toes += toes;
                }
                Build::Quad => {
                    foot.at += seen(tread, which);
                    foot.toes += toes * smoothstep(0.0, 0.15, tread.up + f32::from(key.carried));
                }
                // Stubs, and legs that dangle or are folded, only hint at it, and only in the air.
                _ if tread.up > 0.0 || self.build() == Build::Biped => {
                    foot.at += 0.35 * seen(tread, which);
                    foot.toes += 0.25 * toes.clamp(-PI * tread.up.abs(), PI * tread.up.abs());
                }
                _ => {}
            }
        }
    }
}

impl Wield {
    fn can_be_aimed(self) -> bool {
        !matches!(self, Self::Level | Self::Shield)
    }
}
