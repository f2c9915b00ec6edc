//! Samples as the bytes of a WAV file.

use std::io::{self, Cursor, Write};

use hound::{SampleFormat, WavSpec, WavWriter};

use super::Sound;
use crate::recipe::Recipe;
use crate::{Error, Result};

impl Sound {
    /// Writes its [`samples`](Self::samples) as a WAV file of one channel and 16 bits.
    ///
    /// ```
    /// use menagerie::{Recipe, Sound};
    ///
    /// let mut wav = Vec::new();
    /// Sound::Meow.write_wav(&Recipe::from_seed(7), 48_000, None, &mut wav)?;
    /// assert!(wav.starts_with(b"RIFF"));
    /// # Ok::<(), menagerie::Error>(())
    /// ```
    pub fn write_wav(
        self,
        recipe: &Recipe,
        rate_hz: u32,
        seconds: Option<f32>,
        mut out: impl Write,
    ) -> Result<()> {
        let samples = self.samples(recipe, rate_hz, seconds)?;
        encode_wav(&mut out, &samples, rate_hz).map_err(Error::writing("a WAV"))
    }
}

pub(crate) fn encode_wav(out: &mut dyn Write, samples: &[f32], rate_hz: u32) -> io::Result<()> {
    let spec =
        WavSpec { channels: 1, sample_rate: rate_hz, bits_per_sample: 16, sample_format: SampleFormat::Int };
    // hound seeks back to fill in the header, which `out` may not be able to do.
    let mut bytes = Cursor::new(Vec::new());
    let mut wav = WavWriter::new(&mut bytes, spec).map_err(io::Error::other)?;
    for sample in samples {
        wav.write_sample((sample * f32::from(i16::MAX)) as i16).map_err(io::Error::other)?;
    }
    wav.finalize().map_err(io::Error::other)?;
    out.write_all(bytes.get_ref())
}
