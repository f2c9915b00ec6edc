//! Twelve foods. Each fills about the unit disc of its frame, and returns its outline and the colour inside it.

use super::prelude::*;
use crate::pet::life::Food;

const RADIUS: f32 = 0.125;

type Inside = (Path, u32);

fn dots(easel: &mut Easel, f: Frame, places: &[(f32, f32)], radii: [f32; 2], color: u32) {
    places.iter().for_each(|&(x, y)| easel.flat(&f.oval(x, y, radii[0], radii[1]), color));
}

fn apple(easel: &mut Easel, f: Frame) -> Inside {
    let body = ring![f; v(0, 0.52) o(-0.5, 0.68) o(-0.9, 0.05) o(-0.42, -0.84) o(0, -0.8) o(0.42, -0.84) o(0.9, 0.05) o(0.5, 0.68)];
    easel.thing(&body, RED);
    easel.stroke(&f.bow([0.0, 0.45], [-0.1, 1.0], -0.15), 0.014, BROWN);
    easel.leaf(f, [0.0, 0.72], [0.7, 1.02], LEAF);
    easel.gleam(f.shifted(0.05, -0.2));
    (body, 0xfcf0c8)
}

fn strawberry(easel: &mut Easel, f: Frame) -> Inside {
    let f = f.shifted(0.0, -0.12).scaled(0.82);
    let body = ring![f; o(0, 0.62) o(-0.72, 0.45) o(-0.6, -0.3) o(0, -0.98) o(0.6, -0.3) o(0.72, 0.45)];
    easel.thing(&body, 0xec4c60);
    dots(
        easel,
        f,
        &[(-0.45, 0.15), (0.0, 0.1), (0.45, 0.15), (-0.25, -0.25), (0.25, -0.25), (0.0, -0.6)],
        [0.05, 0.085],
        0xfce8a0,
    );
    easel.thing(&f.shifted(0.0, 0.62).stretched(0.68, 0.38).star(6, 0.42), LEAF);
    (body, 0xfcc0bc)
}

fn watermelon(easel: &mut Easel, f: Frame) -> Inside {
    let slice = |radius: f32| {
        f.put(Path::arc([0.0, 0.48], [radius, 1.12 * radius], PI, TAU).then(Path::default()).closed())
    };
    easel.thing_with(&slice(1.08), 0x58a058, |easel| {
        easel.flat(&slice(0.93), 0xf0f4cc);
        easel.dab(&slice(0.82), 0xf46c70);
    });
    dots(
        easel,
        f,
        &[(-0.52, 0.2), (-0.26, -0.08), (0.26, -0.08), (0.0, 0.2), (0.52, 0.2)],
        [0.05, 0.09],
        0x48302c,
    );
    (slice(1.08), 0xfca0a0)
}

fn blueberries(easel: &mut Easel, f: Frame) -> Inside {
    easel.leaf(f, [0.0, 0.3], [-0.9, 0.85], LEAF);
    for (x, y) in [(0.1, 0.35), (-0.45, -0.38), (0.48, -0.4)] {
        let f = f.shifted(x, y).scaled(0.5);
        easel.thing(&f.disc(0.0, 0.0, 1.0), 0x6470c0);
        easel.flat(&f.shifted(0.2, 0.25).scaled(0.36).star(5, 0.5), 0x34386c);
        easel.gleam(f.shifted(-0.05, -0.1));
    }
    (f.disc(-0.45, -0.38, 0.5), 0xc0a8dc)
}

fn carrot(easel: &mut Easel, f: Frame) -> Inside {
    let f = f.turned(2.4 - PI).stretched(1.0, -1.0);
    [-0.42, 0.42, 0.0].iter().for_each(|&x| easel.leaf(f, [0.0, 0.4], [x, 1.3 - 0.3 * f32::abs(x)], LEAF));
    let body = ring![f; o(0, 0.6) o(-0.42, 0.36) o(-0.26, -0.5) o(0, -1.2) o(0.26, -0.5) o(0.42, 0.36)];
    easel.thing_with(&body, 0xf4903c, |easel| {
        [(-0.5, 0.15), (0.05, -0.15), (-0.45, -0.5)]
            .iter()
            .for_each(|&(x, y)| easel.crease(&f.bow([x, y], [x + 0.45, y], -0.1), 0xf4903c));
    });
    (body, 0xfcc078)
}

