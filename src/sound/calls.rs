//! What a voice can say, as syllables.

use super::voice::Syllable;
use crate::geometry::Rng;

const BABBLE_SECONDS: [f32; 2] = [0.07, 0.14];
const BABBLE_VOWELS_HZ: [f32; 2] = [800.0, 2400.0];
/// One snore: in, out and a pause.
const SNORE_SECONDS: f32 = 4.6;

fn raised(contour: [f32; 3], by: f32) -> [f32; 3] {
    contour.map(|each| each * by)
}

/// A held note on the voice's own pitch, which it scoops up to.
pub(super) fn note(seconds: f32) -> Vec<Syllable> {
    let edges = [0.03, 0.2].map(|edge: f32| (edge / seconds).min(0.4));
    vec![Syllable {
        edges,
        rest: 0.0,
        ..Syllable::new(seconds, [0.97, 1.005, 0.99], [900.0, 1300.0, 1700.0])
    }]
}

/// Sentences that sink as they go and lift or drop at the end: one, or as many as fill the time.
pub(super) fn babble(seconds: Option<f32>, rng: &mut Rng) -> Vec<Syllable> {
    let ([shortest, longest], [low, high]) = (BABBLE_SECONDS, BABBLE_VOWELS_HZ);
    let (mut said, mut left) = (Vec::new(), seconds.unwrap_or(f32::INFINITY));
    while said.is_empty() || seconds.is_some() && left > longest {
        let count = rng.range(4.0, 8.0) as u8;
        for index in 1..=count {
            let (pitch, vowel) =
                (rng.range(0.9, 1.22) - 0.02 * f32::from(index), rng.range(low, high / 1.25));
            let (length, bend, rest) = match index == count {
                true => (longest, 1.0 + 0.22 * rng.sign(), 0.3 * f32::from(seconds.is_some())),
                false => (rng.range(shortest, longest), rng.range(0.92, 1.1), rng.range(0.015, 0.05)),
            };
            if said.is_empty() || left > length {
                let syllable = Syllable::new(
                    length,
                    raised([0.97, 1.02, bend], pitch),
                    raised([1.0, 1.12, 1.25], vowel),
                );
                said.push(Syllable { rest: rest + 0.01, level: rng.range(0.7, 1.0), ..syllable });
            }
            left -= length + rest + 0.01;
        }
    }
    said
}

/// Hee-hee-hee, tumbling down.
pub(super) fn giggle(rng: &mut Rng) -> Vec<Syllable> {
    let hee = |index: u8, rng: &mut Rng| Syllable {
        breath: 0.2,
        rest: 0.045,
        level: 1.0 - 0.08 * f32::from(index),
        ..Syllable::new(
            rng.range(0.07, 0.09),
            raised([1.0, 1.1, 0.96], 1.45 - 0.07 * f32::from(index) + rng.about(0.03)),
            [1700.0, 2100.0, 2400.0],
        )
    };
    (0..rng.range(4.0, 7.0) as u8).map(|index| hee(index, rng)).collect()
}

pub(super) fn coo(rng: &mut Rng) -> Vec<Syllable> {
    let contour = [0.88, rng.range(1.08, 1.2), rng.range(0.9, 1.0)];
    vec![Syllable {
        level: 0.75,
        edges: [0.3, 0.5],
        quaver: true,
        ..Syllable::new(rng.range(0.5, 0.7), contour, [650.0, 800.0, 950.0])
    }]
}

pub(super) fn whee(rng: &mut Rng) -> Vec<Syllable> {
    let contour = [0.85, rng.range(1.6, 1.85), 1.45];
    vec![Syllable { quaver: true, ..Syllable::new(rng.range(0.65, 0.85), contour, [700.0, 2100.0, 2400.0]) }]
}

/// A long sigh down, and a smack of the lips.
pub(super) fn yawn(rng: &mut Rng) -> Vec<Syllable> {
    let sigh = Syllable::new(rng.range(1.0, 1.25), [1.1, 1.12, 0.62], [900.0, 1400.0, 650.0]);
    let smack =
        Syllable { level: 0.4, rest: 0.06, ..Syllable::new(0.08, [0.75, 0.8, 0.7], [700.0, 1000.0, 1100.0]) };
    vec![Syllable { level: 0.8, breath: 0.3, edges: [0.35, 0.4], rest: 0.14, ..sigh }, smack, smack]
}

pub(super) fn grumble(rng: &mut Rng) -> Vec<Syllable> {
    let mutter = |(seconds, pitch): (f32, f32)| Syllable {
        rasp: 0.7,
        level: 1.25,
        breath: 0.12,
        ..Syllable::new(
            seconds * rng.range(0.85, 1.2),
            raised([0.95, 1.04, 0.86], pitch),
            [550.0, 700.0, 850.0],
        )
    };
    [(0.16, 0.78), (0.13, 0.7), (0.42, 0.74)].map(mutter).into()
}

