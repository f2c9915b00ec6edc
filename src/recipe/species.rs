//! Species: tables of loaded dice. They hold no code.

use std::sync::{Arc, OnceLock};

use serde_json::Value as Json;

use super::rarity::Census;
use super::{Recipe, Setting, json};
use crate::geometry::Seed;
use crate::keyword::{self, Keyword};
use crate::params::{Die, Weighted, pick};
use crate::params::{FromValue, Kind};
use crate::parts::Base;
use crate::parts::{Slot, find_part};
use crate::{Error, Result};

const BUILT_IN: [(&str, &str); 15] = [
    ("human", include_str!("casts/classic/human.json")),
    ("cat", include_str!("casts/classic/cat.json")),
    ("dog", include_str!("casts/classic/dog.json")),
    ("imp", include_str!("casts/classic/imp.json")),
    ("rabbit", include_str!("casts/classic/rabbit.json")),
    ("bear", include_str!("casts/classic/bear.json")),
    ("fox", include_str!("casts/classic/fox.json")),
    ("bird", include_str!("casts/classic/bird.json")),
    ("dinosaur", include_str!("casts/classic/dinosaur.json")),
    ("kitten", include_str!("casts/classic/kitten.json")),
    ("puppy", include_str!("casts/classic/puppy.json")),
    ("bunny", include_str!("casts/classic/bunny.json")),
    ("cub", include_str!("casts/classic/cub.json")),
    ("chick", include_str!("casts/classic/chick.json")),
    ("drake", include_str!("casts/classic/drake.json")),
];

/// How many of the built-in species, from the first, fill a default board.
const USUAL: usize = 4;
/// How many, from the last, are soft toys.
const PETS: usize = 6;

/// Dice for some of the parameters.
#[derive(Debug, Default)]
struct Dice {
    base: Option<Die>,
    /// By [`Slot::index`]; it may stop short.
    params: Vec<Option<Die>>,
}

#[derive(Debug, Default)]
struct Table {
    id: String,
    dice: Dice,
    archetypes: Vec<Weighted<(String, Dice)>>,
    census: OnceLock<Census>,
}

/// A kind of creature: dice that are loaded toward some choices and away from others.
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
    table: Arc<Table>,
    base: Option<Base>,
    settings: Arc<Vec<Setting>>,
}

impl Species {
    fn new(table: Table) -> Self {
        Self { table: Arc::new(table), base: None, settings: Arc::default() }
    }

