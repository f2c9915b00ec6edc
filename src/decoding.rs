//! Bytes as text.

use crate::{Error, Result};

pub(crate) const NOT_TEXT: &str = "it is not UTF-8 or UTF-16 text; save it as UTF-8";

/// Text from UTF-8 or UTF-16.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    let (mut text, used) = decode_some(bytes, bytes);
    if used < bytes.len() {
        return Err(Error::invalid(NOT_TEXT));
    }
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    Ok(text)
}

/// As much of some `bytes` as is text, in a file that begins with `start`; and how many of them that is.
pub(crate) fn decode_some(start: &[u8], bytes: &[u8]) -> (String, usize) {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().copied().map(unit);
        let text: String = char::decode_utf16(units).map_while(Result::ok).collect();
        let used = 2 * text.chars().map(char::len_utf16).sum::<usize>();
        (text, used)
    };
    match start {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, ..] | [_, 0, 0, 0, ..] => (String::new(), 0),
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, ..] => utf16(u16::from_be_bytes),
        _ => {
            let text = str::from_utf8(bytes).or_else(|error| str::from_utf8(&bytes[..error.valid_up_to()]));
            let text = text.unwrap_or_default();
            (text.to_owned(), text.len())
        }
    }
}
