//! Triangles that were drawn elsewhere.

use super::Sketch;
use crate::geometry::{Mesh, Vec2, Vertex};

impl Sketch {
    /// Lays ready-made triangles, each vertex where `place` puts it: in one boil frame, or in all.
    pub(crate) fn paste(
        &mut self,
        mesh: &Mesh,
        indices: impl Iterator<Item = u32>,
        frame: Option<usize>,
        place: impl Fn(&Vertex) -> Vec2,
    ) {
        let mut copies = vec![None; mesh.vertices.len()];
        let copy = |index: u32| {
            *copies[index as usize].get_or_insert_with(|| {
                let vertex = &mesh.vertices[index as usize];
                let plain = Vertex::new(place(vertex) / self.scale, vertex.color);
                self.builder.vertices.push(Vertex { additive: vertex.additive, ..plain });
                self.builder.next() - 1
            })
        };
        let corners: Vec<_> = indices.map(copy).collect();
        self.builder.show_in(frame);
        for &[a, b, c] in corners.as_chunks().0 {
            self.builder.triangle(a, b, c);
        }
        self.builder.show_in(None);
    }
}
