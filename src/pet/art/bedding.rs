//! The bed, seen from its foot, and what is round it.

use super::prelude::*;
use super::scheme::Palette;

fn posts(easel: &mut Easel, half: f32, [foot, top]: [f32; 2]) {
    for f in SIDES.map(|side| UNIT.shifted(side * half, 0.0)) {
        easel.thing(&slab(f, [-0.04, foot], [0.04, top], 0.02), WOOD);
        easel.thing(&f.disc(0.0, top + 0.04, 0.058), WOOD);
    }
}

/// They are bluer than in the other rooms, or a yellow one would be grey in the dark.
pub(super) fn walls(easel: &mut Easel, view: View, palette: &Palette) {
    let [wall, panel] = [palette.wall, palette.panel].map(|color| color.mix(Color::hex(0xa0b0f4), 0.6));
    let star = |easel: &mut Easel, f: Frame, _| easel.flat(&f.star(5, 0.5), 0xfff4c8);
    super::walls::walls(easel, view, &Palette { wall, panel, ..*palette }, star);
}

/// A rug and, where there is room, a bear and a mobile of the moon and stars.
pub(super) fn bedroom(easel: &mut Easel, view: View, palette: &Palette) {
    super::furniture::rug(easel, UNIT.shifted(0.0, -0.3).stretched(1.25, 0.26), palette);
    if view.is_narrow() {
        return;
    }
    let f = UNIT.shifted(0.72 * view.half.min(2.6), 1.4);
    easel.line(&Path::line([f.origin(), f.point(0.0, view.top)]), BROWN);
    easel.thing(&f.bow([-0.22, -0.04], [0.22, -0.04], 0.1).tube(&[0.01]), WOOD);
    for (x, y) in [(-0.2, -0.2), (0.0, -0.28), (0.2, -0.16)] {
        easel.line(&f.bow([x, -0.02], [x, y], 0.0), BROWN);
        let charm = f.shifted(x, y - 0.04).scaled(0.06);
        let moon = super::sky::moon(charm.scaled(1.4));
        easel.thing(&if x == 0.0 { moon } else { charm.star(5, 0.55) }, 0xfff4b0);
    }
    super::furniture::teddy(easel, UNIT.shifted(-1.08, -0.05).turned(-0.08));
}

pub(in crate::pet) fn bed(easel: &mut Easel, scheme: Scheme) {
    easel.shadow(UNIT.shifted(0.0, -0.4), 0.75);
    let f = UNIT.shifted(0.0, 0.14);
    easel.thing(&ring![f; v(-0.62, 0.1) v(0.62, 0.1) v(0.62, 0.86) o(0.36, 1.08) o(0, 1.18) o(-0.36, 1.08) v(-0.62, 0.86)], WOOD);
    let inlay =
        ring![f; v(-0.53, 0.1) v(0.53, 0.1) v(0.53, 0.82) o(0.32, 1) o(0, 1.09) o(-0.32, 1) v(-0.53, 0.82)];
    easel.thing(&inlay, scheme.palette().accent.lighter(0.3));
    posts(easel, 0.63, [0.2, 1.06]);
    easel.thing(
        &ring![UNIT; v(-0.74, -0.28) v(0.74, -0.28) o(0.68, 0.3) o(0.56, 0.54) o(-0.56, 0.54) o(-0.68, 0.3)],
        CREAM,
    );
    let pillow = ring![f; v(-0.57, 0.3) o(0, 0.27) v(0.57, 0.3) o(0.53, 0.6) v(0.56, 0.9) o(0.25, 0.93) o(0, 0.9) o(-0.25, 0.93) v(-0.56, 0.9) o(-0.53, 0.6)];
    easel.thing_with(&pillow, 0xfffcf4, |easel| {
        // The hollow that a head makes.
        easel.haze(f.point(0.0, 0.58), vec2(0.5, 0.36), glaze(0x8890c0, 0.45));
        for f in SIDES.map(|side| f.sided(side)) {
            easel.crease(&f.bow([0.52, 0.86], [0.38, 0.76], 0.1), 0xc8d0e8);
            easel.crease(&f.bow([0.51, 0.6], [0.4, 0.6], 0.1), 0xc8d0e8);
        }
    });
}

