//! How unlikely a creature is among its own kind.

use super::{Recipe, Species};
use crate::keyword::keywords;
use crate::params::{Kind, Value};
use crate::parts::Slot;

/// How many creatures of a species are rolled to learn what is usual for it.
const SAMPLE: u64 = 1000;
/// The shares of a species that are no more than common, and no more than rare.
const SHARES: [f32; 2] = [0.6, 0.9];

keywords! {
    pub(crate) enum Rarity { Common, Rare, Legendary }
}

/// What is usual for a species.
#[derive(Debug)]
pub(super) struct Census {
    /// For each parameter that is a choice, the surprise of each of its options: minus the log of how often it is seen.
    surprises: Vec<(Slot, Vec<f32>)>,
    /// The total surprise past which a creature is rare, and legendary.
    thresholds: [f32; 2],
}

impl Census {
    pub(super) fn take(species: &Species) -> Self {
        let sample: Vec<_> = (0..SAMPLE).map(|seed| species.roll(seed)).collect();
        let surprises = |slot: Slot| {
            let Kind::Choice(names) = slot.param().kind else { return None };
            // Each count starts at one, so that an option which was never seen is very surprising but not infinitely so.
            let mut seen = vec![1.0; names.len()];
            sample.iter().for_each(|recipe| seen[choice(recipe, slot)] += 1.0);
            Some((slot, seen.into_iter().map(|seen| libm::logf(SAMPLE as f32 / seen)).collect()))
        };
        let mut census =
            Self { surprises: Slot::all().filter_map(surprises).collect(), thresholds: [0.0; 2] };
        let mut totals: Vec<_> = sample.iter().map(|recipe| census.surprise(recipe)).collect();
        totals.sort_by(f32::total_cmp);
        census.thresholds = SHARES.map(|share| totals[(share * SAMPLE as f32) as usize]);
        census
    }

    fn surprise(&self, recipe: &Recipe) -> f32 {
        self.surprises
            .iter()
            .filter(|(slot, _)| slot.suits(recipe.base))
            .map(|(slot, surprises)| surprises[choice(recipe, *slot)])
            .sum()
    }
}

fn choice(recipe: &Recipe, slot: Slot) -> usize {
    if let Value::Choice(index) = recipe.value(slot) { index } else { 0 }
}

impl Recipe {
    /// It goes by the choices that the creature has now, so editing it can make it rarer.
    pub(crate) fn rarity(&self) -> Rarity {
        let census = self.species.census();
        match census.thresholds.map(|threshold| census.surprise(self) > threshold) {
            [_, true] => Rarity::Legendary,
            [true, _] => Rarity::Rare,
            _ => Rarity::Common,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_species_is_about_six_parts_common_to_three_rare_and_one_legendary() {
        for species in Species::ids().map(|id| Species::named(id).unwrap()) {
            let mut shares = [0.0_f32; 3];
            for index in 0..2000 {
                let seed = crate::seed_from_name(&format!("guest {index}")).unwrap();
                shares[species.roll(seed).rarity() as usize] += 100.0 / 2000.0;
            }
            println!("{} {shares:.0?}", species.id());
            assert!(
                shares.iter().zip([60.0, 30.0, 10.0]).all(|(a, b)| (a - b).abs() < 4.5),
                "{}: {shares:?}",
                species.id()
            );
        }
    }

    #[test]
    fn unlikely_parts_make_a_creature_rarer_even_if_they_were_pinned() {
        let cats = Species::named("cat").unwrap();
        let seed = (0..).find(|&seed| cats.roll(seed).rarity() == Rarity::Common).unwrap();
        let odd = ["horns.style=antlers", "eyes.style=cyclops", "wings.style=bat"]
            .map(|setting| setting.parse().unwrap());
        assert_eq!(odd.into_iter().fold(cats, Species::with_setting).roll(seed).rarity(), Rarity::Legendary);
    }
}
