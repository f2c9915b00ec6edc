//! The table, the chair behind it, and the dishes that it is laid with.

use super::prelude::*;

const CHINA: u32 = 0xfffcf4;

keywords! {
    pub(in crate::pet) enum Dish { Bowl, Stand, Basket, Board }
}

/// How high the table's far edge is.
pub(in crate::pet) fn table_height(view: View) -> f32 {
    if view.is_narrow() { 0.66 } else { 0.3 }
}

/// The back of a dining chair, which stands behind the table.
pub(in crate::pet) fn chair(easel: &mut Easel, scheme: Scheme) {
    let cloth = scheme.palette().cloth;
    for f in SIDES.map(|side| UNIT.sided(side)) {
        easel.thing(&ring![f; v(0.46, 0) v(0.54, 0) v(0.6, 0.72) v(0.52, 0.72)], WOOD);
        easel.thing(&f.disc(0.565, 0.76, 0.06), WOOD);
    }
    easel.thing(&ring![UNIT; v(-0.48, 0) v(0.48, 0) v(0.53, 0.66) o(0, 0.84) v(-0.53, 0.66)], WOOD);
    let cushion = ring![UNIT; v(-0.41, 0) v(0.41, 0) o(0.45, 0.5) o(0.34, 0.67) o(0, 0.76) o(-0.34, 0.67) o(-0.45, 0.5)];
    easel.thing_with(&cushion, cloth, |easel| {
        easel.pattern(&cushion, crate::Pattern::Spots, glaze(CREAM, 0.6))
    });
}

/// The pet's own plate, with a spoon and a cup of milk.
fn place_setting(easel: &mut Easel, f: Frame) {
    easel.shadow(f.shifted(0.0, -0.03), 0.2);
    easel.thing(&ellipse(f, 0.0, 0.0, 0.24, 0.08), CHINA);
    easel.stroke(&ellipse(f, 0.0, 0.0, 0.2, 0.062), 0.011, BLUE);
    easel.crease(&ellipse(f, 0.0, -0.004, 0.14, 0.04), CHINA);
    let spoon = f.shifted(-0.33, 0.03).turned(-0.35).stretched(1.0, 0.7);
    easel.thing(&slab(spoon, [-0.012, -0.12], [0.012, 0.02], 0.01), 0xb8c4d4);
    easel.thing(&spoon.oval(0.0, 0.045, 0.03, 0.048), 0xd0dae6);
    let cup = f.shifted(0.56, -0.01);
    easel.shadow(cup, 0.07);
    easel.stroke(&curve![cup; o(0.05, 0.11) o(0.115, 0.085) o(0.05, 0.03)], 0.018, 0x5c90c4);
    easel
        .thing(&ring![cup; v(-0.065, 0.14) v(0.065, 0.14) o(0.055, 0.02) o(0, -0.005) o(-0.055, 0.02)], BLUE);
    easel.thing(&cup.oval(0.0, 0.14, 0.065, 0.02), CHINA);
    easel.flat(&cup.shifted(0.0, 0.06).scaled(0.026).heart(), CHINA);
}

/// A table across the front of the room, under a checked cloth that hangs over its near edge.
pub(in crate::pet) fn table(easel: &mut Easel, view: View) {
    let (half, back) =
        (if view.is_narrow() { view.half + 0.2 } else { 0.86 * view.half.min(1.9) }, table_height(view));
    let (edge, foot) = (-0.37, view.bottom - 0.1);
    let cloth = Color::hex(0xe8786c);
    let drop =
        ring![UNIT; v(-half - 0.04, foot) v(half + 0.04, foot) v(half, edge + 0.08) v(-half, edge + 0.08)];
    easel.thing_with(&drop, cloth, |easel| {
        for (column, x) in every(0.27, -half, half) {
            easel.edge(&UNIT.bow([x, edge], [1.04 * x + 0.02 * (column & 1) as f32, foot], 0.05), cloth);
        }
    });
    let lace =
        slab(UNIT, [-half, edge - 0.045], [half, edge + 0.1], 0.05).scalloped(0.09, 0.3, &mut dice("lace"));
    easel.thing(&lace, CREAM);
    let top = ring![UNIT;
        o(-half, edge + 0.06) o(0.12 - half, edge) v(0, edge) o(half - 0.12, edge) o(half, edge + 0.06)
        v(half - 0.16, back) v(0.16 - half, back)
    ];
    easel.flat(&top.clone().moved(Vec2::Y * 0.012), cloth.deeper(0.3));
    easel.thing_with(&top, 0xfce8d0, |easel| {
        let check = cloth.with_alpha(0.17);
        for (_, x) in every(0.2, -1.5 * half, 1.5 * half) {
            easel.flat(
                &ring![UNIT; v(0.68 * x, back) v(x, edge) v(x + 0.1, edge) v(0.68 * x + 0.068, back)],
                check,
            );
        }
        for (_, y) in every(0.13, edge, back + 0.06) {
            easel.flat(&super::walls::strip(view, y - 0.065, y), check);
        }
    });
    place_setting(easel, UNIT.shifted(0.0, back - 0.13));
}

