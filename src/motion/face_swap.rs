//! The face that shows. A drawing cannot fade, so one face is swapped for the next while a blink has the eyes shut.

use std::f32::consts::PI;

use super::clock::{Clock, SLICE};
use super::offsets::Instant;
use super::spring::{Spring, Temper};
use crate::geometry::math::sin;
use crate::geometry::{Rng, Seed};
use crate::keyword::keywords;
use crate::parts::{Face, Lips};

const BLINK_SECONDS: f32 = 0.15;
/// The shortest and the longest time from one blink to the next.
const BLINK_GAP_SECONDS: [f32; 2] = [1.6, 5.2];
/// How often a blink is doubled, and how soon.
const DOUBLE_CHANCE: f32 = 0.18;
const DOUBLE_GAP_SECONDS: f32 = 0.24;
/// The part of a blink for which the eyes are drawn shut. Before and after, they are only squashed.
const SHUT: std::ops::Range<f32> = 0.2..0.85;
/// The moment of a blink at which the next face is put on.
const SWAP: f32 = 0.45;
const JAW: Temper = Temper(1100.0, 56.0);

keywords! {
    /// The drawings of a talking mouth. Its bone stretches from one to the next.
    pub(crate) enum Mouth { Closed, Narrow, Open, Wide }
}

impl Mouth {
    pub(crate) fn at(loudness: f32) -> Self {
        Self::ALL.iter().copied().rfind(|mouth| loudness > mouth.gape() * 0.75 - 0.15).unwrap_or(Self::Closed)
    }

    /// How far open it is, which is also a loudness that shows it.
    pub(crate) fn gape(self) -> f32 {
        [0.0, 0.3, 0.6, 1.0][self as usize]
    }

    /// A face that is not talking keeps its own mouth.
    fn on(self, face: Face) -> Face {
        let lips = if face.lips == Lips::Gritted { Lips::Loose } else { face.lips };
        if self == Self::Closed { face } else { Face { gape: Some(self.gape()), lips, ..face } }
    }
}

#[derive(Clone, Debug)]
pub(super) struct FaceSwap {
    seed: Seed,
    rng: Rng,
    face: Face,
    until_blink: f32,
    /// Whether the next blink is the second of two.
    doubling: bool,
    /// How far through a blink it is. At 1 there is none.
    blink: f32,
    /// Whether this blink began with the eyes open, and so squashes them.
    was_open: bool,
    jaw: Spring<f32>,
}

impl FaceSwap {
    pub(super) fn new(seed: Seed) -> Self {
        let until_blink = 0.4 + seed.named("first blink").unit() * 4.0;
        Self {
            seed,
            rng: seed.rng(),
            face: Face::REST,
            until_blink,
            doubling: false,
            blink: 1.0,
            was_open: true,
            jaw: Spring::default(),
        }
    }

    /// Puts a face on at once, with no blink, and returns the one to draw at a loudness.
    pub(super) fn wear(&mut self, face: Face, loudness: f32) -> Face {
        self.face = face;
        Mouth::at(loudness).on(face)
    }

    /// Moves a slice toward the `wanted` face, and returns the one to draw.
    pub(super) fn step(&mut self, clock: Clock, wanted: Face, loudness: f32, now: &mut Instant) -> Face {
        let face = self.blink_toward(wanted, clock, now);
        let loudness = self.jaw.chase(loudness, JAW);
        let mouth = Mouth::at(loudness);
        if mouth != Mouth::Closed {
            now.offsets.jaw += 0.2 * loudness;
        }
        mouth.on(face)
    }

    /// The face that it has on, whether or not it is blinking or talking.
    pub(super) fn worn(&self) -> Face {
        self.face
    }

    fn blink_toward(&mut self, wanted: Face, clock: Clock, now: &mut Instant) -> Face {
        let due = self.blink_is_due(clock);
        if self.blink >= 1.0 && (due || wanted != self.face) {
            self.blink = 0.0;
            self.was_open = self.face.lids < 1.0;
        } else {
            self.blink = (self.blink + SLICE / BLINK_SECONDS).min(1.0);
        }
        if self.blink < 1.0 && self.was_open {
            now.blink = sin(PI * self.blink);
        }
        if !SHUT.contains(&self.blink) {
            return self.face;
        }
        if self.blink > SWAP {
            self.face = wanted;
        }
        self.face.blinking()
    }

    fn blink_is_due(&mut self, clock: Clock) -> bool {
        let [shortest, longest] = BLINK_GAP_SECONDS;
        if let Some(seconds) = clock.loop_starting() {
            // The same blinks each time round. A loop shorter than the shortest gap has none.
            self.rng = self.seed.rng();
            self.doubling = false;
            self.until_blink =
                if seconds <= shortest { f32::MAX } else { self.rng.range(0.3, 0.7) * seconds.min(longest) };
        }
        self.until_blink -= SLICE;
        let due = self.until_blink < 0.0;
        if due {
            self.doubling = !self.doubling && self.rng.chance(DOUBLE_CHANCE);
            self.until_blink =
                if self.doubling { DOUBLE_GAP_SECONDS } else { self.rng.range(shortest, longest) };
        }
        due
    }
}

/// Every face that [`FaceSwap::step`] can draw while it wears this one.
pub(super) fn variations(face: Face) -> impl Iterator<Item = Face> {
    [face, face.blinking()].into_iter().flat_map(|face| Mouth::ALL.iter().map(move |mouth| mouth.on(face)))
}

#[cfg(test)]
#[test]
fn blinks_keep_their_length_their_gaps_and_their_share_of_doubles() {
    let mut face_swap = FaceSwap::new(Seed::new(1));
    let mut starts = Vec::new();
    let mut closing = 0;
    for slice in 0..400_000 {
        face_swap.step(Clock::default(), Face::REST, 0.0, &mut Instant::default());
        starts.extend((face_swap.blink == 0.0).then_some(f64::from(slice) / 120.0));
        closing += usize::from(face_swap.blink < 1.0);
    }
    assert!((closing as f32 * SLICE / starts.len() as f32 - 0.15).abs() < 0.01);
    let (doubles, gaps): (Vec<_>, Vec<_>) =
        starts.windows(2).map(|pair| pair[1] - pair[0]).partition(|&gap| gap < 0.3);
    assert!(gaps.iter().all(|gap| (1.6..5.22).contains(gap)));
    assert!((doubles.len() as f32 / gaps.len() as f32 - 0.18).abs() < 0.03);
}
