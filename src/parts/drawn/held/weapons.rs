//! What an adventurer carries, upright in a frame whose origin is the grip. `foot` is the height of the floor.

use super::things::{flame, pole, stick};
use crate::parts::prelude::*;

fn blade(colors: &Colors) -> Color {
    colors.steel().lighter(0.4)
}

pub(super) fn sword(pen: &mut Pen, colors: &Colors, f: Frame) {
    pen.mass(&ring![f; v(-0.28, 0.5) v(0.28, 0.5) v(0.3, 3) v(0, 3.6) v(-0.3, 3)], blade(colors));
    pen.strand(&f.bow([0.0, 0.8], [0.0, 2.9], 0.0));
    stick(pen, f, 0.5, colors.wood());
    pen.trinket(&f.oval(0.0, 0.58, 0.7, 0.16), colors.gold());
}

pub(super) fn dagger(pen: &mut Pen, colors: &Colors, f: Frame) {
    pen.mass(&ring![f; v(-0.22, 0.5) v(0.22, 0.5) o(0.3, 1.2) v(-0.15, 2.0) o(-0.15, 1.2)], blade(colors));
    pole(pen, f, [-0.55, 0.5], colors.accent);
    pen.trinket(&f.oval(0.0, 0.52, 0.42, 0.11), colors.wood());
}

pub(super) fn trident(pen: &mut Pen, colors: &Colors, f: Frame) {
    stick(pen, f.stretched(1.0, 1.6), 2.0, colors.wood());
    let tines = ring![f;
        o(0, 2.8) o(0.72, 3.2) v(0.72, 4.2) o(0.44, 3.45) v(0.14, 3.25)
        v(0, 4.5) v(-0.14, 3.25) o(-0.44, 3.45) v(-0.72, 4.2) o(-0.72, 3.2)
    ];
    pen.trinket(&tines, colors.gold());
}

/// Painted with a chevron on its face, and plain wood behind.
pub(super) fn shield(pen: &mut Pen, on: &Layout, f: Frame) {
    let colors = &on.colors;
    let shield = ring![f; v(-0.85, 0.85) o(0, 1) v(0.85, 0.85) o(0.7, -0.2) v(0, -0.86) o(-0.7, -0.2)];
    if !on.shows_face() {
        return pen.mass(&shield, colors.wood());
    }
    pen.mass_with(&shield, colors.accent, |pen| {
        let chevron = ring![f; v(-1, -0.1) v(0, 0.6) v(1, -0.1) v(1, -0.5) v(0, 0.2) v(-1, -0.5)];
        pen.flat(&chevron, colors.white());
    });
}

/// Round, of planks, with a boss.
pub(super) fn buckler(pen: &mut Pen, colors: &Colors, f: Frame) {
    pen.mass_with(&f.disc(0.0, 0.0, 0.85), colors.wood().lighter(0.2), |pen| {
        for x in [-0.42, 0.0, 0.42] {
            pen.strand(&f.bow([x, -0.9], [x, 0.9], 0.02));
        }
    });
    pen.trinket(&f.disc(0.0, 0.0, 0.26), colors.steel());
}

pub(super) fn axe(pen: &mut Pen, colors: &Colors, f: Frame) {
    stick(pen, f, 2.9, colors.wood());
    let head =
        ring![f; v(-0.3, 2.1) o(0.4, 2.05) v(0.85, 1.4) o(1.38, 2.3) v(1.0, 3.2) o(0.4, 2.7) v(-0.3, 2.65)];
    pen.mass_with(&head, blade(colors), |pen| pen.strand(&f.bow([0.72, 1.6], [0.82, 3.0], -0.2)));
}

