//! Recipes as JSON.

use serde_json::{Value as Json, json};

use super::recipe::Hold;
use super::{MAX_SEED, Recipe, Species, json, seed_from_name};
use crate::params::{FromValue, Kind, Value};
use crate::parts::{Slot, find_part, parts};
use crate::{Error, Result, keyword};

/// What a file says about the parts.
struct Stated {
    values: Vec<Option<Value>>,
    holds: Vec<Hold>,
}

impl Recipe {
    /// Reads a recipe. It may be as short as `{"seed": 7}`: what it leaves out is rolled.
    pub fn from_json(bytes: impl AsRef<[u8]>) -> Result<Self> {
        Self::read(&json::parse(bytes.as_ref())?)
    }

    /// Writes every value, so that the creature outlives any change to its species' table.
    pub fn to_json(&self) -> String {
        format!("{:#}", self.write())
    }

    pub(crate) fn read(json: &Json) -> Result<Self> {
        json::expect_kind(json, "creature")?;
        let [_, _, seed, name, species, archetype, base, parts] =
            json::fields(json, ["format", "kind", "seed", "name", "species", "archetype", "base", "parts"])?;
        let named =
            name.read(|json| json::scalar(json).and_then(|name| Ok((seed_from_name(&name)?, name))))?;
        let seed =
            seed.read(|json| json::integer(json, 0..=MAX_SEED))?.or(named.as_ref().map(|named| named.0));
        let seed = seed.ok_or_else(|| Error::invalid("a creature needs a \"seed\" or a \"name\""))?;
        let stated = parts.read(Stated::read)?.unwrap_or_else(Stated::nothing);
        // With every value stated, no table is needed, and one that has gone is no error.
        let whole = stated.values.iter().all(Option::is_some);
        let species = species.read(|json| {
            let id = json::scalar(json)?;
            Species::named(&id).or_else(|error| if whole { Ok(Species::unknown(&id)) } else { Err(error) })
        })?;
        let species = species.unwrap_or_else(|| Species::for_seed(&Species::usual(), seed));
        let archetype = archetype.read(|json| {
            let (name, known) = (json::scalar(json)?, species.archetypes());
            match keyword::find("archetype", &name, &known) {
                Ok(index) => Ok(known[index].to_owned()),
                Err(_) if whole => Ok(name),
                Err(error) => Err(error),
            }
        })?;
        let archetype = archetype.or_else(|| species.roll_archetype(seed).filter(|_| !whole));
        let base = base.read(|json| json::scalar(json)?.parse())?;
        let base = base.unwrap_or_else(|| species.roll_base(archetype.as_deref(), seed));
        let name = named.map(|named| named.1);
        let recipe = Self {
            seed,
            name,
            species,
            archetype,
            base,
            values: crate::parts::empty_values(),
            holds: stated.holds,
        };
        Ok(recipe.completed(|slot| stated.values[slot.index()]))
    }

    pub(crate) fn write(&self) -> Json {
        let part = |(index, hold): (usize, &Hold)| {
            let param =
                |slot: Slot| (slot.param().name, json::value(slot.param().kind, self.values[slot.index()]));
            let params: Json = Slot::of_part(index).map(param).collect();
            (parts()[index].id, json!({ "params": params, "lock": hold.lock, "reroll": hold.reroll }))
        };
        let entries = [
            ("format", json!(json::FORMAT)),
            ("kind", json!("creature")),
            ("seed", json!(self.seed)),
            ("name", json!(self.name)),
            ("species", json!(self.species())),
            ("archetype", json!(self.archetype)),
            ("base", json!(self.base.to_string())),
            ("parts", self.holds.iter().enumerate().map(part).collect()),
        ];
        entries.into_iter().filter(|(_, value)| !value.is_null()).collect()
    }
}

impl Stated {
    fn nothing() -> Self {
        Self { values: Slot::all().map(|_| None).collect(), holds: vec![Hold::default(); parts().len()] }
    }

    fn read(json: &Json) -> Result<Self> {
        let mut stated = Self::nothing();
        for (id, entry) in json::object(json)? {
            stated.read_part(find_part(id)?, entry).map_err(|error| error.under(id))?;
        }
        Ok(stated)
    }

    fn read_part(&mut self, part: usize, json: &Json) -> Result<()> {
        let [params, lock, reroll] = json::fields(json, ["params", "lock", "reroll"])?;
        self.holds[part] = Hold {
            lock: lock.read(|json| Kind::Flag.parse(&json::scalar(json)?))?.is_some_and(bool::read),
            reroll: reroll.read(|json| json::integer(json, 0..=u32::MAX.into()))?.unwrap_or(0) as u32,
        };
        params.read(|params| {
            for (name, json) in json::object(params)?.iter().filter(|(_, json)| !json.is_null()) {
                let slot = Slot::find(part, name)?;
                let value = json::scalar(json).and_then(|text| slot.param().kind.parse(&text));
                self.values[slot.index()] = Some(value.map_err(|error| error.under(name))?);
            }
            Ok(())
        })?;
        Ok(())
    }
}
