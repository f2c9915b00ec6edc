//! Dice for some of the parameters, as a species, an archetype or a cast gives them.

use serde_json::Value as Json;

use super::json::{self, Member};
use crate::Result;
use crate::params::{Die, Kind};
use crate::parts::{Slot, find_part};

#[derive(Clone, Debug, Default)]
pub(super) struct DiceTable {
    /// By [`Slot::index`]; it may stop short.
    dice: Vec<Option<Die>>,
}

impl DiceTable {
    /// Reads `{"eyes": {"style": …}}`.
    pub(super) fn read(parts: Member) -> Result<Self> {
        let mut table = Self::default();
        parts.read(|parts| {
            for (part, id, entries) in json::entries(parts, find_part)? {
                table.read_part(part, entries).map_err(|error| error.under(id))?;
            }
            Ok(())
        })?;
        Ok(table)
    }

    fn read_part(&mut self, part: usize, entries: &Json) -> Result<()> {
        for (slot, name, entry) in json::entries(entries, |name| Slot::find(part, name))? {
            let die = read_die(slot.param().kind, entry).map_err(|error| error.under(name))?;
            self.put(slot, die);
        }
        Ok(())
    }

    pub(super) fn get(&self, slot: Slot) -> Option<&Die> {
        self.dice.get(slot.index())?.as_ref()
    }

    pub(super) fn put(&mut self, slot: Slot, die: Die) {
        self.dice.resize(self.dice.len().max(slot.index() + 1), None);
        self.dice[slot.index()] = Some(die);
    }

    /// Takes every die of another table, in place of its own.
    pub(super) fn cover_with(&mut self, top: &Self) {
        self.dice.resize(self.dice.len().max(top.dice.len()), None);
        for (own, top) in self.dice.iter_mut().zip(&top.dice).filter(|(_, top)| top.is_some()) {
            own.clone_from(top);
        }
    }

    /// Drops its die for each parameter that another table has one for.
    pub(super) fn yield_to(&mut self, other: &Self) {
        for (own, _) in self.dice.iter_mut().zip(&other.dice).filter(|(_, other)| other.is_some()) {
            *own = None;
        }
    }
}

/// An object is a weighted pick, a pair of numbers a range, any other list an even pick, and a bare value is
/// fixed, unless it is a flag's probability.
pub(super) fn read_die(kind: Kind, entry: &Json) -> Result<Die> {
    let value = |json: &Json| kind.parse(&json::scalar(json)?);
    let mut faces = Vec::new();
    match (entry, kind) {
        (Json::Array(ends), Kind::Number { .. }) if ends.len() == 2 => {
            return Die::range(value(&ends[0])?, value(&ends[1])?);
        }
        (Json::Number(_) | Json::String(_), Kind::Flag) if value(entry).is_err() => {
            return json::number(entry, 0.0..=1.0).map(Die::Chance);
        }
        (Json::Array(options), _) => {
            for option in options {
                faces.push((value(option)?, 1.0));
            }
        }
        (Json::Object(options), _) => {
            for (word, weight) in options {
                faces.push((kind.parse(word)?, json::weight(weight).map_err(|error| error.under(word))?));
            }
        }
        _ => faces.push((value(entry)?, 1.0)),
    }
    Die::checked_pick(kind, faces)
}
