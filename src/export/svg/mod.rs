//! SVG. Triangles that were drawn one after another in one colour become one path, so no seam shows between them.
//!
//! A gradient would need an id. So a mark that fades is a stack of faint flat paths, each inside the last.

mod outline;
mod run;

use std::io::{self, Write};
use std::path::Path;

use self::run::{Corner, Run};
use super::write_whole;
use crate::Result;
use crate::geometry::{Bounds, Color, Vec2, vec2};
use crate::scene::{Background, Scene, paper};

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

fn hex([r, g, b]: [u8; 3]) -> String {
    format!("#{r:02x}{g:02x}{b:02x}")
}

impl Scene {
    /// Writes an SVG file. Paper is its plain colour, without its grain.
    pub fn save_svg(&self, path: impl AsRef<Path>) -> Result<()> {
        write_whole(path.as_ref(), |out| self.write_svg(out, ""))
    }

    pub(super) fn write_svg(&self, out: &mut dyn Write, title: &str) -> io::Result<()> {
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
        let sheet = |out: &mut dyn Write, rgb| {
            writeln!(out, r#"<path d="M0 0h{across}v{down}H0z" fill="{}"/>"#, hex(rgb))
        };
        // Inlined at another shape, a browser would show whatever lies past the edges.
        writeln!(out, r#"<svg width="{across}" height="{down}">"#)?;
        match self.background {
            Background::Paper => sheet(out, paper::PLAIN)?,
            Background::Color(color) => sheet(out, [0, 1, 2].map(|channel| color.to_srgb()[channel]))?,
            Background::Transparent => {}
        }
        let (view, mut run) = (Bounds::between(Vec2::ZERO, vec2(across as f32, down as f32)), Run::default());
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
