//! The hind legs of animals that sit: a cat's haunches, and a teddy bear's soles.

use crate::parts::drawn::coat::Coat;
use crate::parts::prelude::*;

/// A folded thigh, with a long foot under it.
pub(super) fn haunch(pen: &mut Pen, on: &Layout, side: f32) {
    let body = &on.body;
    let coat = on.part::<Coat>();
    let skin = on.colors.skin;
    let seat = body.width_at(-0.6) * body.half.x;
    let [_, ahead] = body.foreshortening;
    let is_near = !on.view.is_end_on() && !body.hides(side);
    let middle = body.project(side, [seat * if is_near { 0.62 } else { 0.8 }, 0.0, -0.3 * seat]);
    let frame = Frame::at(middle).sided(if ahead > 0.3 { body.facing } else { side });
    let depth = if is_near || !on.shows_face() { Depth::NearLimbs } else { Depth::FarLimbs };
    pen.bend(depth, Limb::Leg, side, &[0.19, 0.13, 0.07, 0.0].map(|y| frame.point(0.0, y)));
    let size = (0.62 * seat).clamp(0.085, 0.14);
    let foot = |pen: &mut Pen| {
        let f = frame.shifted(0.55 * size, 0.0);
        pen.mass(&f.oval(0.0, 0.028, 0.066, 0.03), coat.tips(on).unwrap_or(skin));
        for x in [0.015, 0.04] {
            pen.fine(&curve![f; v(x, 0.028) v(x + 0.003, 0.004)]);
        }
    };
    if !on.shows_face() {
        foot(pen);
    }
    let f = frame.shifted(0.0, 1.02 * size).scaled(size);
    pen.fill_with(&f.oval(0.0, 0.0, 0.95, 1.0), skin.deeper(0.04), |pen| coat.mark_flank(pen, on));
    // The line fades where the thigh leaves the back.
    let from = if is_near && ahead > 0.3 { 2.0 } else { 2.8 };
    pen.edge(&f.put(Path::arc([0.0, 0.0], [0.95, 1.0], from - TAU + 0.8, from)), skin);
    if on.shows_face() {
        foot(pen);
    }
}

/// A leg straight out, with its padded sole toward us. `radius` is its thickness.
pub(super) fn splayed(pen: &mut Pen, on: &Layout, side: f32, radius: f32, [leg, skin]: [Color; 2]) {
    let body = &on.body;
    let seat = body.width_at(-0.7) * body.half.x;
    let reach = seat * 0.8 + body.figure.leg * 0.3 + 0.045;
    let f = Frame::at(body.project(side, [reach, 0.072, 0.5 * reach]))
        .sided(side)
        .turned(if side == body.facing { -0.2 } else { -0.45 })
        .scaled(0.072);
    let girth = radius.clamp(0.02, 0.058) + 0.012;
    let heel = f.point(0.1, -0.25).max(vec2(f32::MIN, girth));
    let hip = vec2(side * seat * 0.42, 0.1);
    let depth = if on.shows_face() { Depth::Neckwear } else { Depth::FarLimbs };
    pen.bend(depth, Limb::Leg, side, &[hip, hip.midpoint(heel), heel, heel.lerp(hip, -0.5)]);
    pen.mass(&UNIT.bow(hip.into(), heel.into(), 0.0).tube(&[girth * 1.25, girth]), leg);
    pen.stiffen();
    let foot = ring![f; o(0, -1) o(0.6, -0.5) o(0.76, 0.45) o(0, 1.08) o(-0.76, 0.45) o(-0.6, -0.5)];
    pen.mass(&foot, skin);
    if on.shows_face() {
        pen.flat(&f.oval(0.0, -0.22, 0.38, 0.44), on.colors.pale());
        for x in [-0.4_f32, 0.0, 0.4] {
            pen.flat(&f.disc(x, 0.66 - x.abs() * 0.45, 0.16), on.colors.pale());
        }
    }
}
