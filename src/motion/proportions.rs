//! A creature's build, measured once from its bones, so that one pose fits every body.

use super::offsets::{BACK, FRONT};
use crate::creature::Creature;
use crate::geometry::{Bounds, Vec2, vec2};
use crate::parts::{Base, Bone, Limb};

/// The ways of standing that poses tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Build {
    Biped,
    /// Seated like a teddy bear.
    Splayed,
    /// Seated like a cat, with its forelegs on the floor.
    Haunches,
    Quad,
}

/// An arm at rest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arm {
    /// Of the upper arm and the forearm, from straight down and away from the body.
    pub(super) angles: [f32; 2],
    pub(super) lengths: [f32; 2],
    /// How far the head stands out past the shoulder.
    pub(super) overhang: f32,
}

impl Arm {
    fn of(chain: &[&Bone], skull: Bounds) -> Option<Self> {
        let &[upper, fore] = chain else { return None };
        Some(Self {
            angles: [upper, fore].map(|bone| libm::atan2f(bone.reach.x * bone.side, -bone.reach.y)),
            lengths: [upper, fore].map(|bone| bone.reach.length()),
            overhang: (skull.center().x - upper.pivot.x) * upper.side + 0.5 * skull.size().x,
        })
    }
}

/// A leg at rest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leg {
    pub(super) hip: Vec2,
    pub(super) ankle: Vec2,
    /// From the hip to the sole.
    pub(super) length: f32,
}

impl Leg {
    fn of(chain: &[&Bone], forward: Vec2) -> Option<Self> {
        let [thigh, _, foot] = chain else { return None };
        Some(Self {
            hip: thigh.pivot * forward,
            ankle: foot.pivot * forward,
            length: thigh.pivot.distance(foot.pivot + foot.reach),
        })
    }
}

/// Measurements in world units, with x forward.
#[derive(Clone, Debug)]
pub(super) struct Proportions {
    pub(super) build: Build,
    /// −1 if forward is the picture's left, as drawn.
    pub(super) facing: f32,
    pub(super) pelvis: Vec2,
    pub(super) neck: Vec2,
    pub(super) skull: Bounds,
    /// Half the breadth of the body.
    pub(super) girth: f32,
    /// The gap between the floor and the body, clothes and all.
    pub(super) clearance: f32,
    pub(super) arms: [Option<Arm>; 2],
    pub(super) legs: [Leg; 2],
    pub(super) forelegs: Option<[Leg; 2]>,
}

impl Proportions {
    pub(super) fn of(creature: &Creature) -> Self {
        let bones = creature.bones();
        let facing = creature.landmarks.facing;
        let forward = vec2(facing, 1.0);
        let build = match creature.recipe().base() {
            Base::Biped => Build::Biped,
            Base::Plush => return Self::of_toy(creature),
            Base::Quad => Build::Quad,
            Base::Sit if bones.iter().any(|bone| bone.limb == Limb::Foreleg) => Build::Haunches,
            Base::Sit => Build::Splayed,
        };
        let chain = |limb: Limb, pair: usize| -> Vec<&Bone> {
            bones.iter().filter(|bone| bone.limb == limb && which(build, facing, bone.side) == pair).collect()
        };
        let leg = |limb: Limb, pair: usize| Leg::of(&chain(limb, pair), forward);
        let legs = |limb: Limb| Some([leg(limb, BACK)?, leg(limb, FRONT)?]);
        let skull = creature.landmarks.skull;
        let pivot =
            |limb: Limb| bones.iter().find(|bone| bone.limb == limb).map_or(Vec2::ZERO, |bone| bone.pivot);
        Self {
            build,
            facing,
            pelvis: pivot(Limb::Body) * forward,
            neck: pivot(Limb::Head) * forward,
            skull: Bounds::around([skull.min * forward, skull.max * forward]),
            girth: creature.landmarks.girth,
            clearance: clearance(creature),
            arms: [BACK, FRONT].map(|pair| Arm::of(&chain(Limb::Arm, pair), skull)),
            legs: legs(Limb::Leg).expect("every base has two hind legs"),
            forelegs: legs(Limb::Foreleg),
        }
    }

    /// A soft toy acts as a biped with very short limbs.
    fn of_toy(creature: &Creature) -> Self {
        let bones = creature.bones();
        let paw = bones
            .iter()
            .find(|bone| bone.limb == Limb::Arm && bone.side > 0.0)
            .map_or(Vec2::NEG_Y, |bone| bone.reach);
        let arm = Arm { angles: [libm::atan2f(paw.x, -paw.y); 2], lengths: [0.085; 2], overhang: 0.2 };
        Self {
            build: Build::Biped,
            facing: 1.0,
            pelvis: vec2(0.0, 0.15),
            neck: bones[2].pivot,
            skull: creature.landmarks.skull,
            girth: creature.landmarks.girth,
            clearance: 0.07,
            arms: [Some(arm); 2],
            legs: [-0.07, 0.07].map(|x| Leg { hip: vec2(x, 0.15), ankle: vec2(x, 0.05), length: 0.15 }),
            forelegs: None,
        }
    }

    /// Whether a limb on this side of the picture is the [`BACK`] or the [`FRONT`] one.
    pub(super) fn pair(&self, side: f32) -> usize {
        which(self.build, self.facing, side)
    }

    pub(super) fn is_seated(&self) -> bool {
        matches!(self.build, Build::Splayed | Build::Haunches)
    }
}

fn clearance(creature: &Creature) -> f32 {
    let mut lowest = 1.0_f32;
    for vertex in creature.mesh().vertices() {
        if creature.bones()[usize::from(vertex.bones[0])].limb == Limb::Body {
            lowest = lowest.min(vertex.position.y);
        }
    }
    (lowest + 0.012).max(0.0)
}

fn which(build: Build, facing: f32, side: f32) -> usize {
    let leading_side = if build == Build::Quad { -1.0 } else { facing };
    if side == leading_side { FRONT } else { BACK }
}
