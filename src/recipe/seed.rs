//! The range of seeds.

/// The largest seed, 2⁵³ − 1: the largest integer that every JSON reader keeps exactly.
pub const MAX_SEED: u64 = (1 << 53) - 1;
