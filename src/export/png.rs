//! PNG files.

use std::io::{self, Write};

use png::text_metadata::{ITXtChunk, TEXtChunk};

use super::embedded_recipe;
use super::palette::Histogram;
use super::pixels::Pixel;
use crate::recipe::Document;
use crate::render::Image;
use crate::scene::Scene;
use crate::{Error, Result};

/// A picture of more pixels than this is streamed. A smaller one is gathered first, which `png` compresses sooner.
const MOST_GATHERED: usize = 1 << 20;
/// How hard a palette's indices are deflated. Past this it takes far longer, and saves little.
const SMALL_LEVEL: u8 = 2;

impl Scene {
    /// Draws the scene on the CPU, and writes it as a PNG. A large one is never held whole.
    pub fn write_png(&self, mut out: impl Write) -> Result<()> {
        self.encode_png(&mut out, None).map_err(Error::writing("a PNG"))
    }

    pub(crate) fn encode_png(&self, out: &mut dyn Write, of: Option<Document>) -> io::Result<()> {
        encode(out, self.size, self.is_opaque(), of, |take| self.export_rows(take))
    }

    /// With a palette, unless it is too large to gather. The background keeps its exact colour.
    pub(super) fn encode_small_png(&self, out: &mut dyn Write, of: Option<Document>) -> io::Result<()> {
        let [width, height] = self.size;
        if width as usize * height as usize > MOST_GATHERED {
            return self.encode_png(out, of);
        }
        let image = self.render();
        let pixels = image.rgba.as_chunks::<4>().0;
        let [r, g, b] = self.background.plain().unwrap_or([255; 3]);
        let mut histogram = Histogram::new([r, g, b, 255]);
        histogram.count(pixels);
        // Each colour costs three bytes, which count in a tiny picture.
        let mut palette = histogram.palette((2 * width.min(height) as usize + 48).min(256));
        let mut indices = Vec::with_capacity(pixels.len());
        palette.look_up(pixels, &mut indices);

        let mut encoder = encoder(out, self.size, true);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette.rgb());
        if !self.is_opaque() {
            let soft = palette.colors.iter().rposition(|color| color[3] < 255).unwrap_or(0);
            encoder.set_trns(Vec::from_iter(palette.colors[..=soft].iter().map(|color| color[3])));
        }
        encoder.set_deflate_compression(png::DeflateCompression::Level(SMALL_LEVEL));
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header().map_err(plain)?;
        embed(&mut writer, of)?;
        writer.write_image_data(&indices).and_then(|()| writer.finish()).map_err(plain)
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

#[cfg(all(feature = "app", not(target_family = "wasm")))]
impl Image {
    /// For an engine: with alpha, and with the clear pixels beside the drawing in its colour.
    pub(crate) fn encode_texture(&self, out: &mut dyn Write, of: Option<Document>) -> io::Result<()> {
        let width = self.size[0] as usize;
        let clear = vec![[0; 4]; width];
        let mut pixels = [&clear[..], self.rgba.as_chunks::<4>().0, &clear[..]].concat();
        super::pixels::bleed(&mut pixels, width);
        let mut encoder = encoder(out, self.size, false);
        // It is made once, and downloaded by every player.
        encoder.set_deflate_compression(png::DeflateCompression::Level(3));
        let mut writer = encoder.write_header().map_err(plain)?;
        embed(&mut writer, of)?;
        let rows = pixels[width..pixels.len() - width].as_flattened();
        writer.write_image_data(rows).and_then(|()| writer.finish()).map_err(plain)
    }
}

pub(super) type Encoder<'a> = png::Encoder<'static, &'a mut dyn Write>;

pub(super) fn encoder(out: &mut dyn Write, [width, height]: [u32; 2], opaque: bool) -> Encoder<'_> {
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(if opaque { png::ColorType::Rgb } else { png::ColorType::Rgba });
    encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    // Grain barely compresses, so the slower levels cost several times as long and save little.
    encoder.set_compression(png::Compression::Fast);
    // Trying every filter on every row takes longer than compressing it.
    encoder.set_filter(png::Filter::Up);
    encoder
}

/// Has a file carry the recipe `of` what it shows.
pub(super) fn embed(writer: &mut png::Writer<&mut dyn Write>, of: Option<Document>) -> io::Result<()> {
    let Some(text) = of.map(embedded_recipe::text) else { return Ok(()) };
    let written = if text.is_ascii() {
        // More programs keep this older kind of chunk.
        writer.write_text_chunk(&TEXtChunk::new(embedded_recipe::KEYWORD, text))
    } else {
        writer.write_text_chunk(&ITXtChunk::new(embedded_recipe::KEYWORD, text))
    };
    written.map_err(plain)
}

type Take<'a> = &'a mut dyn FnMut(&[Pixel]) -> io::Result<()>;

fn encode(
    out: &mut dyn Write,
    size: [u32; 2],
    opaque: bool,
    of: Option<Document>,
    rows: impl FnOnce(Take) -> io::Result<()>,
) -> io::Result<()> {
    let mut writer = encoder(out, size, opaque).write_header().map_err(plain)?;
    embed(&mut writer, of)?;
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
