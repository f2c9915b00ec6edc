//! A soft toy's eyes and mouth, which change smoothly, as a few drawings to swap between.

use super::footage::Footage;
use crate::geometry::{Inkings, Mesh};
use crate::motion::Visage;
use crate::parts::Feature;

const HALVES: [&[Feature]; 2] = [&[Feature::LeftEye, Feature::RightEye], &[Feature::Mouth]];
/// How unlike a drawing a face may be and still be shown by it: when it holds still, and when it is changing.
const LIKE_ENOUGH: [f32; 2] = [0.2, 0.9];
/// A face is changing if it differs by this much from one slice to the next.
const CHANGING: f32 = 0.004;

/// There are about a hundred drawings, so their curves are followed no more closely than those of any other.
const SLACK: f32 = 3.0;

pub(super) struct PlushFaces {
    drawings: Vec<Inkings>,
    /// For each moment, the drawing of the eyes and that of the mouth.
    shown: Vec<[usize; 2]>,
}

impl PlushFaces {
    /// Traces them onto the end of a mesh. Any other creature has none.
    pub(super) fn of(footage: &Footage, mesh: &mut Mesh) -> Self {
        let moments = &footage.moments;
        let faces = Vec::from_iter(moments.iter().filter_map(|moment| moment.posture.visage.as_ref()));
        let mut all = Self { drawings: Vec::new(), shown: vec![[0; 2]; faces.len()] };
        let pixels_per_unit = footage.creature().detail().pixels_per_unit() as f32;
        for (half, features) in HALVES.into_iter().enumerate() {
            let unlike = |a: &Visage, b: &Visage| a.unlikeness(b, features[0]);
            let is_changing = |index: usize| {
                let is_next = moments
                    .get(index + 1)
                    .is_some_and(|next| (0.0..0.05).contains(&(next.time - moments[index].time)));
                is_next && unlike(faces[index], faces[index + 1]) > CHANGING
            };
            let mut chosen: Vec<&Visage> = Vec::new();
            for (changing, like_enough) in [false, true].into_iter().zip(LIKE_ENOUGH) {
                for index in (0..faces.len()).filter(|&index| is_changing(index) == changing) {
                    if chosen.iter().rev().all(|face| unlike(face, faces[index]) > like_enough) {
                        chosen.push(faces[index]);
                    }
                }
            }
            for (shown, face) in all.shown.iter_mut().zip(&faces) {
                let each = chosen.iter().map(|drawn| unlike(drawn, face)).enumerate();
                let nearest = each.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index);
                shown[half] = all.drawings.len() + nearest;
            }
            for face in chosen {
                let traced = face.traced(features, pixels_per_unit, SLACK);
                let start = mesh.indices.len() as u32;
                mesh.indices.extend(traced.indices.iter().map(|index| index + mesh.vertices.len() as u32));
                mesh.vertices.extend(traced.vertices);
                all.drawings.push(std::array::from_fn(|_| start..mesh.indices.len() as u32));
            }
        }
        all
    }

    pub(super) fn at(&self, moment: usize) -> Option<[usize; 2]> {
        self.shown.get(moment).copied()
    }

    pub(super) fn frames(&self, drawing: usize) -> Inkings {
        self.drawings[drawing].clone()
    }
}
