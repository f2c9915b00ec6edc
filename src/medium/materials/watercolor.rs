//! Watercolour: translucent pools and pale blooms, a darker rim where it dried, and runs past the line.

use super::spec::{Edge, Medium, shadow};
use crate::geometry::math::{direction, wave};
use crate::geometry::vec2;
use crate::medium::brush::{Brush, Lattice};

pub(super) const MEDIUM: Medium = Medium {
    texture,
    blur: |brush| brush.color.lighter(0.2).with_alpha(0.3 * brush.amount),
    shade,
    spill,
    bleed: 0.065,
    skin: 0.9,
    underdraw: true,
    edge: Edge { weight: 0.85, breath: 1.9, grit: 0.6, lean: 0.35, tint: 0.6, ghosts: true },
};

/// The radius of a pool on a large shape, and the width of the dried rim.
const POOL: f32 = 0.125;
const RIM: f32 = 0.03;

fn texture(brush: &mut Brush) {
    if !brush.is_roomy() {
        return;
    }
    let girth = brush.girth();
    let (radius, color) = ((girth * 0.62).clamp(0.05, POOL), brush.color);
    let dark = color.is_dark();
    let tide = color.marked(0.45);
    let lattice = Lattice::loose(radius * 1.3 / brush.amount.sqrt(), brush.overhang(radius * 0.2));
    brush.scatter(lattice, |brush, mut spot| {
        let (rng, pressure) = (&mut spot.rng, spot.pressure.max(0.5));
        let radii = vec2(1.15, 0.8) * radius * rng.range(0.7, 1.25);
        let colors = if rng.chance(0.55) {
            // Clean water pushes the pigment out to its shore.
            let bloom = color.lighter(if dark { 0.4 } else { 0.75 });
            [bloom.with_alpha(0.8 * pressure), bloom.with_alpha(0.22 * pressure)]
        } else {
            let wash = brush.warmed(color.deeper(0.3), rng.about(0.12));
            [wash.with_alpha(0.06 * pressure), wash.with_alpha(0.36 * pressure)]
        };
        brush.pool(spot.at, radii, rng, colors, Some(tide.with_alpha(0.45 * pressure)));
    });
    // The shade darkens the third side.
    let rim = color.deeper(0.42).with_alpha(0.6);
    for angle in [-1.9, 0.2] {
        brush.sweep(direction(angle), RIM.min(girth * 0.3), 0.4, [rim, rim.faded(0.0)]);
    }
    granulate(brush);
}

/// Heavy pigment settles in the paper's hollows.
fn granulate(brush: &mut Brush) {
    const GRAIN: f32 = 0.0017;
    let (lattice, color) = (Lattice::loose(0.012 / brush.amount, 0.0), brush.color.marked(0.4));
    let shows = brush.shows(GRAIN * 0.5);
    brush.boiling(|brush| {
        if shows {
            brush.scatter(lattice, |brush, mut spot| {
                let settled = wave(spot.at.x * 3.1) * wave(spot.at.y * 3.7);
                if spot.rng.chance(0.3 + 0.7 * settled) {
                    brush.speck(spot.at, GRAIN, &mut spot.rng, color.with_alpha(0.4 * spot.pressure));
                }
            });
        }
    });
}

/// A second glaze, darkest along the edge where it dried.
fn shade(brush: &mut Brush) {
    brush.crescent(1.05, 0.35, [shadow(brush, 0.8), shadow(brush, 0.95)]);
}

fn spill(brush: &mut Brush) {
    let (girth, color) = (brush.girth(), brush.color);
    if girth < 0.07 {
        return;
    }
    brush.round_rim(0.27, |brush, point, rng| {
        let radius = rng.range(0.03, 0.05);
        let colors = [color.with_alpha(0.75), color.with_alpha(0.24)];
        brush.pool(point.at + point.inward * 0.004, vec2(radius, radius * 0.85), rng, colors, None);
    });
}
