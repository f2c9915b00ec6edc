//! Choosing a board's creatures so that neighbours differ and bright accents stay few.

use std::sync::LazyLock;

use super::recipe::Recipe;
use super::seed::SHORT_SEEDS;
use super::species::Species;
use crate::geometry::Seed;
use crate::params::Value;
use crate::parts::{Colors, Slot};

/// How many seeds are looked at for a cell, and how many of those are rolled in full and compared.
const AUDITIONS: u64 = 80;
const CALLBACKS: usize = 4;

/// At most one creature in this many has a saturated accent.
const CREATURES_TO_AN_ACCENT: usize = 5;
const SATURATED: f32 = 0.5;

/// What makes two creatures look alike at a glance.
static TELLING: LazyLock<Vec<Slot>> = LazyLock::new(|| {
    let names = "colors.skin colors.hair colors.cloth surface.material skull.shape eyes.style mouth.style \
        hair.fringe hat.style horns.style neckwear.style held.style arms.stance \
        pelt.fur plush.age outfit.head outfit.neck";
    names.split_whitespace().map(|name| name.parse().expect("these are real parameters")).collect()
});

fn is_loud(recipe: &Recipe) -> bool {
    recipe.values.part::<Colors>().accent.saturation() > SATURATED
}

fn likeness(a: &Recipe, b: &Recipe) -> usize {
    let shared = |slot: &&Slot| {
        let value = a.value(**slot);
        value == b.value(**slot) && (value != Value::Choice(0) || slot.param().kind.text(value) != "none")
    };
    TELLING.iter().filter(|slot| slot.suits(a.base)).filter(shared).count() + usize::from(a.base == b.base)
}

/// Species in turn, for ever, each as often as its weight says. Those of equal weight simply go round.
fn turns(species: &[Species]) -> impl Iterator<Item = &Species> {
    let mut had = vec![0_u32; species.len()];
    std::iter::from_fn(move || {
        let due = |index: &usize| (f64::from(had[*index]) + 0.5) / f64::from(species[*index].weight);
        let next = (0..species.len()).min_by(|a, b| due(a).total_cmp(&due(b)))?;
        had[next] += 1;
        Some(&species[next])
    })
}

/// The species of each cell of a board: one to a row if they are equal and the rows are enough, or else cell
/// by cell.
pub(super) fn seating(species: &[Species], columns: usize, rows: usize) -> impl Iterator<Item = &Species> {
    let even = species.iter().all(|each| each.weight == species[0].weight);
    let cells_to_a_turn = if even && rows >= species.len() { columns } else { 1 };
    turns(species).flat_map(move |turn| std::iter::repeat_n(turn, cells_to_a_turn)).take(columns * rows)
}

/// Rolls a creature for each of `cells`, which are read in rows of `columns`.
pub(super) fn line_up<'a>(
    seed: u64,
    columns: usize,
    cells: impl Iterator<Item = &'a Species>,
) -> Vec<Recipe> {
    let mut placed = Vec::<Recipe>::new();
    let mut loud = 0;
    for (index, species) in cells.enumerate() {
        let species = &*species.or_cousin();
        let kin = placed.iter().rev().take(64).filter(|other| other.species() == species.id());
        let recent: Vec<_> = kin.take(species.archetype_count() * 3 / 4).map(Recipe::archetype).collect();
        let neighbours: Vec<_> =
            [1, 2, columns].iter().filter_map(|back| placed.get(index.checked_sub(*back)?)).collect();
        let seeds = (0..AUDITIONS).map(|attempt| {
            species.seed_for(seed, Seed::new(seed).with(index as u64).with(attempt).bits() % SHORT_SEEDS)
        });
        let fresh = seeds.clone().filter(|&seed| !recent.contains(&species.roll_archetype(seed)));
        let quiet_only = loud > index / CREATURES_TO_AN_ACCENT;
        // Where dice are pinned nobody may pass, so the search is bounded and has a last resort.
        let rolled = fresh.take(3 * CALLBACKS).map(|seed| species.roll(seed));
        let passed = rolled.filter(|recipe| !(quiet_only && is_loud(recipe))).take(CALLBACKS);
        let best =
            passed.min_by_key(|recipe| neighbours.iter().map(|other| likeness(recipe, other)).sum::<usize>());
        let chosen = best.unwrap_or_else(|| species.roll(seeds.clone().next().unwrap_or(seed)));
        loud += usize::from(is_loud(&chosen));
        placed.push(chosen);
    }
    placed
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recipe::Board;

    #[test]
    fn a_board_has_no_twins_in_a_row_and_few_loud_accents() {
        for seed in 0..40 {
            let board = Board::roll(seed, 7, 5, &Species::usual()).unwrap();
            assert!(
                (1..=7).contains(&board.creatures().iter().filter(|recipe| is_loud(recipe)).count()),
                "{seed}"
            );
            for row in board.creatures().chunks(7) {
                let archetypes: std::collections::HashSet<_> = row.iter().map(Recipe::archetype).collect();
                assert_eq!(archetypes.len(), 7, "{seed}");
            }
        }
    }

    #[test]
    fn neighbours_are_less_alike_than_strangers() {
        let humans = [Species::named("human").unwrap()];
        let alike =
            |recipes: &[Recipe]| recipes.windows(2).map(|pair| likeness(&pair[0], &pair[1])).sum::<usize>();
        let strangers: Vec<_> = (0..300).map(|seed| humans[0].roll(seed)).collect();
        assert!(alike(Board::roll(1, 10, 30, &humans).unwrap().creatures()) * 5 < alike(&strangers) * 4);
    }
}
