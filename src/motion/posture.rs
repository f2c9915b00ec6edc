//! One instant of a creature.

use std::ops::Range;

use crate::creature::{Creature, State};
use crate::geometry::{Affine2, Bounds, Chunk, Mesh};

/// Where a creature's bones are and which of its triangles show: all that any engine needs to draw it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Posture {
    pub(crate) bones: Vec<Affine2>,
    pub(crate) ranges: Vec<Range<u32>>,
}

impl Posture {
    /// Standing still, eyes open, in the first boil frame.
    pub fn rest(creature: &Creature) -> Self {
        let bones = vec![Affine2::IDENTITY; creature.bones().len()];
        Self { bones, ranges: creature.layers(State::REST).map(|layer| layer.frames[0].clone()).collect() }
    }

    /// For each bone, the move from rest. [`Vertex::posed`](crate::Vertex::posed) applies them.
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
        mesh.chunks(&self.indices(mesh).collect::<Vec<_>>(), &self.bones, most_indices)
    }

    pub(crate) fn slices<'a>(&'a self, mesh: &'a Mesh) -> impl Iterator<Item = &'a [u32]> {
        self.ranges.iter().filter_map(|range| mesh.indices.get(range.start as usize..range.end as usize))
    }

    /// Becomes a copy of another, in the room that it already has.
    pub(crate) fn copy(&mut self, other: &Self) {
        self.bones.clone_from(&other.bones);
        self.ranges.clone_from(&other.ranges);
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

    /// The box round what shows.
    pub(crate) fn bounds(&self, mesh: &Mesh) -> Bounds {
        Bounds::around(self.indices(mesh).map(|index| mesh.vertices[index as usize].posed(&self.bones)))
    }
}
