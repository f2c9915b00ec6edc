//! Fills a region with triangles.

use std::hint::select_unpredictable;

use lyon_tessellation::{
    FillGeometryBuilder, FillOptions, FillTessellator, FillVertex, GeometryBuilder, GeometryBuilderError,
    VertexId, math::point, path::PathEvent,
};

use super::ears::Ears;
use super::math::greater;
use super::{Mark, MeshBuilder, Region, Vec2, Vertex, vec2};

/// Scratch space for filling.
#[derive(Default)]
pub(crate) struct Filler {
    tessellator: FillTessellator,
    ears: Ears,
}

impl Filler {
    /// Fills a region in one colour. If it will bend, no triangle's side is longer than `grain`.
    /// Returns `false` if the outline could not be filled.
    pub(crate) fn fill(
        &mut self,
        builder: &mut MeshBuilder,
        region: &Region,
        color: [u16; 4],
        grain: Option<f32>,
    ) -> bool {
        let start = builder.mark();
        let mut rings = region.rings();
        let filled = match (rings.next(), rings.next()) {
            (None, _) => true,
            (Some(ring), None)
                if fill_simply(builder, ring, region.bounds().center(), color, grain.is_some())
                    || self.ears.fill(builder, ring, color) =>
            {
                true
            }
            _ => {
                let options = FillOptions::even_odd().with_tolerance(1e-5);
                let events = region.rings().flat_map(events);
                self.tessellator.tessellate(events, &options, &mut Sink { builder, color }).is_ok()
            }
        };
        if let (true, Some(grain)) = (filled, grain) {
            subdivide(builder, start, grain);
        }
        filled
    }
}

/// Fills a plain ring, which most are, in a tenth of lyon's time. Leaves nothing behind if it cannot.
fn fill_simply(builder: &mut MeshBuilder, ring: &[Vec2], hub: Vec2, color: [u16; 4], bends: bool) -> bool {
    let (start, starry) = (builder.mark(), sees_whole_ring(hub, ring));
    if starry || turns_twice(ring, |point| point.y) || turns_twice(ring, |point| point.x) {
        builder.vertices.extend(ring.iter().map(|&point| Vertex::new(point, color)));
        if lace(builder, ring, start.vertices, bends) {
            return true;
        }
        builder.rewind(start);
    }
    let fanned = starry && !bends;
    if fanned {
        let hub = builder.vertex(hub, color);
        builder.vertices.extend(ring.iter().map(|&point| Vertex::new(point, color)));
        builder.fan(hub);
    }
    fanned
}

/// Laces a ring up from its top like a shoe, which makes triangles that are quicker to rasterise than a fan's.
/// Its vertices start at `first`. Returns `false` if a triangle would lie outside.
fn lace(builder: &mut MeshBuilder, ring: &[Vec2], first: usize, bends: bool) -> bool {
    let last = ring.len() - 1;
    let top = (0..=last).fold(0, |top, index| if ring[index].y > ring[top].y { index } else { top });
    let (next, previous) =
        (|at| if at == last { 0 } else { at + 1 }, |at| if at == 0 { last } else { at - 1 });
    let hand = (ring[top] - ring[previous(top)]).perp_dot(ring[next(top)] - ring[top]);
    if hand == 0.0 {
        return false;
    }
    // Triangles that all turn the same way cover just what the ring winds round.
    let fits =
        |a: usize, b: usize, c: usize| (ring[b] - ring[a]).perp_dot(ring[c] - ring[a]) * hand.signum() >= 0.0;
    let (mut behind, mut ahead) = (top, next(top));
    for _ in 1..last {
        let (back, on) = (previous(behind), next(ahead));
        let (back_fits, on_fits) = (fits(behind, ahead, back), fits(behind, ahead, on));
        if !(back_fits | on_fits) {
            return false;
        }
        // Level laces cross the fewest rows of pixels, and short ones need the least halving.
        let better = match bends {
            true => ring[behind].distance_squared(ring[on]) < ring[back].distance_squared(ring[ahead]),
            false => ring[on].y > ring[back].y,
        };
        let goes_on = on_fits & (!back_fits | better);
        let corner = |index: usize| (first + index) as u32;
        builder.triangle(corner(behind), corner(ahead), corner(if goes_on { on } else { back }));
        (behind, ahead) = select_unpredictable(goes_on, (behind, on), (back, ahead));
    }
    true
}

