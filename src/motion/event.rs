//! What a game wants to know the moment of.

use crate::keyword::keywords;

keywords! {
    /// Something that happens in the course of a pose. [`Animator::events`](crate::Animator::events) reports them.
    #[non_exhaustive]
    pub enum PoseEvent {
        /// A foot comes down, or a hand takes the next rung.
        Step,
        /// An attack connects.
        Hit,
        /// An arrow or a spell leaves.
        Release,
        /// It comes down on the floor.
        Land,
    }
}
