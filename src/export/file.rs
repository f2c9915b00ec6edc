//! Writing a file whole or not at all.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, fs::File};

use crate::{Error, Result};

/// The temporary files that are being written.
fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Listed(PathBuf);

impl Drop for Listed {
    fn drop(&mut self) {
        unfinished().retain(|path| *path != self.0);
    }
}

/// For a program that has been interrupted: removes whatever is half written, and lets no more be begun while `exit` runs.
#[cfg(all(feature = "app", unix))]
pub(crate) fn abandon(exit: impl FnOnce()) {
    let unfinished = unfinished();
    for path in unfinished.iter() {
        _ = fs::remove_file(path);
    }
    exit();
}

/// Writes through a temporary file beside `path` and a rename, so a failure leaves the old file as it was.
pub(crate) fn write_whole(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 17, file);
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
        let (temporary, _listed) = {
            let mut unfinished = unfinished();
            let temporary = tempfile::Builder::new()
                .prefix(".menagerie")
                .make_in(folder, |name| File::create_new(name))?;
            unfinished.push(temporary.path().to_owned());
            let listed = Listed(temporary.path().to_owned());
            (temporary, listed)
        };
        if let Some(old) = old {
            temporary.as_file().set_permissions(old.permissions())?;
        }
        fill(temporary.as_file())?;
        temporary.persist(&target).map(drop).map_err(|failure| failure.error)
    };
    attempt().map_err(Error::writing(path.display()))
}
