//! From rows to creatures: which column is the key, what the others set, and who has been seen.

use std::collections::{HashMap, HashSet, VecDeque};
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::json::{Array, Layout, Wrapped};
use super::lines::Lines;
use super::member::{Member, OWN_FIELDS, check_unrounded, filled};
use super::row::{Cells, Columns, KEY, Row, Rows, bare};
use super::table::{Table, guess_header};
use super::text;
use crate::geometry::Seed;
use crate::keyword::excerpt;
use crate::recipe::{Cast, Recipe, seed_from_key};
use crate::{Error, Result};

/// How many rows are read ahead, to learn the columns of a list that has no header.
const FIRST_ROWS: usize = 100;
/// How many other seeds a look-alike tries.
const REROLLS: u64 = 24;

/// A list of people in CSV, TSV, JSON or JSON Lines, or with one key on each line.
///
/// It yields a [`Member`] for each row as it is read. A bad row, or one whose key has been seen, is an error that
/// names the row, and the rest follow. A column that is named like a parameter sets that for its row.
///
/// ```
/// use menagerie::{Picture, Roster};
///
/// let list = "Staff\nName;E-mail;Hair back\nAda;ada@example.com;bob\nGrace;grace@example.com;\n";
/// let team: Vec<_> = Roster::read(list.as_bytes(), Some("email"))?.collect::<Result<_, _>>()?;
/// assert_eq!(team[0].recipe().get("hair.back")?, "bob");
/// assert_eq!(team[1].path("{name}-{size}.png", 96)?.to_str(), Some("Grace-96.png"));
/// let avatar = Picture::of_avatar(team[1].recipe());
/// # Ok::<(), menagerie::Error>(())
/// ```
pub struct Roster<'a> {
    /// None once it has ended or failed.
    rows: Option<Box<dyn Rows + 'a>>,
    ahead: VecDeque<Result<Row>>,
    columns: Columns,
    key: String,
    codes: Option<String>,
    cast: Cast,
    /// The row that each key's seed was first in.
    seen: HashMap<u64, u64>,
    /// How those so far look at a glance, if they are to be told apart.
    glances: Option<HashSet<u64>>,
}

impl std::fmt::Debug for Roster<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Roster")
            .field("columns", &self.columns.names)
            .field("key", &self.key)
            .finish_non_exhaustive()
    }
}

impl<'a> Roster<'a> {
    /// Starts to read a list in the cast `people`. One that has columns needs the name of its `key` column.
    pub fn read(source: impl Read + 'a, key: Option<&str>) -> Result<Self> {
        Self::start(source, key, true)
    }

