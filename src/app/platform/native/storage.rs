//! A desktop's files: the folder that work is saved to, and the drafts.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::shelf::SaveFile;
use crate::app::Tab;
use crate::app::platform::{Draft, Listed};
use crate::export::{read_file, unused_name, write_whole};
use crate::pet::Shelf;
use crate::recipe::Document;
use crate::{Error, Result};

/// How many drafts of each kind are kept. Past that, the oldest go.
const MOST_DRAFTS: usize = 100;

pub(crate) struct Storage {
    /// Where new files go, and what a relative path starts from.
    folder: PathBuf,
    drafts: Option<PathBuf>,
    pet: Option<SaveFile>,
    /// Whether it leaves the user's data as it is.
    read_only: bool,
}

impl Storage {
    pub(crate) fn new(folder: PathBuf, drafts: Option<PathBuf>) -> Self {
        Self { folder, drafts, pet: None, read_only: false }
    }

    /// The current folder, with drafts and the pet in the user's data folder.
    pub(crate) fn here(read_only: bool) -> Self {
        let chosen =
            std::env::var_os("MENAGERIE_DATA").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let data = chosen.or_else(|| Some(dirs::data_dir()?.join("menagerie")));
        let drafts = data.as_ref().filter(|_| !read_only).map(|data| data.join("drafts"));
        let storage = Self { read_only, ..Self::new(PathBuf::new(), drafts) };
        data.into_iter().fold(storage, |storage, data| storage.with_pet(data.join("pet.json")))
    }

    pub(crate) fn with_pet(self, path: PathBuf) -> Self {
        Self { pet: Some(SaveFile { path, read_only: self.read_only }), ..self }
    }

    pub(crate) fn shelf(&self) -> Option<Box<dyn Shelf>> {
        Some(Box::new(self.pet.clone()?))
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
            let is_file = path
                .extension()
                .is_some_and(|end| ["json", "png"].iter().any(|known| end.eq_ignore_ascii_case(known)))
                && path.is_file();
            (!name.starts_with('.') && (is_file || path.is_dir())).then_some(Listed { is_file, name, path })
        });
        let mut listed: Vec<_> = listed.collect();
        listed.sort();
        Ok(listed)
    }

    /// Writes to the document's `own` file, or else to a new one.
    pub(crate) fn save(&self, own: Option<PathBuf>, stem: &str, document: &Document) -> Result<PathBuf> {
        let path = own.map_or_else(|| unused_name(&self.folder, stem, "json"), |own| self.resolve(&own));
        write_whole(&path, |out| writeln!(out, "{}", document.to_json())).map(|()| path)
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

    /// A screen's drafts, the newest first.
    pub(crate) fn drafts(&self, tab: Tab) -> Vec<Draft> {
        let listed = self.drafts.iter().flat_map(|folder| self.list(folder)).flatten();
        let now = SystemTime::now();
        let draft = |Listed { path, .. }| {
            let age = now.duration_since(fs::metadata(&path).ok()?.modified().ok()?).unwrap_or_default();
            Some(Draft { path, age })
        };
        let mut drafts: Vec<_> = listed
            .filter(|file| file.is_file && file.name.starts_with(&format!("{tab}-")))
            .filter_map(draft)
            .collect();
        drafts.sort_by(|a, b| (a.age, &b.path).cmp(&(b.age, &a.path)));
        drafts
    }

    /// Writes a draft over its `own` last one, or else to a name that no other window has.
    /// Nothing, if drafts are off.
    pub(crate) fn keep_draft(
        &self,
        own: Option<&Path>,
        tab: Tab,
        document: &Document,
    ) -> Result<Option<PathBuf>> {
        let Some(folder) = &self.drafts else { return Ok(None) };
        fs::create_dir_all(folder).map_err(|source| Error::Io {
            action: format!("keep a draft in {}", folder.display()),
            source,
        })?;
        let path = own.map(Path::to_owned).unwrap_or_else(|| {
            for old in self.drafts(tab).iter().skip(MOST_DRAFTS - 1) {
                self.discard(&old.path);
            }
            let began = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
            unused_name(folder, &format!("{tab}-{began}-{}", std::process::id()), "json")
        });
        self.save(Some(path), "", document).map(Some)
    }

    /// A draft that cannot be removed does no harm.
    pub(crate) fn discard(&self, draft: &Path) {
        _ = fs::remove_file(draft);
    }
}
