//! Patterns: marks that belong to the thing painted, laid over its material.

use super::brush::{Brush, Lattice};
use super::hatching::Rows;
use super::nib::Nib;
use super::tools::Tool;
use crate::geometry::math::direction;
use crate::geometry::{Color, Vec2, vec2};
use crate::keyword::keywords;

keywords! {
    /// A repeated mark on a painted shape.
    #[non_exhaustive]
    pub enum Pattern {
        /// Bands from side to side.
        Stripes,
        /// Polka dots, in rows.
        Dots,
        /// Blots of many sizes.
        Spots,
        /// Lines that cross, like a check.
        Hatching,
        /// A few large islands.
        Patches,
    }
}

impl Pattern {
    pub(super) fn lay(self, brush: &mut Brush, tool: Option<&Tool>, color: Color) {
        match tool {
            Some(tool) if tool.toneless => self.draw(brush, tool, brush.palette.ink),
            Some(tool) => self.draw(brush, tool, tool.pigment(brush.palette, color)),
            None => self.print(brush, brush.palette.shown(color)),
        }
    }

    fn print(self, brush: &mut Brush, color: Color) {
        match self {
            Self::Stripes => rule(brush, Vec2::X, 0.062, 0.028, color),
            Self::Hatching => {
                rule(brush, Vec2::X, 0.058, 0.013, color.faded(0.7));
                rule(brush, Vec2::Y, 0.058, 0.013, color.faded(0.7));
            }
            Self::Dots => blot(brush, 0.062, 0.08, [0.012, 0.015], color),
            Self::Spots => blot(brush, 0.092, 0.3, [0.011, 0.032], color),
            Self::Patches => blot(brush, 0.27, 0.25, [0.06, 0.11], color),
        }
    }

    /// The same pattern, made of a tool's own strokes.
    fn draw(self, brush: &mut Brush, tool: &Tool, color: Color) {
        let nib = |width: f32| Nib { width: if tool.toneless { 0.007 } else { width }, ..tool.filling.nib };
        let bands = |angle: f32, gap: f32, width: f32| Rows {
            nib: nib(width),
            angle,
            gap,
            length: 4.0,
            overrun: [-0.01, 0.005],
            bow: 0.35,
            scatter: 0.1,
            zigzag: false,
            ease: 0.0,
            ..tool.filling
        };
        let (gap, jitter, radii) = match self {
            Self::Stripes => return brush.hatch(bands(0.0, 0.062, 0.027), color),
            Self::Hatching => {
                brush.hatch(bands(0.0, 0.058, 0.012), color);
                return brush.hatch(bands(1.57, 0.058, 0.012), color);
            }
            Self::Dots => (0.066, 0.14, [0.012, 0.016]),
            Self::Spots => (0.095, 0.3, [0.012, 0.032]),
            Self::Patches => (0.27, 0.25, [0.06, 0.11]),
        };
        let lattice =
            Lattice { angle: brush.swing, gap: Vec2::splat(gap), jitter: Vec2::splat(jitter), reach: 0.0 };
        let start = brush.builder.mark();
        brush.scatter(lattice, |brush, mut spot| {
            // Round once for a line, and round and round to the middle for a tone.
            let radius = spot.rng.range(radii[0], radii[1]);
            let nib = Nib { swell: &[1.0], bristles: 0, ..nib(radius.min(0.032)) };
            let turns = if tool.toneless { 1.1 } else { radius / nib.width * 1.3 };
            let (count, phase) = ((turns * 5.0) as u32 + 2, spot.rng.range(0.0, 6.3));
            let knot = |index: u32| {
                let inward = if tool.toneless { 0.0 } else { index as f32 / count as f32 };
                let reach = (radius - nib.width * 0.4) * (1.0 - inward) * spot.rng.range(0.85, 1.15);
                spot.at + direction(phase + index as f32 * 1.25) * reach
            };
            let knots: Vec<_> = (0..count).map(knot).collect();
            brush.curve(nib, &knots, color, &mut spot.rng);
        });
        brush.confine(start);
    }
}

/// Bands that run along `way`, sagging as if round a body.
fn rule(brush: &mut Brush, way: Vec2, gap: f32, width: f32, color: Color) {
    let (bounds, seed) = (brush.region.bounds(), brush.fresh());
    let (length, breadth) = (bounds.size().dot(way) + 0.04, bounds.size().dot(way.perp().abs()));
    let count = (breadth / gap * 0.5) as i32 + 2;
    if !brush.builder.admits(count as f32 * 50.0) {
        return;
    }
    for index in -count..=count {
        let mut rng = seed.with(index as u64).rng();
        let middle = bounds.center() + way.perp() * (index as f32 + rng.about(0.07)) * gap;
        let reach = way * length * 0.5 + way.perp() * rng.about(0.005);
        let sag = -(0.02 / length).min(0.07);
        brush.band([middle - reach, middle + reach], sag, width * rng.range(0.85, 1.15), [color; 2]);
    }
}

fn blot(brush: &mut Brush, gap: f32, jitter: f32, [small, large]: [f32; 2], color: Color) {
    let lattice =
        Lattice { angle: brush.swing, gap: vec2(gap, gap * 0.87), jitter: Vec2::splat(jitter), reach: large };
    brush.scatter(lattice, |brush, mut spot| {
        let radius = spot.rng.range(small, large);
        brush.pool(spot.at, vec2(radius, radius * 0.88), &mut spot.rng, [color; 2], None);
    });
}