/// Whether a ring goes one way along an axis and then back, so that it can wind round nothing twice.
fn turns_twice(ring: &[Vec2], axis: impl Fn(Vec2) -> f32) -> bool {
    let mut before = axis(ring[ring.len() - 1]);
    let (mut rising, mut turns) = (before > axis(ring[ring.len() - 2]), 0);
    for after in ring.iter().map(|&point| axis(point)) {
        turns += usize::from(rising != (after > before));
        (rising, before) = (after > before, after);
    }
    turns == 2
}

/// Whether the ring goes once round `hub` without turning back, so that a fan fills it.
fn sees_whole_ring(hub: Vec2, ring: &[Vec2]) -> bool {
    let (mut before, mut left_turns, mut crossings) = (ring[ring.len() - 1] - hub, 0, 0);
    for &point in ring {
        let after = point - hub;
        left_turns += usize::from(before.perp_dot(after) > 0.0);
        crossings += usize::from((before.y > 0.0) != (after.y > 0.0));
        before = after;
    }
    crossings == 2 && (left_turns == 0 || left_turns == ring.len())
}

fn events(ring: &[Vec2]) -> impl Iterator<Item = PathEvent> {
    let at = |index: usize| point(ring[index].x, ring[index].y);
    let lines = (1..ring.len()).map(move |index| PathEvent::Line { from: at(index - 1), to: at(index) });
    let end = PathEvent::End { last: at(ring.len() - 1), first: at(0), close: true };
    [PathEvent::Begin { at: at(0) }].into_iter().chain(lines).chain([end])
}

/// Halves long sides until none is left. Whether a side is halved depends on that side alone, so
/// the triangles on each side of it agree and bending opens no crack.
fn subdivide(builder: &mut MeshBuilder, start: Mark, grain: f32) {
    let mut index = start.triangles;
    while index < builder.triangles.len() {
        let [a, b, c] = builder.triangles[index].corners;
        let at = |corner: u32| builder.vertices[corner as usize].position;
        let sides =
            [at(a).distance_squared(at(b)), at(b).distance_squared(at(c)), at(c).distance_squared(at(a))];
        let longest = greater(greater(sides[0], sides[1]), sides[2]);
        if longest <= grain * grain {
            index += 1;
            continue;
        }
        let [a, b, c] = select_unpredictable(
            sides[0] == longest,
            [a, b, c],
            select_unpredictable(sides[1] == longest, [b, c, a], [c, a, b]),
        );
        let middle = builder.vertex(at(a).midpoint(at(b)), builder.vertices[a as usize].color);
        builder.triangles[index].corners = [a, middle, c];
        builder.triangle(middle, b, c);
    }
}

/// Hands lyon's output to a mesh builder.
struct Sink<'a> {
    builder: &'a mut MeshBuilder,
    color: [u16; 4],
}

impl GeometryBuilder for Sink<'_> {
    fn add_triangle(&mut self, a: VertexId, b: VertexId, c: VertexId) {
        self.builder.triangle(a.0, b.0, c.0);
    }
}

impl FillGeometryBuilder for Sink<'_> {
    fn add_fill_vertex(&mut self, vertex: FillVertex) -> Result<VertexId, GeometryBuilderError> {
        if !self.builder.admits(1.0) {
            return Err(GeometryBuilderError::TooManyVertices);
        }
        Ok(VertexId(self.builder.vertex(vec2(vertex.position().x, vertex.position().y), self.color)))
    }
}
