//! Marker: broad translucent streaks, darker where they overlap and where the nib came down.

use super::spec::{Edge, Medium, shadow};
use crate::geometry::math::direction;
use crate::geometry::vec2;
use crate::medium::brush::{Brush, Lattice};

pub(super) const MEDIUM: Medium = Medium {
    texture,
    blur: |brush| brush.color.marked(0.36).with_alpha(0.2 + 0.2 * brush.amount),
    shade: |brush| brush.crescent(0.8, 0.0, [shadow(brush, 1.0); 2]),
    spill,
    bleed: 0.04,
    skin: 0.72,
    underdraw: true,
    edge: Edge { weight: 1.25, breath: 0.25, grit: 0.0, lean: 0.0, tint: 0.15, ghosts: false },
};

/// The way that the streaks run, in radians; a streak's length; the nib's width.
const SLANT: f32 = 1.2;
const LENGTH: f32 = 0.34;
const NIB: f32 = 0.046;

fn texture(brush: &mut Brush) {
    if !brush.is_roomy() {
        return;
    }
    let (wet, dry) = (brush.color.marked(0.36), brush.color.lighter(0.55));
    let gap = vec2(LENGTH * 0.9, NIB * (1.22 - 0.62 * brush.amount));
    let lattice = Lattice { angle: SLANT + brush.swing, gap, jitter: vec2(0.3, 0.17), reach: LENGTH * 0.45 };
    brush.scatter(lattice, |brush, mut spot| {
        let (rng, pressure) = (&mut spot.rng, spot.pressure.max(brush.pressure * 0.7));
        let reach =
            (spot.way + spot.way.perp() * rng.about(0.055)) * LENGTH * rng.range(0.44, 0.58) * rng.sign();
        let (ends, strength) = ([spot.at - reach, spot.at + reach], rng.range(0.26, 0.46) * pressure);
        brush.band(ends, 0.012, NIB, [wet.with_alpha(strength), wet.with_alpha(strength * 0.5)]);
        // Between two streaks the nib misses a sliver.
        if rng.chance(0.5) {
            let side = spot.way.perp() * NIB * 0.55;
            brush.flick(ends[0] + side, ends[1] + side, 0.012, 0.007, dry.with_alpha(0.7 * pressure));
        }
    });
}

/// Streaks run on past the line and stop square.
fn spill(brush: &mut Brush) {
    let (way, color) = (direction(SLANT + brush.swing), brush.color.with_alpha(0.5));
    if brush.girth() < 0.07 {
        return;
    }
    brush.round_rim(0.11, |brush, point, rng| {
        let inward = point.inward.dot(way);
        if inward.abs() > 0.8 && rng.chance(0.45) {
            let way = way * inward.signum();
            brush.band(
                [point.at + way * 0.02, point.at - way * rng.range(0.012, 0.026)],
                0.0,
                NIB * 0.85,
                [color; 2],
            );
        }
    });
}
