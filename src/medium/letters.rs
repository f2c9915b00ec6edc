//! Latin letters, digits and marks as pencil strokes.

use super::glyphs::{points, strokes};
use super::{Outline, Pencil, Size, Sketch};
use crate::geometry::{Color, Frame, Path, Seed, Vec2};
use crate::{Error, Result};

/// The pen's width as a share of the capitals' height, for each [`Size`].
const PENS: [f32; 3] = [0.075, 0.115, 0.165];

/// The gap between letters, the width of a space and the drop to the next line, in capital heights.
const TRACKING: f32 = 0.24;
const SPACE: f32 = 0.46;
const LEADING: f32 = 1.75;

/// How words are written, in stroke letters or in traced type.
///
/// ```
/// use menagerie::{Letters, Sketch};
///
/// let (mut sketch, letters) = (Sketch::new(1), Letters::new(0.1));
/// sketch.letters("Centred", [-0.5 * letters.width("Centred"), 0.0], &letters);
/// assert!(sketch.finish()?.mesh().bounds().center().x.abs() < 0.03);
/// # Ok::<(), menagerie::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Letters {
    pub(crate) height: f32,
    pub(super) color: Color,
    pub(super) size: Size,
}

impl Letters {
    /// Capitals of this height, in ink, with the middle pen.
    pub fn new(height: f32) -> Self {
        Self { height, color: Color::ink(), size: Size::M }
    }

    /// Sets the colour.
    #[must_use]
    pub fn with_color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Sets the pen. Its width grows with the letters.
    #[must_use]
    pub fn with_size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// Whether there are strokes for every character of a text.
    #[cfg(feature = "app")]
    pub(crate) fn can_write(text: &str) -> bool {
        text.chars().all(|c| c.is_whitespace() || super::glyphs::SIGNS.contains(&c) || strokes(c).is_some())
    }

    /// How far a glyph moves the pen on, in capital heights. A heavier pen needs more room.
    fn advance(&self, glyph: char) -> f32 {
        let width = match strokes(glyph) {
            Some(strokes) => strokes
                .split(' ')
                .flat_map(|stroke| points(glyph, stroke))
                .map(|point| point.x)
                .fold(0.04, f32::max),
            None if glyph.is_whitespace() => return SPACE,
            None => 1.0,
        };
        width + TRACKING + PENS[self.size as usize] - PENS[1]
    }

    /// The width of the longest line of a text.
    pub fn width(&self, text: &str) -> f32 {
        let line = |line: &str| line.chars().map(|c| self.advance(c)).sum::<f32>() - TRACKING;
        lines(text).map(line).fold(0.0, f32::max) * self.height
    }
}

/// Refuses a text that is too long to write.
pub(crate) fn check_length(text: &str) -> Result<()> {
    text.chars().nth(10_000).map_or(Ok(()), |_| Err(Error::limit("the text", "10,000 characters")))
}

/// The lines of a text, whatever ends them.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split(['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}']))
}

impl Sketch {
    /// Letters a text, starting at the left end of its first baseline.
    ///
    /// There are the letters A to Z in both cases, digits, common punctuation, ♥ and ★.
    /// Any other character is an error.
    pub fn letters(&mut self, text: &str, start: impl Into<Vec2>, letters: &Letters) {
        if let Err(error) = check_length(text) {
            return self.fail(error);
        }
        self.require(letters.height > 0.0, "the height of letters must be above zero");
        let usual = Pencil::new(PENS[letters.size as usize] * letters.height / self.scale);
        let pencil = Pencil {
            wander: usual.wander * 0.5,
            overshoot: usual.width * 0.3,
            tip: 0.8,
            breath: 0.6,
            ..usual
        };
        let page = Frame::at(start.into()).scaled(letters.height);
        let first = self.builder.mark();
        for (row, line) in lines(text).enumerate() {
            let mut x = 0.0;
            for (column, glyph) in line.chars().enumerate() {
                let mut rng = Seed::new(glyph.into()).with(column as u64).rng();
                let frame = page.shifted(x, rng.about(0.035) - row as f32 * LEADING).turned(rng.about(0.04));
                self.glyph(glyph, frame, pencil, letters.color);
                if self.tool.is_some() {
                    // A grainy stroke costs far more than the usual pencil's, so the text counts as a whole.
                    self.builder.join_calls(first);
                    self.builder.admits(0.0);
                }
                x += letters.advance(glyph);
            }
        }
    }

    fn glyph(&mut self, glyph: char, frame: Frame, pencil: Pencil, color: Color) {
        let symbol = frame.shifted(0.5, 0.48).scaled(0.46);
        let filled = match glyph {
            '♥' => symbol.heart(),
            '★' => symbol.scaled(1.12).star(5, 0.45),
            _ if glyph.is_whitespace() => return,
            _ => {
                let Some(strokes) = strokes(glyph) else {
                    return self.fail(Error::invalid(format!("the stroke letters have no {glyph:?}")));
                };
                for stroke in strokes.split(' ') {
                    let mut path =
                        Path::curve(points(glyph, stroke).map(|point| frame.point(point.x, point.y)));
                    if path.knots.len() > 2 && path.knots.first() == path.knots.last() {
                        path.knots.pop();
                        path = path.closed();
                    }
                    let dot = if path.knots.len() == 1 { 1.45 } else { 1.0 };
                    self.stroke(
                        &path,
                        Outline::Stroke,
                        Pencil { width: pencil.width * dot, ..pencil },
                        color,
                    );
                }
                return;
            }
        };
        self.detail(&filled, color);
        self.stroke(&filled, Outline::Stroke, pencil, color);
    }
}
