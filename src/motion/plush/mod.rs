//! How a plush toy moves. It acts the same poses as everyone else, but its face is numbers on springs and its
//! soft body bends for it, so nothing about it is ever baked again.

mod field;
mod look;
mod skeleton;
mod tracing;
mod visage;

pub(crate) use self::look::Look;
pub(super) use self::skeleton::PlushSkeleton;
pub(crate) use self::visage::Visage;
use super::expression::Mood;
use super::offsets::{Mix, mixed};
use super::spring::{Spring, Temper};

/// It settles in a fifth of a second, with hardly any overshoot.
const FACE: Temper = Temper(330.0, 32.0);
const JAW: Temper = Temper(1100.0, 56.0);

mixed! {
    /// Where a face's springs have got to in one slice.
    struct Features {
        look: [f32; Look::VALUES],
        loudness: f32,
    }
}

impl Features {
    pub(super) fn at_rest() -> Self {
        Self { look: Look::REST.to_array(), loudness: 0.0 }
    }
}

#[derive(Clone, Debug)]
pub(super) struct PlushFace {
    look: [Spring<f32>; Look::VALUES],
    loudness: Spring<f32>,
    /// The slice before the last, and the last.
    features: [Features; 2],
}

impl PlushFace {
    pub(super) fn new() -> Box<Self> {
        let look = Look::REST.to_array().map(Spring::at);
        Box::new(Self { look, loudness: Spring::default(), features: [Features::at_rest(); 2] })
    }

    pub(super) fn step(&mut self, mood: Mood, loudness: f32) {
        let targets = mood.expression.map_or_else(|| mood.face.into(), Look::of).to_array();
        let features = Features {
            look: std::array::from_fn(|index| self.look[index].chase(targets[index], FACE)),
            loudness: self.loudness.chase(loudness, JAW),
        };
        self.features = [self.features[1], features];
    }

    pub(super) fn between(&self, t: f32) -> Features {
        Features::between(&self.features[0], &self.features[1], t)
    }
}
