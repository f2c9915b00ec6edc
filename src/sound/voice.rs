//! The throat: a triangle wave and a quieter sine an octave up, through a band-pass vowel.

use std::f32::consts::TAU;
use std::sync::Arc;

use fundsp::prelude64::{bandpass, dc, envelope, highpass_hz, lowpass_hz, mul, noise, pass, sine, triangle};

use super::track::Patch;
use crate::geometry::Seed;
use crate::geometry::math::{lerp, sin, smoothstep};
use crate::parts::Voice;

const VIBRATO_HZ: f32 = 7.0;
/// How far a quavering voice swings, as a share of its pitch.
const VIBRATO_DEPTH: f32 = 0.03;
/// How fast a rough voice rattles.
const RASP_HZ: f32 = 31.0;
/// The root mean square of a syllable at full level.
const LOUDNESS: f32 = 0.26;

/// One breath of sound, and the silence after it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Syllable {
    pub(super) seconds: f32,
    pub(super) rest: f32,
    /// Multiples of the voice's pitch at the start, the middle and the end.
    pub(super) contour: [f32; 3],
    /// The middle of the vowel's band at the same three moments.
    pub(super) vowel_hz: [f32; 3],
    pub(super) level: f32,
    /// The shares of it that are spent swelling and dying away.
    pub(super) edges: [f32; 2],
    /// How much of it is air, and how much it rattles, from 0 to 1.
    pub(super) breath: f32,
    pub(super) rasp: f32,
    /// Whether it quavers in any voice.
    pub(super) quaver: bool,
}

impl Syllable {
    pub(super) const fn new(seconds: f32, contour: [f32; 3], vowel_hz: [f32; 3]) -> Self {
        Self {
            seconds,
            rest: 0.03,
            contour,
            vowel_hz,
            level: 1.0,
            edges: [0.15, 0.4],
            breath: 0.0,
            rasp: 0.0,
            quaver: false,
        }
    }
}

/// A curve through three values, at 0, a half and 1.
fn through([start, middle, end]: [f32; 3], t: f32) -> f32 {
    lerp(
        lerp(start, 2.0 * middle - 0.5 * (start + end), t),
        lerp(2.0 * middle - 0.5 * (start + end), end, t),
        t,
    )
}

/// What the throat is doing at one moment.
#[derive(Clone, Copy)]
struct Throat {
    pitch_hz: f32,
    vowel_hz: f32,
    tone: f32,
    air: f32,
}

/// Syllables, each with the time that it starts.
#[derive(Clone)]
struct Speech {
    voice: Voice,
    syllables: Arc<[(f64, Syllable)]>,
}

impl Speech {
    /// How narrow the vowel's band is.
    fn q(&self) -> f32 {
        lerp(1.6, 5.0, self.voice.timbre)
    }

    fn octave(&self) -> f32 {
        lerp(0.12, 0.36, self.voice.timbre)
    }

    /// How much of the tone gets through the vowel. Dividing by it makes a bear as loud as a chick.
    fn passed(&self, pitch_hz: f32, vowel_hz: f32) -> f32 {
        let power = |harmonic: f32, amplitude: f32| {
            let ratio = harmonic * pitch_hz / vowel_hz;
            let (off, wide) = (1.0 / ratio - ratio, 1.0 / self.q());
            amplitude * amplitude / (off * off + wide * wide)
        };
        let odd = (0..10_u8).map(|index| f32::from(2 * index + 1)).map(|n| power(n, 0.81 / (n * n)));
        (0.5 * (odd.sum::<f32>() + power(2.0, self.octave()))).sqrt()
    }

    fn at(&self, seconds: f64) -> Throat {
        let (start, syllable) =
            self.syllables[self.syllables.partition_point(|(start, _)| *start <= seconds).max(1) - 1];
        let (age, [swell, fade]) = ((seconds - start) as f32, syllable.edges);
        let t = (age / syllable.seconds).min(1.0);
        let quaver = f32::from(syllable.quaver || self.voice.vibrato) * smoothstep(0.05, 0.2, age);
        let pitch_hz = self.voice.pitch
            * through(syllable.contour, t)
            * (1.0 + VIBRATO_DEPTH * quaver * sin(TAU * VIBRATO_HZ * age));
        let vowel_hz = through(syllable.vowel_hz, t);
        let rattle = 1.0 - syllable.rasp * (0.5 + 0.5 * sin(TAU * RASP_HZ * age));
        let level =
            LOUDNESS * syllable.level * rattle * smoothstep(0.0, swell, t) * smoothstep(1.0, 1.0 - fade, t);
        Throat {
            pitch_hz,
            vowel_hz,
            tone: level * (1.0 - syllable.breath) / self.passed(pitch_hz, vowel_hz),
            air: level * syllable.breath * 150.0 / (vowel_hz * self.q()).sqrt(),
        }
    }
}

pub(super) fn speak(voice: Voice, syllables: Vec<Syllable>, seed: Seed) -> Patch {
    let mut end = 0.0;
    let timed = |syllable: Syllable| {
        let next = end + f64::from(syllable.seconds + syllable.rest);
        (std::mem::replace(&mut end, next), syllable)
    };
    let speech = Speech { voice, syllables: syllables.into_iter().map(timed).collect() };
    let (q, octave) = (speech.q(), speech.octave());
    let controls = envelope(move |seconds| {
        let Throat { pitch_hz, vowel_hz, tone, air } = speech.at(seconds);
        (f64::from(pitch_hz), f64::from(tone), f64::from(air), f64::from(vowel_hz))
    });
    let tone = triangle() & ((mul(2.0) >> sine()) * octave);
    let air = noise().seed(seed.bits()) >> highpass_hz(200.0, 0.7) >> lowpass_hz(3800.0, 0.7);
    let graph = controls >> (((tone * pass()) + (air * pass())) | pass() | dc(q)) >> bandpass();
    Patch { graph: Box::new(graph), seconds: Some(end as f32) }
}
