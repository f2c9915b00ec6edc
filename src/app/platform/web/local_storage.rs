//! A browser's store. `web/storage.js` knows its keys.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::bridge::{ask, ask_json, send, tell};
use crate::Result;
use crate::app::platform::service::Service;
use crate::app::platform::{Drawer, Store, Stored};
use crate::pet::Lock;

pub(super) struct LocalStorage;

impl Store for LocalStorage {
    fn key(&self, drawer: Drawer) -> PathBuf {
        ask(Service::StoreKey, &drawer.to_string()).unwrap_or_default().into()
    }

    fn list(&self, drawer: Drawer) -> Vec<Stored> {
        let entries: Vec<(PathBuf, u64)> =
            ask_json(Service::StoreList, &drawer.to_string()).unwrap_or_default();
        entries.into_iter().map(|(key, millis)| Stored { key, age: Duration::from_millis(millis) }).collect()
    }

    fn read(&self, key: &Path) -> Result<Option<Vec<u8>>> {
        Ok(send(Service::StoreRead, &key.to_string_lossy(), &[]))
    }

    fn write(&self, key: &Path, bytes: &[u8]) -> io::Result<()> {
        match send(Service::StoreWrite, &key.to_string_lossy(), bytes).as_deref() {
            None => Ok(()),
            Some(b"full") => Err(io::Error::new(ErrorKind::StorageFull, "the browser's storage is full")),
            Some(_) => Err(io::Error::other("the browser's storage is turned off")),
        }
    }

    fn remove(&self, key: &Path) -> io::Result<()> {
        tell(Service::StoreRemove, &key.to_string_lossy());
        Ok(())
    }

    /// The page lets go of it, once the message that brought it has been dealt with.
    fn lock_pet(&self) -> Option<Lock> {
        ask(Service::LockPet, "").map(|_| Box::new(()) as Lock)
    }
}
