//! A recipe as what has been changed since it was rolled. Links and codes are made of this.

use serde_json::Value as Json;

use super::recipe::Recipe;
use super::vocabulary::Vocabulary;
use super::{extras, json};
use crate::Result;
use crate::parts::{Extra, Slot, find_part, parts};

/// The key of the one edit that has to be known before the roll. An empty value means no archetype.
pub(crate) const ARCHETYPE: &str = "archetype";
/// The key of all that it wears, whose value is JSON.
pub(super) const EXTRAS: &str = "extras";

impl Recipe {
    /// How it differs from what its seed rolls in its species, as keys such as `eyes.style` and their values.
    pub(crate) fn edits(&self) -> Vec<(String, String)> {
        let species = self.species.unpinned();
        let rolled = species.roll_as(self.archetype(), self.seed);
        let mut edits = Vec::new();
        if self.archetype() != species.roll_archetype(self.seed) {
            edits.push((ARCHETYPE.to_owned(), self.archetype().unwrap_or("").to_owned()));
        }
        if self.base != rolled.base {
            edits.push(("base".to_owned(), self.base.to_string()));
        }
        if self.base_chosen {
            edits.push(("base.chosen".to_owned(), "true".to_owned()));
        }
        let vocabulary = Vocabulary::of(self.format());
        for slot in Slot::all().filter(|&slot| self.value(slot) != rolled.value(slot)) {
            if vocabulary.saves(slot, self.base) || !vocabulary.has(slot) {
                edits.push((slot.to_string(), slot.param().kind.text(self.value(slot)).replace('#', "")));
            }
        }
        for part in self.saved_parts() {
            let id = parts()[part].id;
            let hold = self.holds[part];
            if hold.reroll > 0 {
                edits.push((format!("{id}.reroll"), hold.reroll.to_string()));
            }
            if hold.lock {
                edits.push((format!("{id}.lock"), "true".to_owned()));
            }
        }
        if self.extras != rolled.extras {
            edits
                .push((EXTRAS.to_owned(), Json::from_iter(self.extras.iter().map(Extra::write)).to_string()));
        }
        edits
    }

    /// Makes one of its [`edits`](Self::edits), other than the archetype.
    pub(crate) fn apply(&mut self, key: &str, value: &str) -> Result<()> {
        match key.split_once('.') {
            None if key == "base" => self.base = value.parse()?,
            None if key == EXTRAS => self.extras = extras::read_alone(&json::parse(value.as_bytes())?)?,
            Some(("base", "chosen")) => self.base_chosen = value == "true",
            Some((part, "reroll")) => {
                self.holds[find_part(part)?].reroll =
                    json::integer(&value.into(), 0..=u32::MAX.into())? as u32;
            }
            Some((part, "lock")) => self.lock(part, value == "true")?,
            _ => {
                let slot: Slot = key.parse()?;
                self.values[slot.index()] = slot.param().kind.parse(value)?;
            }
        }
        Ok(())
    }
}
