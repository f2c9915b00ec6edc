//! The outlines of garments, fitted to the body.

use crate::parts::prelude::*;

/// The height in the body's frame of a hem that comes down a share of an adult's legs.
pub(super) fn hem_height(on: &Layout, drop: f32) -> f32 {
    let body = &on.body;
    match body.base {
        Base::Biped => {
            let short = 0.02 + 0.5 * (drop - 0.5).max(0.0) * body.figure.leg;
            -1.0 - lerp(short, drop * body.figure.leg, body.figure.grown) / body.half.y
        }
        Base::Float => -1.05,
        _ => -0.9,
    }
}

/// A garment that hangs from the shoulders and flares to a hem.
pub(super) fn hanging(on: &Layout, drop: f32, flare: f32) -> Path {
    let body = &on.body;
    let hem = hem_height(on, drop);
    // Seated, the cloth lies along the thighs and does not stand out.
    let flare = if body.base == Base::Sit { 0.0 } else { flare };
    let mut arch = body.arch();
    // It falls from the widest part of the body, and does not follow it back in.
    let half = body.widths[0].max(body.widths[1]).max(0.9) + flare * (1.0 + 0.6 * body.figure.grown);
    let last = arch.len() - 1;
    for (hip, waist, side) in [(0, 1, 1.0), (last, last - 1, -1.0)] {
        arch[waist].x = side * arch[waist].x.abs().max(lerp(body.widths[2], half, 0.2));
        arch[hip].x =
            side * lerp(arch[waist].x.abs(), half, (0.39 / (-0.39 - hem)).min(1.0) * 1.15).min(half);
    }
    let mut outline = Path::curve(arch);
    let sag = 0.018 / body.half.y;
    outline.knots.extend([
        Knot::v(vec2(-half, hem)),
        Knot::o(vec2(0.0, hem - sag)),
        Knot::v(vec2(half, hem)),
    ]);
    body.wrap(outline.closed())
}

/// A top that ends at a `waist` in the body's frame, and the hips below it, which are open where the legs leave.
pub(super) fn top_and_hips(on: &Layout, waist: f32) -> [Path; 2] {
    let body = &on.body;
    let half = body.width_at(waist);
    let mut top = Path::curve(body.arch().into_iter().filter(|point| point.y > waist + 0.15));
    let hem = half + 0.008 / body.half.x;
    let sag = 0.012 / body.half.y;
    top.knots.extend([
        Knot::v(vec2(-hem, waist)),
        Knot::o(vec2(0.0, waist - sag)),
        Knot::v(vec2(hem, waist)),
    ]);
    let (thigh, apart) = body.thighs();
    let hip = (apart * body.foreshortening[0] + thigh) / body.half.x;
    let widest = hip.max(lerp(half, hip, 0.4));
    let hips = curve![UNIT;
        v(hip, -1.0) o(widest, lerp(waist, -1.0, 0.45)) v(0.96 * half, waist + 0.05)
        v(-0.96 * half, waist + 0.05) o(-widest, lerp(waist, -1.0, 0.45)) v(-hip, -1.0)
    ];
    [top.closed(), hips].map(|path| body.wrap(path))
}

/// Goes on to draw a garment that hangs as far as a height in the body's frame. If that is well below the
/// body, its lower part swings, and folds when it meets the floor.
pub(super) fn hang(pen: &mut Pen, on: &Layout, depth: Depth, side: f32, hem: f32) {
    let joints = [0.0, -0.9, hem].map(|y| on.body.frame.point(0.0, y));
    if joints[1].y - joints[2].y > 0.09 {
        pen.bend(depth, Limb::Hem, side, &joints);
    } else {
        pen.on(depth, Limb::Body);
    }
}
