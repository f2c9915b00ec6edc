//! Hats with a brim or a peak. Each is drawn on its seat, where the head's sides are at x = ±1.

use super::covering::{band, dome, peak, seams};
use crate::parts::prelude::*;

/// A crown with a ribbon, standing on a brim that reaches to x = ±`brim`.
fn brimmed(pen: &mut Pen, f: Frame, felt: Color, ribbon: Color, brim: f32, crown: Path) {
    pen.mass_with(&crown, felt, |pen| pen.flat(&band(f, 0.1, 0.36, 1.2), ribbon));
    let edge = ring![f;
        o(-brim, -0.01) o(0.16 - brim, -0.13) o(0, -0.06) o(brim - 0.16, -0.09)
        o(brim, 0.04) o(brim - 0.18, 0.17) o(0, 0.17) o(0.18 - brim, 0.13)
    ];
    pen.mass(&edge, felt);
}

/// A sou'wester: a tall, round crown of oilskin, with its brim turned up in front and long behind.
pub(super) fn rain(pen: &mut Pen, f: Frame, color: Color) {
    let crown = ring![f; v(-0.98, 0) v(0.98, 0) o(0.92, 0.6) o(0.5, 1.0) o(-0.5, 1.0) o(-0.92, 0.6)];
    pen.mass_with(&crown, color, |pen| seams(pen, f, color));
    let brim = ring![f;
        o(-1.05, 0.2) o(-1.3, -0.3) o(-1.12, -0.5) o(-0.9, -0.1) o(0, 0.02) o(1.1, 0) o(1.25, 0.36) o(0.3, 0.42)
    ];
    pen.mass(&brim, color.lighter(0.22));
    pen.dip(color.deeper(0.5));
    pen.strand(&f.bow([-0.8, 0.1], [1.05, 0.18], 0.06));
}

pub(super) fn sun(pen: &mut Pen, colors: &Colors, f: Frame, color: Color) {
    brimmed(pen, f, colors.bone().deeper(0.1), color, 1.75, dome(f.stretched(0.94, 1.0), 0.85));
}

pub(super) fn bowler(pen: &mut Pen, f: Frame, color: Color) {
    let crown = ring![f; v(-0.95, 0) v(0.95, 0) o(0.92, 0.6) o(0, 1.08) o(-0.92, 0.6)];
    brimmed(pen, f, color.deeper(0.4), color, 1.25, crown);
}

pub(super) fn top(pen: &mut Pen, colors: &Colors, f: Frame) {
    let crown = ring![f;
        v(-0.88, 0) v(0.88, 0) o(0.84, 0.7) v(0.98, 1.42) o(0, 1.5) v(-0.98, 1.42) o(-0.84, 0.7)
    ];
    brimmed(pen, f, colors.ink.lighter(0.14), colors.accent, 1.35, crown);
}

/// A bent cone with a star.
pub(super) fn witch(pen: &mut Pen, on: &Layout, f: Frame, color: Color) {
    let cone =
        ring![f; v(-1, 0) v(1, 0) o(0.62, 0.75) o(0.05, 1.6) v(-0.85, 1.52) o(-0.38, 1.28) o(-0.66, 0.66)];
    brimmed(pen, f, color.deeper(0.25), on.colors.gold(), 1.65, cone);
    pen.flat(&on.head.frame.placed(f.point(0.05, 0.72)).scaled(0.14).star(5, 0.45), on.colors.gold());
}

/// With a dent in its crown.
pub(super) fn fedora(pen: &mut Pen, f: Frame, color: Color) {
    let crown =
        ring![f; v(-0.92, 0) v(0.92, 0) o(0.78, 0.8) o(0.4, 0.98) o(0, 0.86) o(-0.4, 0.98) o(-0.8, 0.8)];
    brimmed(pen, f, color, color.deeper(0.6), 1.45, crown);
}

/// Its brim curls up at the sides.
pub(super) fn cowboy(pen: &mut Pen, colors: &Colors, f: Frame) {
    let felt = colors.wood();
    let crown =
        ring![f; v(-0.85, 0) v(0.85, 0) o(0.72, 0.95) o(0.35, 1.15) v(0, 0.98) o(-0.35, 1.15) o(-0.72, 0.95)];
    pen.mass_with(&crown, felt, |pen| pen.flat(&band(f, 0.15, 0.36, 1.2), colors.accent));
    pen.mass(&ring![f; v(-1.85, 0.55) o(-1.3, -0.02) o(0, -0.14) o(1.3, -0.02) v(1.85, 0.55) o(1.1, 0.24) o(-1.1, 0.24)], felt);
}

/// Soft, with a brim that droops.
pub(super) fn bucket(pen: &mut Pen, f: Frame, color: Color) {
    pen.mass(&ring![f; v(-1.0, 0.15) v(1.0, 0.15) v(0.78, 0.9) o(0, 0.98) v(-0.78, 0.9)], color);
    pen.mass(
        &ring![f; v(-1.32, -0.2) o(0, -0.08) v(1.32, -0.2) v(1.0, 0.26) o(0, 0.32) v(-1.0, 0.26)],
        color.deeper(0.12),
    );
}

/// Of checked tweed.
pub(super) fn flat_cap(pen: &mut Pen, on: &Layout, f: Frame, color: Color) {
    if on.shows_face() {
        pen.mass(&peak(on, f, 1.25), color.deeper(0.3));
    }
    let top = ring![f; v(-1.06, -0.1) o(0, 0.12) v(1.15, 0.14) o(0.75, 0.58) o(-0.4, 0.78) o(-1.15, 0.4)];
    pen.mass_with(&top, color, |pen| pen.pattern(&top, Pattern::Hatching, color.marked(0.4)));
}

pub(super) fn hardhat(pen: &mut Pen, colors: &Colors, f: Frame) {
    let shell = colors.gold().warmer(0.3);
    pen.mass(&dome(f, 0.95), shell);
    pen.trinket(&ring![f; v(-0.16, 0.2) v(0.16, 0.2) v(0.14, 1.02) v(-0.14, 1.02)], shell.lighter(0.3));
    pen.mass(&band(f, -0.08, 0.1, 1.22), shell);
}

/// An archer's: pointed in front, with a long feather.
pub(super) fn feathered(pen: &mut Pen, colors: &Colors, f: Frame, color: Color) {
    pen.mass(&ring![f; v(-1.0, 0) v(1.2, 0) o(0.5, 0.68) v(-0.45, 1.1) o(-0.95, 0.55)], color);
    pen.mass(&f.leaf([-0.2, 0.25], [-1.5, 1.35], 0.13), colors.accent);
    pen.mass(&ring![f; v(-1.1, -0.1) v(1.5, -0.08) o(0.2, 0.24) v(-1.2, 0.45)], color.deeper(0.2));
}
