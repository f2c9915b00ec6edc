//! JPEG and WebP. Their encoders want the whole picture at once.

use std::io::{self, Write};

use jpeg_encoder::{ColorType, SamplingFactor};

use super::Format;
use crate::render::Image;
use crate::{Error, Result};

const JPEG_QUALITY: u8 = 88;
const MOST_PIXELS: u32 = 1 << 26;
const LONGEST_WEBP_SIDE: u32 = 16_383;

/// Refuses a picture that cannot be written in one of these formats.
pub(super) fn check(format: Format, [width, height]: [u32; 2], is_opaque: bool) -> Result<()> {
    let picture = format!("a .{format} of {width}x{height}");
    match format {
        Format::Jpg if !is_opaque => Err(Error::invalid(
            "a JPEG has no clear pixels, so it takes neither a transparent background nor a round shape; \
             write a .png or a .webp",
        )),
        Format::Webp if cfg!(any(not(feature = "webp"), target_family = "wasm")) => Err(Error::invalid(
            "this build cannot write WebP, which needs the feature `webp` and is not in WebAssembly; write a .png",
        )),
        Format::Webp if width.max(height) > LONGEST_WEBP_SIDE => {
            Err(Error::limit(picture, "16,383 pixels a side"))
        }
        Format::Jpg | Format::Webp if width * height > MOST_PIXELS => {
            Err(Error::limit(picture, "8192x8192 pixels in all"))
        }
        _ => Ok(()),
    }
}

impl Image {
    pub(super) fn encode_jpeg(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut encoder = jpeg_encoder::Encoder::new(out, JPEG_QUALITY);
        // Colour at half the resolution would run out of thin lines.
        encoder.set_sampling_factor(SamplingFactor::R_4_4_4);
        encoder.set_optimized_huffman_tables(true);
        let [width, height] = self.size.map(|side| side as u16);
        encoder.encode(&self.rgba, width, height, ColorType::Rgba).map_err(|error| match error {
            jpeg_encoder::EncodingError::IoError(error) => error,
            other => io::Error::other(other),
        })
    }

    /// An `exact` one loses nothing, not even the colour of its clear pixels.
    #[cfg(all(feature = "webp", not(target_family = "wasm")))]
    pub(super) fn encode_webp(&self, out: &mut dyn Write, is_exact: bool) -> io::Result<()> {
        let mut config = webp::WebPConfig::new().map_err(|()| io::Error::other("libwebp did not start"))?;
        config.lossless = is_exact.into();
        config.exact = is_exact.into();
        // A tiny picture has few bytes to save, and no detail to spare.
        config.quality = match self.width().max(self.height()) {
            _ if is_exact => 40.0,
            ..=64 => 92.0,
            _ => 84.0,
        };
        config.use_sharp_yuv = 1;
        let encoded =
            webp::Encoder::from_rgba(&self.rgba, self.width(), self.height()).encode_advanced(&config);
        out.write_all(&encoded.map_err(|error| io::Error::other(format!("libwebp failed with {error:?}")))?)
    }

    #[cfg(any(not(feature = "webp"), target_family = "wasm"))]
    pub(super) fn encode_webp(&self, _: &mut dyn Write, _: bool) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
