//! Many drawings in one mesh, and so in one draw call.

use std::sync::Arc;

use super::Drawing;
use crate::geometry::{Mesh, Vec2, Vertex};

impl Drawing {
    /// Several drawings as one, each moved by its offset.
    pub(crate) fn gathered<'a>(drawings: impl Iterator<Item = (&'a Self, Vec2)> + Clone) -> Self {
        let mut mesh = Mesh::default();
        for (drawing, offset) in drawings.clone() {
            let moved = |vertex: &Vertex| Vertex { position: vertex.position + offset, ..*vertex };
            mesh.vertices.extend(drawing.mesh.vertices.iter().map(moved));
        }
        let mut gather = |frame: usize| {
            let start = mesh.indices.len() as u32;
            let mut base = 0;
            for (drawing, _) in drawings.clone() {
                mesh.indices.extend(drawing.indices(frame).iter().map(|index| index + base));
                base += drawing.mesh.vertices.len() as u32;
            }
            start..mesh.indices.len() as u32
        };
        let boils = drawings.clone().any(|(drawing, _)| drawing.frames[0] != drawing.frames[1]);
        let first = gather(0);
        let frames =
            std::array::from_fn(|frame| if boils && frame > 0 { gather(frame) } else { first.clone() });
        Self { mesh: Arc::new(mesh), frames, scale: 1.0 }
    }

    /// Copies of its first frame one after another, each on the bone of its number.
    pub(crate) fn repeated(&self, copies: usize) -> Self {
        let mut all = Self::gathered(std::iter::repeat_n((self, Vec2::ZERO), copies));
        let vertices = &mut Arc::make_mut(&mut all.mesh).vertices;
        for (index, vertex) in vertices.iter_mut().enumerate() {
            vertex.bones = [(index / self.mesh.vertices.len()) as u8; 2];
        }
        all
    }
}
