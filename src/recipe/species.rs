//! Species: tables of loaded dice. They hold no code.

use std::borrow::Cow;
use std::sync::Arc;

#[cfg(feature = "text")]
use super::census::LazyCensus;
use super::dice_table::DiceTable;
use super::exclusion::{Exclusions, substitute};
use super::extras;
use super::origin::Origin;
use super::rules::Rules;
use super::setting::Setting;
use super::species_table::{Layer, SpeciesTable};
use crate::geometry::Seed;
use crate::params::{Die, FromValue, Value, Weighted, pick};
use crate::parts::{Base, Extra, Slot};
use crate::{Result, keyword};

/// What a user asks of any species: `--base`, `--set`, `--without` and `--wear`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pins {
    pub(crate) base: Option<Base>,
    pub(super) dice: DiceTable,
    pub(crate) without: Exclusions,
    pub(crate) extras: Vec<Extra>,
}

impl Pins {
    pub(crate) fn set(&mut self, setting: Setting) {
        self.dice.put(setting.slot, setting.die);
    }

    pub(super) fn cover_with(&mut self, top: &Self) {
        self.base = top.base.or(self.base);
        self.dice.cover_with(&top.dice);
        self.without.extend(&top.without);
        extras::join(&mut self.extras, &top.extras);
    }

    /// Refuses pins that, with a cast's rules, leave nothing to roll.
    pub(super) fn check(&self, rules: &Rules) -> Result<()> {
        let mut without = rules.without.clone();
        without.extend(&self.without);
        without.check(rules.vocabulary)
    }
}

/// A kind of creature in a [`Cast`](crate::Cast): dice that are loaded toward some choices and away from others.
///
/// ```
/// use menagerie::Species;
///
/// let cats = Species::named("cat")?.with_setting("eyes.style=slit".parse()?);
/// assert_eq!(cats.roll(7).get("eyes.style")?, "slit");
/// # Ok::<(), menagerie::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Species {
    pub(super) table: Arc<SpeciesTable>,
    pub(super) rules: Arc<Rules>,
    pub(super) pins: Arc<Pins>,
    /// The only archetypes that it rolls, unless there are none.
    pub(super) only: Arc<[String]>,
    /// Who is rolled in its place, if its cast has been put on a base that it has no dice for.
    pub(super) stand_ins: Arc<[Species]>,
    /// How often it turns up beside others.
    pub(super) weight: f32,
    #[cfg(feature = "text")]
    pub(super) census: LazyCensus,
}

impl Species {
    pub(super) fn new(table: Arc<SpeciesTable>, rules: Arc<Rules>) -> Self {
        Self {
            table,
            rules,
            pins: Arc::default(),
            only: Arc::default(),
            stand_ins: Arc::default(),
            weight: 1.0,
            #[cfg(feature = "text")]
            census: LazyCensus::default(),
        }
    }

    /// The one of several species that a seed belongs to. There has to be at least one.
    pub(crate) fn for_seed(among: &[Self], seed: u64) -> &Self {
        let options: Vec<_> = among.iter().map(|each| Weighted::new(each.id(), each, each.weight)).collect();
        pick(&options, Seed::new(seed).named("species")).unwrap_or(&&among[0])
    }

    /// Its name.
    pub fn id(&self) -> &str {
        &self.table.id
    }

    /// The id of its cast.
    pub(crate) fn cast(&self) -> &str {
        &self.rules.id
    }

    /// Where its cast came from, and where it did.
    pub(crate) fn origins(&self) -> [Origin; 2] {
        [self.rules.origin, self.origin()]
    }

    pub(crate) fn origin(&self) -> Origin {
        self.table.origin
    }

    /// The names of its archetypes, such as breeds or callings.
    pub fn archetypes(&self) -> impl Iterator<Item = &str> {
        self.table.archetypes.iter().map(|archetype| archetype.option.name.as_str())
    }

    /// The same species with one die replaced, in every archetype.
    #[must_use]
    pub fn with_setting(mut self, setting: Setting) -> Self {
        Arc::make_mut(&mut self.pins).set(setting);
        self
    }

    /// The same species, always on one base.
    ///
    /// A drawn species has no dice for [`Base::Plush`], nor a plush one for the others, and comes out plain.
    /// [`Cast::with_base`](crate::Cast::with_base) rolls its cousin instead.
    #[must_use]
    pub fn with_base(mut self, base: Base) -> Self {
        Arc::make_mut(&mut self.pins).base = Some(base);
        self
    }

    /// The same species, always of one archetype.
    pub fn with_archetype(self, name: &str) -> Result<Self> {
        let only = [self.archetype_named(name)?.to_owned()];
        Ok(self.with_archetypes(only.into()))
    }

