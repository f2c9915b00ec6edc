//! A file that may hold either a creature or a board.

use super::board::Board;
use super::reading::{Heading, Reading};
use super::recipe::Recipe;
use super::{format, json};
use crate::Result;

/// What a recipe file holds.
///
/// ```
/// use menagerie::Document;
///
/// let document = Document::from_json(r#"{"creatures": [{"seed": 8}, {"name": "Ada"}]}"#)?;
/// assert_eq!(document.creatures()[1].name(), Some("Ada"));
/// # Ok::<(), menagerie::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Document {
    /// One creature.
    Creature(Recipe),
    /// A board of them.
    Board(Board),
}

impl Document {
    /// Reads a creature or a board, going by its `kind`, or by whether it lists `creatures`.
    pub fn from_json(bytes: impl AsRef<[u8]>) -> Result<Self> {
        Self::read(&format::parse(bytes.as_ref(), "creature")?)
    }

    pub(crate) fn read(json: &serde_json::Value) -> Result<Self> {
        Self::read_with(json, &Reading::default())
    }

    pub(crate) fn read_with(json: &serde_json::Value, reading: &Reading) -> Result<Self> {
        // Either reader reports a kind that makes no sense.
        let kind = format::kind(json).ok().flatten();
        if kind.map_or(json::member(json, "creatures").is_given(), |kind| kind == "board") {
            Board::read(json, reading).map(Self::Board)
        } else {
            Recipe::read_with(json, &Heading::default(), reading).map(Self::Creature)
        }
    }

    /// Writes every value.
    pub fn to_json(&self) -> String {
        match self {
            Self::Creature(recipe) => recipe.to_json(),
            Self::Board(board) => board.to_json(),
        }
    }

    #[cfg(any(feature = "export", feature = "serde"))]
    pub(crate) fn write(&self) -> serde_json::Value {
        match self {
            Self::Creature(recipe) => recipe.write(),
            Self::Board(board) => board.write(),
        }
    }

    #[cfg(all(feature = "app", not(target_family = "wasm")))]
    pub(crate) fn seed(&self) -> u64 {
        match self {
            Self::Creature(recipe) => recipe.seed(),
            Self::Board(board) => board.seed(),
        }
    }

    /// Its creatures.
    pub fn creatures(&self) -> &[Recipe] {
        match self {
            Self::Creature(recipe) => std::slice::from_ref(recipe),
            Self::Board(board) => board.creatures(),
        }
    }

    /// Its creatures, to change.
    pub fn creatures_mut(&mut self) -> &mut [Recipe] {
        match self {
            Self::Creature(recipe) => std::slice::from_mut(recipe),
            Self::Board(board) => board.creatures_mut(),
        }
    }
}
