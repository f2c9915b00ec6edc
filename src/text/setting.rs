//! Setting a text: from characters to traced outlines.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::Text;
use super::fonts::{self, Embedded, Fonts};
use super::shaping::Line;
use super::tracing::Tracer;
use super::wrapping::{ELLIPSIS, caption};
use crate::Result;
use crate::geometry::vec2;
use crate::medium::{check_length, lines};

/// The drop from one line to the next, in ems.
const LEADING: f32 = 1.36;

/// How a text's lines are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrange {
    /// As they are given, each against the side that it is read from.
    AsGiven,
    /// As a name under a picture: broken into three at most, and centred.
    Caption,
}

/// A way to set texts whose length is already known to be modest.
///
/// Code that the app shares with the library is handed one. A program that never names [`Self::EMBEDDED`], as
/// the web page does not, is then linked without the fonts and the shaper.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Typesetter(pub(crate) fn(&str, Arrange) -> Text);

impl Typesetter {
    /// With the fonts in the program itself, and then the system's.
    pub(crate) const EMBEDDED: Self =
        Self(|text, arrange| set(text, arrange, &Embedded).expect("every bundled font is embedded"));

    pub(crate) fn set(self, text: &str) -> Text {
        self.0(text, Arrange::AsGiven)
    }

    pub(crate) fn caption(self, text: &str) -> Text {
        self.0(text, Arrange::Caption)
    }
}

impl Text {
    /// Shapes and traces at most 10,000 characters. Lines that read from the right are set against the right.
    pub fn new(text: &str) -> Result<Self> {
        check_length(text)?;
        Ok(Typesetter::EMBEDDED.set(text))
    }
}

/// Nothing, if `fonts` lacks a bundled font that the text needs.
pub(crate) fn set(text: &str, arrange: Arrange, fonts: &dyn Fonts) -> Option<Text> {
    let mut texts: Vec<String> =
        lines(text).map(|line| line.chars().filter_map(plain).nfc().collect()).collect();
    if arrange == Arrange::Caption {
        let name = texts.join(" ");
        let faces = fonts::choose(name.graphemes(true).chain([ELLIPSIS]), fonts)?;
        texts = caption(name.trim(), |piece| Line::new(piece, &faces).width);
    }
    let clusters = || texts.iter().flat_map(|text| text.graphemes(true));
    let mut faces = fonts::choose(clusters(), fonts)?;
    let lines: Vec<_> = texts.iter().map(|text| Line::new(text, &faces)).collect();
    let width = lines.iter().map(|line| line.width).fold(0.0, f32::max);
    let mut tracer = Tracer::default();
    for (row, line) in lines.iter().enumerate() {
        let indent = match arrange {
            Arrange::AsGiven => f32::from(line.right_to_left),
            Arrange::Caption => 0.5,
        };
        tracer.line(&line.glyphs, vec2(indent * (width - line.width), -LEADING * row as f32));
    }
    // Removing each cluster as it is met lists it only once.
    let missing = clusters().filter(|cluster| matches!(faces.remove(cluster), Some(None)));
    Some(Text { blots: tracer.blots, width, missing: missing.map(str::to_owned).collect() })
}

/// A tab or an unusual space becomes a plain one, and any other control character is dropped.
fn plain(c: char) -> Option<char> {
    if c.is_whitespace() && (c.is_control() || c > '\u{ff}') {
        return Some(' ');
    }
    (!c.is_control()).then_some(c)
}
