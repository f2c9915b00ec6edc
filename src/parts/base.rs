//! The ways that a creature can stand.

use crate::keyword::keywords;

keywords! {
    /// How a creature stands.
    #[non_exhaustive]
    pub enum Base {
        /// On two legs.
        Biped,
        /// Seated on the floor.
        Sit,
        /// On four legs, with its spine level.
        Quad,
        /// As a soft toy does. It is made of the plush parts in place of the drawn ones.
        Plush,
        /// With no legs, spread on the floor. It squashes its way along.
        Blob,
        /// With no legs, hanging in the air.
        Float,
    }
}

impl Base {
    pub(crate) fn is_plush(self) -> bool {
        self == Self::Plush
    }

    pub(crate) fn is_legless(self) -> bool {
        matches!(self, Self::Blob | Self::Float)
    }
}
