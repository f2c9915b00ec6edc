//! A widget as events see it: where it is, what it listens for and what it is told.

use super::{Key, Rect};
use crate::geometry::Vec2;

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
    #[cfg(any(test, target_family = "wasm"))]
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
    pub(super) start: Vec2,
    pub(super) doing: Doing,
}

/// A press that has ended, and the widget that it was on.
#[derive(Clone, Debug)]
pub(super) struct Tap {
    pub(super) name: String,
    pub(super) point: Vec2,
    pub(super) seconds_ago: f32,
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
