//! One row of a list, and the creature that it stands for.

use std::path::PathBuf;

use super::row::{Cells, KEY, bare};
use crate::export::escaped;
use crate::recipe::Recipe;
use crate::{Error, Result};

/// What a pattern may hold whatever the columns are. A column of the same name comes first, except for `size`.
pub(super) const OWN_FIELDS: [&str; 5] = ["size", KEY, "row", "seed", "code"];

/// Someone on a [`Roster`](crate::Roster).
#[derive(Clone, Debug)]
pub struct Member {
    pub(super) row: u64,
    pub(super) key: String,
    pub(super) cells: Cells,
    pub(super) recipe: Recipe,
}

impl Member {
    /// Someone who is on no list.
    #[cfg(all(feature = "app", not(target_family = "wasm")))]
    pub(crate) fn alone(key: &str, recipe: Recipe) -> Self {
        Self { row: 1, key: key.to_owned(), cells: Cells::of_key(key), recipe }
    }

    /// Their row, as a spreadsheet counts it; or their place in a JSON array, from 1.
    pub fn row(&self) -> u64 {
        self.row
    }

    /// Their key, as it was written.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Their creature.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// Their cell of a column, whatever the case and the spacing of its name.
    pub fn get(&self, column: &str) -> Option<&str> {
        self.cells.get(column)
    }

    /// Each column that has a name, and their cell of it.
    pub fn cells(&self) -> impl Iterator<Item = (&str, &str)> {
        let names = self.cells.columns.names.iter().enumerate().filter(|(_, name)| !name.is_empty());
        names.map(|(place, name)| (name.as_str(), self.cells.at(place)))
    }

    /// Fills in a pattern such as `out/{id}-{size}.png`. It may hold any column, and `{key}`, `{row}`, `{seed}` and
    /// `{code}`. A cell can only ever be part of one name: `/` and the like are written as `%2F`.
    pub fn path(&self, pattern: &str, size: u32) -> Result<PathBuf> {
        let cell = |field: &str| match self.field(field) {
            _ if bare(field) == "size" => Ok(size.to_string()),
            Some(value) if !value.is_empty() => check_unrounded(&value).map(|()| escaped(&value)),
            _ => Err(Error::invalid(format!("its {field:?} is empty, and the file's name needs it"))),
        };
        filled(pattern, cell).map(PathBuf::from)
    }

    /// Fills in a pattern such as `{first} {last}`, for people to read.
    pub fn text(&self, pattern: &str) -> String {
        let text = filled(pattern, |field| Ok(self.field(field).unwrap_or_default())).unwrap_or_default();
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn field(&self, name: &str) -> Option<String> {
        self.get(name).map(str::to_owned).or_else(|| match bare(name).as_str() {
            KEY => Some(self.key.clone()),
            "row" => Some(self.row.to_string()),
            "seed" => Some(self.recipe.seed().to_string()),
            "code" => Some(self.recipe.to_code()),
            _ => None,
        })
    }
}

/// A pattern with each `{field}` replaced.
pub(super) fn filled(pattern: &str, mut value: impl FnMut(&str) -> Result<String>) -> Result<String> {
    let mut text = String::new();
    let mut rest = pattern;
    while let Some((before, after)) = rest.split_once('{')
        && let Some((field, after)) = after.split_once('}')
    {
        text += before;
        text += &value(field)?;
        rest = after;
    }
    Ok(text + rest)
}

/// Refuses a long number that has been turned into `1.23457E+18`.
pub(super) fn check_unrounded(cell: &str) -> Result<()> {
    match cell.replace(',', ".").parse::<f64>() {
        Ok(_) if cell.contains("E+") || cell.contains("e+") => Err(Error::invalid(format!(
            "{cell} is a long number that has lost its last digits; save it as text, and not as a number"
        ))),
        _ => Ok(()),
    }
}
