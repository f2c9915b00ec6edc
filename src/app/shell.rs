//! The whole app, with no window: events go in and a scene comes out.

use super::audio::Audio;
use super::history::History;
use super::notice::{self, Notice};
use super::pace::Pace;
use super::platform::{Speaker, Storage, fonts_for};
use super::screens::{BoardScreen, CardScreen, Editor, How, PetScreen, Room};
use super::session::{Session, Tab};
use super::start::Start;
use super::ui::{Event, GAP, Key, ROW, Ui};
use super::user_data::UserData;
use super::{deferred, top_bar};
use crate::Result;
use crate::recipe::Document;
use crate::scene::Scene;

pub(crate) struct App {
    pub(super) ui: Ui,
    pub(super) session: Session,
    pub(super) screens: Screens,
    pub(super) pace: Pace,
    /// Whether it was muted when that was last written down, or when it began.
    muted: bool,
    #[cfg(not(target_family = "wasm"))]
    pub(super) watch: Option<super::Watch>,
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
        let work = start.work()?;
        let Start { tab, document, seed, cast, resume, acting, size, mute, hour, .. } = start;
        let on_card = match document {
            Some((Document::Creature(recipe), _)) if tab == Tab::Card => Some(recipe),
            _ => None,
        };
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
            offered: Vec::new(),
            notice: None,
            opener: None,
            redrawer: None,
            errand: None,
            report,
        };
        session.offer_draft(resume);
        let ui = Ui::new(size, 1.0);
        let mut card = CardScreen::new();
        card.turn_to(on_card, &cast, &mut session);
        let screens = Screens {
            board: BoardScreen::default(),
            editor: Editor::new(acting),
            card,
            pet: PetScreen::new(hour),
            how: How::new(seed),
            shown: None,
        };
        let mut app = Self {
            ui,
            session,
            screens,
            pace: Pace::default(),
            muted,
            #[cfg(not(target_family = "wasm"))]
            watch: None,
        };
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
        if matches!(event, Event::Key(Key::Command('s' | 'o' | '0'..='9'))) {
            self.finish_typing();
        }
        // A pointer that only glides changes nothing but the look of the next frame.
        if self.ui.hear(event) {
            self.pass(None);
            self.settle();
        }
    }

    /// Has a field give up what is typed in it, as it would for a tap on a button.
    fn finish_typing(&mut self) {
        let focus = self.ui.focused().map(|target| target.name.clone());
        self.ui.set_focus(None);
        self.pass(None);
        self.ui.set_focus(focus.as_deref());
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
        #[cfg(not(target_family = "wasm"))]
        self.look_at_files(seconds);
        self.session.advance_export();
        self.pass(Some(seconds));
        let Session { audio, history, .. } = &mut self.session;
        audio.wind_music_box(None, &history.now().creature);
        if let Some(fault) = audio.end_frame(&self.ui) {
            self.session.say(fault);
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
        self.finish_typing();
        self.session.drafts_due = true;
        self.hear(Event::Cancel);
        self.session.finish_export();
        if let Some(world) = &mut self.session.world {
            deferred::leave_pet(world);
        }
    }

    /// For when there is no display.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn save_board_picture(&self) -> Result<std::path::PathBuf> {
        let (stem, picture) = self.session.board_picture(self.scene().size);
        self.session.storage.export(&stem, "png", picture.app_job(crate::export::Format::Png)?)
    }

    fn pass(&mut self, seconds: Option<f32>) {
        let Self { ui, session, screens, .. } = self;
        session.gesture = ui.gesture;
        if session.world.is_some() {
            deferred::tend_pet(session);
        }
        ui.pass(seconds, |ui| {
            let (mut area, browsing) =
                (ui.canvas.screen(), session.opener.is_some() || session.redrawer.is_some());
            let bar = area.cut_top(ROW + 2.0 * GAP).shrunk(GAP, GAP);
            ui.beneath(browsing, |ui| {
                let spare = top_bar::show(ui, bar, session);
                screens.show(ui, Room { area, spare }, session);
                if ui.key(Key::Command('o')) {
                    deferred::browse(session);
                }
            });
            if session.opener.is_some() {
                deferred::show_opener(ui, session);
            } else if session.redrawer.is_some() {
                deferred::show_redrawer(ui, session);
            }
            notice::show(ui, area, session);
        });
    }
}

impl Screens {
    fn show(&mut self, ui: &mut Ui, room: Room, session: &mut Session) {
        if session.tab == Tab::Board {
            self.shown = Some(Tab::Board);
            self.board.show(ui, room, session);
        } else {
            deferred::show_screen(self, ui, room, session);
        }
    }

    pub(super) fn show_any(&mut self, ui: &mut Ui, room: Room, session: &mut Session) {
        let tab = session.tab;
        if self.shown.replace(tab) != Some(tab) && tab == Tab::Card {
            self.card.enter(ui, session);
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
