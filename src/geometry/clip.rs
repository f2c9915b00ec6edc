//! Cuts triangles to a region, exactly.
//!
//! A triangle that no edge crosses is kept or dropped whole. Any other is split along each edge
//! that crosses it, which leaves convex pieces that lie wholly inside or outside. That holds for
//! any rings: concave, nested or self-crossing.

use super::region::Edge;
use super::tray::Triangle;
use super::{Mark, Region, Tray, Vec2, Vertex};

/// Overlaps thinner than this, in world units, are not cut: a twentieth of a pixel at the finest detail.
const HAIR: f32 = 1.2e-5;

/// The most corners that a piece has before it is halved.
const CORNERS: usize = 8;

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
        let sides = self.points.map(|point| edge.side(point));
        let (points, sides) = (&self.points[..self.count], &sides[..self.count]);
        if !sides.iter().fold(false, |any, &side| any | (side > HAIR))
            || !sides.iter().fold(false, |any, &side| any | (side < -HAIR))
        {
            return None;
        }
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
        let overlaps = reach[0].max(reach[1]) > HAIR && reach[0].min(reach[1]) < edge.length - HAIR;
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
    /// Cuts everything drawn since `mark` to `region`.
    pub(crate) fn clip(&mut self, tray: &mut Tray, mark: Mark, region: &Region) {
        if tray.vertices.len() == mark.vertices {
            return;
        }
        self.vertices.clear();
        self.vertices.extend_from_slice(&tray.vertices[mark.vertices..]);
        self.triangles.clear();
        self.triangles.extend_from_slice(&tray.triangles[mark.triangles..]);
        tray.vertices.truncate(mark.vertices);
        tray.triangles.truncate(mark.triangles);
        self.known.clear();
        self.known.extend(self.vertices.iter().map(|v| (region.bin(v.position), u32::MAX)));
        for index in 0..self.triangles.len() {
            let Triangle { corners, frames } = self.triangles[index];
            let old = corners.map(|corner| corner as usize - mark.vertices);
            let [a, b, c] = old.map(|corner| self.known[corner].0);
            let low = [0, 1].map(|axis| a[axis].min(b[axis]).min(c[axis]));
            let high = [0, 1].map(|axis| a[axis].max(b[axis]).max(c[axis]));
            let points = old.map(|corner| self.vertices[corner].position);
            self.edges.clear();
            let tried = region.each_edge(region.groups_near(low, high), |edge| {
                if crosses(edge, points) {
                    self.edges.push(*edge);
                }
            });
            if !tray.spend(tried) {
                return;
            }
            if !self.edges.is_empty() {
                self.cut(tray, region, old.map(|corner| self.vertices[corner]), frames);
            } else if (tried == 0 && old.iter().any(|&corner| self.known[corner].1 != u32::MAX))
                || region.contains((points[0] + points[1] + points[2]) * (1.0 / 3.0))
            {
                let corners = old.map(|corner| self.keep(tray, corner));
                tray.triangles.push(Triangle { corners, frames });
            }
        }
    }

    #[inline]
    fn keep(&mut self, tray: &mut Tray, corner: usize) -> u32 {
        if self.known[corner].1 == u32::MAX {
            self.known[corner].1 = tray.next();
            tray.vertices.push(self.vertices[corner]);
        }
        self.known[corner].1
    }

    fn cut(&mut self, tray: &mut Tray, region: &Region, corners: [Vertex; 3], frames: u32) {
        self.pieces.clear();
        self.pieces.push(Piece::of(&corners.map(|corner| corner.position), 0));
        while let Some(piece) = self.pieces.pop() {
            let points = &piece.points[..piece.count];
            if !tray.spend(8 * (self.edges.len() - piece.edge)) {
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
                let first = tray.next();
                tray.vertices.extend(points.iter().map(|&point| blend(&corners, point)));
                let fan = first + 2..tray.next();
                tray.triangles.extend(fan.map(|last| Triangle { corners: [first, last - 1, last], frames }));
            }
        }
    }
}

/// Whether an edge passes through a triangle: neither its line nor any of the triangle's sides parts them.
#[inline]
fn crosses(edge: &Edge, [a, b, c]: [Vec2; 3]) -> bool {
    let [p, q, r] = [a, b, c].map(|point| edge.side(point));
    if !(((p > HAIR) | (q > HAIR) | (r > HAIR)) & ((p < -HAIR) | (q < -HAIR) | (r < -HAIR))) {
        return false;
    }
    let hand = (b - a).perp_dot(c - a).signum();
    let reaches = |from: Vec2, to: Vec2| {
        let side = (to - from) * hand;
        (side.perp_dot(edge.start - from) > 0.0) | (side.perp_dot(edge.end - from) > 0.0)
    };
    reaches(a, b) & reaches(b, c) & reaches(c, a)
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
        let [a, b, c] = [a, b, c].map(|corner| f32::from(corner.color[i]));
        (a + (b - a) * s + (c - a) * t + 0.5) as u16
    };
    Vertex { position, color: [0, 1, 2, 3].map(channel), ..*a }
}
