//! A browser's files: saving is a download, and opening is its picker.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::bridge::{ask, send, tell};
use super::local_storage::LocalStorage;
use crate::app::platform::service::Service;
use crate::app::platform::{Listed, Store};
use crate::recipe::Document;
use crate::{Error, Result};

pub(crate) struct Storage;

fn download(name: String, bytes: &[u8]) -> PathBuf {
    send(Service::Download, &name, bytes);
    name.into()
}

impl Storage {
    /// A page is never told whether a download was kept.
    pub(crate) const IS_SURE: bool = false;

    pub(crate) fn store(&self) -> impl Store + use<> {
        LocalStorage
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

    pub(crate) fn read(&self, _: &Path) -> Result<Vec<u8>> {
        Err(Error::invalid("a page can open only a file that is picked or dropped"))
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
}
