//! What is carried about a house or an office, upright in a frame whose origin is the grip. What stands on a
//! hand or on the floor does so at y = −0.85, and `foot` is the height of the floor.

use super::things::{flame, pole, stick};
use crate::parts::prelude::*;

/// A round flask, corked.
pub(super) fn potion(pen: &mut Pen, colors: &Colors, f: Frame) {
    pen.trinket(&ring![f; v(-0.16, 0.6) v(0.16, 0.6) v(0.2, 0.98) v(-0.2, 0.98)], colors.wood());
    let flask = ring![f; v(0.2, 0.7) v(-0.2, 0.7) v(-0.2, 0.28) o(-0.62, -0.3) o(0, -0.85) o(0.62, -0.3) v(0.2, 0.28)];
    pen.mass_with(&flask, colors.white(), |pen| pen.flat(&f.oval(0.0, -0.6, 1.0, 0.55), colors.accent));
}

/// Open, and seen from behind its lid.
pub(super) fn laptop(pen: &mut Pen, colors: &Colors, f: Frame) {
    pen.trinket(&ring![f; v(-1.0, -0.42) v(0.6, -0.42) v(0.0, -0.8) v(-1.1, -0.8)], colors.steel());
    pen.flat(&ring![f; v(-0.82, -0.5) v(0.2, -0.5) v(-0.1, -0.7) v(-0.88, -0.7)], colors.ink.lighter(0.3));
    pen.mass(&ring![f; v(-0.15, -0.8) v(0.75, -0.62) v(1.15, 0.55) v(0.2, 0.42)], colors.steel());
    pen.flat(&f.disc(0.5, -0.1, 0.15), colors.accent);
}

pub(super) fn phone(pen: &mut Pen, colors: &Colors, f: Frame) {
    pen.mass(&ring![f; v(-0.3, -0.1) v(0.34, -0.1) v(0.34, 1.05) v(-0.3, 1.05)], colors.ink.lighter(0.2));
    pen.flat(&ring![f; v(-0.2, 0.1) v(0.24, 0.1) v(0.24, 0.92) v(-0.2, 0.92)], Color::hex(0xa9d0e0));
}

/// Far too big.
pub(super) fn pencil(pen: &mut Pen, colors: &Colors, f: Frame) {
    pen.trinket(&ring![f; v(-0.2, -0.6) o(-0.15, -0.95) o(0.15, -0.95) v(0.2, -0.6)], colors.pink());
    pen.mass(&ring![f; v(-0.2, -0.6) v(0.2, -0.6) v(0.2, 2.0) v(-0.2, 2.0)], colors.gold());
    pen.trinket(&ring![f; v(-0.2, 2.0) v(0.2, 2.0) v(0, 2.7)], colors.bone());
    pen.bold(&curve![f; v(0, 2.5) v(0, 2.7)]);
}

pub(super) fn plant(pen: &mut Pen, colors: &Colors, f: Frame) {
    for tip in [[-0.85, 0.6], [0.85, 0.75], [-0.3, 1.35], [0.35, 1.2]] {
        pen.mass(&f.leaf([0.0, -0.1], tip, 0.22), colors.leaf());
    }
    pen.mass(&ring![f; v(-0.36, -0.85) v(0.36, -0.85) v(0.52, 0) v(-0.52, 0)], Color::hex(0xc9704a));
}

/// A satchel, with a flap and a clasp.
pub(super) fn bag(pen: &mut Pen, colors: &Colors, f: Frame) {
    let leather = colors.wood().mix(colors.accent, 0.3);
    pen.bold(&curve![f; v(-0.36, -0.6) o(-0.26, -0.05) o(0.26, -0.05) v(0.36, -0.6)]);
    let bag =
        ring![f; v(-0.85, -0.52) o(-1.0, -1.3) v(-0.92, -1.76) v(0.92, -1.76) o(1.0, -1.3) v(0.85, -0.52)];
    pen.mass(&bag, leather);
    pen.trinket(
        &ring![f; v(-0.85, -0.52) o(-0.8, -1.05) o(0, -1.24) o(0.8, -1.05) v(0.85, -0.52)],
        leather.deeper(0.3),
    );
    pen.trinket(&f.disc(0.0, -1.2, 0.15), colors.gold());
}

pub(super) fn cane(pen: &mut Pen, colors: &Colors, f: Frame, foot: f32) {
    let wood = curve![f; v(0.35, foot) o(0.2, -0.4) o(0.05, 0.18) o(-0.42, 0.16) o(-0.5, -0.2)];
    pen.mass(&wood.tube(&[0.01]).closed(), colors.wood().deeper(0.25));
}

