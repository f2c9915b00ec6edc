//! What the creatures in a picture have been asked to do.

use crate::creature::{Creature, Recipe};
use crate::geometry::{Bounds, Detail};
use crate::motion::{Animator, Expression, Pose, Posture};

/// A pose and an expression, either of which may be left to the creature.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Acting {
    pub(crate) pose: Option<Pose>,
    pub(crate) expression: Option<Expression>,
}

impl Acting {
    pub(crate) fn is_free(self) -> bool {
        self == Self::default()
    }

    /// A creature at the start of a cycle of the pose.
    pub(super) fn start(self, creature: Creature) -> Animator {
        let mut animator = Animator::new(creature);
        self.pose.into_iter().for_each(|pose| animator.set_pose(pose));
        self.expression.into_iter().for_each(|expression| animator.set_expression(expression));
        if !self.is_free() {
            animator.skip_to_pose();
        }
        animator
    }

    /// A creature and its posture: `at` some seconds in, or else held still at its best moment.
    pub(super) fn pictured(self, recipe: &Recipe, detail: Detail, at: Option<f32>) -> (Creature, Posture) {
        let creature = Creature::bake_frames(recipe, detail, at.is_some());
        if self.is_free() && at.is_none() {
            let posture = Posture::rest(&creature);
            return (creature, posture);
        }
        let mut animator = self.start(creature);
        match at {
            Some(seconds) => animator.advance(seconds),
            None => animator.freeze(),
        }
        (animator.creature().clone(), animator.posture().clone())
    }

    /// The box round all that a creature does in a cycle, so that every moment is framed alike. A rough bake finds it.
    pub(super) fn reach(self, recipe: &Recipe) -> Bounds {
        const MOMENTS: u8 = 16;
        let rough = Creature::bake_still(recipe, Detail::for_scale(32.0));
        if self.is_free() {
            return rough.bounds();
        }
        let (mut animator, seconds) = (self.start(rough), self.pose.unwrap_or(Pose::Idle).seconds());
        Bounds::around((0..MOMENTS).flat_map(|_| {
            animator.advance(seconds / f32::from(MOMENTS));
            let Bounds { min, max } = animator.posture().bounds(animator.creature().mesh());
            [min.with_y(min.y.min(0.0)), max]
        }))
    }
}
