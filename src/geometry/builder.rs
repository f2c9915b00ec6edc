//! Where triangles collect while something is drawn, for all boil frames at once.

use std::ops::Range;

use super::{Mesh, Vec2, Vertex};

/// How many times a drawing is inked.
pub(crate) const BOIL_FRAMES: usize = 3;

/// The most triangles that one drawing call may make.
const CALL_LIMIT: usize = 4_000_000;

/// The most tests against edges that one drawing call may make.
const WORK_LIMIT: usize = 48 * CALL_LIMIT;

/// A shorter run of triangles than this is stored in each frame that shows it, which saves a range.
const WORTH_SHARING: usize = 32;

/// The indices that each boil frame shows.
pub(crate) type Inkings = [Range<u32>; BOIL_FRAMES];

const EVERY_FRAME: u32 = (1 << BOIL_FRAMES) - 1;

#[derive(Clone, Copy, Debug)]
pub(super) struct Triangle {
    pub(super) corners: [u32; 3],
    /// One bit for each boil frame that shows it.
    pub(super) frames: u32,
}

/// A point in a builder's history.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark {
    pub(super) vertices: usize,
    pub(super) triangles: usize,
}

/// Triangles in drawing order, each tagged with the boil frames that show it.
#[derive(Debug)]
pub(crate) struct MeshBuilder {
    pub(crate) vertices: Vec<Vertex>,
    pub(super) triangles: Vec<Triangle>,
    /// The triangles that have been filed, frame by frame, in the first `filed` of these. The rest is scratch space.
    indices: Vec<u32>,
    filed: usize,
    /// The boil frames that new triangles go to, one to a bit.
    showing: u32,
    /// How many triangles there were when this drawing call began, and how many tests against edges it has made.
    call_start: usize,
    work: usize,
    overflowed: bool,
}

impl Default for MeshBuilder {
    fn default() -> Self {
        Self {
            vertices: Vec::new(),
            triangles: Vec::new(),
            indices: Vec::new(),
            filed: 0,
            showing: EVERY_FRAME,
            call_start: 0,
            work: 0,
            overflowed: false,
        }
    }
}

impl MeshBuilder {
    /// Sends what follows to one boil frame, or to all.
    pub(crate) fn show_in(&mut self, frame: Option<usize>) {
        self.showing = frame.map_or(EVERY_FRAME, |frame| 1 << frame);
    }

    /// Sends what follows to every boil frame but one. Past the last frame, that is to all.
    #[inline]
    pub(crate) fn hide_in(&mut self, frame: usize) {
        self.showing = EVERY_FRAME & !(1 << frame);
    }

    pub(crate) fn mark(&self) -> Mark {
        Mark { vertices: self.vertices.len(), triangles: self.triangles.len() }
    }

    /// Takes back everything since `mark`.
    pub(super) fn rewind(&mut self, mark: Mark) {
        self.vertices.truncate(mark.vertices);
        self.triangles.truncate(mark.triangles);
    }

    /// The same, and forgets that it overflowed.
    pub(crate) fn start_over(&mut self, mark: Mark) {
        self.rewind(mark);
        self.overflowed = false;
    }

    /// The vertices made since `mark`.
    pub(crate) fn since(&mut self, mark: Mark) -> &mut [Vertex] {
        &mut self.vertices[mark.vertices..]
    }

    /// Starts counting toward the limit on one call.
    pub(crate) fn begin_call(&mut self) {
        self.call_start = self.triangles.len();
        self.work = 0;
    }

    /// Counts all that was drawn since `mark` as one call, although it was made of several.
    pub(crate) fn join_calls(&mut self, mark: Mark) {
        self.call_start = mark.triangles;
    }

    /// How many more triangles this call may make.
    pub(crate) fn room(&self) -> usize {
        let used = self.triangles.len().saturating_sub(self.call_start);
        if self.overflowed { 0 } else { CALL_LIMIT.saturating_sub(used) }
    }

