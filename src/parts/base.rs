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
        /// On four legs, with its body in profile and its head toward us.
        Quad,
        /// As a soft toy does. It is made of the plush parts in place of the drawn ones.
        Plush,
    }
}

impl Base {
    pub(crate) fn is_plush(self) -> bool {
        self == Self::Plush
    }
}
