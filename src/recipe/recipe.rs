//! The recipe: every value that makes one creature.

use super::cast::Cast;
use super::extras;
use super::format::NEWEST;
use super::name::{seed_from_key, seed_from_name};
use super::origin::Origin;
use super::roller::{Hold, Roller};
use super::seed::MAX_SEED;
use super::setting::Setting;
use super::species::Species;
use super::vocabulary::Vocabulary;
use crate::Result;
use crate::geometry::Color;
use crate::medium::{ColorMode, Ground, Sketch};
use crate::params::{Value, Values};
use crate::parts::{Base, Colors, Extra, Layout, Slot, Surface, View, empty_values, find_part, parts};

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
    /// Whether its base was chosen in the editor, although its dice give that one anyway. Any other shows
    /// that it was.
    pub(super) base_chosen: bool,
    /// By [`Slot::index`].
    pub(super) values: Values,
    /// By part.
    pub(super) holds: Vec<Hold>,
    pub(crate) extras: Vec<Extra>,
}

/// Recipes are equal if they would be saved alike.
impl PartialEq for Recipe {
    fn eq(&self, other: &Self) -> bool {
        let same_creature = (self.seed, &self.name, self.base, self.base_chosen)
            == (other.seed, &other.name, other.base, other.base_chosen)
            && (self.cast(), self.species(), &self.archetype)
                == (other.cast(), other.species(), &other.archetype)
            && self.extras == other.extras;
        // The app compares whole boards in every frame, and nearly all are copies, which need no format
        // worked out.
        let is_copy = || {
            (self.species.origins(), self.values.as_slice(), &self.holds)
                == (other.species.origins(), other.values.as_slice(), &other.holds)
        };
        let same_part = |part: usize| {
            self.holds[part] == other.holds[part]
                && Slot::of_part(part).all(|slot| self.value(slot) == other.value(slot))
        };
        same_creature && (is_copy() || self.format() == other.format() && self.saved_parts().all(same_part))
    }
}

impl Species {
    /// The creature of this species that a seed stands for. Bits of the seed above [`MAX_SEED`] are dropped.
    pub fn roll(&self, seed: u64) -> Recipe {
        let species = self.rolled_as(seed & MAX_SEED);
        species.roll_as(species.roll_archetype(seed & MAX_SEED), seed)
    }

    pub(crate) fn roll_as(&self, archetype: Option<&str>, seed: u64) -> Recipe {
        Recipe::unrolled(self.clone(), archetype, seed & MAX_SEED).completed(|_| None)
    }
}

impl Cast {
    /// The creature that a seed stands for. Bits of the seed above [`MAX_SEED`] are dropped.
    pub fn roll(&self, seed: u64) -> Recipe {
        Species::for_seed(self.species(), seed & MAX_SEED).roll(seed)
    }

    /// The creature that a name stands for.
    pub fn roll_name(&self, name: &str) -> Result<Recipe> {
        Ok(self.roll(seed_from_name(name)?).named(Some(name)))
    }

    /// The creature that a key stands for: an address, a UUID, a hash, or any other text of up to 65,536 bytes.
    ///
    /// It is the one that [`roll_name`](Self::roll_name) gives, but it does not keep the key.
    pub fn roll_key(&self, key: &str) -> Result<Recipe> {
        Ok(self.roll(seed_from_key(key)?))
    }
}

impl Recipe {
    /// The human, cat, dog or imp that a seed stands for in the cast `classic`. [`Cast::roll`] chooses the
    /// cast, and [`Species::roll`] the species.
    pub fn from_seed(seed: u64) -> Self {
        Cast::classic().roll(seed)
    }

    /// The creature that a name stands for in the cast `classic`. It is the same in every release.
    pub fn from_name(name: &str) -> Result<Self> {
        Cast::classic().roll_name(name)
    }

    /// One that has no values until it is [`completed`](Self::completed).
    pub(super) fn unrolled(species: Species, archetype: Option<&str>, seed: u64) -> Self {
        Self {
            seed,
            name: None,
            archetype: archetype.map(str::to_owned),
            base: species.roll_base(archetype, seed),
            base_chosen: false,
            extras: species.extras(),
            species,
            values: empty_values(),
            holds: vec![Hold::default(); parts().len()],
        }
    }

