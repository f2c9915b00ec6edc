//! How a soft toy moves. It acts the same poses as everyone else, but its face is numbers on springs and its body is
//! a warp, so nothing about it is ever baked again.

mod field;
#[cfg(feature = "app")]
mod handling;
mod look;
mod skeleton;
mod tracing;
mod visage;
mod warp;

pub(crate) use self::look::Look;
pub(super) use self::skeleton::SoftSkeleton;
pub(crate) use self::visage::Visage;
pub(crate) use self::warp::Warp;
use super::expression::Mood;
use super::offsets::{Instant, Mix, mixed};
use super::spring::{BOUNCY, Spring, Temper};
use crate::geometry::Vec2;

/// It settles in a fifth of a second, with hardly any overshoot.
const FACE: Temper = Temper(330.0, 32.0);
const JAW: Temper = Temper(1100.0, 56.0);
const DENT: Temper = Temper(520.0, 20.0);
const PULL: Temper = Temper(300.0, 13.0);
const JIGGLE: Temper = Temper(620.0, 9.0);
const HANG: Temper = Temper(120.0, 14.0);

/// Where the dent waits, at no depth, until there is a finger.
const FINGER: Vec2 = crate::geometry::vec2(0.0, 0.55);

/// What a hand is doing to a soft toy. Points are in world units from between its feet.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Touch {
    /// Where it has hold, and how hard it presses, from 0 to 1.
    pub(crate) finger: Option<(Vec2, f32)>,
    pub(crate) pull: Vec2,
    /// Whether its feet are off the ground.
    pub(crate) hanging: bool,
}

/// What a soft toy's posture has besides its bones.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Softness {
    pub(crate) warp: Warp,
    pub(crate) visage: Visage,
    /// The scale that it was baked for.
    pub(super) pixels_per_unit: f32,
}

mixed! {
    /// Where the springs have got to in one slice.
    struct Flesh {
        look: [f32; Look::VALUES],
        loudness: f32,
        finger: Vec2,
        dent: f32,
        pull: Vec2,
        squash: f32,
        jiggle: f32,
        hang: f32,
    }
}

impl Flesh {
    pub(super) fn at_rest() -> Self {
        Self { look: Look::REST.to_array(), finger: FINGER, ..Self::default() }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Soft {
    touch: Touch,
    look: [Spring<f32>; Look::VALUES],
    loudness: Spring<f32>,
    finger: Spring<Vec2>,
    dent: Spring<f32>,
    pull: Spring<Vec2>,
    squash: Spring<f32>,
    jiggle: Spring<f32>,
    hang: Spring<f32>,
    /// The slice before the last, and the last.
    flesh: [Flesh; 2],
}

impl Soft {
    pub(super) fn new() -> Self {
        let (touch, loudness, dent, pull, squash, jiggle, hang) = Default::default();
        let (look, finger) = (Look::REST.to_array().map(Spring::at), Spring::at(FINGER));
        Self { touch, look, loudness, finger, dent, pull, squash, jiggle, hang, flesh: [Flesh::at_rest(); 2] }
    }

    pub(super) fn step(&mut self, mood: Mood, loudness: f32, now: &Instant) {
        let targets = mood.expression.map_or_else(|| mood.face.into(), Look::of).to_array();
        let Touch { finger, pull, hanging } = self.touch;
        if let Some((at, _)) = finger.filter(|_| self.dent.value.abs() + self.pull.value.length() < 0.02) {
            self.finger = Spring::at(at);
        }
        let (at, depth) = finger.unwrap_or((self.finger.value, 0.0));
        let flesh = Flesh {
            look: std::array::from_fn(|index| self.look[index].chase(targets[index], FACE)),
            loudness: self.loudness.chase(loudness, JAW),
            finger: self.finger.chase(at, JAW),
            dent: self.dent.chase(depth, DENT),
            pull: self.pull.chase(pull, PULL),
            squash: self.squash.chase(0.0, BOUNCY),
            // Whatever leaves its ears behind shakes its sides.
            jiggle: self.jiggle.chase(0.35 * now.lag[0].y + 0.02 * self.dent.value, JIGGLE),
            hang: self.hang.chase(hanging.into(), HANG),
        };
        self.flesh = [self.flesh[1], flesh];
    }

    pub(super) fn between(&self, t: f32) -> Flesh {
        Flesh::between(&self.flesh[0], &self.flesh[1], t)
    }
}
