//! What is usual for a species, learnt by rolling it.

use std::sync::{Arc, OnceLock};

use crate::keyword::keywords;
use crate::params::{Kind, Value, Values};
use crate::parts::{Base, Slot};

/// The shares of a species that are no more than common, and no more than rare.
const SHARES: [f32; 2] = [0.6, 0.9];

keywords! {
    pub(crate) enum Rarity { Common, Rare, Legendary }
}

/// One that is taken when it is first needed, and shared by every copy of a species.
pub(super) type LazyCensus = Arc<OnceLock<Census>>;

#[derive(Debug)]
pub(super) struct Census {
    /// For each parameter that is a choice, the surprise of each option: minus the log of how often it is seen.
    surprises: Vec<(Slot, Vec<f32>)>,
    /// The total surprise past which a creature is rare, and legendary.
    thresholds: [f32; 2],
}

impl Census {
    pub(super) fn of(sample: &[(Values, Base)]) -> Self {
        let size = sample.len() as f32;
        let mut census = Self { surprises: Vec::new(), thresholds: [0.0; 2] };
        for slot in Slot::all() {
            let Kind::Choice(names) = slot.param().kind else { continue };
            // Each count starts at one, so that an option which was never seen is not infinitely surprising.
            let mut seen = vec![1.0; names.len()];
            for (values, _) in sample {
                seen[choice(values, slot)] += 1.0;
            }
            census.surprises.push((slot, seen.into_iter().map(|seen| libm::logf(size / seen)).collect()));
        }
        let mut totals: Vec<_> = sample.iter().map(|(values, base)| census.surprise(values, *base)).collect();
        totals.sort_by(f32::total_cmp);
        census.thresholds = SHARES.map(|share| totals[(share * size) as usize]);
        census
    }

    fn surprise(&self, values: &Values, base: Base) -> f32 {
        let seen = self.surprises.iter().filter(|(slot, _)| slot.suits(base));
        seen.map(|(slot, surprises)| surprises[choice(values, *slot)]).sum()
    }

    pub(super) fn rarity(&self, values: &Values, base: Base) -> Rarity {
        match self.thresholds.map(|threshold| self.surprise(values, base) > threshold) {
            [_, true] => Rarity::Legendary,
            [true, _] => Rarity::Rare,
            _ => Rarity::Common,
        }
    }
}

fn choice(values: &Values, slot: Slot) -> usize {
    if let Value::Choice(index) = values[slot.index()] { index } else { 0 }
}
