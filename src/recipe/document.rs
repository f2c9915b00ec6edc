//! A file that may hold either a creature or a board.

use super::{Board, Recipe, json};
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
        Self::read(&json::parse(bytes.as_ref())?)
    }

    pub(crate) fn read(json: &serde_json::Value) -> Result<Self> {
        match json::kind(json)? {
            Some("board") => Board::read(json).map(Self::Board),
            None if json::entry(json, "creatures").is_some() => Board::read(json).map(Self::Board),
            _ => Recipe::read(json).map(Self::Creature),
        }
    }

    /// Writes every value.
    pub fn to_json(&self) -> String {
        match self {
            Self::Creature(recipe) => recipe.to_json(),
            Self::Board(board) => board.to_json(),
        }
    }

    pub(crate) fn write(&self) -> serde_json::Value {
        match self {
            Self::Creature(recipe) => recipe.write(),
            Self::Board(board) => board.write(),
        }
    }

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
