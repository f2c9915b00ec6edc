//! Charcoal: dark smears rubbed in with a thumb, a dust of specks, and a crumbling line.
//! It is the one material whose marks stay dark on a dark ground.

use super::spec::{Edge, Medium, shadow};
use crate::geometry::math::{direction, wave};
use crate::geometry::{Color, vec2};
use crate::medium::brush::{Brush, Lattice};

pub(super) const MEDIUM: Medium = Medium {
    texture,
    blur: |brush| soot(brush).with_alpha(0.15 * brush.amount),
    shade,
    spill,
    bleed: 0.075,
    skin: 0.6,
    underdraw: true,
    edge: Edge { weight: 1.2, breath: 1.4, grit: 1.6, lean: 0.3, tint: 0.0, ghosts: true },
};

/// Half a smear's length and breadth.
const SMEAR: [f32; 2] = [0.15, 0.05];

/// Specks come in two sizes: (the gap between them at the highest density, their radius).
const SPECKS: [(f32, f32); 2] = [(0.02, 0.0042), (0.008, 0.0017)];

/// The ground's own deepest tone, dulled with soot.
fn soot(brush: &Brush) -> Color {
    brush.color.deeper(0.95).mix(Color::hex(0x171514), 0.55)
}

fn texture(brush: &mut Brush) {
    let (soot, bite) = (soot(brush), if brush.color.is_dark() { 1.9 } else { 1.0 });
    let gap = vec2(SMEAR[0] * 1.3, SMEAR[1] * 1.25 / brush.amount);
    let lattice = Lattice {
        angle: 0.55 + brush.swing,
        gap,
        jitter: vec2(0.5, 0.5),
        reach: brush.overhang(SMEAR[1] * 0.6),
    };
    brush.scatter(lattice, |brush, mut spot| {
        let rng = &mut spot.rng;
        let way = direction(rng.about(0.22)).rotate(spot.way);
        let axes = [way * SMEAR[0] * rng.range(0.7, 1.2), way.perp() * SMEAR[1] * rng.range(0.5, 1.1)];
        let smudge = soot.with_alpha(rng.range(0.14, 0.34) * spot.pressure * bite);
        if brush.is_roomy() {
            brush.smear(spot.at, axes, smudge);
        }
        // The stick's own track lies under the smear.
        let track = soot.with_alpha(0.3 * spot.pressure * bite);
        brush.flick(spot.at - axes[0] * 0.55, spot.at + axes[0] * 0.5, rng.about(0.05), 0.007, track);
    });
    let phase = brush.fresh().unit();
    for (gap, radius) in SPECKS {
        let shows = brush.shows(radius * 0.8);
        brush.boiling(|brush| {
            if !shows {
                return;
            }
            brush.scatter(Lattice::loose(gap / brush.amount.sqrt(), 0.0), |brush, mut spot| {
                let (rng, at) = (&mut spot.rng, spot.at);
                let drift = wave(at.dot(vec2(-2.6, 4.4)) + phase + 0.3 * wave(at.x * 2.9));
                if rng.chance((0.55 + 0.45 * drift) * spot.pressure) {
                    let color = soot.with_alpha(rng.range(0.3, 0.75));
                    brush.speck(at, radius * rng.range(0.6, 1.3), rng, color);
                }
            });
        });
    }
}

fn shade(brush: &mut Brush) {
    let color = soot(brush).with_alpha(shadow(brush, 2.1).alpha().min(0.8));
    brush.crescent(1.5, 0.3, [color, color.faded(0.0)]);
}

/// The side of the hand drags dust off the line.
fn spill(brush: &mut Brush) {
    let (girth, soot) = (brush.girth(), soot(brush));
    if girth < 0.06 {
        return;
    }
    brush.round_rim(0.15, |brush, point, rng| {
        let axes = [point.inward.perp() * rng.range(0.045, 0.07), point.inward * rng.range(0.018, 0.034)];
        brush.smear(point.at, axes, soot.with_alpha(rng.range(0.16, 0.4)));
    });
}
