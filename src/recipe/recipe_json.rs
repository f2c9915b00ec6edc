//! Recipes as JSON.

use serde_json::{Map, Value as Json, json};

use super::cast::Cast;
use super::name::seed_from_name;
use super::origin::Origin;
use super::reading::{Heading, Reading, unless_a_file};
use super::recipe::Recipe;
use super::roller::{Hold, Roller};
use super::seed::MAX_SEED;
use super::species::{Pins, Species};
use super::vocabulary::{Vocabulary, neutral};
use super::{extras, format, json};
use crate::params::Value;
use crate::parts::{Base, Extra, Slot, find_part, parts};
use crate::{Error, Result};

/// What a file says about the parts.
struct Stated {
    values: Vec<Option<Value>>,
    holds: Vec<Hold>,
}

impl Recipe {
    /// Reads a recipe. It may be as short as `{"seed": 7}`: what it leaves out is rolled.
    pub fn from_json(bytes: impl AsRef<[u8]>) -> Result<Self> {
        Self::read(&format::parse(bytes.as_ref(), "creature")?)
    }

    /// Reads a recipe that names a cast of your own, or a short one that names none, with that cast's dice.
    pub fn from_json_in(bytes: impl AsRef<[u8]>, cast: &Cast) -> Result<Self> {
        let reading = Reading { cast: Some(cast.clone()), ..Reading::default() };
        Self::read_with(&format::parse(bytes.as_ref(), "creature")?, &Heading::default(), &reading)
    }

    /// Writes every value, so that the creature opens with no other file. It is in the oldest format that can
    /// hold it.
    pub fn to_json(&self) -> String {
        format!("{:#}", self.write())
    }

    pub(crate) fn read(json: &Json) -> Result<Self> {
        Self::read_with(json, &Heading::default(), &Reading::default())
    }

    pub(super) fn read_with(json: &Json, board: &Heading, reading: &Reading) -> Result<Self> {
        let keys = [
            "format",
            "kind",
            "cast",
            "seed",
            "name",
            "species",
            "archetype",
            "base",
            "base_chosen",
            "parts",
            "extras",
        ];
        let [_, _, _, seed, name, species, archetype, base, base_chosen, parts, worn] =
            format::fields(json, "creature", keys)?;
        let heading = Heading::read(json, board)?;
        let named =
            name.read(|json| json::scalar(json).and_then(|name| Ok((seed_from_name(&name)?, name))))?;
        let (seed_of_name, name) = named.unzip();
        let seed = seed.read(|json| json::integer(json, 0..=MAX_SEED))?.or(seed_of_name);
        let base = base.read(|json| json::scalar(json)?.parse())?;

        let mut stated = parts.read(Stated::read)?.unwrap_or_else(Stated::nothing);
        // With every value stated, no table is needed, and one that has gone is no error.
        let whole = stated.is_whole(Vocabulary::of(heading.format.unwrap_or(1)), base);
        let vocabulary = Vocabulary::of(heading.format.unwrap_or(format::NEWEST));
        stated.lift(vocabulary);

        let cast = reading.cast_of(&heading, whole)?;
        let species = species.read(|json| find_species(&json::scalar(json)?, &cast, vocabulary, whole))?;
        let seed = seed.ok_or_else(|| Error::invalid("a creature needs a \"seed\" or a \"name\""))?;
        let species = species.unwrap_or_else(|| {
            let rolled = Species::for_seed(cast.species(), seed);
            let asked = base.filter(|_| !whole && !archetype.is_given());
            let stand_in = asked.and_then(|base| cast.stand_in(rolled, base, seed));
            stand_in.unwrap_or_else(|| rolled.rolled_as(seed).into_owned())
        });
        let archetype = archetype.read(|json| {
            let name = json::scalar(json)?;
            let known = species.archetype_named(&name).map(str::to_owned);
            if whole { Ok(known.unwrap_or(name)) } else { known }
        })?;
        let archetype = archetype.as_deref().or_else(|| species.roll_archetype(seed).filter(|_| !whole));

        let mut recipe =
            Self { name, holds: stated.holds.clone(), ..Self::unrolled(species.clone(), archetype, seed) };
        recipe.base = base.unwrap_or(recipe.base);
        recipe.base_chosen = base_chosen.read(json::flag)?.unwrap_or(false);
        // A whole recipe says all that it wears, whatever its species has come to wear since.
        if let Some(mut worn) = worn.read(|json| reading.extras(json))?.or(whole.then(Vec::new)) {
            worn.retain(|old| {
                old.name.is_none() || reading.pins.extras.iter().all(|new| new.name != old.name)
            });
            extras::check_count(worn.len() + reading.pins.extras.len())?;
            recipe.extras = worn;
            extras::join(&mut recipe.extras, &reading.pins.extras);
        }
        stated.obey(&reading.pins, &recipe.roller());
        Ok(recipe.completed(|slot| stated.values[slot.index()]))
    }

