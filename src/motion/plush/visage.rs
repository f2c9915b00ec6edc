//! A soft toy's eyes and mouth at one instant.

use std::ops::Range;

use super::look::Look;
use crate::creature::Creature;
use crate::geometry::{Affine2, Color, Vec2};
use crate::parts::{Feature, Limb, Teeth, Toy};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Visage {
    pub(crate) look: Look,
    /// Where the eyes look, from −1 to 1.
    pub(super) gaze: Vec2,
    /// Turns spirals and beats hearts, from 0 to 1.
    pub(super) phase: f32,
    pub(super) lip: f32,
    /// Whether it has buck teeth, and whether fangs.
    pub(super) teeth: [bool; 2],
    /// Of the lids, the lips and the iris.
    pub(super) colors: [Color; 3],
    /// Each feature's axes at rest, and its bone.
    pub(super) features: [(Affine2, u8); 3],
    /// The indices of the unseen patches that stand for it among the creature's triangles.
    pub(crate) patches: Range<u32>,
    /// The scale that it was baked for.
    pub(in crate::motion) pixels_per_unit: f32,
}

impl Visage {
    pub(super) fn new(creature: &Creature, toy: &Toy) -> Self {
        let bone = |feature: Feature| {
            let is_it = |bone: &crate::parts::Bone| {
                matches!(bone.limb, Limb::Eye | Limb::Mouth) && bone.side == feature.side()
            };
            (toy.features[feature as usize].0, creature.bones().iter().position(is_it).unwrap_or(0) as u8)
        };
        Self {
            look: Look::REST,
            gaze: Vec2::ZERO,
            phase: 0.0,
            lip: toy.lip,
            teeth: [Teeth::Buck, Teeth::Fangs].map(|kind| toy.teeth == kind),
            colors: [toy.lines[0], toy.lines[1], toy.pelt.eye],
            features: Feature::ALL.map(bone),
            patches: creature.face_patches(),
            pixels_per_unit: creature.detail().pixels_per_unit() as f32,
        }
    }

    /// The most that any number which shapes a feature differs by. For either eye, those of both count.
    #[cfg(feature = "gltf")]
    pub(crate) fn unlikeness(&self, other: &Self, feature: Feature) -> f32 {
        let [own, other] = [self, other].map(|visage| {
            let (Look { left, right, .. }, gaze) = (visage.look, visage.gaze);
            // What is behind the lids counts for as much as shows of it.
            let open = left.max(right);
            let Look { squint, size, white, stars, tilt, .. } = visage.look;
            let [squint, size, white, stars] = [squint, size, white, stars].map(|value| value * open);
            let tilt = tilt * (0.2 + 0.8 * open);
            (Look { squint, size, white, stars, tilt, ..visage.look }.to_array(), 0.2 * open * gaze)
        });
        let (values, gaze) = match feature {
            Feature::Mouth => (Look::MOUTH, 0.0),
            _ => (0..Look::MOUTH.start, own.1.distance(other.1)),
        };
        values.map(|index| (own.0[index] - other.0[index]).abs()).fold(gaze, crate::geometry::math::greater)
    }

    /// What `shaders/face.frag` reads, given the bones and how many device pixels a world unit is.
    #[cfg(any(feature = "gpu", feature = "package"))]
    pub(crate) fn uniforms(&self, bones: &[Affine2], pixels_per_unit: f32) -> [[f32; 4]; 11] {
        let mut rows = [[0.0; 4]; 11];
        rows.as_flattened_mut()[..Look::VALUES].copy_from_slice(&self.look.to_array());
        rows[6] = [self.gaze.x, self.gaze.y, self.phase, self.lip];
        rows[7] = [self.teeth[0].into(), self.teeth[1].into(), 0.0, 0.0];
        for ((row, color), (frame, bone)) in rows[8..].iter_mut().zip(self.colors).zip(self.features) {
            *row = color.to_srgb().map(|byte| f32::from(byte) / 255.0);
            row[3] = 1.0
                / (pixels_per_unit * (bones[usize::from(bone)] * frame).matrix2.determinant().abs().sqrt());
        }
        rows
    }
}
