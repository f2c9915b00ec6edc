//! A model's bones: the rig's own, in their order, and then a few that stand in for what the rig does without bones.

use super::footage::{Footage, Moment};
use crate::geometry::{Affine2, Bounds, Vec2, Vertex, vec2};
use crate::motion::Attachment;
use crate::parts::{self, Limb};

/// How a bone's move is read from a posture.
#[derive(Clone, Copy)]
enum Source {
    Rig(u8),
    /// The bottom, for −1, or the top, for 1, of a large bone of a soft toy, whose warp bends it. Blending from its
    /// middle to its ends gives back all of a bend that grows with the height.
    End(u8, f32),
    /// It goes with both eyes. Drawings that are seen only now and then ride on it, as each needs a joint for each bone.
    Eyes,
    Floor,
}

pub(super) struct Bone {
    pub(super) name: String,
    pub(super) parent: Option<usize>,
    source: Source,
    /// Its axes, as the creature is drawn.
    axes: Affine2,
    /// From the creature as it is drawn to the model's mesh, which is a mirror image if it was drawn facing away.
    pub(super) mirror: Affine2,
    /// The box round what it carries, as drawn.
    bounds: Bounds,
    /// How far from its origin it moves anything, with the bones under it.
    pub(super) lever: f32,
    /// Where a hidden drawing shrinks to, in its own axes. The bones of a chain agree on it, so that a triangle that
    /// is tied to several has no area left.
    pub(super) vanishing_point: Vec2,
    /// Whether it is drawn round the creature, and so has no place at rest.
    pub(super) is_aside: bool,
    /// The bones for its bottom and its top.
    ends: Option<[usize; 2]>,
}

pub(super) struct Armature {
    pub(super) bones: Vec<Bone>,
    /// The outermost two eyes of the rig, and their middles.
    eyes: [(u8, Vec2); 2],
    pub(super) eyes_bone: usize,
    pub(super) floor_bone: usize,
}

const FACE: u8 = 3;

impl Armature {
    pub(super) fn of(footage: &Footage) -> Self {
        let rig = footage.creature().bones();
        let is_mirrored = footage.moments[0].posture.bones[1].matrix2.determinant() < 0.0;
        let eyes = (0..).zip(rig).filter(|(_, bone)| bone.limb == Limb::Eye).map(|(at, eye)| (at, eye.pivot));
        let by_x = |a: &(u8, Vec2), b: &(u8, Vec2)| a.1.x.total_cmp(&b.1.x);
        let face = (FACE, rig[usize::from(FACE)].pivot);
        let eyes = [eyes.clone().min_by(by_x), eyes.max_by(by_x)].map(|eye| eye.unwrap_or(face));
        let mut armature = Self { bones: Vec::new(), eyes, eyes_bone: rig.len(), floor_bone: rig.len() + 1 };
        for ((index, bone), bounds) in (0..).zip(rig).zip(carried_bounds(footage)) {
            let mirror = vec2(if is_mirrored && !bone.limb.is_aside() { -1.0 } else { 1.0 }, 1.0);
            // A limb stretches along itself.
            let is_limb = matches!(bone.limb, Limb::Arm | Limb::LooseArm | Limb::Leg | Limb::Foreleg);
            let up = if is_limb { bone.reach.normalize_or(Vec2::Y) } else { Vec2::Y };
            let axes = Affine2::from_cols(-up.perp() * mirror.x, up, bone.pivot);
            let is_next = |next: &&parts::Bone| {
                next.parent == index && (next.limb == Limb::Face || next.limb == bone.limb && next.link == 1)
            };
            let joint = rig.iter().find(is_next).map_or(bone.pivot, |next| next.pivot);
            armature.add(Bone {
                name: name_of(bone, footage.animator.is_leading(bone.side)),
                parent: (index > 0).then_some(bone.parent.into()),
                source: Source::Rig(index),
                axes,
                mirror: Affine2::from_scale(mirror),
                bounds,
                lever: 0.0,
                vanishing_point: axes.inverse().transform_point2(joint),
                is_aside: bone.limb.is_aside(),
                ends: None,
            });
        }
        armature.add_beside(FACE.into(), "bone_eyes", Source::Eyes, eyes[0].1.midpoint(eyes[1].1));
        armature.add_beside(0, "bone_floor", Source::Floor, Vec2::ZERO);
        for index in (1..=FACE).filter(|_| footage.creature().toy().is_some()) {
            armature.add_ends(index);
        }
        armature
    }

