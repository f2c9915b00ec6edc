//! Ready-made outlines, such as traced type, redrawn by hand: wiggled, filled and edged, anew in each boil frame.

use super::{Letters, Outline, Pencil, Sketch};
use crate::geometry::math::wave;
use crate::geometry::{Bounds, Path, Seed, Vec2, vec2};

/// A stencil is inked as if its unit were this many world units, so it has the same hand at any size.
const UNIT: f32 = 0.3;
/// The width of the edge for each size of pen, as a share of the unit.
const EDGES: [f32; 3] = [0.012, 0.019, 0.04];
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
    /// Inks shapes, each an outer ring and its holes, with their origin `at` a point and their unit `size` long.
    pub(crate) fn stencil(&mut self, shapes: &[Vec<Path>], at: Vec2, size: f32, style: &Letters) {
        self.require(size > 0.0, "the height of letters must be above zero");
        let Some((seed, _)) = self.begin(Path::line([at, at + size]).as_ref()) else { return };
        let pencil = Pencil {
            wander: 0.0012,
            grit: 0.8,
            breath: 1.6,
            ..Pencil::new(EDGES[style.size as usize] * UNIT)
        };
        let fill = if style.color.is_dark() { style.color.lighter(0.16) } else { style.color };
        let (sway, mut region) = (push(SWAY, seed.named("sway")), self.spare.pop().unwrap_or_default());
        // Each sits a little off the line and out of true; a wide one, such as a joined word, less so.
        let (mut rng, span) = (
            seed.rng(),
            Bounds::around(shapes.iter().flatten().flat_map(|ring| &ring.knots).map(|knot| knot.at)),
        );
        let (bounce, tilt) = (rng.about(0.016), rng.about(0.035) / span.size().x.max(0.7));
        let perched = |at: Vec2| at + (at - span.center()).perp() * tilt + vec2(0.0, bounce);
        self.zoomed(at, size / UNIT, |sketch| {
            for frame in 0..sketch.frames {
                let wiggle = push(WIGGLE, seed.with(frame as u64));
                let redrawn = |ring: &Path| {
                    ring.refined(0.12).mapped(|at| (perched(at) + sway(at) + wiggle(at)) * UNIT)
                };
                for (index, shape) in (0..).zip(shapes) {
                    let rings: Vec<_> = shape.iter().map(redrawn).collect();
                    region.0.trace(&rings, sketch.detail.tolerance());
                    sketch.tray.show_in(Some(frame));
                    sketch.filler.fill(&mut sketch.tray, &region.0, fill.packed(), None);
                    for (count, ring) in (0..).zip(&rings) {
                        let seed = seed.with(index).with(count);
                        sketch.trace(ring, Outline::Stroke, pencil, style.color, seed, frame..frame + 1);
                    }
                }
            }
        });
        self.spare.push(region);
    }
}
