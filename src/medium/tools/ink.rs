//! Ink: a loaded brush that runs from a hair to a slab, solid blacks that end dry, and a spatter.

use super::spec::{ROWS, SLANT, Tool};
use crate::geometry::Color;
use crate::medium::Density;
use crate::medium::brush::Brush;
use crate::medium::hatching::{Rows, Zone};
use crate::medium::linework::Pass;
use crate::medium::nib::{Nib, blot};

const TIP: Nib = Nib { width: 0.0135, swell: &[0.25, 1.0, 0.7, 0.08], flex: 1.0, ..Nib::PLAIN };
const BELLY: Nib =
    Nib { width: 0.062, swell: &[0.4, 0.85, 1.0, 1.0, 1.0, 1.0, 0.95, 0.9], bristles: 7, ..Nib::PLAIN };
const FLICKS: Rows = Rows { nib: TIP, gap: 0.026, length: 0.24, overrun: [-0.03, 0.0], ease: 0.6, ..ROWS };

pub(super) const TOOL: Tool = Tool {
    passes: &[Pass {
        nib: Nib { width: 0.033, swell: &[0.3, 0.95, 1.0, 0.75, 0.45, 0.08], ..TIP },
        reach: [0.2, 0.55],
        overlap: [-0.035, 0.035],
        stray: 0.007,
        flyaway: 0.045,
        share: 1.0,
        pressure: [0.17, 1.0],
    }],
    contour: |_, ink| ink.deeper(0.6),
    feature: 0.5,
    saturation: 1.05,
    wash: |_| {},
    marks,
    shade,
    glaze,
    filling: Rows { nib: Nib { width: 0.02, ..TIP }, ..FLICKS },
    redrawn: false,
    miss: 0.004,
    slip: 0.0,
    rubbed: [0.0, 0.0, 0.5],
    thin: 0.0,
    gloss: 1.0,
    underdraw: false,
    toneless: false,
};

fn marks(brush: &mut Brush) {
    let is_black = brush.inked || brush.color.is_dark();
    let ink = if is_black {
        brush.palette.ink.deeper(0.5).mix(brush.color, if brush.inked { 0.1 } else { 0.7 })
    } else {
        brush.stick(0.03)
    };
    let nib = Nib { width: BELLY.width.min(brush.girth() * 0.8), ..BELLY };
    let slabs = Rows {
        nib,
        angle: SLANT - 3.0,
        length: 0.7,
        overrun: [-0.03, 0.02],
        ease: 0.0,
        scatter: 0.2,
        ..ROWS
    };
    match brush.density {
        // A coloured ink is thinner than the black, and goes on with the belly of the brush.
        Density::Hatch if !is_black => {
            brush.hatch(Rows { gap: nib.width * 0.85, ease: 0.15, ..slabs }, ink.faded(0.72))
        }
        Density::Light => brush.hatch(Rows { gap: 0.04, zone: Zone::Shade(2.0), ..FLICKS }, ink),
        Density::Stipple => brush.stipple(0.028, 0.0062, ink),
        Density::Scribble => brush.wander(Nib { width: 0.0085, swell: &[1.0], ..TIP }, 0.085, ink),
        Density::Hatch => brush.hatch(FLICKS, ink),
        Density::Black => brush.hatch(
            Rows { nib: Nib { flex: f32::from(is_black), ..nib }, gap: nib.width * 0.62, ..slabs },
            ink,
        ),
    }
}

/// A few flicks of black, and the drops that a full brush throws.
fn shade(brush: &mut Brush) {
    let black = brush.palette.ink.deeper(0.6);
    glaze(brush, Zone::Shade(0.8), black);
    if brush.girth() < 0.11 {
        return;
    }
    brush.round_rim(0.75, |brush, point, rng| {
        let heart = point.at - point.inward * rng.range(0.02, 0.045);
        for radius in [rng.range(0.004, 0.013), 0.0045, 0.0035, 0.0028, 0.0022] {
            let at = heart + rng.nudge((0.014 - radius) * 3.5);
            blot(brush.builder, brush.detail, at, radius, black, rng);
        }
    });
}

fn glaze(brush: &mut Brush, zone: Zone, color: Color) {
    let nib = TIP.widened(0.3 + 0.5 * color.alpha());
    let rows =
        Rows { nib, angle: SLANT + 0.2, gap: 0.024, overrun: [-0.008, 0.0], ease: 0.0, zone, ..FLICKS };
    brush.hatch(rows, color.with_alpha(1.0));
}
