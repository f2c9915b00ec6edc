//! A desktop's store: a file for each entry.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::app::platform::{Drawer, Store, Stored};
use crate::export::{read_file, unused_name, write_whole};
use crate::pet::Lock;
use crate::{Error, Result};

#[derive(Clone)]
pub(super) struct DataFolder {
    pub(super) root: PathBuf,
    /// Earlier pets and the lock are beside it.
    pub(super) pet: PathBuf,
    /// Whether it shows nothing but the pet, and changes nothing.
    pub(super) read_only: bool,
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

impl DataFolder {
    /// Where a drawer's files are, and what their names start with.
    fn place(&self, drawer: Drawer) -> (PathBuf, String) {
        let drafts = self.root.join("drafts");
        match drawer {
            Drawer::BoardDraft => (drafts, "board-".into()),
            Drawer::CreatureDraft => (drafts, "editor-".into()),
            Drawer::EarlierPet => {
                let stem = self.pet.file_stem().unwrap_or_default().to_string_lossy();
                (folder_of(&self.pet).to_owned(), format!("{stem}-earlier"))
            }
            other => (self.root.clone(), other.to_string()),
        }
    }
}

impl Store for DataFolder {
    fn key(&self, drawer: Drawer) -> PathBuf {
        let (folder, start) = self.place(drawer);
        match drawer {
            Drawer::Pet => self.pet.clone(),
            Drawer::Settings => folder.join(start + ".json"),
            Drawer::EarlierPet => unused_name(&folder, &start, "json"),
            _ => {
                let began = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
                unused_name(&folder, &format!("{start}{began}-{}", std::process::id()), "json")
            }
        }
    }

    fn list(&self, drawer: Drawer) -> Vec<Stored> {
        let (folder, start) = self.place(drawer);
        let now = SystemTime::now();
        let stored = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let is_ours = name.starts_with(&start) && name.ends_with(".json") && !self.read_only;
            let file = fs::metadata(entry.path()).ok().filter(|file| is_ours && file.is_file())?;
            Some(Stored {
                key: entry.path(),
                age: now.duration_since(file.modified().ok()?).unwrap_or_default(),
            })
        };
        let mut all: Vec<_> =
            fs::read_dir(folder).into_iter().flatten().flatten().filter_map(stored).collect();
        all.sort_by(|a, b| (a.age, &b.key).cmp(&(b.age, &a.key)));
        all
    }

    fn read(&self, key: &Path) -> Result<Option<Vec<u8>>> {
        match fs::metadata(key) {
            _ if self.read_only && key != self.pet => Ok(None),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            // Reading a pipe could wait for ever.
            Ok(found) if !found.is_file() => Err(Error::invalid(format!("{} is not a file", key.display()))),
            _ => read_file(key).map(Some),
        }
    }

    fn write(&self, key: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.read_only {
            return Ok(());
        }
        let at = |path: &Path, error: io::Error| {
            io::Error::new(error.kind(), format!("{}: {error}", path.display()))
        };
        fs::create_dir_all(folder_of(key)).map_err(|error| at(folder_of(key), error))?;
        write_whole(key, |out| out.write_all(bytes)).map_err(|error| match error {
            Error::Io { source, .. } => at(key, source),
            other => io::Error::other(other),
        })
    }

    fn remove(&self, key: &Path) -> io::Result<()> {
        if self.read_only {
            return Ok(());
        }
        fs::remove_file(key)
            .or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
    }

    /// Each save is a new file, and Windows cannot lock a folder, so the lock is a file of its own.
    /// Where there can be none, the write that follows is left to say why.
    fn lock_pet(&self) -> Option<Lock> {
        let open = || {
            let name = self.pet.file_name().unwrap_or_default().to_string_lossy();
            let folder = folder_of(&self.pet);
            fs::create_dir_all(folder).ok()?;
            File::options()
                .write(true)
                .create(true)
                .truncate(false)
                .open(folder.join(format!(".{name}.lock")))
                .ok()
        };
        let file = if self.read_only { None } else { open() };
        let is_taken =
            file.as_ref().is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
        (!is_taken).then(|| Box::new(file) as Lock)
    }
}
