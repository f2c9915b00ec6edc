//! Feeling a creature over: what is under a finger, and where something that is stuck to it has got to.

use super::Animator;
use super::attachment::{Posed, is_solid};
use super::offsets::FRONT;
use crate::geometry::{Bounds, Vec2, vec2};
use crate::parts::{Attachment, Limb};

const HEAD: usize = 2;

/// A place on a creature's skin, which moves with it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    bone: usize,
    /// Where it is at rest.
    pub(crate) at: Vec2,
}

impl Animator {
    /// The spot of its head, its trunk or its legs that is under a point, or within `slack` of it.
    pub(crate) fn spot_under(&self, point: Vec2, slack: f32) -> Option<Spot> {
        let Posed { creature, posture, .. } = self.posed();
        let mut solid = (0..creature.bones().len()).filter(|&bone| is_solid(&creature.bones()[bone]));
        let on = |bone: usize| {
            let at = posture.bones[bone].inverse().transform_point2(point);
            creature.hulls()[bone].holds(at, slack).then_some(Spot { bone, at })
        };
        on(HEAD).or_else(|| solid.find_map(on))
    }

    /// The spot that is some way from an attachment point, as a share of the point's size, with x forward.
    pub(crate) fn spot_by(&self, attachment: Attachment, offset: Vec2) -> Spot {
        let (bone, at, size) = self.posed().mount(attachment);
        Spot { bone, at: at + offset * size * vec2(self.creature().landmarks().facing, 1.0) }
    }

    /// Where a spot is now.
    pub(crate) fn locate(&self, spot: Spot) -> Vec2 {
        self.posed().carried(spot.bone, spot.at)
    }

    /// Where its mouth is now.
    pub(crate) fn mouth(&self) -> Vec2 {
        self.posed().mouth()
    }

    /// The box round its skull now.
    pub(crate) fn skull(&self) -> Bounds {
        let skull = self.creature().landmarks().skull;
        let middle = self.posed().carried(HEAD, skull.center());
        Bounds { min: middle - 0.5 * skull.size(), max: middle + 0.5 * skull.size() }
    }

    /// Whether it has a hand to hold something in.
    pub(crate) fn has_hands(&self) -> bool {
        self.posed().end_of(Limb::Arm, FRONT).is_some_and(|(_, arm)| arm.link > 0)
    }
}
