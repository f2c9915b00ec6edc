//! How an animator's time passes: a slice at a time, and then a posture between the last two.

use super::{Animator, LONGEST_SECONDS};
use crate::geometry::math::cos;
use crate::geometry::{Affine2, Vec2, vec2};
use crate::motion::clock::{SLICE, SLICES_PER_SECOND, slices};
use crate::motion::expression::{Mood, Restraint};
use crate::motion::fader::{Fader, Track};
use crate::motion::flourishes::Staging;
use crate::motion::follow::Follow;
use crate::motion::gait::Gait;
use crate::motion::offsets::{Instant, Mix, Offsets};
use crate::motion::plush::PlushSkeleton;
use crate::motion::proportions::Build;
use crate::motion::skeleton::Skeleton;
use crate::motion::{Expression, Pose, PoseEvent, floor};
use crate::parts::{Face, Flourish, Footing, Gesture, Limb, State, View};

/// How long the body has to itself before the face follows.
const BODY_LEAD_SECONDS: f32 = 0.16;
const TURN_SECONDS: f32 = 0.2;
/// Long enough for every spring to forget how it began.
const PRE_ROLL_SECONDS: f32 = 3.0;
/// How long after it was last told to make a sound a pose may move its mouth again.
const PAUSE_SECONDS: f32 = 1.0;

impl Animator {
    pub(super) fn settle(&mut self, period: u32) {
        self.orders.expression = self.expressions.newest().what;
        (self.poses, self.expressions) =
            (Fader::new((self.orders.pose, false)), Fader::new(self.orders.expression));
        (self.gait, self.instants[1].turned) = (Gait::default(), f32::from(self.orders.turned));
        // The first time round only finds the start of the loop.
        for _ in 0..(1 + slices(PRE_ROLL_SECONDS).div_ceil(period)) * period {
            self.step();
        }
        if self.orders.pose.holds() {
            self.rewind();
            self.act();
        }
        // The slice before a one-shot's first is its last, which may be nothing like it.
        if self.orders.pose.is_one_shot() {
            self.step();
        }
        self.between = 0.0;
        self.travel = 0.0;
        self.events.clear();
        self.show();
    }

    /// Cuts to the beginning of a pose that would stay as it ends.
    fn rewind(&mut self) {
        self.poses.rewind();
        self.follow = Follow::default();
        self.face_swap.wear(if self.plush.is_some() { Face::REST } else { self.mood().face }, 0.0);
        self.act();
    }

    /// Moves time on, without working out the posture.
    pub(crate) fn pass(&mut self, seconds: f64) {
        let seconds = if seconds > 0.0 { seconds.min(LONGEST_SECONDS.into()) } else { 0.0 };
        self.events.clear();
        self.travel = -self.last_travel * self.between as f32;
        self.between += seconds * f64::from(SLICES_PER_SECOND);
        // Frame times are rounded, so a sum that should be whole may fall just short.
        while self.between > 0.99 {
            self.between -= 1.0;
            self.travel += self.last_travel;
            self.step();
        }
        self.travel += self.last_travel * self.between as f32;
    }

