//! One instant of a creature.

use std::ops::Range;

use super::clock::Clock;
use super::offsets::Instant;
use super::plush::{Features, PlushSkeleton, Visage};
use super::soft::{Flesh, Warp};
use crate::creature::Creature;
use crate::geometry::{Affine2, Bounds, Chunk, Chunks, Mesh, Vec2, Vertex};
use crate::parts::{Feature, State};

/// Where a creature's bones are and which of its triangles show: all that any engine needs to draw it.
///
/// A plush pet also has a warp and a face that no bone holds. [`position`](Self::position) applies the first, and
/// [`chunks`](Self::chunks) both.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Posture {
    pub(crate) bones: Vec<Affine2>,
    pub(crate) ranges: Vec<Range<u32>>,
    pub(crate) warp: Option<Warp>,
    pub(crate) visage: Option<Visage>,
}

impl Posture {
    /// Standing still, eyes open, in the first boil frame.
    pub fn rest(creature: &Creature) -> Self {
        let bones = vec![Affine2::IDENTITY; creature.bones().len()];
        let mut posture = Self {
            bones,
            ..Self::showing(creature.layers(State::REST).map(|layer| layer.frames[0].clone()))
        };
        if let Some(toy) = creature.toy() {
            let skeleton = PlushSkeleton {
                creature,
                toy,
                rolled: Affine2::IDENTITY,
                now: &Instant::default(),
                mirror: 1.0,
                flesh: &Flesh::at_rest(),
                features: &Features::at_rest(),
                emote: None,
                clock: Clock::default(),
            };
            (posture.warp, posture.visage) = Some(skeleton.solve(&mut posture.bones)).unzip();
        }
        posture
    }

    /// Some ranges of a mesh, unmoved.
    pub(crate) fn showing(ranges: impl IntoIterator<Item = Range<u32>>) -> Self {
        Self { ranges: ranges.into_iter().collect(), ..Self::default() }
    }

    /// Where a vertex is now.
    #[inline]
    pub fn position(&self, vertex: &Vertex) -> Vec2 {
        let posed = vertex.posed(&self.bones);
        self.warp.as_ref().map_or(posed, |warp| warp.apply(posed, vertex.bones[0]))
    }

    /// Where a point that a bone carries has gone.
    pub(crate) fn carried(&self, bone: u8, point: Vec2) -> Vec2 {
        self.position(&Vertex { bones: [bone; 2], ..Vertex::new(point, [0; 4]) })
    }

    /// A soft body as plain triangles that all show: posed, with any plush face traced for so many pixels to a world unit,
    /// or else as finely as it was baked. Anything else needs only its bones.
    pub(crate) fn flattened(&self, mesh: &Mesh, pixels_per_unit: Option<f32>) -> Option<(Mesh, Self)> {
        self.warp?;
        let traced = |visage: &Visage| {
            visage.traced(&Feature::ALL, pixels_per_unit.unwrap_or(visage.pixels_per_unit), 1.0)
        };
        let face = self.visage.as_ref().map(traced).unwrap_or_default();
        let posed = |vertex: &Vertex| Vertex { position: self.position(vertex), ..*vertex };
        let mut plain = Mesh {
            vertices: mesh.vertices.iter().chain(&face.vertices).map(posed).collect(),
            indices: Vec::new(),
        };
        for (range, indices) in self.ranges.iter().zip(self.slices(mesh)) {
            match self.visage.as_ref().is_some_and(|visage| *range == visage.patches) {
                true => {
                    plain.indices.extend(face.indices.iter().map(|index| index + mesh.vertices.len() as u32))
                }
                false => plain.indices.extend_from_slice(indices),
            }
        }
        let all = 0..plain.indices.len() as u32;
        Some((plain, Self::showing([all])))
    }

    /// For each bone, the move from rest. [`position`](Self::position) applies them.
    pub fn bones(&self) -> &[Affine2] {
        &self.bones
    }

    /// The ranges of the mesh's indices that show, from back to front.
    pub fn ranges(&self) -> &[Range<u32>] {
        &self.ranges
    }

    /// The indices that show, three to a triangle.
    pub fn indices<'a>(&'a self, mesh: &'a Mesh) -> impl Iterator<Item = u32> + 'a {
        self.slices(mesh).flatten().copied()
    }

    /// What shows, posed, in chunks of at most `most_indices` (from 3 to 65,535) for an engine that takes no more at once.
    pub fn chunks(&self, mesh: &Mesh, most_indices: usize) -> Vec<Chunk> {
        let mut chunks = Chunks::default();
        self.chunks_into(mesh, most_indices, &mut chunks);
        chunks.into_vec()
    }

    /// The same as [`chunks`](Self::chunks), in buffers that are used again.
    ///
    /// A steady frame allocates nothing, except for a plush pet, whose face is traced anew each time.
    pub fn chunks_into(&self, mesh: &Mesh, most_indices: usize, chunks: &mut Chunks) {
        match self.flattened(mesh, None) {
            Some((plain, _)) => chunks.fill(&plain, plain.indices.iter().copied(), &[], most_indices),
            None => chunks.fill(mesh, self.indices(mesh), &self.bones, most_indices),
        }
    }

    pub(crate) fn slices<'a>(&'a self, mesh: &'a Mesh) -> impl Iterator<Item = &'a [u32]> {
        self.ranges.iter().filter_map(|range| mesh.indices.get(range.start as usize..range.end as usize))
    }

    /// Becomes a copy of another, in the room that it already has.
    pub(crate) fn copy(&mut self, other: &Self) {
        self.bones.clone_from(&other.bones);
        self.ranges.clone_from(&other.ranges);
        self.warp = other.warp;
        self.visage.clone_from(&other.visage);
    }

    /// Hides all but the head.
    pub(crate) fn head_only(mut self, creature: &Creature) -> Self {
        self.ranges.retain(|range| creature.is_on_head(range));
        self
    }

    /// Hides all but one part.
    pub(crate) fn part_only(mut self, creature: &Creature, part: usize) -> Self {
        self.ranges.retain(|range| !range.is_empty() && creature.part_of(range) == Some(part));
        self
    }

    /// The box round what shows now, with any emote, and with a plush pet's warp. It visits every triangle.
    ///
    /// ```
    /// use menagerie::{Animator, Creature, Detail, Pose, Recipe};
    ///
    /// let mut hero = Animator::new(Creature::bake(&Recipe::from_seed(7), Detail::for_scale(64.0)));
    /// hero.play(Pose::Hop);
    /// hero.advance(0.5 * Pose::Hop.seconds());
    /// assert!(hero.posture().bounds(hero.creature().mesh()).min.y > 0.05);
    /// ```
    pub fn bounds(&self, mesh: &Mesh) -> Bounds {
        Bounds::around(self.indices(mesh).map(|index| self.position(&mesh.vertices[index as usize])))
    }
}
