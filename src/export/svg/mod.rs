//! SVG. It has no script, and no id unless it is cut to a shape, so any number can be put in one page.

mod boil;
mod path;

use std::io::{self, BufWriter, Write};

use super::vector::Tracer;
use crate::geometry::{Seed, vec2};
use crate::scene::{Scene, Shape};
use crate::{Error, Result};

/// The least number of units along the longer side of a picture that may be enlarged.
pub(super) const FINE_GRID: u32 = 1024;

/// Text that can stand in an element. XML has no way at all to write most control characters.
fn escaped(text: &str) -> String {
    let legal = text
        .chars()
        .filter(|c| !matches!(c, '\u{fffe}' | '\u{ffff}'))
        .map(|c| if c.is_control() { ' ' } else { c });
    legal.map(|c| if "<>&\"'".contains(c) { format!("&#{};", u32::from(c)) } else { c.to_string() }).collect()
}

impl Scene {
    /// Writes it as an SVG. Paper is its plain colour, without its grain.
    pub fn write_svg(&self, out: impl Write) -> Result<()> {
        let mut out = BufWriter::new(out);
        self.encode_svg(&mut out, "", FINE_GRID).and_then(|()| out.flush()).map_err(Error::writing("an SVG"))
    }

    pub(super) fn encode_svg(&self, out: &mut dyn Write, title: &str, grid: u32) -> io::Result<()> {
        let tracer = Tracer::new(self, grid);
        self.frame_svg(out, title, tracer, |out| {
            self.items.iter().try_for_each(|item| path::write(out, tracer.fills(item).iter()))
        })
    }

    /// Writes all of a file but the `drawing`.
    fn frame_svg(
        &self,
        out: &mut dyn Write,
        title: &str,
        tracer: Tracer,
        drawing: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let [width, height] = self.size;
        let [across, down] = tracer.size();
        write!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {across} {down}" role="img">"#
        )?;
        if !title.is_empty() {
            write!(out, "<title>{}</title>", escaped(title))?;
        }
        let size = format!(r#"width="{across}" height="{down}""#);
        let tag = if self.shape == Shape::Square {
            // Inlined at another shape, a browser would show whatever lies past the edges.
            write!(out, "<svg {size}>")?;
            "svg"
        } else {
            // A page uses the first element with an id, even if that is not displayed, so each picture has its own.
            let radius = self.shape.radius(vec2(across as f32, down as f32));
            let id = self.hallmark().named(&size).named(&self.shape.to_string()).bits() >> 32;
            write!(
                out,
                r#"<clipPath id="m{id:x}"><rect {size} rx="{radius:.0}"/></clipPath><g clip-path="url(#m{id:x})">"#
            )?;
            "g"
        };
        if let Some(rgb) = self.background.plain() {
            write!(out, r#"<path fill="{}" d="M0 0h{across}v{down}H0"/>"#, path::hex(rgb))?;
        }
        drawing(out)?;
        writeln!(out, "</{tag}></svg>")
    }

    /// A hash that differs from one picture to the next.
    fn hallmark(&self) -> Seed {
        let numbers = self.camera.to_cols_array().map(|number| (number + 0.0).to_bits().into());
        numbers.into_iter().fold(Seed::new(self.items.len() as u64), Seed::with)
    }
}
