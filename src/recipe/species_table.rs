//! A species' own dice, and its archetypes'.

use serde_json::Value as Json;

use super::dice_table::{DiceTable, read_die};
use super::json::{self, Member};
use super::origin::Origin;
use crate::keyword::{self, Keyword};
use crate::params::{Die, Kind, Weighted};
use crate::parts::{Base, Extra};
use crate::{Error, Result};

/// The most archetypes that a species inherits, and that it then adds.
const MOST_MERGED: usize = 1024;

/// The dice of a species as a whole, or of one archetype.
#[derive(Clone, Debug, Default)]
pub(super) struct Layer {
    pub(super) base: Option<Die>,
    pub(super) parts: DiceTable,
}

#[derive(Clone, Debug)]
pub(super) struct Archetype {
    pub(super) name: String,
    pub(super) dice: Layer,
}

#[derive(Clone, Debug, Default)]
pub(super) struct SpeciesTable {
    pub(super) id: String,
    pub(super) origin: Origin,
    pub(super) dice: Layer,
    pub(super) archetypes: Vec<Weighted<Archetype>>,
    pub(super) extras: Vec<Extra>,
}

impl Layer {
    fn read(base: Member, parts: Member) -> Result<Self> {
        let base = base.read(|json| read_die(Kind::Choice(Base::NAMES), json))?;
        Ok(Self { base, parts: DiceTable::read(parts)? })
    }

    fn cover_with(&mut self, top: Self) {
        self.base = top.base.or(self.base.take());
        self.parts.cover_with(&top.parts);
    }

    fn yield_to(&mut self, other: &Self) {
        self.base.take_if(|_| other.base.is_some());
        self.parts.yield_to(&other.parts);
    }
}

impl SpeciesTable {
    /// This table with a file's `base`, `parts` and `archetypes` on top. What the file says of the whole species
    /// beats the archetypes that it inherits, or it could not make all cats blue.
    pub(super) fn extended(mut self, [base, parts, archetypes]: [Member; 3]) -> Result<Self> {
        let dice = Layer::read(base, parts)?;
        for archetype in &mut self.archetypes {
            archetype.option.dice.yield_to(&dice);
        }
        self.dice.cover_with(dice);
        let inherited: Vec<_> = self.archetypes.iter().map(|each| each.option.name.clone()).collect();
        archetypes.read(|json| {
            let entries = json::object(json)?;
            if !inherited.is_empty() && entries.len() > MOST_MERGED {
                return Err(Error::limit("a species that extends another", "1,024 archetypes"));
            }
            for (name, json) in entries {
                self.read_archetype(name, json, &inherited).map_err(|error| error.under(name))?;
            }
            Ok(())
        })?;
        Ok(self)
    }

    /// A copy, to be extended under another id.
    pub(super) fn inherited_as(&self, id: &str, origin: Origin) -> Result<Self> {
        if self.archetypes.len() > MOST_MERGED {
            return Err(Error::limit("a species that is extended", "1,024 archetypes"));
        }
        Ok(Self { id: id.to_owned(), origin, ..self.clone() })
    }

    /// A bare number is a new weight for an archetype that is inherited.
    fn read_archetype(&mut self, name: &str, json: &Json, inherited: &[String]) -> Result<()> {
        if !json.is_object() && !inherited.is_empty() {
            self.archetypes[keyword::find("archetype", name, inherited)?].weight = json::weight(json)?;
            return Ok(());
        }
        let [weight, base, parts] = json::fields(json, ["weight", "base", "parts"])?;
        let weight = weight.read(json::weight)?;
        let dice = Layer::read(base, parts)?;
        match inherited.iter().position(|each| keyword::plain(each) == keyword::plain(name)) {
            Some(index) => {
                let archetype = &mut self.archetypes[index];
                archetype.weight = weight.unwrap_or(archetype.weight);
                archetype.option.dice.cover_with(dice);
            }
            None => {
                let archetype = Archetype { name: name.to_owned(), dice };
                self.archetypes.push(Weighted::new(name, archetype, weight.unwrap_or(1.0)));
            }
        }
        Ok(())
    }

    pub(super) fn archetype(&self, name: Option<&str>) -> Option<&Layer> {
        let mut archetypes = self.archetypes.iter().map(|each| &each.option);
        archetypes.find(|each| Some(each.name.as_str()) == name).map(|each| &each.dice)
    }
}
