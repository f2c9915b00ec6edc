//! The materials. Each is one file that fills in a [`Medium`].

mod charcoal;
mod graphite;
mod ink;
mod marker;
mod oil;
mod spec;
mod watercolor;

use self::spec::{Edge, Medium, shadow};
use crate::keyword::keywords;

keywords! {
    /// What a surface is made of.
    #[non_exhaustive]
    pub enum Material {
        /// Plain colour.
        Flat,
        /// Pencil hatching in lifted strokes.
        Graphite,
        /// A loaded mass with dry-brush scratches.
        Ink,
        /// Translucent pools with darker dried rims.
        Watercolor,
        /// Overlapping round-ended daubs.
        Oil,
        /// Smears and specks.
        Charcoal,
        /// Overlapping streaks.
        Marker,
        /// Wax scribbled back and forth, inside a line of a darker shade.
        Crayon,
        /// One clean line and no marks, as in a colouring book.
        Line,
    }
}

impl Material {
    /// How far past its fill the material may leave marks on a filled ground, in world units.
    /// A mark's corner may pass it by a third of a pixel, or by under a whole one at 128 pixels a unit or fewer.
    pub fn bleed(self) -> f32 {
        self.medium().bleed
    }

    pub(super) fn medium(self) -> &'static Medium {
        match self {
            // These two draw on a filled ground just as they do on a bare one, so they are only tools.
            Self::Crayon => &Medium { bleed: 0.075, ..FLAT },
            Self::Flat | Self::Line => &FLAT,
            Self::Graphite => &graphite::MEDIUM,
            Self::Ink => &ink::MEDIUM,
            Self::Watercolor => &watercolor::MEDIUM,
            Self::Oil => &oil::MEDIUM,
            Self::Charcoal => &charcoal::MEDIUM,
            Self::Marker => &marker::MEDIUM,
        }
    }
}

const FLAT: Medium = Medium {
    texture: |_| {},
    blur: |brush| brush.color.with_alpha(0.0),
    shade: |brush| brush.crescent(1.0, 0.0, [shadow(brush, 1.0); 2]),
    spill: |_| {},
    bleed: 0.0,
    skin: 1.0,
    underdraw: false,
    edge: Edge { weight: 1.0, breath: 1.0, grit: 1.0, lean: 0.15, tint: 0.0, ghosts: true },
};
