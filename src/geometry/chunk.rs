//! Triangles in the plainest form that any engine takes.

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

impl Mesh {
    /// Cuts some of the triangles into chunks of at most `most` indices, and so at most as many vertices.
    pub(crate) fn chunks(&self, indices: &[u32], bones: &[Affine2], most: usize) -> Vec<Chunk> {
        let mut places = vec![None; self.vertices.len()];
        let chunk = |indices: &[u32]| {
            let mut chunk = Chunk::default();
            for &index in indices {
                chunk.indices.push(*places[index as usize].get_or_insert_with(|| {
                    let vertex = &self.vertices[index as usize];
                    chunk.positions.push(vertex.posed(bones));
                    chunk.colors.push(Color::unpacked(vertex.color));
                    chunk.positions.len() as u16 - 1
                }));
            }
            indices.iter().for_each(|&index| places[index as usize] = None);
            chunk
        };
        indices.chunks(most.clamp(3, u16::MAX.into()) / 3 * 3).map(chunk).collect()
    }
}
