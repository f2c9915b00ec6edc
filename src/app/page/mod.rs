//! The app as a web page sees it: messages come in, and changes go out. None of this needs a browser.

pub(super) mod address;
mod fields;
mod message;
mod speech;
mod tab_state;

use std::collections::HashSet;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use self::fields::Fields;
pub(super) use self::message::Message;
use self::message::Opening;
pub(super) use self::speech::describe_screen;
use self::tab_state::TabState;
use super::history::History;
use super::notice::Notice;
use super::pace::Pace;
use super::platform::service::Service;
use super::platform::{Fonts, Storage, TYPESETTER, fonts_for, fresh_seed};
use super::session::Session;
use super::ui::Event;
use super::{App, Start, Tab, deferred};
use crate::Result;
use crate::compose::{Acting, stats};
use crate::medium::check_length;
use crate::recipe::{Document, Pins};

pub(super) struct Page {
    pub(super) app: App,
    /// Tells seconds.
    clock: fn() -> f64,
    published: Published,
}

/// What the page was last told.
#[derive(Default)]
struct Published {
    fields: String,
    scene: String,
    focus: String,
    notice: String,
    sheet: String,
    /// The screens whose address the user has been told is not the whole of their work.
    partial: HashSet<Tab>,
    /// The revision of the work that the address and the tab's state hold, unless they are out of date.
    revision: Option<u64>,
}

impl Page {
    /// `opening` is an [`Opening`], as JSON. If it is not, the app opens as if on no address, and says so.
    pub(super) fn open(opening: &[u8], storage: Storage, clock: fn() -> f64) -> Result<Self> {
        let (opening, complaint) =
            match serde_json::from_slice::<Json>(opening).and_then(|json| Opening::deserialize(&json)) {
                Ok(opening) => (opening, None),
                Err(error) => (Opening::default(), Some(malformed(&error))),
            };
        let start = Start {
            tab: Tab::Board,
            document: None,
            seed: fresh_seed(),
            cast: address::starting_cast(&opening.address),
            pins: Pins::default(),
            resume: false,
            mute: false,
            hour: None,
            acting: Acting::default(),
            size: opening.size.layout_pixels(),
        };
        let mut app = App::new(start, storage, |_| {})?;
        app.resize(opening.size.device_pixels(), opening.size.density());
        app.ui.real_fields = true;
        app.session.still = opening.still;
        app.session.boil = !opening.still;
        app.session.notice = complaint;
        let asked = address::visit(&mut app, opening.address);
        let reloaded =
            !opening.tab_state.is_null() && deferred::restore_tab(&opening.tab_state, &mut app.session);
        if reloaded && app.session.tab != Tab::Card {
            app.screens.card.cast = app.session.work().cast.as_listed();
        }
        app.session.history = History::new(app.session.work().clone());
        if !reloaded && app.session.notice.is_none() {
            app.session.offer_draft(!asked);
        }
        app.settle();
        Ok(Self { app, clock, published: Published::default() })
    }

    /// The message in some JSON. If there is none, the app says so.
    pub(super) fn decode(&mut self, json: &[u8]) -> Option<Message> {
        let message = serde_json::from_slice(json).and_then(|json| Message::read(&json));
        message.inspect_err(|error| self.app.session.say(malformed(error))).ok()
    }

