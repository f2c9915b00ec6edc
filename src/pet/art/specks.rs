//! Small things that fly about, or stick to the pet.

use super::prelude::*;

pub(in crate::pet) fn steam(easel: &mut Easel) {
    easel.haze(Vec2::ZERO, vec2(0.17, 0.13), glaze(0xffffff, 0.45));
    easel.stroke(
        &curve![UNIT; o(0, -0.09) o(-0.025, -0.03) o(0.025, 0.035) o(0, 0.1)],
        0.014,
        glaze(0xffffff, 0.7),
    );
}

pub(in crate::pet) fn heart(easel: &mut Easel) {
    easel.sketch.glow(Vec2::ZERO, 0.12, glaze(0xff6080, 0.25));
    easel.thing(&UNIT.scaled(0.06).heart(), 0xf4688a);
    easel.gleam(UNIT.shifted(-0.01, 0.01).scaled(0.048));
}

pub(in crate::pet) fn sparkle(easel: &mut Easel) {
    let star = UNIT.scaled(0.062).star(4, 0.34);
    easel.sketch.glow(Vec2::ZERO, 0.11, glaze(0xffd060, 0.45));
    easel.flat(&star, 0xfff0a0);
    easel.stroke(&star, 0.005, 0xe0a030);
}

pub(super) fn bubble_in(easel: &mut Easel, f: Frame) {
    easel.flat(&f.disc(0.0, 0.0, 1.0), glaze(0xe0f4ff, 0.4));
    easel.stroke(&f.disc(0.0, 0.0, 1.0), 0.005, 0x80b4d8);
    easel.stroke(&f.put(Path::arc([0.0, 0.0], [0.74, 0.74], -1.5, -0.1)), 0.006, glaze(PINK, 0.7));
    easel.gleam(f);
}

pub(in crate::pet) fn bubble(easel: &mut Easel) {
    bubble_in(easel, UNIT.scaled(0.048));
}

pub(in crate::pet) fn droplet(easel: &mut Easel) {
    let f = UNIT.scaled(0.017);
    easel.flat(&ring![f; v(0, 2.2) o(-0.95, 0) o(0, -1) o(0.95, 0)], glaze(0x5cb0e8, 0.85));
    easel.gleam(f);
}

pub(in crate::pet) fn speck(easel: &mut Easel, color: u32, radius: f32) {
    easel.flat(&UNIT.oval(0.0, 0.0, radius, 0.7 * radius), color);
}

pub(super) fn note_in(easel: &mut Easel, f: Frame, color: Color) {
    easel.flat(&f.oval(-0.3, -0.6, 0.48, 0.36), color);
    easel.stroke(&curve![f; v(0.1, -0.55) v(0.15, 0.9) o(0.45, 0.55) v(0.75, 0.3)], 0.2 * f.unit(), color);
}

pub(in crate::pet) fn note(easel: &mut Easel) {
    note_in(easel, UNIT.scaled(0.05), Color::hex(0x8a68c0));
}

pub(in crate::pet) fn mud(easel: &mut Easel) {
    let (f, mut rng) = (UNIT.scaled(0.05), dice("mud"));
    easel.haze(Vec2::ZERO, vec2(0.1, 0.085), glaze(0x7a5638, 0.55));
    easel.flat(&f.oval(0.0, 0.0, 0.95, 0.7).scalloped(0.04, 0.4, &mut rng), glaze(0x7a5638, 0.85));
    [(1.45, 0.6, 0.24), (-1.35, -0.7, 0.2), (0.5, -1.25, 0.16)]
        .iter()
        .for_each(|&(x, y, radius)| easel.flat(&f.disc(x, y, radius), glaze(0x7a5638, 0.8)));
}

pub(super) fn suds(easel: &mut Easel, f: Frame) {
    for (x, y, radius) in
        [(0.1, 0.45, 0.55), (-0.55, 0.0, 0.52), (0.6, -0.05, 0.48), (0.0, -0.3, 0.6), (-0.85, 0.62, 0.2)]
    {
        easel.graded(&f.disc(x, y, radius), [0xffffff, 0xcce6f8].map(Color::hex));
        easel.stroke(&f.disc(x, y, radius), 0.006, 0x6ca4d0);
    }
}

pub(in crate::pet) fn foam(easel: &mut Easel) {
    suds(easel, UNIT.scaled(0.085));
}

/// A gloved hand whose fingertip is at the origin.
pub(in crate::pet) fn pointing_hand(easel: &mut Easel) {
    let f = UNIT.turned(0.45).scaled(0.055);
    let hand = ring![f; o(0, 0) o(-0.42, -0.45) v(-0.42, -2.2) o(-1.05, -1.8) o(-1.35, -2.2) o(-0.6, -3.4) v(-0.3, -3.9) v(1.6, -3.9) o(2.05, -2.8) o(1.9, -1.75) v(1.45, -1.7) o(1.2, -1.35) v(0.9, -1.55) o(0.68, -1.25) v(0.42, -1.4) o(0.42, -0.45)];
    easel.flat(&hand, 0xfffdf8);
    easel.stroke(&hand, 0.011, BROWN);
    easel.thing(&slab(f, [-0.5, -4.5], [1.8, -3.8], 0.25), GOLD);
}
