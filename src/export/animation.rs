//! Loops, as GIF and APNG. Only the last frame is ever held, and on an opaque ground only what differs from it is written.

use std::io::{self, Write};

use super::Format;
use super::palette::{CLEAR, Histogram};
use super::pixels::Pixel;
use super::png::{embed, encoder, plain};
use crate::compose::{Picture, Reel, frame_count};
use crate::recipe::Document;
use crate::scene::Background;
use crate::{Error, Result};

const USUAL_FPS: f32 = 20.0;
/// Browsers slow down a GIF whose frames are shorter than two hundredths of a second.
const FASTEST_GIF: f32 = 50.0;
const MOST_PIXELS: u64 = 8_000_000_000;
/// How many frames a palette is learnt from.
const SAMPLES: usize = 8;

pub(super) struct Animation {
    reel: Reel,
    frames: usize,
    start: f64,
    background: Background,
}

/// How many ticks a frame lasts. Each is rounded so that the sum stays true.
pub(super) fn duration(frame: usize, frames: usize, seconds: f32, ticks_per_second: u32) -> u16 {
    let start = |frame: usize| {
        (f64::from(seconds) * f64::from(ticks_per_second) * frame as f64 / frames as f64 + 0.5) as u32
    };
    (start(frame + 1) - start(frame)) as u16
}

/// Replaces whatever is the same as in the `last` frame, which becomes this one.
fn keep_changes<T: Copy + PartialEq>(frame: &mut [T], last: &mut Vec<T>, same: T) {
    if last.is_empty() {
        return last.extend_from_slice(frame);
    }
    for (now, last) in frame.iter_mut().zip(last) {
        if std::mem::replace(last, *now) == *now {
            *now = same;
        }
    }
}

impl Animation {
    pub(super) fn new(picture: &Picture, format: Format) -> Result<Self> {
        let fps = picture.fps.unwrap_or(USUAL_FPS);
        let check = |seconds: f32, [width, height]: [u32; 2]| {
            let frames = frame_count(seconds, fps)?;
            match frames as u64 * u64::from(width) * u64::from(height) {
                _ if format == Format::Gif && fps > FASTEST_GIF => {
                    Err(Error::invalid("a GIF plays at most 50 frames a second; an .apng can go faster"))
                }
                ..=MOST_PIXELS => Ok(frames),
                _ => Err(Error::limit(
                    format!("a loop of {frames} frames of {width}x{height}"),
                    "8 billion pixels",
                )),
            }
        };
        // Once before the work of baking, and again when its true length is known.
        check(picture.seconds.unwrap_or(0.0).min(600.0), picture.size.unwrap_or_default())?;
        let reel = picture.reel()?;
        let frames = check(reel.seconds, reel.size())?;
        let frames = if format == Format::Gif {
            frames.min((reel.seconds * FASTEST_GIF + 1e-3) as usize).max(1)
        } else {
            frames
        };
        Ok(Self { frames, start: picture.at.unwrap_or(0.0).into(), reel, background: picture.background })
    }

    fn draw(&mut self, frame: usize, pixels: &mut Vec<Pixel>) {
        self.reel
            .at(self.start + f64::from(self.reel.seconds) * frame as f64 / self.frames as f64)
            .export_into(pixels);
    }

    pub(super) fn gif(mut self, out: &mut dyn Write) -> io::Result<()> {
        let (mut pixels, mut histogram, rewound) = (Vec::new(), Histogram::new(), self.reel.clone());
        for frame in (0..self.frames).step_by(self.frames.div_ceil(SAMPLES)) {
            self.draw(frame, &mut pixels);
            histogram.count(&pixels);
        }
        self.reel = rewound;
        let mut palette = histogram.palette(if let Background::Color(color) = self.background {
            color.to_srgb()
        } else {
            [0, 0, 0, 255]
        });

        let plain =
            |error| if let gif::EncodingError::Io(error) = error { error } else { io::Error::other(error) };
        let ([width, height], opaque) =
            (self.reel.size().map(|side| side as u16), self.background != Background::Transparent);
        let mut encoder = gif::Encoder::new(out, width, height, &palette.rgb).map_err(plain)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(plain)?;
        let mut last = Vec::new();
        for frame in 0..self.frames {
            self.draw(frame, &mut pixels);
            let mut indices: Vec<_> = pixels.iter().map(|&pixel| palette.index(pixel)).collect();
            if opaque {
                keep_changes(&mut indices, &mut last, CLEAR);
            }
            let frame = gif::Frame {
                delay: duration(frame, self.frames, self.reel.seconds, 100),
                dispose: if opaque { gif::DisposalMethod::Keep } else { gif::DisposalMethod::Background },
                ..gif::Frame::from_indexed_pixels(width, height, indices, Some(CLEAR))
            };
            encoder.write_frame(&frame).map_err(plain)?;
        }
        encoder.into_inner().map(drop).map_err(plain)
    }

    pub(super) fn apng(mut self, out: &mut dyn Write, of: Option<Document>) -> io::Result<()> {
        let mut encoder = encoder(out, self.reel.size(), false);
        let opaque = self.background != Background::Transparent;
        encoder.set_animated(self.frames as u32, 0)?;
        encoder.set_blend_op(if opaque { png::BlendOp::Over } else { png::BlendOp::Source })?;
        // Most of a frame is clear, which a real compressor makes far more of.
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        encoder.set_filter(if opaque { png::Filter::NoFilter } else { png::Filter::Up });
        let (mut writer, mut pixels, mut last) =
            (encoder.write_header().map_err(plain)?, Vec::new(), Vec::new());
        for frame in 0..self.frames {
            self.draw(frame, &mut pixels);
            if opaque {
                keep_changes(&mut pixels, &mut last, [0; 4]);
            }
            writer.set_frame_delay(duration(frame, self.frames, self.reel.seconds, 1000), 1000)?;
            writer.write_image_data(pixels.as_flattened()).map_err(plain)?;
        }
        // ffmpeg takes a file for a still unless it finds the first frame near the start.
        embed(&mut writer, of)?;
        writer.finish().map_err(plain)
    }
}
