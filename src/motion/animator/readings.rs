//! What a game reads from an animator, besides its posture.

use super::Animator;
use crate::geometry::math::lerp;
use crate::geometry::{Bounds, Vec2};
use crate::motion::attachment::{Anchor, Posed};
use crate::motion::clock::SLICES_PER_SECOND;
use crate::motion::{Move, Pose, PoseEvent};
use crate::parts::Attachment;

impl Animator {
    /// How fast its feet are carrying it, in world units a second.
    pub fn speed(&self) -> f32 {
        self.last_travel.abs() * SLICES_PER_SECOND
    }

    /// How fast they carry it in a pose, once that has faded in. It is 0 for all but a walk, a run and a push.
    pub fn speed_in(&self, pose: Pose) -> f32 {
        self.speed_of(pose.into())
    }

    pub(crate) fn speed_of(&self, pose: Move) -> f32 {
        pose.pace().map_or(0.0, |pace| pace.speed(&self.proportions))
    }

    /// What happened in the last [`advance`](Self::advance), in order.
    ///
    /// ```
    /// use menagerie::{Animator, Attachment, Creature, Detail, Pose, PoseEvent, Recipe};
    ///
    /// let mut hero = Animator::new(Creature::bake(&Recipe::from_seed(7), Detail::for_scale(64.0)));
    /// hero.play(Pose::Attack);
    /// hero.advance(0.2);
    /// assert_eq!(hero.events(), [PoseEvent::Hit]);
    /// assert!(hero.anchor(Attachment::Head).position.y > hero.hitbox().center().y);
    /// ```
    pub fn events(&self) -> &[PoseEvent] {
        &self.events
    }

    /// Where one of its attachment points is now.
    pub fn anchor(&self, attachment: Attachment) -> Anchor {
        self.posed().anchor(attachment)
    }

    /// The box round its head, its trunk and its legs now. Hair, hats, tails, arms and what they hold stick out of it.
    pub fn hitbox(&self) -> Bounds {
        self.posed().hitbox()
    }

    /// Where what it strikes or shoots with is now: the end of its weapon, or else its hand, or else its mouth.
    pub fn tip(&self) -> Vec2 {
        self.posed().tip()
    }

    pub(in crate::motion) fn posed(&self) -> Posed<'_> {
        let [before, after] = [0, 1].map(|index| self.instants[index].offsets.lift);
        let lift = lerp(before, after, self.between.max(0.0) as f32);
        Posed { creature: &self.creature, proportions: &self.proportions, posture: &self.posture, lift }
    }
}

/// What it takes to record one for another engine to play.
#[cfg(feature = "gltf")]
impl Animator {
    /// The boil frames of each layer that shows, from back to front.
    pub(crate) fn inkings(&self) -> impl Iterator<Item = &crate::geometry::Inkings> {
        self.flipbook.inkings()
    }

    /// Whether the face that it has now is its pose's, whatever it feels.
    pub(crate) fn insists(&self) -> bool {
        let newest = self.poses.newest();
        newest.what.0.insists() && newest.what.0.mood(newest.age).is_some()
    }

    /// Whether a side of the picture, as it is drawn, is that of the hand that leads.
    pub(crate) fn is_leading(&self, side: f32) -> bool {
        self.proportions.pair(side) == crate::motion::offsets::FRONT
    }

    /// The bone that carries an attachment point, where that is at rest, and its size.
    pub(crate) fn mount(&self, attachment: Attachment) -> (usize, Vec2, f32) {
        self.posed().mount(attachment)
    }
}
