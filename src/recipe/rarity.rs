//! How unlikely a creature is among its own kind.

use super::census::{Census, Rarity};
use super::recipe::Recipe;

/// How many creatures of a species are rolled to learn what is usual for it.
const SAMPLE: u64 = 1000;

impl Recipe {
    /// It goes by the choices that the creature has now, so editing it can make it rarer.
    pub(crate) fn rarity(&self) -> Rarity {
        let census = self.species.census.get_or_init(|| {
            let species = self.species.unpinned();
            let sample =
                (0..SAMPLE).map(|seed| species.roll(seed)).map(|recipe| (recipe.values, recipe.base));
            Census::of(&sample.collect::<Vec<_>>())
        });
        census.rarity(&self.values, self.base)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Species;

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
