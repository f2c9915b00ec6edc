//! Cuts triangles to a region, exactly.
//!
//! A triangle that no edge crosses is kept or dropped whole. Any other is split along each edge
//! that crosses it, which leaves convex pieces that lie wholly inside or outside. That holds for
//! any rings: concave, nested or self-crossing. Mostly the edges that cross a triangle bound one convex
//! piece, and only that has to be found.

use wide::{CmpGt, CmpLt, f32x4};

use super::builder::Triangle;
use super::edges::{Edge, HAIR};
use super::lanes::Vec2x4;
use super::math::{greater, lesser, rounded};
use super::{Mark, MeshBuilder, Region, Vec2, Vertex};

/// The most corners that a piece has before it is halved.
const CORNERS: usize = 8;

/// The most edges that are tried as the sides of one piece, and so the most corners that it has, with one to spare.
const SIDES: usize = 12;
const SIDED: usize = SIDES + 4;

/// A convex polygon, and the first edge not yet tried on it.
#[derive(Clone, Copy, Debug)]
struct Piece {
    points: [Vec2; CORNERS],
    count: usize,
    edge: usize,
}

impl Piece {
    fn of(points: &[Vec2], edge: usize) -> Self {
        let mut piece = Self { points: [Vec2::ZERO; CORNERS], count: points.len(), edge };
        piece.points[..points.len()].copy_from_slice(points);
        piece
    }

    #[inline]
    fn push(&mut self, point: Vec2) {
        self.points[self.count % CORNERS] = point;
        self.count += 1;
    }

    /// The halves on each side of an edge, if the edge passes through this piece.
    #[inline]
    fn split(&self, edge: &Edge, next: usize) -> Option<[Self; 2]> {
        let (start, way) = (Vec2x4::splat(edge.start), Vec2x4::splat(edge.way));
        let side = |four: &[Vec2]| way.perp_dot(Vec2x4::gather(four, |&point| point) - start);
        let (low, high) = (side(&self.points[..4]), side(&self.points[4..]));
        let any = |low: f32x4, high: f32x4| {
            (low.move_mask() | high.move_mask() << 4) & ((1 << self.count) - 1) != 0
        };
        if !(any(low.cmp_gt(HAIR), high.cmp_gt(HAIR)) & any(low.cmp_lt(-HAIR), high.cmp_lt(-HAIR))) {
            return None;
        }
        let sides: [f32; CORNERS] = bytemuck::cast([low, high]);
        let (points, sides) = (&self.points[..self.count], &sides[..self.count]);
        let mut halves = [Self::of(&[], next); 2];
        let (mut before, mut reach) = (self.count - 1, [0.0; 2]);
        for after in 0..self.count {
            let (from, to) = (sides[before], sides[after]);
            let (left, crosses) = (to > 0.0, (from > 0.0) != (to > 0.0));
            if crosses {
                let crossing = points[before].lerp(points[after], from / (from - to));
                reach[usize::from(left)] = edge.way.dot(crossing - edge.start);
                halves[0].push(crossing);
                halves[1].push(crossing);
            }
            halves[usize::from(left)].push(points[after]);
            before = after;
        }
        let overlaps = greater(reach[0], reach[1]) > HAIR && lesser(reach[0], reach[1]) < edge.length - HAIR;
        (overlaps && halves[0].count.max(halves[1].count) <= CORNERS).then_some(halves)
    }
}

/// Scratch space for clipping.
#[derive(Debug, Default)]
pub(crate) struct Clipper {
    vertices: Vec<Vertex>,
    triangles: Vec<Triangle>,
    /// For each old vertex: its bins, and its new index once it has one.
    known: Vec<([u8; 2], u32)>,
    edges: Vec<Edge>,
    pieces: Vec<Piece>,
}

impl Clipper {
    /// Cuts everything drawn since `mark` to `region`. It may cut across a dent in the edge that is no deeper
    /// than `slack`, and so lose a sliver; it never keeps what is outside.
    pub(crate) fn clip(&mut self, builder: &mut MeshBuilder, mark: Mark, region: &Region, slack: f32) {
        if builder.vertices.len() == mark.vertices {
            return;
        }
        self.vertices.clear();
        self.vertices.extend_from_slice(&builder.vertices[mark.vertices..]);
        self.triangles.clear();
        self.triangles.extend_from_slice(&builder.triangles[mark.triangles..]);
        builder.rewind(mark);
        self.known.clear();
        self.known.extend(self.vertices.iter().map(|v| (region.bin(v.position), u32::MAX)));
        for index in 0..self.triangles.len() {
            let Triangle { corners, frames } = self.triangles[index];
            let old = |corner: usize| corners[corner] as usize - mark.vertices;
            let old = [old(0), old(1), old(2)];
            let (a, b, c) = (self.known[old[0]].0, self.known[old[1]].0, self.known[old[2]].0);
            let low = [a[0].min(b[0]).min(c[0]), a[1].min(b[1]).min(c[1])];
            let high = [a[0].max(b[0]).max(c[0]), a[1].max(b[1]).max(c[1])];
            let position = |corner: usize| self.vertices[old[corner]].position;
            let points = [position(0), position(1), position(2)];
            let tried = self.find_edges(region, region.groups_near(low, high), points);
            if !builder.spend(tried) {
                return;
            }
            if !self.edges.is_empty() {
                let corners = [self.vertices[old[0]], self.vertices[old[1]], self.vertices[old[2]]];
                if !self.trim(builder, region, &corners, frames, slack) {
                    self.cut(builder, region, corners, frames);
                }
            } else if (tried == 0 && old.iter().any(|&corner| self.known[corner].1 != u32::MAX))
                || region.contains((points[0] + points[1] + points[2]) * (1.0 / 3.0))
            {
                let corners =
                    [self.keep(builder, old[0]), self.keep(builder, old[1]), self.keep(builder, old[2])];
                builder.triangles.push(Triangle { corners, frames });
            }
        }
    }

