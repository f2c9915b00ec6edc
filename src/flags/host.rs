//! What flags need of the world.

use std::fs::File;
use std::io::{self, Read, Write};

use crate::recipe::FILE_LIMIT;
use crate::recipe::extras::{OUTFITTER, Outfitter};
use crate::{Error, Result};

/// Where files come from, and where warnings go. By default, the disk and standard error.
#[derive(Clone, Copy, Debug)]
pub struct Host {
    /// A file's bytes, up to just past the limit on its size.
    pub(crate) read: fn(&str) -> io::Result<Vec<u8>>,
    /// Tells the user of something amiss.
    pub(crate) warn: fn(&str),
    pub(crate) outfit: Outfitter,
}

impl Host {
    /// A script's files and warnings. It cannot read an extra until it is given the rest of the package.
    pub fn new(read: fn(&str) -> io::Result<Vec<u8>>, warn: fn(&str)) -> Self {
        Self { read, warn, outfit: |_, _| Err(waiting()) }
    }

    pub(crate) fn bytes(&self, path: &str) -> Result<Vec<u8>> {
        (self.read)(path).map_err(|error| Error::invalid(format!("cannot read {path}: {error}")))
    }
}

/// What is said when the rest of the package is needed.
pub(crate) fn waiting() -> Error {
    Error::Io { action: "go on".to_owned(), source: io::ErrorKind::WouldBlock.into() }
}

impl Default for Host {
    fn default() -> Self {
        let host = Self::new(read, |warning| _ = writeln!(io::stderr(), "warning: {warning}"));
        if cfg!(target_family = "wasm") { host } else { Self { outfit: OUTFITTER, ..host } }
    }
}

/// Every file that the default host has been asked for, by where it really is and as it was named.
/// None may be written over, and any may be watched.
#[cfg(all(feature = "app", not(target_family = "wasm")))]
pub(crate) fn opened() -> std::sync::MutexGuard<'static, Opened> {
    static OPENED: std::sync::Mutex<Opened> = std::sync::Mutex::new(Opened::new());
    OPENED.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

#[cfg(all(feature = "app", not(target_family = "wasm")))]
type Opened = std::collections::BTreeMap<std::path::PathBuf, std::path::PathBuf>;

fn read(path: &str) -> io::Result<Vec<u8>> {
    #[cfg(all(feature = "app", not(target_family = "wasm")))]
    opened().insert(std::fs::canonicalize(path).unwrap_or_else(|_| path.into()), path.into());
    let mut bytes = Vec::new();
    File::open(path)?.take(FILE_LIMIT as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}
