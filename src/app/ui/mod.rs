//! A small kit of widgets, drawn with the pencil.
//!
//! A screen is a function that names its widgets afresh in each *pass*, and is told on the spot what was done
//! to each. There is a pass for every event and one for every frame, and only a frame's pass draws.

mod button;
mod canvas;
mod event;
mod field;
mod focus;
mod icon;
mod input;
mod layout;
mod look;
mod panel;
mod placing;
mod scroll;
mod slider;
mod target;
mod words;

use std::collections::HashMap;

pub(crate) use self::button::Button;
use self::canvas::Canvas;
pub(crate) use self::event::{Event, Key};
pub(crate) use self::field::{Entry, Typing};
pub(crate) use self::icon::Icon;
pub(crate) use self::layout::{Flow, GAP, ROW, Rect, span};
pub(crate) use self::look::Tone;
use self::target::{Doing, Hold, Tap};
pub(crate) use self::target::{Role, Signal, Target};
pub(crate) use self::words::{Style, Written};
use crate::geometry::Vec2;

/// Below this width, a screen is laid out for a phone.
const NARROW_PX: f32 = 640.0;

pub(crate) struct Ui {
    pub(crate) canvas: Canvas,
    /// The time since the last frame; 0 in a pass that only hears an event.
    pub(crate) seconds: f32,
    /// Counts presses and keys. All that one drag does has the same number.
    pub(crate) gesture: u64,
    /// The widgets from back to front.
    pub(crate) targets: Vec<Target>,
    /// Whether something else shows the text of the field that has the focus.
    pub(crate) real_fields: bool,
    /// Whether the screen has changed size since the last pass, as it does when a keyboard opens.
    resized: bool,
    pointer: Option<Vec2>,
    /// Whether the pointer has moved since the last frame, and the widget that it is over.
    stirred: bool,
    hot: Option<String>,
    hold: Option<Hold>,
    last_tap: Option<Tap>,
    focus: Option<String>,
    /// The title of the sheet that covers the screen, and what had the focus before there was one.
    pub(crate) sheet: Option<&'static str>,
    covered_focus: Option<String>,
    /// Whether this pass closes every sheet.
    closing: bool,
    /// Whether the keyboard moved the focus, so that it is shown.
    keyboard: bool,
    /// What this pass's event means to a named widget; or else a key that no widget took.
    signal: Option<(String, Signal)>,
    unclaimed: Option<Signal>,
    scrolls: HashMap<&'static str, scroll::Scroll>,
    /// The scrolling area that is being filled.
    scrolling: Option<&'static str>,
    fields: HashMap<String, Typing>,
    writer: words::Writer,
}

/// How a widget stands.
#[derive(Clone, Debug, Default)]
pub(crate) struct Response {
    pub(crate) signal: Option<Signal>,
    hot: bool,
    pub(crate) down: bool,
    focused: bool,
}

impl Response {
    pub(crate) fn pressed(&self) -> bool {
        matches!(self.signal, Some(Signal::Press(_)))
    }
}

impl Ui {
    pub(crate) fn new(size: [u32; 2], density: f32) -> Self {
        Self {
            canvas: Canvas::new(size, density),
            seconds: 0.0,
            gesture: 0,
            targets: Vec::new(),
            real_fields: false,
            resized: false,
            pointer: None,
            stirred: false,
            hot: None,
            hold: None,
            last_tap: None,
            focus: None,
            sheet: None,
            covered_focus: None,
            closing: false,
            keyboard: false,
            signal: None,
            unclaimed: None,
            scrolls: HashMap::new(),
            scrolling: None,
            fields: HashMap::new(),
            writer: words::Writer::default(),
        }
    }

    pub(crate) fn resize(&mut self, size: [u32; 2], density: f32) {
        if (self.canvas.scene.size, self.canvas.density) != (size, density) {
            self.canvas = Canvas::new(size, density);
            self.resized = true;
        }
    }

