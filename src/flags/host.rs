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

fn read(path: &str) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(FILE_LIMIT as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}