fn corn(easel: &mut Easel, f: Frame) -> Inside {
    let f = f.turned(-0.6);
    let cob = ring![f; o(0, 1.1) o(-0.38, 0.6) o(-0.4, -0.5) o(0, -0.9) o(0.4, -0.5) o(0.38, 0.6)];
    easel.thing_with(&cob, 0xfad450, |easel| {
        spread(-0.5, 0.88, 7).for_each(|y| easel.crease(&f.bow([-0.5, y], [0.5, y], -0.1), 0xfad450));
        SIDES.iter().for_each(|side| {
            easel.crease(&f.bow([0.1 * side, 1.1], [0.12 * side, -0.9], 0.04 * side), 0xfad450)
        });
    });
    SIDES.iter().for_each(|side| easel.leaf(f, [0.0, -1.05], [0.62 * side, 0.15], LEAF));
    (cob, 0xfcf0c8)
}

fn fish(easel: &mut Easel, f: Frame) -> Inside {
    easel.thing(&ring![f; v(0.45, 0) v(1.08, 0.5) o(0.95, 0) v(1.08, -0.5)], 0x5c90c8);
    easel.thing(&ring![f; v(-0.4, 0.45) o(0, 0.78) v(0.28, 0.3)], 0x5c90c8);
    let body = ring![f; o(-1.02, 0) o(-0.3, -0.55) v(0.68, 0) o(-0.3, 0.55)];
    easel.thing_with(&body, 0x88bce4, |easel| {
        easel.flat(&f.oval(-0.2, -0.55, 0.9, 0.35), 0xe4f0f4);
        [(-0.42, 0.45), (-0.05, 0.2), (0.2, 0.16)]
            .iter()
            .for_each(|&(x, y)| easel.crease(&f.bow([x, y], [x, -y], 0.2), BLUE));
    });
    dots(easel, f, &[(-0.66, 0.12)], [0.085; 2], 0x33222a);
    (body, 0xfcc8b0)
}

fn sausage(easel: &mut Easel, f: Frame) -> Inside {
    let body = ring![f; o(-0.95, 0.2) o(-0.7, -0.36) o(0, -0.58) o(0.7, -0.36) o(0.95, 0.2) o(0.58, 0.32) o(0, 0.1) o(-0.58, 0.32)];
    SIDES.iter().for_each(|&side| {
        easel.thing(&ring![f.sided(side); v(0.8, 0.2) v(1.12, 0.42) v(0.85, 0.58)], 0xc86848)
    });
    easel.thing(&body, 0xc86848);
    [-0.42, 0.0, 0.42].iter().for_each(|&x| {
        easel.line(&f.bow([x - 0.1, 0.7 * x * x - 0.4], [x + 0.1, 0.7 * x * x - 0.1], 0.1), 0x843c28)
    });
    (body, 0xf4b8a4)
}

fn cheese(easel: &mut Easel, f: Frame) -> Inside {
    let wedge =
        ring![f; v(-0.95, -0.65) v(0.95, -0.55) v(0.95, 0.25) o(0.72, 0.58) v(0.25, 0.75) v(-0.95, 0.1)];
    easel.thing_with(&wedge, 0xf8c848, |easel| {
        easel.thing(&ring![f; v(-1, 0.08) v(1.1, 0.26) v(0.6, 1.2)], 0xfce488);
        dots(easel, f, &[(-0.5, -0.22), (0.52, -0.12)], [0.19; 2], 0xdc9c2c);
        dots(easel, f, &[(0.05, -0.42), (0.3, 0.45)], [0.14, 0.1], 0xdc9c2c);
    });
    (wedge, 0xfcf0b0)
}

