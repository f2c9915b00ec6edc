//! Ink: a loaded mass, scratched where the brush ran dry, with a line that swells and spits.

use super::spec::{Edge, Medium, shadow};
use crate::geometry::{Color, vec2};
use crate::medium::LIGHT;
use crate::medium::brush::{Brush, Lattice};

pub(super) const MEDIUM: Medium = Medium {
    texture,
    blur: |brush| scratch(brush).with_alpha(0.11 * brush.amount),
    shade,
    spill,
    bleed: 0.04,
    skin: 0.8,
    underdraw: true,
    edge: Edge { weight: 1.55, breath: 2.1, grit: 0.45, lean: 0.5, tint: 0.0, ghosts: false },
};

/// One dry drag of the brush: its length, its breadth and how many bristles show in it.
const DRAG: f32 = 0.19;
const BREADTH: f32 = 0.05;
const BRISTLES: u8 = 6;

/// A ground too pale to scratch lighter is dragged over with more ink instead.
fn scratch(brush: &Brush) -> Color {
    if brush.color.lightness() > 0.78 { brush.color.deeper(0.42) } else { brush.color.lighter(0.62) }
}

fn texture(brush: &mut Brush) {
    let scratch = scratch(brush);
    let gap = vec2(DRAG * 1.15, BREADTH * 1.5 / brush.amount);
    let lattice = Lattice {
        angle: -0.5 + brush.swing,
        gap,
        jitter: vec2(0.4, 0.3),
        reach: brush.overhang(DRAG * 0.15),
    };
    brush.boiling(|brush| {
        brush.scatter(lattice, |brush, mut spot| {
            let rng = &mut spot.rng;
            let way = (spot.way + spot.way.perp() * rng.about(0.2)).normalize();
            let (length, bow) = (DRAG * rng.range(0.7, 1.2), rng.range(0.04, 0.12));
            for bristle in 0..BRISTLES {
                let across = (f32::from(bristle) + rng.about(0.4)) / f32::from(BRISTLES - 1) - 0.5;
                let middle = spot.at + way.perp() * across * BREADTH + way * length * rng.about(0.16);
                let reach = way * length * rng.range(0.25, 0.6) * (1.0 - across.abs());
                let color = scratch.with_alpha(spot.pressure * rng.range(0.55, 0.95));
                brush.flick(middle - reach, middle + reach, bow, rng.range(0.003, 0.0085), color);
            }
        });
    });
}

/// A second, wetter stroke round the dark side, feathered into the light.
fn shade(brush: &mut Brush) {
    let (depth, color) = (brush.depth(), shadow(brush, 1.5));
    brush.crescent(0.62, 0.25, [color; 2]);
    if !brush.is_roomy() {
        return;
    }
    brush.round_rim(0.024, |brush, point, rng| {
        if point.shadow() > 0.45 {
            let root = point.at + LIGHT * depth * 0.45;
            let tip =
                root + (LIGHT + point.inward.perp() * 0.5) * depth * point.shadow() * rng.range(0.6, 1.1);
            brush.flick(root, tip, 0.1, 0.009, color);
        }
    });
}

/// The nib spits a few drops.
fn spill(brush: &mut Brush) {
    if brush.girth() < 0.1 {
        return;
    }
    let color = brush.color.deeper(0.9).with_alpha(0.85);
    brush.round_rim(0.55, |brush, point, rng| {
        for radius in [0.0058, 0.0036, 0.0026] {
            let at =
                point.at - point.inward * rng.range(0.014, 0.024) + point.inward.perp() * rng.about(0.02);
            brush.daub(at, point.inward * 0.0004, radius, color);
        }
    });
}