/// Ah, ah, choo: the choo comes a second in, as the pose's does.
pub(super) fn sneeze(rng: &mut Rng) -> Vec<Syllable> {
    let ah = |seconds: f32, pitch: f32, rest: f32| Syllable {
        rest,
        breath: 0.35,
        level: 0.6,
        edges: [0.5, 0.2],
        ..Syllable::new(seconds, raised([0.92, 1.0, 1.15], pitch), [1000.0, 1200.0, 1400.0])
    };
    let tch = Syllable {
        breath: 1.0,
        rest: 0.0,
        level: 1.1,
        edges: [0.1, 0.3],
        ..Syllable::new(0.1, [1.5; 3], [3400.0, 3000.0, 2400.0])
    };
    let oo = Syllable {
        breath: 0.25,
        edges: [0.06, 0.75],
        ..Syllable::new(0.22, [rng.range(1.5, 1.7), 1.15, 0.9], [1700.0, 1000.0, 800.0])
    };
    vec![ah(0.22, 1.0, 0.12), ah(0.34, 1.2, 0.2), tch, oo]
}

/// A rattle in and a whistle out: once, or as often as fills the time.
pub(super) fn snore(seconds: Option<f32>, rng: &mut Rng) -> Vec<Syllable> {
    let breath = |_| {
        let draw = Syllable::new(1.1, raised([0.4, 0.46, 0.5], rng.range(0.95, 1.05)), [450.0, 600.0, 800.0]);
        let blow =
            Syllable::new(1.0, raised([1.5, 1.3, 1.0], rng.range(0.95, 1.05)), [1900.0, 1500.0, 1100.0]);
        let pause = if seconds.is_some() { SNORE_SECONDS - 2.35 } else { 0.05 };
        [
            Syllable { rasp: 0.95, breath: 0.35, level: 0.8, edges: [0.6, 0.25], rest: 0.25, ..draw },
            Syllable { breath: 0.7, level: 0.32, edges: [0.25, 0.7], rest: pause, ..blow },
        ]
    };
    (0..=(seconds.unwrap_or(0.0) / SNORE_SECONDS) as u32).flat_map(breath).collect()
}

/// The mouth opens on "ee" and closes on "ow".
pub(super) fn meow(rng: &mut Rng) -> Vec<Syllable> {
    let contour = [0.86, rng.range(1.15, 1.32), rng.range(0.74, 0.9)];
    vec![Syllable {
        edges: [0.22, 0.35],
        ..Syllable::new(rng.range(0.48, 0.7), contour, [1300.0, 2300.0, 750.0])
    }]
}

pub(super) fn bark(rng: &mut Rng) -> Vec<Syllable> {
    let woof = |_, rng: &mut Rng| Syllable {
        breath: 0.32,
        rasp: 0.25,
        level: 1.45,
        edges: [0.1, 0.6],
        rest: 0.1,
        ..Syllable::new(
            rng.range(0.12, 0.15),
            raised([0.95, 1.2, 0.66], rng.range(0.95, 1.08)),
            [800.0, 1350.0, 650.0],
        )
    };
    (0..rng.range(2.0, 3.4) as u8).map(|index| woof(index, rng)).collect()
}

pub(super) fn chirp(rng: &mut Rng) -> Vec<Syllable> {
    let cheep = |_, rng: &mut Rng| Syllable {
        level: 0.7,
        rest: rng.range(0.04, 0.1),
        ..Syllable::new(
            rng.range(0.07, 0.11),
            raised([1.4, 2.1, 1.75], rng.range(0.92, 1.1)),
            [1900.0, 2200.0, 2400.0],
        )
    };
    (0..rng.range(2.0, 5.0) as u8).map(|index| cheep(index, rng)).collect()
}

/// A sharp "ow".
pub(super) fn ouch(rng: &mut Rng) -> Vec<Syllable> {
    let contour = raised([1.3, 1.45, 0.9], rng.range(0.95, 1.08));
    let ow = Syllable::new(rng.range(0.2, 0.26), contour, [1400.0, 1200.0, 700.0]);
    vec![Syllable { breath: 0.2, rasp: 0.2, level: 1.3, edges: [0.06, 0.5], ..ow }]
}

/// A cry, and a long quaver down.
pub(super) fn last_gasp(rng: &mut Rng) -> Vec<Syllable> {
    let wail = Syllable::new(rng.range(0.65, 0.8), [1.25, 0.9, 0.5], [1300.0, 1000.0, 550.0]);
    [ouch(rng), vec![Syllable { quaver: true, breath: 0.2, rasp: 0.3, edges: [0.1, 0.7], ..wail }]].concat()
}
