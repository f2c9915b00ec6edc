//! Writing a file whole or not at all.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::{fs, fs::File};

use crate::{Error, Result};

/// Writes through a temporary file beside `path` and a rename, so a failure leaves the old file as it was.
pub(crate) fn write_whole(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        write(&mut out).and_then(|()| out.flush())
    };
    let attempt = || {
        // A link is followed, not replaced.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            // A device or a pipe cannot be renamed over.
            return fill(&File::options().write(true).open(&target)?);
        }
        let folder =
            target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        if !folder.is_dir() {
            return Err(io::Error::new(
                io::ErrorKind::NotFound,
                format!("there is no folder {}", folder.display()),
            ));
        }
        let temporary =
            tempfile::Builder::new().prefix(".menagerie").make_in(folder, |name| File::create_new(name))?;
        if let Some(old) = old {
            temporary.as_file().set_permissions(old.permissions())?;
        }
        fill(temporary.as_file())?;
        temporary.persist(&target).map(drop).map_err(|failure| failure.error)
    };
    attempt().map_err(|source| Error::Io { action: format!("write {}", path.display()), source })
}

/// `stem.extension` in the current folder, with a number added if that is taken.
pub(crate) fn unused_name(stem: &str, extension: &str) -> PathBuf {
    let mut name = PathBuf::from(format!("{stem}.{extension}"));
    for count in 2_u64.. {
        if name.symlink_metadata().is_err() {
            break;
        }
        name = format!("{stem}-{count}.{extension}").into();
    }
    name
}