    fn add_ends(&mut self, bone: u8) {
        let index = usize::from(bone);
        // A face only slides over its head.
        let parents = self.bones[index - 1].ends.filter(|_| bone == FACE).unwrap_or([index; 2]);
        let bounds = self.bones[parents[0]].bounds;
        self.bones[index].bounds = bounds;
        self.bones[index].ends = Some([0, 1].map(|end| self.bones.len() + end));
        for (parent, (end, word)) in parents.into_iter().zip([(-1.0, "bottom"), (1.0, "top")]) {
            let origin = bounds.center() + Vec2::Y * 0.5 * end * bounds.size().y;
            let name = format!("{}_{word}", self.bones[index].name);
            // Its share has run out by the middle.
            self.add_beside(parent, &name, Source::End(bone, end), origin).lever *= 0.5;
        }
    }

    /// Adds a child that carries much the same as its parent.
    fn add_beside(&mut self, parent: usize, name: &str, source: Source, origin: Vec2) -> &mut Bone {
        let like = &self.bones[parent];
        self.add(Bone {
            name: name.to_owned(),
            parent: Some(parent),
            source,
            axes: Affine2 { translation: origin, ..like.axes },
            lever: 0.0,
            vanishing_point: Vec2::ZERO,
            ends: None,
            ..*like
        });
        self.bones.last_mut().expect("it has just been added")
    }

    fn add(&mut self, mut bone: Bone) {
        while self.bones.iter().any(|other| other.name == bone.name) {
            bone.name += "_other";
        }
        let (Bounds { min, max }, is_aside) = (bone.bounds, bone.is_aside);
        self.bones.push(bone);
        let mut next = Some(self.bones.len() - 1);
        while let Some(bone) = next.map(|index| &mut self.bones[index]) {
            let origin = bone.axes.translation;
            bone.lever = bone.lever.max((min - origin).abs().max((max - origin).abs()).length());
            next = bone.parent.filter(|_| !is_aside);
        }
    }

    /// A bone's move from where it was drawn.
    pub(super) fn motion(&self, index: usize, moment: &Moment) -> Affine2 {
        let Bone { source, bounds, ends, .. } = self.bones[index];
        let (middle, half) = (bounds.center(), (0.5 * bounds.size()).max(Vec2::splat(0.01)));
        match source {
            Source::Rig(0) => moment.posture.bones[0],
            Source::Rig(bone) => {
                let half_height = if ends.is_some() { 0.01 } else { half.y };
                fitted(moment, bone, middle, half.x, [-half_height, half_height])
            }
            Source::End(bone, end) => {
                fitted(moment, bone, middle + Vec2::Y * end * half.y, half.x, [0.0, -end * half.y])
            }
            Source::Floor => Affine2::from_translation(Vec2::Y * moment.lift) * self.bones[index].mirror,
            Source::Eyes => {
                let [(_, left), (_, right)] = self.eyes;
                let [to_left, to_right] = self.eyes.map(|(bone, at)| moment.posture.carried(bone, at));
                let mut map = fitted(moment, FACE, left.midpoint(right), 0.1, [-0.05, 0.05]);
                let across = right - left;
                let miss =
                    (to_right - to_left - map.transform_vector2(across)) / (across.length_squared() + 1e-4);
                map.x_axis += miss * across.x;
                map.y_axis += miss * across.y;
                map.translation += to_left.midpoint(to_right) - map.transform_point2(left.midpoint(right));
                map
            }
        }
    }

