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
    }
}

keywords! {
    /// How many marks a material lays, from fewest to most. Named for how graphite makes each.
    #[non_exhaustive]
    pub enum Density {
        /// 0.34 of the most.
        Light,
        /// 0.5 of the most.
        Stipple,
        /// 0.62 of the most.
        Scribble,
        /// 0.72 of the most.
        Hatch,
        /// The most.
        Black,
    }
}

impl Density {
    pub(super) fn amount(self) -> f32 {
        [0.34, 0.5, 0.62, 0.72, 1.0][self as usize]
    }
}

impl Material {
    /// How far past its fill the material may leave marks, in world units.
    pub fn bleed(self) -> f32 {
        self.medium().bleed
    }

    pub(super) fn medium(self) -> &'static Medium {
        match self {
            Self::Flat => &FLAT,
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
    shade: |brush| brush.crescent(1.0, 0.0, [shadow(brush, 1.0); 2]),
    spill: |_| {},
    bleed: 0.0,
    skin: 1.0,
    underdraw: false,
    edge: Edge { weight: 1.0, breath: 1.0, grit: 1.0, lean: 0.15, tint: 0.0, ghosts: true },
};
