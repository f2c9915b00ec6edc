//! WAV files, as one channel of samples.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use waveadapter::{WavError, WavReader};

use crate::export::{unreadable, write_whole};
use crate::sound::{LONGEST_SECONDS, RATES_HZ, encode_wav};
use crate::{Error, Result};

const MOST_CHANNELS: usize = 32;
const MOST_BYTES: usize = 1 << 30;

/// A file's samples, or those of standard input for `-`, and their rate. Its channels are mixed.
pub(super) fn read(path: &Path) -> Result<(Vec<f32>, u32)> {
    let (name, input): (_, io::Result<Box<dyn Read>>) = if path == Path::new("-") {
        ("standard input".to_owned(), Ok(Box::new(io::stdin().lock())))
    } else {
        (path.display().to_string(), File::open(path).map(|file| Box::new(file) as _))
    };
    let mut bytes = Vec::new();
    let read = input.and_then(|input| input.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| unreadable(&name, &error))?;
    decode(&bytes).map_err(|error| error.within(name))
}

fn refusal(error: WavError) -> Error {
    Error::invalid(match error {
        WavError::InvalidHeader(reason) => format!("it is not a WAV file that can be read: {reason}"),
        WavError::Io(_) => "it is not a WAV file, or only the start of one".to_owned(),
        _ => "it is encoded in a way that cannot be read; save it as PCM of 8 to 32 bits, or as floats"
            .to_owned(),
    })
}

fn decode(bytes: &[u8]) -> Result<(Vec<f32>, u32)> {
    let wav = WavReader::new(Cursor::new(bytes)).map_err(refusal)?;
    let channels = wav.channels();
    let rate_hz = wav.sample_rate() as u32;
    if !RATES_HZ.contains(&rate_hz) {
        return Err(Error::invalid(format!("its rate of {rate_hz} Hz is outside 8,000..384,000")));
    }
    if channels > MOST_CHANNELS {
        return Err(Error::limit(format!("a recording of {channels} channels"), "32"));
    }
    // A program that writes to a pipe claims more than it has, and may be stopped in the middle of a frame.
    let start = wav.params().data_offset as usize;
    let frame_bytes = wav.params().frame_bytes().max(1);
    let frames = wav.frames().min((bytes.len() - start) / frame_bytes);
    if frames > LONGEST_SECONDS as usize * rate_hz as usize || bytes.len() > MOST_BYTES {
        return Err(Error::limit("the recording", "600 seconds and 1 GiB"));
    }
    let whole = WavReader::new(Cursor::new(&bytes[..start + frames * frame_bytes]));
    let samples = whole.and_then(|mut wav| wav.read_all_to_float::<f32>()).map_err(refusal)?.take_data();
    let mix = |frame: &[f32]| frame.iter().map(|sample| sample / channels as f32).sum();
    Ok((samples.chunks(channels).map(mix).collect(), rate_hz))
}

/// Writes 16-bit samples.
pub(super) fn write(path: &Path, samples: &[f32], sample_rate: u32) -> Result<()> {
    write_whole(path, |out| encode_wav(out, samples, sample_rate))
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        cases: 2000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn a_damaged_file_is_read_or_refused(damage in proptest::collection::vec((0..60_usize, 0..=255_u8), 1..5), length in 0..400_usize) {
        let mut bytes = b"RIFF\x24\x01\0\0WAVEfmt \x10\0\0\0\x01\0\x02\0\x40\x1f\0\0\0\x7d\0\0\x04\0\x10\0data\0\x01\0\0".to_vec();
        bytes.extend(0..=255);
        assert_eq!(decode(&bytes[..]).unwrap().0.len(), 64);
        damage.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        bytes.truncate(length);
        match decode(&bytes[..]) {
            Ok((samples, rate)) => assert!(crate::sound::repeat(&samples, rate).is_empty()),
            Err(error) => assert!(!matches!(error, Error::Io { .. })),
        }
    }
}
