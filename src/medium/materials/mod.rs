//! The materials. Each is one file that fills in a [`Medium`].

mod charcoal;
mod graphite;
mod ink;
mod marker;
mod oil;
mod watercolor;

use super::brush::Brush;
use crate::geometry::Color;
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

/// A material's answers.
pub(super) struct Medium {
    /// Marks over the base, to be clipped.
    pub(super) texture: fn(&mut Brush),
    /// The crescent away from the light, to be clipped.
    pub(super) shade: fn(&mut Brush),
    /// Marks that cross the edge, by no more than `bleed`.
    pub(super) spill: fn(&mut Brush),
    pub(super) bleed: f32,
    /// How hard it presses on skin, where a mass is 1.
    pub(super) skin: f32,
    /// Whether construction lines show under it.
    pub(super) underdraw: bool,
    pub(super) edge: Edge,
}

/// How a material draws a contour. `weight`, `breath` and `grit` multiply the usual pencil's.
pub(super) struct Edge {
    pub(super) weight: f32,
    pub(super) breath: f32,
    pub(super) grit: f32,
    /// How much heavier the line is in shadow.
    pub(super) lean: f32,
    /// How much of the fill's own deep tone is in the ink.
    pub(super) tint: f32,
    /// Whether a broken line keeps its ghosts.
    pub(super) ghosts: bool,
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

/// A glaze that deepens the ground, and any pattern on it, by about `strength` times the usual shade.
fn shadow(brush: &Brush, strength: f32) -> Color {
    brush.color.deeper(0.8).with_alpha(strength * if brush.color.is_dark() { 0.5 } else { 0.2 })
}
