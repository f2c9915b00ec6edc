//! The flags that say who is drawn.

use super::declaration::{flags, refuse};
use super::dice::DiceArgs;
use super::host::Host;
use super::values::{count, grid, seed};
use crate::export::carries_recipe;
use crate::recipe::{Beside, Board, Cast, Code, Document, Folding, Reading, Recipe, format};
use crate::{Error, Result};

flags! {
    struct Who under "Who" {
        /// The seed [default: a fresh one]
        seed: Option<u64> as "N" with seed where allow_negative_numbers = true,
        /// A name, which stands for a seed
        name: Option<String> as "TEXT" unless ["seed", "count"],
        /// A creature's code, from `roll --compact`
        code: Option<Code> as "CODE" unless ["seed", "name", "count", "grid", "base", "archetype"],
        /// A board of this many columns and rows
        grid: Option<[u32; 2]> as "7x5" with grid,
        /// This many seeds, from --seed on
        count: Option<u64> as "N" with count,
    }
    groups {
        dice: DiceArgs,
    }
}

impl Who {
    /// Every flag, and whether it was given.
    pub(crate) fn flags(&self) -> Vec<(&'static str, bool)> {
        let own = [
            ("--seed", self.seed.is_some()),
            ("--name", self.name.is_some()),
            ("--code", self.code.is_some()),
            ("--grid", self.grid.is_some()),
            ("--count", self.count.is_some()),
        ];
        [&own[..], &self.dice.flags()].concat()
    }

    /// The cast to roll from, with every flag applied.
    pub(crate) fn cast(&self) -> Result<Cast> {
        self.dice.cast(self.code.as_ref())
    }

    /// The seed that was asked for, if any.
    pub(crate) fn chosen_seed(&self, folding: Folding) -> Result<Option<u64>> {
        let named = self.name.as_deref().map(|name| folding.seed_from_name(name));
        let named = named.transpose().map_err(|error| error.within("--name"))?;
        Ok(self.seed.or(named).or(self.code.as_ref().map(Code::seed)))
    }

    /// What the flags ask of the recipes in the file at a path.
    pub(crate) fn reading(&self, path: &str) -> Result<Reading> {
        let mut flags = self.flags();
        flags.retain(|(flag, _)| !["--cast", "--set", "--without", "--wear"].contains(flag));
        refuse(
            &flags,
            "with a file, which already says who is drawn; only --cast, --set, --without and --wear can",
        )?;
        let cast = &self.dice.loaded(None)?.cast;
        let Host { read, outfit, .. } = self.dice.host;
        let reading = Reading {
            cast: self.dice.cast.as_ref().map(|_| cast.clone()),
            pins: self.dice.pins(None)?,
            beside: Some(Beside { path: path.to_owned(), read, outfit }),
        };
        // Flags that leave nothing to roll even in the widest cast are no fault of any one recipe.
        let widest = reading.cast.as_ref().unwrap_or(Cast::storybook());
        widest.pinned(&reading.pins).map_err(|error| error.within("--without"))?;
        Ok(reading)
    }

    /// `--set` and `--without` change it just as they would change its file.
    pub(crate) fn decoded(&self, code: &Code) -> Result<Document> {
        let cast = &self.dice.loaded(Some(code))?.cast;
        let recipe = code.recipe(cast).map_err(|error| error.within("--code"))?;
        let is_listed = cast.species().iter().any(|species| species.id() == recipe.species());
        let reason = format!("with a code of another species, {:?}", recipe.species());
        refuse(&[("--species", self.dice.species.is_some() && !is_listed)], &reason)?;
        Document::read_with(
            &recipe.write(),
            &Reading { cast: Some(cast.clone()), pins: self.dice.pins(Some(code))?, beside: None },
        )
    }

    /// The creature or the board of a seed, in its own [`cast`](Self::cast).
    pub(crate) fn roll(&self, cast: &Cast, seed: u64) -> Result<Document> {
        match self.grid {
            Some([columns, rows]) => {
                Board::roll(seed, columns as usize, rows as usize, cast.species()).map(Document::Board)
            }
            None => Ok(Document::Creature(cast.roll(seed).named(self.name.as_deref()))),
        }
    }
}

/// What a JSON file holds, or a PNG or a glb carries.
pub(crate) fn read_document(bytes: &[u8], reading: &Reading) -> Result<Document> {
    let json = if carries_recipe(bytes) {
        Document::from_bytes(bytes)?.write()
    } else {
        format::parse(bytes, "creature")?
    };
    let document = Document::read_with(&json, reading)?;
    match &reading.cast {
        Some(cast) if document.creatures().iter().all(|recipe| recipe.cast() != cast.id()) => {
            let own = document.creatures()[0].cast();
            Err(Error::invalid(format!("it is of the cast {own:?}, so --cast {} cannot be used", cast.id())))
        }
        _ => Ok(document),
    }
}

pub(crate) fn one_creature<'a>(document: &'a Document, what: &str) -> Result<&'a Recipe> {
    match document {
        Document::Creature(recipe) => Ok(recipe),
        Document::Board(_) => Err(Error::invalid(format!("{what} is of one creature, not a board"))),
    }
}
