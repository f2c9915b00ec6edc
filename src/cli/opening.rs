//! What a window opens on, read from its flags and their files: once, or again whenever one is saved.

use std::path::{Path, PathBuf};

use super::input::Source;
use crate::app::{Start, Tab, Watch};
use crate::flags::{ActingArgs, PoseName, Who, opened};
use crate::recipe::{Board, Cast, Document};
use crate::{Error, Result};

pub(super) struct Asked {
    pub(super) tab: Tab,
    pub(super) file: Option<PathBuf>,
    pub(super) who: Who,
    pub(super) acting: ActingArgs,
    /// Whether anybody in particular is asked for, and whether nothing at all is.
    pub(super) named: bool,
    pub(super) resume: bool,
    pub(super) size: [u32; 2],
    pub(super) mute: bool,
    pub(super) hour: Option<f32>,
}

impl Asked {
    /// The start, and every file that it took. `seed` is for whatever is not asked for.
    pub(super) fn read(&self, seed: u64) -> (Result<Start>, Vec<PathBuf>) {
        let start = self.start(seed);
        (start, opened().values().chain(&self.file).cloned().collect())
    }

    /// Keeps to the creatures of a `seed`, and to the `files` that were first read.
    pub(super) fn watch(mut self, seed: u64, files: Vec<PathBuf>) -> Result<Watch> {
        if files.is_empty() || !files.iter().all(|file| file.is_file()) {
            return Err(Error::invalid(
                "--watch needs files on disk to watch: a recipe, or those of --cast, --species, --wear or --pose",
            ));
        }
        if !self.named && self.who.code.is_none() && self.tab == Tab::Board {
            self.who.seed = Some(seed);
        }
        let pose = if let Some(PoseName::File(path)) = &self.acting.pose { Some(path.into()) } else { None };
        Ok(Watch::new(Box::new(move || self.read(seed)), files, pose))
    }

    fn start(&self, seed: u64) -> Result<Start> {
        let Self { tab, ref file, ref acting, named, resume, size, mute, hour, .. } = *self;
        // Each reading is by a copy, which has loaded nothing yet.
        let who = self.who.clone();
        let own_file = file.clone().filter(|file| file != Path::new("-"));
        let document = match (named || tab == Tab::Board).then(|| who.source(file.as_deref())).transpose()? {
            Some(Source::Batch(_)) => {
                return Err(Error::invalid("a window opens one board or one creature, not a batch"));
            }
            Some(Source::One(Document::Creature(recipe))) if tab == Tab::Board => {
                Some((Document::Board(Board::new(recipe.seed(), 1, vec![recipe])?), None))
            }
            Some(Source::One(Document::Board(_))) if tab != Tab::Board => {
                return Err(Error::invalid(
                    "that is a board, and this screen shows one creature; open it with `menagerie board`",
                ));
            }
            Some(Source::One(document)) => Some((document, own_file)),
            None => None,
        };
        // A saved document goes on in its own cast.
        let own_cast = document.as_ref().filter(|_| file.is_some() && who.dice.cast.is_none());
        let own_cast = own_cast.and_then(|(document, _)| Cast::named(document.creatures()[0].cast()).ok());
        let pins = who.dice.pins(who.code.as_ref())?;
        let start = Start {
            tab,
            seed: document.as_ref().map_or(seed, |(document, _)| document.seed()),
            document,
            cast: own_cast.map_or_else(|| who.cast(), |cast| cast.pinned(&pins))?,
            pins,
            resume,
            acting: acting.open(who.dice.host)?,
            mute,
            size,
            hour,
        };
        if start.document.is_none() {
            who.dice.unseen().warn_for(&[start.cast.roll(start.seed)]);
        }
        Ok(start)
    }
}
