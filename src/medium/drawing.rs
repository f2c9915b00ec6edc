//! What comes off a sketch.

use std::{ops::Range, sync::Arc};

use crate::geometry::{BOIL_FRAMES, Chunk, Chunks, Mesh};

/// A finished [`Sketch`](crate::Sketch): one mesh that holds three inkings of the same thing.
#[derive(Clone, Debug)]
pub struct Drawing {
    pub(crate) mesh: Arc<Mesh>,
    pub(crate) frames: [Range<u32>; BOIL_FRAMES],
    pub(crate) scale: f32,
}

impl Drawing {
    /// The vertices and indices of every frame.
    pub fn mesh(&self) -> &Mesh {
        &self.mesh
    }

    /// One boil frame, in chunks of at most `most_indices` (from 3 to 65,535) for an engine that takes no more at once.
    pub fn chunks(&self, frame: usize, most_indices: usize) -> Vec<Chunk> {
        let mut chunks = Chunks::default();
        self.chunks_into(frame, most_indices, &mut chunks);
        chunks.into_vec()
    }

    /// The same as [`chunks`](Self::chunks), in buffers that are used again. Once they have held each frame,
    /// it allocates nothing.
    pub fn chunks_into(&self, frame: usize, most_indices: usize, chunks: &mut Chunks) {
        chunks.fill(&self.mesh, self.indices(frame).iter().copied(), &[], most_indices);
    }

    /// The triangles of one boil frame. Frames count on for ever and repeat every three.
    pub fn indices(&self, frame: usize) -> &[u32] {
        let range = &self.frames[frame % BOIL_FRAMES];
        &self.mesh.indices[range.start as usize..range.end as usize]
    }
}
