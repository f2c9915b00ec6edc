//! The whole app, with no window: events go in and a scene comes out.

use std::path::PathBuf;

use super::audio::Audio;
use super::files::{own_file, tab_for};
use super::history::History;
use super::notice::{self, Notice};
use super::opener::{self, Opener};
use super::pace::Pace;
use super::platform::{Speaker, Storage};
use super::screens::{BoardScreen, CardScreen, Editor, How, PetScreen, Room};
use super::session::{Session, Tab};
use super::ui::{Button, Event, GAP, Icon, Key, ROW, Rect, Style, Ui, span};
use super::work::{Origin, Work};
use crate::Result;
use crate::compose::Acting;
use crate::keyword::{Keyword, capitalised};
use crate::recipe::{Board, Cast, Document, Pins};
use crate::scene::Scene;

const TAB_ICONS: [Icon; 5] = [Icon::Grid, Icon::Pencil, Icon::Card, Icon::Paw, Icon::Question];

/// What the app opens on.
pub(crate) struct Start {
    pub(crate) tab: Tab,
    /// What was asked for, and the file that it came from.
    pub(crate) document: Option<(Document, Option<PathBuf>)>,
    /// For whatever was not asked for.
    pub(crate) seed: u64,
    /// What new creatures are rolled from, and what is asked of any other cast that is picked.
    pub(crate) cast: Cast,
    pub(crate) pins: Pins,
    /// Whether nothing at all was asked for, so that the editor goes on with its draft.
    pub(crate) resume: bool,
    pub(crate) acting: Acting,
    pub(crate) size: [u32; 2],
    pub(crate) mute: bool,
    /// The hour of the pet's day, in place of the clock's.
    pub(crate) hour: Option<f32>,
}

impl Start {
    /// The board that suits a window.
    pub(crate) fn grid([width, height]: [u32; 2]) -> [u32; 2] {
        if width < height { [3, 4] } else { [7, 5] }
    }
}

pub(crate) struct App {
    pub(super) ui: Ui,
    pub(super) session: Session,
    pub(super) screens: Screens,
    pub(super) pace: Pace,
}

pub(super) struct Screens {
    pub(super) board: BoardScreen,
    pub(super) editor: Editor,
    pub(super) card: CardScreen,
    pub(super) pet: PetScreen,
    pub(super) how: How,
    /// The screen of the last pass.
    shown: Option<Tab>,
}

impl App {
    /// `report` is told every message that the app shows.
    pub(crate) fn new(start: Start, storage: Storage, report: fn(&str)) -> Result<Self> {
        let Start { tab, document, seed, cast, pins, resume, acting, size, mute, hour } = start;
        let [columns, rows] = Start::grid(size).map(|count| count as usize);
        let mut work =
            Work::new(Board::roll(seed, columns, rows, cast.species())?, cast.roll(seed), cast.clone());
        let mut on_card = None;
        if let Some((document, file)) = document {
            on_card = (tab == Tab::Card && tab_for(&document) == Tab::Editor)
                .then(|| document.creatures()[0].clone());
            work.take_up(document.clone(), Origin::of(document, file.as_deref().and_then(own_file)));
        }
        let mut session = Session {
            tab,
            history: History::new(work),
            gesture: 0,
            casts: offered(&cast, &pins),
            acting,
            boil: true,
            still: false,
            revision: 0,
            export_due: None,
            storage,
            audio: Audio::new(mute),
            world: None,
            drafts_due: false,
            notice: None,
            opener: None,
            report,
        };
        session.offer_draft(resume);
        let ui = Ui::new(size, 1.0);
        let mut card = CardScreen::new();
        card.turn_to(on_card, &cast, &mut session);
        let screens = Screens {
            board: BoardScreen::default(),
            editor: Editor::new(&ui, acting),
            card,
            pet: PetScreen::new(hour),
            how: How::new(seed),
            shown: None,
        };
        let mut app = Self { ui, session, screens, pace: Pace::default() };
        app.pass(None);
        Ok(app)
    }

    /// Until this is called, it is silent.
    pub(super) fn connect(&mut self, speaker: impl Speaker + 'static) {
        self.session.audio.speaker = Some(Box::new(speaker));
    }

    /// What the last frame showed.
    pub(crate) fn scene(&self) -> &Scene {
        &self.ui.canvas.scene
    }

    /// `density` is the device pixels to a layout pixel.
    pub(super) fn resize(&mut self, size: [u32; 2], density: f32) {
        self.ui.resize(size, density);
    }

    pub(super) fn hear(&mut self, event: Event) {
        self.pace.stir();
        // A pointer that only glides changes nothing but the look of the next frame.
        if self.ui.hear(event) {
            self.pass(None);
            self.settle();
        }
    }

