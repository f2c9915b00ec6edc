//! Where each attachment point is on a rig at rest.

use super::attachment::Attachment;
use super::layout::Landmarks;
use super::rig::{Bone, Limb};
use crate::geometry::{Vec2, vec2};

/// Where an attachment point is at rest.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mount {
    pub(crate) bone: usize,
    pub(crate) at: Vec2,
    /// How broad the creature is there.
    pub(crate) size: f32,
}

const BODY: usize = 1;
const HEAD: usize = 2;
const FACE: usize = 3;

impl Attachment {
    pub(crate) fn mount(self, bones: &[Bone], marks: &Landmarks) -> Mount {
        let skull = marks.skull;
        let (bone, at, size) = match self {
            Self::Head => (HEAD, skull.center().with_y(skull.max.y), skull.size().x),
            Self::Face => (FACE, bones[FACE].pivot, skull.size().x),
            Self::Neck => (BODY, bones[HEAD].pivot, marks.girth),
            Self::Back => (BODY, marks.back, 2.0 * marks.girth),
            Self::Chest => (BODY, marks.chest, 2.0 * marks.girth),
            Self::HandLeft | Self::HandRight => hand(bones, marks, self == Self::HandRight),
            Self::Feet => (0, Vec2::ZERO, 2.0 * marks.girth),
        };
        Mount { bone, at, size }
    }
}

fn hand(bones: &[Bone], marks: &Landmarks, leads: bool) -> (usize, Vec2, f32) {
    let size = 0.08 * marks.figure.flesh.sqrt();
    let end_of = |limb: Limb| {
        bones
            .iter()
            .enumerate()
            .rfind(|(_, bone)| bone.limb == limb && (bone.side == marks.leading_side) == leads)
    };
    if let Some((index, grip)) = end_of(Limb::Grip) {
        return (index, grip.pivot, size);
    }
    if let Some((index, arm)) = end_of(Limb::Arm) {
        return (index, arm.pivot + arm.reach + arm.reach.normalize_or_zero() * 0.02, size);
    }
    let side = if leads { marks.facing } else { -marks.facing };
    let flank = marks.chest.midpoint(marks.back) + vec2(side * marks.girth, 0.0);
    end_of(Limb::Foreleg).map_or((BODY, flank, size), |(index, paw)| (index, paw.pivot, size))
}
