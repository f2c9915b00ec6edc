//! Ready-made outlines, such as traced type, redrawn by hand: wiggled, filled and edged, anew in each boil frame.

use super::{Density, Letters, Outline, Pencil, Sketch};
use crate::geometry::math::wave;
use crate::geometry::{Bounds, Fineness, Path, Seed, Vec2, vec2};

/// A stencil is inked as if its unit were this many world units, so it has the same hand at any size.
const UNIT: f32 = 0.3;
/// A tool needs more room, or its marks would close the counters.
const TOOL_UNIT: f32 = 0.62;
/// The width of the edge for each size of pen, as a share of the unit.
const EDGES: [f32; 3] = [0.012, 0.019, 0.04];
/// An edge thinner than this is left out.
const FINEST_EDGE_PX: f32 = 0.55;
/// Type is read at a few pixels high, so its curves are followed more closely than a drawing's.
const SAG_PX: f32 = 0.15;
/// The sway that shapes it, the same in every frame, and the wiggle that boils: (reach, cycles), by the unit.
const SWAY: (f32, f32) = (0.023, 0.85);
const WIGGLE: (f32, f32) = (0.008, 3.0);

/// A smooth push, so that rings which run side by side move together and never cross.
fn push((reach, cycles): (f32, f32), seed: Seed) -> impl Fn(Vec2) -> Vec2 {
    let mut rng = seed.rng();
    let phases = [(); 4].map(|()| rng.unit());
    move |at| {
        let wave = |x: f32, y: f32, phase: usize| wave(at.dot(vec2(x, y)) * cycles + phases[phase]);
        vec2(wave(0.3, 1.0, 0) + 0.5 * wave(1.3, -0.6, 1), wave(1.0, -0.25, 2) + 0.5 * wave(0.5, 1.4, 3))
            * reach
            / 1.5
    }
}

impl Sketch {
    /// Inks stencils from `start`, with their unit `size` long. Each is some shapes (an outer ring and its holes)
    /// and where their origin is, in units.
    pub(crate) fn stencils<'a>(
        &mut self,
        stencils: impl Iterator<Item = (Vec2, &'a [Vec<Path>])>,
        start: Vec2,
        size: f32,
        style: &Letters,
    ) {
        self.require(size > 0.0, "the height of letters must be above zero");
        let Some((seed, _)) = self.begin(Path::line([start, start + size]).as_ref()) else { return };
        let unit = if self.tool.is_some() { TOOL_UNIT } else { UNIT };
        let first = self.builder.mark();
        self.zoomed(start, size / unit, |sketch| {
            for (index, (at, shapes)) in (0..).zip(stencils) {
                sketch.builder.join_calls(first);
                if sketch.builder.admits(0.0) {
                    sketch.stencil(shapes, at, seed.with(index), style);
                }
            }
        });
    }

    fn stencil(&mut self, shapes: &[Vec<Path>], at: Vec2, seed: Seed, style: &Letters) {
        let pencil = Pencil {
            wander: 0.0012,
            grit: 0.8,
            breath: 1.6,
            ..Pencil::new(EDGES[style.size as usize] * UNIT)
        };
        let edged = pencil.width >= FINEST_EDGE_PX * self.detail.pixel();
        let fill = if edged && style.color.is_dark() { style.color.lighter(0.16) } else { style.color };
        // Each sits a little off the line and out of true; a wide one, such as a joined word, less so.
        let (mut rng, span) = (
            seed.rng(),
            Bounds::around(shapes.iter().flatten().flat_map(|ring| &ring.knots).map(|knot| knot.at)),
        );
        let (bounce, tilt) = (rng.about(0.016), rng.about(0.035) / span.size().x.max(0.7));
        let perched = |point: Vec2| at + point + (point - span.center()).perp() * tilt + vec2(0.0, bounce);
        let sway = push(SWAY, seed.named("sway"));
        if self.tool.is_some() {
            let paint = self.in_hand(style.color).with_density(Density::Black);
            let pencil = Pencil { width: pencil.width * TOOL_UNIT / UNIT, ..pencil };
            // Words hide nothing, so they need no backing.
            let paper = self.palette.paper;
            self.palette.paper = paper.with_alpha(0.0);
            for shape in shapes {
                let placed =
                    |ring: &Path| ring.refined(0.12).mapped(|at| (perched(at) + sway(at)) * TOOL_UNIT);
                let rings: Vec<_> = shape.iter().map(placed).collect();
                self.paint(&rings[..], &paint);
                for ring in &rings {
                    self.stroke(ring, Outline::Stroke, pencil, style.color);
                }
            }
            self.palette.paper = paper;
            return;
        }
        let fill = self.palette.shown(fill);
        let mut region = self.spare.pop().unwrap_or_default();
        for frame in 0..self.frames {
            let wiggle = push(WIGGLE, seed.with(frame as u64));
            let redrawn = |ring: &Path| {
                let ring = if edged { ring.refined(0.12) } else { ring.clone() };
                ring.mapped(|point| (perched(point) + sway(point) + wiggle(point)) * UNIT)
            };
            for (index, shape) in (0..).zip(shapes) {
                let rings: Vec<_> = shape.iter().map(redrawn).collect();
                region.0.trace(&rings, Fineness::of_sag(SAG_PX * self.detail.pixel()));
                self.builder.show_in(Some(frame));
                self.filler.fill(&mut self.builder, &region.0, fill.packed(), None);
                for (count, ring) in (0..).zip(&rings).filter(|_| edged) {
                    self.trace(
                        ring,
                        Outline::Stroke,
                        pencil,
                        style.color,
                        seed.with(index).with(count),
                        frame..frame + 1,
                    );
                }
            }
        }
        self.builder.show_in(None);
        self.spare.push(region);
    }
}
