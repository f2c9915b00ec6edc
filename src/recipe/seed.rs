//! The range of seeds.

/// The largest seed, 2⁵³ − 1: the largest integer that every JSON reader keeps exactly.
pub const MAX_SEED: u64 = (1 << 53) - 1;

/// The seeds on a board are below this. Ten digits are enough to be unique, and few enough to type.
pub(super) const SHORT_SEEDS: u64 = 10_000_000_000;
