//! The kitchen, behind the table.

use super::prelude::*;
use super::room::shelf_frame;
use super::scheme::Palette;
use super::walls::{FLOOR, level, strip};

const TILED: f32 = 0.74;

pub(super) fn walls(easel: &mut Easel, view: View, &Palette { wall, panel, .. }: &Palette) {
    easel.wash(&strip(view, TILED, view.top + 0.1), wall, 0.5, Slanting);
    easel.wash(&strip(view, FLOOR, TILED), CREAM, 0.4, Level);
    for (row, y) in every(0.12, FLOOR, TILED) {
        easel.crease(&level(view, y), panel.lighter(0.3));
        for (_, x) in every(0.26, -view.half - 0.2, view.half) {
            let x = x + 0.13 * (row & 1) as f32;
            easel.crease(&Path::line([[x, y], [x, y - 0.12]]), panel.lighter(0.3));
        }
    }
    easel.thing(&strip(view, TILED - 0.02, TILED + 0.035), panel);
}

/// A shelf with jars on it and cups under it.
fn crockery(easel: &mut Easel, f: Frame, &Palette { cloth, accent, .. }: &Palette) {
    for (x, height, jam) in [(-0.21, 0.15, RED), (-0.07, 0.19, GOLD)] {
        let f = f.shifted(x, 0.0);
        easel.thing(&slab(f, [-0.055, 0.0], [0.055, height], 0.025), jam);
        easel.thing(&slab(f, [-0.06, height - 0.02], [0.06, height + 0.02], 0.012), CREAM);
        easel.flat(&f.oval(0.0, 0.42 * height, 0.032, 0.028), CREAM);
    }
    let pot = f.shifted(0.15, 0.0);
    easel.thing(&curve![pot; o(-0.06, 0.05) o(-0.11, 0.08) o(-0.13, 0.14)].tube(&[0.02, 0.014, 0.01]), cloth);
    easel.stroke(&curve![pot; o(0.06, 0.13) o(0.135, 0.11) o(0.07, 0.035)], 0.016, cloth.deeper(0.2));
    easel.thing(&pot.disc(0.0, 0.165, 0.018), accent);
    easel.thing(&pot.oval(0.0, 0.075, 0.085, 0.08), cloth);
    easel.flower(pot.shifted(0.0, 0.075).scaled(0.035), CREAM);
    for (x, color) in [(-0.18, accent), (0.0, Color::hex(CREAM)), (0.18, cloth)] {
        let cup = f.shifted(x - 0.045, -0.075).turned(0.3);
        easel.line(&f.bow([x, -0.03], [x + 0.005, -0.07], 0.0), BROWN);
        easel.stroke(&cup.disc(0.05, -0.03, 0.025), 0.012, color.deeper(0.45));
        easel.thing(&slab(cup, [-0.045, -0.08], [0.04, 0.01], 0.015), color);
    }
    easel.thing(&slab(f, [-0.3, -0.035], [0.3, 0.0], 0.012), WOOD);
}

fn fridge(easel: &mut Easel, f: Frame, color: Color) {
    easel.shadow(f, 0.26);
    easel.thing(&slab(f, [-0.25, 0.0], [0.25, 1.12], 0.09), color);
    easel.edge(&f.bow([-0.25, 0.74], [0.25, 0.74], 0.0), color);
    for [low, high] in [[0.48, 0.68], [0.8, 0.93]] {
        easel.thing(&slab(f, [-0.2, low], [-0.165, high], 0.015), CREAM);
    }
    let note = f.shifted(0.06, 0.53).turned(-0.1);
    easel.thing(&slab(note, [-0.09, -0.11], [0.09, 0.11], 0.005), CREAM);
    easel.flat(&note.shifted(0.0, -0.015).scaled(0.055).heart(), RED);
    easel.thing(&note.disc(0.0, 0.1, 0.02), BLUE);
    easel.thing(&f.shifted(0.08, 0.93).scaled(0.05).star(5, 0.55), GOLD);
}

/// Where the bulb hangs.
pub(super) fn lamp(view: View) -> Vec2 {
    Vec2::Y * (view.top.min(2.5) - 0.24)
}

pub(super) fn fittings(easel: &mut Easel, view: View, palette: &Palette) {
    let lamp = Frame::at(lamp(view));
    easel.haze(lamp.point(0.0, -0.2), vec2(0.28, 0.4), glaze(0xfff0b0, 0.55));
    easel.line(&Path::line([lamp.origin(), Vec2::Y * (view.top + 0.1)]), BROWN);
    easel.thing(&lamp.disc(0.0, -0.01, 0.045), 0xfff0a8);
    easel.thing(&ring![lamp; v(-0.17, 0) v(0.17, 0) o(0.11, 0.1) o(0, 0.135) o(-0.11, 0.1)], palette.cloth);
    if view.is_narrow() {
        return crockery(easel, shelf_frame(view).shifted(0.0, 0.18), palette);
    }
    let reach = view.half.min(2.6);
    crockery(easel, UNIT.shifted(0.5 * reach, 1.28), palette);
    fridge(easel, UNIT.shifted(0.85 * reach, 0.16), palette.accent.lighter(0.45));
}
