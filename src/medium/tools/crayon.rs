//! Crayon: wax scribbled back and forth past the edge, in two colours, inside a line of a darker shade.

use super::spec::{ROWS, SLANT, Tool};
use crate::geometry::Color;
use crate::medium::Density;
use crate::medium::brush::Brush;
use crate::medium::hatching::{Rows, Zone};
use crate::medium::linework::Pass;
use crate::medium::nib::Nib;

const WAX: Nib = Nib { width: 0.019, tooth: 0.85, ..Nib::PLAIN };
const SCRUB: Rows = Rows {
    nib: WAX,
    gap: 0.024,
    length: 0.42,
    overrun: [-0.028, 0.026],
    bow: 0.15,
    scatter: 0.4,
    zigzag: true,
    ease: 0.15,
    ..ROWS
};

pub(super) const TOOL: Tool = Tool {
    passes: &[Pass {
        nib: Nib { width: 0.0185, swell: &[0.8, 1.0, 1.0, 1.0, 0.7], flex: 0.2, ..WAX },
        reach: [0.35, 0.9],
        overlap: [0.02, 0.11],
        stray: 0.008,
        flyaway: 0.035,
        share: 1.0,
        pressure: [0.6, 1.0],
    }],
    contour: |color, _| color.saturated(1.3).deeper(0.42 + 0.4 * color.lightness() * color.lightness()),
    feature: 0.9,
    saturation: 1.2,
    wash: |_| {},
    marks,
    shade,
    glaze,
    filling: Rows { nib: Nib { width: 0.013, ..WAX }, gap: 0.011, overrun: [-0.004, 0.005], ..SCRUB },
    redrawn: true,
    miss: 0.008,
    slip: 0.3,
    rubbed: [0.0, 0.03, 0.5],
    thin: 0.4,
    gloss: 0.55,
    underdraw: false,
    toneless: false,
};

fn marks(brush: &mut Brush) {
    let wax = brush.stick(0.06);
    match brush.density {
        Density::Light => brush.hatch(Rows { gap: 0.05, ..SCRUB }, wax.faded(0.6)),
        Density::Stipple => brush.stipple(0.034, 0.009, wax),
        Density::Scribble => brush.wander(Nib { width: 0.016, ..WAX }, 0.1, wax),
        Density::Hatch => brush.hatch(SCRUB, wax),
        Density::Black => brush.hatch(Rows { nib: WAX.widened(1.3), gap: 0.019, ..SCRUB }, wax),
    }
}

/// A second crayon, across the first.
fn shade(brush: &mut Brush) {
    let second = brush.shifted(brush.stick(0.25), -0.45).faded(0.75);
    let rows = Rows { angle: SLANT + 1.0, gap: 0.036, zone: Zone::Shade(2.2), ..SCRUB };
    brush.hatch(Rows { nib: WAX.widened(0.8), overrun: [-0.02, 0.01], ..rows }, second);
}

fn glaze(brush: &mut Brush, zone: Zone, color: Color) {
    brush.hatch(Rows { nib: WAX.widened(0.75), gap: 0.022, overrun: [-0.01, 0.01], zone, ..SCRUB }, color);
}
