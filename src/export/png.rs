//! PNG files.

use std::io::{self, Write};

use super::embedded_recipe;
use super::pixels::Pixel;
use crate::recipe::Document;
use crate::render::Image;
use crate::scene::Scene;
use crate::{Error, Result};

/// A picture of more pixels than this is streamed. A smaller one is gathered first, which `png` compresses sooner.
const MOST_GATHERED: usize = 1 << 20;

impl Scene {
    /// Draws the scene on the CPU, and writes it as a PNG. A large one is never held whole.
    pub fn write_png(&self, mut out: impl Write) -> Result<()> {
        self.encode_png(&mut out, None).map_err(Error::writing("a PNG"))
    }

    pub(crate) fn encode_png(&self, out: &mut dyn Write, of: Option<Document>) -> io::Result<()> {
        encode(out, self.size, self.is_opaque(), of, |take| self.export_rows(take))
    }
}

impl Image {
    /// Writes it as a PNG.
    pub fn write_png(&self, mut out: impl Write) -> Result<()> {
        self.encode_png(&mut out).map_err(Error::writing("a PNG"))
    }

    pub(super) fn encode_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let pixels = self.rgba.as_chunks::<4>().0;
        let opaque = pixels.iter().all(|pixel| pixel[3] == 255);
        encode(out, self.size, opaque, None, |take| take(pixels))
    }
}

pub(super) type Encoder<'a> = png::Encoder<'static, &'a mut dyn Write>;

/// For a file that carries the recipe `of` what it shows.
pub(super) fn encoder(
    out: &mut dyn Write,
    [width, height]: [u32; 2],
    opaque: bool,
    of: Option<Document>,
) -> io::Result<Encoder<'_>> {
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(if opaque { png::ColorType::Rgb } else { png::ColorType::Rgba });
    encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    // Grain barely compresses, so the slower levels cost several times as long and save little.
    encoder.set_compression(png::Compression::Fast);
    // Trying every filter on every row takes longer than compressing it.
    encoder.set_filter(png::Filter::Up);
    match of.map(embedded_recipe::text) {
        // More programs keep this older kind of chunk.
        Some(text) if text.is_ascii() => encoder.add_text_chunk(embedded_recipe::KEYWORD.into(), text)?,
        Some(text) => encoder.add_itxt_chunk(embedded_recipe::KEYWORD.into(), text)?,
        None => {}
    }
    Ok(encoder)
}

type Take<'a> = &'a mut dyn FnMut(&[Pixel]) -> io::Result<()>;

fn encode(
    out: &mut dyn Write,
    size: [u32; 2],
    opaque: bool,
    of: Option<Document>,
    rows: impl FnOnce(Take) -> io::Result<()>,
) -> io::Result<()> {
    let mut writer = encoder(out, size, opaque, of)?.write_header().map_err(plain)?;
    let count = size[0] as usize * size[1] as usize;
    let mut bytes = Vec::with_capacity(4 * count.min(MOST_GATHERED));
    if count <= MOST_GATHERED {
        rows(&mut |pixels| {
            append(pixels, opaque, &mut bytes);
            Ok(())
        })?;
        writer.write_image_data(&bytes).map_err(plain)?;
    } else {
        let mut stream = writer.stream_writer_with_size(1 << 16).map_err(plain)?;
        rows(&mut |pixels| {
            bytes.clear();
            append(pixels, opaque, &mut bytes);
            stream.write_all(&bytes)
        })?;
        stream.finish().map_err(plain)?;
    }
    writer.finish().map_err(plain)
}

fn append(pixels: &[Pixel], opaque: bool, bytes: &mut Vec<u8>) {
    if !opaque {
        return bytes.extend_from_slice(pixels.as_flattened());
    }
    let start = bytes.len();
    bytes.resize(start + 3 * pixels.len(), 0);
    for (rgb, &[r, g, b, _]) in bytes[start..].as_chunks_mut().0.iter_mut().zip(pixels) {
        *rgb = [r, g, b];
    }
}

/// The system's own error, where that is the cause.
pub(super) fn plain(error: png::EncodingError) -> io::Error {
    if let png::EncodingError::IoError(error) = error { error } else { error.into() }
}
