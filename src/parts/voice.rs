//! How a creature sounds.

use super::drawn::{Skull, Torso};
use super::prelude::*;
use crate::params::{Value, Values};

keywords! {
    pub(crate) enum Call { Babble, Giggle, Coo, Grumble, Meow, Bark, Chirp }
}

/// The areas of a middling creature's head and torso together, in world units.
const MIDDLING_BULK: f32 = 0.4;
const LEGAL_HZ: [f32; 2] = [80.0, 1400.0];

params! {
    #[cfg_attr(not(feature = "sound"), expect(dead_code, reason = "every build rolls and saves a voice"))]
    struct Voice = "voice" {
        /// What it says when it is greeted.
        call: Call = choice(&[(Call::Babble, 1)]),
        /// The note that it speaks on, in hertz. A large creature rolls a lower one, and a young pet speaks above it.
        pitch: f32 = number(LEGAL_HZ[0]..=LEGAL_HZ[1]).usually(220.0..=460.0),
        /// From round and hollow at 0 to bright and nasal at 1.
        timbre: f32 = number(0.0..=1.0).usually(0.15..=0.85),
        /// Whether its long notes quaver.
        vibrato: bool = chance(0.35),
    }
}

impl Part for Voice {
    const HEARD: bool = true;

    fn fitted(param: &str, rolled: Value, before: &Values, base: Base) -> Value {
        let ("pitch", Value::Number(pitch)) = (param, rolled) else { return rolled };
        if base == Base::Plush {
            return Value::Number(libm::roundf(pitch));
        }
        let skull: Skull = before.part();
        let torso: Torso = before.part();
        let smallness = (MIDDLING_BULK / (skull.width * skull.height + torso.width * torso.height)).sqrt();
        Value::Number(libm::roundf(pitch * smallness.clamp(0.75, 1.35)).clamp(LEGAL_HZ[0], LEGAL_HZ[1]))
    }
}

#[cfg(feature = "sound")]
impl Voice {
    /// The voice that is heard, which is higher in a young pet.
    pub(crate) fn of(values: &Values, base: Base) -> Self {
        let voice: Self = values.part();
        // A baby and a kid speak this far above a grown toy.
        let squeak = [1.3, 1.13, 1.0][values.part::<super::plush::Stuffing>().age as usize];
        let youth = if base == Base::Plush { squeak } else { 1.0 };
        Self { pitch: voice.pitch * youth, ..voice }
    }
}
