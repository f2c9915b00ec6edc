//! Writes a file for each of any number of recipes, on every core, holding only a few at a time.

use std::io::{self, IsTerminal};
use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::args::Jobs;
use super::input::{Entry, Source, Tally, count_lines};
use super::output::{Namer, check_distinct, warn};
use crate::flags::Who;
use crate::recipe::{Board, Document, Recipe};
use crate::{Error, Result};

/// How many recipes are read ahead for each thread.
const READ_AHEAD: usize = 48;

impl Jobs {
    pub(super) fn apply(self) -> Result<()> {
        let built = self
            .jobs
            .map(|jobs| rayon::ThreadPoolBuilder::new().num_threads(jobs.into()).build_global())
            .transpose();
        built.map(drop).map_err(|error| Error::Io {
            action: "start the threads".into(),
            source: io::Error::other(error),
        })
    }
}

pub(super) struct Batch<'a> {
    who: &'a Who,
    file: Option<&'a Path>,
    jobs: Jobs,
}

impl<'a> Batch<'a> {
    pub(super) fn new(who: &'a Who, file: Option<&'a Path>, jobs: Jobs) -> Self {
        Self { who, file, jobs }
    }

    /// `write` returns any warnings. Bad input is reported in order, and the rest goes on.
    ///
    /// `rehearse` fails as `write` would, but writes nothing. It is tried on a stock creature before a batch, so
    /// that a fault of the flags is reported once.
    pub(super) fn run(
        &self,
        out: &Path,
        rehearse: impl FnOnce(&Document) -> Result<()>,
        write: impl Fn(&Document, &Path) -> Result<Vec<String>> + Sync,
    ) -> Result<()> {
        self.jobs.apply()?;
        let source = self.who.source(self.file)?;
        let inputs = self.who.inputs(self.file)?;
        let mut namer = Namer::new(out, matches!(source, Source::Batch(_)))?;
        let write = |document: &Document, path: &Path| {
            check_distinct(path, &inputs).and_then(|()| write(document, path))
        };
        let entries = match source {
            Source::One(document) => {
                return write(&document, &namer.name(&document)?).map(|warnings| warn("", warnings));
            }
            Source::Batch(entries) => entries,
        };
        rehearse(&self.stock()?)?;
        let total = self.who.count.or_else(|| count_lines(self.file.filter(|_| io::stderr().is_terminal())?));
        let tasks = entries.map(|Entry { place, document }| {
            (place, document.and_then(|document| Ok((namer.name(&document)?, document))))
        });
        let report = |place: &str, warnings| {
            warn(place, warnings);
            Ok(())
        };
        work_through(tasks, &progress_bar(total), |(path, document)| write(&document, &path), report)?
            .verdict("recipes failed")
    }

    fn stock(&self) -> Result<Document> {
        let recipe = Recipe::from_seed(0);
        match self.who.grid {
            Some(_) => Board::new(0, 1, vec![recipe]).map(Document::Board),
            None => Ok(Document::Creature(recipe)),
        }
    }
}

/// Does each task that is not already an error, and hands over what comes of them in order. Each has a place, which
/// its errors are said to be in.
pub(super) fn work_through<T: Send, U: Send>(
    mut tasks: impl Iterator<Item = (String, Result<T>)>,
    bar: &ProgressBar,
    work: impl Fn(T) -> Result<U> + Sync,
    mut done: impl FnMut(&str, U) -> Result<()>,
) -> Result<Tally> {
    let mut tally = Tally::default();
    let finished = loop {
        let some: Vec<_> = tasks.by_ref().take(READ_AHEAD * rayon::current_num_threads()).collect();
        if some.is_empty() {
            break Ok(());
        }
        let attempt = |(place, task): (String, Result<T>)| {
            let outcome = task.and_then(&work);
            bar.inc(1);
            (place, outcome)
        };
        let report = |(place, outcome): (String, Result<U>)| {
            tally
                .count(outcome.and_then(|outcome| done(&place, outcome)).map_err(|error| error.within(place)))
        };
        let outcomes: Vec<_> = some.into_par_iter().with_max_len(1).map(attempt).collect();
        if let Err(error) = bar.suspend(|| outcomes.into_iter().try_for_each(report)) {
            break Err(error);
        }
    };
    bar.finish_and_clear();
    finished.map(|()| tally)
}

/// It shows only on a terminal.
pub(super) fn progress_bar(total: Option<u64>) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => (ProgressBar::new(total), "{wide_bar} {pos}/{len}  {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {pos} written"),
    };
    bar.with_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()))
}
