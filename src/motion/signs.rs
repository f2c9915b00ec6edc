//! How emotes pop up, and how their pieces move.

use std::f32::consts::TAU;

use super::clock::Clock;
use super::spring::{Spring, Temper};
use crate::geometry::math::{cos, direction, sin};
use crate::geometry::{Affine2, Vec2, vec2};
use crate::parts::Emote;

const POP: Temper = Temper(330.0, 19.0);
/// The rate of each emote's own small movement.
const HZ: f32 = 0.8;

/// The emote that shows. It shrinks to nothing before another takes its place.
#[derive(Clone, Debug, Default)]
pub(super) struct Signs {
    pub(super) shown: Option<Emote>,
    size: Spring<f32>,
}

impl Signs {
    /// Moves a slice toward the `wanted` emote, and returns the size of the one that shows.
    pub(super) fn step(&mut self, wanted: Option<Emote>) -> f32 {
        if self.size.value <= 0.0 {
            (self.shown, self.size) = (wanted, Spring::default());
        }
        self.size.chase(f32::from(wanted.is_some() && wanted == self.shown), POP).max(0.0)
    }
}

/// Where a head is in the picture.
pub(super) struct Perch {
    pub(super) centre: Vec2,
    /// Half its width, toward the side that it faces, and half its height.
    pub(super) half: Vec2,
}

/// Places one piece of an emote. It is never mirrored, so that it stays legible.
pub(super) fn place(emote: Emote, piece: f32, size: f32, perch: &Perch, clock: Clock) -> Affine2 {
    let Perch { centre, half } = *perch;
    let (side, beat) = (half.x.signum() * (half.x.abs() / 0.15).min(1.0), TAU * clock.phase(HZ));
    let corner = centre + half * vec2(0.98, 1.0) + vec2(side * 0.06, 0.1);
    let step = |x: f32, y: f32| vec2(side * x, y) * piece;
    let swing = sin(beat - piece * 1.7);
    let (root, offset, angle, scale) = match emote {
        Emote::Heart => (
            corner,
            step(0.13, 0.14),
            -0.2 * side,
            (1.0 - 0.45 * piece) * (1.0 + 0.12 * sin(2.0 * beat - piece)),
        ),
        Emote::Exclaim => (corner, vec2(0.0, 0.03 + 0.01 * sin(3.0 * beat)), -0.22 * side, 1.1),
        Emote::Question => (corner, vec2(0.0, 0.03), 0.16 * swing - 0.15 * side, 1.1),
        Emote::Dots => (corner, step(0.08, 0.0) + vec2(side * -0.03, 0.014 * swing), 0.0, 1.0 + 0.15 * swing),
        Emote::Zzz => (
            corner,
            step(0.095, 0.125) + vec2(side * 0.02, 0.012 * swing - 0.07),
            0.15 * swing,
            0.5 + 0.22 * piece + 0.06 * swing,
        ),
        Emote::Sweat => (
            centre + half * vec2(1.0, 0.7),
            step(0.1, 0.07) + vec2(side * 0.04, 0.02 * swing),
            0.35 * side,
            1.0 - 0.4 * piece,
        ),
        Emote::Note => (corner, step(0.14, 0.08) + vec2(0.0, 0.025 * swing), 0.25 * swing, 1.0 - 0.3 * piece),
        Emote::Stars => {
            let round = beat + piece * TAU / 3.0;
            (
                centre + vec2(0.0, half.y + 0.05),
                vec2(0.3 * cos(round), 0.06 * sin(round)),
                round,
                0.9 - 0.25 * sin(round),
            )
        }
    };
    let axis = direction(angle) * scale * size;
    Affine2::from_cols(axis, axis.perp(), root + offset * size)
}
