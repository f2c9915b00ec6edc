//! Words on the screen. They are in the stroke letters, so no font is opened unless a user's text needs one.

use std::collections::HashMap;

use super::{Flow, Rect, Tone, Ui};
use crate::app::deferred;
use crate::app::platform::TYPESETTER;
use crate::geometry::vec2;
use crate::keyword::is_invisible;
use crate::medium::{Letters, Size};
use crate::text::{Text, Typesetter};

/// No more than this many characters of any one text are shown.
const LONGEST: usize = 600;
/// How many texts are remembered before all are forgotten.
const REMEMBERED: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Style {
    /// Of a capital, in layout pixels.
    height: u8,
    pen: Size,
    tone: Tone,
    centred: bool,
}

impl Style {
    pub(crate) const BODY: Self = Self { height: 13, pen: Size::M, tone: Tone::Ink, centred: false };
    pub(crate) const SMALL: Self = Self { height: 12, tone: Tone::Quiet, ..Self::BODY };
    pub(crate) const HEADING: Self = Self { height: 14, pen: Size::L, ..Self::BODY };
    pub(crate) const TITLE: Self = Self { height: 21, pen: Size::L, ..Self::BODY };

    pub(crate) const fn centred(self) -> Self {
        Self { centred: true, ..self }
    }

    pub(crate) const fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub(crate) const fn sized(self, height: u8) -> Self {
        Self { height, ..self }
    }

    pub(crate) fn line_height(self) -> f32 {
        libm::roundf(f32::from(self.height) * 1.75)
    }
}

/// A text as it is written.
pub(crate) enum Written {
    Strokes(String),
    Traced(Text),
}

impl Written {
    /// Until its fonts are here, the rest of a message can still be read.
    pub(crate) fn traced(text: &str, typesetter: Typesetter) -> Self {
        let traced = typesetter.set(text);
        if !traced.blots.is_empty() {
            return Self::Traced(traced);
        }
        let stand_in = |c: char| if Letters::can_write(c.encode_utf8(&mut [0; 4])) { c } else { '?' };
        Self::Strokes(text.chars().filter(|&c| !is_invisible(c)).map(stand_in).collect())
    }
}

/// Each text's width in capital heights, and how it is written.
#[derive(Default)]
pub(super) struct Writer(HashMap<String, (f32, Written)>);

impl Writer {
    fn set(&mut self, text: &str) -> &(f32, Written) {
        if !self.0.contains_key(text) {
            if self.0.len() > REMEMBERED {
                self.0.clear();
            }
            let written = match Letters::can_write(text) {
                true => Written::Strokes(text.to_owned()),
                false => deferred::trace_words(text, TYPESETTER),
            };
            let width = match &written {
                Written::Strokes(text) => Letters::new(1.0).width(text),
                Written::Traced(traced) => traced.width(),
            };
            self.0.insert(text.to_owned(), (width, written));
        }
        &self.0[text]
    }
}

fn clipped(text: &str) -> &str {
    text.char_indices().nth(LONGEST).map_or(text, |(end, _)| &text[..end])
}

impl Ui {
    pub(crate) fn text_width(&mut self, text: &str, style: Style) -> f32 {
        self.writer.set(clipped(text)).0 * f32::from(style.height)
    }

    /// One line, halfway down a box, and shrunk if it would not fit across.
    pub(crate) fn label(&mut self, rect: Rect, text: &str, style: Style) {
        if !self.canvas.shows(rect) || text.is_empty() {
            return;
        }
        let text = clipped(text);
        let (width, written) = self.writer.set(text);
        self.canvas.piece((text, style), rect, |sketch, bounds| {
            let height = f32::from(style.height).min(rect.size.x / width);
            let x = if style.centred { bounds.center().x - 0.5 * width * height } else { 0.0 };
            let start = vec2(x, libm::roundf(bounds.center().y - 0.45 * height));
            let letters = Letters::new(height).with_size(style.pen).with_color(style.tone.color());
            match written {
                Written::Traced(traced) => {
                    deferred::write_traced(sketch, traced, start, &letters.with_size(Size::S))
                }
                Written::Strokes(text) => sketch.letters(text, start, &letters),
            }
        });
    }

    /// A text broken into lines that fit a width, between words where it can be.
    pub(crate) fn wrapped<'a>(&mut self, text: &'a str, width: f32, style: Style) -> Vec<&'a str> {
        let text = clipped(text);
        let mut lines = Vec::new();
        let mut start = 0;
        let mut used = 0.0;
        // A word on its own lacks the gap after its last letter.
        let gap = 0.24 * f32::from(style.height);
        for word in text.split_inclusive([' ', '/']) {
            let at = word.as_ptr().addr() - text.as_ptr().addr();
            let too_long = self.text_width(word, style) > width;
            let pieces = match too_long {
                false => vec![(0, word)],
                true if Letters::can_write(word) => word.match_indices(|_| true).collect(),
                true => deferred::clusters(word),
            };
            for (within, piece) in pieces {
                if used > 0.0 && used + self.text_width(piece.trim_end(), style) > width {
                    lines.push(text[start..at + within].trim_end());
                    start = at + within;
                    used = 0.0;
                }
                used += self.text_width(piece, style) + gap;
            }
        }
        lines.push(&text[start..]);
        lines
    }

    pub(crate) fn paragraph(&mut self, flow: &mut Flow, text: &str, style: Style) {
        let lines = self.wrapped(text, flow.width, style);
        let mut room = flow.row(lines.len() as f32 * style.line_height());
        for line in lines {
            self.label(room.cut_top(style.line_height()), line, style);
        }
    }

    /// A heading, with room above it.
    pub(crate) fn heading(&mut self, flow: &mut Flow, text: &str) {
        flow.skip(8.0);
        self.label(flow.row(22.0), text, Style::HEADING);
    }
}

#[cfg(test)]
#[test]
fn a_message_can_be_read_without_the_font_for_a_name_in_it() {
    let waiting = Typesetter(|_, _| Text { blots: Vec::new(), width: 0.0, missing: Vec::new() });
    let written = Written::traced("홍길 was not saved", waiting);
    assert!(matches!(written, Written::Strokes(text) if text == "?? was not saved"));
    assert!(matches!(Written::traced("홍길 was not saved", TYPESETTER), Written::Traced(_)));
}
