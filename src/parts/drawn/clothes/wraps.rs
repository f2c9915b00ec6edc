//! What is worn over the body rather than fitted to it. Each gives the outline that the cloth fills.

use super::outline::hem_height;
use crate::parts::prelude::*;

/// A coat over a four-legged back.
pub(super) fn blanket(on: &Layout) -> Path {
    let body = &on.body;
    if !body.is_lengthwise() {
        return body.wrap(
            ring![UNIT; v(1.02, -0.2) o(0.85, 0.7) o(0, 1.05) o(-0.85, 0.7) v(-1.02, -0.2) o(0, 0.62)],
        );
    }
    let back = |y: f32| body.width_at(y) + 0.04;
    ring![body.frame;
        v(back(0.6), 0.55) o(back(0.0) - 0.06, 0) v(back(-0.5), -0.45)
        o(-0.1, -0.42) o(-0.42, -0.2) o(-0.45, 0.4) v(-0.1, 0.7)
    ]
}

/// The outline of a cape, and the height of its hem in the body's frame.
pub(super) fn cape(on: &Layout) -> (Path, f32) {
    let body = &on.body;
    if body.is_lengthwise() {
        let flying = ring![body.frame;
            v(0.9, 0.7) o(1.2, 0) v(1.5, -0.72) o(0.9, -0.55) v(0.45, -0.68)
            o(0.2, -0.35) v(-0.2, -0.3) o(0, 0.3) v(0.2, 0.7)
        ];
        return (flying, 0.0);
    }
    let hem = match body.base {
        Base::Biped => hem_height(on, 0.62).min(-1.25),
        Base::Quad => -0.2,
        _ => -0.92,
    };
    let (behind, before) = [(-2.0, 1.5), (-1.75, 1.6), (-2.5, 0.1), (-1.6, 1.45)][on.view as usize];
    let shoulder = body.widths[4] + 0.1;
    let hanging = ring![UNIT;
        v(-0.3, 0.98) o(-shoulder, 0.72) o(0.7 * behind, lerp(0.7, hem, 0.45)) v(behind, hem + 0.15)
        o(0.6 * behind, hem) o(lerp(behind, before, 0.6), hem + 0.08) v(before, hem + 0.02)
        o(0.82 * before, lerp(0.7, hem, 0.45)) o(shoulder.min(before + 0.3), 0.72) v(0.3, 0.98)
    ];
    (body.frame.sided(body.facing).put(hanging), hem)
}

/// The hem of a poncho, and its whole diamond.
pub(super) fn poncho(on: &Layout) -> (Path, Path) {
    let f = on.body.frame;
    let hem = curve![f; v(-1.55, -0.05) o(-0.8, -0.5) v(0, -0.92) o(0.8, -0.5) v(1.55, -0.05)];
    let shoulders = curve![f; v(1.55, -0.05) o(0.85, 0.85) o(0, 1.02) o(-0.85, 0.85) v(-1.55, -0.05)];
    (hem.clone(), hem.then(shoulders).closed())
}

/// The outline of a tutu, and its pleats.
pub(super) fn tutu(pen: &mut Pen, on: &Layout) -> (Path, Vec<Path>) {
    let frame = on.body.frame;
    let waist = on.body.width_at(-0.2);
    let drop = if on.body.is_quad() { -0.5 } else { -0.62 };
    let half = waist + 0.6 + 0.6 * on.body.figure.grown;
    let hem = curve![frame; o(-half, drop + 0.08) o(0, drop - 0.18) o(half, drop + 0.08)];
    let top = curve![frame; v(waist, -0.15) o(0, -0.22) v(-waist, -0.15)];
    let frill = hem.scalloped(0.07, 0.3 * frame.0.matrix2.determinant().signum(), &mut pen.rng);
    let pleats = spread(-0.7, 0.7, 5).map(|x| curve![frame; v(x, -0.25) v(x * half * 1.1, drop)]);
    (frill.then(top).closed(), pleats.collect())
}
