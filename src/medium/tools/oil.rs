//! Oil: broad opaque strokes that turn with the form, warm in the light and cool in the shade. It has no line.

use super::spec::{ROWS, Tool};
use crate::geometry::{Color, Rng, Vec2};
use crate::medium::Density;
use crate::medium::brush::Brush;
use crate::medium::hatching::{Rows, Zone};
use crate::medium::linework::Pass;
use crate::medium::nib::Nib;

const HOG: Nib = Nib {
    width: 0.058,
    swell: &[0.5, 0.95, 1.0, 1.0, 0.95, 0.8],
    flex: 1.0,
    bristles: 6,
    streak: 0.26,
    ..Nib::PLAIN
};
const STROKES: Rows = Rows {
    nib: HOG,
    gap: 0.042,
    length: 0.16,
    overrun: [-0.012, 0.014],
    bow: 1.0,
    scatter: 0.5,
    ease: 0.0,
    ..ROWS
};

pub(super) const TOOL: Tool = Tool {
    // What stands for a contour is a few strokes of the mass's own shade.
    passes: &[Pass {
        nib: Nib { width: 0.03, swell: &[0.6, 1.0, 0.9, 0.4], bristles: 3, ..HOG },
        reach: [0.1, 0.22],
        overlap: [-0.03, 0.03],
        stray: 0.006,
        flyaway: 0.03,
        share: 0.85,
        pressure: [0.15, 1.0],
    }],
    contour: |color, _| color.deeper(0.18 + 0.25 * color.lightness()),
    feature: 0.6,
    saturation: 1.08,
    wash: |_| {},
    marks,
    shade: |brush| {
        let cool = brush.warmed(brush.color.deeper(0.3), -0.22);
        glaze(brush, Zone::Shade(0.9), cool);
        if brush.is_roomy() {
            glaze(brush, Zone::Lit(0.45), brush.warmed(brush.color.lighter(0.4), 0.1).faded(0.8));
        }
    },
    glaze,
    filling: Rows { nib: Nib { width: 0.026, ..HOG }, gap: 0.024, ..STROKES },
    redrawn: false,
    miss: 0.006,
    slip: 0.0,
    rubbed: [0.82, 0.9, 1.0],
    thin: 0.06,
    gloss: 0.8,
    underdraw: false,
    toneless: false,
};

/// The colour that is mixed for one stroke.
fn mixed(brush: &Brush, at: Vec2, rng: &mut Rng) -> Color {
    let gloom = brush.gloom(at) - 0.5 + rng.about(0.32);
    let lift = if brush.color.is_dark() { 0.4 } else { 0.85 };
    let toned =
        if gloom < 0.0 { brush.color.lighter(-gloom * lift) } else { brush.color.deeper(gloom * 0.4) };
    brush.shifted(brush.warmed(toned, -gloom * 0.3), rng.about(0.1))
}

fn marks(brush: &mut Brush) {
    let fit = (brush.girth() * 9.0).clamp(0.4, 1.0);
    let strokes = Rows { nib: HOG.widened(fit), gap: STROKES.gap * fit, ..STROKES };
    let rows = match brush.density {
        Density::Light => Rows { gap: strokes.gap * 2.0, zone: Zone::Shade(4.0), ..strokes },
        Density::Stipple => Rows { nib: HOG.widened(0.55), gap: 0.04, length: 0.045, ..strokes },
        Density::Scribble => {
            brush.hatch_with(Rows { gap: strokes.gap * 1.4, ..strokes }, &mixed);
            let nib = Nib { width: 0.024, swell: &[1.0], bristles: 0, ..HOG };
            return brush.wander(nib, 0.15, brush.color.lighter(0.25));
        }
        Density::Hatch => Rows { gap: strokes.gap * 1.3, length: 0.34, bow: 0.5, ..strokes },
        Density::Black => strokes,
    };
    brush.hatch_with(rows, &mixed);
}

fn glaze(brush: &mut Brush, zone: Zone, color: Color) {
    let nib = Nib { width: (brush.girth() * 0.6).min(0.04), opacity: 0.7, streak: 0.1, ..HOG };
    brush.hatch(Rows { nib, gap: 0.036, overrun: [-0.01, 0.0], zone, ..STROKES }, color);
}
