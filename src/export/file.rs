//! Writing a file whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::destination::{Destination, folder_of};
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

/// For a program that has been interrupted: removes whatever is half written, and lets no more be begun while
/// `exit` runs.
#[cfg(all(feature = "app", not(target_family = "wasm")))]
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
    let written = Destination::of(path).and_then(|destination| match destination {
        Destination::Stream(stream) => fill(&stream),
        Destination::File(target) => replace(&target, fill),
    });
    written.map_err(Error::writing(path.display()))
}

fn replace(target: &Path, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    let old = writable(target)?;
    let folder = folder_of(target);
    if !folder.is_dir() {
        return Err(io::Error::new(ErrorKind::NotFound, format!("there is no folder {}", folder.display())));
    }
    let (mut temporary, _listed) = {
        let mut unfinished = unfinished();
        let temporary =
            tempfile::Builder::new().prefix(".menagerie").make_in(folder, |name| File::create_new(name))?;
        unfinished.push(temporary.path().to_owned());
        let listed = Listed(temporary.path().to_owned());
        (temporary, listed)
    };
    let keeps_owner = old.as_ref().is_none_or(|old| give_to_owner(temporary.as_file(), old).is_ok());
    if let Some(old) = old {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    fill(temporary.as_file())?;
    if keeps_owner {
        return temporary.persist(target).map(drop).map_err(|failure| failure.error);
    }
    // A rename would take the file from its owner, so the finished bytes are copied into it.
    let _uninterrupted = unfinished();
    let mut shared = File::options().write(true).open(target)?;
    temporary.rewind()?;
    let length = io::copy(&mut temporary, &mut shared)?;
    shared.set_len(length)
}

/// The file that is there now, if any. A rename asks only its folder's leave, so its own is asked here.
fn writable(target: &Path) -> io::Result<Option<Metadata>> {
    let Ok(old) = fs::metadata(target) else { return Ok(None) };
    if old.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    match File::options().write(true).open(target) {
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Err(error),
        _ => Ok(Some(old)),
    }
}

#[cfg(unix)]
fn give_to_owner(file: &File, old: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    let new = file.metadata()?;
    if (new.uid(), new.gid()) == (old.uid(), old.gid()) {
        return Ok(());
    }
    fchown(file, Some(old.uid()), Some(old.gid()))
}

#[cfg(not(unix))]
fn give_to_owner(_: &File, _: &Metadata) -> io::Result<()> {
    Ok(())
}
