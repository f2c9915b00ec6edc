//! One boil frame of a piece, tied to a model's bones.

use std::cmp::Reverse;
use std::ops::Range;

use super::armature::Armature;
use super::footage::Footage;
use super::pieces::Piece;
use crate::geometry::{Mesh, Vec2, Vertex};

/// Triangles on the model's bones, as the creature is drawn.
#[derive(Default)]
pub(super) struct Inking {
    pub(super) vertices: Vec<Tied>,
    pub(super) indices: Vec<u32>,
}

pub(super) struct Tied {
    pub(super) position: Vec2,
    pub(super) color: [u16; 4],
    /// Bones and their weights, out of 255. The first is the heaviest.
    pub(super) weights: [(usize, u8); 4],
}

impl Inking {
    pub(super) fn bones(&self) -> impl Iterator<Item = usize> + use<> {
        let weights =
            self.vertices.iter().flat_map(|vertex| vertex.weights).filter(|&(_, weight)| weight > 0);
        let used = weights.fold(0_u128, |used, (bone, _)| used | 1 << bone);
        (0..128).filter(move |bone| used >> bone & 1 == 1)
    }
}

/// Ties the creature's triangles to the model's bones.
pub(super) struct Binder<'a> {
    footage: &'a Footage,
    armature: &'a Armature,
    mesh: &'a Mesh,
    /// Where each vertex of the mesh is in the inking that is being made, if it is.
    places: Vec<u32>,
}

impl<'a> Binder<'a> {
    pub(super) fn new(footage: &'a Footage, armature: &'a Armature, mesh: &'a Mesh) -> Self {
        Self { footage, armature, mesh, places: vec![u32::MAX; mesh.vertices.len()] }
    }

    pub(super) fn tie(&mut self, piece: &Piece, frame: &Range<u32>) -> Inking {
        let Self { footage, armature, mesh, .. } = *self;
        let moment = &footage.moments[piece.typical_moment()];
        let to_eyes = armature.motion(armature.eyes_bone, moment).inverse();
        let indices = &mesh.indices[frame.start as usize..frame.end as usize];
        let mut inking = Inking::default();
        for &[a, b, c] in indices.as_chunks::<3>().0 {
            let [p, q, r] = [a, b, c].map(|index| &mesh.vertices[index as usize]);
            let area = (q.position - p.position).perp_dot(r.position - p.position);
            if area == 0.0 || [p, q, r].iter().all(|vertex| vertex.color[3] == 0) {
                continue;
            }
            // Some engines draw all that faces away before all that faces us, so every triangle has to face us.
            let is_mirrored = moment.posture.bones[usize::from(p.bones[0])].matrix2.determinant() < 0.0;
            for index in if (area < 0.0) == is_mirrored { [a, b, c] } else { [a, c, b] } {
                let (vertex, place) = (&mesh.vertices[index as usize], &mut self.places[index as usize]);
                if *place == u32::MAX {
                    *place = inking.vertices.len() as u32;
                    inking.vertices.push(if piece.is_pinned {
                        let position = to_eyes.transform_point2(moment.posture.position(vertex));
                        let weights = [(armature.eyes_bone, 255), (0, 0), (0, 0), (0, 0)];
                        Tied { position, color: vertex.color, weights }
                    } else {
                        Tied {
                            position: vertex.position,
                            color: vertex.color,
                            weights: weights_of(vertex, armature),
                        }
                    });
                }
                inking.indices.push(*place);
            }
        }
        for &index in indices {
            self.places[index as usize] = u32::MAX;
        }
        inking
    }
}

fn weights_of(vertex: &Vertex, armature: &Armature) -> [(usize, u8); 4] {
    let second = if vertex.bones[0] == vertex.bones[1] { 0 } else { vertex.weight };
    let split = |bone: u8, weight: u8| {
        let [(middle, _), (end, share)] = armature.shares(bone.into(), vertex.position);
        let outer = (share * f32::from(weight) + 0.5) as u8;
        [(middle, weight - outer), (end, outer)]
    };
    let [[a, b], [c, d]] = [split(vertex.bones[0], 255 - second), split(vertex.bones[1], second)];
    let mut weights = [a, b, c, d];
    weights.sort_by_key(|&(_, weight)| Reverse(weight));
    weights
}
