//! The recipe: every value that makes one creature.

use super::{Setting, Species, seed_from_name};
use crate::Result;
use crate::geometry::Seed;
use crate::params::{Params, Value, Values};
use crate::parts::Base;
use crate::parts::{Layout, Slot, Voice, empty_values, find_part, parts};

/// The largest seed, 2⁵³ − 1: the largest integer that every JSON reader keeps exactly.
pub const MAX_SEED: u64 = (1 << 53) - 1;

/// How a part behaves when the dice are thrown again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Hold {
    pub(super) lock: bool,
    pub(super) reroll: u32,
}

/// Everything that makes one creature. The same recipe gives the same triangles on any machine.
///
/// ```
/// use menagerie::Recipe;
///
/// let mut recipe = Recipe::from_name("Ada")?;
/// recipe.reroll("hair")?;
/// recipe.set(&"eyes.style=dot".parse()?);
/// assert_eq!(Recipe::from_json(recipe.to_json())?, recipe);
/// # Ok::<(), menagerie::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Recipe {
    pub(super) seed: u64,
    pub(super) name: Option<String>,
    pub(super) species: Species,
    pub(super) archetype: Option<String>,
    pub(super) base: Base,
    /// By [`Slot::index`].
    pub(super) values: Values,
    /// By part.
    pub(super) holds: Vec<Hold>,
}

/// Recipes are equal if they would be saved alike.
impl PartialEq for Recipe {
    fn eq(&self, other: &Self) -> bool {
        (self.seed, &self.name, self.species(), &self.archetype, self.base)
            == (other.seed, &other.name, other.species(), &other.archetype, other.base)
            && (&self.values, &self.holds) == (&other.values, &other.holds)
    }
}

impl Recipe {
    /// The human, cat, dog or imp that a seed stands for. [`Species::roll`] chooses the species.
    pub fn from_seed(seed: u64) -> Self {
        Species::for_seed(&Species::usual(), seed & MAX_SEED).roll(seed)
    }

    /// The creature that a name stands for.
    pub fn from_name(name: &str) -> Result<Self> {
        Ok(Self::from_seed(seed_from_name(name)?).with_name(Some(name)))
    }

    pub(crate) fn with_name(self, name: Option<&str>) -> Self {
        Self { name: name.map(str::to_owned), ..self }
    }

    /// The dice that it was rolled with.
    pub(crate) fn dice(&self) -> &Species {
        &self.species
    }

    pub(super) fn rolled(species: Species, seed: u64) -> Self {
        let seed = seed & MAX_SEED;
        let archetype = species.roll_archetype(seed);
        let base = species.roll_base(archetype.as_deref(), seed);
        let holds = vec![Hold::default(); parts().len()];
        Self { seed, name: None, species, archetype, base, values: empty_values(), holds }.completed(|_| None)
    }

    /// Fills in every value: the one that `stated` gives, or else a roll.
    pub(super) fn completed(mut self, stated: impl Fn(Slot) -> Option<Value>) -> Self {
        self.values = empty_values();
        for slot in Slot::all() {
            self.values.push(stated(slot).unwrap_or_else(|| self.roll(slot)));
        }
        self.settle(|slot| stated(slot).is_none());
        self
    }

    /// Each value has a hash of its own, so that no roll disturbs another.
    pub(super) fn seed_of(&self, slot: Slot) -> Seed {
        Seed::new(self.seed)
            .named(slot.part_id())
            .named(slot.param().name)
            .with(self.holds[slot.part].reroll.into())
    }

    pub(super) fn roll(&self, slot: Slot) -> Value {
        let rolled = self.species.die(self.archetype(), slot).roll(self.seed_of(slot));
        match self.species.setting(slot) {
            Some(_) => rolled,
            None => (parts()[slot.part].fitted)(slot.param().name, rolled, &self.values, self.base),
        }
    }

    /// The seed that it was rolled from, which also chooses its handwriting.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Its name, as typed.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The id of its species.
    pub fn species(&self) -> &str {
        self.species.id()
    }

    /// Its type within the species, such as a breed or a calling.
    pub fn archetype(&self) -> Option<&str> {
        self.archetype.as_deref()
    }

    /// Its archetype, if it has one, and its species.
    pub(crate) fn kind(&self) -> Vec<&str> {
        self.archetype().into_iter().chain([self.species()]).collect()
    }

    /// How it stands.
    pub fn base(&self) -> Base {
        self.base
    }

    /// The value of a parameter such as `eyes.style`, as a [`Setting`] would write it.
    pub fn get(&self, param: &str) -> Result<String> {
        let slot: Slot = param.parse()?;
        Ok(slot.param().kind.text(self.values[slot.index()]))
    }

    /// Changes one parameter, even in a locked part.
    pub fn set(&mut self, setting: &Setting) {
        self.values[setting.slot.index()] = setting.die.roll(self.seed_of(setting.slot));
    }

    /// Throws one part's dice again, locked or not. No other part's values change: in a clash, this one gives way.
    pub fn reroll(&mut self, part: &str) -> Result<()> {
        let part = find_part(part)?;
        self.holds[part].reroll = self.holds[part].reroll.wrapping_add(1);
        for slot in Slot::of_part(part) {
            self.values[slot.index()] = self.roll(slot);
        }
        self.settle(|slot| slot.part == part);
        Ok(())
    }

    /// Chooses whether a part keeps its values through [`regenerated`](Self::regenerated).
    pub fn lock(&mut self, part: &str, locked: bool) -> Result<()> {
        self.holds[find_part(part)?].lock = locked;
        Ok(())
    }

    /// A new creature of the same species, with this one's locked parts.
    #[must_use]
    pub fn regenerated(&self, seed: u64) -> Self {
        self.kept_in(self.species.roll(seed))
    }

    /// One part's values, typed.
    pub(super) fn part<P: Params>(&self) -> P {
        self.values.part()
    }

    pub(crate) fn values(&self) -> &Values {
        &self.values
    }

    /// How many times a part has been rerolled, which changes its handwriting too.
    pub(crate) fn rerolls(&self, part: usize) -> u32 {
        self.holds.get(part).map_or(0, |hold| hold.reroll)
    }

    pub(crate) fn layout(&self) -> Layout {
        Layout::measure(&self.values, self.base, self.seed)
    }

    pub(crate) fn voice(&self) -> Voice {
        Voice::of(&self.values, self.base)
    }
}