    /// Where a bone's node is at a moment.
    pub(super) fn world(&self, index: usize, moment: &Moment) -> Affine2 {
        self.motion(index, moment) * self.bones[index].axes
    }

    /// The bone that carries an attachment point, where that is as drawn, and its size.
    pub(super) fn mount(&self, footage: &Footage, attachment: Attachment) -> (usize, Vec2, f32) {
        let (bone, point, size) = footage.animator.mount(attachment);
        let bone = match self.shares(bone, point) {
            _ if attachment == Attachment::Feet => self.floor_bone,
            [(middle, 0.5..), _] => middle,
            [_, (end, _)] => end,
        };
        (bone, point, size)
    }

    /// The two bones that share what a bone of the rig carries at a point, and their shares.
    pub(super) fn shares(&self, index: usize, point: Vec2) -> [(usize, f32); 2] {
        let Bone { bounds, ends: Some(ends), .. } = self.bones[index] else {
            return [(index, 1.0), (index, 0.0)];
        };
        let up = (2.0 * (point.y - bounds.center().y) / bounds.size().y).clamp(-1.0, 1.0);
        [(index, 1.0 - up.abs()), (ends[usize::from(up > 0.0)], up.abs())]
    }
}

impl Bone {
    /// Where its node is when the mesh is unmoved.
    pub(super) fn bind(&self) -> Affine2 {
        self.mirror * self.axes
    }
}

/// The map that is nearest to what a bone of the rig and any warp do round a point: over a half-width, and between
/// two heights above it.
fn fitted(moment: &Moment, bone: u8, at: Vec2, half_width: f32, [from, to]: [f32; 2]) -> Affine2 {
    if moment.posture.warp.is_none() {
        return moment.posture.bones.get(usize::from(bone)).copied().unwrap_or(Affine2::IDENTITY);
    }
    let moved = |x: f32, y: f32| moment.posture.carried(bone, at + vec2(x, y));
    let x = (moved(half_width, 0.0) - moved(-half_width, 0.0)) / (2.0 * half_width);
    let y = (moved(0.0, to) - moved(0.0, from)) / (to - from);
    // A line between two heights passes halfway between the curve and its chord.
    let middle =
        if from == 0.0 { moved(0.0, 0.0) } else { moved(0.0, 0.7 * from).midpoint(moved(0.0, 0.7 * to)) };
    Affine2::from_cols(x, y, middle - x * at.x - y * at.y)
}

/// For each bone of the rig, the box round its pivot and the vertices that it has much of a share in.
fn carried_bounds(footage: &Footage) -> Vec<Bounds> {
    let creature = footage.creature();
    let mut boxes = Vec::from_iter(creature.bones().iter().map(|bone| Bounds::around([bone.pivot])));
    for &Vertex { position, bones, weight, .. } in creature.mesh().vertices() {
        for (bone, _) in bones.into_iter().zip([255 - weight, weight]).filter(|&(_, share)| share > 64) {
            let Bounds { min, max } = &mut boxes[usize::from(bone)];
            (*min, *max) = (min.min(position), max.max(position));
        }
    }
    boxes
}

/// Such as `bone_arm_right_2`. As with the hands, right is the side that leads.
fn name_of(bone: &parts::Bone, is_leading: bool) -> String {
    let side = match bone.limb {
        Limb::Emote | Limb::Flourish => format!("_{}", bone.side + 1.0),
        Limb::Hem if bone.side > 0.0 => "_cape".to_owned(),
        _ if bone.side == 0.0 || bone.limb == Limb::Hem => String::new(),
        _ => if is_leading { "_right" } else { "_left" }.to_owned(),
    };
    let link = if bone.link > 0 { format!("_{}", bone.link + 1) } else { String::new() };
    format!("bone_{:?}{side}{link}", bone.limb).to_ascii_lowercase()
}
