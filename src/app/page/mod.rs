//! The app as a web page sees it: letters come in, and news goes out. None of this needs a browser.

mod address;
mod keepsake;
mod letter;
mod speech;

use serde_json::{Value as Json, json};

use super::history::History;
use super::platform::{Storage, fresh_seed};
use super::ui::Role;
use super::{App, Start, Tab};
use crate::Result;
use crate::compose::Acting;
use crate::recipe::{Cast, Pins};

pub(super) struct Page {
    pub(super) app: App,
    clock: fn() -> f64,
    /// What each service was last told, and what the address was last worked out for.
    told: [String; 4],
    addressed: (u64, String),
}

impl Page {
    /// `opening` has the size, the address, whether motion is unwelcome, and this tab's keepsake if it has been reloaded.
    pub(super) fn open(opening: &Json, storage: Storage, clock: fn() -> f64) -> Result<Self> {
        let (size, density) = letter::size(opening);
        let start = Start {
            tab: Tab::Board,
            document: None,
            seed: fresh_seed(),
            cast: Cast::classic().clone(),
            pins: Pins::default(),
            resume: false,
            mute: false,
            hour: None,
            acting: Acting::default(),
            size: size.map(|side| ((side as f32 / density) as u32).max(1)),
        };
        let mut app = App::new(start, storage, |_| {})?;
        app.resize(size, density);
        app.ui.real_fields = true;
        let still = opening["still"] == true;
        (app.session.still, app.session.boil, app.session.notice) = (still, !still, None);
        let asked = address::visit(&mut app, &opening["address"]);
        let reloaded = keepsake::take_up(&mut app.session, &opening["keepsake"]).is_some();
        app.session.history = History::new(app.session.work().clone());
        if !reloaded && app.session.notice.is_none() {
            app.session.offer_draft(!asked);
        }
        app.settle();
        Ok(Self { app, clock, told: Default::default(), addressed: (u64::MAX, String::new()) })
    }

    /// Calls `tell` with the name of a service and a text, for each thing that has changed since the last time.
    pub(super) fn news(&mut self, mut tell: impl FnMut(&str, &str)) {
        let app = &self.app;
        let notice = app.session.notice.as_ref().map_or(String::new(), |notice| notice.text.clone());
        let news = [
            ("fields", self.fields().to_string()),
            ("scene", speech::scene(app)),
            ("focus", speech::focus(app)),
            ("notice", notice),
        ];
        for ((service, text), told) in news.into_iter().zip(&mut self.told) {
            if *told != text {
                tell(service, &text);
                *told = text;
            }
        }
        if !app.ui.is_dragging()
            && (self.addressed.0, &self.addressed.1) != (app.session.revision, &self.told[1])
        {
            self.addressed = (app.session.revision, self.told[1].clone());
            tell("address", &json!(address::of(app)).to_string());
            tell("keepsake", &keepsake::of(&app.session).to_string());
        }
    }

    /// Where the page has to put real inputs, and whether Tab would leave the app from where the focus is.
    fn fields(&self) -> Json {
        let (ui, focus) = (&self.app.ui, self.app.ui.focused().map(|target| &target.name));
        let fields = ui.targets.iter().filter(|target| target.role == Role::Field && !target.visible.is_empty()).map(|target| {
            let (at, size) = (target.visible.at, target.visible.size);
            json!({ "name": target.name, "box": [at.x, at.y, size.x, size.y], "text": target.text, "focused": focus == Some(&target.name) })
        });
        let mut stops = ui.targets.iter().filter(|target| target.takes_focus()).map(|target| &target.name);
        json!({ "fields": fields.collect::<Vec<_>>(), "first": stops.next() == focus, "last": stops.next_back() == focus })
    }
}