    /// Whether about this many more triangles fit. Once refused, the builder stays overflowed.
    pub(crate) fn admits(&mut self, triangles: f32) -> bool {
        self.overflowed |= triangles.is_nan() || triangles >= self.room() as f32;
        !self.overflowed
    }

    /// Counts tests against edges, which bounds the time that a tangled outline can take.
    #[inline]
    pub(crate) fn spend(&mut self, work: usize) -> bool {
        self.work += work;
        self.overflowed |= self.work > WORK_LIMIT;
        !self.overflowed
    }

    pub(crate) fn overflowed(&self) -> bool {
        self.overflowed
    }

    /// The index that the next vertex will have.
    #[inline]
    pub(crate) fn next(&self) -> u32 {
        self.vertices.len() as u32
    }

    #[inline]
    pub(crate) fn vertex(&mut self, position: Vec2, color: [u16; 4]) -> u32 {
        self.vertices.push(Vertex::new(position, color));
        self.next() - 1
    }

    #[inline]
    pub(crate) fn triangle(&mut self, a: u32, b: u32, c: u32) {
        self.triangles.push(Triangle { corners: [a, b, c], frames: self.showing });
    }

    /// Joins the pair of vertices that starts at `from` to the pair that starts at `to`.
    #[inline]
    pub(crate) fn rung(&mut self, from: u32, to: u32) {
        let frames = self.showing;
        self.triangles.extend_from_slice(&[
            Triangle { corners: [from, from + 1, to], frames },
            Triangle { corners: [from + 1, to + 1, to], frames },
        ]);
    }

    /// Joins each pair of vertices from `first` on to the next pair. A pair that are in one place is a point, and
    /// takes one triangle to reach.
    #[inline]
    pub(crate) fn strip(&mut self, first: u32) {
        let frames = self.showing;
        let pairs = self.vertices[first as usize..].as_chunks::<2>().0;
        let start = self.triangles.len();
        self.triangles.resize(start + 2 * pairs.len(), Triangle { corners: [0; 3], frames });
        let triangles = &mut self.triangles[start..];
        let mut count = 0;
        let mut was_open = None;
        for (to, [left, right]) in (first..).step_by(2).zip(pairs) {
            let is_open = left.position.cmpne(right.position).any();
            if let Some(was_open) = was_open.replace(is_open) {
                triangles[count].corners = [to - 2, to - 1, to];
                count += usize::from(was_open);
                triangles[count].corners = [to - 1, to + 1, to];
                count += usize::from(is_open);
            }
        }
        self.triangles.truncate(start + count);
    }

    /// A convex polygon in one colour.
    #[inline]
    pub(crate) fn convex(&mut self, points: impl IntoIterator<Item = Vec2>, color: [u16; 4]) {
        let first = self.next();
        let frames = self.showing;
        self.vertices.extend(points.into_iter().map(|point| Vertex::new(point, color)));
        let fan = first + 2..self.next();
        self.triangles.extend(fan.map(|last| Triangle { corners: [first, last - 1, last], frames }));
    }

    /// Triangles from `hub` to each neighbouring pair of the vertices after it, all the way round.
    pub(crate) fn fan(&mut self, hub: u32) {
        let mut previous = self.next() - 1;
        for corner in hub + 1..self.next() {
            self.triangle(hub, previous, corner);
            previous = corner;
        }
    }

    /// Fills the ring of vertices from `first` on, all of which can be seen from `hub`. It takes a vertex there only
    /// if its own first vertex will not do.
    pub(crate) fn close_ring(&mut self, first: u32, hub: Vec2) {
        let ring = &self.vertices[first as usize..];
        let start = ring[0].position;
        let mut turns = [false; 2];
        for pair in ring[1..].windows(2) {
            let turn = (pair[0].position - start).perp_dot(pair[1].position - start);
            turns = [turns[0] | (turn > 1e-9), turns[1] | (turn < -1e-9)];
        }
        let end = self.next();
        let (apex, mut previous, from) = match turns {
            [true, true] => (self.vertex(hub, ring[0].color), end - 1, first),
            _ => (first, first + 1, first + 2),
        };
        for corner in from..end {
            self.triangle(apex, previous, corner);
            previous = corner;
        }
    }

