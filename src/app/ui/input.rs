//! Events, and which widget hears each. They are routed by where the widgets were in the last pass.

use super::{Rect, Ui};
use crate::geometry::{Vec2, vec2};

/// How far a press may move and still be a tap.
const SLOP_PX: f32 = 8.0;

/// Something that the user did. Points are in layout pixels.
#[derive(Clone, Debug, PartialEq)]
#[allow(dead_code, reason = "each platform sends only some")]
pub(crate) enum Event {
    Down(Vec2),
    Move(Vec2),
    Up(Vec2),
    /// The pointer has left the window, or the finger the glass.
    Leave,
    /// Scrolls on by so many pixels.
    Wheel(f32),
    Key(Key),
    /// The system has taken a touch away.
    Cancel,
    Text(String),
    /// Text that only a field takes.
    Paste(String),
    /// From a real input that stands in for a field: it has the focus, or has lost it; and all that it now holds.
    Focus(Option<String>),
    Retype(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Tab,
    BackTab,
    Enter,
    Escape,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    Backspace,
    Delete,
    /// A small letter with Ctrl or Cmd; a capital if Shift is held too.
    Command(char),
}

impl Key {
    /// The way that an arrow points.
    pub(crate) fn way(self) -> Option<Vec2> {
        let arrows =
            [(Self::Left, -Vec2::X), (Self::Right, Vec2::X), (Self::Up, -Vec2::Y), (Self::Down, Vec2::Y)];
        arrows.into_iter().find(|(key, _)| *key == self).map(|(_, way)| way)
    }
}

/// What a widget listens for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Button,
    /// Drags, and the left and right arrows.
    Slider,
    Field,
    /// Taps, and all four arrows.
    Grid,
    /// Taps alone; the keyboard passes it by.
    Backdrop,
    /// Drags alone.
    Handle,
}

/// What a widget is told.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Signal {
    /// Tapped at a point, or worked from the keyboard.
    Press(Option<Vec2>),
    Drag(Vec2),
    Key(Key),
    Text(String),
    Retype(String),
}

/// Where a widget is.
#[derive(Clone, Debug)]
pub(crate) struct Target {
    pub(crate) name: String,
    pub(crate) role: Role,
    /// What it holds, or how it stands, in words.
    pub(crate) text: String,
    /// On the screen, and the part of it that shows.
    pub(crate) rect: Rect,
    pub(crate) visible: Rect,
    /// The scrolling area that it is in.
    pub(super) scroll: Option<&'static str>,
}

/// A button or a finger that is down.
#[derive(Clone, Debug)]
pub(super) struct Hold {
    pub(super) target: Target,
    start: Vec2,
    pub(super) doing: Doing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Doing {
    Pressing,
    Dragging,
    Scrolling,
}

impl Target {
    pub(crate) fn takes_focus(&self) -> bool {
        !matches!(self.role, Role::Backdrop | Role::Handle)
    }
}

impl Ui {
    pub(super) fn under(&self, point: Vec2) -> Option<&Target> {
        self.targets.iter().rev().find(|target| target.visible.contains(point))
    }

    pub(crate) fn focused(&self) -> Option<&Target> {
        self.targets.iter().find(|target| Some(&target.name) == self.focus.as_ref())
    }

    /// Takes in an event, and says whether it needs a pass to act on it.
    pub(crate) fn hear(&mut self, event: Event) -> bool {
        let idle = matches!(event, Event::Move(_) | Event::Leave) && self.hold.is_none();
        match event {
            Event::Down(point) => {
                (self.pointer, self.keyboard) = (Some(point), false);
                self.gesture += 1;
                self.scrolls.values_mut().for_each(|scroll| scroll.speed = 0.0);
                let target = self.under(point).cloned();
                self.focus =
                    target.as_ref().filter(|target| target.takes_focus()).map(|target| target.name.clone());
                self.hold = target.map(|target| Hold { target, start: point, doing: Doing::Pressing });
            }
            Event::Move(point) => self.pointer_moved(point),
            Event::Up(point) => {
                self.pointer_moved(point);
                let is_tap =
                    |hold: &Hold| hold.doing == Doing::Pressing && hold.target.visible.contains(point);
                if let Some(hold) = self.hold.take().filter(is_tap) {
                    self.gesture += 1;
                    self.signal = Some((hold.target.name, Signal::Press(Some(point))));
                }
            }
            Event::Leave => self.pointer = None,
            Event::Cancel => self.hold = None,
            Event::Wheel(pixels) => {
                let under = self.pointer.and_then(|point| self.under(point)?.scroll);
                under.or(self.main_scroll()).into_iter().for_each(|name| self.scroll_by(name, pixels));
            }
            Event::Key(key) => self.key_pressed(key),
            Event::Text(text) | Event::Paste(text)
                if self.focused().is_some_and(|target| target.role == Role::Field) =>
            {
                self.signal = self.focus.clone().map(|name| (name, Signal::Text(text)));
            }
            Event::Text(text) if text == " " => self.key_pressed(Key::Enter),
            Event::Text(text) => {
                (self.gesture, self.unclaimed) = (self.gesture + 1, Some(Signal::Text(text.to_lowercase())))
            }
            Event::Paste(_) => {}
            Event::Focus(name) => (self.focus, self.gesture) = (name, self.gesture + 1),
            Event::Retype(text) => self.signal = self.focus.clone().map(|name| (name, Signal::Retype(text))),
        }
        !idle
    }

