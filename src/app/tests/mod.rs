//! The app, worked with events as a user works it, but with no window.

mod adopting;
mod board;
mod card;
mod casts;
mod choices;
mod editor;
mod exports;
mod files;
mod focus;
mod full_storage;
mod fuzz;
mod likeness;
mod notices;
mod own_art;
mod page;
mod pet;
mod released;
mod sound;
mod widgets;

use std::path::PathBuf;
use std::rc::Rc;

use super::ui::{Event, Key, Rect, Target};
use super::work::Work;
use super::{App, Start, Storage, Tab};
use crate::compose::Acting;
use crate::geometry::Vec2;
use crate::recipe::{Board, Cast, Document, Pins, Recipe, Species};

const DESKTOP: [u32; 2] = [1600, 1000];
const PHONE: [u32; 2] = [390, 844];
const FRAME: f32 = 1.0 / 60.0;

struct User {
    app: App,
    home: Rc<tempfile::TempDir>,
}

impl User {
    fn new(tab: Tab, size: [u32; 2]) -> Self {
        Self::in_home(Rc::new(tempfile::tempdir().unwrap()), tab, size)
    }

    fn in_home(home: Rc<tempfile::TempDir>, tab: Tab, size: [u32; 2]) -> Self {
        let start = Start {
            tab,
            document: None,
            seed: 7,
            cast: Cast::classic().clone(),
            pins: Pins::default(),
            resume: true,
            mute: false,
            hour: Some(12.0),
            acting: Acting::default(),
            size,
        };
        let storage = Storage::new(home.path().to_owned(), home.path().join(".data"))
            .with_pet(home.path().join(".pet.json"));
        let mut user = Self { app: App::new(start, storage, |_| {}).unwrap(), home };
        user.app.frame(FRAME);
        user
    }

    /// The app is killed without warning, and started again.
    fn restart(self, tab: Tab) -> Self {
        Self::in_home(self.home, tab, self.app.scene().size)
    }

    fn work(&self) -> &Work {
        self.app.session.work()
    }

    fn board(&self) -> Board {
        (*self.work().board).clone()
    }

    fn creature(&self) -> Recipe {
        self.work().creature.clone()
    }

    fn get(&self, param: &str) -> String {
        self.creature().get(param).unwrap()
    }

    fn notice(&self) -> &str {
        self.app.session.notice.as_ref().map_or("", |notice| &notice.text)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn read(&self, name: &str) -> Document {
        Document::from_json(std::fs::read(self.path(name)).unwrap()).unwrap()
    }

    fn drafts(&self) -> usize {
        std::fs::read_dir(self.path(".data/drafts")).map_or(0, Iterator::count)
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        for event in events {
            self.app.hear(event);
        }
        self.app.frame(FRAME);
        // A file that is under way takes a few more.
        for _ in 0..3 {
            if self.app.session.export.is_some() {
                self.app.frame(FRAME);
            }
        }
        self
    }

    fn find(&self, name: &str) -> Option<Target> {
        self.app.ui.targets.iter().find(|target| target.name == name).cloned()
    }

    /// Scrolls to a widget, and says where it is.
    fn reach(&mut self, name: &str) -> Rect {
        let names: Vec<_> = self.app.ui.targets.iter().map(|target| &target.name).collect();
        let target = self.find(name).unwrap_or_else(|| panic!("no {name:?} among {names:?}"));
        self.app.ui.reveal(&target);
        self.app.hear(Event::Wheel(0.0));
        self.find(name).unwrap().visible
    }

    fn tap(&mut self, point: Vec2) -> &mut Self {
        self.send([Event::Down(point), Event::Up(point)])
    }

    fn press(&mut self, name: &str) -> &mut Self {
        let middle = self.reach(name).center();
        self.tap(middle)
    }

    /// Opens a topic of the editor, whichever page it is on.
    fn open(&mut self, part: &str) -> &mut Self {
        let name = format!("part {part}");
        if self.find("All parts").is_some() {
            self.press("All parts");
        }
        for page in ["Face", "Wear", "Body", "Style"] {
            if self.find(page).is_some() && self.press(page).find(&name).is_some() {
                break;
            }
        }
        self.press(&name)
    }

    fn key(&mut self, key: Key) -> &mut Self {
        self.send([Event::Key(key)])
    }

    fn type_in(&mut self, text: &str) -> &mut Self {
        self.send(text.chars().map(|c| Event::Text(c.to_string())))
    }

    fn enter(&mut self, field: &str, text: &str) -> &mut Self {
        self.press(field).type_in(text).key(Key::Enter)
    }

    /// Taps the creature in a cell of the board.
    fn pick(&mut self, column: usize, row: usize) -> &mut Self {
        let (area, [columns, rows]) = (self.reach("creatures"), self.work().grid());
        self.tap(
            area.at
                + area.size
                    * Vec2::new((column as f32 + 0.5) / columns as f32, (row as f32 + 0.6) / rows as f32),
        )
    }

    /// Moves the focus to a widget with Tab, and presses it with Enter.
    fn tab_to(&mut self, name: &str) -> &mut Self {
        assert!((0..200).any(|_| self.focus() == name || self.key(Key::Tab).focus() == name), "no {name}");
        self.key(Key::Enter)
    }

    fn focus(&self) -> &str {
        self.app.ui.focused().map_or("", |target| &target.name)
    }

    /// Opens another window on the same files.
    fn beside(&self, tab: Tab) -> Self {
        Self::in_home(self.home.clone(), tab, self.app.scene().size)
    }

    fn wait(&mut self, seconds: f32) -> &mut Self {
        for _ in 0..(seconds * 20.0) as usize {
            self.app.frame(0.05);
        }
        self
    }
}

/// The cells in which two boards differ.
fn changed(a: &Board, b: &Board) -> Vec<usize> {
    (0..a.creatures().len()).filter(|&cell| a.creatures()[cell] != b.creatures()[cell]).collect()
}