    /// Has everything drawn afresh.
    #[cfg(any(test, target_family = "wasm"))]
    pub(crate) fn forget(&mut self) {
        self.canvas = Canvas::new(self.canvas.scene.size, self.canvas.density);
        self.writer = words::Writer::default();
    }

    /// Says how the widget that was last declared stands.
    pub(crate) fn describe(&mut self, text: &str) {
        if let Some(target) = self.targets.last_mut() {
            text.clone_into(&mut target.text);
        }
    }

    /// Runs a pass: a frame's, if some `seconds` have gone by.
    pub(crate) fn pass(&mut self, seconds: Option<f32>, show: impl FnOnce(&mut Self)) {
        self.seconds = seconds.unwrap_or(0.0);
        self.hot = self.pointer.and_then(|point| self.under(point)).map(|target| target.name.clone());
        if let Some(tap) = &mut self.last_tap {
            tap.seconds_ago += self.seconds;
        }
        let before = std::mem::take(&mut self.targets);
        let sheet_before = self.sheet.take();
        self.canvas.begin(seconds.is_some());
        show(self);
        self.canvas.end();
        self.keep_focus(&before, sheet_before);
        self.closing = false;
        self.signal = None;
        self.unclaimed = None;
        self.stirred &= seconds.is_none();
        self.fields.retain(|name, _| self.targets.iter().any(|target| &target.name == name));
    }

    pub(crate) fn is_narrow(&self) -> bool {
        self.canvas.screen().size.x < NARROW_PX
    }

    pub(crate) fn is_dragging(&self) -> bool {
        self.hold.as_ref().is_some_and(|hold| hold.doing == Doing::Dragging)
    }

    /// Where the pointer is, if it has moved since the last frame.
    pub(crate) fn stirring(&self) -> Option<Vec2> {
        self.pointer.filter(|_| self.stirred)
    }

    /// Declares a widget, whose name is its own among those on the screen.
    /// Points in its signal are measured as its box is.
    pub(crate) fn sense(&mut self, name: &str, rect: Rect, role: Role) -> Response {
        let view = self.canvas.view;
        let is_it = |other: Option<&String>| other.is_some_and(|other| other == name);
        let rect = rect.moved(view.offset);
        self.targets.push(Target {
            name: name.to_owned(),
            role,
            text: String::new(),
            rect,
            visible: rect.overlap(view.clip),
            scroll: self.scrolling,
        });
        let signal = self.signal.take_if(|(to, _)| to == name).map(|(_, signal)| match signal {
            Signal::Press(point) => Signal::Press(point.map(|point| point - view.offset)),
            Signal::Drag(point) => Signal::Drag(point - view.offset),
            other => other,
        });
        let held =
            self.hold.as_ref().filter(|hold| hold.doing != Doing::Scrolling).map(|hold| &hold.target.name);
        Response {
            signal,
            hot: is_it(self.hot.as_ref()),
            down: is_it(held),
            focused: is_it(self.focus.as_ref()),
        }
    }

    /// Where the pointer is, if it is in the window.
    pub(crate) fn pointer(&self) -> Option<Vec2> {
        self.pointer
    }

    /// Whether this pass is for a key that no widget took. Only the first to ask is told.
    pub(crate) fn key(&mut self, key: Key) -> bool {
        self.unclaimed.take_if(|signal| *signal == Signal::Key(key)).is_some()
    }

    /// The same for a letter, in either case.
    pub(crate) fn letter(&mut self, letter: char) -> bool {
        self.unclaimed
            .take_if(|signal| matches!(signal, Signal::Text(text) if text.chars().eq([letter])))
            .is_some()
    }

    /// Runs `show` for what lies under a sheet, if one is `open`: it hears no key.
    pub(crate) fn beneath(&mut self, open: bool, show: impl FnOnce(&mut Self)) {
        let kept = self.unclaimed.take_if(|_| open);
        show(self);
        self.unclaimed = kept.or(self.unclaimed.take());
    }
}
