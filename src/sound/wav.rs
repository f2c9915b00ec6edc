//! Samples as the bytes of a WAV file.

use std::io::{self, Cursor, Write};

use waveadapter::{SampleFormat, WavSpec, WavWriter};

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
    let bytes = samples.iter().flat_map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes());
    let encode = || {
        // The header is filled in last, and `out` may not be able to go back to it.
        let spec = WavSpec::new(1, rate_hz as usize, SampleFormat::I16);
        let mut wav = WavWriter::new(Cursor::new(Vec::new()), spec)?;
        wav.write_raw_interleaved(&bytes.collect::<Vec<_>>())?;
        wav.finalize()
    };
    out.write_all(encode().map_err(io::Error::other)?.get_ref())
}