    fn pointer_moved(&mut self, point: Vec2) {
        let before = self.pointer.replace(point).unwrap_or(point);
        self.stirred |= before != point;
        let Some(Hold { target, start, doing }) = &mut self.hold else { return };
        let (travel, drags) = ((point - *start).abs(), matches!(target.role, Role::Slider | Role::Handle));
        let mut from = before;
        if *doing == Doing::Pressing {
            // A slider lets a finger that is going up or down scroll past it.
            if drags && (travel.x > travel.y.max(2.0) || target.scroll.is_none()) {
                *doing = Doing::Dragging;
            } else if target.scroll.is_some() && travel.y > SLOP_PX {
                (*doing, from) = (Doing::Scrolling, *start);
            }
        }
        match (*doing, target.scroll) {
            (Doing::Dragging, _) => self.signal = Some((target.name.clone(), Signal::Drag(point))),
            (Doing::Scrolling, Some(name)) => self.scroll_by(name, from.y - point.y),
            _ => {}
        }
    }

    fn key_pressed(&mut self, key: Key) {
        use Key::*;
        self.gesture += 1;
        let focused = self.focused().cloned();
        let signal = match (focused.as_ref().map(|target| target.role), key) {
            (_, Tab | BackTab) => return self.tab(key == BackTab),
            (Some(Role::Button | Role::Grid), Enter) => Signal::Press(None),
            (
                Some(Role::Field),
                Left | Right | Home | End | Backspace | Delete | Enter | Escape | Command('a'),
            )
            | (Some(Role::Slider), Left | Right | Home | End)
            | (Some(Role::Grid), Left | Right | Up | Down) => Signal::Key(key),
            (_, Left | Right | Up | Down) => return self.step(focused.as_ref(), key),
            (_, PageUp | PageDown | Home | End) => {
                return self.page(focused.and_then(|target| target.scroll), key);
            }
            _ => return self.unclaimed = Some(Signal::Key(key)),
        };
        self.signal = focused.map(|target| (target.name, signal));
    }

    fn tab(&mut self, back: bool) {
        let mut order: Vec<_> = self.targets.iter().filter(|target| target.takes_focus()).collect();
        if back {
            order.reverse();
        }
        let next =
            order.iter().position(|target| Some(&target.name) == self.focus.as_ref()).map_or(0, |at| at + 1);
        self.move_focus(order.get(next).or(order.first()).copied().cloned());
    }

    /// Moves the focus to the nearest widget that an arrow points at. With none to go to, the arrow scrolls.
    fn step(&mut self, from: Option<&Target>, key: Key) {
        let way = key.way().unwrap_or(Vec2::Y);
        let Some(from) = from else {
            let grid = self.targets.iter().find(|target| target.role == Role::Grid).cloned();
            self.signal = grid.as_ref().map(|grid| (grid.name.clone(), Signal::Key(key)));
            self.move_focus(grid);
            return self.page(None, key);
        };
        let cost = |to: &Target| {
            let gap = (to.rect.at - from.rect.end()).max(from.rect.at - to.rect.end());
            let ahead = (to.rect.center() - from.rect.center()).dot(way) > 0.0 && gap.dot(way.abs()) > -4.0;
            let reachable = to.takes_focus() && (to.scroll == from.scroll || !to.visible.is_empty());
            let aside = gap.max(Vec2::ZERO).dot(vec2(way.y, way.x).abs());
            (ahead && reachable)
                .then(|| gap.dot(way.abs()) + 3.0 * aside + 0.01 * to.rect.at.distance(from.rect.at))
        };
        match self.targets.iter().filter_map(|to| Some((cost(to)?, to))).min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((_, to)) => self.move_focus(Some(to.clone())),
            None => self.page(from.scroll, key),
        }
    }

    fn move_focus(&mut self, to: Option<Target>) {
        self.keyboard = true;
        to.iter().for_each(|target| self.reveal(target));
        self.focus = to.map(|target| target.name);
    }
}
