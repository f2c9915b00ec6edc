//! A line of text to type in.

use unicode_bidi::{Direction, get_base_direction};
use unicode_segmentation::UnicodeSegmentation;

use super::canvas::View;
use super::look::tablet;
use super::{Key, Rect, Role, Signal, Style, Tone, Ui};
use crate::app::deferred;
use crate::geometry::{Color, Path, Vec2, vec2};
use crate::medium::{Paint, Size};

/// A field holds more than any name, so that too long a one is refused rather than cut short.
const LONGEST: usize = 400;

/// What has come of typing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Entry {
    Changed(String),
    /// By Enter.
    Entered(String),
    /// The focus has gone elsewhere since a change.
    Left(String),
}

impl Entry {
    pub(crate) fn finished(self) -> Option<String> {
        if let Self::Entered(text) | Self::Left(text) = self { Some(text) } else { None }
    }
}

/// A field that has the focus.
#[derive(Clone, Debug)]
pub(crate) struct Typing {
    text: String,
    /// A byte offset; or `None` while all is selected, so that typing replaces it.
    caret: Option<usize>,
    /// What it held before it was typed in, if it has been since the last Enter.
    before: Option<String>,
}

impl Typing {
    fn new(text: &str) -> Self {
        Self { text: text.to_owned(), caret: None, before: None }
    }

    /// Returns whether the text has changed.
    pub(crate) fn edit(&mut self, signal: &Signal) -> bool {
        let [start, end] = self.caret.map_or([0, self.text.len()], |caret| [caret; 2]);
        let step = |cluster: Option<&str>| cluster.map_or(0, str::len);
        let before = start - step(self.text[..start].graphemes(true).next_back());
        let after = end + step(self.text[end..].graphemes(true).next());
        let (range, typed) = match signal {
            Signal::Text(typed) => (start..end, typed.trim_matches(['\r', '\n'])),
            #[cfg(any(test, target_family = "wasm"))]
            Signal::Retype(typed) => (0..self.text.len(), &**typed),
            Signal::Key(Key::Backspace) => (before..end, ""),
            Signal::Key(Key::Delete) => (start..after, ""),
            Signal::Key(key) => {
                let places =
                    [(Key::Left, before), (Key::Right, after), (Key::Home, 0), (Key::End, self.text.len())];
                self.caret = places.into_iter().find(|(each, _)| each == key).map(|(_, caret)| caret);
                return false;
            }
            _ => return false,
        };
        let room =
            LONGEST.saturating_sub(self.text.chars().count() - self.text[range.clone()].chars().count());
        let typed: String = typed.chars().map(|c| if c.is_control() { ' ' } else { c }).take(room).collect();
        self.caret = Some(range.start + typed.len());
        self.before.get_or_insert_with(|| self.text.clone());
        self.text.replace_range(range, &typed);
        true
    }
}

impl Ui {
    /// Whether the field with the focus has typing to undo. If not, undo is the app's.
    pub(super) fn is_typing(&self) -> bool {
        self.focus
            .as_ref()
            .and_then(|name| self.fields.get(name))
            .is_some_and(|typing| typing.before.is_some())
    }

    /// A field with its name before it.
    pub(crate) fn labelled_field(&mut self, mut rect: Rect, name: &str, value: &str) -> Option<Entry> {
        let width = self.text_width(name, Style::BODY) + 9.0;
        self.label(rect.cut_left(width).moved(vec2(3.0, 0.0)), name, Style::BODY);
        self.field(rect, name, value, Style::BODY)
    }

