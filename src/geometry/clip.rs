//! Cuts triangles to a region, exactly.
//!
//! A triangle that no edge crosses is kept or dropped whole. Any other is split along each edge
//! that crosses it, which leaves convex pieces that lie wholly inside or outside. That holds for
//! any rings: concave, nested or self-crossing.

use super::tray::Triangle;
use super::{Mark, Region, Tray, Vec2, Vertex};

/// Overlaps thinner than this, in world units, are not cut: a twentieth of a pixel at the finest detail.
const HAIR: f32 = 1.2e-5;

/// A convex polygon, as a range of `Clipper::points`, and the first edge not yet tried on it.
#[derive(Clone, Copy, Debug)]
struct Piece {
    start: usize,
    end: usize,
    edge: usize,
}

/// Scratch space for clipping.
#[derive(Debug, Default)]
pub(crate) struct Clipper {
    vertices: Vec<Vertex>,
    triangles: Vec<Triangle>,
    /// For each old vertex: its bins, and its new index once it has one.
    known: Vec<([u8; 2], u32)>,
    edges: Vec<[Vec2; 2]>,
    points: Vec<Vec2>,
    sides: Vec<f32>,
    pieces: Vec<Piece>,
    /// Points tested against edges so far, which bounds the time that a tangled outline can take.
    work: usize,
}

impl Clipper {
    /// Cuts everything drawn since `mark` to `region`.
    pub(crate) fn clip(&mut self, tray: &mut Tray, mark: Mark, region: &Region) {
        self.vertices.clear();
        self.vertices.extend_from_slice(&tray.vertices[mark.vertices..]);
        self.triangles.clear();
        self.triangles.extend_from_slice(&tray.triangles[mark.triangles..]);
        tray.vertices.truncate(mark.vertices);
        tray.triangles.truncate(mark.triangles);
        self.known.clear();
        self.known
            .extend(self.vertices.iter().map(|v| (region.bin(v.position).map(|bin| bin as u8), u32::MAX)));
        self.work = 0;
        for index in 0..self.triangles.len() {
            let Triangle { corners, frames } = self.triangles[index];
            let old = corners.map(|corner| corner as usize - mark.vertices);
            let [a, b, c] = old.map(|corner| self.known[corner].0);
            let low = [0, 1].map(|axis| usize::from(a[axis].min(b[axis]).min(c[axis])));
            let high = [0, 1].map(|axis| usize::from(a[axis].max(b[axis]).max(c[axis])));
            let points = old.map(|corner| self.vertices[corner].position);
            self.edges.clear();
            region.each_edge(region.groups_near(low, high), |edge| {
                self.work += 1;
                if may_cross(edge, points) {
                    self.edges.push(edge);
                }
            });
            if !self.edges.is_empty() {
                self.cut(tray, region, old.map(|corner| self.vertices[corner]), frames);
            } else if region.contains((points[0] + points[1] + points[2]) * (1.0 / 3.0)) {
                let corners = old.map(|corner| self.keep(tray, corner));
                tray.triangles.push(Triangle { corners, frames });
            }
            if index % 64 == 63 && !tray.admits((self.work / 32) as f32) {
                return;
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
        self.points.clear();
        self.points.extend(corners.map(|corner| corner.position));
        self.pieces.clear();
        self.pieces.push(Piece { start: 0, end: 3, edge: 0 });
        while let Some(piece) = self.pieces.pop() {
            self.points.truncate(piece.end);
            if (piece.edge..self.edges.len()).any(|edge| self.split(piece, edge)) {
                if !tray.admits((self.work / 32) as f32) {
                    return;
                }
                continue;
            }
            let points = &self.points[piece.start..piece.end];
            if region.contains(points.iter().sum::<Vec2>() / points.len() as f32) {
                let first = tray.next();
                tray.vertices.extend(points.iter().map(|&point| blend(&corners, point)));
                let fan = first + 2..tray.next();
                tray.triangles.extend(fan.map(|last| Triangle { corners: [first, last - 1, last], frames }));
            }
        }
    }

    /// Splits a piece along an edge, if the edge passes through it.
    fn split(&mut self, piece: Piece, edge: usize) -> bool {
        let [a, b] = self.edges[edge];
        let (way, length) = (b - a).normalize_and_length();
        let points = &self.points[piece.start..piece.end];
        self.work += points.len();
        self.sides.clear();
        self.sides.extend(points.iter().map(|&point| way.perp_dot(point - a)));
        if !(self.sides.iter().any(|&side| side > HAIR) && self.sides.iter().any(|&side| side < -HAIR)) {
            return false;
        }
        // Where the line enters and leaves: the index of the point after each crossing, and the crossing.
        let mut crossings = [(0, a); 2];
        let mut before = points.len() - 1;
        for after in 0..points.len() {
            let (from, to) = (self.sides[before], self.sides[after]);
            if (from > 0.0) != (to > 0.0) {
                crossings[usize::from(to > 0.0)] =
                    (after, points[before].lerp(points[after], from / (from - to)));
            }
            before = after;
        }
        let [near, far] = crossings.map(|(_, point)| way.dot(point - a));
        if near.max(far) < HAIR || near.min(far) > length - HAIR {
            return false;
        }
        let count = points.len();
        for [(mut index, enter), (stop, leave)] in [crossings, [crossings[1], crossings[0]]] {
            let start = self.points.len();
            self.points.push(enter);
            while index != stop {
                self.points.push(self.points[piece.start + index]);
                index = if index + 1 == count { 0 } else { index + 1 };
            }
            self.points.push(leave);
            self.pieces.push(Piece { start, end: self.points.len(), edge: edge + 1 });
        }
        true
    }
}

/// Whether the triangle has corners on both sides of the edge's line.
#[inline]
fn may_cross([a, b]: [Vec2; 2], triangle: [Vec2; 3]) -> bool {
    let way = b - a;
    let hair = HAIR * 0.7 * (way.x.abs() + way.y.abs());
    let [p, q, r] = triangle.map(|point| way.perp_dot(point - a));
    ((p > hair) | (q > hair) | (r > hair)) & ((p < -hair) | (q < -hair) | (r < -hair))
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