pub(super) fn cheese(pen: &mut Pen, colors: &Colors, f: Frame) {
    let wedge = ring![f; v(-0.8, -0.85) v(0.95, -0.85) v(0.95, 0.1) v(0.35, 0.55) v(-0.8, -0.2)];
    pen.mass_with(&wedge, colors.gold().lighter(0.2), |pen| {
        pen.fine(&curve![f; v(-0.8, -0.2) v(0.95, 0.1)]);
        for [x, y, radius] in [[0.4, -0.35, 0.2], [-0.25, -0.55, 0.13], [0.85, -0.7, 0.14]] {
            pen.flat(&f.disc(x, y, radius), colors.gold().deeper(0.4));
        }
    });
}

/// On a saucer.
pub(super) fn candle(pen: &mut Pen, colors: &Colors, f: Frame) {
    pen.haze(f.point(0.0, 0.75), Vec2::splat(0.11), colors.gold().with_alpha(0.5));
    pen.mass(&ring![f; v(-0.2, -0.7) v(0.2, -0.7) v(0.2, 0.35) v(-0.2, 0.45)], colors.white());
    flame(pen, colors, f.shifted(0.0, 0.5).scaled(0.6));
    pen.trinket(
        &ring![f; v(-0.62, -0.6) o(-0.3, -0.85) o(0.3, -0.85) v(0.62, -0.6)],
        colors.gold().deeper(0.15),
    );
}

pub(super) fn spanner(pen: &mut Pen, colors: &Colors, f: Frame) {
    let steel = ring![f;
        o(-0.16, -0.7) o(0.16, -0.7) v(0.16, 1.4) o(0.56, 1.9) v(0.3, 2.5) v(0.22, 1.95) v(-0.22, 1.95)
        v(-0.3, 2.5) o(-0.56, 1.9) v(-0.16, 1.4)
    ];
    pen.mass(&steel, colors.steel());
}

/// A small guitar, hanging by its neck.
pub(super) fn lute(pen: &mut Pen, colors: &Colors, f: Frame) {
    let body = ring![f; o(0, -0.55) o(-0.5, -0.8) o(-0.42, -1.25) o(-0.72, -1.85) o(0, -2.3) o(0.72, -1.85) o(0.42, -1.25) o(0.5, -0.8)];
    pen.mass(&body, colors.gold().warmer(0.15));
    pen.flat(&f.disc(0.0, -1.3, 0.22), colors.ink);
    pole(pen, f, [-1.0, 0.8], colors.wood().deeper(0.4));
    pen.trinket(&ring![f; v(-0.14, 0.7) v(0.14, 0.7) v(0.22, 1.15) v(-0.22, 1.15)], colors.wood());
    pen.line(&curve![f; v(-0.26, -1.85) v(0.26, -1.85)]);
}

pub(super) fn key(pen: &mut Pen, colors: &Colors, f: Frame) {
    pen.trinket(
        &ring![f; v(0, 1.3) v(0.62, 1.3) v(0.62, 1.55) v(0.35, 1.65) v(0.62, 1.75) v(0.62, 2) v(0, 2)],
        colors.gold(),
    );
    stick(pen, f, 2.15, colors.gold());
    pen.trinket(&f.disc(0.0, -0.95, 0.4), colors.gold());
    pen.flat(&f.disc(0.0, -0.95, 0.16), colors.ink);
}

pub(super) fn broom(pen: &mut Pen, colors: &Colors, f: Frame, foot: f32) {
    let long = (-0.55 * foot).min(1.7);
    pole(pen, f, [foot + 0.8 * long, 2.6], colors.wood());
    let head = f.shifted(0.0, foot).stretched(1.0, long);
    let twigs = ring![head; v(0.16, 1) v(-0.16, 1) o(-0.5, 0.55) v(-0.7, 0.04) v(-0.2, 0.1) v(0, 0.02) v(0.3, 0.1) v(0.7, 0.06) o(0.5, 0.55)];
    pen.mass(&twigs, colors.gold().deeper(0.1));
    pen.over(colors.gold());
    for x in [-0.35, 0.0, 0.35] {
        pen.strand(&curve![head; v(0.3 * x, 0.8) v(x, 0.12)]);
    }
    pen.trinket(&head.oval(0.0, 0.86, 0.3, 0.07), colors.accent);
}

/// Two scoops.
pub(super) fn cone(pen: &mut Pen, colors: &Colors, f: Frame) {
    pen.mass(&ring![f; v(0, -0.65) v(0.42, 0.7) v(-0.42, 0.7)], colors.bone().deeper(0.2));
    pen.mass(&f.oval(0.0, 0.92, 0.52, 0.4), colors.pink());
    pen.mass(&f.oval(0.1, 1.45, 0.42, 0.36), colors.white());
}