    /// The same for a file. In a `.txt` file with no key column, a comma is part of a key.
    pub fn open(path: impl AsRef<Path>, key: Option<&str>) -> Result<Self> {
        let path = path.as_ref();
        let has_commas = path.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("txt"));
        let opened =
            File::open(path).map_err(text::failure).and_then(|file| Self::start(file, key, has_commas));
        opened.map_err(|error| error.within(path.display()))
    }

    fn start(source: impl Read + 'a, key: Option<&str>, has_commas: bool) -> Result<Self> {
        let (text, sample) = text::open(source)?;
        let mut header = None;
        let mut rows: Box<dyn Rows> = match (Layout::of(&sample), key) {
            _ if sample.trim().is_empty() => return Err(Error::invalid("it is empty")),
            (Some(Layout::Array), _) => Box::new(Array::new(text)),
            (Some(Layout::Lines), _) => Box::new(Lines::of_json(text)),
            (Some(Layout::Object), _) => Box::new(Wrapped::open(text, key.unwrap_or(KEY))?),
            (None, Some(key)) => {
                let table = Table::open(text, &sample, key)?;
                header = Some(table.columns.names.clone());
                Box::new(table)
            }
            (None, None) => match guess_header(&sample, has_commas) {
                Some(columns) => return Err(no_key(&columns)),
                None => Box::new(Lines::of_keys(text, &sample)?),
            },
        };
        let mut ahead = VecDeque::new();
        let mut goes_on = true;
        while goes_on && ahead.len() < FIRST_ROWS {
            let row = rows.next_row().transpose();
            goes_on = matches!(row, Some(Ok(_)));
            ahead.extend(row);
        }
        let names = header.unwrap_or_else(|| names_in(&ahead));
        if names.is_empty() || ahead.is_empty() {
            let first = ahead.pop_front().map(|row| {
                row.and_then(|row| row.cells.map_err(|error| error.within(format!("row {}", row.number))))
            });
            return Err(first
                .and_then(Result::err)
                .unwrap_or_else(|| Error::invalid("there is nobody in it")));
        }
        let columns = Columns::new(names);
        columns.check_parameters()?;
        columns
            .check(key.unwrap_or(KEY))
            .map_err(|error| if key.is_some() { error } else { no_key(&columns) })?;
        Ok(Self {
            rows: goes_on.then_some(rows),
            ahead,
            columns,
            key: key.unwrap_or(KEY).to_owned(),
            codes: None,
            cast: Cast::named("people")?,
            seen: HashMap::new(),
            glances: None,
        })
    }

    /// Rolls everyone from another cast.
    #[must_use]
    pub fn with_cast(self, cast: &Cast) -> Self {
        Self { cast: cast.clone(), ..self }
    }

    /// Chooses whether someone who looks like an earlier row is rolled again.
    ///
    /// Their face then depends on the rows above, so keep each one's [code](Recipe::to_code).
    #[must_use]
    pub fn with_distinct(self, is_distinct: bool) -> Self {
        Self { glances: is_distinct.then(HashSet::new), ..self }
    }

    /// Names a column of stored codes. A row that has one keeps that face, and any other is rolled.
    pub fn with_codes(self, column: &str) -> Result<Self> {
        self.columns.check(column)?;
        Ok(Self { codes: Some(column.to_owned()), ..self })
    }

    /// Whether it has a column, whatever the case and the spacing of its name.
    pub fn has(&self, column: &str) -> bool {
        self.columns.has(column)
    }

    /// Refuses a pattern for [`Member::path`] or [`Member::text`] that holds a column which is not here.
    pub fn check(&self, pattern: &str) -> Result<()> {
        let check = |field: &str| match OWN_FIELDS.contains(&bare(field).as_str()) {
            true => Ok(String::new()),
            false => self.columns.check(field).map(|()| String::new()),
        };
        filled(pattern, check).map(drop)
    }

    /// What is amiss but stops nothing: columns that are nearly named like a parameter.
    pub fn warnings(&self) -> Vec<String> {
        self.columns.near_misses()
    }

    /// How many rows are left, which it reads through without rolling anyone.
    #[cfg(all(feature = "app", not(target_family = "wasm")))]
    pub(crate) fn count_rows(mut self) -> u64 {
        std::iter::from_fn(|| self.next_row()).count() as u64
    }

    fn next_row(&mut self) -> Option<Result<Row>> {
        if let Some(row) = self.ahead.pop_front() {
            return Some(row);
        }
        let row = self.rows.as_mut()?.next_row().transpose();
        self.rows.take_if(|_| !matches!(row, Some(Ok(_))));
        row
    }

    fn member(&mut self, row: u64, cells: Cells) -> Result<Member> {
        let key = cells.get(&self.key).unwrap_or_default().to_owned();
        check_unrounded(&key)?;
        let seed = seed_from_key(&key)?;
        if let Some(first) = self.seen.get(&seed) {
            return Err(Error::invalid(format!(
                "the key {:?} is in row {first} too, which is kept",
                excerpt(&key)
            )));
        }
        let settings = cells.settings()?;
        let code = self.codes.as_ref().and_then(|column| cells.get(column)).filter(|code| !code.is_empty());
        let recipe = match code {
            Some(code) => {
                let mut recipe = Recipe::from_code_in(code, &self.cast)?;
                for setting in &settings {
                    recipe.set(setting);
                }
                recipe
            }
            None => {
                let cast =
                    settings.into_iter().fold(self.cast.clone(), |cast, setting| cast.with_setting(setting));
                self.unlike_the_rest(&cast, seed)
            }
        };
        if let Some(glances) = &mut self.glances {
            glances.extend(recipe.glances());
        }
        self.seen.insert(seed, row);
        Ok(Member { row, key, cells, recipe })
    }

    /// In a long list every broad likeness is taken in the end, and then a finer difference has to do.
    fn unlike_the_rest(&self, cast: &Cast, seed: u64) -> Recipe {
        let Some(taken) = &self.glances else { return cast.roll(seed) };
        let mut next_best = None;
        for seed in [seed].into_iter().chain((0..REROLLS).map(|attempt| Seed::new(seed).with(attempt).bits()))
        {
            let recipe = cast.roll(seed);
            match recipe.glances().map(|glance| taken.contains(&glance)) {
                [false, _] => return recipe,
                [true, false] => _ = next_best.get_or_insert(recipe),
                [true, true] => {}
            }
        }
        next_best.unwrap_or_else(|| cast.roll(seed))
    }
}

impl Iterator for Roster<'_> {
    type Item = Result<Member>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_row()?.and_then(|Row { number, cells }| {
            cells
                .and_then(|cells| self.member(number, cells))
                .map_err(|error| error.within(format!("row {number}")))
        }))
    }
}

/// Every column that any of some rows has.
fn names_in(rows: &VecDeque<Result<Row>>) -> Vec<String> {
    let mut seen = HashSet::new();
    let names = rows.iter().flatten().flat_map(|row| &row.cells).flat_map(|cells| &cells.columns.names);
    names.filter(|name| seen.insert(bare(name))).cloned().collect()
}

fn no_key(columns: &Columns) -> Error {
    Error::invalid(format!(
        "it has columns, so say which is the key (--key); choose one of: {}",
        columns.listed().join(", ")
    ))
}
