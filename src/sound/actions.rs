//! What a body sounds like in a game. A creature with a deep voice is taken to be heavy.

use super::effects::{Grain, foley, grain};
use super::track::Patch;
use crate::geometry::Seed;
use crate::parts::Voice;

/// What a middling creature's frequencies are multiplied by.
fn lightness(voice: Voice, seed: Seed) -> f32 {
    (voice.pitch / 300.0).sqrt().clamp(0.65, 1.6) * (0.92 + 0.16 * seed.unit())
}

/// A scuff over a soft knock.
pub(super) fn step(voice: Voice, seed: Seed) -> Patch {
    let k = lightness(voice, seed);
    let scuff = grain(0.0, 0.07, [1300.0 * k, 600.0 * k], 0.5);
    foley(seed, vec![scuff], 1.0, vec![grain(0.0, 0.08, [190.0 * k, 95.0 * k], 0.35)])
}

pub(super) fn jump(voice: Voice, seed: Seed) -> Patch {
    let k = lightness(voice, seed);
    let spring = Grain { attack: 0.02, wobble: 0.04, ..grain(0.0, 0.26, [210.0 * k, 640.0 * k], 0.5) };
    foley(seed, vec![grain(0.0, 0.05, [900.0, 1600.0], 0.35)], 1.0, vec![spring])
}

/// A thump, and the grit that it scatters.
pub(super) fn land(voice: Voice, seed: Seed) -> Patch {
    let k = lightness(voice, seed);
    let grit = vec![grain(0.0, 0.05, [900.0 * k, 400.0 * k], 0.8), grain(0.05, 0.16, [1900.0, 1100.0], 0.25)];
    foley(seed, grit, 0.8, vec![grain(0.0, 0.18, [160.0 * k, 60.0 * k], 0.65)])
}

/// It swells to the moment that an attack connects.
pub(super) fn swing(voice: Voice, seed: Seed) -> Patch {
    let k = lightness(voice, seed);
    let air = Grain { attack: 0.15, ..grain(0.0, 0.3, [300.0 * k, 2100.0 * k], 3.6) };
    foley(seed, vec![air], 2.2, Vec::new())
}

pub(super) fn hit(voice: Voice, seed: Seed) -> Patch {
    let k = lightness(voice, seed);
    let crack =
        vec![grain(0.0, 0.02, [3200.0, 2200.0], 1.1), grain(0.02, 0.12, [1400.0 * k, 500.0 * k], 1.0)];
    foley(seed, crack, 1.0, vec![grain(0.0, 0.15, [330.0 * k, 85.0 * k], 0.6)])
}

/// Three notes up a major chord.
pub(super) fn pickup(voice: Voice, seed: Seed) -> Patch {
    let root = 660.0 * lightness(voice, seed);
    let notes = [(0.0, 0.07, 1.0), (0.07, 0.07, 1.26), (0.14, 0.35, 2.0)];
    let chime = notes.map(|(at, seconds, ratio)| grain(at, seconds, [root * ratio; 2], 0.45));
    foley(seed, Vec::new(), 1.0, chime.into())
}
