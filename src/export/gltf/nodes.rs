//! A model's tree of nodes: bones, attachment points and switches.

use std::collections::BTreeMap;

use gltf::json::scene::UnitQuaternion;
use gltf::json::{Index, Node, Root};
use serde_json::json;

use super::armature::Armature;
use super::footage::Footage;
use super::placement::{NO_SIZE, Placement, SHEAR_ANGLE, quaternion, turn};
use super::store::{extras, shortest};
use super::switches::{Route, Switchboard};
use super::tracks::Movement;
use crate::geometry::{Affine2, Vec2};
use crate::motion::Attachment;

/// A bone's two nodes, which are the same one if it never shears.
#[derive(Clone, Copy)]
pub(super) struct BoneNodes {
    pub(super) outer: Index<Node>,
    pub(super) inner: Index<Node>,
    /// From the axes of the inner one to the bone's own.
    inner_axes: Affine2,
}

pub(super) struct Nodes<'a> {
    armature: &'a Armature,
    pub(super) bones: Vec<BoneNodes>,
    pub(super) switches: BTreeMap<Route, Index<Node>>,
}

impl<'a> Nodes<'a> {
    /// It starts with the bones, at rest.
    pub(super) fn new(root: &mut Root, armature: &'a Armature, movements: &[Movement]) -> Self {
        let mut bones: Vec<BoneNodes> = Vec::new();
        for (bone, &Movement { rest, shears, .. }) in armature.bones.iter().zip(movements) {
            let parent = bone.parent.map(|parent| bones[parent].inner);
            let outer =
                add(root, parent, bone.name.clone(), placed(rest.translation, rest.angle, rest.scale));
            bones.push(if shears {
                let node = placed(Vec2::ZERO, SHEAR_ANGLE, rest.shear);
                let inner = add(root, Some(outer), format!("{}_shear", bone.name), node);
                BoneNodes { outer, inner, inner_axes: turn(SHEAR_ANGLE) }
            } else {
                BoneNodes { outer, inner: outer, inner_axes: Affine2::IDENTITY }
            });
        }
        Self { armature, bones, switches: BTreeMap::new() }
    }

    /// Where a bone's inner node is when the mesh is unmoved.
    fn bind(&self, bone: usize) -> Affine2 {
        self.armature.bones[bone].bind() * self.bones[bone].inner_axes
    }

    pub(super) fn add_attachments(&self, root: &mut Root, footage: &Footage) {
        for &attachment in Attachment::ALL {
            let (bone, point, size) = self.armature.mount(footage, attachment);
            let upright = Affine2::from_translation(self.armature.bones[bone].mirror.transform_point2(point));
            let Placement { translation, angle, .. } = Placement::of(self.bind(bone).inverse() * upright);
            let extras = extras(&json!({ "size": shortest(size) }));
            let node = Node { extras, ..placed(translation, angle, Vec2::ONE) };
            add(root, Some(self.bones[bone].inner), attachment.key(), node);
        }
    }

    /// The node that a route leads to, which is added if need be, and where it is when the mesh is unmoved.
    pub(super) fn joint(
        &mut self,
        root: &mut Root,
        route: &Route,
        board: &Switchboard,
    ) -> (Index<Node>, Affine2) {
        let BoneNodes { inner: mut node, inner_axes, .. } = self.bones[route.bone];
        let mut bind = self.bind(route.bone);
        let mut offset =
            inner_axes.inverse().transform_point2(self.armature.bones[route.bone].vanishing_point);
        for (depth, &signal) in route.signals.iter().enumerate() {
            let number = self.switches.len();
            let way = Route { bone: route.bone, signals: route.signals[..=depth].to_vec() };
            node = *self.switches.entry(way).or_insert_with(|| {
                let translation = (offset != Vec2::ZERO).then_some([offset.x, offset.y, 0.0]);
                let scale = (!board.signals[signal].is_on(0)).then_some([NO_SIZE; 3]);
                let name = format!("show_{}_{number}", board.names[signal]);
                add(root, Some(node), name, Node { translation, scale, ..Node::default() })
            });
            bind *= Affine2::from_translation(std::mem::take(&mut offset));
        }
        (node, bind)
    }
}

fn add(root: &mut Root, parent: Option<Index<Node>>, name: String, node: Node) -> Index<Node> {
    let index = root.push(Node { name: Some(name), ..node });
    if let Some(parent) = parent {
        root.nodes[parent.value()].children.get_or_insert_default().push(index);
    }
    index
}

fn placed(translation: Vec2, angle: f32, scale: Vec2) -> Node {
    Node {
        translation: Some([translation.x, translation.y, 0.0]),
        rotation: Some(UnitQuaternion(quaternion(angle))),
        scale: Some([scale.x, scale.y, 1.0]),
        ..Node::default()
    }
}
