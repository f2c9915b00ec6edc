//! What stands about the room. Each stands on the origin of its frame.

use super::prelude::*;
use super::scheme::Palette;

/// A shelf with books and the music box.
pub(super) fn shelf(easel: &mut Easel, f: Frame, &Palette { cloth, accent, .. }: &Palette) {
    for side in SIDES {
        easel.thing(&ring![f.sided(side); v(0.17, -0.02) v(0.21, -0.02) v(0.21, -0.12) o(0.18, -0.08)], WOOD);
    }
    for (x, height, lean, color) in
        [(-0.26, 0.2, 0.0, cloth), (-0.208, 0.17, 0.0, Color::hex(CREAM)), (-0.115, 0.2, 0.22, accent)]
    {
        let book = f.shifted(x, 0.0).turned(lean);
        easel.thing_with(&slab(book, [0.0, 0.0], [0.05, height], 0.006), color, |easel| {
            [0.2, 0.8].iter().for_each(|share| {
                easel.crease(&book.bow([0.0, share * height], [0.05, share * height], 0.0), color)
            });
        });
    }
    let (case, cherry) = (f.shifted(0.11, 0.0), 0xcc6a5c);
    easel.thing(&ring![case; v(-0.1, 0.1) v(0.1, 0.1) v(0.11, 0.23) o(0, 0.255) v(-0.11, 0.23)], cherry);
    easel.flat(&slab(case, [-0.08, 0.11], [0.08, 0.225], 0.02), 0xfbe4d8);
    super::specks::note_in(easel, case.shifted(0.0, 0.168).scaled(0.042), Color::hex(BROWN));
    easel.stroke(&curve![case; v(0.1, 0.055) v(0.145, 0.055) v(0.145, 0.1) v(0.175, 0.1)], 0.012, 0xb08830);
    easel.thing(&slab(case, [-0.115, 0.0], [0.115, 0.105], 0.012), cherry);
    easel.flat(&case.shifted(0.0, 0.052).scaled(0.028).heart(), GOLD);
    easel.thing(&slab(f, [-0.3, -0.035], [0.3, 0.0], 0.012), WOOD);
}

/// A child's painting of a rainbow.
pub(super) fn picture(easel: &mut Easel, f: Frame) {
    easel.line(&curve![f; v(-0.6, 0.8) v(0, 1.25) v(0.6, 0.8)], glaze(BROWN, 0.7));
    easel.thing(&slab(f, [-1.2, -0.9], [1.2, 0.9], 0.08), WOOD);
    easel.thing_with(&slab(f, [-1.0, -0.7], [1.0, 0.7], 0.02), CREAM, |easel| {
        for (radius, color) in [(0.78, RED), (0.6, GOLD), (0.42, LEAF), (0.24, BLUE)] {
            easel.stroke(
                &f.put(Path::arc([0.0, -0.42], [radius, 1.1 * radius], 0.0, PI)),
                0.16 * f.unit(),
                color,
            );
        }
    });
}

pub(super) fn plant(easel: &mut Easel, f: Frame) {
    easel.shadow(f, 0.14);
    for (tip, green) in [
        ([-0.27, 0.46], 0x5f9c62),
        ([0.26, 0.5], 0x5f9c62),
        ([-0.14, 0.72], LEAF),
        ([0.13, 0.76], LEAF),
        ([-0.01, 0.56], 0x98c474),
    ] {
        let root = vec2(0.0, 0.2).lerp(tip.into(), 0.36).into();
        easel.stroke(&f.bow([0.0, 0.18], root, 0.05), 0.012, 0x4f7c48);
        easel.leaf(f, root, tip, green);
    }
    easel.thing_with(
        &ring![f; v(-0.13, 0.2) v(-0.095, 0) o(0, -0.012) v(0.095, 0) v(0.13, 0.2)],
        0xdc8460,
        |easel| {
            easel.line(
                &Path::line(
                    spread(-0.14, 0.14, 9).zip([0.07, 0.11].iter().cycle()).map(|(x, &y)| f.point(x, y)),
                ),
                CREAM,
            );
        },
    );
    easel.thing(&slab(f, [-0.148, 0.18], [0.148, 0.24], 0.015), 0xe49470);
}

