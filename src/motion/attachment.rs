//! Where the points of a creature that things can be hung on are, in a posture.

use super::Posture;
use super::offsets::FRONT;
use super::proportions::Proportions;
use crate::creature::Creature;
use crate::geometry::{Affine2, Bounds, Vec2, vec2};
use crate::parts::{Attachment, Bone, Limb, Wield};

/// Where an [`Attachment`] is, in world units from between the feet.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Anchor {
    /// With y up.
    pub position: Vec2,
    /// How far it has turned from rest, anticlockwise in radians.
    pub angle: f32,
    /// How broad the creature is there.
    pub size: f32,
}

/// A creature in a posture.
pub(super) struct Posed<'a> {
    pub(super) creature: &'a Creature,
    pub(super) proportions: &'a Proportions,
    pub(super) posture: &'a Posture,
    /// How far it is off the floor.
    pub(super) lift: f32,
}

const FACE: usize = 3;

/// Whether it is of the head, the trunk or the legs.
pub(super) fn is_solid(bone: &Bone) -> bool {
    matches!(bone.limb, Limb::Body | Limb::Head | Limb::Leg | Limb::Foreleg | Limb::Seat)
        || bone.limb == Limb::Hem && bone.side <= 0.0
}

impl Posed<'_> {
    pub(super) fn carried(&self, bone: usize, point: Vec2) -> Vec2 {
        self.posture.carried(bone as u8, point)
    }

    /// The last bone of one of a pair of limbs.
    pub(super) fn end_of(&self, limb: Limb, which: usize) -> Option<(usize, &Bone)> {
        let mut bones = self.creature.bones().iter().enumerate();
        bones.rfind(|(_, bone)| bone.limb == limb && self.proportions.pair(bone.side) == which)
    }

    /// Its bone, where it is at rest, and its size.
    pub(super) fn mount(&self, attachment: Attachment) -> (usize, Vec2, f32) {
        let mount = attachment.mount(self.creature.bones(), self.creature.landmarks());
        (mount.bone, mount.at, mount.size)
    }

    pub(super) fn anchor(&self, attachment: Attachment) -> Anchor {
        let (bone, point, size) = self.mount(attachment);
        if attachment == Attachment::Feet {
            return Anchor { position: vec2(0.0, self.lift), angle: 0.0, size };
        }
        let up = self.posture.bones[bone].y_axis;
        Anchor { position: self.carried(bone, point), angle: libm::atan2f(-up.x, up.y), size }
    }

    pub(super) fn shoulder(&self) -> Vec2 {
        match self.end_of(Limb::Arm, FRONT) {
            Some((index, arm)) if arm.link > 0 => {
                self.carried(index - 1, self.creature.bones()[index - 1].pivot)
            }
            _ => self.anchor(Attachment::Neck).position,
        }
    }

    pub(super) fn mouth(&self) -> Vec2 {
        self.carried(FACE, self.creature.landmarks().mouth)
    }

    /// The axes of what the hand that leads holds: x is forward and y along it.
    pub(super) fn held(&self) -> Option<Affine2> {
        let (index, bone) = self.end_of(Limb::Held, FRONT)?;
        let across = bone.reach.perp() * -self.proportions.facing;
        Some(self.posture.bones[index] * Affine2::from_cols(across, bone.reach, bone.pivot))
    }

    /// What it strikes with: the end of its weapon, or its hand, or its mouth.
    pub(super) fn tip(&self) -> Vec2 {
        let has_point = !matches!(self.proportions.wielding[FRONT], Wield::Bow | Wield::Shield);
        if let Some((index, bone)) = self.end_of(Limb::Held, FRONT).filter(|_| has_point) {
            let along = bone.reach.normalize_or(Vec2::Y);
            let length = (self.creature.hulls()[index].furthest(along) - bone.pivot).dot(along);
            return self.carried(index, bone.pivot + along * length.max(0.0));
        }
        match self.proportions.arms[FRONT] {
            Some(_) => self.anchor(Attachment::HandRight).position,
            None => self.mouth(),
        }
    }

    /// The box round its head, its trunk and its feet.
    pub(super) fn hitbox(&self) -> Bounds {
        let solid = self
            .creature
            .bones()
            .iter()
            .zip(self.creature.hulls())
            .enumerate()
            .filter(|(_, (bone, hull))| !hull.is_empty() && is_solid(bone));
        Bounds::around(solid.flat_map(|(index, (_, hull))| {
            let back = self.posture.bones[index].matrix2.transpose();
            [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
                .map(|way| self.carried(index, hull.furthest(back * way)))
        }))
    }
}
