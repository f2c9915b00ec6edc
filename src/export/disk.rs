//! What both the window and the command line ask of a disk, besides writing to it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::recipe::FILE_LIMIT;
use crate::{Error, Result};

pub(crate) fn unreadable(name: impl std::fmt::Display, error: &io::Error) -> Error {
    Error::invalid(format!("cannot read {name}: {error}"))
}

/// A file's bytes, up to just past the limit on its size.
pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(FILE_LIMIT as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| unreadable(path.display(), &error))
}

/// `stem.extension` in a folder, with a number added if that is taken.
pub(crate) fn unused_name(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let mut name = folder.join(format!("{stem}.{extension}"));
    for count in 2_u64.. {
        if name.symlink_metadata().is_err() {
            break;
        }
        name = folder.join(format!("{stem}-{count}.{extension}"));
    }
    name
}
