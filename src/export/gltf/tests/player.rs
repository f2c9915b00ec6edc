//! Plays a glb by the specification, knowing nothing of how it was made.

use std::sync::Arc;

use glam::{Mat4, Quat, Vec3, Vec4};
use gltf::animation::{Interpolation, Property};
use gltf::{Accessor, Animation, Gltf, Node, Semantic, accessor::DataType};
use serde_json::Value as Json;

use crate::geometry::{Mesh, Vertex};

pub(super) struct Player {
    pub(super) file: Gltf,
}

impl Player {
    pub(super) fn new(glb: &[u8]) -> Self {
        Self { file: Gltf::from_slice(glb).unwrap() }
    }

    pub(super) fn rows(&self, accessor: &Accessor) -> Vec<Vec<f32>> {
        let start = accessor.view().unwrap().offset() + accessor.offset();
        let bytes = &self.file.blob.as_ref().unwrap()[start..][..accessor.count() * accessor.size()];
        let number = |bytes: &[u8]| {
            let (number, most) = match accessor.data_type() {
                DataType::U8 => (bytes[0].into(), 255.0),
                DataType::I16 => (bytemuck::pod_read_unaligned::<i16>(bytes).into(), 32_767.0),
                DataType::U16 => (bytemuck::pod_read_unaligned::<u16>(bytes).into(), 65_535.0),
                DataType::U32 => (bytemuck::pod_read_unaligned::<u32>(bytes) as f32, 1.0),
                _ => (bytemuck::pod_read_unaligned(bytes), 1.0),
            };
            if accessor.normalized() { number / most } else { number }
        };
        let row = |row: &[u8]| row.chunks(accessor.data_type().size()).map(number).collect();
        bytes.chunks(accessor.size()).map(row).collect()
    }

    pub(super) fn animation(&self, name: &str) -> Animation<'_> {
        self.file.animations().find(|animation| animation.name() == Some(name)).expect(name)
    }

    pub(super) fn about(&self, name: &str) -> Json {
        serde_json::from_str(self.animation(name).extras().as_ref().unwrap().get()).unwrap()
    }

    pub(super) fn node(&self, name: &str) -> usize {
        self.file.nodes().position(|node| node.name() == Some(name)).expect(name)
    }

    /// Where each node is, once each animation in turn has been cut to at its time.
    pub(super) fn posed(&self, played: &[(&str, f32)]) -> Vec<Mat4> {
        let mut locals = Vec::from_iter(self.file.nodes().map(|node| node.transform().decomposed()));
        for &(name, time) in played {
            for channel in self.animation(name).channels() {
                let sampler = channel.sampler();
                let [times, values] =
                    [sampler.input(), sampler.output()].map(|accessor| self.rows(&accessor));
                let at = times.partition_point(|key| key[0] <= time).saturating_sub(1);
                let next = (at + 1).min(times.len() - 1);
                let share = match sampler.interpolation() {
                    Interpolation::Linear if next > at => {
                        ((time - times[at][0]) / (times[next][0] - times[at][0])).max(0.0)
                    }
                    _ => 0.0,
                };
                let mixed =
                    || Vec3::from_slice(&values[at]).lerp(Vec3::from_slice(&values[next]), share).into();
                let turn = |key: usize| Quat::from_slice(&values[key]).normalize();
                let local = &mut locals[channel.target().node().index()];
                match channel.target().property() {
                    Property::Translation => local.0 = mixed(),
                    Property::Rotation => local.1 = turn(at).slerp(turn(next), share).into(),
                    _ => local.2 = mixed(),
                }
            }
        }
        let mut worlds = vec![Mat4::IDENTITY; locals.len()];
        let roots = self.file.default_scene().unwrap().nodes();
        let mut waiting: Vec<(Node, Mat4)> = roots.map(|node| (node, Mat4::IDENTITY)).collect();
        while let Some((node, parent)) = waiting.pop() {
            let (translation, rotation, scale) = locals[node.index()];
            let local = Mat4::from_scale_rotation_translation(
                scale.into(),
                Quat::from_array(rotation),
                translation.into(),
            );
            worlds[node.index()] = parent * local;
            waiting.extend(node.children().map(|child| (child, parent * local)));
        }
        worlds
    }

    /// Gives the whole mesh for any places of the nodes.
    pub(super) fn skinner(&self) -> impl Fn(&[Mat4]) -> Arc<Mesh> {
        let skin = self.file.skins().next().unwrap();
        let primitive = self.file.meshes().next().unwrap().primitives().next().unwrap();
        let attributes =
            [Semantic::Positions, Semantic::Colors(0), Semantic::Joints(0), Semantic::Weights(0)];
        let [positions, colors, joints, weights] =
            attributes.map(|each| self.rows(&primitive.get(&each).unwrap()));
        let indices =
            Vec::from_iter(self.rows(&primitive.indices().unwrap()).iter().map(|row| row[0] as u32));
        let inverses = self.rows(&skin.inverse_bind_matrices().unwrap());
        move |worlds| {
            let bound = skin.joints().zip(&inverses);
            let maps = Vec::from_iter(
                bound.map(|(node, inverse)| worlds[node.index()] * Mat4::from_cols_slice(inverse)),
            );
            let vertex = |at: usize| {
                let point = Vec3::from_slice(&positions[at]);
                let pulls = joints[at].iter().zip(&weights[at]);
                let moved: Vec3 = pulls
                    .map(|(&joint, &weight)| maps[joint as usize].transform_point3(point) * weight)
                    .sum();
                let color =
                    (Vec4::from_slice(&colors[at]) * 65_535.0).to_array().map(|channel| channel as u16);
                Vertex::new(moved.truncate(), color)
            };
            Arc::new(Mesh { vertices: (0..positions.len()).map(vertex).collect(), indices: indices.clone() })
        }
    }
}
