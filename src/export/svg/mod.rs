//! SVG. Triangles that were drawn one after another in one colour become one path, so no seam shows between them.
//!
//! A gradient would need an id. So a mark that fades is a stack of faint flat paths, each inside the last.

mod outline;
mod run;

use std::io::{self, BufWriter, Write};

use self::run::{Corner, Run, hex};
use crate::geometry::{Bounds, Color, Vec2, vec2};
use crate::scene::Scene;
use crate::{Error, Result};

/// Coordinates are whole numbers: at least this many along the longer side, and at least one to a pixel.
const GRID: u32 = 1024;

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
        self.encode_svg(&mut out, "").and_then(|()| out.flush()).map_err(Error::writing("an SVG"))
    }

    pub(super) fn encode_svg(&self, out: &mut dyn Write, title: &str) -> io::Result<()> {
        let [width, height] = self.size;
        let zoom = GRID.div_ceil(width.max(height));
        let [across, down] = self.size.map(|side| side * zoom);
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {across} {down}" role="img">"#
        )?;
        if !title.is_empty() {
            writeln!(out, "<title>{}</title>", escaped(title))?;
        }
        // Inlined at another shape, a browser would show whatever lies past the edges.
        writeln!(out, r#"<svg width="{across}" height="{down}">"#)?;
        if let Some(rgb) = self.background.plain() {
            writeln!(out, r#"<path d="M0 0h{across}v{down}H0z" fill="{}"/>"#, hex(rgb))?;
        }
        let view = Bounds::between(Vec2::ZERO, vec2(across as f32, down as f32));
        let mut run = Run::default();
        for item in self.items.iter().map(|item| item.plain(self.camera)) {
            let place = self.camera * item.place;
            let corner = |index: &u32| {
                let vertex = &item.mesh.vertices[*index as usize];
                Corner {
                    at: place.transform_point2(vertex.posed(&item.posture.bones)) * zoom as f32,
                    color: Color::unpacked(vertex.color),
                    glows: vertex.additive != 0,
                }
            };
            for triangle in item.posture.slices(&item.mesh).flat_map(|indices| indices.as_chunks::<3>().0) {
                run.add(triangle.each_ref().map(corner), view, out)?;
            }
        }
        run.flush(out)?;
        writeln!(out, "</svg></svg>")
    }
}
