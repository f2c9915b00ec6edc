//! What a hand can do to a creature with a soft body. Any other takes no notice.

use super::{SoftBody, Touch};
use crate::geometry::Vec2;
use crate::motion::animator::Animator;
use crate::motion::spring::Spring;

impl Animator {
    /// Gives it a soft body, if it has none.
    pub(crate) fn soften(&mut self) {
        self.soft.get_or_insert_with(SoftBody::new);
    }

    /// Says what a hand is doing to it, until it is told otherwise.
    pub(crate) fn touch(&mut self, touch: Touch) {
        if let Some(soft) = &mut self.soft {
            soft.touch = touch;
        }
    }

    /// Dents it for a moment.
    pub(crate) fn poke(&mut self, at: Vec2) {
        if let Some(soft) = &mut self.soft
            && soft.dent.value < 0.3
        {
            soft.finger = Spring::at(at);
            soft.dent.speed += 36.0;
        }
    }

    /// Knocks it, so that it squashes by about a share of its height and wobbles.
    pub(crate) fn jolt(&mut self, squash: f32) {
        if let Some(soft) = &mut self.soft {
            soft.squash.speed += 24.0 * squash;
            soft.jiggle.speed += 5.0 * squash;
        }
    }
}
