//! Marker: an even felt tip that blobs where it rests, and chisel strokes that darken where they overlap.

use super::spec::{ROWS, Tool};
use crate::geometry::Color;
use crate::medium::Density;
use crate::medium::brush::Brush;
use crate::medium::hatching::{Rows, Zone};
use crate::medium::linework::Pass;
use crate::medium::nib::Nib;

const FELT: Nib = Nib { width: 0.0145, opacity: 0.92, rest: 1.45, ..Nib::PLAIN };
const CHISEL: Nib = Nib { width: 0.05, opacity: 0.66, ..Nib::PLAIN };
const STREAKS: Rows = Rows {
    nib: CHISEL,
    angle: 1.15,
    gap: 0.04,
    length: 1.1,
    overrun: [-0.03, 0.02],
    bow: 0.0,
    scatter: 0.17,
    ease: 0.1,
    ..ROWS
};

pub(super) const TOOL: Tool = Tool {
    passes: &[Pass {
        nib: FELT,
        reach: [0.45, 1.1],
        overlap: [-0.012, 0.05],
        stray: 0.009,
        flyaway: 0.02,
        share: 1.0,
        pressure: [1.0, 1.0],
    }],
    contour: |color, ink| ink.mix(color.deeper(0.85), 0.3),
    feature: 0.9,
    saturation: 1.35,
    wash: |_| {},
    marks,
    shade: |brush| glaze(brush, Zone::Shade(1.0), brush.color.deeper(0.35).faded(0.6)),
    glaze,
    filling: Rows {
        nib: Nib { width: 0.026, opacity: 0.9, ..CHISEL },
        gap: 0.024,
        overrun: [0.0, 0.01],
        ..STREAKS
    },
    redrawn: false,
    miss: 0.004,
    slip: 0.4,
    rubbed: [0.0, 0.0, 0.45],
    thin: 0.18,
    gloss: 1.0,
    underdraw: false,
    toneless: false,
};

fn marks(brush: &mut Brush) {
    let fit = (brush.girth() * 9.0).clamp(0.45, 1.0);
    let streaks = Rows { nib: CHISEL.widened(fit), gap: STREAKS.gap * fit, ..STREAKS };
    let dye = brush.color.deeper(0.08);
    match brush.density {
        Density::Light => brush.hatch(Rows { zone: Zone::Shade(2.2), ..streaks }, dye.faded(0.7)),
        Density::Stipple => brush.stipple(0.036, 0.011, dye),
        Density::Scribble => brush.wander(Nib { width: 0.022, ..CHISEL }, 0.12, dye),
        Density::Hatch => brush.hatch(Rows { gap: streaks.gap * 1.15, ..streaks }, dye),
        Density::Black => brush.hatch(Rows { gap: streaks.gap * 0.75, zigzag: true, ..streaks }, dye),
    }
}

fn glaze(brush: &mut Brush, zone: Zone, color: Color) {
    let nib = Nib { width: (brush.girth() * 0.7).min(0.034), opacity: 0.6, ..CHISEL };
    brush.hatch(Rows { nib, gap: nib.width.max(0.02) * 0.9, overrun: [-0.012, 0.0], zone, ..STREAKS }, color);
}
