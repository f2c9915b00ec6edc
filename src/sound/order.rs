//! What a mixer can be told. Orders are plain numbers, so that they can cross to another thread or module.

use super::repertoire::Cue;
#[cfg(any(test, target_family = "wasm"))]
use crate::keyword::Keyword;
use crate::keyword::keywords;
use crate::sound_name::Sound;

keywords! {
    /// Effects overlap. On any other channel, a new sound takes over from the old.
    pub(crate) enum Channel { Voice, Purr, Music, Water, Effects }
}

impl Sound {
    pub(crate) fn channel(self) -> Channel {
        use Sound::*;
        match self {
            Purr => Channel::Purr,
            MusicDay | MusicNight => Channel::Music,
            Shower => Channel::Water,
            Chomp | Splash | Pop | Boing | EggCrack | PencilScratch => Channel::Effects,
            Step | Jump | Land | Swing | Hit | Pickup => Channel::Effects,
            _ => Channel::Voice,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Order {
    Play(Cue),
    Stop(Channel),
    /// Whether talk-back is on.
    Listen(bool),
}

#[cfg(any(test, target_family = "wasm"))]
impl Order {
    pub(crate) fn to_numbers(self) -> [f64; 6] {
        match self {
            Self::Play(Cue { sound, voice, seed }) => [
                0.0,
                sound.index() as f64,
                seed.into(),
                voice.pitch.into(),
                voice.timbre.into(),
                voice.vibrato.into(),
            ],
            Self::Stop(channel) => [1.0, channel.index() as f64, 0.0, 0.0, 0.0, 0.0],
            Self::Listen(on) => [2.0, on.into(), 0.0, 0.0, 0.0, 0.0],
        }
    }

    pub(crate) fn from_numbers([kind, which, seed, pitch, timbre, vibrato]: [f64; 6]) -> Option<Self> {
        let voice = crate::parts::Voice {
            call: crate::parts::Call::Babble,
            pitch: pitch as f32,
            timbre: timbre as f32,
            vibrato: vibrato > 0.0,
        };
        Some(match kind as u8 {
            0 => Self::Play(Cue { sound: *Sound::ALL.get(which as usize)?, voice, seed: seed as u32 }),
            1 => Self::Stop(*Channel::ALL.get(which as usize)?),
            _ => Self::Listen(which > 0.0),
        })
    }
}
