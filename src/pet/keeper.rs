//! Keeps a life saved.
//!
//! Time passing is never written, as it follows from the clock. A deed shows at once, and waits for the
//! shelf's lock. It is then done to whatever is on the shelf, so two windows add to each other's care rather
//! than undoing it.

use std::path::PathBuf;

use super::Life;
use super::shelf::{Lock, Shelf};
use crate::keyword::excerpt;
use crate::{Error, Result};

/// A window that holds the lock for this many seconds has hung, and is not waited for.
const PATIENCE_SECONDS: f64 = 3.0;

type Deed = Box<dyn Fn(&mut Life)>;

/// A pet that has made way for another.
#[derive(Clone)]
pub(crate) struct Earlier {
    key: PathBuf,
    pub(crate) bytes: Vec<u8>,
    /// There is none if its save cannot be read.
    pub(crate) life: Option<Life>,
}

/// Who is to take the pet's place, if anyone, and the earlier save that they come from.
struct Successor {
    life: Option<Life>,
    from: Option<PathBuf>,
}

pub(crate) struct Keeper {
    shelf: Box<dyn Shelf>,
    /// What was on the shelf at the last look, if that could be had; and whether it may be written over.
    shelved: Option<Option<Vec<u8>>>,
    writable: bool,
    /// The life before the deeds that wait, each of which has its time.
    settled: Option<Life>,
    deeds: Vec<(f64, Deed)>,
    successor: Option<Successor>,
    waiting_since: Option<f64>,
    /// The life after them, brought up to now.
    life: Option<Life>,
    now: f64,
    generation: u64,
    /// Why it is not being saved, and whether the user has been told.
    problem: Option<String>,
    told: bool,
    handover: Option<Result<Option<Life>>>,
}

impl Keeper {
    pub(crate) fn new(shelf: impl Shelf + 'static, now: f64) -> Self {
        let mut keeper = Self {
            shelf: Box::new(shelf),
            shelved: None,
            writable: true,
            settled: None,
            deeds: Vec::new(),
            successor: None,
            waiting_since: None,
            life: None,
            now,
            generation: 0,
            problem: None,
            told: false,
            handover: None,
        };
        keeper.catch_up(now);
        keeper
    }

    pub(crate) fn life(&self) -> Option<&Life> {
        self.life.as_ref()
    }

    pub(crate) fn now(&self) -> f64 {
        self.now
    }

    /// Changes whenever the pet comes, goes or gives way to another, in this window or any other.
    pub(crate) fn generation(&self) -> u64 {
        self.generation
    }

    /// Whether something has yet to be written, for want of the lock.
    pub(crate) fn is_waiting(&self) -> bool {
        !self.deeds.is_empty() || self.successor.is_some()
    }

    /// Why it is not being saved, if it is not.
    pub(crate) fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    /// The same, but each problem only once.
    pub(crate) fn new_problem(&mut self) -> Option<String> {
        self.problem.clone().filter(|_| !std::mem::replace(&mut self.told, true))
    }

    /// How the last [`replace`](Self::replace) has ended, once: with the pet that is now safe among the
    /// earlier ones, or with why it has stayed.
    pub(crate) fn take_handover(&mut self) -> Option<Result<Option<Life>>> {
        self.handover.take()
    }

    /// The newest first.
    pub(crate) fn earlier(&self) -> Vec<Earlier> {
        let saves = self.shelf.earlier().into_iter();
        saves.map(|(key, bytes)| Earlier { life: Life::from_json(&bytes).ok(), key, bytes }).collect()
    }

    /// Moves to a time, in whole seconds since 1970. It follows other windows, and writes whatever waits if
    /// it can.
    pub(crate) fn catch_up(&mut self, now: f64) {
        self.now = now;
        let lock = self.lock();
        self.look();
        if lock.is_some() {
            self.commit();
        }
        self.life = self.after_deeds();
        let Some(life) = &mut self.life else { return };
        let is_set_back = life.is_ahead_of(now);
        life.pass(now);
        if is_set_back {
            // Unless that is written down, no time would pass until the clock came round again.
            drop(lock);
            self.change(|_| {});
        }
    }

    pub(crate) fn change(&mut self, deed: impl Fn(&mut Life) + 'static) {
        self.deeds.push((self.now, Box::new(deed)));
        self.catch_up(self.now);
    }

    /// Takes in a new pet, unless another window has got there first. Returns whether it has.
    pub(super) fn adopt(&mut self, new: Life) -> bool {
        self.look();
        let is_first = self.settled.is_none();
        if is_first {
            self.settled = Some(new);
            self.generation += 1;
        }
        self.change(|_| {});
        is_first
    }

    /// Starts again with another pet, or with none, but only once the present one has been put by.
    pub(crate) fn replace(&mut self, life: Option<Life>) {
        self.successor = Some(Successor { life, from: None });
        self.catch_up(self.now);
    }

