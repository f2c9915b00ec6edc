//! Bones, and how vertices are tied to them.

use wide::f32x4;

use super::layout::Layout;
use crate::geometry::lanes::{Vec2x4, smoothstep};
use crate::geometry::{Bounds, Hull, Path, Vec2, Vertex};

/// The most bones that a creature may have: what fits a vertex shader's uniforms everywhere.
pub(crate) const MAX_BONES: usize = 96;

/// What a bone moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limb {
    Root,
    Body,
    Head,
    Face,
    Eye,
    Pupil,
    Brow,
    Tear,
    Mouth,
    Ear,
    Hair,
    Crest,
    Hat,
    Arm,
    /// An arm as it is drawn when it moves. It goes wherever the arm at rest would.
    LooseArm,
    /// A skirt or a cape: the part that goes with the body, and the part that hangs.
    Hem,
    /// What it sits on, which comes with it and stays level.
    Seat,
    Leg,
    /// What joins a soft toy's foot to its body. It shows only when the toy gets up to walk.
    Shank,
    Foreleg,
    Tail,
    Wing,
    Held,
    /// The hand that is closed round what is held.
    Grip,
    Nose,
    Cheek,
    Whiskers,
    Glasses,
    /// The pads of a soft toy's paw and of its foot, and the hollow under a finger. They grow from nothing.
    Palm,
    Sole,
    Dimple,
    /// The `side` of these numbers the piece.
    Emote,
    Flourish,
}

impl Limb {
    fn parent(self) -> Self {
        match self {
            Self::Root | Self::Body | Self::Leg | Self::Foreleg | Self::Seat | Self::Dimple => Self::Root,
            Self::Emote | Self::Flourish => Self::Root,
            Self::Head | Self::Arm | Self::LooseArm | Self::Hem | Self::Tail | Self::Wing => Self::Body,
            Self::Face | Self::Ear | Self::Hair | Self::Crest | Self::Hat => Self::Head,
            Self::Eye
            | Self::Brow
            | Self::Tear
            | Self::Mouth
            | Self::Nose
            | Self::Cheek
            | Self::Whiskers
            | Self::Glasses => Self::Face,
            Self::Pupil => Self::Eye,
            Self::Held | Self::Grip | Self::Palm => Self::Arm,
            Self::Sole | Self::Shank => Self::Leg,
        }
    }

    /// Whether it is drawn round the creature, and is no part of it.
    pub(crate) fn is_aside(self) -> bool {
        matches!(self, Self::Emote | Self::Flourish)
    }

    /// Whether it is made of the head's material rather than the body's.
    pub(super) fn is_on_head(self) -> bool {
        self == Self::Head || (self != Self::Root && self.parent().is_on_head())
    }
}

/// One bone at rest. Its parent always comes before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bone {
    pub(crate) limb: Limb,
    /// −1 on the left of the picture, 1 on the right, 0 in the middle.
    pub(crate) side: f32,
    /// Its place in a chain, from 0 at the root.
    pub(crate) link: u8,
    pub(crate) parent: u8,
    /// What it turns about.
    pub(crate) pivot: Vec2,
    /// From the pivot to its far end. For a pupil, how far it may move on each axis.
    pub(crate) reach: Vec2,
    /// How much of the face's slide, as the head turns, reaches its pivot.
    pub(crate) slide: f32,
}

/// Bones with the joints that their vertices bend round.
#[derive(Clone, Debug)]
pub(crate) struct Rig {
    pub(crate) bones: Vec<Bone>,
    /// The outline of what each bone carries at rest.
    pub(crate) hulls: Vec<Hull>,
    /// The box round the skull.
    skull: Bounds,
    /// Whether the head is a soft toy's.
    ball: bool,
}

/// The places of two bones that every creature has.
const HEAD: u8 = 2;
const FACE: u8 = 3;

impl Rig {
    /// A rig with the four bones of the trunk.
    pub(crate) fn new(on: &Layout) -> Self {
        let skull = on.toy.map_or_else(|| on.head.outline.bounds(), |toy| toy.skull());
        let mut rig = Self { bones: Vec::new(), hulls: Vec::new(), skull, ball: on.toy.is_some() };
        let [pelvis, neck, face, crown] = match &on.toy {
            Some(toy) => [Vec2::ZERO, toy.head.point(0.0, -0.7), toy.head.origin(), toy.head.point(0.0, 1.0)],
            None => [on.body.pelvis, on.body.neck, on.head.frame.origin(), on.head.crown()],
        };
        let trunk = [
            (Limb::Root, Vec2::ZERO, pelvis),
            (Limb::Body, pelvis, neck),
            (Limb::Head, neck, crown),
            (Limb::Face, face, crown),
        ];
        for (limb, pivot, tip) in trunk {
            rig.place(limb, 0.0, 0, pivot, tip - pivot);
        }
        rig
    }

