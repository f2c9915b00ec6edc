//! The named points of a creature that things can be hung on.

use crate::keyword::keywords;

keywords! {
    /// A point of a creature that something can be hung on. Every base has them all.
    #[non_exhaustive]
    pub enum Attachment {
        /// The top of the skull.
        Head,
        /// The middle of the face.
        Face,
        /// Where the head joins the body.
        Neck,
        /// The middle of the back.
        Back,
        /// The middle of the chest.
        Chest,
        /// The hand that does not lead, or else that forepaw, or else that side of the body.
        HandLeft,
        /// The same for the hand that leads, which carries the weapon whichever way it faces.
        HandRight,
        /// What it stands on.
        Feet,
    }
}

#[cfg(feature = "gltf")]
impl Attachment {
    /// What it is called in a file, where a hyphen would be awkward.
    pub(crate) fn key(self) -> String {
        self.to_string().replace('-', "_")
    }
}
