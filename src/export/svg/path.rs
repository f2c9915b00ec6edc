//! Fills as `<path>` elements, in few characters.

use std::fmt::Write as _;
use std::io::{self, Write};

use glam::IVec2;

use crate::export::vector::{Fill, Ring, Segment};

pub(super) fn hex([r, g, b]: [u8; 3]) -> String {
    format!("#{r:02x}{g:02x}{b:02x}")
}

pub(super) fn write<'a>(out: &mut dyn Write, fills: impl Iterator<Item = &'a Fill>) -> io::Result<()> {
    for Fill { rgb, percent_opaque, glows, rings } in fills {
        write!(out, r#"<path fill="{}"#, hex(*rgb))?;
        if *percent_opaque < 100 {
            write!(out, r#"" opacity=".{}"#, format!("{percent_opaque:02}").trim_end_matches('0'))?;
        }
        if *glows {
            write!(out, r#"" style="mix-blend-mode:plus-lighter"#)?;
        }
        write!(out, r#"" d="{}"/>"#, data(rings))?;
    }
    Ok(())
}

/// A fill closes each ring by itself, so none says so.
fn data(rings: &[Ring]) -> String {
    let mut data = Data::default();
    for Ring { start, segments } in rings {
        data.command('m', &[*start]);
        for segment in segments {
            match *segment {
                Segment::Line(end) => data.command('l', &[end]),
                Segment::Quadratic(control, end) => data.command('q', &[control, end]),
                Segment::Cubic(first, second, end) => data.command('c', &[first, second, end]),
            }
        }
    }
    data.text
}

#[derive(Default)]
struct Data {
    text: String,
    pen: IVec2,
    /// The command that more numbers would go on with.
    implied: char,
}

impl Data {
    /// Writes points as steps from the pen. A minus sign parts two numbers as well as a space does.
    fn command(&mut self, letter: char, points: &[IVec2]) {
        if letter != self.implied {
            self.text.push(letter);
        }
        for step in points.iter().flat_map(|&point| (point - self.pen).to_array()) {
            if step >= 0 && self.text.ends_with(|c: char| c.is_ascii_digit()) {
                self.text.push(' ');
            }
            _ = write!(self.text, "{step}");
        }
        self.pen = points[points.len() - 1];
        self.implied = if letter == 'm' { 'l' } else { letter };
    }
}
