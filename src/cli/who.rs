//! The flags that say who is drawn.

use std::path::{Path, PathBuf};

use clap::Args;

use super::dice::DiceArgs;
use super::input::{self, Entry, Source};
use super::output::note;
use crate::app::fresh_seed;
use crate::keyword::excerpt;
use crate::recipe::{Board, Cast, Code, Document, MAX_SEED, Reading, seed_from_name};
use crate::{Error, Result};

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Who")]
pub(super) struct Who {
    /// The seed [default: a fresh one]
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    pub(super) seed: Option<u64>,
    /// A name, which stands for a seed
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["seed", "count"])]
    pub(super) name: Option<String>,
    /// A creature's code, from `roll --compact`
    #[arg(long, conflicts_with_all = ["seed", "name", "count", "grid", "base", "archetype"])]
    pub(super) code: Option<Code>,
    /// A board of this many columns and rows
    #[arg(long, value_name = "7x5", value_parser = grid)]
    pub(super) grid: Option<[u32; 2]>,
    /// This many seeds, from --seed on
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_SEED))]
    pub(super) count: Option<u64>,
    #[command(flatten)]
    pub(super) dice: DiceArgs,
}

pub(super) fn whole_seed(text: &str) -> Result<u64> {
    let seed = text.parse().ok().filter(|&seed| seed <= MAX_SEED);
    seed.ok_or_else(|| Error::invalid(format!("a seed is a whole number in 0..={MAX_SEED}")))
}

fn seed(text: &str) -> Result<u64> {
    whole_seed(text).map_err(|error| {
        Error::invalid(format!("{error}; for any other text, use --name {:?}", excerpt(text)))
    })
}

fn grid(text: &str) -> Result<[u32; 2]> {
    crate::keyword::pair(text).ok_or_else(|| Error::invalid("expected columns and rows, such as 7x5"))
}

/// Refuses the first of some flags that was given.
pub(super) fn refuse(flags: &[(&str, bool)], reason: &str) -> Result<()> {
    match flags.iter().find(|(_, given)| *given) {
        Some((flag, _)) => Err(Error::invalid(format!("{flag} cannot be used {reason}"))),
        None => Ok(()),
    }
}

impl Who {
    /// Every flag, and whether it was given.
    pub(super) fn flags(&self) -> Vec<(&'static str, bool)> {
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
    pub(super) fn cast(&self) -> Result<Cast> {
        self.dice.cast(self.code.as_ref())
    }

    /// The cast and species files that were read, and the `file` of recipes, none of which may be written over.
    pub(super) fn inputs(&self, file: Option<&Path>) -> Result<Vec<PathBuf>> {
        let files = &self.dice.loaded(self.code.as_ref())?.files;
        Ok(files.iter().cloned().chain(file.map(Path::to_owned)).collect())
    }

    /// The seed that was asked for, if any.
    pub(super) fn chosen_seed(&self) -> Result<Option<u64>> {
        let named =
            self.name.as_deref().map(seed_from_name).transpose().map_err(|error| error.within("--name"))?;
        Ok(self.seed.or(named).or(self.code.as_ref().map(Code::seed)))
    }

    /// What to draw: a file's recipes, a code's creature, or rolled ones.
    pub(super) fn source(&self, file: Option<&Path>) -> Result<Source> {
        let source = match (file, &self.code) {
            (Some(file), _) => self.read(file)?,
            (None, Some(code)) => Source::One(self.decoded(code)?),
            (None, None) => self.rolled()?,
        };
        Ok(self.dice.unseen().watching(source))
    }

    fn read(&self, file: &Path) -> Result<Source> {
        let mut flags = self.flags();
        flags.retain(|(flag, _)| !["--cast", "--set", "--without"].contains(flag));
        refuse(&flags, "with a file, which already says who is drawn; only --cast, --set and --without can")?;
        let cast = &self.dice.loaded(None)?.cast;
        let reading = Reading { cast: self.dice.cast.as_ref().map(|_| cast.clone()), pins: self.dice.pins() };
        // Flags that leave nothing to roll even in the widest cast are no fault of any one recipe.
        let widest = reading.cast.as_ref().unwrap_or(Cast::storybook());
        widest.pinned(&reading.pins).map_err(|error| error.within("--without"))?;
        input::open(file, reading)
    }

    /// `--set` and `--without` change it just as they would change its file.
    pub(super) fn decoded(&self, code: &Code) -> Result<Document> {
        let cast = &self.dice.loaded(Some(code))?.cast;
        let recipe = code.recipe(cast).map_err(|error| error.within("--code"))?;
        let is_listed = cast.species().iter().any(|species| species.id() == recipe.species());
        let reason = format!("with a code of another species, {:?}", recipe.species());
        refuse(&[("--species", self.dice.species.is_some() && !is_listed)], &reason)?;
        Document::read_with(&recipe.write(), &Reading { cast: Some(cast.clone()), pins: self.dice.pins() })
    }

    fn rolled(&self) -> Result<Source> {
        let cast = self.cast()?;
        let seed = self.chosen_seed()?.unwrap_or_else(|| {
            let seed = fresh_seed();
            note(&format!("seed {seed}"));
            seed
        });
        let Self { grid, name, .. } = self.clone();
        let roll = move |seed: u64| match grid {
            Some([columns, rows]) => {
                Board::roll(seed, columns as usize, rows as usize, cast.species()).map(Document::Board)
            }
            None => Ok(Document::Creature(cast.roll(seed).named(name.as_deref()))),
        };
        let first = roll(seed)?;
        let Some(count) = self.count else { return Ok(Source::One(first)) };
        if seed + (count - 1) > MAX_SEED {
            return Err(Error::limit("the last seed of --count", "2^53 - 1"));
        }
        let entry = move |seed| Entry { place: format!("seed {seed}"), document: roll(seed) };
        Ok(Source::Batch(Box::new((seed..seed + count).map(entry))))
    }
}
