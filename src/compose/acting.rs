//! What the creatures in a picture have been asked to do.

use crate::creature::Creature;
use crate::geometry::{Bounds, Detail, Seed};
use crate::motion::{Animator, Expression, Move, Pose, Posture, Restraint};
use crate::parts::View;
use crate::recipe::Recipe;

/// A pose and an expression, either of which may be left to the creature, and the side that it is seen from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Acting {
    pub(crate) pose: Option<Move>,
    pub(crate) expression: Option<Expression>,
    pub(crate) view: View,
    pub(crate) restraint: Restraint,
}

impl Acting {
    pub(crate) fn is_free(self) -> bool {
        self.pose.is_none() && self.expression.is_none()
    }

    #[cfg(feature = "text")]
    pub(crate) fn of_pose(pose: Move) -> Self {
        Self { pose: Some(pose), ..Self::default() }
    }

    /// A creature from the right side, in every boil frame if it is `moving`.
    pub(crate) fn bake(self, recipe: &Recipe, detail: Detail, moving: bool) -> Creature {
        Creature::bake_with(recipe, detail, self.view, moving, 1.0)
    }

    /// A quick bake, to measure.
    pub(super) fn rough(self, recipe: &Recipe) -> Creature {
        self.bake(recipe, Detail::for_scale(32.0), false)
    }

    /// A creature at the start of a cycle of the pose.
    pub(crate) fn start(self, creature: Creature) -> Animator {
        let mut animator = Animator::new(creature);
        animator.restrain(self.restraint);
        if let Some(pose) = self.pose {
            animator.set_move(pose);
        }
        if let Some(expression) = self.expression {
            animator.set_expression(expression);
        }
        if !self.is_free() {
            animator.skip_to_pose();
        }
        animator
    }

    /// Moves one of a crowd some way into the pose, so that no two move in step.
    pub(super) fn stagger(self, animator: &mut Animator) {
        let share = Seed::new(animator.creature().recipe().seed()).named("entrance").unit();
        if let Some(pose) = self.pose {
            animator.advance(share * pose.seconds());
        }
    }

    /// A creature and its posture: `at` some seconds in, or else held still at its best moment.
    pub(super) fn posed(self, creature: Creature, at: Option<f32>) -> (Creature, Posture) {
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

    /// The box round all that a creature does in a cycle,
    /// and the floor under it, so that every moment is framed alike.
    pub(super) fn reach(self, recipe: &Recipe) -> Bounds {
        if self.is_free() {
            return self.rough(recipe).bounds();
        }
        let Bounds { min, max } = self.sweep(recipe, |creature, posture| posture.bounds(creature.mesh()));
        Bounds { min: min.with_y(min.y.min(0.0)), max }
    }

    /// The box round a box that is measured at moments all through a cycle.
    pub(super) fn sweep(self, recipe: &Recipe, measure: impl Fn(&Creature, &Posture) -> Bounds) -> Bounds {
        // A quick move may reach its furthest for only an instant.
        let moments: u8 = if self.pose.and_then(Move::fade).is_some() { 48 } else { 16 };
        let mut animator = self.start(self.rough(recipe));
        let seconds = self.pose.unwrap_or(Pose::Idle.into()).seconds();
        Bounds::around((0..moments).flat_map(|_| {
            animator.advance(seconds / f32::from(moments));
            let Bounds { min, max } = measure(animator.creature(), animator.posture());
            [min, max]
        }))
    }
}