    /// The ids of the built-in species.
    pub fn ids() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|(id, _)| *id)
    }

    /// A built-in species.
    pub fn named(id: &str) -> Result<Self> {
        keyword::find("species", id, &BUILT_IN.map(|(id, _)| id)).map(Self::built_in)
    }

    /// The species that fill a default board: human, cat, dog and imp.
    pub fn usual() -> Vec<Self> {
        (0..USUAL).map(Self::built_in).collect()
    }

    /// The soft toys.
    pub(crate) fn pets() -> Vec<Self> {
        (BUILT_IN.len() - PETS..BUILT_IN.len()).map(Self::built_in).collect()
    }

    fn built_in(index: usize) -> Self {
        static READ: [OnceLock<Species>; BUILT_IN.len()] = [const { OnceLock::new() }; BUILT_IN.len()];
        let read = || Self::from_json(BUILT_IN[index].1).expect("the tests read every built-in species");
        READ[index].get_or_init(read).clone()
    }

    /// Stands in for a species whose table is not at hand.
    pub(super) fn unknown(id: &str) -> Self {
        Self::new(Table { id: id.to_owned(), ..Table::default() })
    }

    /// The one of several species that a seed belongs to; of the usual ones, if there are none.
    pub(crate) fn for_seed(among: &[Self], seed: u64) -> Self {
        let options: Vec<_> = among.iter().map(|species| Weighted::new(species.id(), species, 1.0)).collect();
        let chosen = pick(&options, Seed::new(seed).named("species"));
        chosen.map_or_else(|| Self::for_seed(&Self::usual(), seed), |&species| species.clone())
    }

    /// Reads a species file.
    pub fn from_json(bytes: impl AsRef<[u8]>) -> Result<Self> {
        let json = json::parse(bytes.as_ref())?;
        json::expect_kind(&json, "species")?;
        let [_, _, id, base, parts, archetypes] =
            json::fields(&json, ["format", "kind", "id", "base", "parts", "archetypes"])?;
        let id = id.read(json::scalar)?.map(|id| id.trim().to_owned()).filter(|id| !id.is_empty());
        let archetype = |(name, json): (&String, &Json)| {
            let read = || {
                let [weight, base, parts] = json::fields(json, ["weight", "base", "parts"])?;
                let weight = weight.read(json::weight)?.unwrap_or(1.0);
                Ok(Weighted::new(name, (name.clone(), Dice::read(base, parts)?), weight))
            };
            read().map_err(|error: Error| error.under(name))
        };
        Ok(Self::new(Table {
            id: id.ok_or_else(|| Error::invalid("a species needs an \"id\", such as \"newt\""))?,
            dice: Dice::read(base, parts)?,
            archetypes: archetypes
                .read(|json| json::object(json)?.iter().map(archetype).collect())?
                .unwrap_or_default(),
            census: OnceLock::new(),
        }))
    }

    /// Its name.
    pub fn id(&self) -> &str {
        &self.table.id
    }

    /// The same species with one die replaced, in every archetype.
    #[must_use]
    pub fn with_setting(mut self, setting: Setting) -> Self {
        Arc::make_mut(&mut self.settings).push(setting);
        self
    }

    /// The same species, always on one base.
    #[must_use]
    pub fn with_base(self, base: Base) -> Self {
        Self { base: Some(base), ..self }
    }

    /// The creature of this species that a seed stands for. Bits of the seed above [`MAX_SEED`](super::MAX_SEED)
    /// are dropped.
    pub fn roll(&self, seed: u64) -> Recipe {
        Recipe::rolled(self.clone(), seed)
    }

    /// What is usual for its table, whatever a user has pinned.
    pub(super) fn census(&self) -> &Census {
        self.table.census.get_or_init(|| {
            Census::take(&Self { table: self.table.clone(), base: None, settings: Arc::default() })
        })
    }

    pub(super) fn archetypes(&self) -> Vec<&str> {
        self.table.archetypes.iter().map(|archetype| archetype.option.0.as_str()).collect()
    }

    pub(super) fn roll_archetype(&self, seed: u64) -> Option<String> {
        pick(&self.table.archetypes, Seed::new(seed).named("archetype")).map(|(name, _)| name.clone())
    }

    pub(super) fn roll_base(&self, archetype: Option<&str>, seed: u64) -> Base {
        let die = self.layers(archetype).find_map(|dice| dice.base.as_ref());
        self.base
            .or(die.map(|die| Base::read(die.roll(Seed::new(seed).named("base")))))
            .unwrap_or(Base::Biped)
    }

    /// The die for a parameter: the user's, else the archetype's, else the species', else the usual one.
    pub(super) fn die(&self, archetype: Option<&str>, slot: Slot) -> &Die {
        let loaded = || self.layers(archetype).find_map(|dice| dice.params.get(slot.index())?.as_ref());
        self.setting(slot).or_else(loaded).unwrap_or(&slot.param().usual)
    }

    pub(super) fn setting(&self, slot: Slot) -> Option<&Die> {
        self.settings.iter().rfind(|setting| setting.slot == slot).map(|setting| &setting.die)
    }

    fn layers(&self, archetype: Option<&str>) -> impl Iterator<Item = &Dice> {
        let own = self.table.archetypes.iter().find(|each| Some(each.option.0.as_str()) == archetype);
        own.map(|archetype| &archetype.option.1).into_iter().chain([&self.table.dice])
    }
}

impl Dice {
    fn read(base: json::Member, parts: json::Member) -> Result<Self> {
        let base = base.read(|json| Die::from_json(Kind::Choice(Base::NAMES), json))?;
        let mut dice = Self { base, params: Vec::new() };
        parts.read(|parts| {
            json::object(parts)?.iter().try_for_each(|(id, entries)| {
                let part = find_part(id)?;
                dice.read_part(part, entries).map_err(|error| error.under(id))
            })
        })?;
        Ok(dice)
    }

    fn read_part(&mut self, part: usize, entries: &Json) -> Result<()> {
        for (name, entry) in json::object(entries)? {
            let slot = Slot::find(part, name)?;
            let die = Die::from_json(slot.param().kind, entry).map_err(|error| error.under(name))?;
            self.params.resize(self.params.len().max(slot.index() + 1), None);
            self.params[slot.index()] = Some(die);
        }
        Ok(())
    }
}

impl Die {
    /// Reads a species' entry. An object is a weighted pick, a pair of numbers a range, any other
    /// list an even pick, and a bare value is fixed, unless it is a flag's probability.
    pub(crate) fn from_json(kind: Kind, entry: &Json) -> Result<Self> {
        let value = |json: &Json| kind.parse(&json::scalar(json)?);
        let faces: Vec<_> = match (entry, kind) {
            (Json::Array(ends), Kind::Number { .. }) if ends.len() == 2 => {
                return Self::range(value(&ends[0])?, value(&ends[1])?);
            }
            (Json::Number(_) | Json::String(_), Kind::Flag) if value(entry).is_err() => {
                return json::number(entry, 0.0..=1.0).map(Self::Chance);
            }
            (Json::Array(options), _) => {
                options.iter().map(|json| Ok((value(json)?, 1.0))).collect::<Result<_>>()?
            }
            (Json::Object(options), _) => {
                let face = |(word, weight): (&String, &Json)| {
                    Ok((kind.parse(word)?, json::weight(weight).map_err(|error| error.under(word))?))
                };
                options.iter().map(face).collect::<Result<_>>()?
            }
            _ => vec![(value(entry)?, 1.0)],
        };
        if !faces.iter().any(|&(_, weight)| weight > 0.0) {
            return Err(Error::invalid("a pick needs at least one option with a weight above 0"));
        }
        Ok(Self::pick(kind, faces))
    }
}
