//! Setting a text: from characters to traced outlines.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::Text;
use super::fonts::{self, Fonts};
use super::shaping::Line;
use super::tracing::Tracer;
use crate::geometry::vec2;
use crate::medium::lines;

/// The drop from one line to the next, in ems.
const LEADING: f32 = 1.36;

/// Who sets type for an app that carries neither fonts nor the code that reads them.
#[cfg(target_family = "wasm")]
pub(crate) static SETTER: std::sync::OnceLock<fn(&str, bool) -> Option<Text>> = std::sync::OnceLock::new();

#[cfg(all(feature = "app", target_family = "wasm"))]
pub(super) fn somewhere(text: &str, centred: bool) -> Option<Text> {
    SETTER.get()?(text, centred)
}

#[cfg(not(all(feature = "app", target_family = "wasm")))]
pub(super) fn somewhere(text: &str, centred: bool) -> Option<Text> {
    set(text, centred, &fonts::Embedded)
}

/// Nothing, if a font that it needs is not there yet.
pub(crate) fn set(text: &str, centred: bool, fonts: &dyn Fonts) -> Option<Text> {
    let plain = |c: char| match c {
        _ if c.is_whitespace() && (c.is_control() || c > '\u{ff}') => Some(' '),
        _ => Some(c).filter(|c| !c.is_control()),
    };
    let texts: Vec<String> = lines(text).map(|line| line.chars().filter_map(plain).nfc().collect()).collect();
    let clusters = || texts.iter().flat_map(|text| text.graphemes(true));
    let mut faces = fonts::choose(clusters(), fonts)?;
    let lines: Vec<_> = texts.iter().map(|text| Line::new(text, &faces)).collect();
    let width = lines.iter().map(|line| line.width).fold(0.0, f32::max);
    let mut tracer = Tracer::default();
    for (row, line) in lines.iter().enumerate() {
        let indent = if centred { 0.5 } else { f32::from(line.right_to_left) };
        tracer.line(&line.glyphs, vec2(indent * (width - line.width), -LEADING * row as f32));
    }
    let missing = clusters().filter(|cluster| matches!(faces.remove(cluster), Some(None)));
    Some(Text {
        missing: missing.map(str::to_owned).collect(),
        right_to_left: lines.first().is_some_and(|line| line.right_to_left),
        blots: tracer.blots,
        width,
        awaited: false,
    })
}
