//! Fills a region with triangles.

use lyon_tessellation::{
    FillGeometryBuilder, FillOptions, FillTessellator, FillVertex, GeometryBuilder, GeometryBuilderError,
    VertexId, math::point, path::PathEvent,
};

use super::{Mark, Region, Tray, Vec2, vec2};

/// Scratch space for filling.
#[derive(Default)]
pub(crate) struct Filler {
    tessellator: FillTessellator,
}

impl Filler {
    /// Fills a region in one colour. If it will bend, no triangle's side is longer than `grain`.
    /// Returns `false` if the outline could not be filled.
    pub(crate) fn fill(
        &mut self,
        tray: &mut Tray,
        region: &Region,
        color: [u16; 4],
        grain: Option<f32>,
    ) -> bool {
        let start = tray.mark();
        let hub = region.bounds().center();
        let mut rings = region.rings();
        match (rings.next(), rings.next()) {
            (None, _) => return true,
            (Some(ring), None) if grain.is_none() && sees_whole_ring(hub, ring) => {
                let hub = tray.vertex(hub, color);
                ring.iter().for_each(|&point| _ = tray.vertex(point, color));
                tray.fan(hub);
                return true;
            }
            _ => {}
        }
        let options = FillOptions::even_odd().with_tolerance(1e-5);
        let events = region.rings().flat_map(events);
        let filled = self.tessellator.tessellate(events, &options, &mut Sink { tray, color }).is_ok();
        if let (true, Some(grain)) = (filled, grain) {
            subdivide(tray, start, grain);
        }
        filled
    }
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
fn subdivide(tray: &mut Tray, start: Mark, grain: f32) {
    let mut index = start.triangles;
    while index < tray.triangles.len() {
        let corners = tray.triangles[index].corners;
        let at = |corner: usize| tray.vertices[corners[corner % 3] as usize];
        let length = |side: usize| at(side).position.distance_squared(at(side + 1).position);
        let longest = (1..3).fold(0, |best, side| if length(side) > length(best) { side } else { best });
        if length(longest) <= grain * grain {
            index += 1;
            continue;
        }
        let (from, to) = (at(longest), at(longest + 1));
        let middle = tray.vertex(from.position.midpoint(to.position), from.color);
        let [a, b, c] = [0, 1, 2].map(|corner| corners[(longest + corner) % 3]);
        tray.triangles[index].corners = [a, middle, c];
        tray.triangle(middle, b, c);
    }
}

/// Hands lyon's output to a tray.
struct Sink<'a> {
    tray: &'a mut Tray,
    color: [u16; 4],
}

impl GeometryBuilder for Sink<'_> {
    fn add_triangle(&mut self, a: VertexId, b: VertexId, c: VertexId) {
        self.tray.triangle(a.0, b.0, c.0);
    }
}

impl FillGeometryBuilder for Sink<'_> {
    fn add_fill_vertex(&mut self, vertex: FillVertex) -> Result<VertexId, GeometryBuilderError> {
        if !self.tray.admits(1.0) {
            return Err(GeometryBuilderError::TooManyVertices);
        }
        Ok(VertexId(self.tray.vertex(vec2(vertex.position().x, vertex.position().y), self.color)))
    }
}
