//! The drafts that keep whatever has not been saved.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::deferred;
use super::files::tab_for;
use super::notice::Notice;
use super::platform::Drawer;
use super::session::{Session, Tab};
use super::work::Origin;
use crate::Result;
use crate::recipe::Document;

/// Where the drafts of the board or of the editor go.
pub(super) fn drawer_for(tab: Tab) -> Drawer {
    if tab == Tab::Board { Drawer::BoardDraft } else { Drawer::CreatureDraft }
}

impl Session {
    /// Offers this screen's last draft, once, unless there is newer work on it. If told to `resume`, the
    /// editor simply goes on from it.
    pub(super) fn offer_draft(&mut self, resume: bool) {
        let work = self.work();
        let is_fresh = match self.tab {
            Tab::Board => work.board_is_saved(),
            Tab::Editor => work.creature_is_saved() && work.cell.is_none(),
            Tab::Card | Tab::Pet | Tab::How => false,
        };
        if !is_fresh || self.offered.contains(&self.tab) {
            return;
        }
        self.offered.push(self.tab);
        match self.data.list(drawer_for(self.tab)).into_iter().next() {
            Some(draft) if resume && self.tab == Tab::Editor => deferred::restore_draft(self, &draft.key),
            Some(draft) => self.notice = Some(Notice::offer(draft.key)),
            None => {}
        }
    }

    /// Takes a draft up again.
    pub(super) fn restore(&mut self, key: &Path) {
        let read = |bytes| Document::from_json(bytes).map_err(|error| error.within(key.display()));
        let Some(document) = self.check(self.data.read_draft(key).and_then(read)) else { return };
        let draft = Some(self.data.claim(key, drawer_for(tab_for(&document))));
        let origin = Origin { draft, drafted: Some(document.clone()), ..Origin::default() };
        self.take_up(document, Rc::new(RefCell::new(origin)));
        self.say(Notice::plain("Your unsaved work is back".to_owned()));
    }

    /// The drafts of the board and the creature that are open.
    pub(super) fn drafts_in_use(&self) -> Vec<PathBuf> {
        let work = self.work();
        [&work.board_origin, &work.creature_origin]
            .iter()
            .filter_map(|each| each.borrow().draft.clone())
            .collect()
    }

    /// Brings the drafts up to date: there is one for each document that is not saved.
    pub(super) fn keep_drafts(&mut self) {
        if std::mem::take(&mut self.drafts_due) {
            let work = self.work();
            let needs = [(Tab::Board, !work.board_is_saved()), (Tab::Editor, work.creature_needs_draft())];
            for (tab, is_needed) in needs {
                let kept = self.keep_draft(tab, is_needed);
                self.check(kept);
            }
        }
    }

    fn keep_draft(&self, tab: Tab, is_needed: bool) -> Result<()> {
        let spared = self.drafts_in_use();
        let (document, origin) = self.document(tab);
        let mut origin = origin.borrow_mut();
        // Another window may have claimed it, deleted it or needed its room.
        origin.draft.take_if(|key| !self.data.has(drawer_for(tab), key));
        if !is_needed {
            if let Some(key) = origin.draft.take() {
                self.data.discard(&key);
            }
        } else if origin.draft.is_none() || origin.drafted.as_ref() != Some(&document) {
            origin.draft =
                Some(self.data.keep_draft(drawer_for(tab), origin.draft.as_deref(), &document, &spared)?);
            origin.drafted = Some(document);
        }
        Ok(())
    }

    /// Owns up to any drafts that have been deleted to make room.
    pub(super) fn report_evictions(&mut self) {
        let gone = match self.data.take_evicted() {
            0 => return,
            1 => "the oldest draft was".to_owned(),
            count => format!("the {count} oldest drafts were"),
        };
        self.say_too(Notice::trouble(format!("Storage was full, so {gone} deleted. Open lists the rest.")));
    }
}