    pub(crate) fn write(&self) -> Json {
        let vocabulary = Vocabulary::of(self.format());
        let mut saved = Map::new();
        for part in self.saved_parts() {
            let slots = Slot::of_part(part).filter(|&slot| vocabulary.has(slot));
            let params: Json = slots
                .map(|slot| (slot.param().name, json::value(slot.param().kind, self.value(slot))))
                .collect();
            let Hold { lock, reroll } = self.holds[part];
            saved
                .insert(parts()[part].id.into(), json!({ "params": params, "lock": lock, "reroll": reroll }));
        }
        let entries = [
            ("format", json!(vocabulary.format)),
            ("kind", json!("creature")),
            ("cast", json!((vocabulary.format > 1).then(|| self.cast()))),
            ("seed", json!(self.seed)),
            ("name", json!(self.name)),
            ("species", json!(self.species())),
            ("archetype", json!(self.archetype)),
            ("base", json!(self.base.to_string())),
            ("base_chosen", json!(self.base_chosen.then_some(true))),
            ("parts", saved.into()),
            (
                "extras",
                if self.extras.is_empty() {
                    Json::Null
                } else {
                    self.extras.iter().map(Extra::write).collect()
                },
            ),
        ];
        entries.into_iter().filter(|(_, value)| !value.is_null()).collect()
    }
}

/// Only the species that a file's format had count as built in. Any other was its user's own, even if one of
/// that name has been built in since.
fn find_species(id: &str, cast: &Cast, vocabulary: &Vocabulary, whole: bool) -> Result<Species> {
    let found = cast.species_named(id).map_err(|error| unless_a_file(id, "species", error));
    let found = found.and_then(|species| {
        if species.origin() != Origin::BuiltIn || vocabulary.has_species(species.id()) {
            return Ok(species);
        }
        let format = vocabulary.format;
        Err(Error::invalid(format!(
            "{:?} is not built into format {format}; raise \"format\" to use it",
            species.id()
        )))
    });
    if whole { Ok(found.unwrap_or_else(|_| cast.missing_species(id))) } else { found }
}

impl Stated {
    fn nothing() -> Self {
        Self { values: Slot::all().map(|_| None).collect(), holds: vec![Hold::default(); parts().len()] }
    }

    fn read(json: &Json) -> Result<Self> {
        let mut stated = Self::nothing();
        for (part, id, entry) in json::entries(json, find_part)? {
            stated.read_part(part, entry).map_err(|error| error.under(id))?;
        }
        Ok(stated)
    }

    fn read_part(&mut self, part: usize, json: &Json) -> Result<()> {
        let [params, lock, reroll] = json::fields(json, ["params", "lock", "reroll"])?;
        self.holds[part] = Hold {
            lock: lock.read(json::flag)?.unwrap_or(false),
            reroll: reroll.read(|json| json::integer(json, 0..=u32::MAX.into()))?.unwrap_or(0) as u32,
        };
        params.read(|params| {
            for (slot, name, json) in json::entries(params, |name| Slot::find(part, name))? {
                let value = json::scalar(json).and_then(|text| slot.param().kind.parse(&text));
                self.values[slot.index()] = Some(value.map_err(|error| error.under(name))?);
            }
            Ok(())
        })?;
        Ok(())
    }

    /// The one migration. A parameter that came after the file's format takes its neutral value, which draws
    /// what was drawn then.
    fn lift(&mut self, vocabulary: &Vocabulary) {
        for slot in Slot::all().filter(|&slot| !vocabulary.has(slot)) {
            self.values[slot.index()].get_or_insert_with(|| neutral(slot));
        }
    }

    /// Whether it has every value that is saved for a base.
    fn is_whole(&self, vocabulary: &Vocabulary, base: Option<Base>) -> bool {
        let is_needed = |slot| base.map_or(vocabulary.has(slot), |base| vocabulary.saves(slot, base));
        Slot::all().all(|slot| !is_needed(slot) || self.values[slot.index()].is_some())
    }

    /// Puts what a user asks for in place of what is stated. A value that they go without is left to be
    /// rolled.
    fn obey(&mut self, pins: &Pins, roller: &Roller) {
        for slot in Slot::all() {
            let stated = &mut self.values[slot.index()];
            *stated = match (*stated, pins.dice.get(slot)) {
                (Some(_), Some(die)) => Some(die.roll(roller.seed_of(slot))),
                (stated, _) => stated.filter(|&value| !pins.without.contains(slot, value)),
            };
        }
    }
}
