//! The music box. It wanders along a pentatonic scale, so it has no wrong note to play.

use std::sync::Arc;

use fundsp::prelude64::{An, AudioNode, U0, U1, U6, delay, envelope, feedback, lowpole_hz, pass, sine, sumi};

use super::track::Patch;
use crate::geometry::Seed;
use crate::geometry::math::smoothstep;

/// The major pentatonic scale, in semitones, as far as the tune may wander.
const SCALE: [u8; 9] = [0, 2, 4, 7, 9, 12, 14, 16, 19];
/// The root and the fifth, an octave down.
const CHORD: [f32; 2] = [-12.0, -5.0];
/// A bell's overtone, as a multiple of its pitch. It is a little off, as a metal tine's is.
const PARTIAL: f64 = 3.01;
/// The tune takes turns on this many tines, so that each note rings on under the next.
const TINES: u64 = 4;
const BAR_BEATS: u64 = 8;
/// The walk is this many beats long. It is then retraced, so that it never leaps.
const WALK_BEATS: usize = 512;
/// The share of each echo that comes round again.
const ECHO: f32 = 0.32;

pub(super) struct Tune {
    root_hz: f32,
    beat_seconds: f64,
    /// The share of beats that are rests.
    rests: f32,
    level: f32,
}

/// G major.
pub(super) const DAY: Tune = Tune { root_hz: 392.0, beat_seconds: 0.36, rests: 0.16, level: 0.2 };
/// C major.
pub(super) const NIGHT: Tune = Tune { root_hz: 261.63, beat_seconds: 0.58, rests: 0.26, level: 0.17 };

/// The place on the scale of each beat's note, if it has one.
pub(super) fn walk(seed: Seed, rests: f32) -> Vec<Option<usize>> {
    let (mut rng, mut place) = (seed.rng(), 3_usize);
    let step = |beat: usize| {
        if !beat.is_multiple_of(4) && rng.chance(rests) {
            return None;
        }
        let stride = rng.sign() as isize * if rng.chance(0.3) { 2 } else { 1 };
        // At an end of the scale it turns back.
        place = place
            .checked_add_signed(stride)
            .filter(|&next| next < SCALE.len())
            .unwrap_or(place.wrapping_add_signed(-stride));
        Some(place)
    };
    let out: Vec<_> = (0..=WALK_BEATS).map(step).collect();
    out.iter().chain(out[1..WALK_BEATS].iter().rev()).copied().collect()
}

impl Tune {
    pub(super) fn play(&'static self, seed: Seed) -> Patch {
        let notes: Arc<[_]> = walk(seed, self.rests).into();
        let bells = sumi::<U6, _, _>(|tine| self.bell(tine, notes.clone()));
        let room = feedback((delay(0.75 * self.beat_seconds as f32) >> lowpole_hz(2400.0)) * ECHO);
        Patch { graph: Box::new(bells >> (pass() & room)), seconds: None }
    }

    /// One of the tune's tines, or after those one of the chord's.
    fn bell(
        &'static self,
        tine: u64,
        notes: Arc<[Option<usize>]>,
    ) -> An<impl AudioNode<Inputs = U0, Outputs = U1> + use<>> {
        let chord = tine.checked_sub(TINES).map(|index| CHORD[index as usize]);
        let (first, every) = if chord.is_some() { (0, BAR_BEATS) } else { (tine, TINES) };
        let controls = envelope(move |seconds| {
            let turns = (seconds / self.beat_seconds - first as f64).max(0.0) / every as f64;
            let (beat, t) = (first + turns as u64 * every, (turns - (turns as u64) as f64) as f32);
            let note = chord.or(notes[beat as usize % notes.len()].map(|place| f32::from(SCALE[place])));
            let hz = f64::from(self.root_hz * libm::exp2f(note.unwrap_or(0.0) / 12.0));
            let (age, left) = (t * (every as f64 * self.beat_seconds) as f32, 1.0 - t);
            let stress = if chord.is_some() { 0.45 } else { 1.0 - 0.22 * (beat % 2) as f32 };
            // It waits for the pitch to have changed before it is struck.
            let level = note
                .map_or(0.0, |_| self.level * stress * smoothstep(0.003, 0.009, age) * left * left * left);
            (hz, f64::from(level), hz * PARTIAL, f64::from(0.28 * level * left * left * left))
        });
        controls >> ((sine() * pass()) + (sine() * pass()))
    }
}
