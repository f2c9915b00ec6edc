//! A browser's files: saving is a download, opening is its picker, and drafts are in its local storage.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::bridge::{ask, ask_json, send, tell};
use crate::app::Tab;
use crate::app::platform::service::Service;
use crate::app::platform::{Draft, Listed};
use crate::pet::Shelf;
use crate::recipe::Document;
use crate::{Error, Result};

pub(crate) struct Storage;

fn download(name: String, bytes: &[u8]) -> PathBuf {
    send(Service::Download, &name, bytes);
    name.into()
}

/// The pet's place in local storage.
struct StoredPet;

fn refused(action: &str) -> Error {
    Error::Io {
        action: action.into(),
        source: io::Error::other("the browser's storage is full or turned off"),
    }
}

impl Shelf for StoredPet {
    fn name(&self) -> String {
        "this browser's storage".to_owned()
    }

    fn read(&self) -> Result<Option<Vec<u8>>> {
        Ok(send(Service::ReadPet, "", &[]))
    }

    fn write(&self, bytes: &[u8]) -> Result<()> {
        send(Service::KeepPet, "", bytes).map(drop).ok_or_else(|| refused("keep it"))
    }

    /// It is downloaded too, as nobody could find it in the storage.
    fn set_aside(&self) -> Result<String> {
        let old = send(Service::SetPetAside, "", &[]).ok_or_else(|| refused("keep the old pet"))?;
        Ok(download("pet-earlier.json".to_owned(), &old).display().to_string())
    }
}

impl Storage {
    pub(crate) fn shelf(&self) -> Option<Box<dyn Shelf>> {
        Some(Box::new(StoredPet))
    }

    /// What hands a named picture to another app, where the browser can.
    pub(crate) fn sharer(&self) -> Option<fn(&str, &[u8])> {
        ask(Service::CanShare, "")?;
        Some(|name, png| _ = send(Service::Share, name, png))
    }

    /// What opens the picker. The chosen file comes back in a message.
    pub(crate) fn picker(&self) -> Option<fn()> {
        Some(|| tell(Service::Pick, ""))
    }

    pub(crate) fn fetch_fonts_again(&self) {
        tell(Service::RetryFonts, "");
    }

    pub(crate) fn folder_at(&self, _: &Path) -> Option<PathBuf> {
        None
    }

    pub(crate) fn list(&self, _: &Path) -> Result<Vec<Listed>> {
        Ok(Vec::new())
    }

    /// Only a draft can be read by its path.
    pub(crate) fn read(&self, draft: &Path) -> Result<Vec<u8>> {
        send(Service::ReadDraft, &draft.to_string_lossy(), &[])
            .ok_or_else(|| Error::invalid("that draft has gone"))
    }

    pub(crate) fn save(&self, own: Option<PathBuf>, stem: &str, document: &Document) -> Result<PathBuf> {
        let name = own.map_or_else(|| format!("{stem}.json"), |own| own.to_string_lossy().into_owned());
        Ok(download(name, (document.to_json() + "\n").as_bytes()))
    }

    pub(crate) fn export(
        &self,
        stem: &str,
        extension: &str,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<PathBuf> {
        let mut bytes = Vec::new();
        write(&mut bytes).map_err(|source| Error::Io { action: "make the file".into(), source })?;
        Ok(download(format!("{stem}.{extension}"), &bytes))
    }

    /// A screen's drafts, the newest first.
    pub(crate) fn drafts(&self, tab: Tab) -> Vec<Draft> {
        let drafts: Vec<(PathBuf, u64)> = ask_json(Service::Drafts, &tab.to_string()).unwrap_or_default();
        drafts.into_iter().map(|(path, seconds)| Draft { path, age: Duration::from_secs(seconds) }).collect()
    }

    pub(crate) fn keep_draft(
        &self,
        own: Option<&Path>,
        tab: Tab,
        document: &Document,
    ) -> Result<Option<PathBuf>> {
        let key = match own {
            Some(own) => own.to_string_lossy().into_owned(),
            None => ask(Service::NameDraft, &tab.to_string()).ok_or_else(|| refused("keep a draft"))?,
        };
        let recipe = document.write().to_string();
        send(Service::KeepDraft, &key, recipe.as_bytes()).ok_or_else(|| refused("keep a draft"))?;
        Ok(Some(key.into()))
    }

    pub(crate) fn discard(&self, draft: &Path) {
        tell(Service::DiscardDraft, &draft.to_string_lossy());
    }
}
