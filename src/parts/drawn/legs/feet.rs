//! What goes on the end of a leg.
//! Each frame is at the sole, with x toward the toes, and its unit is about the shin's radius.

use crate::parts::prelude::*;

pub(super) fn shoe(pen: &mut Pen, f: Frame, leather: Color) {
    let upper = ring![f; v(-1.1, 0.05) v(2.4, 0.05) o(2.3, 0.95) o(1.1, 1.4) o(-0.2, 1.3) o(-1.1, 1.1)];
    pen.mass(&upper, leather);
    pen.dip(leather.lighter(0.6));
    pen.fine(&f.bow([1.2, 1.0], [1.9, 0.7], 0.2));
}

pub(super) fn boot(pen: &mut Pen, f: Frame, accent: Color) {
    let upper = ring![f; v(-1.15, 0.05) v(2.5, 0.05) o(2.3, 1.1) v(1.1, 1.45) v(1.25, 2.9) v(-1.25, 2.9)];
    pen.mass(&upper, accent);
    pen.over(accent);
    pen.fine(&f.bow([-1.1, 0.45], [2.4, 0.45], 0.0));
}

pub(super) fn sneaker(pen: &mut Pen, colors: &Colors, f: Frame, accent: Color) {
    let shoe = ring![f; v(-1.15, 0.05) v(2.7, 0.05) o(2.5, 1.1) v(1, 1.7) v(-1.1, 1.7)];
    pen.mass_with(&shoe, accent, |pen| {
        let rubber = ring![f; v(-2, 0) v(3, 0) v(3, 1.5) o(1.9, 1.2) v(1.6, 0.55) v(-2, 0.55)];
        pen.flat(&rubber, colors.white());
    });
}

/// With a pompom.
pub(super) fn slipper(pen: &mut Pen, colors: &Colors, f: Frame, accent: Color) {
    pen.mass(&f.oval(0.7, 0.7, 1.9, 0.7), accent.lighter(0.4));
    let pompom = f.disc(1.8, 1.45, 0.6).scalloped(0.022, 0.3, &mut pen.rng);
    pen.trinket(&pompom, colors.white());
}

/// An elf's, with a curled toe.
pub(super) fn pointy(pen: &mut Pen, f: Frame, accent: Color) {
    let upper = ring![f;
        v(-1.1, 0.05) o(1.6, 0.1) o(3, 0.8) v(3.2, 2) o(2.2, 1.2)
        v(0.9, 1.4) v(1.3, 2.2) v(0, 1.7) v(-1.3, 2.2)
    ];
    pen.mass(&upper, accent);
}

pub(super) fn toes(pen: &mut Pen, f: Frame) {
    for x in [1.2, 1.65] {
        pen.fine(&curve![f; v(x, 0.6) v(x + 0.1, 0.15)]);
    }
}

pub(super) fn paw(pen: &mut Pen, f: Frame) {
    for x in [0.2, 0.95] {
        pen.fine(&curve![f; v(x, 0.75) v(x + 0.1, 0.1)]);
    }
}

pub(super) fn claws(pen: &mut Pen, colors: &Colors, f: Frame) {
    for x in [0.5, 1.3, 2.0] {
        pen.trinket(&ring![f; v(x - 0.3, 0.1) v(x + 0.75, 0.05) v(x, 0.85)], colors.bone());
    }
}

pub(super) fn toenails(pen: &mut Pen, colors: &Colors, f: Frame) {
    for x in [-0.7, 0.15, 1.0] {
        pen.trinket(&ring![f; v(x - 0.36, 0.15) v(x + 0.36, 0.15) o(x, 0.75)], colors.pale());
    }
}

pub(super) fn hoof(pen: &mut Pen, f: Frame, leather: Color) {
    pen.mass(&ring![f; v(-1.2, 0.05) v(1.6, 0.05) v(1.0, 1.45) v(-1.0, 1.45)], leather);
    pen.dip(leather.lighter(0.6));
    pen.fine(&curve![f; v(0.45, 0.1) v(0.3, 0.9)]);
}

pub(super) fn talons(pen: &mut Pen, colors: &Colors, f: Frame, shade: f32) {
    let toes = ring![f;
        v(-0.35, 1) v(-1.5, 0.1) v(-0.1, 0.4) v(0.9, 0)
        v(0.7, 0.45) v(2.4, 0.15) v(1, 0.75) v(2.0, 1) v(0.35, 1.1)
    ];
    pen.trinket(&toes, colors.gold().deeper(shade));
}

pub(super) fn web(pen: &mut Pen, colors: &Colors, f: Frame, shade: f32) {
    let web = ring![f;
        v(-0.5, 1.1) v(-0.9, 0.05) o(0, 0.2) v(0.9, 0.02) o(1.7, 0.25) v(2.8, 0.15) o(1.6, 0.95) v(0.4, 1.2)
    ];
    pen.mass(&web, colors.gold().deeper(shade));
}
