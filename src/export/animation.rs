//! Loops, as GIF and APNG. On an opaque ground only what differs from the last frame is written, unless that frame is
//! too large to hold.

use std::io::{self, Write};

use super::Format;
use super::apng::Apng;
use super::palette::{CLEAR, Histogram};
use super::pixels::Pixel;
use crate::compose::{Picture, Reel, frame_count};
use crate::recipe::Document;
use crate::scene::{Background, Shape};
use crate::{Error, Result};

const USUAL_FPS: f32 = 20.0;
/// Browsers slow down a GIF whose frames are shorter than two hundredths of a second.
const FASTEST_GIF: f32 = 50.0;
const MOST_PIXELS: u64 = 8_000_000_000;
/// The most pixels of a frame that are kept, to be compared with the next.
const MOST_KEPT: usize = 1 << 25;
/// How many frames a palette is learnt from.
const SAMPLES: usize = 8;

pub(super) struct Animation {
    reel: Reel,
    frames: usize,
    start: f64,
    background: Background,
    is_opaque: bool,
}

/// How many ticks a frame lasts. Each is rounded so that the sum stays true.
pub(crate) fn duration(frame: usize, frames: usize, seconds: f32, ticks_per_second: u32) -> u16 {
    let start = |frame: usize| {
        (f64::from(seconds) * f64::from(ticks_per_second) * frame as f64 / frames as f64 + 0.5) as u32
    };
    (start(frame + 1) - start(frame)) as u16
}

/// Pixels as a GIF can have them.
fn all_or_nothing(pixels: &[Pixel]) -> Vec<Pixel> {
    pixels.iter().map(|&[r, g, b, a]| [r, g, b, if a < 128 { 0 } else { 255 }]).collect()
}

/// The last frame, which is compared with the next as that is drawn.
struct Last<T> {
    pixels: Vec<T>,
    /// How far the next has come.
    reached: usize,
}

impl<T: Copy + PartialEq> Last<T> {
    /// Replaces whatever is the `same` in the next rows of a frame of so many pixels, and remembers them.
    fn keep_changes(&mut self, rows: &mut [T], count: usize, same: T) {
        if self.pixels.len() < count {
            return self.pixels.extend_from_slice(rows);
        }
        for (now, last) in rows.iter_mut().zip(&mut self.pixels[self.reached..]) {
            if std::mem::replace(last, *now) == *now {
                *now = same;
            }
        }
        self.reached = (self.reached + rows.len()) % count;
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
        let background = picture.background;
        let is_opaque = background != Background::Transparent && picture.shape == Shape::Square;
        Ok(Self { frames, start: picture.at.unwrap_or(0.0).into(), reel, background, is_opaque })
    }

    /// Hands over a frame, some rows at a time.
    fn draw(&mut self, frame: usize, take: &mut dyn FnMut(&[Pixel]) -> io::Result<()>) -> io::Result<()> {
        let seconds = self.start + f64::from(self.reel.seconds) * frame as f64 / self.frames as f64;
        self.reel.at(seconds).export_rows(take)
    }

    /// How many pixels a frame has.
    fn count(&self) -> usize {
        self.reel.size().iter().product::<u32>() as usize
    }

    fn last<T>(&self) -> Option<Last<T>> {
        let is_kept = self.is_opaque && self.count() <= MOST_KEPT;
        is_kept.then(|| Last { pixels: Vec::new(), reached: 0 })
    }

    pub(super) fn gif(mut self, out: &mut dyn Write) -> io::Result<()> {
        let [r, g, b] = self.background.plain().unwrap_or_default();
        let mut histogram = Histogram::new([r, g, b, 255]);
        let rewound = self.reel.clone();
        for frame in (0..self.frames).step_by(self.frames.div_ceil(SAMPLES)) {
            self.draw(frame, &mut |rows| {
                histogram.count(&all_or_nothing(rows));
                Ok(())
            })?;
        }
        self.reel = rewound;
        let mut palette = histogram.palette(256);

        let plain =
            |error| if let gif::EncodingError::Io(error) = error { error } else { io::Error::other(error) };
        let [width, height] = self.reel.size().map(|side| side as u16);
        let mut encoder = gif::Encoder::new(out, width, height, &palette.rgb()).map_err(plain)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(plain)?;
        let count = self.count();
        let mut last = self.last();
        for frame in 0..self.frames {
            let mut indices = Vec::with_capacity(count);
            self.draw(frame, &mut |rows| {
                palette.look_up(&all_or_nothing(rows), &mut indices);
                Ok(())
            })?;
            if let Some(last) = &mut last {
                last.keep_changes(&mut indices, count, CLEAR);
            }
            let frame = gif::Frame {
                delay: duration(frame, self.frames, self.reel.seconds, 100),
                dispose: if self.is_opaque {
                    gif::DisposalMethod::Keep
                } else {
                    gif::DisposalMethod::Background
                },
                ..gif::Frame::from_indexed_pixels(width, height, indices, Some(CLEAR))
            };
            encoder.write_frame(&frame).map_err(plain)?;
        }
        encoder.into_inner().map(drop).map_err(plain)
    }

    pub(super) fn apng(mut self, out: &mut dyn Write, of: Option<Document>) -> io::Result<()> {
        let count = self.count();
        let mut last = self.last();
        let mut apng = Apng::new(out, self.reel.size(), self.frames as u32, last.is_some())?;
        let mut changes = Vec::new();
        for frame in 0..self.frames {
            apng.begin_frame(duration(frame, self.frames, self.reel.seconds, 1000))?;
            self.draw(frame, &mut |rows| {
                rows.clone_into(&mut changes);
                if let Some(last) = &mut last {
                    last.keep_changes(&mut changes, count, [0; 4]);
                }
                apng.write_rows(&changes)
            })?;
            apng.end_frame()?;
        }
        apng.finish(of)
    }
}
