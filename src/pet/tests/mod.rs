//! The rules, the saving and the scenes, with no window.

mod adopted;
mod keeping;
mod player;
mod playing;
mod rules;

use super::Life;
use super::shelf::Memory;
use crate::recipe::Species;

const HOUR: f64 = 3600.0;
const DAY: f64 = 24.0 * HOUR;
/// When every pet here is hatched.
const THEN: f64 = 1_800_000_000.0;

fn kitten() -> Life {
    Life::hatch(&Species::pets()[0], 7, THEN)
}
