//! Things to hide behind.

use super::prelude::*;
use super::scheme::Palette;

/// What each of them hides wholly, standing on the origin.
pub(in crate::pet) const COVER: Vec2 = vec2(0.9, 0.82);

keywords! {
    pub(in crate::pet) enum Cover { Armchair, Box, Basket, Present }
}

fn armchair(easel: &mut Easel, cloth: Color, cushion: Color) {
    SIDES
        .iter()
        .for_each(|&side| easel.thing(&slab(UNIT.sided(side), [0.32, -0.05], [0.4, 0.1], 0.02), WOOD));
    easel.thing(&slab(UNIT, [-0.44, 0.02], [0.44, 0.87], 0.17), cloth);
    [-0.2, 0.0, 0.2].iter().for_each(|&x| easel.thing(&UNIT.disc(x, 0.72, 0.016), cloth.deeper(0.3)));
    easel.thing(&UNIT.shifted(0.03, 0.47).turned(-0.15).stretched(0.18, 0.15).heart(), cushion);
    easel.thing(&slab(UNIT, [-0.36, 0.01], [0.36, 0.22], 0.03), cloth.deeper(0.1));
    easel.thing(&slab(UNIT, [-0.35, 0.19], [0.35, 0.35], 0.06), cloth.lighter(0.3));
    for f in SIDES.map(|side| UNIT.sided(side)) {
        easel.thing(
            &ring![f; v(0.32, 0.01) v(0.47, 0.01) o(0.475, 0.3) o(0.52, 0.44) o(0.41, 0.53) o(0.305, 0.44)],
            cloth,
        );
    }
}

fn carton(easel: &mut Easel) {
    let card = 0xd8a870;
    for f in SIDES.map(|side| UNIT.sided(side)) {
        easel.thing(&ring![f; v(0.44, 0.83) v(0.62, 0.97) v(0.7, 0.9) v(0.46, 0.66)], 0xc8945c);
    }
    easel.thing_with(&slab(UNIT, [-0.46, 0.0], [0.46, 0.83], 0.015), card, |easel| {
        easel.flat(&slab(UNIT, [-0.06, -0.1], [0.06, 0.16], 0.0), 0xf0dcb0);
        easel.flat(&slab(UNIT, [0.34, -0.1], [0.5, 0.9], 0.0), glaze(BROWN, 0.2));
        easel.thing(&slab(UNIT.turned(0.05), [0.12, 0.2], [0.38, 0.38], 0.01), CREAM);
        [0.26, 0.32].iter().for_each(|&y| easel.crease(&UNIT.turned(0.05).bow([0.16, y], [0.34, y], 0.02), card));
        for f in [-0.32, -0.18].map(|x| UNIT.shifted(x, 0.2)) {
            easel.flat(&ring![f; v(-0.02, 0) v(0.02, 0) v(0.02, 0.12) v(0.055, 0.12) v(0, 0.2) v(-0.055, 0.12) v(-0.02, 0.12)], glaze(BROWN, 0.7));
        }
    });
    easel.thing(&ring![UNIT; v(-0.46, 0.83) v(-0.49, 0.6) v(0.5, 0.62) v(0.46, 0.83)], 0xe8c08c);
}

fn basket(easel: &mut Easel) {
    let wicker = 0xe8c888;
    for f in SIDES.map(|side| UNIT.sided(side)) {
        easel.thing(
            &curve![f; o(0.44, 0.72) o(0.58, 0.68) o(0.58, 0.52) o(0.45, 0.48)].tube(&[0.022]),
            0xd8ac64,
        );
    }
    easel.thing_with(
        &ring![UNIT; o(-0.47, 0.8) o(-0.48, 0.35) v(-0.42, 0) v(0.42, 0) o(0.48, 0.35) o(0.47, 0.8)],
        wicker,
        |easel| {
            for ((row, y), (_, x)) in
                every(0.075, 0.0, 0.8).flat_map(|y| every(0.2, -0.6, 0.5).map(move |x| (y, x)))
            {
                let f = UNIT.shifted(x + 0.1 * (row & 1) as f32, y);
                easel.stroke(&f.bow([-0.075, 0.0], [0.075, 0.0], -0.12), 0.016, glaze(0xb08040, 0.7));
            }
        },
    );
    easel.thing(&slab(UNIT, [-0.5, 0.73], [0.5, 0.85], 0.05), 0xd8ac64);
    let towel = ring![UNIT; v(-0.38, 0.86) v(-0.12, 0.87) v(-0.1, 0.48) o(-0.22, 0.47) v(-0.37, 0.44)];
    easel.thing_with(&towel, BLUE, |easel| {
        easel.stroke(&UNIT.bow([-0.45, 0.53], [0.0, 0.59], 0.0), 0.03, CREAM)
    });
    let sock = UNIT.shifted(0.2, 0.86);
    easel.thing_with(&ring![sock; v(-0.06, 0) v(0.06, 0) o(0.065, -0.22) o(0.02, -0.33) o(-0.14, -0.36) o(-0.15, -0.28) v(-0.055, -0.22)], RED, |easel| {
        [-0.06, -0.15].iter().for_each(|&y| easel.stroke(&sock.bow([-0.1, y], [0.1, y], -0.05), 0.035, CREAM));
    });
}