/// Held by the middle, with its string toward the archer. A string that is being drawn is a flourish.
pub(super) fn bow(pen: &mut Pen, colors: &Colors, f: Frame) {
    if pen.state.flourish.is_none() {
        pen.fine(&curve![f; v(-0.85, -2.3) v(-0.85, 2.3)]);
    }
    let stave =
        curve![f; o(-0.8, -2.5) o(-0.65, -1.9) o(-0.1, -0.9) o(0, 0) o(-0.1, 0.9) o(-0.65, 1.9) o(-0.8, 2.5)];
    pen.mass(&stave.tube(&[0.006, 0.013, 0.016, 0.013, 0.006]).closed(), colors.wood());
}

/// Crooked, round a glowing stone.
pub(super) fn staff(pen: &mut Pen, colors: &Colors, f: Frame, foot: f32) {
    pen.haze(f.point(0.12, 3.85), Vec2::splat(0.11), colors.accent.lighter(0.4).with_alpha(0.5));
    let wood =
        curve![f; o(0, foot) o(0.04, 0) o(-0.08, 2.2) o(0.05, 3.1) o(-0.45, 3.7) o(-0.2, 4.4) o(0.4, 4.4)];
    pen.mass(&wood.tube(&[0.01, 0.013, 0.014, 0.016, 0.008]).closed(), colors.wood());
    pen.trinket(&f.disc(0.14, 3.82, 0.36), colors.accent.lighter(0.25));
    pen.glint(&f.disc(0.04, 3.95, 0.1));
}

pub(super) fn spear(pen: &mut Pen, colors: &Colors, f: Frame, foot: f32) {
    pole(pen, f, [foot, 3.9], colors.wood());
    pen.trinket(&f.leaf([0.0, 3.7], [0.6, 3.0], 0.2), colors.accent);
    pen.mass(&ring![f; v(0, 3.65) o(0.36, 4.15) v(0, 5.2) o(-0.36, 4.15)], blade(colors));
}

pub(super) fn scythe(pen: &mut Pen, colors: &Colors, f: Frame, foot: f32) {
    pole(pen, f, [foot, 4.5], colors.wood().deeper(0.3));
    pen.mass(&ring![f; v(-0.2, 3.85) o(1.0, 3.85) v(2.2, 3.0) o(1.3, 4.3) v(-0.2, 4.4)], blade(colors));
}

pub(super) fn hammer(pen: &mut Pen, colors: &Colors, f: Frame) {
    stick(pen, f, 2.2, colors.wood());
    let head = ring![f; v(-0.95, 1.85) o(0, 1.92) v(0.95, 1.82) v(1.0, 2.9) o(0, 2.82) v(-0.98, 2.86)];
    pen.mass_with(&head, colors.steel(), |pen| {
        for x in [-0.6, 0.6] {
            pen.fine(&f.bow([x, 1.8], [x, 3.0], 0.03));
        }
    });
}

/// Knotted, with two studs.
pub(super) fn club(pen: &mut Pen, colors: &Colors, f: Frame) {
    for [x, y] in [[0.55, 2.3], [-0.5, 1.9]] {
        pen.trinket(&ring![f; v(0, y - 0.3) v(1.7 * x, y + 0.1) v(0, y + 0.3)], colors.bone());
    }
    let wood = ring![f; o(-0.16, -0.6) o(0.16, -0.6) o(0.24, 0.8) o(0.6, 2.3) o(0.1, 3.0) o(-0.56, 2.45) o(-0.2, 0.8)];
    pen.mass(&wood, colors.wood());
    pen.strand(&f.oval(0.05, 2.1, 0.14, 0.22));
}

pub(super) fn torch(pen: &mut Pen, colors: &Colors, f: Frame) {
    pen.haze(f.point(0.0, 2.2), Vec2::splat(0.15), colors.gold().with_alpha(0.5));
    pen.mass(&ring![f; v(-0.1, -0.75) v(0.1, -0.75) v(0.24, 1.5) v(-0.24, 1.5)], colors.wood());
    flame(pen, colors, f.shifted(0.0, 1.6).scaled(1.45));
    pen.trinket(&ring![f; v(-0.3, 1.2) v(0.3, 1.2) v(0.36, 1.6) v(-0.36, 1.6)], colors.steel().deeper(0.3));
}
