//! Creatures that are nearly another.

use super::recipe::Recipe;
use crate::geometry::Seed;
use crate::params::Value;
use crate::parts::{Slot, parts};

/// How many parts a variation differs in, and how many throws it may take to find them.
const CHANGES: usize = 3;
const THROWS: u64 = 40;
/// What makes it who it is, and how it is drawn.
const KEPT: [&str; 8] = ["surface", "colors", "hand", "skull", "torso", "legs", "pelt", "plush"];

impl Recipe {
    /// The same creature with a few parts rerolled into other choices. Its skin, its build, its tool and its
    /// locked parts stay.
    pub(crate) fn varied(&self, seed: Seed) -> Self {
        let may_change = |&part: &usize| {
            let info = &parts()[part];
            info.suits(self.base) && !info.heard && !KEPT.contains(&info.id) && !self.is_locked(part)
        };
        let mut untouched: Vec<_> = (0..parts().len()).filter(may_change).collect();
        let enough = untouched.len().saturating_sub(CHANGES);
        let mut varied = self.clone();
        for throw in (0..THROWS).map(|throw| seed.with(throw).bits()) {
            if untouched.len() == enough {
                break;
            }
            let place = (throw % untouched.len() as u64) as usize;
            let part = untouched[place];
            let mut tried = varied.clone();
            tried.throw_again(part, 1 + (throw >> 32) as u32 % 99);
            let is_new =
                |slot| matches!(tried.value(slot), Value::Choice(_)) && tried.value(slot) != self.value(slot);
            if Slot::of_part(part).any(is_new) {
                untouched.swap_remove(place);
                varied = tried;
            }
        }
        varied
    }
}
