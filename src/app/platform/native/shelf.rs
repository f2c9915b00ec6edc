//! The file that the pet is saved in.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::export::{read_file, unused_name, write_whole};
use crate::pet::Shelf;
use crate::{Error, Result};

/// How many milliseconds another window is given to finish writing.
const PATIENCE_MS: u32 = 200;

#[derive(Clone)]
pub(super) struct SaveFile {
    pub(super) path: PathBuf,
    /// Whether it is left as it is, whatever happens to the pet.
    pub(super) read_only: bool,
}

impl SaveFile {
    fn folder(&self) -> &Path {
        self.path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
    }
}

impl Shelf for SaveFile {
    fn name(&self) -> String {
        self.path.display().to_string()
    }

    fn read(&self) -> Result<Option<Vec<u8>>> {
        match fs::metadata(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            // Reading a pipe could wait for ever.
            Ok(found) if !found.is_file() => Err(Error::invalid(format!("{} is not a file", self.name()))),
            _ => read_file(&self.path).map(Some),
        }
    }

    fn write(&self, bytes: &[u8]) -> Result<()> {
        if self.read_only {
            return Ok(());
        }
        fs::create_dir_all(self.folder())
            .map_err(|source| Error::Io { action: format!("make {}", self.folder().display()), source })?;
        write_whole(&self.path, |out| out.write_all(bytes))
    }

    fn set_aside(&self) -> Result<String> {
        if !self.path.is_file() {
            return Err(Error::invalid(format!("{} is not a file, so it is left where it is", self.name())));
        }
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let aside = unused_name(self.folder(), &format!("{stem}-earlier"), "json");
        fs::rename(&self.path, &aside)
            .map_err(|source| Error::Io { action: format!("move {}", self.name()), source })?;
        Ok(aside.display().to_string())
    }

    /// It is the folder that is locked, as each save is a new file.
    fn lock(&self) -> Option<File> {
        let folder = File::open(self.folder()).ok()?;
        for _ in 0..PATIENCE_MS {
            match folder.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
                locked => return locked.ok().map(|()| folder),
            }
        }
        None
    }
}
