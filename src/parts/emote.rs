//! The signs that pop up over a head. Each is drawn in up to three pieces, which move apart.

use super::depth::Depth;
use super::layout::Layout;
use super::pen::Pen;
use super::rig::Limb;
use super::state::Emote;
use crate::geometry::{Color, Frame, Vec2, curve, ring};

/// Half the height of a piece, in world units.
const SIZE: f32 = 0.1;
const RED: u32 = 0xdc5a55;
const BLUE: u32 = 0x5f83b5;

/// Draws each piece round the origin, on a bone whose side is its number. The animator puts them in place.
pub(super) fn draw(pen: &mut Pen, on: &Layout) {
    let Some(emote) = pen.state.emote else { return };
    for piece in 0..emote.pieces() {
        pen.ride(Depth::Emote, Limb::Emote, f32::from(piece), Vec2::ZERO, Vec2::ZERO);
        emote.piece(pen, on, Frame::UNIT.scaled(SIZE));
    }
}

impl Emote {
    fn pieces(self) -> u8 {
        match self {
            Self::Exclaim | Self::Question => 1,
            Self::Heart | Self::Sweat | Self::Note => 2,
            Self::Dots | Self::Zzz | Self::Stars => 3,
        }
    }

    fn piece(self, pen: &mut Pen, on: &Layout, f: Frame) {
        let white = on.colors.white();
        match self {
            Self::Heart => heart(pen, f, white),
            Self::Exclaim => exclamation_mark(pen, f),
            Self::Question => question_mark(pen, f),
            Self::Dots => pen.trinket(&f.disc(0.0, 0.0, 0.24), on.colors.ink.lighter(0.3)),
            Self::Zzz => zed(pen, f),
            Self::Sweat => sweat(pen, f, white),
            Self::Note => quaver(pen, f, on.colors.ink),
            Self::Stars => pen.trinket(&f.scaled(0.72).star(5, 0.5), Color::hex(0xf0c048)),
        }
    }
}

fn heart(pen: &mut Pen, f: Frame, white: Color) {
    pen.trinket(&f.stretched(0.9, 0.82).heart(), Color::hex(RED));
    pen.flat(&f.leaf([-0.62, 0.2], [-0.36, 0.58], 0.25), white);
}

fn exclamation_mark(pen: &mut Pen, f: Frame) {
    let bar = ring![f; v(-0.14, -0.4) v(0.12, -0.42) v(0.36, 1.15) o(0, 1.26) v(-0.34, 1.2)];
    pen.trinket(&bar, Color::hex(RED));
    pen.trinket(&f.disc(0.0, -0.86, 0.24), Color::hex(RED));
}

fn question_mark(pen: &mut Pen, f: Frame) {
    let hook = curve![f; o(-0.5, 0.6) o(-0.1, 1.04) o(0.48, 0.8) o(0.36, 0.25) o(0.02, -0.04) o(0, -0.34)];
    pen.trinket(&hook.tube(&[0.017, 0.022, 0.016]), Color::hex(BLUE));
    pen.trinket(&f.disc(0.0, -0.92, 0.22), Color::hex(BLUE));
}

fn zed(pen: &mut Pen, f: Frame) {
    let z = ring![f;
        v(-0.6, 0.66) v(0.62, 0.72) v(0.6, 0.36) v(-0.08, -0.36) v(0.66, -0.32)
        v(0.64, -0.68) v(-0.66, -0.72) v(-0.64, -0.36) v(0.06, 0.36) v(-0.58, 0.32)
    ];
    pen.trinket(&z, Color::hex(BLUE).lighter(0.3));
}

fn sweat(pen: &mut Pen, f: Frame, white: Color) {
    let drop = ring![f; v(0, 0.85) o(-0.42, -0.05) o(-0.3, -0.55) o(0.3, -0.55) o(0.42, -0.05)];
    pen.trinket(&drop, Color::hex(0x9fd2e6));
    pen.flat(&f.leaf([-0.16, -0.38], [-0.18, 0.05], 0.2), white);
}

fn quaver(pen: &mut Pen, f: Frame, ink: Color) {
    pen.trinket(&f.turned(0.35).oval(-0.46, -0.48, 0.4, 0.3), ink);
    pen.bold(&curve![f; v(0.05, -0.55) v(0.14, 0.9)]);
    let flag = ring![f; v(0.14, 0.95) o(0.55, 0.58) v(0.66, 0) o(0.45, 0.32) v(0.12, 0.5)];
    pen.trinket(&flag, ink);
}
