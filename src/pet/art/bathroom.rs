//! The bathroom, the tub and what the pet is washed with.

use super::prelude::*;
use super::scheme::Palette;
use super::specks::{bubble_in, suds};
use super::walls::{level, light_and_shade, strip};

const FLOOR: f32 = 0.14;
const TILE: f32 = 0.21;
/// The middle of the tub's rim, and half its length.
const RIM: Vec2 = vec2(0.76, 0.42);
const ENAMEL: u32 = 0xfcfaf4;

fn bottles(easel: &mut Easel, f: Frame, cloth: Color) {
    for (x, half, height, color) in [
        (-0.15, 0.05, 0.19, Color::hex(PINK)),
        (-0.02, 0.04, 0.25, cloth),
        (0.13, 0.065, 0.12, Color::hex(GOLD)),
    ] {
        let f = f.shifted(x, 0.0);
        easel.thing(&slab(f, [-0.5 * half, height - 0.02], [0.5 * half, height + 0.04], 0.008), CREAM);
        easel.thing(&slab(f, [-half, 0.0], [half, height], 0.028), color);
        easel.flat(&f.oval(0.0, 0.45 * height, 0.62 * half, 0.22 * height), CREAM);
    }
    easel.thing(&slab(f, [-0.26, -0.035], [0.26, 0.0], 0.012), WOOD);
}

pub(in crate::pet) fn bathroom(easel: &mut Easel, view: View, scheme: Scheme) {
    let (Palette { wall, panel, cloth, accent }, mut rng) = (scheme.palette(), dice("tiles"));
    let (tiled, aqua) = (FLOOR + 5.0 * TILE, Color::hex(0xb8e0e0));
    easel.wash(&strip(view, tiled, view.top + 0.1), wall, 0.45, Slanting);
    easel.flat(&strip(view, FLOOR, tiled), 0xf0f6f0);
    for (column, x) in every(TILE, -view.half - TILE, view.half) {
        for row in 0..5_u8 {
            let f = Frame::at(vec2(x, FLOOR + TILE * f32::from(row))).turned(rng.about(0.012)).scaled(TILE);
            let color = if row == 4 {
                [panel, accent][(column & 1) as usize].lighter(0.2)
            } else {
                aqua.lighter(rng.range(0.0, 0.5))
            };
            let tile = slab(f, [0.04, 0.04], [0.96, 0.96], 0.1).crumpled(0.004, rng.unit().to_bits().into());
            easel.graded(&tile, [color.lighter(0.45), color]);
            if rng.chance(0.4) {
                easel.scrub(&tile, color.deeper(0.1).faded(0.4), Slanting);
            }
            easel.crease(
                &curve![f; v(0.1, 0.04) v(0.96, 0.04) v(0.96, rng.range(0.4, 0.9))],
                color.lighter(0.2),
            );
            easel.flat(&f.leaf([0.15, 0.6], [0.32, 0.86], 0.1), glaze(0xffffff, 0.55));
        }
    }
    easel.crease(&level(view, tiled), panel);
    easel.wash(&strip(view, view.bottom - 0.1, FLOOR), CREAM, 0.4, Level);
    for (row, y) in every(0.15, view.bottom - 0.3, 0.0).map(|(row, y)| (row, y + FLOOR)) {
        let corner = |x: f32, y: f32| vec2(x * (1.0 + 0.5 * (FLOOR - y)), y);
        for (_, x) in every(0.24, -view.half - 0.3, view.half).filter(|(column, _)| (column + row) & 1 == 0) {
            let corners =
                [corner(x, y), corner(x + 0.24, y), corner(x + 0.24, y - 0.15), corner(x, y - 0.15)];
            let check = Path::line(corners).closed();
            easel.flat(&check, panel.faded(0.4));
            easel.scrub(&check, panel.faded(0.25), Level);
        }
    }
    easel.edge(&level(view, FLOOR), aqua);

    light_and_shade(easel, view, FLOOR, panel);

    let (reach, height) =
        if view.is_narrow() { (0.55, (view.top - 0.85).min(1.5)) } else { (0.6 * view.half.min(2.4), 1.3) };
    bottles(easel, Frame::at(vec2(reach, height)), cloth);
    if !view.is_narrow() {
        whale(easel, Frame::at(vec2(-1.08 * reach, 1.48)).scaled(0.22));
        basin(easel, Frame::at(vec2(-1.08 * reach, 0.06)));
        super::furniture::plant(easel, Frame::at(vec2(1.3 * reach, 0.02)));
    } else if view.top > 2.2 {
        whale(easel, Frame::at(vec2(0.0, view.top - 0.5)).scaled(0.22));
    }
    let mat = UNIT.shifted(0.0, -0.35).stretched(0.68, 0.11);
    easel.thing(&ellipse(mat, 0.0, 0.0, 1.0, 1.0).scalloped(0.06, 0.2, &mut rng), cloth.lighter(0.4));
    easel.stroke(&ellipse(mat, 0.0, 0.0, 0.72, 0.72), 0.02, CREAM);
}

