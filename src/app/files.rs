//! Opening and saving, and the drafts that keep whatever has not been saved.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::notice::Notice;
use super::platform::{TYPESETTER, has_fonts_for};
use super::session::{Session, Tab};
use super::work::Origin;
use crate::Result;
use crate::compose::{Card, Picture, SpriteSheet};
use crate::export::Format;
use crate::pet::Life;
use crate::recipe::{Document, Recipe};

/// A picture to save, and what its file is called before its extension.
pub(super) struct Export {
    pub(super) stem: String,
    pub(super) picture: Picture,
    pub(super) format: Format,
}

/// What a new file for a document is called, before its extension.
fn stem(document: &Document) -> String {
    match document {
        Document::Board(board) => format!("menagerie-{}", board.seed()),
        Document::Creature(recipe) => creature_stem(recipe),
    }
}

pub(super) fn creature_stem(recipe: &Recipe) -> String {
    crate::export::escaped(
        &recipe.name().map_or_else(|| format!("{}-{}", recipe.species(), recipe.seed()), str::to_owned),
    )
}

/// Unlike [`Picture::of_card`], it is set by the platform.
pub(super) fn card_picture(recipe: &Recipe) -> Picture {
    Picture::of_set_card(Card::new(recipe, TYPESETTER))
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
    pub(super) fn document(&self, tab: Tab) -> (Document, Rc<RefCell<Origin>>) {
        let work = self.work();
        match tab {
            Tab::Board => (Document::Board((*work.board).clone()), work.board_origin.clone()),
            _ => (Document::Creature(work.creature.clone()), work.creature_origin.clone()),
        }
    }

    /// Goes to a document on the screen for its kind.
    pub(super) fn take_up(&mut self, document: Document, origin: Rc<RefCell<Origin>>) {
        self.keep_drafts();
        (self.tab, self.opener) = (tab_for(&document), None);
        // A board goes on in its own cast.
        let cast = match &document {
            Document::Board(board) => board.cast().filter(|&id| id != self.work().cast.id()),
            _ => None,
        };
        let cast = cast.and_then(|id| self.cast_named(id)).cloned();
        self.change(|work| {
            work.take_up(document, origin);
            if let Some(cast) = cast {
                work.cast = cast;
            }
        });
    }

    fn parse(&mut self, path: &Path, bytes: Result<Vec<u8>>) -> Option<Document> {
        self.check(
            bytes.and_then(|bytes| Document::from_bytes(bytes).map_err(|error| error.within(path.display()))),
        )
    }

    pub(super) fn open(&mut self, path: &Path) {
        self.open_bytes(path, self.storage.read(path));
    }

    pub(super) fn open_bytes(&mut self, path: &Path, bytes: Result<Vec<u8>>) {
        if let Some(bytes) = bytes.as_ref().ok().filter(|bytes| Life::is_saved_in(bytes)) {
            let life = self.check(Life::from_json(bytes).map_err(|error| error.within(path.display())));
            return life.into_iter().for_each(|life| self.take_in(Some(life)));
        }
        if let Some(document) = self.parse(path, bytes) {
            self.take_up(document.clone(), Origin::of(document, own_file(path)));
            self.say(Notice::plain(format!("Opened {}", path.display())));
        }
    }

    /// Offers this screen's last draft, if it has one. If told to `resume`, the editor simply goes on from it.
    pub(super) fn offer_draft(&mut self, resume: bool) {
        match self.storage.drafts(self.tab).into_iter().next() {
            Some(draft) if resume && self.tab == Tab::Editor => self.restore(&draft.path),
            Some(draft) => self.notice = Some(Notice::offer(draft.path)),
            None => {}
        }
    }

    /// Takes a draft up again. It moves to a name of its own, in case another window is still writing the old one.
    pub(super) fn restore(&mut self, draft: &Path) {
        if let Some(document) = self.parse(draft, self.storage.read(draft)) {
            self.take_up(document, Rc::default());
            self.say(Notice::plain("Your unsaved work is back".to_owned()));
            if self.keep_drafts() {
                self.storage.discard(draft);
            }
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
        if let Some(path) = self.announce(self.storage.save(own, &stem(&document), &document)) {
            let mut origin = origin.borrow_mut();
            (origin.clean, origin.file) = (Some(document), Some(path));
            self.touch();
        }
    }

    /// Saves one creature to a new file.
    pub(super) fn save_copy(&mut self, recipe: &Recipe) {
        self.announce(self.storage.save(None, &creature_stem(recipe), &Document::Creature(recipe.clone())));
    }

    /// A card whose fonts have yet to arrive is saved when they do.
    pub(super) fn export(&mut self, mut export: Export) {
        let Export { stem, picture, format } = &mut export;
        if picture.card_mut().is_some_and(|card| !has_fonts_for(&card.to_string())) {
            self.export_due = Some(export);
            self.storage.fetch_fonts_again();
            return self
                .say(Notice::plain("The card will be saved as soon as its fonts are here".to_owned()));
        }
        self.announce(
            picture.job(*format).and_then(|job| self.storage.export(stem, &format.to_string(), job)),
        );
    }

    pub(super) fn save_card(&mut self, recipe: &Recipe) {
        let picture = card_picture(recipe).with_acting(self.acting);
        self.export(Export { stem: format!("{}-card", creature_stem(recipe)), picture, format: Format::Png });
    }

    pub(super) fn save_sheet(&mut self, sheet: SpriteSheet) {
        let saved = sheet.sprites().and_then(|sprites| {
            let path =
                self.storage.export(&format!("{}-sheet", creature_stem(&sheet.recipe)), "png", |out| {
                    sheet.encode_png(&sprites, out)
                })?;
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            self.storage
                .export(&stem, "atlas.json", |out| sprites.encode_atlas(out, &format!("{stem}.png")))
                .map(|_| path.clone())
        });
        self.announce(saved);
    }

    /// The board held still, with no widgets.
    pub(super) fn save_board_picture(&self, [width, height]: [u32; 2]) -> Result<PathBuf> {
        let picture = Picture::of_board(&self.work().board).with_size(width, height).with_acting(self.acting);
        self.storage.export(&stem(&self.document(Tab::Board).0), "png", picture.job(Format::Png)?)
    }

    /// Says where something was saved, or why it was not.
    pub(super) fn announce(&mut self, saved: Result<PathBuf>) -> Option<PathBuf> {
        let path = self.check(saved)?;
        self.say(Notice::plain(format!("Saved {}", path.display())));
        Some(path)
    }

    /// Brings the drafts up to date: there is one for each document that is not saved. Returns whether that worked.
    pub(super) fn keep_drafts(&mut self) -> bool {
        if !std::mem::take(&mut self.drafts_due) {
            return true;
        }
        // A creature that is on loan from the board is in the board's draft.
        let work = self.work();
        let unsaved = [
            (Tab::Board, !work.board_is_saved()),
            (Tab::Editor, !work.creature_is_saved() && work.cell.is_none()),
        ];
        let kept = unsaved.into_iter().try_for_each(|(tab, unsaved)| {
            let (document, origin) = self.document(tab);
            let draft = &mut origin.borrow_mut().draft;
            if !unsaved {
                draft.take().into_iter().for_each(|(path, _)| self.storage.discard(&path));
            } else if draft.as_ref().is_none_or(|(_, held)| *held != document) {
                let path =
                    self.storage.keep_draft(draft.as_ref().map(|(path, _)| &**path), tab, &document)?;
                *draft = path.map(|path| (path, document));
            }
            Ok(())
        });
        self.check(kept).is_some()
    }
}