fn present(easel: &mut Easel, paper: Color) {
    let parcel = slab(UNIT, [-0.45, 0.0], [0.45, 0.83], 0.02);
    easel.thing_with(&parcel, paper, |easel| {
        for ((row, y), (_, x)) in
            every(0.16, 0.0, 0.8).flat_map(|y| every(0.24, -0.6, 0.5).map(move |x| (y, x)))
        {
            easel.flat(&UNIT.disc(x + 0.12 * (row & 1) as f32, y + 0.07, 0.032), CREAM);
        }
        easel.flat(&slab(UNIT, [0.33, -0.1], [0.5, 0.9], 0.0), paper.deeper(0.6).with_alpha(0.3));
    });
    easel.thing(&slab(UNIT, [-0.055, 0.0], [0.055, 0.83], 0.005), GOLD);
    easel.thing(&slab(UNIT, [-0.45, 0.38], [0.45, 0.49], 0.005), GOLD);
    for f in SIDES.map(|side| UNIT.shifted(0.0, 0.44).sided(side)) {
        easel.thing(&ring![f; v(0, 0) v(0.11, -0.28) v(0.13, -0.2) v(0.22, -0.21)], RED);
        easel.thing(&ring![f; v(0, 0) o(0.12, 0.15) o(0.27, 0.1) o(0.2, -0.07)], RED);
    }
    easel.thing(&UNIT.disc(0.0, 0.44, 0.05), RED);
}

/// The far side of its open top, which goes behind whoever is in it.
pub(in crate::pet) fn opening(easel: &mut Easel, cover: Cover) {
    let inside = ring![UNIT; v(-0.46, 0.8) v(0.46, 0.8) v(0.39, 0.94) v(-0.39, 0.94)];
    match cover {
        Cover::Armchair => {}
        Cover::Box => {
            easel.thing(&ring![UNIT; v(-0.39, 0.93) v(0.39, 0.93) v(0.44, 1.09) v(-0.41, 1.11)], 0xe0b47c);
            easel.thing(&inside, 0x8c6440);
        }
        Cover::Basket => {
            easel.thing(&UNIT.oval(0.0, 0.84, 0.5, 0.14), 0xd8ac64);
            easel.thing(&UNIT.oval(0.0, 0.83, 0.43, 0.09), 0x8c6838);
        }
        Cover::Present => {
            // Its lid is thrown back.
            let lid = UNIT.shifted(0.0, 0.92);
            easel.thing(&ring![lid; v(-0.39, 0) v(0.39, 0) v(0.47, 0.3) v(-0.47, 0.3)], 0xb8b0ec);
            easel.flat(&ring![lid; v(-0.34, 0) v(0.34, 0) v(0.4, 0.25) v(-0.4, 0.25)], 0xdcd8f8);
            easel.thing(&inside, 0x5c5498);
        }
    }
}

pub(in crate::pet) fn cover(easel: &mut Easel, cover: Cover, scheme: Scheme) {
    let Palette { cloth, accent, .. } = scheme.palette();
    easel.shadow(UNIT, 0.48);
    match cover {
        Cover::Armchair => armchair(easel, cloth, accent),
        Cover::Box => carton(easel),
        Cover::Basket => basket(easel),
        Cover::Present => present(easel, Color::hex(0xa8a0e0)),
    }
}
