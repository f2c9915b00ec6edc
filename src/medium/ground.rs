//! What a material is laid on, and how thickly.

use crate::keyword::keywords;

keywords! {
    /// What lies under a material's marks.
    #[non_exhaustive]
    pub enum Ground {
        /// The colour itself, which the marks only texture.
        Filled,
        /// Paper. The marks alone make the tone, and the material draws the line too.
        Bare,
    }
}

keywords! {
    /// On a bare ground, which marks make a tone. On a filled one, only how many there are.
    #[non_exhaustive]
    pub enum Density {
        /// Nearly bare; or 0.34 of the most.
        Light,
        /// Dots; or 0.5 of the most.
        Stipple,
        /// One wandering line; or 0.62 of the most.
        Scribble,
        /// Parallel strokes; or 0.72 of the most.
        Hatch,
        /// A worked mass; or the most.
        Black,
    }
}

impl Density {
    pub(super) fn amount(self) -> f32 {
        [0.34, 0.5, 0.62, 0.72, 1.0][self as usize]
    }
}

/// What a figure has a margin of paper round.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Margins {
    /// Nothing, as it is known to lie on a pale ground.
    None,
    /// What is dark in a bare figure, faintly.
    #[default]
    Faint,
    /// All of it, solidly, as a sticker has.
    Keyline,
}