/// A picture of a whale, which fills about the unit square.
fn whale(easel: &mut Easel, f: Frame) {
    easel.thing(&slab(f, [-1.1, -0.85], [1.1, 0.85], 0.06), WOOD);
    easel.thing_with(&slab(f, [-0.94, -0.7], [0.94, 0.7], 0.02), CREAM, |easel| {
        let body = ring![f; o(-0.62, -0.2) o(-0.4, 0.18) o(0.05, 0.12) o(0.35, -0.12) v(0.45, 0.08) v(0.32, 0.3) v(0.53, 0.2) v(0.72, 0.26) o(0.55, -0.2) o(0.2, -0.5) o(-0.4, -0.5)];
        easel.thing(&body, BLUE);
        easel.flat(&f.disc(-0.36, -0.1, 0.045), BROWN);
        for side in SIDES {
            easel.stroke(&f.bow([-0.22, 0.24], [0.2 * side - 0.22, 0.52], -0.3 * side), 0.011, BLUE);
        }
        easel.flat(&f.oval(0.0, -0.85, 1.1, 0.45).scalloped(0.08, 0.3, &mut dice("waves")), 0x9cd4d8);
    });
}

fn basin(easel: &mut Easel, f: Frame) {
    easel.shadow(f, 0.18);
    easel.thing(
        &ring![f; v(-0.13, 0) v(0.13, 0) o(0.07, 0.12) v(0.07, 0.5) v(-0.07, 0.5) o(-0.07, 0.12)],
        ENAMEL,
    );
    easel.thing(&curve![f; v(0, 0.6) o(0, 0.73) o(0.06, 0.76) o(0.09, 0.71)].tube(&[0.017]), GOLD);
    easel.stroke(&f.bow([-0.18, 0.66], [-0.22, 0.82], 0.0), 0.018, RED);
    easel.thing(&slab(f, [-0.22, 0.62], [-0.14, 0.73], 0.015), BLUE);
    easel.thing(&ring![f; v(-0.27, 0.6) o(-0.18, 0.45) o(0, 0.41) o(0.18, 0.45) v(0.27, 0.6)], ENAMEL);
    easel.thing(&slab(f, [-0.3, 0.58], [0.3, 0.635], 0.025), ENAMEL);
}

/// Where the shower hangs, under the crook of its pipe, and where the soap and the towel wait.
pub(in crate::pet) const SHOWER_HOOK: Vec2 = vec2(-0.5, 1.45);
pub(in crate::pet) const SOAP_DISH: Vec2 = vec2(-0.24, -0.14);
pub(in crate::pet) const TOWEL_BASKET: Vec2 = vec2(0.25, -0.22);
const BRASS: u32 = 0xe8b850;

