//! Triangles: the border between drawing and output.

use bytemuck::{Pod, Zeroable};

use super::{Affine2, Bounds, Vec2};

/// One corner of a triangle.
///
/// It is [`Pod`]: 20 bytes in the machine's byte order, aligned to 4, with no padding.
///
/// | Offset | Field | Type |
/// | --- | --- | --- |
/// | 0 | `position` | 2 × `f32` |
/// | 8 | `color` | 4 × `u16` |
/// | 16 | `bones` | 2 × `u8` |
/// | 18 | `weight` | `u8` |
/// | 19 | `additive` | `u8` |
///
/// ```
/// use menagerie::{Creature, Detail, Recipe};
///
/// let creature = Creature::bake(&Recipe::from_seed(7), Detail::for_scale(64.0));
/// let bytes: &[u8] = bytemuck::cast_slice(creature.mesh().vertices());
/// assert_eq!(bytes.len(), 20 * creature.mesh().vertices().len());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
#[non_exhaustive]
pub struct Vertex {
    /// Where it is at rest, y up.
    pub position: Vec2,
    /// Linear red, green and blue, and straight alpha, each from 0 to 65535.
    pub color: [u16; 4],
    /// The two bones that carry it.
    pub bones: [u8; 2],
    /// The share of the second bone, from 0 to 255.
    pub weight: u8,
    /// 1 if the colour is added to what lies behind, as a glow is; otherwise 0.
    pub additive: u8,
}

impl Vertex {
    #[inline]
    pub(crate) fn new(position: Vec2, color: [u16; 4]) -> Self {
        Self { position, color, bones: [0; 2], weight: 0, additive: 0 }
    }

    /// Where the vertex is once its bones have moved. A bone that is missing stays at rest.
    #[inline]
    pub(crate) fn posed(&self, bones: &[Affine2]) -> Vec2 {
        let by = |bone: u8| {
            bones.get(usize::from(bone)).map_or(self.position, |bone| bone.transform_point2(self.position))
        };
        match self.weight {
            0 => by(self.bones[0]),
            weight => by(self.bones[0]).lerp(by(self.bones[1]), f32::from(weight) / 255.0),
        }
    }
}

/// Vertex-coloured triangles, drawn in the order of their indices with no depth test.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    pub(crate) vertices: Vec<Vertex>,
    pub(crate) indices: Vec<u32>,
}

impl Mesh {
    /// Every vertex.
    pub fn vertices(&self) -> &[Vertex] {
        &self.vertices
    }

    /// Three indices a triangle, for every boil frame and state. Show only some ranges at a time.
    pub fn indices(&self) -> &[u32] {
        &self.indices
    }

    /// The box round every vertex at rest.
    pub fn bounds(&self) -> Bounds {
        // Boxes round a few at a time do not wait for each other.
        let around = |some: &[Vertex]| Bounds::around(some.iter().map(|vertex| vertex.position));
        let (eights, rest) = self.vertices.as_chunks::<8>();
        let corners = |bounds: Bounds| [bounds.min, bounds.max];
        Bounds::around(
            eights
                .iter()
                .flat_map(|eight| corners(around(eight)))
                .chain(rest.iter().map(|vertex| vertex.position)),
        )
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(self.vertices()) + size_of_val(self.indices())
    }

    /// A hash of every bit. It is the same on any machine for the same drawing.
    #[cfg(feature = "app")]
    pub(crate) fn fingerprint(&self) -> u64 {
        use super::Seed;

        let vertices = self.vertices.iter().fold(Seed::new(0), |hash, v| {
            let rig = u32::from_le_bytes([v.bones[0], v.bones[1], v.weight, v.additive]);
            hash.with(u64::from(v.position.x.to_bits()) << 32 | u64::from(v.position.y.to_bits()))
                .with(v.color.iter().fold(0, |word, &channel| word << 16 | u64::from(channel)))
                .with(rig.into())
        });
        let word =
            |three: &[u32]| three.iter().fold(0, |word: u64, &index| word.rotate_left(21) ^ u64::from(index));
        self.indices.chunks(3).map(word).fold(vertices, Seed::with).bits()
    }
}
