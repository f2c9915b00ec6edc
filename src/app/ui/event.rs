//! What a platform tells the widgets.

use crate::geometry::Vec2;

/// Something that the user did. Points are in layout pixels.
#[derive(Clone, Debug, PartialEq)]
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
    #[cfg(not(target_family = "wasm"))]
    Paste(String),
    /// The real input that stands in for a named field has the focus, or none has.
    #[cfg(any(test, target_family = "wasm"))]
    Focus(Option<String>),
    /// All that the real input with the focus now holds.
    #[cfg(any(test, target_family = "wasm"))]
    Retype(String),
    /// The browser's Back, which closes every sheet.
    #[cfg(any(test, target_family = "wasm"))]
    Back,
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
