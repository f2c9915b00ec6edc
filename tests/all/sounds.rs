//! `menagerie sound`.

use std::process::Command;

use crate::support::*;

pub(crate) fn read_wav(path: std::path::PathBuf) -> (Vec<f32>, u32) {
    let mut wav = hound::WavReader::open(path).unwrap();
    (
        wav.samples::<i16>().map(|sample| f32::from(sample.unwrap()) / 32768.0).collect(),
        wav.spec().sample_rate,
    )
}

/// The median pitch of the loud stretches, by autocorrelation.
pub(crate) fn pitch(samples: &[f32], rate: u32) -> f32 {
    let rate = rate as usize;
    let likeness =
        |frame: &[f32], lag: usize| frame.iter().zip(&frame[lag..]).map(|(a, b)| a * b).sum::<f32>();
    let peak = samples.iter().copied().fold(0.0, f32::max);
    let loud =
        samples.chunks_exact(rate / 20).filter(|frame| frame.iter().any(|&sample| sample > 0.4 * peak));
    let period = |frame| {
        (rate / 330..rate / 70).map(|lag| (likeness(frame, lag), lag)).max_by(|a, b| a.0.total_cmp(&b.0))
    };
    let mut periods: Vec<_> = loud.map(|frame| period(frame).unwrap().1).collect();
    periods.sort_unstable();
    rate as f32 / periods[periods.len() / 2] as f32
}

/// A second of 200 Hz between silences.
pub(crate) fn hum(rate: u32) -> impl Iterator<Item = f32> {
    (0..5 * rate / 2).map(move |index| {
        let seconds = index as f32 / rate as f32;
        f32::from((0.5..1.5).contains(&seconds)) * 0.4 * libm::sinf(std::f32::consts::TAU * 200.0 * seconds)
    })
}

#[test]
fn every_listed_sound_is_written_the_same_each_time() {
    let folder = Folder::new();
    let list = folder.json("list");
    let names: Vec<_> =
        list["sounds"].as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect();
    assert!(
        ["voice", "babble", "purr", "music-day", "music-night", "talkback"]
            .iter()
            .all(|name| names.contains(name))
    );
    folder.ok("roll --name Ada -o ada.json");
    for name in names.into_iter().filter(|&name| name != "talkback") {
        folder.ok(&format!("sound {name} --name Ada --seconds 0.5 -o a.wav"));
        folder.ok(&format!("sound {name} ada.json --seconds 0.5 -o b.wav"));
        let (samples, rate) = read_wav(folder.path("a.wav"));
        assert!(
            (samples.len(), rate) == (24_000, 48_000) && samples == read_wav(folder.path("b.wav")).0,
            "{name}"
        );
    }
    folder.ok("sound voice --seed 1 --count 2 --set voice.pitch=300 --set voice.timbre=0 -o {seed}.wav");
    assert!((pitch(&read_wav(folder.path("2.wav")).0, 48_000) - 300.0).abs() < 6.0);
}

#[test]
fn talk_back_reads_any_common_wav() {
    use hound::SampleFormat::{Float, Int};
    let folder = Folder::new();
    for (sample_rate, bits_per_sample, sample_format, channels) in [
        (8000, 8, Int, 1),
        (22_050, 16, Int, 1),
        (44_100, 24, Int, 2),
        (48_000, 32, Int, 6),
        (96_000, 32, Float, 2),
    ] {
        let spec = hound::WavSpec { channels, sample_rate, bits_per_sample, sample_format };
        let mut wav = hound::WavWriter::create(folder.path("in.wav"), spec).unwrap();
        for sample in hum(sample_rate).flat_map(|sample| vec![sample; channels.into()]) {
            match sample_format {
                Float => wav.write_sample(sample).unwrap(),
                Int => wav.write_sample((sample * (1_u64 << (bits_per_sample - 1)) as f32) as i32).unwrap(),
            }
        }
        wav.finalize().unwrap();
        folder.ok("sound talkback --input in.wav -o out.wav");
        let (said, rate) = read_wav(folder.path("out.wav"));
        assert!((pitch(&said, rate) / 300.0 - 1.0).abs() < 0.02, "{spec:?}");
        assert!((said.len() as f32 / rate as f32 - 1.26 / 1.5).abs() < 0.03, "{spec:?}");
    }
}

