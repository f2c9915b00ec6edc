//! The colours that a home comes in.

use super::prelude::*;
use crate::medium::Sketch;

keywords! {
    pub(crate) enum Scheme { Peach, Mint, Sky, Lilac, Butter, Rose }
}

pub(super) struct Palette {
    pub(super) wall: Color,
    /// The boards under the wallpaper.
    pub(super) panel: Color,
    /// Curtains, the rug and the blanket; and what goes with them.
    pub(super) cloth: Color,
    pub(super) accent: Color,
}

impl Scheme {
    pub(super) fn palette(self) -> Palette {
        let [wall, panel, cloth, accent] = [
            [0xfbdcc0, 0xf0b696, 0x62aaa6, 0xf5c652],
            [0xd3ebd6, 0x9ccbb0, 0xec8c78, 0xf7d77c],
            [0xd0e5f4, 0x9cbfe0, 0xf2bc54, 0xe87c6c],
            [0xe4d9f0, 0xbca8dc, 0x6fb8a4, 0xf5a8bc],
            [0xfaecb8, 0xe8cc7c, 0x7c9cd8, 0xec8468],
            [0xf9dade, 0xeaacb8, 0x8c84cc, 0x98cca8],
        ][self as usize]
            .map(Color::hex);
        Palette { wall, panel, cloth, accent }
    }
}

/// A corner of a room, to fill a button.
pub(crate) fn draw_scheme(sketch: &mut Sketch, bounds: Bounds, scheme: Scheme) {
    sketch.zoomed(bounds.center(), bounds.size().min_element() / 0.42, |sketch| {
        let (Palette { wall, panel, cloth, .. }, f) = (scheme.palette(), UNIT.scaled(0.2));
        Easel::new(sketch).thing_with(&slab(f, [-1.0, -1.0], [1.0, 1.0], 0.2), wall, |easel| {
            easel.flat(&slab(f, [-1.2, -0.5], [1.2, 0.0], 0.0), panel);
            easel.flat(&slab(f, [-1.2, -1.2], [1.2, -0.45], 0.0), WOOD);
            easel.thing(&f.oval(0.0, -0.72, 0.75, 0.19), cloth);
            easel.thing(&slab(f, [-0.35, 0.15], [0.35, 0.8], 0.1), 0xd8f0f4);
            SIDES.iter().for_each(|&side| {
                easel.thing(
                    &ring![f.sided(side); v(0.2, 0.85) v(0.55, 0.85) v(0.58, 0.05) v(0.38, 0.05)],
                    cloth,
                )
            });
        });
    });
}