    /// Works out the posture.
    pub(crate) fn show(&mut self) {
        let now = Instant::between(&self.instants[0], &self.instants[1], self.between.max(0.0) as f32);
        let (proportions, clock) = (&self.proportions, self.clock);
        let mut limbs = now.offsets;
        let is_mirrored = self.plush.is_none() || self.creature.view() == View::Side;
        if !is_mirrored && now.turned > 0.5 {
            // A soft toy that faces us only turns its face, so its other paw leads.
            limbs.arms.reverse();
            limbs.legs.reverse();
        }
        self.flipbook.open(&mut self.creature, proportions, clock, self.state, &limbs);
        self.posture.ranges.clear();
        self.posture.ranges.extend(self.flipbook.ranges(self.orders.boil.then_some(clock)));
        let (creature, emote) = (&self.creature, self.state.emote);
        let flesh = self.soft.as_ref().map(|soft| soft.between(self.between.max(0.0) as f32));
        if let (Some(toy), Some(flesh), Some(face)) = (creature.toy(), &flesh, &self.plush) {
            let features = &face.between(self.between.max(0.0) as f32);
            let bulk = proportions.trunk_hull.with(&proportions.head_hull);
            let (now, mirror) = match is_mirrored {
                true => (Instant { turned: 0.0, ..now }, cos(std::f32::consts::PI * now.turned)),
                false => (now, 1.0),
            };
            let rolled =
                floor::grounded(proportions, &now.offsets, &bulk, Affine2::IDENTITY, 1.0 - 2.0 * now.turned);
            let skeleton =
                PlushSkeleton { creature, toy, rolled, now: &now, mirror, flesh, features, emote, clock };
            (self.posture.warp, self.posture.visage) = Some(skeleton.solve(&mut self.posture.bones)).unzip();
        } else {
            self.posture.warp = flesh.map(|flesh| {
                flesh.warp(proportions.skull.max.y.max(proportions.skull.size().x), now.offsets.lift)
            });
            self.posture.visage = None;
            Skeleton { creature, proportions, now: &now, emote, clock }.solve(&mut self.posture.bones);
        }
        if let Some(flourish) = self.state.flourish {
            self.place_flourish(flourish, &now);
        }
    }

    fn place_flourish(&mut self, flourish: Flourish, now: &Instant) {
        let pose = self.poses.newest().what.0;
        let heading = self.proportions.facing * if now.turned > 0.5 { -1.0 } else { 1.0 };
        let rising = f32::from(pose == Pose::Jump) - f32::from(pose == Pose::Fall);
        let pieces =
            Staging { posed: self.posed(), heading, rising }.place(flourish, self.instants[1].flourish);
        for (bone, transform) in self.creature.bones().iter().zip(&mut self.posture.bones) {
            if bone.limb == Limb::Flourish {
                *transform = pieces[bone.side as usize];
            }
        }
    }

    /// What the poses and the expressions ask for now.
    pub(super) fn acted(&self) -> Offsets {
        let mut offsets = Offsets::default();
        for (track, weight) in self.poses.weighted() {
            let (pose, once) = track.what;
            offsets.add(&pose.offsets(track.age, once, self.gait.phase, &self.proportions), weight);
        }
        let alive = 1.0 - offsets.limp;
        for (track, weight) in
            self.expressions.weighted().filter(|(track, _)| track.what != Expression::Neutral)
        {
            offsets.add(&self.orders.restraint.allowed(track.what.body(self.clock)), weight * alive);
        }
        offsets
    }

    /// One slice.
    fn step(&mut self) {
        self.tick();
        self.act();
        let Track { what: (pose, _), age, .. } = self.poses.newest();
        self.events.extend(pose.events(age).chain(self.gait.has_landed.then_some(PoseEvent::Step)));
    }

