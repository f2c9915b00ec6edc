//! The four sides that a creature can be drawn from.

use crate::keyword::keywords;

keywords! {
    /// The side that a creature is seen from. Its left is the mirror of its right.
    #[non_exhaustive]
    #[derive(Default)]
    pub enum View {
        /// Turned partly toward us, as far as `skull.turn` says.
        #[default]
        Quarter,
        /// Square on, and walking toward us.
        Front,
        /// In profile.
        Side,
        /// From behind, and walking away.
        Back,
    }
}

impl View {
    /// Whether the way that it faces runs into the picture, and not across it.
    pub(crate) fn is_end_on(self) -> bool {
        matches!(self, Self::Front | Self::Back)
    }
}
