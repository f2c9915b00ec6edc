//! PNG files.

use std::io::{self, Write};
use std::path::Path;

use super::write_whole;
use crate::Result;
use crate::render::Image;
use crate::scene::{Background, Scene};

impl Scene {
    /// Draws the scene on the CPU, straight into a PNG file.
    pub fn save_png(&self, path: impl AsRef<Path>) -> Result<()> {
        write_whole(path.as_ref(), |out| self.write_png(out))
    }

    pub(crate) fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        encode(out, self.size, self.background != Background::Transparent, |take| self.render_rows(take))
    }
}

impl Image {
    /// Writes a PNG file.
    pub fn save_png(&self, path: impl AsRef<Path>) -> Result<()> {
        let pixels = self.rgba.as_chunks::<4>().0;
        let opaque = pixels.iter().all(|pixel| pixel[3] == 255);
        write_whole(path.as_ref(), |out| encode(out, self.size, opaque, |take| take(pixels)))
    }
}

type Take<'a> = &'a mut dyn FnMut(&[[u8; 4]]) -> io::Result<()>;

fn encode(
    out: &mut dyn Write,
    [width, height]: [u32; 2],
    opaque: bool,
    rows: impl FnOnce(Take) -> io::Result<()>,
) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(if opaque { png::ColorType::Rgb } else { png::ColorType::Rgba });
    encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    // Grain barely compresses, so the slower levels cost several times as long and save little.
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    let mut rgb = Vec::new();
    rows(&mut |pixels| {
        if !opaque {
            return stream.write_all(pixels.as_flattened());
        }
        rgb.clear();
        rgb.extend(pixels.iter().map(|&[r, g, b, _]| [r, g, b]));
        stream.write_all(rgb.as_flattened())
    })?;
    stream.finish()?;
    Ok(writer.finish()?)
}
