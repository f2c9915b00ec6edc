//! What all the screens share.

use super::audio::Audio;
use super::files::Export;
use super::history::History;
use super::notice::Notice;
use super::opener::Opener;
use super::platform::Storage;
use super::work::Work;
use crate::compose::Acting;
use crate::keyword::{excerpt, keywords};
use crate::pet::World;
use crate::recipe::{Cast, MAX_SEED, seed_from_name};
use crate::sound::Sound;
use crate::{Error, Result};

keywords! {
    pub(crate) enum Tab { Board, Editor, Card, Pet, How }
}

pub(super) struct Session {
    pub(super) tab: Tab,
    pub(super) history: History<Work, Tab>,
    /// The gesture that the present pass belongs to.
    pub(super) gesture: u64,
    /// Every cast that can be chosen.
    pub(super) casts: Vec<Cast>,
    /// What the command line asked everyone to do.
    pub(super) acting: Acting,
    pub(super) boil: bool,
    /// Whether the board keeps still, for someone who has asked for less motion.
    pub(super) still: bool,
    /// Counts changes to the work, and to where it is saved.
    pub(super) revision: u64,
    /// A card to save once its fonts have arrived.
    pub(super) export_due: Option<Export>,
    pub(super) storage: Storage,
    pub(super) audio: Audio,
    /// The pet's world, once it has been asked for.
    pub(super) world: Option<World>,
    /// Whether the drafts may be behind the work.
    pub(super) drafts_due: bool,
    pub(super) notice: Option<Notice>,
    pub(super) opener: Option<Opener>,
    /// Is told every notice too.
    pub(super) report: fn(&str),
}

impl Session {
    pub(super) fn work(&self) -> &Work {
        self.history.now()
    }

    /// There is none for a saved creature's cast if its file was not given.
    pub(super) fn cast_named(&self, id: &str) -> Option<&Cast> {
        self.casts.iter().find(|cast| cast.id() == id)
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
        if self.check(change(&mut next)).is_some() && !next.is_like(self.work()) {
            self.history.step(next, self.tab, self.gesture);
            self.touch();
        }
    }

    /// Goes a step back or forward, and to the screen where that shows.
    pub(super) fn travel(&mut self, back: bool) {
        let tab = if back { self.history.undo() } else { self.history.redo() };
        self.tab = tab.unwrap_or(self.tab);
        self.touch();
    }

    /// The work has changed, or has been saved.
    pub(super) fn touch(&mut self) {
        (self.drafts_due, self.revision) = (true, self.revision + 1);
    }

    /// Plays a sound in the voice of the editor's creature.
    pub(super) fn play(&mut self, sound: Sound) {
        self.audio.play(sound, &self.history.now().creature);
    }

    pub(super) fn say(&mut self, notice: Notice) {
        (self.report)(&notice.text);
        self.notice = Some(notice);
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
