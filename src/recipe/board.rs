//! A board: recipes in rows.

use serde_json::{Value as Json, json};

use super::lineup::cast;
use super::{MAX_SEED, Recipe, Species, json};
use crate::{Error, Result};

const MOST_CREATURES: usize = 4096;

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
    seed: u64,
    columns: usize,
    creatures: Vec<Recipe>,
}

impl Board {
    /// Rolls a board with one species to a row. If there are too few rows for that, they take turns.
    /// Neighbours are chosen to differ.
    pub fn roll(seed: u64, columns: usize, rows: usize, species: &[Species]) -> Result<Self> {
        check_size(columns.saturating_mul(rows))?;
        if species.is_empty() {
            return Err(Error::invalid("a board needs at least one species"));
        }
        let seed = seed & MAX_SEED;
        let turn = |index: usize| if rows >= species.len() { index / columns } else { index };
        let cells = (0..columns * rows).map(|index| &species[turn(index) % species.len()]);
        Ok(Self { seed, columns, creatures: cast(seed, columns, cells) })
    }

    /// A board of chosen creatures. The last row may be short.
    pub fn new(seed: u64, columns: usize, creatures: Vec<Recipe>) -> Result<Self> {
        check_size(creatures.len())?;
        check_size(columns)?;
        Ok(Self { seed: seed & MAX_SEED, columns, creatures })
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

    /// Reads a board. With no `creatures`, five rows are rolled from its seed.
    pub fn from_json(bytes: impl AsRef<[u8]>) -> Result<Self> {
        Self::read(&json::parse(bytes.as_ref())?)
    }

    /// Writes every value of every creature, one creature to a line.
    pub fn to_json(&self) -> String {
        let creatures: Vec<_> =
            self.creatures.iter().map(|recipe| format!("    {}", recipe.write())).collect();
        let head = format!("{:#}", self.heading());
        format!(
            "{},\n  \"creatures\": [\n{}\n  ]\n}}",
            head.trim_end_matches(['}', '\n']),
            creatures.join(",\n")
        )
    }

    pub(super) fn write(&self) -> Json {
        let mut json = self.heading();
        json["creatures"] = self.creatures.iter().map(Recipe::write).collect();
        json
    }

    fn heading(&self) -> Json {
        json!({ "format": json::FORMAT, "kind": "board", "seed": self.seed, "columns": self.columns })
    }

    pub(super) fn read(json: &Json) -> Result<Self> {
        json::expect_kind(json, "board")?;
        let [_, _, seed, columns, creatures] =
            json::fields(json, ["format", "kind", "seed", "columns", "creatures"])?;
        let seed = seed.read(|json| json::integer(json, 0..=MAX_SEED))?;
        let columns =
            columns.read(|json| json::integer(json, 1..=MOST_CREATURES as u64))?.map(|count| count as usize);
        let creatures = creatures.read(|json| {
            let list = json.as_array().ok_or_else(|| json::unexpected(json, "a list in [ ]"))?;
            check_size(list.len())?;
            let read = |(index, json)| Recipe::read(json).map_err(|error| error.under(format!("[{index}]")));
            list.iter().enumerate().map(read).collect::<Result<Vec<_>>>()
        })?;
        match (creatures, seed) {
            (Some(creatures), _) => {
                Self::new(seed.unwrap_or(0), columns.unwrap_or(creatures.len().min(7)), creatures)
            }
            (None, Some(seed)) => Self::roll(seed, columns.unwrap_or(7), 5, &Species::usual()),
            (None, None) => Err(Error::invalid("a board needs \"creatures\" or a \"seed\"")),
        }
    }
}

fn check_size(creatures: usize) -> Result<()> {
    match creatures {
        0 => Err(Error::invalid("a board needs at least one creature")),
        1..=MOST_CREATURES => Ok(()),
        _ => Err(Error::limit(format!("a board of {creatures}"), "4,096 creatures")),
    }
}
