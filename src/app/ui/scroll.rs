//! An area whose contents may be taller than it is.

use super::canvas::View;
use super::{Doing, Flow, Key, Rect, Role, Signal, Target, Tone, Ui};
use crate::geometry::{Path, Vec2, vec2};
use crate::medium::Paint;

/// The margin round the contents. The bar runs in the right one.
const MARGIN_PX: f32 = 14.0;
/// How quickly a flung page slows down, and how far an arrow key moves it.
const FRICTION_HZ: f32 = 3.5;
const LINE_PX: f32 = 60.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Scroll {
    offset: f32,
    /// Where it was in the last frame, and its speed in pixels a second.
    last_offset: f32,
    pub(super) speed: f32,
    window: Rect,
    /// The height of the contents, margins and all.
    pub(super) height: f32,
}

impl Scroll {
    fn go_to(&mut self, offset: f32) {
        self.offset = offset.min(self.height - self.window.size.y).max(0.0);
    }

    /// A frame: while it is `held` it learns its speed, and once let go it coasts.
    fn advance(&mut self, seconds: f32, held: bool) {
        if held {
            self.speed = 0.5 * (self.speed + (self.offset - self.last_offset) / seconds);
        } else {
            self.speed *= if self.speed.abs() < 20.0 { 0.0 } else { (1.0 - FRICTION_HZ * seconds).max(0.0) };
            self.go_to(self.offset + self.speed * seconds);
        }
        self.last_offset = self.offset;
    }
}

impl Ui {
    /// Runs `fill` with a flow that starts at the top of a box and may go on past its bottom.
    pub(crate) fn scroll(&mut self, rect: Rect, name: &'static str, fill: impl FnOnce(&mut Self, &mut Flow)) {
        let held = self
            .hold
            .as_ref()
            .is_some_and(|hold| hold.doing == Doing::Scrolling && hold.target.scroll == Some(name));
        let scroll = self.scrolls.entry(name).or_default();
        scroll.window = rect;
        if self.seconds > 0.0 {
            scroll.advance(self.seconds, held);
        }
        let offset = vec2(0.0, -libm::roundf(scroll.offset));

        self.scrolling = Some(name);
        self.sense(name, rect, Role::Backdrop);
        let outer = self.canvas.set_view(View { offset, clip: rect });
        let mut flow = Flow::new(rect.shrunk(MARGIN_PX, 0.0).moved(vec2(0.0, 4.0)));
        fill(self, &mut flow);
        self.scrolling = None;

        let mut scroll = Scroll { height: flow.bottom - rect.at.y + MARGIN_PX / 2.0, ..self.scrolls[name] };
        scroll.go_to(scroll.offset);
        self.bar(name, &mut scroll);
        self.canvas.set_view(outer);
        self.scrolls.insert(name, scroll);
    }

    fn bar(&mut self, name: &str, scroll: &mut Scroll) {
        let (mut window, hidden) = (scroll.window, scroll.height - scroll.window.size.y);
        if hidden < 1.0 {
            return;
        }
        let track = window.cut_right(MARGIN_PX).shrunk(0.0, 4.0);
        let length = (track.size.y * window.size.y / scroll.height).max(30.0);
        let travel = (track.size.y - length).max(1.0);
        self.canvas.set_view(View { offset: Vec2::ZERO, clip: scroll.window });
        if let Some(Signal::Drag(point)) = self.sense(&format!("{name} bar"), track, Role::Handle).signal {
            scroll.go_to((point.y - track.at.y - length / 2.0) / travel * hidden);
        }
        self.canvas
            .set_view(View { offset: vec2(0.0, travel * scroll.offset / hidden), clip: scroll.window });
        self.canvas.piece(
            "bar",
            Rect::new(track.at + vec2(4.0, 0.0), vec2(5.0, length)),
            |sketch, bounds| {
                sketch.paint(&Path::rounded(bounds, 2.5), &Paint::flat(Tone::Quiet.color().with_alpha(0.55)));
            },
        );
    }

    /// The area that scrolls when the pointer and the focus are in none: the last one on the screen.
    pub(super) fn main_scroll(&self) -> Option<&'static str> {
        self.targets.iter().rev().find_map(|target| target.scroll)
    }

    pub(super) fn scroll_by(&mut self, name: &str, pixels: f32) {
        if let Some(scroll) = self.scrolls.get_mut(name) {
            scroll.go_to(scroll.offset + pixels);
        }
    }

    /// Goes back to the top.
    pub(crate) fn rewind(&mut self, name: &str) {
        self.scroll_by(name, f32::MIN);
    }

    pub(super) fn page(&mut self, name: Option<&'static str>, key: Key) {
        let Some(name) = name.or(self.main_scroll()) else { return };
        let page = self.scrolls[name].window.size.y - LINE_PX;
        let steps = [
            (Key::PageUp, -page),
            (Key::PageDown, page),
            (Key::Home, f32::MIN),
            (Key::End, f32::MAX),
            (Key::Up, -LINE_PX),
            (Key::Down, LINE_PX),
        ];
        if let Some((_, pixels)) = steps.into_iter().find(|(each, _)| *each == key) {
            self.scroll_by(name, pixels);
        }
    }

    /// Scrolls as little as shows a widget.
    pub(crate) fn reveal(&mut self, Target { rect, scroll, .. }: &Target) {
        let Some(name) = scroll else { return };
        let window = self.scrolls[name].window.shrunk(0.0, MARGIN_PX);
        self.scroll_by(name, rect.at.y - rect.kept_in(window).at.y);
    }
}