/// As much of a dish as is behind the food on it.
pub(in crate::pet) fn dish(easel: &mut Easel, dish: Dish) {
    match dish {
        Dish::Bowl => {
            easel.shadow(UNIT.shifted(0.0, -0.14), 0.26);
            easel.thing(&ellipse(UNIT, 0.0, 0.01, 0.37, 0.1), 0x5c90c4);
        }
        Dish::Stand => {
            easel.shadow(UNIT.shifted(0.0, -0.15), 0.24);
            easel.thing(&ring![UNIT; v(-0.04, 0) v(0.04, 0) o(0.05, -0.11) v(0.15, -0.15) o(0, -0.18) v(-0.15, -0.15) o(-0.05, -0.11)], 0x9cd4c0);
            easel.thing(&ellipse(UNIT, 0.0, 0.0, 0.36, 0.095), 0x9cd4c0);
            easel
                .flat(&ellipse(UNIT, 0.0, 0.01, 0.31, 0.07).scalloped(0.05, 0.25, &mut dice("doily")), CHINA);
        }
        Dish::Basket => {
            easel.shadow(UNIT.shifted(0.0, -0.1), 0.22);
            easel.thing(&ellipse(UNIT, 0.0, 0.01, 0.27, 0.07), 0xa87840);
        }
        Dish::Board => {
            easel.shadow(UNIT.shifted(0.0, -0.07), 0.4);
            for (y, color) in [(-0.03, 0xb07c48), (0.0, 0xe0b078)] {
                let f = UNIT.shifted(0.0, y);
                easel.thing(&ring![f; v(-0.44, -0.08) v(0.42, -0.08) v(0.41, -0.02) o(0.52, -0.02) o(0.52, 0.04) v(0.4, 0.04) v(0.39, 0.1) v(-0.4, 0.1)], color);
            }
            [-0.05, 0.06]
                .iter()
                .for_each(|&y| easel.crease(&UNIT.bow([-0.36, y], [0.33, y], 0.01), 0xe0b078));
        }
    }
}

/// The rest of it.
pub(in crate::pet) fn dish_front(easel: &mut Easel, dish: Dish) {
    let belly = |half: f32, deep: f32| ring![UNIT.stretched(half, deep); v(-1, 0.06) o(-0.78, -0.68) o(0, -1) o(0.78, -0.68) v(1, 0.06) o(0.6, -0.2) o(0, -0.28) o(-0.6, -0.2)];
    match dish {
        Dish::Bowl => easel.thing_with(&belly(0.37, 0.18), BLUE, |easel| {
            spread(-0.27, 0.27, 7)
                .for_each(|x| easel.flat(&UNIT.disc(x, 0.55 * x * x - 0.115, 0.017), CHINA));
        }),
        Dish::Basket => easel.thing_with(&belly(0.27, 0.13), 0xe8c888, |easel| {
            for ((row, y), (_, x)) in
                every(0.03, -0.13, 0.0).flat_map(|y| every(0.09, -0.3, 0.3).map(move |x| (y, x)))
            {
                let f = UNIT.shifted(x + 0.045 * (row & 1) as f32, y + 0.5 * x * x);
                easel.line(&f.bow([-0.03, 0.0], [0.03, 0.0], -0.15), 0xb08040);
            }
        }),
        Dish::Stand | Dish::Board => {}
    }
}
