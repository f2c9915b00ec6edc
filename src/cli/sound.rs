//! `sound`: WAV files.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::Args;

use super::args::Jobs;
use super::batch::Batch;
use super::output::{check_distinct, check_extension};
use super::wav;
use crate::flags::{Who, one_creature, refuse, seconds, sound_names};
use crate::keyword::find;
use crate::recipe::Document;
use crate::sound::{Sound, repeat};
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
    #[command(flatten)]
    who: Who,
}

pub(super) fn sound(args @ SoundArgs { name, file, out, seconds, input, who }: &SoundArgs) -> Result<()> {
    check_extension(out, "wav")?;
    if let Name::TalkBack = name {
        return talk_back(
            args,
            input
                .as_deref()
                .ok_or_else(|| Error::invalid("talkback needs a recording to repeat: --input IN.wav"))?,
        );
    }
    refuse(&[("--input", input.is_some())], "with any sound but talkback")?;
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