    /// Lists the edges of some groups that pass through a triangle, and returns about how many were tried.
    #[inline]
    fn find_edges(&mut self, region: &Region, groups: u64, [a, b, c]: [Vec2; 3]) -> usize {
        self.edges.clear();
        if groups == 0 {
            return 0;
        }
        let (b, c) = if (b - a).perp_dot(c - a) < 0.0 { (c, b) } else { (b, c) };
        let corners = [Vec2x4::splat(a), Vec2x4::splat(b), Vec2x4::splat(c)];
        region.each_edge(groups, |edges| {
            let mut lanes = edges.through(corners).move_mask();
            while lanes != 0 {
                self.edges.push(edges.edge(lanes.trailing_zeros() as usize % 4));
                lanes &= lanes - 1;
            }
        })
    }

    #[inline]
    fn keep(&mut self, builder: &mut MeshBuilder, corner: usize) -> u32 {
        if self.known[corner].1 == u32::MAX {
            self.known[corner].1 = builder.next();
            builder.vertices.push(self.vertices[corner]);
        }
        self.known[corner].1
    }

    /// Keeps the part of a triangle that is on the inner side of every edge that crosses it. Returns `false`, and
    /// keeps nothing, unless that is all of it that is inside.
    fn trim(
        &self,
        builder: &mut MeshBuilder,
        region: &Region,
        corners: &[Vertex; 3],
        frames: u32,
        slack: f32,
    ) -> bool {
        let depth = |edge: &Edge, point: Vec2| edge.way.perp_dot(point - edge.start) * region.hand();
        if self.edges.len() > SIDES {
            return false;
        }
        let mut deepest_dent = 0.0;
        for other in &self.edges {
            let ends = [other.start, other.start + other.way * other.length];
            for edge in &self.edges {
                deepest_dent = lesser(deepest_dent, lesser(depth(edge, ends[0]), depth(edge, ends[1])));
            }
        }
        if deepest_dent < -slack {
            return false;
        }
        let mut buffers = [[Vec2::ZERO; SIDED]; 2];
        let [mut points, mut kept] = buffers.each_mut();
        points[..3].copy_from_slice(&[corners[0].position, corners[1].position, corners[2].position]);
        let mut count = 3;
        for edge in &self.edges {
            let mut before = points[count - 1];
            let mut from = depth(edge, before);
            let mut length = 0;
            // Every point is written and only some are kept, as a branch here would be a coin toss.
            for &after in &points[..count] {
                let to = depth(edge, after);
                kept[length % SIDED] = before + (after - before) * (from / (from - to));
                length += usize::from((from > 0.0) != (to > 0.0));
                kept[length % SIDED] = after;
                length += usize::from(to > 0.0);
                (before, from) = (after, to);
            }
            if !(3..SIDED).contains(&length) {
                return false;
            }
            std::mem::swap(&mut points, &mut kept);
            count = length;
        }
        let points = &points[..count];
        let is_inside = region.contains(points.iter().sum::<Vec2>() / count as f32);
        if is_inside {
            lay(builder, points, corners, frames);
        }
        is_inside
    }

    fn cut(&mut self, builder: &mut MeshBuilder, region: &Region, corners: [Vertex; 3], frames: u32) {
        self.pieces.clear();
        self.pieces.push(Piece::of(&corners.map(|corner| corner.position), 0));
        while let Some(piece) = self.pieces.pop() {
            let points = &piece.points[..piece.count];
            if !builder.spend(8 * (self.edges.len() - piece.edge)) {
                return;
            }
            if piece.count == CORNERS {
                // A split may add a corner, so make room first.
                let rest = [points[4], points[5], points[6], points[7], points[0]];
                self.pieces.extend([Piece::of(&points[..5], piece.edge), Piece::of(&rest, piece.edge)]);
            } else if let Some(halves) =
                (piece.edge..self.edges.len()).find_map(|edge| piece.split(&self.edges[edge], edge + 1))
            {
                self.pieces.extend(halves);
            } else if region.contains(points.iter().sum::<Vec2>() / points.len() as f32) {
                lay(builder, points, &corners, frames);
            }
        }
    }
}

/// Draws a convex piece of a triangle.
#[inline]
fn lay(builder: &mut MeshBuilder, points: &[Vec2], corners: &[Vertex; 3], frames: u32) {
    let first = builder.next();
    builder.vertices.extend(points.iter().map(|&point| blend(corners, point)));
    let fan = first + 2..builder.next();
    builder.triangles.extend(fan.map(|last| Triangle { corners: [first, last - 1, last], frames }));
}

/// The vertex at a point of a triangle, with the colour that the triangle has there.
#[inline]
fn blend([a, b, c]: &[Vertex; 3], position: Vec2) -> Vertex {
    if a.color == b.color && a.color == c.color {
        return Vertex { position, ..*a };
    }
    let (u, v, p) = (b.position - a.position, c.position - a.position, position - a.position);
    let scale = 1.0 / u.perp_dot(v);
    let (s, t) = (p.perp_dot(v) * scale, u.perp_dot(p) * scale);
    if !(s + t).is_finite() {
        return Vertex { position, ..*a };
    }
    let channel = |i: usize| {
        let (a, b, c) = (f32::from(a.color[i]), f32::from(b.color[i]), f32::from(c.color[i]));
        rounded(a + (b - a) * s + (c - a) * t, 65535.0) as u16
    };
    Vertex { position, color: [channel(0), channel(1), channel(2), channel(3)], ..*a }
}
