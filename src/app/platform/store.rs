//! What outlasts the app without being asked to: a desktop's data folder, or a browser's local storage.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::Result;
use crate::keyword::keywords;
use crate::pet::Lock;

keywords! {
    /// A kind of entry. There is one pet and one set of settings, and any number of the rest.
    pub(crate) enum Drawer {
        BoardDraft,
        CreatureDraft,
        /// A copy of a file that a browser was asked to save, as it never says whether it did.
        BoardDownload,
        CreatureDownload,
        Pet,
        EarlierPet,
        Settings,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Stored {
    pub(crate) key: PathBuf,
    pub(crate) age: Duration,
}

pub(crate) trait Store {
    /// The key of a drawer's only entry, or else one that is free in it and that no other window will take.
    fn key(&self, drawer: Drawer) -> PathBuf;

    /// The entries of a drawer that has any number, the newest first.
    fn list(&self, drawer: Drawer) -> Vec<Stored>;

    /// Nothing, if there is no such entry.
    fn read(&self, key: &Path) -> Result<Option<Vec<u8>>>;

    /// Writes an entry whole or not at all. The error's kind says whether it was for want of room.
    fn write(&self, key: &Path, bytes: &[u8]) -> io::Result<()>;

    /// An entry that is not there is no error.
    fn remove(&self, key: &Path) -> io::Result<()>;

    /// See [`Shelf::lock`](crate::pet::Shelf::lock).
    fn lock_pet(&self) -> Option<Lock>;
}
