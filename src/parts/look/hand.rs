//! The hand that draws one creature.

use crate::geometry::Vec2;
use crate::geometry::math::direction;
use crate::params::{number, params};

params! {
    struct Hand = "hand" {
        /// How far its lines wander.
        wobble: f32 = number(0.0..=2.5).usually(0.9..=1.8),
        /// How far its colour is printed off its line, in world units.
        register: f32 = number(0.0..=0.025).usually(0.011..=0.021),
        /// The way that the colour slips, in radians anticlockwise from the right.
        slip: f32 = number(-3.2..=3.2).usually(-1.1..=0.1),
        /// How far out of true its shapes are, in world units.
        warp: f32 = number(0.0..=0.04).usually(0.0..=0.0).neutral("0"),
    }
}

impl Hand {
    pub(crate) fn offset(&self) -> Vec2 {
        direction(self.slip) * self.register
    }
}
