//! The graph of each sound.

use std::thread;

use super::track::Patch;
use super::{actions, calls, effects, music, voice};
use crate::geometry::Seed;
use crate::parts::{Call, Voice};
use crate::recipe::Recipe;
use crate::sound_name::Sound;
use crate::{Error, Result};

pub(crate) const RATES_HZ: std::ops::RangeInclusive<u32> = 8_000..=384_000;
pub(crate) const LONGEST_SECONDS: f32 = 600.0;

impl Sound {
    /// What a creature says when it is greeted: its `voice.call`.
    pub fn call_of(recipe: &Recipe) -> Self {
        match recipe.voice().call {
            Call::Babble => Self::Babble,
            Call::Giggle => Self::Giggle,
            Call::Coo => Self::Coo,
            Call::Grumble => Self::Grumble,
            Call::Meow => Self::Meow,
            Call::Bark => Self::Bark,
            Call::Chirp => Self::Chirp,
        }
    }

    /// Its samples as a creature makes it: one channel, within ±1, at a rate from 8,000 to 384,000.
    ///
    /// With `seconds`, up to 600, that is the exact length. A held note, babble, a snore, the purr, the shower
    /// and the music fill it; anything else is faded out or padded with silence.
    pub fn samples(self, recipe: &Recipe, rate_hz: u32, seconds: Option<f32>) -> Result<Vec<f32>> {
        self.take(recipe, 0, rate_hz, seconds)
    }

    /// The same for one of its takes, which each differ a little.
    pub(crate) fn take(
        self,
        recipe: &Recipe,
        take: u64,
        rate_hz: u32,
        seconds: Option<f32>,
    ) -> Result<Vec<f32>> {
        if !RATES_HZ.contains(&rate_hz) {
            return Err(Error::invalid(format!("{rate_hz} is not a sample rate from 8,000 to 384,000")));
        }
        match seconds {
            Some(seconds) if seconds > LONGEST_SECONDS => {
                return Err(Error::limit(format!("{seconds} s"), "600 seconds"));
            }
            Some(seconds) if seconds.is_nan() || seconds <= 0.0 => {
                return Err(Error::invalid("a sound has to last for more than 0 seconds"));
            }
            _ => {}
        }
        let render = || {
            let patch = Cue::new(self, recipe, take).patch(seconds);
            let usual = if matches!(self, Self::MusicDay | Self::MusicNight) { 20.0 } else { 4.0 };
            let seconds = seconds.or(patch.seconds).unwrap_or(usual);
            patch.record(seconds, rate_hz)
        };
        // fundsp's feedback makes its thread flush tiny numbers to zero, which would change whatever was drawn there
        // later. Where there are no threads it does not.
        Ok(thread::scope(|scope| match thread::Builder::new().spawn_scoped(scope, render) {
            Ok(rendering) => rendering.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(_) => render(),
        }))
    }
}

/// A sound, and who makes it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cue {
    pub(crate) sound: Sound,
    pub(crate) voice: Voice,
    pub(crate) seed: u32,
}

impl Cue {
    /// Each `take` of a sound differs a little.
    pub(crate) fn new(sound: Sound, recipe: &Recipe, take: u64) -> Self {
        Self { sound, voice: recipe.voice(), seed: Seed::new(recipe.seed()).with(take).bits() as u32 }
    }

    /// Whatever can be drawn out lasts for about `seconds`.
    pub(super) fn patch(self, seconds: Option<f32>) -> Patch {
        let seed = Seed::new(self.seed.into());
        let rng = &mut seed.rng();
        let say = |syllables| voice::speak(self.voice, syllables, seed);
        match self.sound {
            Sound::Voice => say(calls::note(seconds.unwrap_or(0.6))),
            Sound::Babble => say(calls::babble(seconds, rng)),
            Sound::Giggle => say(calls::giggle(rng)),
            Sound::Coo => say(calls::coo(rng)),
            Sound::Whee => say(calls::whee(rng)),
            Sound::Yawn => say(calls::yawn(rng)),
            Sound::Grumble => say(calls::grumble(rng)),
            Sound::Sneeze => say(calls::sneeze(rng)),
            Sound::Snore => say(calls::snore(seconds, rng)),
            Sound::Meow => say(calls::meow(rng)),
            Sound::Bark => say(calls::bark(rng)),
            Sound::Chirp => say(calls::chirp(rng)),
            Sound::Purr => effects::purr(seed),
            Sound::MusicDay => music::DAY.play(seed),
            Sound::MusicNight => music::NIGHT.play(seed),
            Sound::Chomp => effects::chomp(seed),
            Sound::Splash => effects::splash(seed),
            Sound::Shower => effects::shower(seed),
            Sound::Pop => effects::pop(seed),
            Sound::Boing => effects::boing(seed),
            Sound::EggCrack => effects::egg_crack(seed),
            Sound::PencilScratch => effects::pencil_scratch(seed),
            Sound::Step => actions::step(self.voice, seed),
            Sound::Jump => actions::jump(self.voice, seed),
            Sound::Land => actions::land(self.voice, seed),
            Sound::Swing => actions::swing(self.voice, seed),
            Sound::Hit => actions::hit(self.voice, seed),
            Sound::Hurt => say(calls::ouch(rng)),
            Sound::Death => say(calls::last_gasp(rng)),
            Sound::Pickup => actions::pickup(self.voice, seed),
        }
    }
}
