//! The attic, where there are things to hide in.

use super::furniture::{ball, rug, teddy};
use super::prelude::*;
use super::scheme::Palette;
use super::walls::{FLOOR, strip};

pub(super) fn walls(easel: &mut Easel, view: View, &Palette { wall, panel, .. }: &Palette) {
    let mut rng = dice("planks");
    easel.wash(&strip(view, FLOOR, view.top + 0.1), wall, 0.5, Slanting);
    for (_, x) in every(0.22, -view.half - 0.2, view.half) {
        let plank = Bounds::between([x, FLOOR], [x + 0.22, view.top + 0.1]);
        easel.flat(&Path::boxed(plank), panel.faded(rng.range(0.0, 0.3)));
        easel.crease(&Path::line([plank.min, plank.max.with_x(x)]), wall);
    }
    easel.thing(&strip(view, FLOOR, FLOOR + 0.07), CREAM);
}

/// The roof, some bunting, and toys that are too small to hide behind.
pub(super) fn lumber(easel: &mut Easel, view: View, palette: &Palette) {
    let (eaves, ridge) =
        (vec2(view.half + 0.1, view.top - 0.95), vec2(0.0, view.top + 0.05 + 0.3 * (view.half - 0.9)));
    for f in SIDES.map(|side| UNIT.sided(side)) {
        let slope = ring![f; v(ridge.x, ridge.y) v(eaves.x, eaves.y) v(eaves.x, ridge.y)];
        easel.wash(&slope, 0xd0a070, 0.6, Slanting);
        easel.within(slope.as_ref(), |easel| {
            for rise in [0.2, 0.4, 0.6] {
                easel.crease(&f.bow([0.0, ridge.y + rise], [eaves.x, eaves.y + rise], 0.0), WOOD);
            }
        });
        easel.thing(&f.bow(ridge.into(), eaves.into(), 0.0).tube(&[0.05]), 0xb88050);
        if view.is_narrow() {
            continue;
        }
        let (from, to) = (vec2(0.36, view.top - 0.42), eaves.lerp(ridge, 0.1));
        let along = |share: f32| from.lerp(to, share) - Vec2::Y * 0.16 * sin(PI * share);
        easel.line(&f.put(Path::curve(spread(0.0, 1.0, 9).map(along))), BROWN);
        let (flags, colors) =
            ((6.0 * from.distance(to)) as usize, [palette.cloth, palette.accent, Color::hex(CREAM)]);
        for (share, color) in spread(0.12, 0.88, flags.max(2)).zip(colors.into_iter().cycle()) {
            let [left, right] = [-0.35, 0.35].map(|half| along(share + half / flags.max(2) as f32));
            let tip = left.midpoint(right) - (right - left).normalize().perp() * 0.13;
            easel.thing(&f.put(Path::line([left, right, tip]).closed()), color);
        }
    }
    if view.is_narrow() {
        rug(easel, UNIT.shifted(0.0, view.bottom + 0.27).stretched(1.15, 0.23), palette);
    } else {
        rug(easel, UNIT.shifted(0.0, view.bottom + 0.26).stretched(0.55 * view.half.min(2.0), 0.2), palette);
        teddy(easel, UNIT.shifted(0.45, view.bottom + 0.2).scaled(0.9));
        let front = UNIT.shifted(-0.86 * view.half.min(2.2), view.bottom + 0.14);
        easel.shadow(front, 0.09);
        ball(easel, front.shifted(0.0, 0.08).scaled(0.09));
    }
}