pub(in crate::pet) fn stool_and_basket(easel: &mut Easel) {
    let stool = Frame::at(SOAP_DISH).shifted(0.0, -0.09);
    easel.shadow(stool.shifted(0.0, -0.16), 0.18);
    for f in SIDES.map(|side| stool.sided(side)) {
        easel.thing(&f.bow([0.1, 0.0], [0.14, -0.15], 0.0).tube(&[0.022]), 0xc89058);
    }
    easel.thing(&ellipse(stool, 0.0, -0.028, 0.2, 0.058), 0xc89058);
    easel.thing(&ellipse(stool, 0.0, 0.0, 0.2, 0.055), WOOD);
    let basket = Frame::at(TOWEL_BASKET).shifted(0.0, -0.18).stretched(1.0, 0.85);
    easel.shadow(basket, 0.2);
    for (x, color) in [(-0.09, PINK), (0.09, CREAM)] {
        easel.thing(&basket.disc(x, 0.32, 0.08), color);
        easel.crease(&basket.shifted(x, 0.32).scaled(0.06).spiral(2.0), color);
    }
    easel.thing_with(
        &ring![basket; v(-0.2, 0.3) v(0.2, 0.3) v(0.17, 0.01) o(0, -0.015) v(-0.17, 0.01)],
        0xe8c888,
        |easel| {
            spread(0.04, 0.26, 6).for_each(|y| easel.line(&basket.bow([-0.2, y], [0.2, y], -0.05), 0xb08040));
        },
    );
}

pub(in crate::pet) fn tub_back(easel: &mut Easel) {
    easel.shadow(UNIT.shifted(0.0, -0.04), 0.66);
    let tap = UNIT.shifted(-0.68, RIM.y);
    let top = SHOWER_HOOK.y - RIM.y;
    let reach = SHOWER_HOOK.x + 0.68;
    let pipe = curve![tap;
        v(0, 0) o(0, 0.5) o(0, top) o(0.02, top + 0.16) o(0.5 * reach, top + 0.22) o(reach - 0.015, top + 0.17) o(reach, top + 0.08)
    ];
    easel.thing(&pipe.tube(&[0.019]), BRASS);
    easel.thing(&curve![tap; o(0, 0.16) o(0.08, 0.22) o(0.14, 0.14)].tube(&[0.022]), GOLD);
    easel.thing(&tap.shifted(0.0, 0.28).scaled(0.06).star(4, 0.5), GOLD);
    easel.thing(&ellipse(UNIT, 0.0, RIM.y, RIM.x, 0.11), ENAMEL);
    easel.thing(&ellipse(UNIT, 0.0, RIM.y - 0.01, RIM.x - 0.06, 0.08), 0x90d0ec);
}

/// How high the top of the tub's near rim is, so far along it.
pub(in crate::pet) fn rim(x: f32) -> f32 {
    RIM.y - 0.08 + 0.1 * x * x
}

/// A heap of foam along the tub, which comes up to the shoulders.
pub(in crate::pet) fn bubble_bath(easel: &mut Easel) {
    let (f, mut rng) = (UNIT.shifted(0.0, RIM.y), dice("bubble bath"));
    let heap = ring![f; o(-0.7, -0.04) o(-0.6, 0.12) o(-0.42, 0.16) o(-0.22, 0.08) o(0, 0.05) o(0.22, 0.08) o(0.4, 0.12) o(0.56, 0.02) o(0.68, -0.05) o(0, -0.16)];
    let heap = heap.reversed().scalloped(0.12, 0.36, &mut rng);
    easel.graded(&heap, [0xffffff, 0xdceefa].map(Color::hex));
    easel.stroke(&heap, 0.007, 0x80b4d8);
    for x in spread(-0.56, 0.44, 12) {
        let f = f.shifted(x, rng.range(-0.05, 0.02 + 0.15 * x.abs())).scaled(rng.range(0.018, 0.04));
        easel.stroke(&f.put(Path::arc([0.0, 0.0], [1.0, 1.0], -0.6, 3.4)), 0.006, 0x9cc4e4);
    }
}

pub(in crate::pet) fn tub_front(easel: &mut Easel) {
    let Vec2 { x, y } = RIM;
    for f in SIDES.map(|side| UNIT.sided(side)) {
        easel.thing(&ring![f; v(0.38, 0.06) o(0.45, -0.02) o(0.46, -0.07) o(0.57, -0.065) o(0.53, -0.01) v(0.54, 0.1)], GOLD);
    }
    let side = ring![UNIT; v(0.03 - x, y - 0.03) o(0.1 - x, 0.16) o(-0.42, 0.01) o(0, -0.01) o(0.42, 0.01) o(x - 0.1, 0.16) v(x - 0.03, y - 0.03) o(0, y - 0.11)];
    easel.thing_with(&side, ENAMEL, |easel| {
        easel.haze(vec2(0.35, -0.05), vec2(0.9, 0.3), glaze(0x88a8c8, 0.45));
        let ripple =
            every(0.08, -0.8, 0.8).map(|(step, x)| [x, 0.16 + 0.14 * x * x + 0.03 * (step & 1) as f32]);
        easel.stroke(&Path::curve(ripple), 0.022, BLUE);
    });
    easel.thing(&ring![UNIT; o(-x - 0.02, y - 0.02) o(-0.5, y - 0.115) o(0, y - 0.14) o(0.5, y - 0.115) o(x + 0.02, y - 0.02) o(x - 0.03, y + 0.005) o(0.5, y - 0.06) o(0, y - 0.085) o(-0.5, y - 0.06) o(0.03 - x, y + 0.005)], ENAMEL);
    suds(easel, UNIT.shifted(-0.55, y - 0.07).scaled(0.085));
    suds(easel, UNIT.shifted(-0.52, y - 0.17).scaled(0.045));
}

