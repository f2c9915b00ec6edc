//! Names for files.

use std::fmt::Write as _;

use unicode_normalization::UnicodeNormalization;

use crate::geometry::Seed;

/// The most bytes of a name that go into a file name. File systems allow 255 in all.
const NAME_BYTES: usize = 180;

/// A name as one harmless file name on any system. What is not plainly safe is written as `%XX`.
/// Accents are composed, and a name that is cut short ends in a hash of all of it.
pub(crate) fn escaped(name: &str) -> String {
    let name: String = name.nfc().collect();
    let stem = name.split('.').next().unwrap_or(&name).trim_end().to_ascii_uppercase();
    let device = matches!(stem.as_str(), "CON" | "PRN" | "AUX" | "NUL")
        || (stem.len() == 4
            && (stem.starts_with("COM") || stem.starts_with("LPT"))
            && stem.ends_with(char::is_numeric));
    let mut escaped = String::new();
    for (index, c) in name.char_indices() {
        let at_end = index == 0 || index + c.len_utf8() == name.len();
        let unsafe_here = c.is_control() || r#"/\:*?"<>|%{}"#.contains(c) || (at_end && ". -~".contains(c));
        if escaped.len() >= NAME_BYTES {
            _ = write!(escaped, "~{:012x}", Seed::new(0).named(&name).bits() >> 16);
            break;
        } else if unsafe_here || (device && index == 0) {
            for byte in c.encode_utf8(&mut [0; 4]).bytes() {
                _ = write!(escaped, "%{byte:02X}");
            }
        } else {
            escaped.push(c);
        }
    }
    escaped
}
