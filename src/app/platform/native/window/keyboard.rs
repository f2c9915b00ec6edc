//! What a key means. miniquad reports a press twice: as a code, and as the character that it makes.
//!
//! On Linux a code follows the layout. On Windows and macOS it is only a position, so there the letter of a
//! shortcut is taken from the character.

use std::ops::RangeInclusive;

use miniquad::{KeyCode, KeyMods};

use super::desktop::Desktop;
use crate::app::ui::{Event, Key};

/// What macOS gives as the characters of the arrows, Home, End, Delete and the function keys.
const MAC_FUNCTION_KEYS: RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';

impl Desktop {
    fn codes_are_positions(self) -> bool {
        matches!(self, Self::Windows | Self::MacOs)
    }

    /// What a key's code means.
    pub(super) fn pressed(self, code: KeyCode, mods: KeyMods) -> Option<Event> {
        Some(Event::Key(match code {
            KeyCode::Tab if mods.shift => Key::BackTab,
            KeyCode::Tab => Key::Tab,
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::Escape => Key::Escape,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Delete => Key::Delete,
            // The codes of letters and digits are their ASCII capitals. Digits are in one place on every layout.
            _ => match char::from_u32(code as u32).filter(|_| is_command(mods))? {
                digit @ '0'..='9' => Key::Command(digit),
                letter @ 'A'..='Z' if !self.codes_are_positions() => command(letter, mods),
                _ => return None,
            },
        }))
    }

    /// What a key's character means.
    pub(super) fn typed(self, character: char, mods: KeyMods) -> Option<Event> {
        if !is_command(mods) {
            let is_function = self == Self::MacOs && MAC_FUNCTION_KEYS.contains(&character);
            return (!character.is_control() && !is_function).then(|| Event::Text(character.to_string()));
        }
        let key = match character {
            // Ctrl+A to Ctrl+Z.
            '\u{1}'..='\u{1a}' if self.codes_are_positions() => {
                command((b'@' + character as u8).into(), mods)
            }
            'a'..='z' | 'A'..='Z' if self.codes_are_positions() => command(character, mods),
            // Where a digit takes Shift, as on AZERTY, its code is of another character.
            '0'..='9' if mods.shift && !self.codes_are_positions() => Key::Command(character),
            _ => return None,
        };
        Some(Event::Key(key))
    }
}

/// Whether Ctrl or Cmd is held. Ctrl with Alt is how some keyboards type a character.
fn is_command(mods: KeyMods) -> bool {
    (mods.ctrl || mods.logo) && !mods.alt
}

fn command(letter: char, mods: KeyMods) -> Key {
    Key::Command(if mods.shift { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() })
}

#[cfg(test)]
mod tests {
    use super::Desktop::*;
    use super::*;

    const NONE: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const CTRL: KeyMods = KeyMods { ctrl: true, ..NONE };
    const CMD: KeyMods = KeyMods { logo: true, ..NONE };

    fn press(desktop: Desktop, code: KeyCode, character: char, mods: KeyMods) -> Vec<Event> {
        desktop.pressed(code, mods).into_iter().chain(desktop.typed(character, mods)).collect()
    }

    #[test]
    fn a_shortcut_is_the_letter_on_the_key_and_comes_once() {
        let presses = [
            ("AZERTY", Windows, KeyCode::Q, '\u{1}', CTRL, 'a'),
            ("AZERTY", MacOs, KeyCode::Q, 'a', CMD, 'a'),
            ("AZERTY", MacOs, KeyCode::Key2, 'é', CMD, '2'),
            ("AZERTY", X11, KeyCode::A, 'a', CTRL, 'a'),
            ("AZERTY", X11, KeyCode::Unknown, '2', KeyMods { shift: true, ..CTRL }, '2'),
            ("QWERTZ", Windows, KeyCode::Y, '\u{1a}', CTRL, 'z'),
            ("QWERTZ", Windows, KeyCode::Y, '\u{1a}', KeyMods { shift: true, ..CTRL }, 'Z'),
            ("QWERTZ", MacOs, KeyCode::Y, 'z', KeyMods { shift: true, ..CMD }, 'Z'),
            ("QWERTZ", MacOs, KeyCode::Z, '\u{19}', CTRL, 'y'),
            ("Dvorak", Windows, KeyCode::Semicolon, '\u{13}', CTRL, 's'),
            ("Russian", Wayland, KeyCode::Z, 'я', CTRL, 'z'),
            ("QWERTY", MacOs, KeyCode::Key2, '2', CMD, '2'),
        ];
        for (layout, desktop, code, character, mods, letter) in presses {
            let events = press(desktop, code, character, mods);
            assert_eq!(events, [Event::Key(Key::Command(letter))], "{layout} on {desktop:?}");
        }
    }

    #[test]
    fn the_function_keys_of_macos_type_nothing() {
        let keys = [
            (KeyCode::Left, '\u{f702}', Key::Left),
            (KeyCode::Delete, '\u{f728}', Key::Delete),
            (KeyCode::Home, '\u{f729}', Key::Home),
            (KeyCode::Backspace, '\u{7f}', Key::Backspace),
        ];
        for (code, character, key) in keys {
            assert_eq!(press(MacOs, code, character, NONE), [Event::Key(key)]);
        }
        assert_eq!(press(MacOs, KeyCode::F5, '\u{f708}', NONE), []);
    }

    #[test]
    fn alt_gr_types() {
        assert_eq!(press(Windows, KeyCode::Q, '@', KeyMods { alt: true, ..CTRL }), [Event::Text("@".into())]);
    }
}
