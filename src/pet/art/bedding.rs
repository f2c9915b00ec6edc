//! The bed, seen from its foot.

use super::prelude::*;
use super::scheme::Palette;

fn posts(easel: &mut Easel, half: f32, [foot, top]: [f32; 2]) {
    for f in SIDES.map(|side| UNIT.shifted(side * half, 0.0)) {
        easel.thing(&slab(f, [-0.04, foot], [0.04, top], 0.02), WOOD);
        easel.thing(&f.disc(0.0, top + 0.04, 0.058), WOOD);
    }
}

pub(in crate::pet) fn bed(easel: &mut Easel, scheme: Scheme) {
    easel.shadow(UNIT.shifted(0.0, -0.3), 0.75);
    easel.thing(&ring![UNIT; v(-0.62, 0.1) v(0.62, 0.1) v(0.62, 0.86) o(0.36, 1.08) o(0, 1.18) o(-0.36, 1.08) v(-0.62, 0.86)], WOOD);
    let inlay = ring![UNIT; v(-0.53, 0.1) v(0.53, 0.1) v(0.53, 0.82) o(0.32, 1) o(0, 1.09) o(-0.32, 1) v(-0.53, 0.82)];
    easel.thing(&inlay, scheme.palette().accent.lighter(0.3));
    posts(easel, 0.63, [0.05, 0.92]);
    easel.thing(
        &ring![UNIT; v(-0.72, -0.15) v(0.72, -0.15) o(0.68, 0.2) o(0.56, 0.38) o(-0.56, 0.38) o(-0.68, 0.2)],
        CREAM,
    );
    let pillow = ring![UNIT; v(-0.56, 0.3) o(0, 0.27) v(0.56, 0.3) o(0.52, 0.55) v(0.55, 0.82) o(0, 0.85) v(-0.55, 0.82) o(-0.52, 0.55)];
    easel.thing_with(&pillow, 0xfffcf4, |easel| {
        spread(-0.48, 0.48, 9)
            .for_each(|x| easel.stroke(&UNIT.bow([x, 0.25], [x, 0.9], -0.06 * x), 0.03, glaze(BLUE, 0.3)));
    });
}

/// A quilt that rises from the origin to about 0.62.
pub(in crate::pet) fn blanket(easel: &mut Easel, scheme: Scheme) {
    let Palette { cloth, accent, .. } = scheme.palette();
    let quilt =
        ring![UNIT; v(-0.74, 0) v(0.74, 0) o(0.72, 0.3) o(0.58, 0.54) o(0, 0.6) o(-0.58, 0.54) o(-0.72, 0.3)];
    easel.thing_with(&quilt, cloth, |easel| {
        for ((column, x), (row, y)) in
            every(0.24, -0.75, 0.75).flat_map(|x| every(0.2, 0.0, 0.5).map(move |y| (x, y)))
        {
            let f = UNIT.shifted(x, y + 0.1 - 0.1 * x * x).stretched(0.12, 0.1);
            if (column + row) & 1 == 0 {
                easel.flat(&slab(f, [-1.0, -1.0], [1.0, 1.0], 0.1), cloth.lighter(0.45));
                easel.crease(&slab(f, [-1.0, -1.0], [1.0, 1.0], 0.1), cloth);
            } else {
                easel.flat(&f.stretched(0.5, 0.6).star(5, 0.5), accent.lighter(0.3));
            }
        }
        // The shape of somebody under it.
        easel.haze(vec2(-0.05, 0.36), vec2(0.36, 0.26), glaze(0xffffff, 0.3));
        for side in SIDES {
            easel.haze(vec2(0.52 * side, 0.24), vec2(0.2, 0.34), cloth.deeper(0.6).with_alpha(0.4));
        }
    });
    easel.thing(&ring![UNIT; o(-0.68, 0.42) o(-0.4, 0.485) o(0, 0.51) o(0.4, 0.485) o(0.68, 0.42) o(0.62, 0.55) o(0, 0.63) o(-0.62, 0.55)], 0xfffcf4);
}

pub(in crate::pet) fn footboard(easel: &mut Easel) {
    easel
        .thing(&ring![UNIT; v(-0.74, -0.27) v(0.74, -0.27) v(0.74, -0.09) o(0, -0.02) v(-0.74, -0.09)], WOOD);
    easel.flat(&UNIT.shifted(0.0, -0.145).scaled(0.055).heart(), 0xa87450);
    posts(easel, 0.75, [-0.34, -0.04]);
}

/// Where a star hangs from the bedpost.
pub(in crate::pet) const NIGHT_LIGHT: Vec2 = vec2(-0.69, 0.72);

pub(in crate::pet) fn night_light(easel: &mut Easel) {
    easel.line(&Path::curve([vec2(-0.63, 0.91), vec2(-0.685, 0.87), NIGHT_LIGHT]), BROWN);
    easel.thing(&Frame::at(NIGHT_LIGHT).turned(0.1).scaled(0.085).star(5, 0.55), 0xffd860);
}
