//! The flags that say who is drawn.

use std::path::{Path, PathBuf};

use clap::Args;

use super::input::{self, Entry, Source};
use super::output::note;
use crate::app::fresh_seed;
use crate::export::read_file;
use crate::parts::Base;
use crate::recipe::{Board, Document, MAX_SEED, Setting, Species, seed_from_name};
use crate::{Error, Result};

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Who")]
pub(super) struct Who {
    /// The seed [default: a fresh one]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=MAX_SEED))]
    pub(super) seed: Option<u64>,
    /// A name, which stands for a seed
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["seed", "count"])]
    pub(super) name: Option<String>,
    /// Species to roll from: built-in ids, or files of your own
    #[arg(long, value_name = "ID[,ID…]|FILE.json")]
    pub(super) species: Option<String>,
    /// How it stands: biped, sit or quad
    #[arg(long)]
    pub(super) base: Option<Base>,
    /// A board of this many columns and rows
    #[arg(long, value_name = "7x5", value_parser = grid)]
    pub(super) grid: Option<[u32; 2]>,
    /// Replace a parameter's dice with one value, a list a,b,c or a range 0.2..0.4; repeatable
    #[arg(long, value_name = "part.param=VALUE")]
    pub(super) set: Vec<Setting>,
    /// This many seeds, from --seed on
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_SEED))]
    pub(super) count: Option<u64>,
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
    /// The files that `--species` names.
    pub(super) fn species_files(&self) -> Vec<PathBuf> {
        self.species_words().into_iter().filter(|word| is_file(word)).map(PathBuf::from).collect()
    }

    fn species_words(&self) -> Vec<&str> {
        match self.species.as_deref() {
            Some(whole) if Path::new(whole).is_file() && is_file(whole) => vec![whole],
            Some(list) => list.split(',').map(str::trim).collect(),
            None => Vec::new(),
        }
    }

    /// The species to roll from, with `--base` and `--set` applied.
    pub(super) fn species(&self) -> Result<Vec<Species>> {
        let read = |word: &str| match is_file(word) {
            true => Species::from_json(read_file(Path::new(word))?).map_err(|error| error.within(word)),
            false => Species::named(word).map_err(|error| error.within("--species")),
        };
        let named = self.species_words().into_iter().map(read).collect::<Result<Vec<_>>>()?;
        Ok(if named.is_empty() { Species::usual() } else { named }
            .into_iter()
            .map(|each| self.loaded(each))
            .collect())
    }

    pub(super) fn loaded(&self, species: Species) -> Species {
        let species = self.set.iter().cloned().fold(species, Species::with_setting);
        self.base.into_iter().fold(species, Species::with_base)
    }

    /// The seed that was asked for, if any.
    pub(super) fn chosen_seed(&self) -> Result<Option<u64>> {
        let named =
            self.name.as_deref().map(seed_from_name).transpose().map_err(|error| error.within("--name"))?;
        Ok(self.seed.or(named))
    }

    /// The flags that choose who is rolled, and whether each was given.
    pub(super) fn rolling(&self) -> [(&'static str, bool); 6] {
        [
            ("--seed", self.seed.is_some()),
            ("--name", self.name.is_some()),
            ("--species", self.species.is_some()),
            ("--base", self.base.is_some()),
            ("--grid", self.grid.is_some()),
            ("--count", self.count.is_some()),
        ]
    }

    /// What to draw: a file's recipes, or rolled ones.
    pub(super) fn source(&self, file: Option<&Path>) -> Result<Source> {
        if let Some(file) = file {
            refuse(&self.rolling(), "with a file, which already says who is drawn; only --set can")?;
            return input::open(file, self.set.clone());
        }
        let (species, grid, name) = (self.species()?, self.grid, self.name.clone());
        let seed = self.chosen_seed()?.unwrap_or_else(|| {
            let seed = fresh_seed();
            note(&format!("seed {seed}"));
            seed
        });
        let roll = move |seed: u64| match grid {
            Some([columns, rows]) => {
                Board::roll(seed, columns as usize, rows as usize, &species).map(Document::Board)
            }
            None => Ok(Document::Creature(
                Species::for_seed(&species, seed).roll(seed).with_name(name.as_deref()),
            )),
        };
        let first = roll(seed)?;
        match self.count {
            Some(count) if seed + (count - 1) > MAX_SEED => {
                Err(Error::limit("the last seed of --count", "2^53 - 1"))
            }
            Some(count) => Ok(Source::Batch(Box::new(
                (seed..seed + count)
                    .map(move |seed| Entry { place: format!("seed {seed}"), document: roll(seed) }),
            ))),
            None => Ok(Source::One(first)),
        }
    }
}

fn is_file(word: &str) -> bool {
    word.contains(['.', '/', '\\'])
}