    /// The middle of a head goes with the face and its outline stays, as if it were a ball turning.
    #[inline]
    fn slide_at(&self, points: Vec2x4) -> f32x4 {
        let off = points - Vec2x4::splat(self.skull.center());
        let scale = 2.0 / self.skull.size();
        let off = Vec2x4 { x: off.x * scale.x, y: off.y * scale.y };
        let away = off.dot(off);
        if self.ball {
            (1.0 - 0.4 * away - 0.6 * away * away).fast_max(f32x4::ZERO)
        } else {
            smoothstep(1.0, 0.3, away)
        }
    }

    /// Whether a box lies well inside the skull.
    pub(super) fn is_inside_head(&self, bounds: Bounds) -> bool {
        let middle = self.skull.center();
        let farthest = (bounds.min - middle).abs().max((bounds.max - middle).abs());
        (farthest * 2.0 / self.skull.size()).length() < 0.95
    }

    fn find(&self, limb: Limb, side: f32, link: u8) -> Option<u8> {
        let same = |bone: &Bone| bone.limb == limb && bone.link == link && bone.side == side;
        self.bones.iter().position(same).map(|index| index as u8)
    }

    /// A bone's index. It is added if no part has placed it yet.
    pub(super) fn place(&mut self, limb: Limb, side: f32, link: u8, pivot: Vec2, reach: Vec2) -> u8 {
        self.find(limb, side, link).unwrap_or_else(|| {
            let parent = match link {
                0 => self
                    .find(limb.parent(), side, u8::from(matches!(limb, Limb::Held | Limb::Grip)))
                    .or_else(|| self.find(limb.parent(), 0.0, 0)),
                _ => self.find(limb, side, link - 1),
            };
            let slide = self.slide_at(Vec2x4::splat(pivot)).to_array()[0];
            self.bones.push(Bone { limb, side, link, parent: parent.unwrap_or(0), pivot, reach, slide });
            self.hulls.push(Hull::EMPTY);
            debug_assert!(self.bones.len() <= MAX_BONES);
            self.bones.len() as u8 - 1
        })
    }

    /// Takes an outline into the hulls of a chain of `links` bones from `first`.
    pub(super) fn cover(&mut self, outline: &Path, first: u8, links: u8) {
        let first = usize::from(first);
        let joints = &self.bones[first + 1..first + usize::from(links)];
        for point in outline.halfway_points() {
            let past = joints.iter().take_while(|joint| (point - joint.pivot).dot(joint.reach) > 0.0).count();
            self.hulls[first + past].cover(point);
        }
    }

    /// A whisker has to be kept off the floor, but is no part of the head's bulk. So it goes in the face's hull.
    pub(super) fn cover_whisker(&mut self, whisker: &Path, bone: u8) {
        if bone != HEAD && bone != FACE {
            return;
        }
        if let [first, .., last] = whisker.knots[..] {
            // Its tip can be bent.
            for share in [0.15, 0.85] {
                self.hulls[usize::from(FACE)].cover(first.at.lerp(last.at, share));
            }
        }
    }

    /// Ties vertices to a chain of `links` bones from `first`, blending smoothly across each joint.
    pub(super) fn tie(&self, vertices: &mut [Vertex], first: u8, links: u8) {
        if first == HEAD || first == FACE {
            for four in vertices.chunks_mut(4) {
                let weights = self.slide_at(Vec2x4::gather(four, |vertex| vertex.position)) * 255.0;
                for (vertex, weight) in four.iter_mut().zip(weights.fast_trunc_int().as_array_ref()) {
                    vertex.bones = [HEAD, FACE];
                    vertex.weight = *weight as u8;
                }
            }
            return;
        }
        if links < 2 {
            for vertex in vertices {
                vertex.bones = [first; 2];
            }
            return;
        }
        let chain = &self.bones[usize::from(first)..usize::from(first + links)];
        let joint = |pair: &[Bone]| {
            let across =
                (pair[0].reach.normalize_or_zero() + pair[1].reach.normalize_or_zero()).normalize_or(Vec2::Y);
            (pair[1].pivot, across / (0.5 * pair[0].reach.length().min(pair[1].reach.length())).max(1e-3))
        };
        let joints: Vec<_> = chain.windows(2).map(joint).collect();
        for four in vertices.chunks_mut(4) {
            // How many joints a vertex lies past. The running product keeps the count continuous
            // where a chain curls back across an earlier joint.
            let at = Vec2x4::gather(four, |vertex| vertex.position);
            let mut past = f32x4::ZERO;
            let mut share = f32x4::ONE;
            for &(pivot, across) in &joints {
                share *= smoothstep(-1.0, 1.0, (at - Vec2x4::splat(pivot)).dot(Vec2x4::splat(across)));
                past += share;
            }
            let link = past.fast_min(f32x4::splat(f32::from(links - 2))).fast_trunc_int();
            let weight = ((past - link.round_float()) * 255.0 + 0.5).fast_trunc_int();
            for (lane, vertex) in four.iter_mut().enumerate() {
                let bone = first + link.as_array_ref()[lane] as u8;
                vertex.bones = [bone, bone + 1];
                vertex.weight = weight.as_array_ref()[lane] as u8;
            }
        }
    }
}
