//! Which widget hears each event. They are routed by where the widgets were in the last pass.

use super::target::{Doing, Hold, Tap};
use super::{Event, Key, Role, Signal, Target, Ui};
use crate::geometry::{Vec2, vec2};

/// How far a press may move and still be a tap.
const SLOP_PX: f32 = 8.0;
/// How near in time and place the two halves of a double tap are.
const DOUBLE_TAP_SECONDS: f32 = 0.4;
const DOUBLE_TAP_PX: f32 = 24.0;

impl Ui {
    pub(super) fn under(&self, point: Vec2) -> Option<&Target> {
        self.targets.iter().rev().find(|target| target.visible.contains(point))
    }

    /// Takes in an event, and says whether it needs a pass to act on it.
    pub(crate) fn hear(&mut self, event: Event) -> bool {
        let idle = matches!(event, Event::Move(_) | Event::Leave) && self.hold.is_none();
        if matches!(event, Event::Wheel(_) | Event::Key(_) | Event::Text(_)) {
            // Nothing comes between the halves of a double tap.
            self.last_tap = None;
        }
        match event {
            Event::Down(point) if self.would_fall_through(point) => self.pointer = Some(point),
            Event::Down(point) => {
                self.pointer = Some(point);
                self.keyboard = false;
                self.gesture += 1;
                for scroll in self.scrolls.values_mut() {
                    scroll.speed = 0.0;
                }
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
                    self.last_tap = Some(Tap { name: hold.target.name.clone(), point, seconds_ago: 0.0 });
                    self.signal = Some((hold.target.name, Signal::Press(Some(point))));
                }
            }
            Event::Leave => self.pointer = None,
            Event::Cancel => self.hold = None,
            Event::Wheel(pixels) => {
                let under = self.pointer.and_then(|point| self.under(point)?.scroll);
                if let Some(name) = under.or(self.main_scroll()) {
                    self.scroll_by(name, pixels);
                }
            }
            Event::Key(key) => self.key_pressed(key),
            Event::Text(text) if self.is_in_field() => self.signal_focused(Signal::Text(text)),
            Event::Text(text) if text == " " => self.key_pressed(Key::Enter),
            Event::Text(text) => {
                self.gesture += 1;
                self.unclaimed = Some(Signal::Text(text.to_lowercase()));
            }
            #[cfg(not(target_family = "wasm"))]
            Event::Paste(text) => {
                if self.is_in_field() {
                    self.signal_focused(Signal::Text(text));
                }
            }
            #[cfg(any(test, target_family = "wasm"))]
            Event::Focus(name) => {
                self.gesture += 1;
                self.focus = name;
            }
            #[cfg(any(test, target_family = "wasm"))]
            Event::Retype(text) => self.signal_focused(Signal::Retype(text)),
            #[cfg(any(test, target_family = "wasm"))]
            Event::Back => self.closing = true,
        }
        !idle
    }

    /// Whether a press is the second of a double tap whose first has taken its widget away, or covered it.
    fn would_fall_through(&self, point: Vec2) -> bool {
        self.last_tap.as_ref().is_some_and(|tap| {
            tap.seconds_ago < DOUBLE_TAP_SECONDS
                && tap.point.distance(point) < DOUBLE_TAP_PX
                && self.under(tap.point).is_none_or(|target| target.name != tap.name)
        })
    }

    fn is_in_field(&self) -> bool {
        self.focused().is_some_and(|target| target.role == Role::Field)
    }

    fn signal_focused(&mut self, signal: Signal) {
        self.signal = self.focus.clone().map(|name| (name, signal));
    }

    fn pointer_moved(&mut self, point: Vec2) {
        let before = self.pointer.replace(point).unwrap_or(point);
        self.stirred |= before != point;
        let Some(Hold { target, start, doing }) = &mut self.hold else { return };
        let travel = (point - *start).abs();
        let drags = matches!(target.role, Role::Slider | Role::Handle);
        let mut from = before;
        if *doing == Doing::Pressing {
            // A slider lets a finger that is going up or down scroll past it.
            if drags && (travel.x > travel.y.max(2.0) || target.scroll.is_none()) {
                *doing = Doing::Dragging;
            } else if target.scroll.is_some() && travel.y > SLOP_PX {
                *doing = Doing::Scrolling;
                from = *start;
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
            (Some(Role::Field), Command('z')) if self.is_typing() => Signal::Key(key),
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
        if let Some(target) = &to {
            self.reveal(target);
        }
        self.focus = to.map(|target| target.name);
    }
}
