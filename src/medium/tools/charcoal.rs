//! Charcoal: a thick line that crumbles and is lost and found, greys rubbed past the edge, and lights lifted out.

use super::spec::{ROWS, SLANT, Tool};
use crate::geometry::Color;
use crate::medium::Density;
use crate::medium::brush::{Brush, Lattice};
use crate::medium::hatching::{Rows, Zone};
use crate::medium::linework::Pass;
use crate::medium::nib::{Nib, blot};
use crate::medium::palette::value;

const STICK: Nib =
    Nib { width: 0.024, swell: &[0.6, 1.0, 1.0, 0.9, 0.4], flex: 0.3, tooth: 0.95, ..Nib::PLAIN };
const THUMB: Nib = Nib { width: 0.13, soft: true, ..Nib::PLAIN };
const RUB: Rows = Rows { nib: THUMB, gap: 0.075, length: 0.7, overrun: [0.01, 0.07], ease: 0.6, ..ROWS };
const DRAG: Rows = Rows { nib: Nib { width: 0.014, ..STICK }, gap: 0.03, scatter: 0.45, ease: 0.5, ..ROWS };

pub(super) const TOOL: Tool = Tool {
    passes: &[
        Pass {
            nib: Nib { width: 0.07, opacity: 0.26, ..THUMB },
            reach: [0.25, 0.5],
            overlap: [-0.05, 0.08],
            stray: 0.012,
            flyaway: 0.0,
            share: 0.55,
            pressure: [0.2, 1.0],
        },
        Pass {
            nib: STICK,
            reach: [0.16, 0.45],
            overlap: [-0.015, 0.07],
            stray: 0.007,
            flyaway: 0.05,
            share: 1.0,
            pressure: [0.2, 1.0],
        },
    ],
    contour: |_, ink| ink.deeper(0.5),
    feature: 0.66,
    saturation: 0.3,
    wash,
    marks,
    shade,
    glaze,
    filling: Rows { gap: 0.01, overrun: [-0.003, 0.006], zigzag: true, ease: 0.0, ..DRAG },
    redrawn: true,
    miss: 0.006,
    slip: 0.0,
    rubbed: [0.0, 0.05, 0.45],
    thin: 0.35,
    gloss: 0.35,
    underdraw: false,
    toneless: false,
};

/// Dust rubbed in with a thumb.
fn wash(brush: &mut Brush) {
    if value(brush.color) < 0.12 {
        return;
    }
    let fit = (brush.girth() * 9.0).clamp(0.55, 1.0);
    let dust = brush.color.deeper(0.2).faded(0.25 + 0.3 * value(brush.color));
    brush.hatch(Rows { nib: THUMB.widened(fit), gap: RUB.gap * fit, ..RUB }, dust);
    if brush.shows(0.001) {
        // Some of it stays on the peaks of the paper.
        let soot = brush.palette.ink.faded(0.4);
        brush.scatter(Lattice::loose(0.008, 0.0), |brush, mut spot| {
            if spot.rng.chance(brush.gloom(spot.at) * spot.pressure) {
                brush.speck(spot.at, spot.rng.range(0.001, 0.0022), &mut spot.rng, soot);
            }
        });
    }
}

fn marks(brush: &mut Brush) {
    let soot = brush.stick(0.5).mix(brush.palette.ink, 0.5).faded(if brush.skin && !brush.color.is_dark() {
        0.55
    } else {
        1.0
    });
    let soot = soot.faded((0.3 + 1.3 * value(brush.color)).min(1.0));
    match brush.density {
        Density::Light => {}
        Density::Stipple => brush.stipple(0.03, 0.0065, soot),
        Density::Scribble => {
            brush.wander(Nib { width: 0.012, swell: &[1.0], ..STICK }, 0.12, soot.faded(0.7))
        }
        Density::Hatch => brush.hatch(DRAG, soot.faded(0.8)),
        Density::Black => {
            let side = Nib { width: 0.034_f32.min(brush.girth()), ..STICK };
            brush.hatch(
                Rows { nib: side, gap: side.width.max(0.025) * 0.7, zigzag: true, ease: 0.3, ..DRAG },
                soot,
            );
        }
    }
}

fn shade(brush: &mut Brush) {
    let soot = brush.palette.ink.deeper(0.5);
    brush.crescent(1.7, 0.4, [soot.faded(0.26 * brush.pressure), soot.faded(0.0)]);
    if brush.girth() < 0.08 {
        return;
    }
    // An eraser lifts the light.
    let eraser = Nib { width: 0.04, opacity: 0.6, ..THUMB };
    let rows =
        Rows { nib: eraser, angle: SLANT - 0.15, gap: 0.045, bow: -1.0, overrun: [-0.09, -0.03], ..ROWS };
    brush.hatch(Rows { zone: Zone::Lit(1.5), ease: 0.0, ..rows }, brush.palette.paper);
    brush.round_rim(0.08, |brush, point, rng| {
        let at = point.at - point.inward * rng.range(0.005, 0.045);
        let radius = rng.range(0.0015, 0.0035);
        if brush.shows(radius * 1.5) {
            blot(brush.builder, brush.detail, at, radius, soot.faded(0.5), rng);
        }
    });
}

fn glaze(brush: &mut Brush, zone: Zone, color: Color) {
    let nib = Nib { width: 0.06, opacity: 0.6, ..THUMB };
    brush.hatch(Rows { nib, gap: 0.04, overrun: [0.0, 0.03], ease: 0.0, zone, ..RUB }, color);
}
