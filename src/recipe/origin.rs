//! Where a cast's or a species' dice came from.

/// A recipe holds its values whatever this is, but a link or a code has to find the dice again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    BuiltIn,
    /// From a user's file.
    Own,
    /// A saved recipe names it, but its file is not at hand, so the usual dice stand in.
    #[default]
    Missing,
}
