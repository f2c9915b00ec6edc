//! What a path that is to be written leads to.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub(super) enum Destination {
    /// A plain file, which may not be there yet.
    File(PathBuf),
    /// A device, a pipe, or something that the shell has opened. It can only be added to.
    Stream(File),
}

impl Destination {
    /// Links are followed one by one, since the last may lead to nothing, or to an open file's name.
    pub(super) fn of(path: &Path) -> io::Result<Self> {
        let mut path = path.to_owned();
        for _ in 0..MOST_LINKS {
            #[cfg(unix)]
            if let Some(stream) = descriptor(&path) {
                return stream.map(Self::Stream);
            }
            match fs::read_link(&path) {
                Ok(next) => path = folder_of(&path).join(next),
                Err(_) if fs::metadata(&path).is_ok_and(|there| !there.is_file()) => {
                    return File::options().write(true).open(path).map(Self::Stream);
                }
                Err(_) => return Ok(Self::File(path)),
            }
        }
        Err(io::Error::other("its links go round in a circle"))
    }
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// What a name such as `/dev/fd/1` stands for.
#[cfg(unix)]
fn descriptor(path: &Path) -> Option<io::Result<File>> {
    use std::os::fd::AsFd;
    let number: u32 = path.file_name()?.to_str()?.parse().ok()?;
    if folder_of(path).canonicalize().ok()? != fs::canonicalize("/dev/fd").ok()? {
        return None;
    }
    // A copy shares its place in the file with whoever writes next.
    Some(match number {
        1 => io::stdout().as_fd().try_clone_to_owned().map(File::from),
        2 => io::stderr().as_fd().try_clone_to_owned().map(File::from),
        _ => File::options().append(true).open(path),
    })
}