/// A chest of drawers with a lamp on it.
pub(super) fn drawers(easel: &mut Easel, f: Frame, shade: Color) {
    easel.shadow(f, 0.32);
    SIDES.iter().for_each(|&side| easel.thing(&slab(f.sided(side), [0.19, 0.0], [0.24, 0.1], 0.015), WOOD));
    easel.thing(&slab(f, [-0.29, 0.06], [0.29, 0.48], 0.02), CREAM);
    for y in [0.1, 0.28] {
        easel.thing(&slab(f, [-0.245, y], [0.245, y + 0.15], 0.015), shade.lighter(0.5));
        SIDES.iter().for_each(|side| easel.thing(&f.disc(0.11 * side, y + 0.075, 0.018), WOOD));
    }
    easel.thing(&slab(f, [-0.32, 0.47], [0.32, 0.51], 0.015), WOOD);
    let lamp = f.shifted(0.14, 0.51);
    easel.thing(
        &ring![lamp; v(-0.035, 0.13) o(-0.05, 0.05) v(-0.04, 0) v(0.04, 0) o(0.05, 0.05) v(0.035, 0.13)],
        CREAM,
    );
    easel.thing_with(
        &ring![lamp; o(-0.13, 0.12) o(0, 0.105) o(0.13, 0.12) o(0.08, 0.22) o(0, 0.245) o(-0.08, 0.22)],
        RED,
        |easel| {
            [(-0.06, 0.16), (0.01, 0.21), (0.07, 0.15)]
                .iter()
                .for_each(|&(x, y)| easel.flat(&lamp.oval(x, y, 0.022, 0.017), CREAM));
        },
    );
}

pub(super) fn blocks(easel: &mut Easel, f: Frame) {
    easel.shadow(f, 0.17);
    for (index, (x, y, color)) in
        [(-0.075, 0.065, BLUE), (0.075, 0.062, GOLD), (-0.01, 0.195, PINK)].into_iter().enumerate()
    {
        let f = f.shifted(x, y).turned(0.5 * x).scaled(0.065);
        easel.thing(&slab(f, [-1.0, -1.0], [1.0, 1.0], 0.2), color);
        easel.flat(
            &[f.scaled(0.62).star(5, 0.5), f.disc(0.0, 0.0, 0.5), f.scaled(0.52).heart()][index],
            CREAM,
        );
    }
}

/// It fills the unit disc.
pub(super) fn ball(easel: &mut Easel, f: Frame) {
    easel.thing_with(&ellipse(f, 0.0, 0.0, 1.0, 1.0), RED, |easel| {
        easel.flat(&f.leaf([-0.5, -0.95], [0.5, 0.95], 0.3), CREAM);
        easel.flat(&f.leaf([-0.5, -0.95], [0.5, 0.95], 0.12), BLUE);
    });
    easel.gleam(f.shifted(-0.12, 0.05));
}

/// It fills the unit disc.
pub(super) fn rug(easel: &mut Easel, f: Frame, &Palette { cloth, accent, .. }: &Palette) {
    easel.flat(&ellipse(f, 0.0, -0.07, 1.02, 1.02), glaze(BROWN, 0.16));
    easel.wash(&ellipse(f, 0.0, 0.0, 1.0, 1.0), cloth.deeper(0.15), 0.8, Level);
    easel.line(&ellipse(f, 0.0, 0.0, 1.0, 1.0), cloth.deeper(0.6));
    for (radius, color) in
        [(0.87, Color::hex(CREAM)), (0.77, accent.lighter(0.2)), (0.66, cloth.lighter(0.5))]
    {
        easel.flat(&ellipse(f, 0.0, 0.03, radius, radius), color);
        easel.scrub(&ellipse(f, 0.0, 0.03, radius, radius), color.deeper(0.12).faded(0.4), Level);
    }
    for angle in spread(0.0, TAU, 49).skip(1) {
        let [from, to] = [angle, angle + 0.06].map(|angle| (0.935 * direction(angle)).into());
        easel.line(&f.bow(from, to, 0.0), CREAM);
    }
}

/// A bear that sits about a third of a unit tall.
pub(super) fn teddy(easel: &mut Easel, f: Frame) {
    let (fur, pale) = (0xc8905c, 0xf4dcb4);
    easel.shadow(f, 0.13);
    for f in SIDES.map(|side| f.sided(side)) {
        easel.thing(&f.disc(0.075, 0.315, 0.036), fur);
        easel.thing(&f.shifted(0.095, 0.125).turned(0.55).oval(0.0, 0.0, 0.03, 0.06), fur);
    }
    easel.thing_with(&f.oval(0.0, 0.1, 0.085, 0.098), fur, |easel| {
        easel.flat(&f.oval(0.0, 0.08, 0.048, 0.056), pale)
    });
    easel.thing_with(&f.oval(0.0, 0.25, 0.094, 0.08), fur, |easel| {
        easel.flat(&f.oval(0.0, 0.225, 0.04, 0.032), pale)
    });
    easel.flat(&f.oval(0.0, 0.237, 0.014, 0.01), 0x4a3028);
    for f in SIDES.map(|side| f.sided(side)) {
        easel.thing(&f.oval(0.08, 0.038, 0.042, 0.042), fur);
        easel.flat(&f.disc(0.082, 0.036, 0.022), pale);
        easel.flat(&f.disc(0.04, 0.265, 0.009), 0x4a3028);
        easel.flat(&ring![f; v(0, 0.17) v(0.045, 0.19) v(0.045, 0.145)], RED);
    }
}