    /// Fills in every value: the one that `stated` gives, or else a roll.
    pub(super) fn completed(self, stated: impl Fn(Slot) -> Option<Value>) -> Self {
        Self { values: self.roller().complete(stated), ..self }
    }

    pub(super) fn roller(&self) -> Roller<'_> {
        let Self { species, seed, base, holds, .. } = self;
        Roller {
            species,
            page: species.page(*seed),
            archetype: species.table.archetype(self.archetype()),
            seed: *seed,
            base: *base,
            holds,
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

    /// The same creature under a name. Nothing is rolled again.
    ///
    /// A name with nothing visible in it, or with more than 256 characters, is an error.
    pub fn with_name(self, name: &str) -> Result<Self> {
        seed_from_name(name).map(|_| self.named(Some(name)))
    }

    /// The name has to have been checked.
    pub(crate) fn named(self, name: Option<&str>) -> Self {
        Self { name: name.map(str::to_owned), ..self }
    }

    /// The id of its cast.
    pub fn cast(&self) -> &str {
        self.species.cast()
    }

    /// The id of its species.
    pub fn species(&self) -> &str {
        self.species.id()
    }

    /// What its seed rolls in another species, or in another cast's. It keeps its name and its locked parts.
    ///
    /// ```
    /// use menagerie::{Recipe, Species};
    ///
    /// let fox = Recipe::from_name("Ada")?.with_species(&Species::named("fox")?);
    /// assert_eq!((fox.name(), fox.species()), (Some("Ada"), "fox"));
    /// # Ok::<(), menagerie::Error>(())
    /// ```
    #[must_use]
    pub fn with_species(&self, species: &Species) -> Self {
        self.kept_in(species, self.seed).named(self.name())
    }

    /// Its type within the species, such as a breed or a calling.
    pub fn archetype(&self) -> Option<&str> {
        self.archetype.as_deref()
    }

    /// Its archetype, if it has one, and its species.
    #[cfg(any(feature = "export", feature = "text"))]
    pub(crate) fn kind(&self) -> Vec<&str> {
        self.archetype().into_iter().chain([self.species()]).collect()
    }

    /// Whether it is just what a species rolls on a base that it has no dice for.
    #[cfg(feature = "package")]
    pub(crate) fn is_blank(&self) -> bool {
        self.species.origin() != super::origin::Origin::Missing
            && !self.species.has_dice_for(self.base)
            && self.values.as_slice() == self.roller().complete(|_| None).as_slice()
    }

    /// How it stands.
    pub fn base(&self) -> Base {
        self.base
    }

    /// The value of a parameter such as `eyes.style`, as a [`Setting`] would write it.
    pub fn get(&self, param: &str) -> Result<String> {
        let slot: Slot = param.parse()?;
        Ok(slot.param().kind.text(self.value(slot)))
    }

    pub(crate) fn value(&self, slot: Slot) -> Value {
        self.values[slot.index()]
    }

    /// Changes one parameter, even in a locked part.
    pub fn set(&mut self, setting: &Setting) {
        self.values[setting.slot.index()] = setting.die.roll(self.roller().seed_of(setting.slot));
    }

    /// What it wears besides its parts, from back to front.
    pub fn extras(&self) -> &[Extra] {
        &self.extras
    }

    /// Puts on one more extra. It has room for 16.
    pub fn wear(&mut self, extra: Extra) -> Result<()> {
        extras::check_count(self.extras.len() + 1).map(|()| self.extras.push(extra))
    }

    /// Takes off the extra at a place in [`extras`](Self::extras), if there is one.
    pub fn take_off(&mut self, index: usize) -> Option<Extra> {
        (index < self.extras.len()).then(|| self.extras.remove(index))
    }

    /// Throws one part's dice again, locked or not. No other part's values change: in a clash, this one gives
    /// way.
    pub fn reroll(&mut self, part: &str) -> Result<()> {
        find_part(part).map(|part| self.throw_again(part, 1))
    }

    /// Goes on by some number of throws of a part's dice.
    pub(super) fn throw_again(&mut self, part: usize, throws: u32) {
        self.holds[part].reroll = self.holds[part].reroll.wrapping_add(throws);
        self.values = self.roller().complete(|slot| (slot.part != part).then(|| self.value(slot)));
    }

    /// Chooses whether a part keeps its values through [`regenerated`](Self::regenerated).
    pub fn lock(&mut self, part: &str, locked: bool) -> Result<()> {
        self.holds[find_part(part)?].lock = locked;
        Ok(())
    }

    /// A new creature of the same species, with this one's locked parts.
    #[must_use]
    pub fn regenerated(&self, seed: u64) -> Self {
        self.kept_in(&self.species, seed & MAX_SEED)
    }

    /// A freshly rolled creature, wearing this one's locked parts and its own extras.
    pub(super) fn kept_in(&self, species: &Species, seed: u64) -> Self {
        let species = &*species.rolled_as(seed);
        let holds = self.holds.iter().map(|&hold| if hold.lock { hold } else { Hold::default() }).collect();
        let mut fresh = Self { holds, ..Self::unrolled(species.clone(), species.roll_archetype(seed), seed) };
        let issued = self.species.unpinned().extras();
        extras::join(&mut fresh.extras, self.extras.iter().filter(|extra| !issued.contains(extra)));
        fresh.completed(|slot| self.holds[slot.part].lock.then(|| self.value(slot)))
    }

    /// The oldest format that can hold it.
    pub(crate) fn format(&self) -> u64 {
        let classic = self.species.rules.origin == Origin::BuiltIn && self.cast() == Cast::classic().id();
        let holds_it = |vocabulary: &Vocabulary| {
            // Format 1 has no way to name a cast, to say that a base was chosen, or to hold an extra.
            ((classic && !self.base_chosen && self.extras.is_empty()) || vocabulary.format > 1)
                && (self.species.origin() != Origin::BuiltIn || vocabulary.has_species(self.species()))
                && vocabulary.has_base(self.base)
                && Slot::all().all(|slot| vocabulary.can_hold(slot, self.value(slot)))
        };
        (1..NEWEST).find(|&format| holds_it(Vocabulary::of(format))).unwrap_or(NEWEST)
    }

    /// The parts that its file holds.
    pub(super) fn saved_parts(&self) -> impl Iterator<Item = usize> {
        let vocabulary = Vocabulary::of(self.format());
        let base = self.base;
        (0..parts().len()).filter(move |&part| Slot::of_part(part).any(|slot| vocabulary.saves(slot, base)))
    }

    pub(crate) fn values(&self) -> &Values {
        &self.values
    }

    /// How many times a part has been rerolled, which changes its handwriting too.
    pub(crate) fn rerolls(&self, part: usize) -> u32 {
        self.holds.get(part).map_or(0, |hold| hold.reroll)
    }

    pub(crate) fn layout(&self, view: View) -> Layout {
        let mut layout = Layout::measure(&self.values, self.base, self.seed, view);
        layout.extras.clone_from(&self.extras);
        layout
    }

    /// How many times its declared size its head is drawn.
    pub(crate) fn head_scale(&self) -> f32 {
        if self.base.is_plush() { 1.0 } else { self.layout(View::Quarter).body.figure.head_scale }
    }

    /// The colours that its cast puts behind a picture.
    pub(crate) fn backgrounds(&self) -> &[Color] {
        &self.species.rules.backgrounds
    }

    /// Whether it is drawn as in a colouring book.
    #[cfg(all(feature = "export", feature = "text"))]
    pub(crate) fn is_in_line(&self) -> bool {
        self.values.part::<Surface>().material == crate::Material::Line && !self.base.is_plush()
    }

    pub(crate) fn ground(&self) -> Ground {
        self.values.part::<Surface>().ground
    }

    /// Has a sketch go on with the tool, the inks and the paper that its body is drawn with.
    pub(crate) fn lend_hand(&self, sketch: &mut Sketch) {
        let is_drawn = !self.base.is_plush();
        sketch.tool = self.values.part::<Surface>().tool(false).filter(|_| is_drawn);
        sketch.palette = self.values.part::<Colors>().palette();
        if !is_drawn {
            sketch.palette.mode = ColorMode::Full;
        }
    }

    #[cfg(feature = "sound")]
    pub(crate) fn voice(&self) -> crate::parts::Voice {
        crate::parts::Voice::of(&self.values, self.base)
    }
}
