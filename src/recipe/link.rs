//! A recipe as the few keys of a link: who it was rolled as, and what has been changed since.

use super::{Recipe, Species, json, seed_from_name};
use crate::Result;
use crate::parts::{Slot, find_part, parts};

impl Recipe {
    /// Nothing for a species that is not built in. Its species is left out if `among` would choose it anyway.
    pub(crate) fn to_link(&self, among: &[Species]) -> Option<Vec<(String, String)>> {
        let rolled = Species::named(self.species()).ok()?.roll(self.seed);
        let seed_is_named = self.name().is_some_and(|name| seed_from_name(name).ok() == Some(self.seed));
        let implied = !among.is_empty() && Species::for_seed(among, self.seed).id() == self.species();
        let who = [
            ("name", self.name.clone()),
            ("seed", (!seed_is_named).then(|| self.seed.to_string())),
            ("species", (!implied).then(|| self.species().to_owned())),
            ("base", (self.base != rolled.base).then(|| self.base.to_string())),
        ];
        let mut link: Vec<_> =
            who.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect();
        for slot in Slot::all().filter(|&slot| self.value(slot) != rolled.value(slot)) {
            link.push((slot.to_string(), slot.param().kind.text(self.value(slot)).replace('#', "")));
        }
        for (part, hold) in parts().iter().zip(&self.holds) {
            link.extend((hold.reroll > 0).then(|| (format!("{}.reroll", part.id), hold.reroll.to_string())));
            link.extend(hold.lock.then(|| (format!("{}.lock", part.id), "true".to_owned())));
        }
        Some(link)
    }

    /// Applies one of the keys that say what has been changed.
    pub(crate) fn follow(&mut self, key: &str, value: &str) -> Result<()> {
        match key.split_once('.') {
            None if key == "base" => self.base = value.parse()?,
            Some((part, "reroll")) => {
                self.holds[find_part(part)?].reroll =
                    json::integer(&value.into(), 0..=u32::MAX.into())? as u32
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