    /// Opens a file that was dropped on the window. The system gives no path for anything else.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn drop_file(&mut self, path: Option<&std::path::Path>) {
        self.apart(|app| match path {
            Some(path) => app.session.open(path),
            None => app
                .session
                .say(Notice::trouble("What was dropped is not a file that can be read. Try Open.".into())),
        });
    }

    /// Does something that no widget asked for, as a step of its own.
    pub(super) fn apart(&mut self, act: impl FnOnce(&mut Self)) {
        self.pace.stir();
        self.ui.gesture += 1;
        self.session.gesture = self.ui.gesture;
        act(self);
        self.settle();
    }

    /// Finds out which widgets there are now, so that the next event can reach them.
    pub(super) fn settle(&mut self) {
        self.pass(None);
        if !self.ui.is_dragging() {
            self.session.keep_drafts();
        }
    }

    /// Writes again whatever was left blank for want of a font.
    #[cfg(any(test, target_family = "wasm"))]
    pub(super) fn fonts_arrived(&mut self) {
        self.ui.forget();
        self.screens.card.fonts_arrived(&mut self.session);
        if let Some(mut export) = self.session.export_due.take() {
            if let Some(card) = export.picture.card_mut() {
                *card = crate::compose::Card::new(card.recipe(), super::platform::TYPESETTER);
            }
            self.session.export(export);
        }
    }

    /// Moves time on, and draws.
    pub(crate) fn frame(&mut self, seconds: f32) {
        self.pass(Some(seconds));
        let Session { audio, history, .. } = &mut self.session;
        audio.wind_music_box(None, &history.now().creature);
        audio.end_frame().into_iter().for_each(|fault| self.session.say(Notice::plain(fault)));
        self.pace.watch(&self.ui.canvas.scene, seconds);
        // These go by the clock, or by the speaker, with nothing to show for it.
        if self.session.notice.as_ref().is_some_and(Notice::is_passing) || self.session.audio.is_listening() {
            self.pace.stir();
        }
    }

    /// Makes sure that nothing is lost, as the app is about to end.
    pub(super) fn leave(&mut self) {
        self.ui.set_focus(None);
        self.hear(Event::Cancel);
    }

    /// For when there is no display.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn save_board_picture(&self) -> Result<PathBuf> {
        self.session.save_board_picture(self.scene().size)
    }

    fn pass(&mut self, seconds: Option<f32>) {
        let Self { ui, session, screens, .. } = self;
        session.gesture = ui.gesture;
        ui.pass(seconds, |ui| {
            let (mut area, browsing) = (ui.canvas.screen(), session.opener.is_some());
            let bar = area.cut_top(ROW + 2.0 * GAP).shrunk(GAP, GAP);
            ui.beneath(browsing, |ui| {
                let spare = top_bar(ui, bar, session);
                screens.show(ui, Room { area, spare }, session);
                if ui.key(Key::Command('o')) {
                    session.browse();
                }
            });
            if !browsing && session.opener.is_some() && !ui.is_narrow() {
                ui.set_focus(Some(Opener::FIELD));
            }
            opener::show(ui, session);
            notice::show(ui, area, session);
        });
    }
}

/// The built-in casts, with the one that was asked for in place of its namesake or after them.
fn offered(asked: &Cast, pins: &Pins) -> Vec<Cast> {
    let mut casts: Vec<_> = Cast::ids().filter_map(|id| Cast::named(id).ok()?.pinned(pins).ok()).collect();
    match casts.iter_mut().find(|cast| cast.id() == asked.id()) {
        Some(namesake) => *namesake = asked.as_listed(),
        None => casts.push(asked.as_listed()),
    }
    casts
}

impl Screens {
    fn show(&mut self, ui: &mut Ui, room: Room, session: &mut Session) {
        let tab = session.tab;
        if self.shown.replace(tab) != Some(tab) && tab == Tab::Card {
            self.card.enter(ui);
        }
        match tab {
            Tab::Board => self.board.show(ui, room, session),
            Tab::Editor => self.editor.show(ui, room, session),
            Tab::Card => self.card.show(ui, room, session),
            Tab::Pet => self.pet.show(ui, room, session),
            Tab::How => self.how.show(ui, room, session),
        }
    }
}

/// The tabs, mute, undo and redo. Returns the room that is left between them.
fn top_bar(ui: &mut Ui, mut bar: Rect, session: &mut Session) -> Rect {
    if bar.size.x > 900.0 {
        ui.label(bar.cut_left(178.0).shrunk(8.0, 0.0), "Menagerie", Style::TITLE);
    }
    // Nothing that is done for the pet can be undone.
    let travel =
        (session.tab != Tab::Pet).then(|| bar.cut_right(2.0 * (ROW + GAP)).cut_right(2.0 * ROW + GAP));
    let mute = bar.cut_right(ROW);
    bar.cut_right(if ui.is_narrow() { GAP } else { 2.0 * GAP });

    let names: Vec<_> = Tab::NAMES.iter().map(|name| capitalised(name)).collect();
    let tabs: Vec<_> = Tab::ALL
        .iter()
        .zip(&names)
        .map(|(&tab, name)| {
            // A phone has room for one name.
            let terse = ui.is_narrow() && tab != session.tab;
            let button = if terse { Button::sign(name, TAB_ICONS[tab.index()]) } else { Button::new(name) };
            (tab, button.chosen(tab == session.tab))
        })
        .collect();
    let width = if ui.is_narrow() { bar.size.x } else { span(&ui.button_widths(&tabs)) + 50.0 };
    let pressed = ui.buttons(bar.cut_left(width), &tabs);
    let keyed =
        Tab::ALL.iter().zip('1'..).find(|&(_, digit)| ui.letter(digit) || ui.key(Key::Command(digit)));
    if let Some(tab) = pressed.or(keyed.map(|(&tab, _)| tab)) {
        (session.tab, session.notice) = (tab, None);
    }

    if ui.button(mute, session.audio.mute_button()) || ui.letter('m') {
        session.audio.toggle_mute();
    }

    let Some(travel) = travel else { return bar };
    let ways = [
        (true, Button::sign("Undo", Icon::Undo).enabled(session.history.can_undo())),
        (false, Button::sign("Redo", Icon::Redo).enabled(session.history.can_redo())),
    ];
    let keyed = [('z', true), ('Z', false), ('y', false)]
        .into_iter()
        .find(|&(letter, _)| ui.key(Key::Command(letter)));
    if let Some(back) = ui.buttons(travel, &ways).or(keyed.map(|(_, back)| back)) {
        session.travel(back);
    }
    bar.cut_left(2.0 * GAP);
    bar
}
