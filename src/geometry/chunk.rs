//! Triangles in the plainest form that any engine takes.

use std::ops::Deref;

use super::{Affine2, Color, Mesh, Vec2};

/// Posed triangles with 8-bit colours and 16-bit indices: one draw call of another engine.
///
/// Blend them as ordinary straight alpha, in order, with no depth test and no culling.
///
/// ```
/// use menagerie::{Creature, Detail, Posture, Recipe};
///
/// let creature = Creature::bake(&Recipe::from_seed(7), Detail::for_scale(128.0));
/// for chunk in Posture::rest(&creature).chunks(creature.mesh(), 3000) {
///     assert!(chunk.indices.len() <= 3000 && chunk.positions.len() == chunk.colors.len());
/// }
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Chunk {
    /// Where each vertex is, y up.
    pub positions: Vec<Vec2>,
    /// Each vertex's sRGB red, green and blue, and straight alpha. A glow is an ordinary faint colour.
    pub colors: Vec<[u8; 4]>,
    /// Three to a triangle.
    pub indices: Vec<u16>,
}

/// Buffers that `chunks_into` fills, to be kept from frame to frame. It reads as a slice of [`Chunk`]s.
///
/// They grow only for a larger mesh, larger chunks or more of them than they have held before.
///
/// ```
/// use menagerie::{Animator, Chunks, Creature, Detail, Recipe};
///
/// let mut hero = Animator::new(Creature::bake(&Recipe::from_seed(7), Detail::for_scale(128.0)));
/// let mut chunks = Chunks::default();
/// for _ in 0..3 {
///     hero.advance(1.0 / 60.0);
///     hero.posture().chunks_into(hero.creature().mesh(), 3000, &mut chunks);
///     for chunk in &chunks {
///         assert!(chunk.indices.len() <= 3000);
///     }
/// }
/// ```
#[derive(Clone, Debug, Default)]
pub struct Chunks {
    /// Those past the first `used` are kept only for their room.
    chunks: Vec<Chunk>,
    used: usize,
    /// For each vertex of the mesh, its place in the chunk that is being filled.
    places: Vec<Option<u16>>,
    /// The vertices that have a place.
    placed: Vec<u32>,
}

impl Deref for Chunks {
    type Target = [Chunk];

    fn deref(&self) -> &[Chunk] {
        &self.chunks[..self.used]
    }
}

impl<'a> IntoIterator for &'a Chunks {
    type Item = &'a Chunk;
    type IntoIter = std::slice::Iter<'a, Chunk>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl Chunks {
    /// Cuts some of a mesh's triangles into chunks of at most `most` indices, and so at most as many vertices.
    pub(crate) fn fill(
        &mut self,
        mesh: &Mesh,
        indices: impl Iterator<Item = u32>,
        bones: &[Affine2],
        most: usize,
    ) {
        let most = most.clamp(3, u16::MAX.into()) / 3 * 3;
        // Room for the most that this mesh could need, so that no boil frame or pose outgrows it.
        let index_room = most.min(mesh.indices.len());
        let vertex_room = most.min(mesh.vertices.len());
        self.used = 0;
        self.places.resize(mesh.vertices.len(), None);
        self.placed.reserve(vertex_room);
        let mut indices = indices.peekable();
        while indices.peek().is_some() {
            if self.used == self.chunks.len() {
                self.chunks.push(Chunk::default());
            }
            let chunk = &mut self.chunks[self.used];
            self.used += 1;
            chunk.reset(vertex_room, index_room);
            for index in indices.by_ref().take(most) {
                let place = self.places[index as usize].get_or_insert_with(|| {
                    let vertex = &mesh.vertices[index as usize];
                    self.placed.push(index);
                    chunk.positions.push(vertex.posed(bones));
                    chunk.colors.push(Color::unpacked(vertex.color));
                    chunk.positions.len() as u16 - 1
                });
                chunk.indices.push(*place);
            }
            for index in self.placed.drain(..) {
                self.places[index as usize] = None;
            }
        }
    }

    pub(crate) fn into_vec(mut self) -> Vec<Chunk> {
        self.chunks.truncate(self.used);
        self.chunks
    }
}

impl Chunk {
    /// Empties it, and makes room for so many vertices and indices.
    fn reset(&mut self, vertices: usize, indices: usize) {
        self.positions.clear();
        self.positions.reserve(vertices);
        self.colors.clear();
        self.colors.reserve(vertices);
        self.indices.clear();
        self.indices.reserve(indices);
    }
}
