//! How many inks a drawing is made with, and what each colour becomes in them.

use super::Density;
use crate::geometry::Color;
use crate::geometry::math::smoothstep;
use crate::keyword::keywords;

keywords! {
    /// How much colour a drawing has.
    #[non_exhaustive]
    pub enum ColorMode {
        /// Every colour is itself.
        Full,
        /// The ink and one colour. Greys are drawn in the ink, and all the rest in that colour.
        Spot,
        /// The ink alone. A colour's value chooses the density that stands for it.
        Mono,
    }
}

/// A colour with less saturation than this counts as a grey.
const GREYISH: f32 = 0.19;

/// The values at which each density gives way to the next.
const STEPS: [f32; 4] = [0.24, 0.33, 0.47, 0.68];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    pub(crate) mode: ColorMode,
    pub(crate) ink: Color,
    pub(crate) spot: Color,
    pub(crate) paper: Color,
}

impl Default for Palette {
    fn default() -> Self {
        let (ink, spot, paper) = (Color::ink(), Color::hex(0xdc4632), Color::hex(0xf4efe4));
        Self { mode: ColorMode::Full, ink, spot, paper }
    }
}

/// How dark a colour is: 0 for the usual paper, and 1 for the usual ink.
pub(super) fn value(color: Color) -> f32 {
    ((0.92 - color.lightness()) / 0.77).clamp(0.0, 1.0)
}

/// How far a colour is a dark complexion, from 0 to 1. Such a brown turns grey if it is thinned.
pub(super) fn brownness(color: Color) -> f32 {
    if color.is_complexion() { smoothstep(0.25, 0.62, value(color)) } else { 0.0 }
}

/// The density that is about as dark as a colour. Skin takes even marks, lighter or heavier, unless features on
/// it are drawn light.
pub(crate) fn density_of(color: Color, skin: bool) -> Density {
    match Density::ALL[STEPS.iter().filter(|&&step| value(color) >= step).count()] {
        Density::Light => Density::Light,
        _ if skin && !color.is_dark() => Density::Hatch,
        density => density,
    }
}

impl Palette {
    pub(super) fn is_spot(&self, color: Color) -> bool {
        self.mode == ColorMode::Spot && color.saturation() > GREYISH.min(self.spot.saturation() * 0.6)
    }

    /// Whether a colour is drawn with the ink.
    pub(super) fn is_inked(&self, color: Color) -> bool {
        self.mode != ColorMode::Full && !self.is_spot(color)
    }

    /// The nearest that these inks come to a colour.
    pub(crate) fn shown(&self, color: Color) -> Color {
        if self.mode == ColorMode::Full {
            return color;
        }
        let paper = self.paper.with_alpha(1.0);
        let darkness = value(color);
        let shown = match value(self.spot).max(0.1) {
            _ if self.is_inked(color) => paper.mix(self.ink, darkness),
            full if darkness < full => paper.mix(self.spot, (darkness / full).sqrt()),
            full => self.spot.mix(self.ink, (darkness - full) / (1.05 - full)),
        };
        shown.with_alpha(color.alpha())
    }
}
