//! The whole app, with no window: events go in and a scene comes out.

use std::path::PathBuf;
use std::rc::Rc;

use super::audio::Audio;
use super::files::own_file;
use super::history::History;
use super::notice::{self, Notice};
use super::opener;
use super::pace::Pace;
use super::platform::{Speaker, Storage, fonts_for};
use super::screens::{BoardScreen, CardScreen, Editor, How, PetScreen, Room};
use super::session::{Session, Tab};
use super::ui::{Button, Event, GAP, Icon, Key, ROW, Rect, Style, Ui, span};
use super::user_data::UserData;
use super::work::Work;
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
    /// Whether it was muted when that was last written down, or when it began.
    muted: bool,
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
        let on_card = match &document {
            Some((Document::Creature(recipe), _)) if tab == Tab::Card => Some(recipe.clone()),
            _ => None,
        };
        let work = first_work(document, seed, size, &cast, &pins)?;
        let data = UserData::new(storage.store());
        let muted = mute || data.is_muted();
        let mut session = Session {
            tab,
            history: History::new(work),
            gesture: 0,
            acting,
            boil: true,
            still: false,
            revision: 0,
            export: None,
            storage,
            data,
            fonts_for,
            audio: Audio::new(muted),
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
        let mut app = Self { ui, session, screens, pace: Pace::default(), muted };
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
        if self.muted != self.session.audio.is_muted() {
            self.muted = !self.muted;
            self.session.data.set_muted(self.muted);
        }
        self.session.report_evictions();
    }

    /// Writes again whatever was left blank for want of a font.
    #[cfg(any(test, target_family = "wasm"))]
    pub(super) fn fonts_changed(&mut self) {
        self.ui.forget();
        self.screens.card.fonts_changed(&mut self.session);
    }

    /// Moves time on, and draws.
    pub(crate) fn frame(&mut self, seconds: f32) {
        self.session.advance_export();
        self.pass(Some(seconds));
        let Session { audio, history, .. } = &mut self.session;
        audio.wind_music_box(None, &history.now().creature);
        if let Some(fault) = audio.end_frame(&self.ui) {
            self.session.say(Notice::plain(fault));
        }
        self.session.report_evictions();
        self.pace.watch(&self.ui.canvas.scene, seconds);
        // These go by the clock, the speaker or another window, with nothing to show for it.
        let Session { notice, audio, world, .. } = &self.session;
        if notice.as_ref().is_some_and(Notice::is_passing)
            || audio.is_listening()
            || world.as_ref().is_some_and(|world| world.keeper.is_waiting())
        {
            self.pace.stir();
        }
    }

    /// Makes sure that nothing is lost, as the app is about to end.
    pub(super) fn leave(&mut self) {
        self.ui.set_focus(None);
        self.session.drafts_due = true;
        self.hear(Event::Cancel);
        self.session.finish_export();
        if let Some(world) = &mut self.session.world {
            world.keeper.leave();
        }
    }

    /// For when there is no display.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn save_board_picture(&self) -> Result<PathBuf> {
        let (stem, picture) = self.session.board_picture(self.scene().size);
        self.session.storage.export(&stem, "png", picture.job(crate::export::Format::Png)?)
    }

    fn pass(&mut self, seconds: Option<f32>) {
        let Self { ui, session, screens, .. } = self;
        session.gesture = ui.gesture;
        session.tend_pet();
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
            opener::show(ui, session);
            notice::show(ui, area, session);
        });
    }
}

/// What was asked for, and whatever else the `seed` rolls.
fn first_work(
    asked: Option<(Document, Option<PathBuf>)>,
    seed: u64,
    size: [u32; 2],
    cast: &Cast,
    pins: &Pins,
) -> Result<Work> {
    let [columns, rows] = match &asked {
        Some((Document::Board(board), None)) => {
            [board.columns(), (board.creatures().len() / board.columns()).max(1)]
        }
        _ => Start::grid(size).map(|count| count as usize),
    };
    let rolled = Board::roll(seed, columns, rows, cast.species())?;
    let mut work = Work::new(rolled, cast.roll(seed), cast.clone(), offered(cast, pins));
    match asked {
        // The flags that rolled it say more of what was chosen than its creatures can.
        Some((Document::Board(board), None)) if board == *work.board => {}
        Some((document, file)) => work.open(document, file.as_deref().and_then(own_file)),
        None => {}
    }
    Ok(work)
}

/// The built-in casts, with the one that was asked for in place of its namesake or after them.
fn offered(asked: &Cast, pins: &Pins) -> Rc<[Cast]> {
    let mut casts: Vec<_> = Cast::ids().filter_map(|id| Cast::named(id).ok()?.pinned(pins).ok()).collect();
    match casts.iter_mut().find(|cast| cast.id() == asked.id()) {
        Some(namesake) => *namesake = asked.as_listed(),
        None => casts.push(asked.as_listed()),
    }
    casts.into()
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
