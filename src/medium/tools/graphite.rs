//! Graphite: a grey line that searches for the shape, and hatching that follows its form.

use super::spec::{ROWS, SLANT, Tool};
use crate::geometry::Color;
use crate::medium::Density;
use crate::medium::brush::Brush;
use crate::medium::hatching::{Rows, Zone};
use crate::medium::linework::Pass;
use crate::medium::nib::Nib;

const POINT: Nib = Nib { width: 0.0072, swell: &[0.6, 1.0, 1.0, 0.35], tooth: 0.45, flex: 0.2, ..Nib::PLAIN };
const HATCH: Rows = Rows {
    nib: POINT,
    gap: 0.02,
    length: 0.26,
    overrun: [-0.022, 0.014],
    bow: 0.55,
    scatter: 0.45,
    ease: 0.55,
    ..ROWS
};

const SEARCH: Pass = Pass {
    nib: Nib { opacity: 0.75, tooth: 0.3, ..POINT },
    reach: [0.3, 0.6],
    overlap: [0.0, 0.16],
    stray: 0.016,
    flyaway: 0.09,
    share: 1.0,
    pressure: [0.35, 0.8],
};

pub(super) const TOOL: Tool = Tool {
    passes: &[
        SEARCH,
        Pass {
            nib: Nib { width: 0.016, swell: &[0.45, 1.0, 1.0, 0.8, 0.3], flex: 0.45, tooth: 0.55, ..POINT },
            reach: [0.16, 0.42],
            overlap: [0.02, 0.07],
            stray: 0.0055,
            flyaway: 0.04,
            share: 1.0,
            pressure: [0.2, 1.0],
        },
    ],
    contour: |_, ink| ink.lighter(0.05),
    feature: 0.8,
    saturation: 0.72,
    wash: |_| {},
    marks,
    shade: |brush| glaze(brush, Zone::Shade(1.2), brush.palette.ink.faded(0.7)),
    glaze,
    filling: Rows { gap: 0.0075, overrun: [-0.003, 0.003], zigzag: true, ease: 0.0, ..HATCH },
    redrawn: true,
    miss: 0.004,
    slip: 0.0,
    rubbed: [0.0, 0.0, 0.52],
    thin: 0.35,
    gloss: 0.6,
    underdraw: true,
    toneless: false,
};

fn marks(brush: &mut Brush) {
    let lead = brush.stick(0.25);
    match brush.density {
        Density::Light => brush.hatch(Rows { gap: 0.03, zone: Zone::Shade(3.0), ..HATCH }, lead.faded(0.7)),
        Density::Stipple => brush.stipple(0.024, 0.0042, lead),
        Density::Scribble => brush.wander(Nib { swell: &[1.0], ..POINT }, 0.115, lead),
        Density::Hatch => brush.hatch(Rows { gap: 0.021, ..HATCH }, lead),
        Density::Black => {
            let side = Nib { width: 0.018, opacity: 0.9, tooth: 0.6, ..POINT };
            brush.hatch(Rows { nib: side, gap: 0.0205, zigzag: true, ease: 0.2, ..HATCH }, lead);
            brush.hatch(Rows { angle: SLANT - 1.1, gap: 0.036, zone: Zone::Shade(3.0), ..HATCH }, lead);
        }
    }
}

fn glaze(brush: &mut Brush, zone: Zone, color: Color) {
    brush.hatch(Rows { angle: SLANT + 0.25, gap: 0.02, ease: 0.0, bow: 0.2, zone, ..HATCH }, color);
}
