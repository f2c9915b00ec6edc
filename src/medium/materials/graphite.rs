//! Graphite: hatching in short lifted strokes, crossed where it is dense or in shade.

use super::spec::{Edge, Medium, shadow};
use crate::geometry::math::{direction, wave};
use crate::geometry::{Color, vec2};
use crate::medium::brush::{Brush, Lattice};

pub(super) const MEDIUM: Medium = Medium {
    texture,
    blur: |brush| brush.color.marked(0.35).with_alpha(0.26 * brush.amount),
    shade,
    spill: |_| {},
    bleed: 0.0,
    skin: 0.72,
    underdraw: true,
    edge: Edge { weight: 1.0, breath: 1.5, grit: 1.1, lean: 0.25, tint: 0.0, ghosts: true },
};

/// A right hand's slant, in radians.
const SLANT: f32 = 0.95;
/// A stroke's length and width, and the gap between strokes at the highest density.
const LENGTH: f32 = 0.13;
const WIDTH: f32 = 0.0062;
const GAP: f32 = 0.0105;

fn texture(brush: &mut Brush) {
    let (deep, pale) = (brush.color.marked(0.5), brush.color.lighter(0.6));
    brush.boiling(|brush| {
        hatch(brush, SLANT, GAP / brush.amount, [deep, pale]);
        if brush.amount > 0.7 {
            hatch(brush, SLANT - 1.25, 3.0 * GAP / brush.amount, [deep; 2]);
        }
    });
}

fn hatch(brush: &mut Brush, angle: f32, gap: f32, [usual, rare]: [Color; 2]) {
    let lattice = Lattice {
        angle: angle + brush.swing,
        gap: vec2(LENGTH, gap),
        jitter: vec2(0.3, 0.3),
        reach: brush.overhang(LENGTH * 0.2),
    };
    brush.scatter(lattice, |brush, mut spot| {
        let rng = &mut spot.rng;
        // The hand bears down and eases off as it crosses the shape.
        let weight = 0.62 + 0.2 * wave(spot.at.dot(vec2(3.1, -2.2))) + rng.about(0.22);
        let reach = (spot.way + spot.way.perp() * rng.about(0.07)) * LENGTH * rng.range(0.4, 0.68);
        let color = if rng.chance(0.22) { rare } else { usual }.with_alpha(weight * spot.pressure);
        brush.flick(spot.at - reach, spot.at + reach, 0.035, WIDTH * rng.range(0.7, 1.25), color);
    });
}

fn shade(brush: &mut Brush) {
    brush.crescent(1.1, 0.2, [shadow(brush, 1.0), shadow(brush, 0.3)]);
    if !brush.is_roomy() {
        return;
    }
    let (depth, way) = (brush.depth(), direction(SLANT + 1.3 + brush.swing));
    let color = brush.color.deeper(0.75).with_alpha(0.55);
    brush.boiling(|brush| {
        brush.round_rim(0.017, |brush, point, rng| {
            if point.shadow() > 0.25 {
                let tip = point.at + way * depth * point.shadow() * rng.range(0.9, 1.5);
                brush.flick(point.at + way * 0.002, tip, 0.06, WIDTH * 0.9, color);
            }
        });
    });
}
