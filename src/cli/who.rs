//! What the flags that say who is drawn come to: one recipe, or a batch.

use std::path::{Path, PathBuf};

use super::input::{self, Entry, Source};
use super::output::note;
use crate::app::fresh_seed;
use crate::flags::Who;
use crate::recipe::{Folding, MAX_SEED};
use crate::{Error, Result};

impl Who {
    /// The `file` of recipes, which may not be written over. The files that the flags name are opened, so nor may they.
    pub(super) fn inputs(&self, file: Option<&Path>) -> Result<Vec<PathBuf>> {
        self.dice.loaded(self.code.as_ref()).map(|_| Vec::from_iter(file.map(Path::to_owned)))
    }

    /// What to draw: a file's recipes, a code's creature, or rolled ones.
    pub(super) fn source(&self, file: Option<&Path>) -> Result<Source> {
        let source = match (file, &self.code) {
            (Some(file), _) => input::open(file, self.reading(&file.to_string_lossy())?)?,
            (None, Some(code)) => Source::One(self.decoded(code)?),
            (None, None) => self.rolled()?,
        };
        Ok(self.dice.unseen().watching(source))
    }

    fn rolled(&self) -> Result<Source> {
        let cast = self.cast()?;
        let seed = self.chosen_seed(Folding::ANY)?.unwrap_or_else(|| {
            let seed = fresh_seed();
            note(&format!("seed {seed}"));
            seed
        });
        let who = self.clone();
        let roll = move |seed: u64| who.roll(&cast, seed);
        let first = roll(seed)?;
        let Some(count) = self.count else { return Ok(Source::One(first)) };
        if seed + (count - 1) > MAX_SEED {
            return Err(Error::limit("the last seed of --count", "2^53 - 1"));
        }
        let entry = move |seed| Entry { place: format!("seed {seed}"), document: roll(seed) };
        Ok(Source::Batch(Box::new((seed..seed + count).map(entry))))
    }
}
