//! Opens the window's files again whenever one of them is saved.

use std::path::PathBuf;
use std::time::SystemTime;

use super::notice::Notice;
use super::screens::{BoardScreen, CardScreen};
use super::session::Tab;
use super::shell::App;
use super::start::Start;
use crate::Result;
use crate::recipe::Document;

const POLL_SECONDS: f32 = 0.2;

/// Reads everything again. It gives the files that it tried, even if it fails.
pub(crate) type Reload = Box<dyn FnMut() -> (Result<Start>, Vec<PathBuf>)>;

/// When a file was changed and how long it is, if it is there.
type Stamp = Option<(SystemTime, u64)>;

pub(crate) struct Watch {
    reload: Reload,
    /// Each as it was when it was read, and when it was last looked at.
    files: Vec<(PathBuf, [Stamp; 2])>,
    /// A change to this one leaves the creatures as they are.
    pose: Option<PathBuf>,
    waited: f32,
}

fn stamp(path: &PathBuf) -> Stamp {
    let file = std::fs::metadata(path).ok()?;
    Some((file.modified().ok()?, file.len()))
}

impl Watch {
    pub(crate) fn new(reload: Reload, files: Vec<PathBuf>, pose: Option<PathBuf>) -> Self {
        let mut watch = Self { reload, files: Vec::new(), pose, waited: 0.0 };
        watch.note(files);
        watch
    }

    fn note(&mut self, more: Vec<PathBuf>) {
        for path in more {
            if self.files.iter().all(|(known, _)| *known != path) {
                self.files.push((path, [None; 2]));
            }
        }
        for (path, stamps) in &mut self.files {
            *stamps = [stamp(path); 2];
        }
    }

    /// The files that have changed, once none is still being written.
    fn changed(&mut self, seconds: f32) -> Vec<PathBuf> {
        self.waited += seconds;
        if self.waited < POLL_SECONDS {
            return Vec::new();
        }
        self.waited = 0.0;
        let mut is_settled = true;
        for (path, [_, last]) in &mut self.files {
            is_settled &= std::mem::replace(last, stamp(path)) == *last;
        }
        self.files
            .iter()
            .filter(|(_, [read, now])| is_settled && read != now)
            .map(|(path, _)| path.clone())
            .collect()
    }
}

impl App {
    pub(crate) fn watch(&mut self, watch: Watch) {
        self.watch = Some(watch);
    }

    pub(super) fn look_at_files(&mut self, seconds: f32) {
        let Some(watch) = &mut self.watch else { return };
        self.pace.stir();
        let changed = watch.changed(seconds);
        let Some(first) = changed.first() else { return };
        let is_only_pose = changed.iter().all(|path| Some(path) == watch.pose.as_ref());
        let (start, files) = (watch.reload)();
        watch.note(files);
        self.apart(|app| {
            let taken = start.and_then(|start| app.start_again(start, is_only_pose));
            if app.session.accept(taken).is_some() {
                app.session.say(Notice::plain(format!("Reloaded {}", first.display())));
            }
        });
    }

    /// What was on the screen is one undo away.
    fn start_again(&mut self, start: Start, is_only_pose: bool) -> Result<()> {
        let Self { session, screens, .. } = self;
        if !is_only_pose {
            let fresh = start.work()?;
            session.change(|work| *work = fresh);
        }
        if session.acting != start.acting {
            session.acting = start.acting;
            screens.editor.acting.pose = start.acting.pose;
            screens.board = BoardScreen::default();
        }
        if let (Tab::Card, Some((Document::Creature(recipe), _))) = (start.tab, start.document) {
            screens.card = CardScreen::new();
            screens.card.turn_to(Some(recipe), &start.cast, session);
        }
        Ok(())
    }
}
