//! A creature's build, measured once from its bones, so that one pose fits every body.

use super::offsets::{BACK, FRONT};
use crate::creature::Creature;
use crate::geometry::math::lerp;
use crate::geometry::{Bounds, Hull, Vec2, vec2};
use crate::parts::{Base, Bone, Landmarks, Limb, View, Wield};

/// The ways of standing that poses tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Build {
    Biped,
    /// Seated like a teddy bear.
    Splayed,
    /// Seated like a cat, with its forelegs on the floor.
    Haunches,
    Quad,
    Blob,
    Float,
}

/// An arm at rest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arm {
    /// Of the upper arm and the forearm, from straight down and away from the body.
    pub(super) angles: [f32; 2],
    pub(super) lengths: [f32; 2],
    /// Where it starts, how long it is when none of it is foreshortened, and the angle that it hangs at.
    pub(super) shoulder: Vec2,
    pub(super) length: f32,
    pub(super) hang: f32,
    /// How far the head stands out past the shoulder.
    pub(super) overhang: f32,
    /// It holds something with the other, so it does not swing.
    pub(super) is_busy: bool,
    /// How far forward what it holds is tipped.
    pub(super) held: f32,
    /// Whether that reaches down to the floor.
    pub(super) has_pole: bool,
}

impl Arm {
    fn of(chain: &[&Bone], held: &[&Bone], landmarks: &Landmarks) -> Option<Self> {
        let &[upper, fore] = chain else { return None };
        let skull = landmarks.skull;
        let figure = landmarks.figure;
        Some(Self {
            shoulder: upper.pivot * vec2(landmarks.facing, 1.0),
            length: figure.arm,
            is_busy: landmarks.hands_are_full,
            held: held
                .first()
                .map_or(0.0, |held| libm::atan2f(held.reach.x * landmarks.facing, held.reach.y)),
            has_pole: false,
            hang: if landmarks.view == View::Side {
                0.0
            } else {
                lerp(0.55, 0.14, figure.grown) + 0.4 * (figure.flesh - 1.0).max(0.0)
            },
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
    fn of(chain: &[&Bone], build: Build, forward: Vec2) -> Option<Self> {
        let [thigh, _, foot] = chain else { return None };
        // Poses start from a foot that is flat on the floor, however it is drawn.
        let (ankle, sole) = match build {
            Build::Biped => (foot.pivot.with_y(foot.reach.length()), foot.pivot.with_y(0.0)),
            _ => (foot.pivot, foot.pivot + foot.reach),
        };
        Some(Self { hip: thigh.pivot * forward, ankle: ankle * forward, length: thigh.pivot.distance(sole) })
    }
}

/// What poses take for the legs of a soft toy, and of a body that has none.
const STUBS: [Leg; 2] = [
    Leg { hip: vec2(-0.07, 0.15), ankle: vec2(-0.07, 0.05), length: 0.15 },
    Leg { hip: vec2(0.07, 0.15), ankle: vec2(0.07, 0.05), length: 0.15 },
];

/// Measurements in world units, with x forward.
#[derive(Clone, Debug)]
pub(super) struct Proportions {
    pub(super) build: Build,
    pub(super) view: View,
    /// Whether an arm that moves is a drawing of its own, as a soft toy's is not.
    pub(super) swaps_arms: bool,
    /// −1 if forward is the picture's left, as drawn.
    pub(super) facing: f32,
    pub(super) pelvis: Vec2,
    pub(super) neck: Vec2,
    pub(super) skull: Bounds,
    /// Half the breadth of the body.
    pub(super) girth: f32,
    /// The gap between the floor and the torso.
    pub(super) clearance: f32,
    pub(super) arms: [Option<Arm>; 2],
    pub(super) legs: [Leg; 2],
    pub(super) forelegs: Option<[Leg; 2]>,
    /// From 0 for a toddler's proportions to 1 for an adult's.
    pub(super) grown: f32,
    pub(super) has_wings: bool,
    pub(super) wielding: [Wield; 2],
    /// The outlines of the trunk and of the head, as they are drawn.
    pub(super) trunk_hull: Hull,
    pub(super) head_hull: Hull,
}

impl Proportions {
    pub(super) fn of(creature: &Creature) -> Self {
        let bones = creature.bones();
        let facing = creature.landmarks().facing;
        let view = creature.view();
        let forward = vec2(facing, 1.0);
        let build = match creature.recipe().base() {
            Base::Biped => Build::Biped,
            Base::Plush => return Self::of_toy(creature),
            Base::Quad => Build::Quad,
            Base::Blob => Build::Blob,
            Base::Float => Build::Float,
            Base::Sit if bones.iter().any(|bone| bone.limb == Limb::Foreleg) => Build::Haunches,
            Base::Sit => Build::Splayed,
        };
        let chain = |limb: Limb, pair: usize| -> Vec<&Bone> {
            bones
                .iter()
                .filter(|bone| bone.limb == limb && which(build, view, facing, bone.side) == pair)
                .collect()
        };
        let leg = |limb: Limb, pair: usize| Leg::of(&chain(limb, pair), build, forward);
        let legs = |limb: Limb| Some([leg(limb, BACK)?, leg(limb, FRONT)?]);
        let skull = creature.landmarks().skull;
        let pivot =
            |limb: Limb| bones.iter().find(|bone| bone.limb == limb).map_or(Vec2::ZERO, |bone| bone.pivot);
        let mut proportions = Self {
            build,
            view,
            swaps_arms: true,
            facing,
            pelvis: pivot(Limb::Body) * forward,
            neck: pivot(Limb::Head) * forward,
            skull: Bounds::around([skull.min * forward, skull.max * forward]),
            girth: creature.landmarks().girth,
            clearance: creature.landmarks().clearance,
            arms: [BACK, FRONT]
                .map(|pair| Arm::of(&chain(Limb::Arm, pair), &chain(Limb::Held, pair), creature.landmarks())),
            legs: legs(Limb::Leg).unwrap_or(STUBS),
            forelegs: legs(Limb::Foreleg),
            grown: creature.landmarks().figure.grown,
            has_wings: bones.iter().any(|bone| bone.limb == Limb::Wing),
            wielding: [1, 0].map(|hand| creature.landmarks().wielding[hand]),
            trunk_hull: hull(creature, &[Limb::Body, Limb::Hem]),
            head_hull: hull(creature, &[Limb::Head, Limb::Face, Limb::Mouth]),
        };
        for (bone, hull) in bones.iter().zip(creature.hulls()).filter(|(bone, _)| bone.limb == Limb::Held) {
            if let Some(arm) = &mut proportions.arms[which(build, view, facing, bone.side)] {
                arm.has_pole = hull.bottom() < 0.03;
            }
        }
        if proportions.points_at_us() {
            proportions.lay_lengthwise(creature.landmarks().figure.torso.y);
        }
        proportions
    }

    /// Gives a four-legged body that is seen end on the length that poses count on, which is twice `half`.
    fn lay_lengthwise(&mut self, half: f32) {
        for (legs, along) in [(Some(&mut self.legs), -0.6), (self.forelegs.as_mut(), 0.5)] {
            for leg in legs.into_iter().flatten() {
                leg.hip.x = along * half;
                leg.ankle.x = along * half;
            }
        }
        self.neck.x = 0.7 * half;
        self.skull.min.x += self.neck.x;
        self.skull.max.x += self.neck.x;
    }

    /// A soft toy acts as a biped with very short limbs.
    fn of_toy(creature: &Creature) -> Self {
        let bones = creature.bones();
        let paw = bones
            .iter()
            .find(|bone| bone.limb == Limb::Arm && bone.side > 0.0)
            .map_or(Vec2::NEG_Y, |bone| bone.reach);
        let arm = Arm {
            is_busy: false,
            held: 0.0,
            has_pole: false,
            angles: [libm::atan2f(paw.x, -paw.y); 2],
            lengths: [0.085; 2],
            shoulder: vec2(0.0, 0.38),
            length: 0.17,
            hang: 0.8,
            overhang: 0.2,
        };
        Self {
            build: Build::Biped,
            view: creature.view(),
            swaps_arms: false,
            facing: 1.0,
            pelvis: vec2(0.0, 0.15),
            neck: bones[2].pivot,
            skull: creature.landmarks().skull,
            girth: creature.landmarks().girth,
            clearance: 0.07,
            arms: [Some(arm); 2],
            legs: STUBS,
            forelegs: None,
            grown: 0.0,
            has_wings: bones.iter().any(|bone| bone.limb == Limb::Wing),
            wielding: [Wield::Nothing; 2],
            trunk_hull: hull(creature, &[Limb::Body]),
            head_hull: hull(creature, &[Limb::Head, Limb::Face]),
        }
    }

    /// Whether a limb on this side of the picture is the [`BACK`] or the [`FRONT`] one.
    pub(super) fn pair(&self, side: f32) -> usize {
        which(self.build, self.view, self.facing, side)
    }

    /// The length that strides and keys are measured in.
    pub(super) fn leg(&self) -> f32 {
        match self.build {
            Build::Splayed | Build::Haunches | Build::Blob | Build::Float => 0.24,
            // Short legs are let out a little when they go to work, or nothing that they did would show.
            Build::Quad => self.hip_height() + 0.3 * (0.4 - self.hip_height()).max(0.0),
            Build::Biped => {
                let hidden = (0.16 + 0.45 * self.girth - self.trunk_hull.bottom()).min(0.12);
                self.hip_height()
                    + (0.3 * (0.4 - self.hip_height())).max(hidden * f32::from(self.swaps_arms)).max(0.0)
            }
        }
    }

    pub(super) fn hip_height(&self) -> f32 {
        0.5 * (self.legs[BACK].hip.y + self.legs[FRONT].hip.y)
    }

    /// Whether its body is on the floor.
    pub(super) fn is_seated(&self) -> bool {
        matches!(self.build, Build::Splayed | Build::Haunches | Build::Blob)
    }

    pub(super) fn is_end_on(&self) -> bool {
        self.view.is_end_on()
    }

    /// Whether its spine runs into the picture.
    pub(super) fn points_at_us(&self) -> bool {
        self.build == Build::Quad && self.is_end_on()
    }

    /// 1 if forward is toward us, −1 if it is away, and otherwise 0.
    pub(super) fn toward_us(&self) -> f32 {
        f32::from(self.view == View::Front) - f32::from(self.view == View::Back)
    }

    /// 1 if forward is across the picture, and otherwise 0.
    pub(super) fn across(&self) -> f32 {
        f32::from(!self.is_end_on())
    }
}

/// Round all that the first bones of some limbs carry.
fn hull(creature: &Creature, limbs: &[Limb]) -> Hull {
    let carried = creature.bones().iter().zip(creature.hulls());
    carried
        .filter(|(bone, _)| limbs.contains(&bone.limb) && bone.link == 0)
        .fold(Hull::EMPTY, |all, (_, hull)| all.with(hull))
}

fn which(build: Build, view: View, facing: f32, side: f32) -> usize {
    let leading_side = if build == Build::Quad && !view.is_end_on() { -1.0 } else { facing };
    if side == leading_side { FRONT } else { BACK }
}
