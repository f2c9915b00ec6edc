//! What the page tells the app, as JSON. `web/protocol.js` declares the same types.

use serde::Deserialize;
use serde::de::Error as _;
use serde_json::{Error, Value as Json};

use crate::app::ui::{Event, Key};
use crate::geometry::{Vec2, vec2};

/// What the page knows as the app starts.
#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Opening {
    pub(super) size: CanvasSize,
    /// Whether motion is unwelcome.
    pub(super) still: bool,
    pub(super) address: Vec<(String, String)>,
    /// Null, unless the tab has been reloaded. Any release may have written it, so it is read apart, and
    /// cannot spoil the rest.
    pub(super) tab_state: Json,
}

/// Something that has happened, or a question.
#[derive(Debug)]
pub(in crate::app) enum Message {
    Down(Point),
    Move(Point),
    Up(Point),
    Leave,
    Cancel,
    Wheel {
        pixels: f32,
    },
    Key(KeyPress),
    /// The input over a field has the focus; or the focus has left the app.
    Focus {
        field: Option<String>,
    },
    /// All that the input with the focus now holds.
    Typed {
        text: String,
    },
    Size(CanvasSize),
    /// A file was picked or dropped. Its bytes are the message's attachment.
    File {
        name: String,
    },
    Trouble {
        text: String,
    },
    /// The deferred code did not arrive, and the messages that waited for it have been dropped.
    DeferredFailed,
    /// The fragment has changed to these keys and values.
    Address {
        address: Vec<(String, String)>,
    },
    /// Back or Forward has led to a screen that this page has shown.
    Back {
        screen: String,
    },
    /// The pet's lock is held, or another tab has changed its save.
    PetChanged,
    /// Type that was left blank is worth setting again.
    FontsChanged,
    FontFailed {
        text: String,
    },
    ContextLost,
    ContextRestored,
    Closing,
    /// Asks what a text costs to draw, or else what is on the screen.
    Stats {
        text: Option<String>,
    },
    /// Asks where each widget is.
    Widgets,
}

impl Message {
    /// Serde can derive this, but as several kilobytes more of the page's first load.
    pub(in crate::app) fn read(json: &Json) -> serde_json::Result<Self> {
        let fields = json.as_object().ok_or_else(|| Error::custom(format!("{json} is no object")))?;
        let field = |key: &'static str| fields.get(key).ok_or_else(|| Error::missing_field(key));
        let text = |key: &'static str| String::deserialize(field(key)?);
        let any_text = |key: &str| Option::deserialize(&json[key]);
        Ok(match text("kind")?.as_str() {
            "down" => Self::Down(Point::deserialize(json)?),
            "move" => Self::Move(Point::deserialize(json)?),
            "up" => Self::Up(Point::deserialize(json)?),
            "leave" => Self::Leave,
            "cancel" => Self::Cancel,
            "wheel" => Self::Wheel { pixels: f32::deserialize(field("pixels")?)? },
            "key" => Self::Key(KeyPress::deserialize(json)?),
            "focus" => Self::Focus { field: any_text("field")? },
            "typed" => Self::Typed { text: text("text")? },
            "size" => Self::Size(CanvasSize::deserialize(json)?),
            "file" => Self::File { name: text("name")? },
            "trouble" => Self::Trouble { text: text("text")? },
            "deferred-failed" => Self::DeferredFailed,
            "address" => Self::Address { address: Vec::deserialize(field("address")?)? },
            "back" => Self::Back { screen: text("screen")? },
            "pet-changed" => Self::PetChanged,
            "fonts-changed" => Self::FontsChanged,
            "font-failed" => Self::FontFailed { text: text("text")? },
            "context-lost" => Self::ContextLost,
            "context-restored" => Self::ContextRestored,
            "closing" => Self::Closing,
            "stats" => Self::Stats { text: any_text("text")? },
            "widgets" => Self::Widgets,
            other => return Err(Error::custom(format!("unknown kind `{other}`"))),
        })
    }
}

/// In layout pixels, from the canvas's upper left corner.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(in crate::app) struct Point {
    x: f32,
    y: f32,
}

impl From<Point> for Vec2 {
    fn from(Point { x, y }: Point) -> Self {
        vec2(x, y)
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(in crate::app) struct CanvasSize {
    width: u32,
    height: u32,
    density: f32,
}

impl Default for CanvasSize {
    fn default() -> Self {
        Self { width: 1, height: 1, density: 1.0 }
    }
}

impl CanvasSize {
    pub(super) fn device_pixels(self) -> [u32; 2] {
        [self.width, self.height].map(|side| side.clamp(1, 16_384))
    }

    /// The device pixels to a layout pixel.
    pub(super) fn density(self) -> f32 {
        self.density.clamp(0.1, 16.0)
    }

    pub(super) fn layout_pixels(self) -> [u32; 2] {
        self.device_pixels().map(|side| ((side as f32 / self.density()) as u32).max(1))
    }
}

#[derive(Debug, Deserialize)]
pub(in crate::app) struct KeyPress {
    /// The browser's name for it.
    key: String,
    shift: bool,
    /// Whether Ctrl or Cmd is held.
    command: bool,
}

impl KeyPress {
    /// Nothing, for a key that the app has no use for.
    pub(super) fn event(self) -> Option<Event> {
        let key = match self.key.as_str() {
            "Tab" if self.shift => Key::BackTab,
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
            "Backspace" => Key::Backspace,
            "Delete" => Key::Delete,
            other => return other.parse().ok().map(|character| self.character(character)),
        };
        Some(Event::Key(key))
    }

    fn character(&self, character: char) -> Event {
        match (self.command, self.shift) {
            (false, _) => Event::Text(character.to_string()),
            (true, false) => Event::Key(Key::Command(character.to_ascii_lowercase())),
            (true, true) => Event::Key(Key::Command(character.to_ascii_uppercase())),
        }
    }
}
