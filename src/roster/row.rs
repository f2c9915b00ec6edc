//! A row of any kind of list, and the names of its columns.

use std::sync::{Arc, LazyLock};

use crate::keyword::{self, excerpt};
use crate::params::Kind;
use crate::parts::{Slot, find_part};
use crate::recipe::Setting;
use crate::{Error, Result};

/// What the one column of a plain list is called.
pub(super) const KEY: &str = "key";

/// Reads the next row, or finds the end. An error is the end too.
pub(super) trait Rows {
    fn next_row(&mut self) -> Result<Option<Row>>;
}

pub(super) struct Row {
    /// As a spreadsheet would count it, or its place in a JSON list, from 1.
    pub(super) number: u64,
    pub(super) cells: Result<Cells>,
}

#[derive(Clone, Debug)]
pub(super) struct Cells {
    pub(super) columns: Arc<Columns>,
    /// There may be fewer of these.
    pub(super) values: Vec<String>,
}

impl Cells {
    pub(super) fn of_key(key: &str) -> Self {
        let columns = Columns { names: vec![KEY.to_owned()], parameters: Vec::new() };
        Self { columns: Arc::new(columns), values: vec![key.to_owned()] }
    }

    pub(super) fn at(&self, column: usize) -> &str {
        self.values.get(column).map_or("", String::as_str)
    }

    pub(super) fn get(&self, column: &str) -> Option<&str> {
        self.columns.places(column).next().map(|place| self.at(place))
    }

    /// What its columns set. An empty cell leaves a parameter to its dice.
    pub(super) fn settings(&self) -> Result<Vec<Setting>> {
        let given = self.columns.parameters.iter().filter(|(place, _)| !self.at(*place).is_empty());
        let setting = |&(place, slot): &(usize, Slot)| {
            // Much of the world writes 0,5.
            let is_number = matches!(slot.param().kind, Kind::Number { .. }) && !self.at(place).contains('.');
            format!("{slot}={}", self.at(place).replacen(',', ".", is_number.into())).parse()
        };
        given.map(setting).collect()
    }
}

#[derive(Debug)]
pub(super) struct Columns {
    pub(super) names: Vec<String>,
    /// The places of those that are named like a parameter.
    pub(super) parameters: Vec<(usize, Slot)>,
}

/// A cell as it was meant: with plain spaces and none round it, and without the `.0` that a whole number may gain.
pub(super) fn meant(cell: &str) -> String {
    let cell = cell.trim();
    let is_digits = |text: &&str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    cell.strip_suffix(".0").filter(is_digits).unwrap_or(cell).replace('\u{a0}', " ")
}

/// Whether a line is only the Markdown that a list was copied with.
pub(super) fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```")
}

/// A column's name without its case, its spacing and its punctuation.
pub(super) fn bare(name: &str) -> String {
    let words: String = keyword::plain(name).chars().filter(|c| c.is_alphanumeric()).collect();
    if words.is_empty() { name.trim().to_owned() } else { words }
}

impl Columns {
    pub(super) fn new(names: Vec<String>) -> Self {
        static SLOTS: LazyLock<Vec<(String, Slot)>> =
            LazyLock::new(|| Slot::all().map(|slot| (bare(&slot.to_string()), slot)).collect());
        let parameter = |(place, name): (usize, &String)| {
            let name = bare(name);
            SLOTS.iter().find(|(each, _)| *each == name).map(|&(_, slot)| (place, slot))
        };
        Self { parameters: names.iter().enumerate().filter_map(parameter).collect(), names }
    }

    /// Those that are called just this, or else those that are but for case and spacing.
    fn places(&self, wanted: &str) -> impl Iterator<Item = usize> {
        let is_exact = self.names.iter().any(|name| name == wanted);
        let loosely = bare(wanted);
        let matches = move |name: &String| if is_exact { name == wanted } else { bare(name) == loosely };
        (0..self.names.len()).filter(move |&place| matches(&self.names[place]))
    }

    pub(super) fn has(&self, wanted: &str) -> bool {
        self.places(wanted).next().is_some()
    }

    /// Refuses a name that is not that of just one column.
    pub(super) fn check(&self, wanted: &str) -> Result<()> {
        match Vec::from_iter(self.places(wanted))[..] {
            [_] => Ok(()),
            [] => keyword::find("column", wanted, &self.listed()).map(drop),
            [first, second, ..] => Err(self.twins(first, second)),
        }
    }

    pub(super) fn check_parameters(&self) -> Result<()> {
        for (index, &(second, slot)) in self.parameters.iter().enumerate() {
            if let Some(&(first, _)) = self.parameters[..index].iter().find(|(_, other)| *other == slot) {
                return Err(self.twins(first, second));
            }
        }
        Ok(())
    }

    fn twins(&self, first: usize, second: usize) -> Error {
        let name = excerpt(&self.names[first]);
        Error::invalid(format!(
            "columns {} and {} are both called {name:?}; rename one",
            first + 1,
            second + 1
        ))
    }

    /// The names, for a message.
    pub(super) fn listed(&self) -> Vec<String> {
        let named = self.names.iter().filter(|name| !name.is_empty());
        named.take(40).map(|name| excerpt(name).replace(char::is_control, " ")).collect()
    }

    /// A warning for each column that names a part, but none of its parameters.
    pub(super) fn near_misses(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        for (place, name) in self.names.iter().enumerate() {
            if name.split_once('.').is_some_and(|(part, _)| find_part(part).is_ok())
                && self.parameters.iter().all(|&(each, _)| each != place)
                && let Err(error) = name.parse::<Slot>()
            {
                warnings.push(format!("the column {:?} is ignored: {error}", excerpt(name)));
            }
        }
        warnings
    }
}