    /// Acts on a message, and answers it if it asks something. `attachment` gives the bytes of a file.
    pub(super) fn receive(&mut self, message: Message, attachment: impl FnOnce() -> Vec<u8>) -> Option<Json> {
        let app = &mut self.app;
        match message {
            Message::Down(point) => app.hear(Event::Down(point.into())),
            Message::Move(point) => app.hear(Event::Move(point.into())),
            Message::Up(point) => app.hear(Event::Up(point.into())),
            Message::Leave => app.hear(Event::Leave),
            Message::Cancel => app.hear(Event::Cancel),
            Message::Wheel { pixels } => app.hear(Event::Wheel(pixels)),
            Message::Key(press) => app.hear(press.event()?),
            Message::Focus { field } => app.hear(Event::Focus(field)),
            Message::Typed { text } => app.hear(Event::Retype(text)),
            Message::Size(size) => app.resize(size.device_pixels(), size.density()),
            Message::File { name } => {
                app.apart(|app| deferred::open_bytes(&mut app.session, Path::new(&name), Ok(attachment())))
            }
            Message::Trouble { text } => app.session.say(Notice::trouble(text)),
            Message::DeferredFailed => {
                let words = "The rest of Menagerie could not be loaded. Try again, or reload the page.";
                app.session.say(Notice::trouble(words.to_owned()));
            }
            Message::Address { address } => app.apart(|app| {
                app.hear(Event::Back);
                address::visit(app, address);
                self.published.revision = None;
            }),
            Message::Back { screen } => app.apart(|app| {
                app.hear(Event::Back);
                app.session.tab = address::screen(&screen).unwrap_or(app.session.tab);
                self.published.revision = None;
            }),
            Message::PetChanged => app.apart(|app| {
                if let Some(world) = &mut app.session.world {
                    deferred::catch_up_pet(world);
                }
            }),
            Message::FontsChanged => app.apart(App::fonts_changed),
            Message::FontFailed { text } => app.apart(|app| {
                app.fonts_changed();
                app.session.say(Notice::retry(text));
            }),
            Message::ContextLost => {}
            // The new canvas is blank, so the next frame is drawn even if nothing has changed.
            Message::ContextRestored => app.pace = Pace::default(),
            Message::Closing => app.leave(),
            Message::Stats { text: Some(text) } => return Some(deferred::stats_of_text(self, &text).into()),
            Message::Stats { text: None } => return Some(self.stats_of_screen().into()),
            Message::Widgets => return Some(fields::widget_boxes(&app.ui)),
        }
        None
    }

    /// Calls `tell` with a service and a text, for each thing that has changed since the last time.
    pub(super) fn publish_changes(&mut self, mut tell: impl FnMut(Service, &str)) {
        let Self { app, published, .. } = self;
        let scene = speech::scene(app);
        let sheet = app.ui.sheet.unwrap_or_default();
        // The address holds more than the work, such as the screen and the card. The scene's words cover
        // that.
        if scene != published.scene || sheet != published.sheet {
            published.revision = None;
        }
        if !app.ui.is_dragging() && published.revision != Some(app.session.revision) {
            published.revision = Some(app.session.revision);
            sheet.clone_into(&mut published.sheet);
            let link = address::of(app);
            if !address::is_partial(&link) {
                published.partial.remove(&app.session.tab);
            } else if published.partial.insert(app.session.tab) {
                let words = "The address cannot hold all of this. To share it, save a file.";
                app.session.say_too(Notice::plain(words.to_owned()));
            }
            tell(Service::Sheet, sheet);
            tell(Service::Address, &to_json(&link));
            tell(Service::TabState, &to_json(&TabState::of(&app.session)));
        }
        let notice = app.session.notice.as_ref().map_or(String::new(), |notice| notice.text.clone());
        for (service, text, last) in [
            (Service::Fields, to_json(&Fields::of(&app.ui)), &mut published.fields),
            (Service::Scene, scene, &mut published.scene),
            (Service::Focus, speech::focus(app), &mut published.focus),
            (Service::Notice, notice, &mut published.notice),
        ] {
            if *last != text {
                tell(service, &text);
                *last = text;
            }
        }
    }

    /// Nothing, until its fonts have arrived.
    pub(super) fn stats_of_text(&self, text: &str) -> Option<Json> {
        if check_length(text).is_err() || fonts_for(text) != Fonts::Here {
            return None;
        }
        stats::of_text(&TYPESETTER.set(text), self.clock).ok()
    }

    /// Of the board or the creature that is on the screen, if there is one.
    fn stats_of_screen(&self) -> Option<Json> {
        let App { session, screens, .. } = &self.app;
        let document = match session.tab {
            Tab::Board | Tab::Editor => session.document(session.tab).0,
            Tab::Card => Document::Creature(screens.card.card.as_ref()?.recipe().clone()),
            Tab::Pet => Document::Creature(session.world.as_ref()?.keeper.life()?.creature.clone()),
            Tab::How => return None,
        };
        stats::of_document(&document, self.app.scene().size, self.clock).ok()
    }
}

/// Returns whether a tab's state could be read. If not, nothing has changed.
pub(super) fn restore_tab(state: &Json, session: &mut Session) -> bool {
    TabState::deserialize(state).is_ok_and(|state| state.restore(session))
}

fn malformed(error: &serde_json::Error) -> Notice {
    Notice::trouble(format!("A message from the page made no sense, and was left out: {error}"))
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}
