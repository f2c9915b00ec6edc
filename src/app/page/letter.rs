//! What the page tells the app. Each letter is a JSON object with a `kind`.

use std::path::Path;

use serde_json::{Value as Json, json};

use super::{Page, address};
use crate::app::Tab;
use crate::app::notice::Notice;
use crate::app::ui::{Event, Key};
use crate::compose::stats;
use crate::geometry::vec2;
use crate::recipe::Document;
use crate::text::Text;

/// The canvas's size in device pixels, and how many of those make a layout pixel.
pub(super) fn size(letter: &Json) -> ([u32; 2], f32) {
    let side = |name: &str| letter[name].as_u64().unwrap_or(1).clamp(1, 16_384) as u32;
    ([side("width"), side("height")], letter["density"].as_f64().unwrap_or(1.0).clamp(0.1, 16.0) as f32)
}

/// A key by the browser's name for it.
fn key(letter: &Json) -> Option<Event> {
    let (name, shift) = (letter["key"].as_str()?, letter["shift"] == true);
    Some(Event::Key(match name {
        "Tab" if shift => Key::BackTab,
        "Tab" => Key::Tab,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        _ => match name.parse::<char>().ok()? {
            c if letter["command"] == true => {
                Key::Command(if shift { c.to_ascii_uppercase() } else { c.to_ascii_lowercase() })
            }
            _ => return Some(Event::Text(name.to_owned())),
        },
    }))
}

impl Page {
    /// Acts on a letter, and answers it if it asks something. `enclosure` gives the bytes of a file.
    pub(in crate::app) fn read(
        &mut self,
        letter: &Json,
        enclosure: impl FnOnce() -> Vec<u8>,
    ) -> Option<Json> {
        let (number, text) =
            (|name: &str| letter[name].as_f64().unwrap_or(0.0) as f32, letter["text"].as_str());
        let (app, point) = (&mut self.app, vec2(number("x"), number("y")));
        match letter["kind"].as_str()? {
            "down" => app.hear(Event::Down(point)),
            "move" => app.hear(Event::Move(point)),
            "up" => app.hear(Event::Up(point)),
            "leave" => app.hear(Event::Leave),
            "cancel" => app.hear(Event::Cancel),
            "wheel" => app.hear(Event::Wheel(number("y"))),
            "key" => app.hear(key(letter)?),
            "focus" => app.hear(Event::Focus(text.map(str::to_owned))),
            "typed" => app.hear(Event::Retype(text?.to_owned())),
            "size" => {
                let (size, density) = size(letter);
                app.resize(size, density);
            }
            "file" => {
                app.apart(|app| app.session.open_bytes(Path::new(text.unwrap_or_default()), Ok(enclosure())))
            }
            "trouble" => app.session.say(Notice::trouble(text?.to_owned())),
            "address" => app.apart(|app| _ = address::visit(app, &letter["address"])),
            "fonts" => app.apart(|app| app.fonts_arrived()),
            "no font" => app.session.say(Notice::retry(text?.to_owned())),
            "closing" => app.leave(),
            "stats" => return Some(self.stats(text).unwrap_or_default()),
            "widgets" => {
                let widgets = app.ui.targets.iter().map(|target| {
                    let (at, size) = (target.visible.at, target.visible.size);
                    (target.name.clone(), json!([at.x, at.y, size.x, size.y]))
                });
                return Some(widgets.collect());
            }
            _ => {}
        }
        None
    }

    /// Of a text, or else of the board or the creature that is on the screen.
    fn stats(&self, text: Option<&str>) -> Option<Json> {
        if let Some(text) = text {
            return stats::of_text(&Text::new(text).ok().filter(|text| !text.awaited)?, self.clock).ok();
        }
        let document = match self.app.session.tab {
            Tab::Card => Document::Creature(self.app.screens.card.card.as_ref()?.recipe().clone()),
            Tab::Pet => Document::Creature(self.app.session.world.as_ref()?.keeper.life()?.creature.clone()),
            Tab::How => return None,
            tab => self.app.session.document(tab).0,
        };
        stats::of_document(&document, self.app.scene().size, self.clock).ok()
    }
}
