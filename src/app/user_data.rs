//! What the app keeps between runs, and what gives way when there is no room: old drafts, and never a pet.

use std::cell::Cell;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde_json::{Value as Json, json};

use super::deferred;
use super::platform::{Drawer, Store, Stored};
use crate::geometry::{rank_of, sort_by_rank};
use crate::pet::{Lock, PutBy, Shelf};
use crate::recipe::Document;
use crate::{Error, Result};

/// How many drafts of each kind are kept. Past that, the oldest go.
const MOST_DRAFTS: usize = 100;

/// What may be deleted to make room. All of the first pair go before any of the second.
const EXPENDABLE: [[Drawer; 2]; 2] =
    [[Drawer::BoardDownload, Drawer::CreatureDownload], [Drawer::BoardDraft, Drawer::CreatureDraft]];

#[derive(Clone)]
pub(super) struct UserData {
    store: Rc<dyn Store>,
    /// How many drafts have been deleted to make room, that the user has yet to hear of.
    evicted: Rc<Cell<usize>>,
}

fn is_for_want_of_room(written: &io::Result<()>) -> bool {
    written
        .as_ref()
        .is_err_and(|error| matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded))
}

fn cannot(action: &str) -> impl FnOnce(io::Error) -> Error {
    move |source| Error::Io { action: action.to_owned(), source }
}

impl UserData {
    pub(super) fn new(store: impl Store + 'static) -> Self {
        Self { store: Rc::new(store), evicted: Rc::default() }
    }

    /// The newest first.
    pub(super) fn list(&self, drawer: Drawer) -> Vec<Stored> {
        self.store.list(drawer)
    }

    pub(super) fn has(&self, drawer: Drawer, key: &Path) -> bool {
        self.list(drawer).iter().any(|stored| stored.key == key)
    }

    pub(super) fn read_draft(&self, key: &Path) -> Result<Vec<u8>> {
        self.store.read(key)?.ok_or_else(|| Error::invalid("that draft has gone"))
    }

    /// Writes a draft over its `own` last one, or else under a new key. The `spared` drafts do not make room
    /// for it.
    pub(super) fn keep_draft(
        &self,
        drawer: Drawer,
        own: Option<&Path>,
        document: &Document,
        spared: &[PathBuf],
    ) -> Result<PathBuf> {
        let key = own.map_or_else(|| self.store.key(drawer), Path::to_owned);
        self.write_draft(&key, format!("{}\n", document.write()).as_bytes(), spared)?;
        for old in self.list(drawer).iter().skip(MOST_DRAFTS).filter(|old| old.key != key) {
            self.discard(&old.key);
        }
        Ok(key)
    }

    pub(super) fn write_draft(&self, key: &Path, bytes: &[u8], spared: &[PathBuf]) -> Result<()> {
        deferred::write_data(self, key, bytes, spared).map_err(cannot("keep a draft"))
    }

    /// Moves a draft to a new key in a drawer, in case another window is still writing the old one.
    /// With no room for a copy, it stays where it is. Returns its key.
    pub(super) fn claim(&self, old: &Path, drawer: Drawer) -> PathBuf {
        let new = self.store.key(drawer);
        if self.read_draft(old).is_ok_and(|bytes| self.store.write(&new, &bytes).is_ok()) {
            self.discard(old);
            return new;
        }
        old.to_owned()
    }

    /// Deletes a draft, and returns what it held so that it can be put back.
    pub(super) fn take_draft(&self, key: &Path) -> Result<Vec<u8>> {
        self.read_draft(key).inspect(|_| self.discard(key))
    }

    /// An entry that cannot be removed does no harm.
    pub(super) fn discard(&self, key: &Path) {
        _ = self.store.remove(key);
    }

    /// How many drafts have been deleted to make room since this was last asked.
    pub(super) fn take_evicted(&self) -> usize {
        self.evicted.take()
    }

    pub(super) fn is_muted(&self) -> bool {
        let bytes = self.store.read(&self.store.key(Drawer::Settings)).ok().flatten().unwrap_or_default();
        serde_json::from_slice::<Json>(&bytes).is_ok_and(|settings| settings["muted"] == true)
    }

    /// It is worth neither a draft nor a message.
    pub(super) fn set_muted(&self, muted: bool) {
        _ = self
            .store
            .write(&self.store.key(Drawer::Settings), json!({ "muted": muted }).to_string().as_bytes());
    }

    /// If there is no room, the oldest drafts are deleted until there is. If that does not help, they are put
    /// back.
    pub(super) fn write(&self, key: &Path, bytes: &[u8], spared: &[PathBuf]) -> io::Result<()> {
        let mut written = self.store.write(key, bytes);
        if !is_for_want_of_room(&written) {
            return written;
        }
        let mut deleted = Vec::new();
        let mut freed = 0;
        for (old, is_draft) in self.expendable().filter(|(old, _)| old != key && !spared.contains(old)) {
            let Ok(held) = self.read_draft(&old) else { continue };
            self.discard(&old);
            freed += held.len();
            deleted.push((old, held, is_draft));
            written = self.store.write(key, bytes);
            // If twice its size is not enough, the room is going to something else.
            if !is_for_want_of_room(&written) || freed > 2 * bytes.len() {
                break;
            }
        }
        if written.is_err() {
            deleted.retain(|(old, held, _)| self.store.write(old, held).is_err());
        }
        self.evicted.set(self.evicted.get() + deleted.iter().filter(|(.., is_draft)| *is_draft).count());
        written
    }

    /// Keys in the order that they go in, each with whether it is the only copy of its work.
    fn expendable(&self) -> impl Iterator<Item = (PathBuf, bool)> {
        EXPENDABLE.into_iter().zip([false, true]).flat_map(|(drawers, is_draft)| {
            let mut all = drawers.map(|drawer| self.list(drawer)).concat();
            sort_by_rank(&mut all, |stored| rank_of(stored.age.as_secs_f32()));
            all.into_iter().rev().map(move |stored| (stored.key, is_draft))
        })
    }
}

impl Shelf for UserData {
    fn name(&self) -> String {
        self.store.key(Drawer::Pet).display().to_string()
    }

    fn read(&self) -> Result<Option<Vec<u8>>> {
        self.store.read(&self.store.key(Drawer::Pet))
    }

    fn write(&self, bytes: &[u8]) -> Result<()> {
        deferred::write_data(self, &self.store.key(Drawer::Pet), bytes, &[]).map_err(cannot("keep it"))
    }

    fn clear(&self) -> Result<()> {
        self.store.remove(&self.store.key(Drawer::Pet)).map_err(cannot("remove its save"))
    }

    fn put_by(&self, bytes: &[u8]) -> Result<()> {
        deferred::write_data(self, &self.store.key(Drawer::EarlierPet), bytes, &[])
            .map_err(cannot("keep a copy"))
    }

    fn earlier(&self) -> Vec<PutBy> {
        let read = |Stored { key, .. }| self.store.read(&key).ok()?.map(|bytes| (key, bytes));
        self.list(Drawer::EarlierPet).into_iter().filter_map(read).collect()
    }

    fn forget(&self, key: &Path) {
        self.discard(key);
    }

    fn lock(&self) -> Option<Lock> {
        self.store.lock_pet()
    }
}
