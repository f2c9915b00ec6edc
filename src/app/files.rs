//! Opening and saving the board and the editor's creature.

use std::path::{Path, PathBuf};

use super::deferred;
use super::notice::Notice;
use super::platform::{Drawer, Storage, read_artwork};
use super::redrawer::is_svg;
use super::session::{Session, Tab};
use super::work::{Origin, SharedOrigin};
use crate::export::{Format, escaped};
use crate::pet::Life;
use crate::recipe::{Document, Recipe};
use crate::{Error, Result};

/// What a new file for a document is called, before its extension.
pub(super) fn stem(document: &Document) -> String {
    match document {
        Document::Board(board) => format!("menagerie-{}", board.seed()),
        Document::Creature(recipe) => creature_stem(recipe),
    }
}

pub(super) fn creature_stem(recipe: &Recipe) -> String {
    escaped(&recipe.name().map_or_else(|| format!("{}-{}", recipe.species(), recipe.seed()), str::to_owned))
}

/// A file that a recipe came from is saved over, unless it is a picture.
pub(crate) fn own_file(path: &Path) -> Option<PathBuf> {
    Format::of(path).is_err().then(|| path.to_owned())
}

pub(super) fn tab_for(document: &Document) -> Tab {
    if matches!(document, Document::Board(_)) { Tab::Board } else { Tab::Editor }
}

impl Session {
    /// The document that the board or the editor shows.
    pub(super) fn document(&self, tab: Tab) -> (Document, SharedOrigin) {
        let work = self.work();
        match tab {
            Tab::Board => (Document::Board(work.whole_board()), work.board_origin.clone()),
            _ => (Document::Creature(work.creature.clone()), work.creature_origin.clone()),
        }
    }

    /// Goes to a document on the screen for its kind.
    pub(super) fn take_up(&mut self, document: Document, origin: SharedOrigin) {
        self.keep_drafts();
        self.tab = tab_for(&document);
        self.opener = None;
        self.redrawer = None;
        self.change(|work| work.take_up(document, origin));
    }

    pub(super) fn open(&mut self, path: &Path) {
        let bytes = self.storage.read(path);
        deferred::open_bytes(self, path, bytes);
    }

    pub(super) fn open_bytes(&mut self, path: &Path, bytes: Result<Vec<u8>>) {
        let Some(bytes) = self.accept(bytes) else { return };
        let named = |error: Error| error.within(path.display());
        if is_svg(path) && self.tab != Tab::Pet {
            if let Some(artwork) = self.accept(read_artwork(&bytes).map_err(named)) {
                self.show_artwork(path, artwork);
            }
            return;
        }
        let document = Document::from_bytes(&bytes);
        // On the pet's screen, what is wrong with a file is that it is no pet.
        if Life::is_saved_in(&bytes) || (document.is_err() && self.tab == Tab::Pet) {
            if let Some(life) = self.accept(Life::from_json(&bytes).map_err(named)) {
                self.take_in(life);
            }
        } else if let (Ok(Document::Creature(recipe)), Tab::Pet) = (&document, self.tab) {
            self.adopt(recipe.clone());
        } else if let Some(document) = self.accept(document.map_err(named)) {
            self.take_up(document.clone(), Origin::of(document, own_file(path)));
            self.say(Notice::plain(format!("Opened {}", path.display())));
        }
    }

    /// Saves to the file that the document came from, or else to a new one.
    pub(super) fn save(&mut self, tab: Tab) {
        let (document, origin) = self.document(tab);
        // A file that is named after one creature is not given over to another.
        let other = origin.borrow().clean.as_ref().map(stem).filter(|old| *old != stem(&document));
        let is_others = |file: &PathBuf| {
            other
                .as_ref()
                .zip(file.file_name())
                .is_some_and(|(old, name)| name.to_string_lossy().starts_with(old))
        };
        let own = origin.borrow().file.clone().filter(|file| !is_others(file));
        let Some(path) = self.announce(self.storage.save(own.clone(), &stem(&document), &document)) else {
            return;
        };
        if let Some(own) = own.filter(|own| own.file_name() != path.file_name()) {
            let words = format!("Something else has changed {}, so that is left as it is.", own.display());
            self.say_too(Notice::trouble(words));
        }
        let mut origin = origin.borrow_mut();
        if !Storage::IS_SURE
            && let Some(draft) = origin.draft.take()
        {
            // It may be the only copy, if the download was refused.
            self.data.claim(
                &draft,
                if tab == Tab::Board { Drawer::BoardDownload } else { Drawer::CreatureDownload },
            );
        }
        origin.clean = Some(document);
        origin.file = Some(path);
        self.touch();
    }

    /// Saves one creature to a new file.
    pub(super) fn save_copy(&mut self, recipe: &Recipe) {
        self.announce(self.storage.save(None, &creature_stem(recipe), &Document::Creature(recipe.clone())));
    }

    /// Says where something was saved, or why it was not.
    pub(super) fn announce(&mut self, saved: Result<PathBuf>) -> Option<PathBuf> {
        let path = self.check(saved)?;
        let verb = if Storage::IS_SURE { "Saved" } else { "Downloading" };
        self.say(Notice::plain(format!("{verb} {}", path.display())));
        Some(path)
    }
}