/// A quilt that rises from the origin to about 0.9, with the shape of somebody under it.
pub(in crate::pet) fn blanket(easel: &mut Easel, scheme: Scheme) {
    let Palette { cloth, accent, .. } = scheme.palette();
    // From its pattern, which is 2 across and 1 long, to where that lies.
    let draped = |at: Vec2| {
        let mound = libm::expf(-5.0 * at.x * at.x) * sin(PI * (0.12 + 0.72 * at.y));
        vec2(
            at.x * lerp(0.82, 0.68, at.y) * (1.0 + 0.14 * mound),
            0.72 * at.y + 0.17 * mound - 0.05 * at.x * at.x,
        )
    };
    let laid = |shape: Path| shape.refined(0.1).mapped(draped);
    let quilt = laid(slab(UNIT, [-1.0, -0.04], [1.0, 1.06], 0.08));
    easel.thing_with(&quilt, cloth, |easel| {
        for ((column, x), (row, y)) in
            every(0.3, -1.0, 1.0).flat_map(|x| every(0.25, 0.0, 0.8).map(move |y| (x, y)))
        {
            let f = UNIT.shifted(x, y + 0.1).stretched(0.15, 0.125);
            if (column + row) & 1 == 0 {
                let patch = laid(slab(f, [-1.0, -1.0], [1.0, 1.0], 0.1));
                easel.flat(&patch, cloth.lighter(0.45));
                easel.crease(&patch, cloth);
            } else {
                easel.flat(&f.stretched(0.55, 0.6).star(5, 0.5).mapped(draped), accent.lighter(0.4));
            }
        }
        easel.haze(vec2(-0.04, 0.55), vec2(0.3, 0.36), glaze(0xffffff, 0.36));
        for f in SIDES.map(|side| UNIT.sided(side)) {
            easel.haze(f.point(0.43, 0.4), vec2(0.17, 0.42), cloth.deeper(0.7).with_alpha(0.45));
            easel.crease(&curve![f; o(0.42, 0.42) o(0.5, 0.22) o(0.62, 0.06)], cloth);
        }
        easel.haze(vec2(0.0, 0.14), vec2(0.4, 0.12), cloth.deeper(0.7).with_alpha(0.4));
    });
    let sheet = ring![UNIT; o(-0.72, 0.65) o(-0.42, 0.7) o(0, 0.76) o(0.42, 0.7) o(0.72, 0.65) o(0.65, 0.79) o(0.36, 0.85) o(0, 0.9) o(-0.36, 0.85) o(-0.65, 0.79)];
    easel.thing(&sheet, 0xfffcf4);
}

pub(in crate::pet) fn footboard(easel: &mut Easel) {
    easel
        .thing(&ring![UNIT; v(-0.78, -0.39) v(0.78, -0.39) v(0.78, -0.26) o(0, -0.19) v(-0.78, -0.26)], WOOD);
    easel.flat(&UNIT.shifted(0.0, -0.29).scaled(0.048).heart(), 0xa87450);
    posts(easel, 0.79, [-0.44, -0.2]);
}

/// Where a star hangs from the bedpost.
pub(in crate::pet) const NIGHT_LIGHT: Vec2 = vec2(-0.7, 0.88);

pub(in crate::pet) fn night_light(easel: &mut Easel) {
    easel.stroke(&Path::curve([vec2(-0.59, 1.06), vec2(-0.68, 1.04), NIGHT_LIGHT]), 0.016, RED);
    easel.thing(&Frame::at(NIGHT_LIGHT).turned(0.1).scaled(0.085).star(5, 0.55), 0xffd860);
}
