//! What all the screens share.

use super::audio::Audio;
use super::deferred::seed_from_name;
use super::exports::Export;
use super::history::History;
use super::notice::Notice;
use super::opener::Opener;
use super::platform::{Fonts, Storage, TYPESETTER};
use super::redrawer::Redrawer;
use super::user_data::UserData;
use super::work::Work;
use crate::compose::Acting;
use crate::keyword::{excerpt, keywords};
use crate::pet::World;
use crate::recipe::{Document, MAX_SEED, Recipe};
use crate::sound::Sound;
use crate::text::missing_warning;
use crate::{Error, Result};

keywords! {
    pub(crate) enum Tab { Board, Editor, Card, Pet, How }
}

/// What the editor has been opened for, until it has turned to that.
#[derive(Clone, Copy)]
pub(super) enum Errand {
    PlaceExtra,
    ExportAvatar,
}

pub(super) struct Session {
    pub(super) tab: Tab,
    pub(super) history: History<Work, Tab>,
    /// The gesture that the present pass belongs to.
    pub(super) gesture: u64,
    /// What the command line asked everyone to do.
    pub(super) acting: Acting,
    pub(super) boil: bool,
    /// Whether the board keeps still, for someone who has asked for less motion.
    pub(super) still: bool,
    /// Counts changes to the work, and to where it is saved.
    pub(super) revision: u64,
    /// The file that is under way.
    pub(super) export: Option<Export>,
    pub(super) storage: Storage,
    pub(super) data: UserData,
    pub(super) fonts_for: fn(&str) -> Fonts,
    pub(super) audio: Audio,
    /// The pet's world, once it has been asked for.
    pub(super) world: Option<World>,
    /// Whether the drafts may be behind the work.
    pub(super) drafts_due: bool,
    /// The screens whose last draft has been offered.
    pub(super) offered: Vec<Tab>,
    pub(super) notice: Option<Notice>,
    pub(super) opener: Option<Opener>,
    pub(super) redrawer: Option<Redrawer>,
    pub(super) errand: Option<Errand>,
    /// Is told every notice too.
    pub(super) report: fn(&str),
}

impl Session {
    pub(super) fn work(&self) -> &Work {
        self.history.now()
    }

    /// Makes a step that can be undone.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Work)) {
        self.attempt(|work| {
            change(work);
            Ok(())
        });
    }

    /// The same, but if it fails the work stays as it was and the reason is shown.
    pub(super) fn attempt(&mut self, change: impl FnOnce(&mut Work) -> Result<()>) {
        let mut next = self.work().clone();
        if self.accept(change(&mut next)).is_some() && !next.is_like(self.work()) {
            self.history.step(next, self.tab, self.gesture);
            self.touch();
        }
    }

    /// Changes the grid. Each move of a drag starts from where the drag did, so that going too far and back
    /// again loses nothing.
    pub(super) fn regrid(&mut self, grid: [usize; 2]) {
        let before = self.history.before(self.gesture).clone();
        self.attempt(|work| {
            *work = before;
            if work.grid() == grid { Ok(()) } else { work.regrid(grid) }
        });
    }

    /// Goes to the editor with a creature that some change puts there, and says where the last one has gone.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Work)) {
        let was_unsaved = self.work().creature_needs_draft();
        self.tab = Tab::Editor;
        self.change(change);
        if was_unsaved {
            self.say(Notice::plain(
                "The creature that was here had unsaved changes. Undo brings it back.".to_owned(),
            ));
        }
    }

    /// The same with a creature from outside the board, unless it is there already.
    pub(super) fn take_to_editor(&mut self, recipe: Recipe) {
        if recipe == self.work().creature && self.work().cell.is_none() {
            self.tab = Tab::Editor;
        } else {
            self.edit(|work| work.open(Document::Creature(recipe), None));
        }
    }

    /// Goes a step back or forward, and to the screen where that shows.
    pub(super) fn travel(&mut self, back: bool) {
        let tab = if back { self.history.undo() } else { self.history.redo() };
        self.tab = tab.unwrap_or(self.tab);
        self.clear_refusal();
        self.touch();
    }

    /// The work has changed, or has been saved.
    pub(super) fn touch(&mut self) {
        self.drafts_due = true;
        self.revision += 1;
    }

    /// Plays a sound in the voice of the editor's creature.
    pub(super) fn play(&mut self, sound: Sound) {
        self.audio.play(sound, &self.history.now().creature);
    }

    pub(super) fn toggle_talk(&mut self) {
        self.clear_refusal();
        self.audio.listen(!self.audio.is_listening());
    }

    pub(super) fn say(&mut self, notice: Notice) {
        (self.report)(&notice.text);
        self.notice = Some(notice);
    }

    /// Adds to whatever has just been said.
    pub(super) fn say_too(&mut self, notice: Notice) {
        (self.report)(&notice.text);
        self.notice = Some(match self.notice.take() {
            Some(before) => before.followed_by(notice),
            None => notice,
        });
    }

    /// Shows why something that the user asked for cannot be done, until the next thing that can.
    pub(super) fn accept<T>(&mut self, result: Result<T>) -> Option<T> {
        self.clear_refusal();
        result.map_err(|error| self.say(Notice::refusal(error.to_string()))).ok()
    }

    /// Takes down a refusal, as the user has gone on from it.
    pub(super) fn clear_refusal(&mut self) {
        self.notice.take_if(|notice| notice.is_refusal());
    }

    /// Names any character of a text that will be drawn as a box.
    pub(super) fn warn_of_boxes(&mut self, text: &str) {
        if let Some(warning) = missing_warning(TYPESETTER.caption(text).missing()) {
            self.say_too(Notice::refusal(warning));
        }
    }

    /// Sends again for the fonts that failed to arrive.
    pub(super) fn retry_fonts(&mut self) {
        self.notice.take_if(|notice| notice.is_about_fonts());
        self.storage.fetch_fonts_again();
    }

    /// Shows what went wrong, if anything did.
    pub(super) fn check<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.say(Notice::trouble(error.to_string()))).ok()
    }
}

/// A seed as it is typed in a field: a number, or else a name.
pub(super) fn typed_seed(text: &str) -> Result<u64> {
    let number = text.trim().strip_prefix('-').unwrap_or(text.trim());
    if !number.bytes().all(|byte| byte.is_ascii_digit()) {
        return seed_from_name(text);
    }
    let seed = text.trim().parse().ok().filter(|&seed| seed <= MAX_SEED);
    seed.ok_or_else(|| {
        Error::invalid(format!(
            "{:?} is not a seed: type a name, or a number from 0 to {MAX_SEED}",
            excerpt(text)
        ))
    })
}
