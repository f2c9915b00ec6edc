//! Seeded randomness that depends on names and indices, never on the order of calls.

const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

/// SplitMix64's finaliser.
#[inline]
const fn mix(mut x: u64) -> u64 {
    x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ (x >> 31)
}

/// A place in a tree of hashes. Branch it by name or index, then read a number from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seed(u64);

impl Seed {
    pub(crate) const fn new(seed: u64) -> Self {
        Self(mix(seed.wrapping_add(GOLDEN)))
    }

    #[inline]
    pub(crate) const fn with(self, index: u64) -> Self {
        Self(mix(self.0.wrapping_add(index.wrapping_add(1).wrapping_mul(GOLDEN))))
    }

    pub(crate) fn named(self, name: &str) -> Self {
        let word = |chunk: &[u8]| chunk.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
        name.as_bytes().chunks(8).map(word).fold(self.with(name.len() as u64), Self::with)
    }

    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    /// A number in `0.0..1.0`.
    #[inline]
    pub(crate) fn unit(self) -> f32 {
        (self.0 >> 40) as i32 as f32 / (1 << 24) as f32
    }

    /// A short stream, for the several numbers that one mark needs.
    pub(crate) const fn rng(self) -> Rng {
        Rng(self.0)
    }
}

/// A stream of numbers that belongs to one mark or one shape.
#[derive(Clone, Debug)]
pub(crate) struct Rng(u64);

impl Rng {
    /// A number in `0.0..1.0`.
    #[inline]
    pub(crate) fn unit(&mut self) -> f32 {
        // Knuth's MMIX generator; only its good high bits are read.
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        Seed(self.0).unit()
    }

    #[inline]
    pub(crate) fn range(&mut self, from: f32, to: f32) -> f32 {
        from + (to - from) * self.unit()
    }

    /// A number within `reach` of zero.
    #[inline]
    pub(crate) fn about(&mut self, reach: f32) -> f32 {
        self.range(-reach, reach)
    }

    /// A vector within `reach` of zero on each axis.
    #[inline]
    pub(crate) fn nudge(&mut self, reach: f32) -> super::Vec2 {
        super::vec2(self.about(reach), self.about(reach))
    }

    #[inline]
    pub(crate) fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// −1 or 1.
    #[inline]
    pub(crate) fn sign(&mut self) -> f32 {
        if self.chance(0.5) { -1.0 } else { 1.0 }
    }
}
