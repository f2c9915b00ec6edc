//! Throwing one creature's dice, and settling what clashes.

use super::dice_table::DiceTable;
use super::species::Species;
use super::species_table::Layer;
use crate::geometry::Seed;
use crate::params::{Value, Values};
use crate::parts::{Base, Slot, empty_values, parts};

/// How a part behaves when the dice are thrown again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Hold {
    pub(super) lock: bool,
    pub(super) reroll: u32,
}

/// All that a creature's rolls depend on.
pub(super) struct Roller<'a> {
    pub(super) species: &'a Species,
    pub(super) page: Option<&'a DiceTable>,
    pub(super) archetype: Option<&'a Layer>,
    pub(super) seed: u64,
    pub(super) base: Base,
    /// By part.
    pub(super) holds: &'a [Hold],
}

impl Roller<'_> {
    /// Each value has a hash of its own, so that no roll disturbs another.
    pub(super) fn seed_of(&self, slot: Slot) -> Seed {
        let reroll = self.holds[slot.part].reroll;
        Seed::new(self.seed).named(slot.part_id()).named(slot.param().name).with(reroll.into())
    }

    /// One value. `before` holds at least the parts that come before its own.
    pub(super) fn roll(&self, slot: Slot, before: &Values) -> Value {
        let rolled = self.species.die(self.page, self.archetype, slot).roll(self.seed_of(slot));
        if self.species.is_pinned(slot) {
            return rolled;
        }
        (parts()[slot.part].fitted)(slot.param().name, rolled, before, self.base)
    }

    /// Every value: the one that `stated` gives, or else a roll.
    pub(super) fn complete(&self, stated: impl Fn(Slot) -> Option<Value>) -> Values {
        let mut values = empty_values();
        for slot in Slot::all() {
            values.push(stated(slot).unwrap_or_else(|| self.roll(slot, &values)));
        }
        self.settle(&mut values, |slot| stated(slot).is_none());
        values
    }

    /// Rolls again whatever clashes, among the values that are `free` to change.
    pub(super) fn settle(&self, values: &mut Values, free: impl Fn(Slot) -> bool) {
        for clash in &self.species.rules.clashes {
            if !clash.is_broken(|slot| values[slot.index()]) {
                continue;
            }
            let mut yielding = clash.slots.into_iter().rev().filter(|&slot| free(slot));
            // What its own dice allow comes before a fallback that the species would never roll.
            let own = yielding.clone().find_map(|slot| Some((slot, self.peaceful_roll(slot, values)?)));
            let settled =
                own.or_else(|| yielding.find_map(|slot| Some((slot, self.fallback(slot, values)?))));
            if let Some((slot, value)) = settled {
                values[slot.index()] = value;
            }
        }
    }

    fn fits(&self, slot: Slot, value: Value, values: &Values) -> bool {
        let trial = |other: Slot| if other == slot { value } else { values[other.index()] };
        !self.species.rules.clashes.iter().any(|clash| clash.slots.contains(&slot) && clash.is_broken(trial))
    }

    /// The best of a slot's own options that clashes with nothing.
    fn peaceful_roll(&self, slot: Slot, values: &Values) -> Option<Value> {
        let peaceful = self
            .species
            .die(self.page, self.archetype, slot)
            .keeping(|value| self.fits(slot, value, values))?;
        Some(peaceful.roll(self.seed_of(slot)))
    }

    /// The first choice that clashes with nothing, unless the slot is pinned.
    fn fallback(&self, slot: Slot, values: &Values) -> Option<Value> {
        if self.species.is_pinned(slot) {
            return None;
        }
        let mut choices = self.species.rules.vocabulary.choices(slot).iter().copied();
        choices.find(|&value| self.species.allows(slot, value) && self.fits(slot, value, values))
    }
}
