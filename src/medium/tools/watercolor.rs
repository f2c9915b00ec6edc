//! Watercolour: a wash that does not match its scratchy pen line, graded from wet to dry, with a dried rim.

use super::spec::{ROWS, Tool};
use crate::geometry::math::{direction, lerp, wave};
use crate::geometry::{Color, vec2};
use crate::medium::Density;
use crate::medium::brush::{Brush, Lattice};
use crate::medium::hatching::{Rows, Zone};
use crate::medium::linework::Pass;
use crate::medium::nib::{Nib, blot};
use crate::medium::palette::{brownness, value};

const PEN: Nib = Nib { width: 0.0125, swell: &[0.6, 1.0, 0.8, 1.0, 0.3], flex: 0.85, ..Nib::PLAIN };
const SABLE: Nib =
    Nib { width: 0.032, swell: &[0.4, 1.0, 0.9, 0.15], opacity: 0.42, flex: 0.7, ..Nib::PLAIN };

const SCRATCH: Pass = Pass {
    nib: PEN,
    reach: [0.12, 0.38],
    overlap: [-0.04, 0.06],
    stray: 0.01,
    flyaway: 0.07,
    share: 1.0,
    pressure: [0.55, 1.0],
};

pub(super) const TOOL: Tool = Tool {
    passes: &[Pass { nib: Nib { width: 0.0045, ..PEN }, stray: 0.014, share: 0.45, ..SCRATCH }, SCRATCH],
    contour: |_, ink| ink,
    feature: 1.05,
    saturation: 1.1,
    wash,
    marks,
    shade: |brush| glaze(brush, Zone::Shade(1.3), brush.shifted(brush.color.deeper(0.45), -0.4).faded(0.7)),
    glaze,
    filling: Rows { nib: Nib { opacity: 0.75, ..SABLE }, ..ROWS },
    redrawn: false,
    miss: 0.034,
    slip: 1.1,
    rubbed: [0.0, 0.0, 0.0],
    thin: 0.0,
    gloss: 1.0,
    underdraw: false,
    toneless: false,
};

fn wash(brush: &mut Brush) {
    let (color, girth) = (brush.color, brush.girth());
    let load = [0.45, 0.5, 0.62, 0.66, 0.9][brush.density as usize];
    let load = if brush.skin { lerp(0.6, 1.0, value(color)) } else { load };
    let mut rng = brush.fresh().rng();
    // Skin may flush, but must not turn green.
    let yellowing = if brush.skin { 0.2 } else { 1.0 };
    let wet = brush.shifted(color.deeper(0.08), rng.range(-0.25, 0.25 * yellowing));
    let fullness = if brush.skin { brownness(color) } else { 0.0 };
    let load = lerp(load, 1.0, fullness);
    let dry = color.faded(load * lerp(lerp(0.08, 0.58, value(color)), 0.88, fullness));
    brush.wash(
        [dry, wet.faded(load)].map(|tone| if brush.body < 0.85 { tone } else { color.faded(load) }),
        direction(rng.range(-2.0, -0.4)),
    );
    if brush.detail.is_minute() {
        return;
    }
    let accident = 1.0 - brush.body;
    if girth > 0.075 {
        let radius = (girth * 0.6).min(0.13);
        brush.scatter(Lattice::loose(radius * 2.3, 0.0), |brush, mut spot| {
            let rng = &mut spot.rng;
            let radii = vec2(1.2, 0.85) * radius * rng.range(0.7, 1.3);
            if rng.chance(0.5 - 0.5 * fullness) {
                // Clean water pushes the pigment out to its shore.
                let paper = brush.palette.paper.with_alpha((0.62 - 0.2 * value(color)) * accident);
                brush.pool(
                    spot.at,
                    radii,
                    rng,
                    [paper, paper.faded(0.45)],
                    Some(color.deeper(0.3).faded(0.6 * accident)),
                );
            } else {
                let other =
                    brush.shifted(color.saturated(1.3).deeper(0.15), rng.range(-0.45, 0.45 * yellowing));
                brush.pool(
                    spot.at,
                    radii * 1.3,
                    rng,
                    [other.faded(0.6 * load * accident), other.faded(0.0)],
                    None,
                );
            }
        });
        // The brush skips, and leaves a chip of paper dry.
        brush.scatter(Lattice::loose(0.19, 0.0), |brush, mut spot| {
            let reach = direction(0.9 + spot.rng.about(0.5)) * spot.rng.range(0.02, 0.06);
            if !brush.skin && accident == 1.0 && spot.rng.chance(1.1 - brush.gloom(spot.at)) {
                brush.flick(spot.at - reach, spot.at + reach, 0.12, 0.016, brush.palette.paper);
            }
        });
    }
    if girth > 4.5 * brush.detail.pixel() {
        brush.dried_rim(0.014_f32.min(girth * 0.3), color.deeper(0.3).faded(0.3 + 0.6 * load));
    }
    if girth > 0.1 && accident > 0.15 {
        // The wash runs over, and the brush drips.
        brush.confined = false;
        brush.round_rim(0.8, |brush, point, rng| {
            let radii = vec2(1.3, 0.9) * rng.range(0.025, 0.05);
            let run = color.faded(0.3 * load);
            brush.pool(point.at, radii, rng, [run, run.faded(0.6)], Some(color.faded(0.5 * load)));
            let drip = point.at - point.inward * rng.range(0.04, 0.08) + rng.nudge(0.05);
            blot(brush.builder, brush.detail, drip, rng.range(0.003, 0.009), color.faded(0.6), rng);
        });
        brush.confined = true;
    }
    if brush.shows(0.0008) {
        brush.scatter(Lattice::loose(0.011, 0.0), |brush, mut spot| {
            if spot.rng.chance(0.15 + 0.5 * wave(spot.at.x * 2.7) * wave(spot.at.y * 3.3)) {
                brush.speck(spot.at, 0.0019, &mut spot.rng, color.deeper(0.4).faded(0.3));
            }
        });
    }
}

/// A second layer, once the first is dry.
fn marks(brush: &mut Brush) {
    let color = brush.color.deeper(0.15);
    match brush.density {
        _ if brush.skin => {}
        Density::Light | Density::Black => {}
        Density::Stipple => brush.stipple(0.05, 0.014, color.faded(0.5)),
        Density::Scribble => brush.wander(Nib { width: 0.022, swell: &[1.0], ..SABLE }, 0.15, color),
        Density::Hatch => brush.hatch(Rows { nib: SABLE, gap: 0.052, overrun: [-0.04, 0.0], ..ROWS }, color),
    }
}

fn glaze(brush: &mut Brush, zone: Zone, color: Color) {
    match zone {
        Zone::Shade(share) => brush.crescent(share, 0.3, [color.faded(0.22), color.faded(0.4)]),
        _ => {
            brush.flood([color.faded(0.2), color.faded(0.55)], direction(-1.0));
            if brush.is_roomy() {
                brush.dried_rim(0.006, color.faded(0.3));
            }
        }
    }
}
