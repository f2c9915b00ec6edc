//! Who stands in for a drawn species that is asked to be plush, or for a plush one that is asked to be drawn.
//!
//! The two kinds are made of different parts. A cat has no dice for fur, so on the base `plush` every cat would
//! be the same plain bear.

use std::borrow::Cow;
use std::sync::Arc;

use super::cast::Cast;
use super::species::Species;
use super::species_table::Layer;
use crate::geometry::Seed;
use crate::params::FromValue;
use crate::parts::{Base, Slot, parts};

const COUSINS: [[&str; 2]; 6] = [
    ["cat", "kitten"],
    ["dog", "puppy"],
    ["rabbit", "bunny"],
    ["bear", "cub"],
    ["bird", "chick"],
    ["dinosaur", "drake"],
];

impl Species {
    /// Whether it ever rolls a base of this one's kind, or has dice for a part that only that kind has.
    pub(crate) fn has_dice_for(&self, base: Base) -> bool {
        let other = if base.is_plush() { Base::Biped } else { Base::Plush };
        let is_telling = |slot: &Slot| !parts()[slot.part].matters_to(other);
        let suits = |layer: &Layer| {
            let mut bases = layer.base.iter().flat_map(|die| die.listed()).map(Base::read);
            bases.any(|own| own.is_plush() == base.is_plush())
                || Slot::all().filter(is_telling).any(|slot| layer.parts.get(slot).is_some())
        };
        let table = &self.table;
        let stands_by_default = table.dice.base.is_none() && !base.is_plush();
        stands_by_default
            || suits(&table.dice)
            || table.archetypes.iter().any(|each| suits(&each.option.dice))
    }

    /// Whoever a seed is rolled as: itself, or a stand-in with the same pins.
    pub(super) fn rolled_as(&self, seed: u64) -> Cow<'_, Self> {
        if self.stand_ins.is_empty() || self.pins.base.is_none_or(|base| self.has_dice_for(base)) {
            return Cow::Borrowed(self);
        }
        Cow::Owned(self.replaced_from(&self.stand_ins, seed))
    }

    /// Its only stand-in, if it has just one.
    pub(super) fn or_cousin(&self) -> Cow<'_, Self> {
        if self.stand_ins.len() == 1 { self.rolled_as(0) } else { Cow::Borrowed(self) }
    }

    fn replaced_from(&self, stand_ins: &[Self], seed: u64) -> Self {
        // The seed has already chosen among species, and would lean the same way again.
        let chosen = Self::for_seed(stand_ins, Seed::new(seed).named("stand-in").bits());
        Self { pins: self.pins.clone(), stand_ins: Arc::default(), ..chosen.clone() }
    }
}

impl Cast {
    /// Those who may stand in for a species on a base: nobody if it has dice for that, or its cousin, or else
    /// every cousin of the right kind.
    pub(super) fn stand_ins(&self, species: &Species, base: Base) -> Arc<[Species]> {
        if species.has_dice_for(base) {
            return Arc::default();
        }
        let own = COUSINS.iter().find(|pair| pair.contains(&species.id()));
        let pairs = own.map_or(&COUSINS[..], std::slice::from_ref);
        let ids: Vec<_> = pairs.iter().map(|pair| pair[usize::from(base.is_plush())]).collect();
        self.known.iter().filter(|each| ids.contains(&each.id())).map(Species::unpinned).collect()
    }

    /// The one that a seed is rolled as, if a species cannot stand on a base itself.
    pub(super) fn stand_in(&self, species: &Species, base: Base, seed: u64) -> Option<Species> {
        let stand_ins = self.stand_ins(species, base);
        (!stand_ins.is_empty()).then(|| species.replaced_from(&stand_ins, seed))
    }
}