    /// Works out the next instant.
    fn act(&mut self) {
        let mut now = Instant { offsets: self.acted(), ..Instant::default() };
        let o = &mut now.offsets;
        (o.doze, o.calm) = (o.doze.min(1.0), o.calm.min(1.0));
        let mut travel = self.gait.step(&self.proportions, o);
        if let Some(pace) = self.orders.pose.pace().filter(|_| o.coast > 0.0) {
            travel += o.coast * pace.speed(&self.proportions) * SLICE;
        }
        let turn = SLICE / TURN_SECONDS * if self.orders.turned { 1.0 } else { -1.0 };
        now.turned = (self.instants[1].turned + turn).clamp(0.0, 1.0);
        o.lift += 0.2 * now.turned * (1.0 - now.turned);
        let heading = self.proportions.facing * (1.0 - 2.0 * now.turned);

        let footing = match self.proportions.build {
            _ if o.stepping().max(o.squared) > 0.3 => Footing::Striding,
            _ if o.coast > 0.0 && self.orders.pose.pace().is_some() => Footing::Striding,
            Build::Biped if o.seated > 0.4 => Footing::Seated,
            _ => Footing::Rest,
        };
        let gesture = match o.arms.map(|arm| [arm.posed, arm.spread]) {
            [[posed, _], _] if posed < 0.3 => Gesture::Rest,
            [[_, back], [_, front]] if back.max(front) > 0.3 => Gesture::Reaching,
            _ => Gesture::Swinging,
        };
        let mood = self.mood();
        let voice = if self.orders.silence > slices(PAUSE_SECONDS) { o.voice } else { self.orders.loudness };
        // A soft toy's face is never swapped, so it only blinks.
        let (drawn, loudness) = if self.plush.is_some() { (Face::REST, 0.0) } else { (mood.face, voice) };
        let Track { what: (pose, _), age, .. } = self.poses.newest();
        // A quick move has no time to hide its face behind a blink.
        if pose.fade().is_some() {
            self.face_swap.wear(drawn, 0.0);
        }
        let face = if self.orders.lifeless {
            self.face_swap.wear(drawn, loudness)
        } else {
            self.idling.step(self.clock, self.proportions.build, self.gaze(heading), &mut now);
            self.face_swap.step(self.clock, drawn, loudness, &mut now)
        };
        let felt = mood.emote.filter(|_| self.orders.restraint == Restraint::None);
        now.pop = self.signs.step(self.orders.emote.map(|(emote, _)| emote).or(felt));
        self.follow.step(&self.proportions, travel, &mut now);
        if let Some(soft) = &mut self.soft {
            soft.step(&now);
        }
        if let Some(face) = &mut self.plush {
            face.step(mood, voice);
        }
        let flourish = pose
            .flourish(age, self.gait.phase, &self.proportions)
            .filter(|_| self.orders.restraint == Restraint::None);
        let flourish = flourish.filter(|_| pose == Pose::Die || !self.is_down());
        now.flourish = flourish.map_or(0.0, |(_, t)| t);
        let flourish = flourish.map(|(flourish, _)| flourish);
        self.state = State { face, footing, gesture, emote: self.signs.shown, flourish };
        (self.instants, self.last_travel) = ([self.instants[1], now], travel * heading);
    }

    /// Moves the clocks on, and ends whatever has run its course.
    fn tick(&mut self) {
        self.clock.tick();
        let Track { what: (pose, once), age, .. } = self.poses.newest();
        if once && age >= slices(pose.seconds()) {
            if pose.holds() && pose == self.orders.pose {
                self.poses.relabel((pose, false));
            } else {
                self.fade_to_pose();
            }
        }
        self.poses.tick();
        if pose.holds() && self.clock.loop_starting().is_some() {
            self.rewind();
        }
        self.orders.silence =
            if self.orders.loudness > 0.0 { 0 } else { self.orders.silence.saturating_add(1) };
        self.expressions.tick();
        let expression = self.expressions.newest();
        if expression.age >= slices(BODY_LEAD_SECONDS) {
            self.orders.expression = expression.what;
        }
        self.orders.emote = self.orders.emote.and_then(|(emote, left)| Some((emote, left.checked_sub(1)?)));
    }

    /// An expression outweighs the face that goes with a pose, unless the pose insists.
    fn mood(&self) -> Mood {
        let Track { what: (pose, _), age, .. } = self.poses.newest();
        let free = self.orders.expression == Expression::Neutral || pose.insists();
        pose.mood(age).filter(|_| free).unwrap_or(self.orders.expression.mood())
    }

    /// The way to the point that it watches, with x forward and a length of less than 1.
    fn gaze(&self, heading: f32) -> Option<Vec2> {
        let away = self.orders.watching? * vec2(heading, 1.0) - self.proportions.skull.center();
        Some(away / (away.length() + 0.25))
    }
}
