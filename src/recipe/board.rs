//! A board: recipes in rows.

use super::choices::Choices;
use super::lineup::{line_up, seating};
use super::recipe::Recipe;
use super::seed::MAX_SEED;
use super::species::Species;
use crate::{Error, Result};

pub(super) const MOST_CREATURES: usize = 4096;

/// Creatures in rows, read left to right from the top.
///
/// ```
/// use menagerie::{Board, Species};
///
/// let board = Board::roll(7, 7, 5, &Species::usual())?;
/// assert_eq!(board.creatures()[7].species(), "cat");
/// # Ok::<(), menagerie::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub(super) seed: u64,
    pub(super) columns: usize,
    pub(super) creatures: Vec<Recipe>,
    /// What its file states, if it has been saved by the app.
    pub(super) choices: Option<Choices>,
}

impl Board {
    /// Rolls a board with one species to a row. If there are too few rows for that, or a
    /// [`Cast`](crate::Cast) gives them different weights, they take turns cell by cell.
    /// Neighbours are chosen to differ.
    pub fn roll(seed: u64, columns: usize, rows: usize, species: &[Species]) -> Result<Self> {
        check_size(columns.saturating_mul(rows))?;
        if species.is_empty() {
            return Err(Error::invalid("a board needs at least one species"));
        }
        let seed = seed & MAX_SEED;
        Self::new(seed, columns, line_up(seed, columns, seating(species, columns, rows)))
    }

    /// A board of chosen creatures. The last row may be short.
    pub fn new(seed: u64, columns: usize, creatures: Vec<Recipe>) -> Result<Self> {
        check_size(creatures.len())?;
        check_size(columns)?;
        Ok(Self { seed: seed & MAX_SEED, columns, creatures, choices: None })
    }

    /// The seed that it was rolled from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many creatures make a row.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// How many rows there are.
    pub fn rows(&self) -> usize {
        self.creatures.len().div_ceil(self.columns)
    }

    /// Its creatures.
    pub fn creatures(&self) -> &[Recipe] {
        &self.creatures
    }

    /// Its creatures, to change.
    pub fn creatures_mut(&mut self) -> &mut [Recipe] {
        &mut self.creatures
    }
}

pub(super) fn check_size(creatures: usize) -> Result<()> {
    match creatures {
        0 => Err(Error::invalid("a board needs at least one creature")),
        1..=MOST_CREATURES => Ok(()),
        _ => Err(Error::limit(format!("a board of {creatures}"), "4,096 creatures")),
    }
}
