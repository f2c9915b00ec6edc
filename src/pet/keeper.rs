//! Keeps a life saved.
//!
//! Time passing is never written, as it follows from the clock. A deed is done to whatever is on the shelf at that
//! moment and written at once, so two windows add to each other's care rather than undoing it.

use super::Life;
use crate::Result;

/// Where one save is kept.
pub(crate) trait Shelf {
    /// What the user would call it.
    fn name(&self) -> String;

    /// Nothing, if there is no save yet.
    fn read(&self) -> Result<Option<Vec<u8>>>;

    /// Replaces the save, whole or not at all.
    fn write(&self, bytes: &[u8]) -> Result<()>;

    /// Moves the save out of the way, and says where to.
    fn set_aside(&self) -> Result<String>;

    /// Keeps other windows from writing until it is dropped, where that can be done.
    fn lock(&self) -> Option<std::fs::File> {
        None
    }
}

pub(crate) struct Keeper {
    shelf: Option<Box<dyn Shelf>>,
    /// The life as of its last deed, and brought up to now.
    done: Option<Life>,
    life: Option<Life>,
    now: f64,
    /// What was last seen on the shelf, and whether that may be written over.
    shelved: Option<Vec<u8>>,
    writable: bool,
    /// Why it is not being saved, and whether the user has been told.
    problem: Option<String>,
    told: bool,
}

impl Keeper {
    /// With no shelf, nothing is saved.
    pub(crate) fn new(shelf: Option<Box<dyn Shelf>>, now: f64) -> Self {
        let mut keeper = Self {
            shelf,
            done: None,
            life: None,
            now,
            shelved: None,
            writable: true,
            problem: None,
            told: false,
        };
        keeper.catch_up(now);
        keeper
    }

    pub(crate) fn life(&self) -> Option<&Life> {
        self.life.as_ref()
    }

    /// Why it is not being saved, if it is not.
    pub(crate) fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    /// The same, but each problem only once.
    pub(crate) fn new_problem(&mut self) -> Option<String> {
        self.problem.clone().filter(|_| !std::mem::replace(&mut self.told, true))
    }

    fn note(&mut self, problem: Option<String>) {
        self.told &= problem == self.problem;
        self.problem = problem;
    }

    /// Takes up whatever another window has saved.
    fn look(&mut self) {
        let Some(shelf) = &self.shelf else { return };
        let (name, read) = (shelf.name(), shelf.read());
        if read.as_ref().is_ok_and(|bytes| *bytes == self.shelved && (bytes.is_some() || self.writable)) {
            return;
        }
        let found = read.and_then(|bytes| {
            self.shelved = bytes;
            self.shelved.as_deref().map(Life::from_json).transpose().map_err(|error| error.within(name))
        });
        self.writable = found.is_ok();
        self.note(found.as_ref().err().map(|error| {
            format!(
                "The saved pet cannot be read, so it is left as it is and nothing is being saved. {error}"
            )
        }));
        self.done = found.ok().flatten().or(self.done.take());
    }

    /// Moves to a time, in whole seconds since 1970.
    pub(crate) fn catch_up(&mut self, now: f64) {
        self.look();
        self.now = now;
        if self.done.as_ref().is_some_and(|done| now < done.seen - 60.0) {
            // The clock has been set back. Unless that is written down, no time would pass until it came round again.
            return self.change(|_| {});
        }
        self.life.clone_from(&self.done);
        self.life.iter_mut().for_each(|life| life.pass(now));
    }

    pub(crate) fn change(&mut self, deed: impl FnOnce(&mut Life)) {
        self.keep(|life| _ = life.as_mut().map(deed));
    }

    /// Takes in a new pet, unless another window has got there first.
    pub(super) fn adopt(&mut self, new: Life) {
        self.keep(|life| _ = life.get_or_insert(new));
    }

    fn keep(&mut self, change: impl FnOnce(&mut Option<Life>)) {
        let _lock = self.shelf.as_ref().and_then(|shelf| shelf.lock());
        self.look();
        self.done.iter_mut().for_each(|life| life.pass(self.now));
        change(&mut self.done);
        self.life.clone_from(&self.done);
        if let (Some(shelf), Some(life), true) = (&self.shelf, &self.done, self.writable) {
            let bytes = life.to_json().into_bytes();
            let written = shelf.write(&bytes).map(|()| self.shelved = Some(bytes));
            self.note(written.err().map(|error| format!("The pet is not being saved: {error}")));
        }
    }

    /// Starts again with another pet, or with none. Returns where the old save has gone, if there was one.
    pub(crate) fn replace(&mut self, new: Option<Life>) -> Result<Option<String>> {
        self.look();
        let is_there = self.shelved.is_some() || !self.writable;
        let aside = self.shelf.as_ref().filter(|_| is_there).map(|shelf| shelf.set_aside()).transpose()?;
        (self.done, self.shelved, self.writable, self.problem) = (None, None, true, None);
        self.keep(|life| *life = new);
        Ok(aside)
    }
}
