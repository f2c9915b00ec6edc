//! Everything that is drawn round the pet, in watercolour with a brown pen, and crayon for wide stretches. Nothing here moves.

mod attic;
mod bathroom;
mod bedding;
mod covers;
mod dressing;
mod easel;
mod eggs;
mod finds;
mod food;
mod furniture;
mod kitchen;
mod lights;
mod park;
mod room;
mod scheme;
mod signs;
mod sky;
mod specks;
mod table;
mod walls;
mod window;

pub(crate) use self::scheme::{Scheme, draw_scheme};
pub(super) use self::signs::thought;
pub(crate) use self::signs::{Garment, draw_garment, draw_sign};
pub(super) use self::{
    bathroom::*, bedding::*, covers::*, dressing::*, easel::Easel, eggs::*, finds::*, food::*, lights::*,
    park::*, room::*, sky::*, specks::*, table::*, window::*,
};

/// What every file here uses.
mod prelude {
    pub(super) use std::f32::consts::{PI, TAU};

    pub(super) use super::easel::Stroke::{self, Level, Slanting};
    pub(super) use super::{Easel, Scheme};
    pub(super) use crate::geometry::math::{direction, lerp, sin, spread};
    pub(super) use crate::geometry::{Bounds, Color, Frame, Path, Rng, Seed, Vec2, curve, ring, vec2};
    pub(super) use crate::keyword::keywords;
    pub(super) use crate::pet::daylight::Daylight;
    pub(super) use crate::pet::theatre::View;

    pub(super) const UNIT: Frame = Frame::UNIT;
    pub(super) const SIDES: [f32; 2] = [-1.0, 1.0];

    pub(super) const CREAM: u32 = 0xfdf6e6;
    pub(super) const WOOD: u32 = 0xd9a46c;
    pub(super) const GOLD: u32 = 0xf5c652;
    pub(super) const RED: u32 = 0xe2594c;
    pub(super) const PINK: u32 = 0xf5a0b4;
    pub(super) const BLUE: u32 = 0x78aede;
    pub(super) const LEAF: u32 = 0x78b062;
    pub(super) const BROWN: u32 = 0x6a4a38;

    /// A colour that lets some of what is behind it through.
    pub(super) fn glaze(hex: u32, alpha: f32) -> Color {
        Color::hex(hex).with_alpha(alpha)
    }

    /// A box in a frame between two corners, with its corners rounded.
    pub(super) fn slab(f: Frame, from: [f32; 2], to: [f32; 2], radius: f32) -> Path {
        f.put(Path::rounded(Bounds::between(from, to), radius))
    }

    /// A true one. A frame's own ovals are lumpy, which shows once they are wide and flat.
    pub(super) fn ellipse(f: Frame, x: f32, y: f32, radius_x: f32, radius_y: f32) -> Path {
        let point = |angle: f32| vec2(x, y) + direction(angle) * vec2(radius_x, radius_y);
        f.put(Path::curve(spread(0.0, TAU, 29).skip(1).map(point)).closed())
    }

    /// The same dice for the same name.
    pub(super) fn dice(name: &str) -> Rng {
        Seed::new(0).named(name).rng()
    }

    /// Every multiple of `gap` from one number to another.
    pub(super) fn every(gap: f32, from: f32, to: f32) -> impl Iterator<Item = (i32, f32)> {
        (libm::ceilf(from / gap) as i32..=libm::floorf(to / gap) as i32)
            .map(move |index| (index, index as f32 * gap))
    }
}