    /// Shows `value` until it is typed in, and its name while it is empty.
    pub(crate) fn field(&mut self, rect: Rect, name: &str, value: &str, style: Style) -> Option<Entry> {
        let response = self.sense(name, rect, Role::Field);
        let typing =
            self.fields.remove(name).filter(|typing| typing.before.is_some() || typing.text == value);
        let mut typing = typing.unwrap_or_else(|| Typing::new(value));
        let entry = match &response.signal {
            _ if !response.focused => typing.before.is_some().then(|| Entry::Left(typing.text.clone())),
            Some(Signal::Key(Key::Enter)) => {
                typing.caret = None;
                typing.before = None;
                Some(Entry::Entered(typing.text.clone()))
            }
            Some(Signal::Key(Key::Command('z'))) => {
                typing = Typing::new(typing.before.as_deref().unwrap_or(value));
                Some(Entry::Changed(typing.text.clone()))
            }
            Some(Signal::Key(Key::Escape)) => {
                typing = Typing::new(value);
                self.focus = None;
                // Whatever the field is on may want to close too.
                self.unclaimed = response.signal.clone();
                None
            }
            Some(signal) => {
                deferred::edit_field(&mut typing, signal).then(|| Entry::Changed(typing.text.clone()))
            }
            None => None,
        };
        self.canvas
            .piece("field", rect, |sketch, bounds| tablet(sketch, bounds, Color::hex(0xfffefa), false));
        self.focus_ring(rect, &response);
        self.describe(&typing.text);
        if self.canvas.shows(rect) && !(self.real_fields && response.focused) {
            self.typed(rect.shrunk(10.0, 0.0), name, &typing, response.focused, style);
        }
        self.fields.extend(response.focused.then(|| (name.to_owned(), typing)));
        entry
    }

    /// The text and its caret, slid along so that the caret shows.
    fn typed(
        &mut self,
        room: Rect,
        hint: &str,
        Typing { text, caret, .. }: &Typing,
        focused: bool,
        style: Style,
    ) {
        let width = self.text_width(text, style) + 1.0;
        let mut x = self.text_width(&text[..caret.unwrap_or(text.len())], style) + 2.0;
        // A page's caret is the browser's, so it is spared the tables of directions.
        if !cfg!(target_family = "wasm") && get_base_direction(text.as_str()) == Direction::Rtl {
            x = width - x;
        }
        let line = Rect::new(room.at, vec2(width, room.size.y));
        let outer = (width > room.size.x).then(|| {
            let View { offset, clip } = self.canvas.view;
            let slide = if focused { (room.size.x - x).min(0.0) } else { 0.0 };
            self.canvas.set_view(View {
                offset: offset + vec2(slide, 0.0),
                clip: room.shrunk(-3.0, 0.0).moved(offset).overlap(clip),
            })
        });
        if focused && caret.is_none() && !text.is_empty() {
            self.canvas.piece("selected", line.shrunk(-2.0, 8.0), |sketch, bounds| {
                sketch.paint(&Path::rounded(bounds, 3.0), &Paint::flat(Tone::Lead.color().lighter(0.5)));
            });
        } else if focused {
            self.canvas.piece(
                "caret",
                Rect::new(room.at + Vec2::X * (x - 1.0), vec2(2.0, room.size.y)).shrunk(0.0, 9.0),
                |sketch, bounds| {
                    sketch.line(
                        &Path::line([[1.0, 0.0], [1.0, bounds.max.y]]),
                        Tone::Accent.color(),
                        Size::M,
                    );
                },
            );
        }
        match text.is_empty() {
            true => self.label(room.shrunk(5.0, 0.0), hint, style.toned(Tone::Quiet)),
            false => self.label(line, text, style),
        }
        if let Some(view) = outer {
            self.canvas.set_view(view);
        }
    }
}

#[cfg(test)]
#[test]
fn editing_goes_by_whole_characters() {
    let mut typing = Typing::new("old");
    let (text, key) = (|text: &str| Signal::Text(text.into()), Signal::Key);
    for signal in [
        text("a👩‍🚀e\u{308}z\n"),
        key(Key::Left),
        key(Key::Backspace),
        key(Key::Home),
        key(Key::Right),
        key(Key::Delete),
        text("b"),
    ] {
        typing.edit(&signal);
    }
    assert_eq!(typing.text, "abz");
    typing.edit(&text(&"x".repeat(1000)));
    assert_eq!(typing.text.len(), LONGEST);
}