fn cookie(easel: &mut Easel, f: Frame) -> Inside {
    let body = f.disc(0.0, 0.0, 0.86).scalloped(0.075, 0.08, &mut dice("cookie"));
    easel.thing(&body, 0xe4b070);
    dots(
        easel,
        f,
        &[(-0.45, 0.25), (0.1, 0.52), (0.5, 0.05), (-0.02, -0.02), (-0.4, -0.42), (0.25, -0.5)],
        [0.135, 0.115],
        0x68402c,
    );
    (body, 0xf8dca8)
}

fn cupcake(easel: &mut Easel, f: Frame) -> Inside {
    easel.thing_with(&ring![f; v(-0.72, 0) v(-0.52, -0.92) v(0.52, -0.92) v(0.72, 0)], 0x88c8c0, |easel| {
        spread(-0.45, 0.45, 4).for_each(|x| easel.crease(&f.bow([x, 0.0], [0.72 * x, -0.9], 0.0), 0x88c8c0));
    });
    let icing = ring![f; o(-0.85, -0.05) o(0, -0.22) o(0.85, -0.05) v(0.6, 0.28) o(0.5, 0.52) o(0, 0.72) o(-0.5, 0.52) v(-0.6, 0.28)];
    easel.thing(&icing, 0xfcc0d0);
    easel.crease(&f.bow([-0.6, 0.28], [0.35, 0.2], -0.12), PINK);
    easel.thing(&f.disc(0.0, 0.82, 0.21), RED);
    (ring![f; v(-0.85, 0) v(-0.52, -0.92) v(0.52, -0.92) v(0.85, 0) o(0, 0.7)], 0xf8dca8)
}

fn doughnut(easel: &mut Easel, f: Frame) -> Inside {
    let (body, hole) = (f.oval(0.0, 0.0, 0.98, 0.86), f.oval(0.0, 0.08, 0.27, 0.2));
    easel.within(&[f.disc(0.0, 0.0, 1.5), hole.clone()], |easel| {
        easel.thing(&body, 0xe4b070);
        easel.thing(&f.oval(0.0, 0.1, 0.78, 0.62).scalloped(0.065, 0.2, &mut dice("icing")), 0xf490b4);
    });
    easel.edge(&hole, 0xe4b070);
    for (angle, color) in spread(0.3, 6.0, 9).zip([CREAM, BLUE, GOLD].into_iter().cycle()) {
        let f = f
            .placed(f.0.transform_point2(direction(angle) * vec2(0.56, 0.44) + Vec2::Y * 0.1))
            .turned(4.0 * angle);
        easel.stroke(&f.bow([-0.07, 0.0], [0.07, 0.0], 0.0), 0.012, color);
    }
    (body, 0xf8dca8)
}

/// Whole, bitten, or nearly gone.
pub(in crate::pet) fn food(easel: &mut Easel, food: Food, bites: u8) {
    let draw = [
        apple,
        strawberry,
        watermelon,
        blueberries,
        carrot,
        corn,
        fish,
        sausage,
        cheese,
        cookie,
        cupcake,
        doughnut,
    ][food as usize];
    let f = UNIT.scaled(RADIUS);
    if bites == 0 {
        draw(easel, f);
        return;
    }
    let bite = |more: f32| {
        f.disc(0.95, 0.75, more + if bites == 1 { 0.85 } else { 1.4 }).scalloped(
            0.05,
            0.26,
            &mut dice("bite"),
        )
    };
    easel.within(&[f.disc(0.0, 0.0, 4.0), bite(0.0)], |easel| {
        let (body, inside) = draw(easel, f);
        easel.within(&[body], |easel| {
            easel.flat(&bite(0.2), inside);
            easel.stroke(&bite(0.0), 0.013, glaze(BROWN, 0.8));
        });
    });
}