pub(in crate::pet) fn duck(easel: &mut Easel) {
    let (f, yellow) = (UNIT.scaled(0.125), 0xfcd848);
    easel.thing(
        &ring![f; o(-0.82, -0.3) o(-0.4, -0.85) o(0.55, -0.8) v(1.02, 0.1) o(0.5, -0.08) o(-0.3, 0.1)],
        yellow,
    );
    easel.thing(&ring![f; o(-0.7, 0.48) o(-1.15, 0.4) o(-1.05, 0.18) o(-0.7, 0.15)], 0xf4883c);
    easel.thing(&f.disc(-0.34, 0.42, 0.5), yellow);
    easel.edge(&curve![f; o(-0.15, -0.35) o(0.2, -0.58) v(0.55, -0.28)], yellow);
    easel.flat(&f.disc(-0.48, 0.53, 0.085), 0x33222a);
}

pub(in crate::pet) fn soap(easel: &mut Easel) {
    let f = UNIT.turned(0.15).scaled(0.135);
    easel.thing(&slab(f, [-1.0, -0.68], [1.0, 0.45], 0.4), 0xec84a4);
    easel.thing(&slab(f, [-1.0, -0.4], [1.0, 0.6], 0.4), 0xfcb4c8);
    easel.crease(&f.shifted(0.0, 0.1).stretched(0.34, 0.28).heart(), PINK);
    suds(easel, f.shifted(-0.7, 0.55).scaled(0.4));
    [(0.75, 0.85, 0.28), (0.25, 1.05, 0.16)]
        .iter()
        .for_each(|&(x, y, size)| bubble_in(easel, f.shifted(x, y).scaled(size)));
}

pub(in crate::pet) fn shower(easel: &mut Easel) {
    let f = UNIT.scaled(0.145);
    easel.thing(&slab(f, [-0.2, 0.4], [0.2, 0.78], 0.06), BRASS);
    easel.thing(&ring![f; v(-0.85, -0.2) v(0.85, -0.2) o(0.55, 0.35) o(0, 0.55) o(-0.55, 0.35)], BRASS);
    easel.thing(&f.oval(0.0, -0.22, 0.87, 0.24), 0xfcecc0);
    for x in spread(-0.55, 0.55, 4) {
        easel.flat(&f.oval(x, -0.22, 0.06, 0.05), BROWN);
    }
    easel.gleam(f.shifted(0.0, -0.05).scaled(0.6));
}

pub(in crate::pet) fn towel(easel: &mut Easel) {
    let (f, color) = (UNIT.turned(-0.08).scaled(0.14), 0x88c4e8);
    spread(-0.85, 0.85, 11)
        .for_each(|x| easel.stroke(&f.bow([x, -0.7], [x + 0.03, -1.0], 0.1), 0.011, 0x5c98c8));
    easel.thing(&slab(f, [-0.85, -0.4], [1.08, 0.78], 0.25), 0x68a8d8);
    easel.thing_with(
        &ring![f; v(-0.95, -0.78) v(0.92, -0.8) o(0.88, 0.3) o(0.8, 0.8) o(-0.8, 0.8) o(-0.98, 0.3)],
        color,
        |easel| {
            [-0.5, -0.22]
                .iter()
                .for_each(|&y| easel.stroke(&f.bow([-1.1, y], [1.1, y], -0.02), 0.018, CREAM));
        },
    );
}