    /// Repeats everything since `mark`, moved and in another colour.
    pub(crate) fn reprint(&mut self, mark: Mark, offset: Vec2, color: [u16; 4]) {
        let end = self.mark();
        let shift = (end.vertices - mark.vertices) as u32;
        self.vertices.extend_from_within(mark.vertices..);
        self.triangles.extend_from_within(mark.triangles..);
        for vertex in self.since(end) {
            *vertex = Vertex::new(vertex.position + offset, color);
        }
        for triangle in &mut self.triangles[end.triangles..] {
            triangle.corners = triangle.corners.map(|corner| corner + shift);
        }
    }

    /// Starts again from a mesh, to add to its end.
    pub(crate) fn resume(&mut self, mesh: &Mesh) {
        self.vertices.clone_from(&mesh.vertices);
        self.triangles.clear();
        self.filed = mesh.indices.len();
        self.make_room(0);
        self.indices[..self.filed].copy_from_slice(&mesh.indices);
    }

    fn make_room(&mut self, indices: usize) {
        self.indices.resize(self.indices.len().max(self.filed + indices), 0);
    }

    /// Files the triangles drawn since the last time, and returns the indices that each boil frame shows of them.
    /// With fewer `frames` than usual, the rest repeat the first.
    pub(crate) fn file(&mut self, frames: usize) -> Inkings {
        let inkings = self.file_some(0..self.triangles.len(), frames);
        self.triangles.clear();
        inkings
    }

    /// The same in several stretches, so that a long run which every frame shows is stored only once.
    pub(crate) fn file_in_stretches(&mut self, frames: usize, mut take: impl FnMut(Inkings)) {
        let is_shared = |triangle: &Triangle| triangle.frames & EVERY_FRAME == EVERY_FRAME;
        let count = self.triangles.len();
        let mut unfiled = 0;
        let mut start = if frames > 1 { 0 } else { count };
        while start < count {
            let end = start + self.triangles[start..].iter().take_while(|each| is_shared(each)).count();
            if end - start >= WORTH_SHARING || end - start == count {
                if start > unfiled {
                    take(self.file_some(unfiled..start, frames));
                }
                take(self.file_some(start..end, 1));
                unfiled = end;
            }
            start = end + self.triangles[end..].iter().take_while(|each| !is_shared(each)).count();
        }
        if unfiled < count || count == 0 {
            take(self.file_some(unfiled..count, frames));
        }
        self.triangles.clear();
    }

    fn file_some(&mut self, some: Range<usize>, frames: usize) -> Inkings {
        let mut ranges = Inkings::default();
        self.make_room(3 * some.len() * frames + 1);
        for frame in 0..BOIL_FRAMES {
            ranges[frame] =
                if frame < frames { self.file_frame(some.clone(), frame) } else { ranges[0].clone() };
        }
        ranges
    }

    fn file_frame(&mut self, some: Range<usize>, frame: usize) -> Range<u32> {
        let indices = &mut self.indices[..];
        let start = self.filed;
        let mut end = start;
        // Every triangle is written and only some are kept, as a branch here would be a coin toss.
        // The fourth word makes it one wide copy, and is written over.
        for &Triangle { corners: [a, b, c], frames } in &self.triangles[some] {
            indices[end..][..4].copy_from_slice(&[a, b, c, frames]);
            end += 3 * (frames >> frame & 1) as usize;
        }
        self.filed = end;
        start as u32..end as u32
    }

    /// How many indices have been filed.
    pub(crate) fn filed(&self) -> usize {
        self.filed
    }

    /// A copy of what has been filed, with no room to spare.
    pub(crate) fn mesh(&self) -> Mesh {
        // Adding zero turns −0 into 0, which is all that platforms' `min` and `max` disagree on.
        let settled = |vertex: &Vertex| Vertex { position: vertex.position + 0.0, ..*vertex };
        Mesh {
            vertices: self.vertices.iter().map(settled).collect(),
            indices: self.indices[..self.filed].to_vec(),
        }
    }
}
