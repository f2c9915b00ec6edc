//! `sound`: WAV files.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::Args;
use serde_json::{Value as Json, json};

use super::args::Jobs;
use super::batch::Batch;
use super::input::piped_text;
use super::output::{Namer, check_distinct, check_extension, write_text};
use super::wav;
use crate::flags::{Who, one_creature, refuse, seconds, sound_names};
use crate::keyword::find;
use crate::motion::{Mouth, Speech};
use crate::recipe::Document;
use crate::sound::{Sound, repeat, say_line};
use crate::{Error, Result};

const RATE_HZ: u32 = 48_000;

#[derive(Clone, Copy)]
enum Name {
    Of(Sound),
    /// Whatever the creature says when it is greeted.
    Call,
    TalkBack,
}

impl FromStr for Name {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        let all: Vec<_> =
            Sound::ALL.iter().copied().map(Self::Of).chain([Self::Call, Self::TalkBack]).collect();
        find("sound", word, &sound_names()).map(|index| all[index])
    }
}

#[derive(Args)]
pub(super) struct SoundArgs {
    /// Such as babble, meow, purr, music-day or talkback; `menagerie list` has them all
    #[arg(id = "sound", value_name = "NAME")]
    name: Name,
    /// Whose voice it is: a recipe, a .jsonl batch, or - for standard input
    file: Option<PathBuf>,
    /// The file to write. For a batch, it holds {seed} or {name}
    #[arg(short, long, value_name = "OUT.wav")]
    out: PathBuf,
    /// The exact length [default: as long as it takes; 20 for music, 4 for the purr and the shower]
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<f32>,
    /// The recording that talkback repeats, or - for standard input
    #[arg(long, value_name = "IN.wav")]
    input: Option<PathBuf>,
    /// A line for babble to say, or - to read it from standard input
    #[arg(long, conflicts_with = "seconds", allow_hyphen_values = true)]
    text: Option<String>,
    /// Also write when the mouth takes each shape in that line
    #[arg(long, value_name = "OUT.json", requires = "text")]
    timings: Option<PathBuf>,
    #[command(flatten)]
    who: Who,
}

pub(super) fn sound(
    args @ SoundArgs { name, file, out, seconds, input, text, who, .. }: &SoundArgs,
) -> Result<()> {
    check_extension(out, "wav")?;
    refuse(
        &[("--text", text.is_some() && !matches!(name, Name::Of(Sound::Babble)))],
        "with any sound but babble",
    )?;
    if let Name::TalkBack = name {
        return talk_back(
            args,
            input
                .as_deref()
                .ok_or_else(|| Error::invalid("talkback needs a recording to repeat: --input IN.wav"))?,
        );
    }
    refuse(&[("--input", input.is_some())], "with any sound but talkback")?;
    if let Some(text) = text {
        return say(args, &if text == "-" { piped_text()? } else { text.clone() });
    }
    let samples = |document: &Document, seconds: Option<f32>| {
        let recipe = one_creature(document, "a sound")?;
        let sound = if let Name::Of(sound) = name { *sound } else { Sound::call_of(recipe) };
        sound.samples(recipe, RATE_HZ, seconds)
    };
    Batch::new(who, file.as_deref(), Jobs { jobs: None }).run(
        out,
        |document| samples(document, Some(seconds.unwrap_or(1.0).min(1.0))).map(drop),
        |document, path| wav::write(path, &samples(document, *seconds)?, RATE_HZ).map(|()| Vec::new()),
    )
}

fn say(SoundArgs { file, out, timings, who, .. }: &SoundArgs, text: &str) -> Result<()> {
    let speech = Speech::new(text)?;
    if let Some(timings) = timings.as_deref().filter(|timings| *timings != Path::new("-")) {
        check_extension(timings, "json")?;
        check_distinct(timings, &who.inputs(file.as_deref())?)?;
        let is_pattern = Namer::is_pattern(timings);
        refuse(&[("{seed} or {name}", is_pattern)], "in --timings, as every voice keeps the same time")?;
    }
    let samples = |document: &Document| say_line(one_creature(document, "a sound")?, &speech, RATE_HZ);
    Batch::new(who, file.as_deref(), Jobs { jobs: None }).run(
        out,
        |document| samples(document).map(drop),
        |document, path| wav::write(path, &samples(document)?, RATE_HZ).map(|()| Vec::new()),
    )?;
    let Some(timings) = timings else { return Ok(()) };
    write_text(Some(timings), |out| writeln!(out, "{:#}", mouth_timings(text, &speech)))
}

/// The shapes that a mouth goes through, with no gaps. It ends closed.
fn mouth_timings(text: &str, speech: &Speech) -> Json {
    let rounded = |seconds: f64| (seconds * 1e3).round() / 1e3;
    let mut spans: Vec<(Mouth, f64, f64)> = Vec::new();
    let mut now = 0.0;
    for (loudness, seconds) in speech.beats().map(|beat| (beat.loudness, beat.seconds)).chain([(0.0, 0.02)]) {
        let mouth = Mouth::at(loudness);
        let end = now + f64::from(seconds);
        match spans.last_mut() {
            Some(last) if last.0 == mouth => last.2 = end,
            _ => spans.push((mouth, now, end)),
        }
        now = end;
    }
    let span = |&(mouth, start, end): &(Mouth, f64, f64)| json!({ "start": rounded(start), "end": rounded(end), "mouth": mouth.to_string() });
    json!({ "text": text, "seconds": rounded(now), "mouths": spans.iter().map(span).collect::<Json>() })
}

fn talk_back(SoundArgs { file, out, seconds, who, .. }: &SoundArgs, input: &Path) -> Result<()> {
    let flags = [("a recipe", file.is_some()), ("--seconds", seconds.is_some())];
    refuse(
        &[&flags[..], &who.flags()].concat(),
        "with talkback, which repeats a recording in its own voice",
    )?;
    check_distinct(out, &[input.to_owned()])?;
    let (recording, rate_hz) = wav::read(input)?;
    match repeat(&recording, rate_hz) {
        said if said.is_empty() => Err(Error::invalid(format!(
            "there is no speech in {}: nothing in it stands out from its noise for 0.28 s",
            input.display()
        ))),
        said => wav::write(out, &said, rate_hz),
    }
}
