//! Capitals, digits and marks as pencil strokes. A corner is two strokes that meet.

use super::{Outline, Paint, Pencil, Size, Sketch};
use crate::Error;
use crate::geometry::{Color, Frame, Path, Seed, Vec2, vec2};

/// The pen's width as a share of the capitals' height, for each [`Size`].
const PENS: [f32; 3] = [0.075, 0.115, 0.165];

/// The gap between letters, the width of a space and the drop to the next line, in capital heights.
const TRACKING: f32 = 0.24;
const SPACE: f32 = 0.5;
const LEADING: f32 = 1.6;

/// A glyph's strokes, separated by spaces. A stroke joins two-digit points, x then y, on a
/// grid where y = 1 is the baseline and y = 9 the top of a capital. One point is a dot, two are a
/// straight line and more are a curve, closed if it ends where it began.
fn strokes(glyph: char) -> Option<&'static str> {
    Some(match glyph {
        'A' => "01-39 39-61 14-54",
        'B' => "01-09 09-39-57-36-05 05-35-53-31-01",
        'C' => "58-39-18-05-12-31-52",
        'D' => "01-09 09-38-55-42-01",
        'E' => "01-09 09-59 05-45 01-51",
        'F' => "01-09 09-59 05-45",
        'G' => "58-39-18-05-12-31-52-64 34-64",
        'H' => "01-09 51-59 05-55",
        'I' => "11-19 09-29 01-21",
        'J' => "49-44-42-21-02",
        'K' => "01-09 59-04 26-51",
        'L' => "09-01 01-51",
        'M' => "01-09 09-33 33-69 69-71",
        'N' => "01-09 09-51 51-59",
        'O' => "39-18-05-12-31-52-65-58-39",
        'P' => "01-09 09-39-57-35-04",
        'Q' => "39-18-05-12-31-52-65-58-39 33-60",
        'R' => "01-09 09-39-57-35-05 25-51",
        'S' => "58-39-18-16-35-53-42-21-02",
        'T' => "09-69 39-31",
        'U' => "09-05-12-31-52-65-69",
        'V' => "09-31 31-69",
        'W' => "09-21 21-47 47-61 61-89",
        'X' => "09-51 59-01",
        'Y' => "09-35 69-35 35-31",
        'Z' => "09-59 59-01 01-51",
        '0' => "29-07-03-21-43-47-29",
        '1' => "07-29 29-21",
        '2' => "07-29-48-46-23-01 01-51",
        '3' => "08-29-48-46-25 25-44-42-21-02",
        '4' => "39-03 03-53 46-41",
        '5' => "59-19 19-05 05-26-55-52-21-02",
        '6' => "49-17-04-12-31-53-45-25-03",
        '7' => "09-59 59-21",
        '8' => "25-07-29-47-25 25-03-12-31-53-25",
        '9' => "57-35-15-07-29-48-56-53-31-11",
        '.' => "01",
        ',' => "12-00",
        '!' => "09-04 01",
        '?' => "07-29-48-46-25-23 21",
        ':' => "02 06",
        ';' => "16 12-00",
        '\'' => "09-07",
        '"' => "09-07 29-27",
        '-' => "05-35",
        '+' => "05-45 27-23",
        '=' => "06-46 04-44",
        '/' => "01-49",
        '(' => "29-06-03-20",
        ')' => "09-26-23-00",
        '[' => "29-09 09-00 00-20",
        ']' => "09-29 29-20 20-00",
        '&' => "61-16-18-29-37-04-12-31-64",
        '%' => "01-59 19-08-17-28-19 43-32-41-52-43",
        '#' => "11-29 31-49 07-57 03-53",
        '*' => "28-24 07-45 05-47",
        '_' => "00-50",
        '<' => "48-05 05-42",
        '>' => "08-45 45-02",
        '×' => "07-43 03-47",
        '·' => "05",
        '…' => "01 31 61",
        '@' => "46-26-24-44-47 44-64-67-39-07-03-31-52",
        _ => return None,
    })
}

/// How words are lettered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Letters {
    height: f32,
    color: Color,
    size: Size,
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

    /// A text with a question mark for each character that has no glyph.
    pub(crate) fn writable(text: &str) -> String {
        text.chars()
            .map(|c| if c == ' ' || strokes(c.to_ascii_uppercase()).is_some() { c } else { '?' })
            .collect()
    }

    /// The width of the longest line of a text.
    pub fn width(&self, text: &str) -> f32 {
        let line = |line: &str| line.chars().map(|c| advance(c.to_ascii_uppercase())).sum::<f32>() - TRACKING;
        text.lines().map(line).fold(0.0, f32::max) * self.height
    }
}

/// The points of one stroke, in capital heights from the glyph's lower left.
fn points(stroke: &str) -> impl Iterator<Item = Vec2> {
    let digit = |byte: u8| f32::from(byte - b'0');
    stroke.as_bytes().chunks(3).map(move |point| vec2(digit(point[0]) * 0.115, (digit(point[1]) - 1.0) / 8.0))
}

fn advance(glyph: char) -> f32 {
    match strokes(glyph) {
        Some(strokes) => {
            strokes.split(' ').flat_map(points).map(|point| point.x).fold(0.0, f32::max) + TRACKING
        }
        None if glyph.is_whitespace() => SPACE,
        None => 1.0 + TRACKING,
    }
}

impl Sketch {
    /// Letters a text, starting at the left end of its first baseline.
    ///
    /// There are capitals (which also stand for lower case), digits, common punctuation, ♥ and ★.
    /// Any other character is an error.
    pub fn letters(&mut self, text: &str, start: impl Into<Vec2>, letters: &Letters) {
        if text.chars().nth(10_000).is_some() {
            return self.fail(Error::limit("the text", "10,000 characters"));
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
        for (row, line) in text.lines().enumerate() {
            let mut x = 0.0;
            for (column, glyph) in line.chars().map(|c| c.to_ascii_uppercase()).enumerate() {
                let mut rng = Seed::new(glyph.into()).with(column as u64).rng();
                let frame = page.shifted(x, rng.about(0.035) - row as f32 * LEADING).turned(rng.about(0.04));
                self.glyph(glyph, frame, pencil, letters.color);
                x += advance(glyph);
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
                    let mut path = Path::curve(points(stroke).map(|point| frame.point(point.x, point.y)));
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
        self.paint(&filled, &Paint::flat(color));
        self.stroke(&filled, Outline::Stroke, pencil, color);
    }
}
