//! A desktop's files: the folder that work is saved to and opened from.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::data_folder::DataFolder;
use crate::app::platform::{Listed, Store};
use crate::export::{read_file, unused_name, write_whole};
use crate::recipe::Document;
use crate::{Error, Result};

pub(crate) struct Storage {
    /// Where new files go, and what a relative path starts from.
    folder: PathBuf,
    data: DataFolder,
    /// When each file had last been changed, as it was read or saved here.
    seen: RefCell<HashMap<PathBuf, SystemTime>>,
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

impl Storage {
    /// Whether it is known that a file has been written.
    pub(crate) const IS_SURE: bool = true;

    pub(crate) fn new(folder: PathBuf, data: PathBuf) -> Self {
        Self {
            folder,
            data: DataFolder { pet: data.join("pet.json"), root: data, read_only: false },
            seen: RefCell::default(),
        }
    }

    /// The current folder, and the user's data folder, which it leaves as it is if it is `read_only`.
    pub(crate) fn here(read_only: bool) -> Self {
        let chosen = std::env::var_os("MENAGERIE_DATA").filter(|folder| !folder.is_empty());
        let data =
            chosen.map_or_else(|| dirs::data_dir().unwrap_or_default().join("menagerie"), PathBuf::from);
        let mut storage = Self::new(PathBuf::new(), data);
        storage.data.read_only = read_only;
        storage
    }

    pub(crate) fn with_pet(mut self, path: PathBuf) -> Self {
        self.data.pet = path;
        self
    }

    /// Notes how a file stands, so that what is written to it later by anything else is not saved over.
    pub(crate) fn watch(&self, path: &Path) {
        let path = self.resolve(path);
        self.seen.borrow_mut().extend(modified(&path).map(|time| (path, time)));
    }

    pub(crate) fn store(&self) -> impl Store + use<> {
        self.data.clone()
    }

    /// A desktop has no way to hand a picture to another app.
    pub(crate) fn sharer(&self) -> Option<fn(&str, &[u8])> {
        None
    }

    /// A desktop has no picker of its own, so the app lists folders.
    pub(crate) fn picker(&self) -> Option<fn()> {
        None
    }

    /// Its fonts are all at hand.
    pub(crate) fn fetch_fonts_again(&self) {}

    /// The whole path of a folder, from the root.
    pub(crate) fn folder_at(&self, path: &Path) -> Option<PathBuf> {
        self.resolve(path).join(".").canonicalize().ok().filter(|path| path.is_dir())
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        let in_home = path.strip_prefix("~").ok().and_then(|rest| Some(dirs::home_dir()?.join(rest)));
        in_home.unwrap_or_else(|| self.folder.join(path))
    }

    pub(crate) fn read(&self, path: &Path) -> Result<Vec<u8>> {
        self.watch(path);
        let path = self.resolve(path);
        // Reading a pipe could wait for ever.
        if path.exists() && !path.is_file() {
            return Err(Error::invalid(format!("{} is not a file", path.display())));
        }
        read_file(&path)
    }

    /// The folders and then the recipes in a folder, by name.
    pub(crate) fn list(&self, folder: &Path) -> Result<Vec<Listed>> {
        let entries = fs::read_dir(folder)
            .map_err(|source| Error::Io { action: format!("look in {}", folder.display()), source })?;
        let listed = entries.flatten().filter_map(|entry| {
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
            let is_file = path.extension().is_some_and(|end| {
                ["json", "png", "glb", "svg", "svgz"].iter().any(|known| end.eq_ignore_ascii_case(known))
            }) && path.is_file();
            (!name.starts_with('.') && (is_file || path.is_dir())).then_some(Listed { is_file, name, path })
        });
        let mut listed: Vec<_> = listed.collect();
        listed.sort();
        Ok(listed)
    }

    /// Writes to the document's `own` file, unless something else has since; or else to a new one.
    pub(crate) fn save(&self, own: Option<PathBuf>, stem: &str, document: &Document) -> Result<PathBuf> {
        let is_as_seen =
            |own: &PathBuf| modified(own).is_none_or(|time| self.seen.borrow().get(own) == Some(&time));
        let own = own.map(|own| self.resolve(&own)).filter(is_as_seen);
        let path = own.unwrap_or_else(|| unused_name(&self.folder, stem, "json"));
        write_whole(&path, |out| writeln!(out, "{}", document.to_json()))?;
        self.watch(&path);
        Ok(path)
    }

    /// Makes a folder that was not there, named as a file would be.
    pub(crate) fn new_folder(&self, stem: &str, extension: &str) -> Result<PathBuf> {
        let path = unused_name(&self.folder, stem, extension);
        std::fs::create_dir_all(&path).map_err(Error::writing(path.display()))?;
        Ok(path)
    }

    /// Writes a new file.
    pub(crate) fn export(
        &self,
        stem: &str,
        extension: &str,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<PathBuf> {
        let path = unused_name(&self.folder, stem, extension);
        write_whole(&path, write).map(|()| path)
    }
}
