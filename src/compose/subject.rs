//! What a picture is of.

use super::Redrawing;
#[cfg(feature = "text")]
use super::{Card, Words};
#[cfg(feature = "export")]
use crate::recipe::Document;
use crate::recipe::{Board, Recipe};

#[derive(Clone, Debug)]
pub(crate) enum Subject {
    Creature(Recipe),
    Avatar(Recipe),
    Board(Board),
    Redrawing(Redrawing),
    #[cfg(feature = "text")]
    Card(Box<Card>),
    #[cfg(feature = "text")]
    Words(Words),
}

#[cfg(feature = "export")]
impl Subject {
    /// Who is in it.
    pub(crate) fn document(&self) -> Option<Document> {
        match self {
            Self::Creature(recipe) | Self::Avatar(recipe) => Some(Document::Creature(recipe.clone())),
            Self::Board(board) => Some(Document::Board(board.clone())),
            Self::Redrawing(_) => None,
            #[cfg(feature = "text")]
            Self::Card(card) => Some(Document::Creature(card.recipe().clone())),
            #[cfg(feature = "text")]
            Self::Words(_) => None,
        }
    }

    /// What it shows, for someone who cannot see it. A name is left out unless it is in the picture.
    pub(crate) fn title(&self) -> String {
        match self {
            Self::Creature(recipe) => recipe.kind().join(" "),
            // An archetype would be taken to describe whoever it stands for.
            Self::Avatar(_) => "avatar".to_owned(),
            Self::Board(board) => format!("{} creatures", board.creatures().len()),
            Self::Redrawing(_) => String::new(),
            #[cfg(feature = "text")]
            Self::Card(card) => card.to_string(),
            #[cfg(feature = "text")]
            Self::Words(words) => words.broken.clone(),
        }
    }
}