#[test]
fn talk_back_hears_the_same_however_a_program_wraps_it() {
    let folder = Folder::new();
    let chunk = |id: &[u8], body: &[u8]| {
        [id, &(body.len() as u32).to_le_bytes(), body, &[0][..body.len() % 2]].concat()
    };
    let riff = |chunks: &[&[u8]]| chunk(b"RIFF", &[b"WAVE", &chunks.concat()[..]].concat());
    let samples: Vec<_> = hum(8000).map(|sample| ((sample * 32768.0) as i16).to_le_bytes()).collect();
    let format = chunk(b"fmt ", b"\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0");
    let data = chunk(b"data", samples.as_flattened());
    let said = |wav: &[u8]| {
        let ran = folder.pipe(wav, "sound talkback --input - -o out.wav");
        assert_eq!(ran.code, 0, "{}", ran.err);
        std::fs::read(folder.path("out.wav")).unwrap()
    };
    let expected = said(&riff(&[&format, &data]));

    let piped =
        [&b"RIFF\xff\xff\xff\xffWAVE"[..], &format, b"data\xff\xff\xff\xff", samples.as_flattened()].concat();
    let extensible = b"\xfe\xff\x01\0\x40\x1f\0\0\0\x7d\0\0\x04\0\x20\0\x16\0\x18\0\x04\0\0\0\
        \x01\0\0\0\0\0\x10\0\x80\0\0\xaa\0\x38\x9b\x71";
    let wide: Vec<_> = samples.iter().flat_map(|&[low, high]| [0, 0, low, high]).collect();
    for (what, wav) in [
        ("of no stated length", piped.clone()),
        ("stopped in a sample", [&piped[..], &[0]].concat()),
        ("odd chunks", riff(&[&chunk(b"bext", &[b'a'; 603]), &format, &chunk(b"iXML", b"<a/>\n"), &data])),
        ("24 bits in 32", riff(&[&chunk(b"fmt ", extensible), &chunk(b"data", &wide)])),
    ] {
        assert!(said(&wav) == expected, "{what}");
    }
}

#[test]
#[ignore = "needs espeak-ng"]
fn speech_over_noise_comes_back_seven_semitones_up() {
    let folder = Folder::new();
    let words = "Hello, little one. Are you a lion or a lamb?";
    let spoken = Command::new("espeak-ng").arg("-w").arg(folder.path("clean.wav")).arg(words).status();
    assert!(spoken.expect("espeak-ng should be installed").success());
    let (clean, sample_rate) = read_wav(folder.path("clean.wav"));
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let (mut wav, mut dice, pause) =
        (hound::WavWriter::create(folder.path("noisy.wav"), spec).unwrap(), 1_u32, vec![0.0; 30_000]);
    for sample in [&pause[..], &clean, &pause].concat() {
        dice = dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        wav.write_sample(sample + 0.02 * (dice as i32 as f32 / i32::MAX as f32)).unwrap();
    }
    wav.finalize().unwrap();
    folder.ok("sound talkback --input noisy.wav -o said.wav");
    let said = read_wav(folder.path("said.wav")).0;
    let semitones = 12.0 * libm::log2f(pitch(&said, sample_rate) / pitch(&clean, sample_rate));
    let length = said.len() as f32 / clean.len() as f32;
    println!("{semitones:.2} semitones up, at {length:.3} of the length");
    assert!((semitones - 7.0).abs() < 0.5 && (length - 0.667).abs() < 0.05);
}

#[test]
fn bad_requests_name_their_cause_and_write_nothing() {
    let folder = Folder::new();
    std::fs::write(folder.path("text.wav"), "this is no recording").unwrap();
    folder.ok("sound pop --seed 1 --seconds 2 -o pop.wav");
    for (args, cause) in [
        ("sound pur -o a.wav", "did you mean \"purr\""),
        ("sound purr -o a.mp3", ".wav"),
        ("sound purr --seconds 601 -o a.wav", "600 seconds"),
        ("sound purr --seconds 0 -o a.wav", "more than 0"),
        ("sound purr --input pop.wav -o a.wav", "--input"),
        ("sound talkback -o a.wav", "--input"),
        ("sound talkback --input text.wav -o a.wav", "text.wav: it is not a WAV"),
        ("sound talkback --input gone.wav -o a.wav", "cannot read gone.wav"),
        ("sound talkback --input pop.wav -o a.wav", "no speech"),
        ("sound talkback --input pop.wav -o pop.wav", "also an input"),
        ("gallery voice.pitch -o a.png", "cannot be seen"),
    ] {
        let ran = folder.run(args);
        assert!(ran.code == 2 && ran.err.contains(cause), "{args}: {}", ran.err);
    }
    assert_eq!(folder.files(), ["pop.wav", "text.wav"]);
}
