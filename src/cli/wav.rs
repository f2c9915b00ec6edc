//! WAV files, as one channel of samples.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use hound::{SampleFormat, WavReader, WavSpec};

use crate::export::{unreadable, write_whole};
use crate::sound::{LONGEST_SECONDS, RATES_HZ, encode_wav};
use crate::{Error, Result};

const MOST_CHANNELS: u16 = 32;

/// A file's samples, or those of standard input for `-`, and their rate. Its channels are mixed.
pub(super) fn read(path: &Path) -> Result<(Vec<f32>, u32)> {
    if path == Path::new("-") {
        return decode(io::stdin().lock()).map_err(|error| error.within("standard input"));
    }
    let file = File::open(path).map_err(|error| unreadable(path.display(), &error))?;
    decode(BufReader::new(file)).map_err(|error| error.within(path.display()))
}

fn refusal(error: hound::Error) -> Error {
    Error::invalid(match error {
        hound::Error::IoError(error) => format!("it cannot be read as a WAV file: {error}"),
        hound::Error::FormatError(reason) => format!("it is not a WAV file that can be read: {reason}"),
        _ => {
            "it is encoded in a way that cannot be read; save it as PCM of 8 to 32 bits, or as 32-bit floats"
                .to_owned()
        }
    })
}

fn decode(reader: impl Read) -> Result<(Vec<f32>, u32)> {
    let mut wav = WavReader::new(reader).map_err(refusal)?;
    let WavSpec { channels, sample_rate, bits_per_sample, sample_format } = wav.spec();
    if !RATES_HZ.contains(&sample_rate) {
        return Err(Error::invalid(format!("its rate of {sample_rate} Hz is outside 8,000..384,000")));
    }
    if channels > MOST_CHANNELS {
        return Err(Error::limit(format!("a recording of {channels} channels"), "32"));
    }
    let full_scale = libm::exp2f(f32::from(bits_per_sample) - 1.0);
    let samples: Box<dyn Iterator<Item = hound::Result<f32>>> = match sample_format {
        SampleFormat::Float => Box::new(wav.samples()),
        SampleFormat::Int => Box::new(wav.samples::<i32>().map(|sample| Ok(sample? as f32 / full_scale))),
    };
    let (mut mixed, most) = (Vec::new(), LONGEST_SECONDS as usize * sample_rate as usize);
    for (sample, channel) in samples.zip((0..channels).cycle()) {
        let sample = match sample {
            // A program that writes to a pipe cannot say how long it will go on, and claims too much.
            Err(hound::Error::IoError(_)) => break,
            sample => sample.map_err(refusal)? / f32::from(channels),
        };
        match mixed.last_mut().filter(|_| channel > 0) {
            Some(frame) => *frame += sample,
            None => mixed.push(sample),
        }
        if mixed.len() > most {
            return Err(Error::limit("the recording", "600 seconds"));
        }
    }
    Ok((mixed, sample_rate))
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