    /// The same with an earlier pet.
    pub(crate) fn bring_back(&mut self, earlier: Earlier) {
        self.successor = Some(Successor { life: earlier.life, from: Some(earlier.key) });
        self.catch_up(self.now);
    }

    /// Writes what it can, lock or no lock, as the app is about to end.
    pub(crate) fn leave(&mut self) {
        if self.is_waiting() || self.problem.is_some() {
            let _lock = self.shelf.lock();
            self.look();
            self.commit();
        }
    }

    /// Nothing, if there is nothing to write or it is not yet time to.
    fn lock(&mut self) -> Option<Lock> {
        if !self.is_waiting() {
            self.waiting_since = None;
            return None;
        }
        let waited = (self.now - *self.waiting_since.get_or_insert(self.now)).abs();
        self.shelf.lock().or_else(|| (waited > PATIENCE_SECONDS).then(|| Box::new(()) as Lock))
    }

    fn after_deeds(&self) -> Option<Life> {
        let mut life = self.settled.clone()?;
        for (at, deed) in &self.deeds {
            life.pass(*at);
            deed(&mut life);
        }
        Some(life)
    }

    fn note(&mut self, problem: Option<String>) {
        self.told &= problem == self.problem;
        self.problem = problem;
    }

    /// Takes up whatever another window has saved.
    fn look(&mut self) {
        let read = self.shelf.read();
        if read.as_ref().is_ok_and(|bytes| Some(bytes) == self.shelved.as_ref()) {
            return;
        }
        self.shelved = read.as_ref().ok().cloned();
        let parse = |bytes: Vec<u8>| Life::from_json(&bytes).map_err(|error| error.within(self.shelf.name()));
        let problem = match read.and_then(|bytes| bytes.map(parse).transpose()) {
            Ok(found) => self.follow(found).err().map(|error| {
                format!("Another window has saved another pet, and this one is not being saved: {error}")
            }),
            Err(error) => Some(format!(
                "The saved pet cannot be read, so it is left as it is and nothing is being saved. {error}"
            )),
        };
        self.writable = problem.is_none();
        self.note(problem);
    }

    /// Goes over to what is on the shelf. The pet that was here is let go only once it is among the earlier
    /// ones.
    fn follow(&mut self, found: Option<Life>) -> Result<()> {
        let own = self.after_deeds();
        let is_own =
            |life: &Option<Life>| life.as_ref().map(Life::identity) == own.as_ref().map(Life::identity);
        if !is_own(&found) {
            if let Some(own) = own.as_ref().filter(|_| !self.earlier().iter().any(|each| is_own(&each.life)))
            {
                if found.is_none() {
                    // Its save has simply gone, so it is written again.
                    self.deeds.push((self.now, Box::new(|_| {})));
                    return Ok(());
                }
                self.shelf.put_by(own.to_json().as_bytes())?;
            }
            self.deeds.clear();
            self.generation += 1;
        }
        self.settled = found;
        Ok(())
    }

    /// Writes all that waits. It has to have just looked.
    fn commit(&mut self) {
        self.settled = self.after_deeds();
        self.deeds.clear();
        self.waiting_since = None;
        self.write();
        if let Some(successor) = self.successor.take() {
            self.handover = Some(self.hand_over(successor));
        }
    }

    /// Returns whether the pet is now on the shelf.
    fn write(&mut self) -> bool {
        let Some(life) = self.settled.as_ref().filter(|_| self.writable) else { return false };
        let bytes = life.to_json().into_bytes();
        let written = self.shelf.write(&bytes).map(|()| self.shelved = Some(Some(bytes)));
        self.note(written.err().map(|error| format!("The pet is not being saved: {error}")));
        self.problem.is_none()
    }

    fn hand_over(&mut self, Successor { life, from }: Successor) -> Result<Option<Life>> {
        self.empty_shelf().map_err(|error| {
            let who = self.settled.as_ref().and_then(|life| life.creature.name()).unwrap_or("The pet");
            Error::invalid(format!("{} stays, as there is no safe place to put it: {error}", excerpt(who)))
        })?;
        let old = std::mem::replace(&mut self.settled, life);
        self.shelved = Some(None);
        self.writable = true;
        self.generation += 1;
        self.note(None);
        if let (true, Some(key)) = (self.write(), from) {
            self.shelf.forget(&key);
        }
        Ok(old)
    }

    /// Puts by the living pet, and any save that may not be written over, before anything is removed.
    fn empty_shelf(&self) -> Result<()> {
        if !self.writable
            && let Some(bytes) = self.shelf.read()?
        {
            self.shelf.put_by(&bytes)?;
        }
        if let Some(life) = &self.settled {
            self.shelf.put_by(life.to_json().as_bytes())?;
        }
        self.shelf.clear()
    }
}