    /// The same species, evenly of some of its own archetypes.
    pub(crate) fn with_archetypes(self, only: Arc<[String]>) -> Self {
        Self { only, ..self }
    }

    /// The same species, never rolling some values: `hat.style=pirate,top`. Whoever rolled another still does.
    pub fn without(mut self, values: &str) -> Result<Self> {
        Arc::make_mut(&mut self.pins).without.extend(&values.parse()?);
        self.pins.check(&self.rules).map(|()| self)
    }

    pub(super) fn pinned(mut self, pins: &Pins) -> Self {
        Arc::make_mut(&mut self.pins).cover_with(pins);
        self
    }

    /// The species as its cast has it, whatever a user has asked of it.
    pub(super) fn unpinned(&self) -> Self {
        Self { pins: Arc::default(), only: Arc::default(), stand_ins: Arc::default(), ..self.clone() }
    }

    /// What every one of them wears.
    pub(crate) fn extras(&self) -> Vec<Extra> {
        let mut worn = Vec::new();
        extras::join(&mut worn, self.table.extras.iter().chain(&self.rules.extras).chain(&self.pins.extras));
        worn
    }

    /// An archetype's name as the table spells it.
    pub(crate) fn archetype_named(&self, name: &str) -> Result<&str> {
        let known: Vec<_> = self.archetypes().collect();
        keyword::find("archetype", name, &known).map(|index| known[index])
    }

    /// How many archetypes it rolls from.
    pub(super) fn archetype_count(&self) -> usize {
        if self.only.is_empty() { self.table.archetypes.len() } else { self.only.len() }
    }

    pub(super) fn roll_archetype(&self, seed: u64) -> Option<&str> {
        let seed = Seed::new(seed).named("archetype");
        if self.only.is_empty() {
            return pick(&self.table.archetypes, seed).map(|archetype| archetype.name.as_str());
        }
        let options: Vec<_> = self.only.iter().map(|name| Weighted::new(name, name.as_str(), 1.0)).collect();
        pick(&options, seed).copied()
    }

    /// The dice of the page that a seed is on, if its cast has pages.
    pub(super) fn page(&self, seed: u64) -> Option<&DiceTable> {
        self.rules.pages.as_ref()?.of(seed)
    }

    /// The seed that is `wanted`, or one made from it that is on the page of a `board`'s seed.
    pub(crate) fn seed_for(&self, board: u64, wanted: u64) -> u64 {
        self.rules.pages.as_ref().map_or(wanted, |pages| pages.seed_for(board, wanted))
    }

    pub(super) fn roll_base(&self, archetype: Option<&str>, seed: u64) -> Base {
        let mut layers = self.table.archetype(archetype).into_iter().chain([&self.table.dice]);
        let rolled =
            layers.find_map(|layer| layer.base.as_ref()).map(|die| die.roll(Seed::new(seed).named("base")));
        self.pins.base.or(rolled.map(Base::read)).unwrap_or(Base::Biped)
    }

    /// The die for a parameter: the user's, else the cast's, its page's, the archetype's, the species' or the
    /// usual one. All but the user's lose the faces that are left out.
    pub(super) fn die<'a>(
        &'a self,
        page: Option<&'a DiceTable>,
        archetype: Option<&'a Layer>,
        slot: Slot,
    ) -> Cow<'a, Die> {
        if let Some(die) = self.pins.dice.get(slot) {
            return Cow::Borrowed(die);
        }
        let vocabulary = self.rules.vocabulary;
        let loaded =
            self.rules.dice.get(slot).or_else(|| page?.get(slot)).or_else(|| archetype?.parts.get(slot));
        let die = loaded.or_else(|| self.table.dice.parts.get(slot)).unwrap_or(vocabulary.usual(slot));
        if !self.rules.without.touches(slot) && !self.pins.without.touches(slot) {
            return Cow::Borrowed(die);
        }
        let allowed = |value| self.allows(slot, value);
        let kept = die.keeping(allowed).or_else(|| substitute(slot, vocabulary, allowed));
        kept.map_or(Cow::Borrowed(die), Cow::Owned)
    }

    pub(super) fn allows(&self, slot: Slot, value: Value) -> bool {
        !self.rules.without.contains(slot, value) && !self.pins.without.contains(slot, value)
    }

    /// Whether the user or the cast has said what a parameter is rolled from, so that it is never anything else.
    pub(super) fn is_pinned(&self, slot: Slot) -> bool {
        self.pins.dice.get(slot).is_some() || self.rules.dice.get(slot).is_some()
    }
}
