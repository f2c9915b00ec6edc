//! Hair that is cut too close to make a cap: a shadow on the scalp, and what is left standing on it.

use crate::parts::prelude::*;

/// A shadow of hair as far as the `hairline`, this opaque.
pub(super) fn shadow(pen: &mut Pen, on: &Layout, hairline: &Path, alpha: f32) {
    let below = if on.in_profile() { 0.8 * on.body.facing } else { 0.0 };
    let above = Path::arc([0.0, 0.0], [1.25; 2], below.min(0.0), PI + below.max(0.0));
    let scalp = on.head.wrap(&above).then(hairline.clone());
    pen.within(&on.head.outline, |pen| pen.flat(&scalp, on.colors.hair.with_alpha(alpha)));
}

/// A shaved head.
pub(super) fn stubble(pen: &mut Pen, on: &Layout, hairline: &Path) {
    shadow(pen, on, hairline, 0.8);
}

/// Shaved at the sides, and standing to a `height` on top, with corners as `square` as a box's at 1.
pub(super) fn fade(pen: &mut Pen, on: &Layout, hairline: &Path, height: f32, square: f32) {
    shadow(pen, on, hairline, 0.5);
    let low = lerp(on.brow_line + 0.08, 1.0, 0.46);
    let corner = [lerp(0.62, 0.68, square), lerp(0.84, 0.92, square) * height];
    let top = ring![UNIT;
        v(-0.92, low - 0.16) o(-0.55, low) o(0.55, low) v(0.92, low - 0.16)
        o(corner[0], corner[1]) o(0, height) o(-corner[0], corner[1])
    ];
    let top = on.head.wrap(&top).scalloped(0.17 * on.head.unit(), 0.16, &mut pen.rng);
    pen.mass(&top, on.colors.hair);
}

/// Two close rows of short ropes that lie along the crown and fall toward the temples.
pub(super) fn twists(pen: &mut Pen, on: &Layout, reach: f32) {
    let radii = [0.115, 0.1].map(|radius| radius * on.head.unit());
    let back = if on.in_profile() { 0.4 * on.body.facing } else { 0.0 };
    for (radius, count, margin) in [(reach, 10, 0.5), (0.86, 6, 0.8)] {
        for angle in spread(margin, PI - margin, count) {
            let root = direction(angle + back) * radius;
            let fall = vec2(0.06 * root.x.signum() + 0.02 * root.x, -0.16 - 0.14 * root.x.abs());
            let rope = UNIT.bow((root - 0.3 * fall).into(), (root + fall).into(), 0.14 * root.x.signum());
            pen.mass(&on.head.wrap(&rope).tube(&radii).closed(), on.colors.hair);
        }
    }
}

/// A low band of it, from over one ear round the back to the other.
pub(super) fn side_tufts(pen: &mut Pen, on: &Layout) {
    let (x, half, depth) = match on.view {
        View::Side => (-0.56 * on.body.facing, 0.5, Depth::Fringe),
        View::Back => (0.0, 1.1, Depth::Fringe),
        View::Quarter | View::Front => (0.0, 1.14, Depth::BackHair),
    };
    let band = ring![UNIT; o(x - half, 0.3) o(x - half, -0.1) o(x, -0.4) o(x + half, -0.1) o(x + half, 0.3) o(x, 0.32)];
    let band = on.head.wrap(&band).scalloped(0.26 * on.head.unit(), 0.18, &mut pen.rng);
    pen.on(depth, Limb::Head);
    pen.mass(&band, on.colors.hair);
}
