//! The chunks of an animated PNG. `png` writes a frame only if it is given the whole of it, which may be a gigabyte.

use std::io::{self, Write};

use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use png::chunk;

use super::pixels::Pixel;
use super::png::{embed, encoder, plain};
use crate::recipe::Document;

/// Most of a frame is clear, which a real compressor makes far more of than the one that stills use.
const LEVEL: i32 = 2;
const WINDOW_BITS: i32 = 15;

/// An RGBA loop that is being written, some rows at a time.
pub(super) struct Apng<'a> {
    writer: png::Writer<&'a mut dyn Write>,
    size: [u32; 2],
    /// Whether each frame is laid over the last, and so need hold only what has changed.
    overlaid: bool,
    /// How many numbered chunks there have been.
    sequence: u32,
    compressor: Box<CompressorOxide>,
    above: Vec<Pixel>,
    filtered: Vec<u8>,
}

impl<'a> Apng<'a> {
    pub(super) fn new(
        out: &'a mut dyn Write,
        size: [u32; 2],
        frames: u32,
        overlaid: bool,
    ) -> io::Result<Self> {
        let mut writer = encoder(out, size, false).write_header().map_err(plain)?;
        writer.write_chunk(chunk::acTL, [frames, 0].map(u32::to_be_bytes).as_flattened()).map_err(plain)?;
        let compressor =
            Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(LEVEL, WINDOW_BITS, 0)));
        Ok(Self { writer, size, overlaid, sequence: 0, compressor, above: Vec::new(), filtered: Vec::new() })
    }

    pub(super) fn begin_frame(&mut self, milliseconds: u16) -> io::Result<()> {
        let place = [self.sequence, self.size[0], self.size[1], 0, 0].map(u32::to_be_bytes);
        let delay = [milliseconds, 1000].map(u16::to_be_bytes);
        let control = [place.as_flattened(), delay.as_flattened(), &[0, self.overlaid.into()]].concat();
        self.sequence += 1;
        self.compressor.reset();
        self.above = vec![[0; 4]; self.size[0] as usize];
        self.writer.write_chunk(chunk::fcTL, &control).map_err(plain)
    }

    pub(super) fn write_rows(&mut self, rows: &[Pixel]) -> io::Result<()> {
        self.filtered.clear();
        for row in rows.chunks(self.size[0] as usize) {
            // Scattered changes are no more like the row above than like nothing.
            self.filtered.push(if self.overlaid { 0 } else { 2 });
            let pairs = row.as_flattened().iter().zip(self.above.as_flattened());
            self.filtered.extend(pairs.map(|(byte, above)| byte.wrapping_sub(*above)));
            if !self.overlaid {
                self.above.copy_from_slice(row);
            }
        }
        self.compress(TDEFLFlush::None)
    }

    pub(super) fn end_frame(&mut self) -> io::Result<()> {
        self.filtered.clear();
        self.compress(TDEFLFlush::Finish)
    }

    fn compress(&mut self, flush: TDEFLFlush) -> io::Result<()> {
        let mut written = Ok(());
        compress_to_output(&mut self.compressor, &self.filtered, flush, |data| {
            // The first frame is also the picture that a plain reader shows, and its chunks have no numbers.
            written = if self.sequence == 1 {
                self.writer.write_chunk(chunk::IDAT, data)
            } else {
                self.sequence += 1;
                self.writer.write_chunk(chunk::fdAT, &[&(self.sequence - 1).to_be_bytes(), data].concat())
            };
            written.is_ok()
        });
        written.map_err(plain)
    }

    /// The recipe `of` what it shows goes last: ffmpeg takes a file for a still unless it finds the first frame near
    /// the start.
    pub(super) fn finish(mut self, of: Option<Document>) -> io::Result<()> {
        embed(&mut self.writer, of)?;
        self.writer.finish().map_err(plain)
    }
}
