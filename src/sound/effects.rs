//! The purr and the effects: filtered noise and gliding sines.

use std::f32::consts::TAU;
use std::sync::Arc;

use fundsp::prelude64::{
    An, AudioNode, U0, U1, U2, bandpass, dc, envelope, highpass_hz, lowpass_hz, noise, pass, sine, sine_hz,
};

use super::track::Patch;
use crate::geometry::math::{lerp, sin, smoothstep};
use crate::geometry::{Rng, Seed};

const PURR_CUTOFF_HZ: f32 = 340.0;
const PURR_PULSE_HZ: f32 = 24.0;
const PURR_SWELL_HZ: f32 = 0.7;
const PURR_HUM_HZ: f32 = 48.0;

/// A blip of tone or a puff of noise, which glides from one frequency to another as it dies away.
#[derive(Clone, Copy)]
pub(super) struct Grain {
    pub(super) at: f32,
    pub(super) seconds: f32,
    pub(super) hz: [f32; 2],
    pub(super) level: f32,
    /// The seconds that it takes to swell.
    pub(super) attack: f32,
    /// How far it wobbles like a spring, as a share of its frequency.
    pub(super) wobble: f32,
}

pub(super) fn grain(at: f32, seconds: f32, hz: [f32; 2], level: f32) -> Grain {
    Grain { at, seconds, hz, level, attack: 0.004, wobble: 0.0 }
}

/// The frequency and the level of grains that follow one another.
fn glide(grains: Vec<Grain>) -> An<impl AudioNode<Inputs = U0, Outputs = U2>> {
    let grains: Arc<[Grain]> = grains.into();
    envelope(move |seconds| {
        let Some(grain) = grains.iter().rfind(|grain| f64::from(grain.at) <= seconds).or(grains.first())
        else {
            return (440.0, 0.0);
        };
        let age = (seconds as f32 - grain.at).clamp(0.0, grain.seconds);
        let left = 1.0 - age / grain.seconds;
        let hz =
            lerp(grain.hz[1], grain.hz[0], left * left) * (1.0 + grain.wobble * left * sin(TAU * 15.0 * age));
        (f64::from(hz), f64::from(grain.level * smoothstep(0.0, grain.attack, age) * left * left))
    })
}

/// Puffs of noise through a band of some narrowness, over blips of tone.
pub(super) fn foley(seed: Seed, puffs: Vec<Grain>, q: f32, blips: Vec<Grain>) -> Patch {
    let seconds = puffs.iter().chain(&blips).map(|grain| grain.at + grain.seconds).fold(0.0, f32::max);
    let band = (noise().seed(seed.bits()) | pass() | dc(q)) >> bandpass();
    let graph = (glide(puffs) >> (band * pass())) + (glide(blips) >> (sine() * pass()));
    Patch { graph: Box::new(graph), seconds: Some(seconds + 0.02) }
}

/// Drops of water, one after another.
fn drops(from: f32, count: u8, level: f32, rng: &mut Rng) -> Vec<Grain> {
    let drip = |index: u8| {
        let (hz, late) = (rng.range(500.0, 1300.0), f32::from(index));
        grain(from + 0.075 * late + rng.range(0.0, 0.02), 0.05, [hz, 1.8 * hz], level / (1.0 + 0.3 * late))
    };
    (0..count).map(drip).collect()
}

fn hiss(seed: Seed, cutoff_hz: f32, q: f32) -> An<impl AudioNode<Inputs = U0, Outputs = U1>> {
    noise().seed(seed.bits()) >> lowpass_hz(cutoff_hz, q)
}

pub(super) fn purr(seed: Seed) -> Patch {
    let pulse = dc(0.55) + sine_hz(PURR_PULSE_HZ) * 0.45 + sine_hz(PURR_SWELL_HZ) * 0.14;
    let graph = (hiss(seed, PURR_CUTOFF_HZ, 2.0) * 1.25 + sine_hz(PURR_HUM_HZ) * 0.07) * pulse;
    Patch { graph: Box::new(graph), seconds: None }
}

pub(super) fn shower(seed: Seed) -> Patch {
    let patter = dc(0.17) + hiss(seed.with(1), 30.0, 0.7) * 1.1;
    Patch {
        graph: Box::new((hiss(seed, 3900.0, 0.6) >> highpass_hz(1200.0, 0.6)) * patter * 2.0),
        seconds: None,
    }
}

/// Two crunches, each over the thud of the jaw.
pub(super) fn chomp(seed: Seed) -> Patch {
    let (rng, again) = (&mut seed.rng(), 0.15);
    let crunch = |at: f32| grain(at, 0.045, [rng.range(1700.0, 2800.0), 800.0], rng.range(0.9, 1.3));
    let crunches = [0.0, 0.05, again, again + 0.05].map(crunch);
    foley(seed, crunches.into(), 1.2, [0.0, again].map(|at| grain(at, 0.1, [230.0, 90.0], 0.45)).into())
}

pub(super) fn splash(seed: Seed) -> Patch {
    let wash = Grain { attack: 0.025, ..grain(0.0, 0.6, [3200.0, 700.0], 1.3) };
    let plunge = grain(0.0, 0.11, [160.0, 420.0], 0.35);
    foley(seed, vec![wash], 0.8, [vec![plunge], drops(0.14, 6, 0.25, &mut seed.rng())].concat())
}

pub(super) fn pop(seed: Seed) -> Patch {
    let hz = lerp(330.0, 520.0, seed.unit());
    foley(
        seed,
        vec![grain(0.0, 0.014, [2400.0, 1800.0], 0.35)],
        1.5,
        vec![grain(0.0, 0.085, [hz, 2.6 * hz], 0.6)],
    )
}

pub(super) fn boing(seed: Seed) -> Patch {
    let hz = lerp(130.0, 170.0, seed.unit());
    let twang = Grain { wobble: 0.22, ..grain(0.0, 0.6, [hz, 2.7 * hz], 0.6) };
    foley(seed, vec![grain(0.0, 0.04, [700.0, 400.0], 0.4)], 2.0, vec![twang])
}

/// A knock, and ticks that run along the shell.
pub(super) fn egg_crack(seed: Seed) -> Patch {
    let rng = &mut seed.rng();
    let tick = |at: f32| {
        grain(at + rng.range(0.0, 0.008), 0.02, [rng.range(2400.0, 3800.0), 2000.0], 1.1 - 4.0 * at)
    };
    let ticks = [0.0, 0.035, 0.065, 0.11, 0.17].map(tick);
    foley(seed, ticks.into(), 3.0, vec![grain(0.0, 0.05, [620.0, 380.0], 0.35)])
}

/// Strokes to and fro.
pub(super) fn pencil_scratch(seed: Seed) -> Patch {
    let (rng, mut at) = (&mut seed.rng(), 0.0);
    let stroke = |index: u8| {
        let (seconds, hz) = (
            rng.range(0.08, 0.15),
            if index.is_multiple_of(2) { [2300.0, 3800.0] } else { [3600.0, 2500.0] },
        );
        at += seconds;
        Grain { attack: 0.04, wobble: 0.1, ..grain(at - seconds, seconds, hz, rng.range(0.5, 0.8)) }
    };
    foley(seed, (0..5).map(stroke).collect(), 1.8, Vec::new())
}
