//! The dressing room: an open wardrobe on one side, and a tall mirror on the other.

use super::prelude::*;
use super::room::{floor, walls};
use super::scheme::Palette;

fn hung(easel: &mut Easel, f: Frame, length: f32, color: Color) {
    easel.line(&curve![f; o(0.02, 0.01) o(0, 0.03) o(-0.015, 0.01) v(0, -0.05)], BROWN);
    let frock = ring![f;
        v(0, -0.07) v(0.05, -0.05) v(0.13, -0.13) v(0.1, -0.19) v(0.065, -0.16) v(0.05 + 0.14 * length, -length)
        o(0, -0.02 - length) v(-0.05 - 0.14 * length, -length) v(-0.065, -0.16) v(-0.1, -0.19) v(-0.13, -0.13) v(-0.05, -0.05)
    ];
    easel.thing_with(&frock, color, |easel| {
        easel.stroke(&f.bow([-0.2, 0.08 - length], [0.2, 0.08 - length], -0.05), 0.02, CREAM)
    });
}

fn wardrobe(easel: &mut Easel, f: Frame, &Palette { cloth, accent, .. }: &Palette) {
    easel.shadow(f, 0.36);
    for side in SIDES {
        easel.thing(&slab(f.sided(side), [0.24, 0.0], [0.31, 0.1], 0.02), WOOD);
    }
    easel.thing(&ring![f; v(-0.36, 0.07) v(0.36, 0.07) v(0.36, 1.08) o(0, 1.2) v(-0.36, 1.08)], WOOD);
    easel.thing(&slab(f, [-0.3, 0.3], [0.3, 1.02], 0.02), 0xf4dcb8);
    easel.stroke(&f.bow([-0.3, 0.94], [0.3, 0.94], 0.0), 0.014, BROWN);
    for (x, length, color) in [(-0.15, 0.5, cloth), (0.15, 0.54, Color::hex(RED)), (0.0, 0.36, accent)] {
        hung(easel, f.shifted(x, 0.93), length, color);
    }
    easel.thing(&slab(f, [-0.3, 0.12], [0.3, 0.26], 0.015), 0xe8bc88);
    easel.thing(&f.disc(0.0, 0.19, 0.022), GOLD);
}

fn mirror(easel: &mut Easel, f: Frame) {
    easel.shadow(f, 0.24);
    for f in SIDES.map(|side| f.sided(side)) {
        easel.thing(&curve![f; o(0.3, 0.64) o(0.29, 0.3) o(0.22, 0.1) o(0.28, 0)].tube(&[0.02]), WOOD);
    }
    let glass = f.shifted(0.0, 0.66).turned(0.03).stretched(0.28, 0.48);
    easel.thing(&glass.disc(0.0, 0.0, 1.0), GOLD);
    easel.thing(&glass.oval(0.0, 0.0, 0.84, 0.91), 0xc8e8f4);
}

/// Where the furniture stands on one side, and how large it is.
fn stand(view: View, side: f32) -> Frame {
    let size = (0.85 * view.half).clamp(1.0, 1.3);
    Frame::at(vec2(side * (view.half - 0.42 * size).clamp(0.7, 1.2), 0.1)).scaled(size)
}

/// As much of the mirror as a reflection may fill.
pub(in crate::pet) fn looking_glass(view: View) -> Bounds {
    let f = stand(view, 1.0);
    Bounds::around([f.point(-0.21, 0.33), f.point(0.21, 0.97)])
}

/// What lies over a reflection.
pub(in crate::pet) fn mirror_sheen(easel: &mut Easel, view: View) {
    let glass = stand(view, 1.0).shifted(0.0, 0.66).turned(0.03).stretched(0.235, 0.437);
    easel.flat(&glass.disc(0.0, 0.0, 1.0), glaze(0xc8e8f4, 0.35));
    easel.gleam(glass.shifted(-0.05, 0.2).scaled(0.85));
}

pub(in crate::pet) fn dressing_room(easel: &mut Easel, view: View, scheme: Scheme) {
    let palette = scheme.palette();
    walls(easel, view, &palette);
    floor(easel, view);
    wardrobe(easel, stand(view, -1.0), &palette);
    mirror(easel, stand(view, 1.0));
    let mat = Frame::at(vec2(0.0, view.bottom + 0.25)).stretched((0.8 * view.half).min(0.98), 0.2);
    easel.thing(&mat.disc(0.0, 0.0, 1.0).scalloped(0.08, 0.2, &mut dice("mat")), palette.cloth.lighter(0.3));
    easel.dab(&mat.disc(0.0, 0.03, 0.78), CREAM);
}
