//! A life as JSON. It is read as forgivingly as a recipe.

use serde_json::{Value as Json, json};

use super::{Life, Need, Scheme};
use crate::keyword::Keyword;
use crate::recipe::{MAX_SEED, Recipe, format, json};
use crate::{Error, Result};

const KIND: &str = "pet";

fn required<T>(key: &str, value: Option<T>) -> Result<T> {
    value.ok_or_else(|| Error::invalid(format!("a saved pet needs {key:?}")))
}

impl Life {
    /// Whether some bytes say that they are a saved pet, whatever else may be wrong with them.
    pub(crate) fn is_saved_in(bytes: &[u8]) -> bool {
        json::parse(bytes).is_ok_and(|json| {
            let kind = json::member(&json, "kind").read(json::scalar).ok().flatten();
            kind.is_some_and(|kind| kind.trim().eq_ignore_ascii_case(KIND))
        })
    }

    pub(crate) fn from_json(bytes: &[u8]) -> Result<Self> {
        let json = format::parse(bytes, KIND)?;
        let keys =
            ["format", "kind", "seen", "lived", "set_back", "needs", "slept", "room", "berries", "creature"];
        let [_, _, seen, lived, set_back, needs, slept, room, berries, creature] =
            format::fields(&json, KIND, keys)?;
        let seconds = |json: &Json| json::integer(json, 0..=MAX_SEED).map(|seconds| seconds as f64);
        let needs = needs.read(|json| {
            let mut levels = [0.0; 4];
            for ((level, field), name) in levels
                .iter_mut()
                .zip(json::fields(json, ["food", "rest", "cleanliness", "play"])?)
                .zip(Need::NAMES)
            {
                *level = required(name, field.read(|json| json::number(json, 0.0..=1.0))?)?;
            }
            Ok(levels)
        })?;
        let creature = creature.read(Recipe::read)?;
        Ok(Self {
            creature: required("creature", creature)?,
            needs: required("needs", needs)?,
            seen: required("seen", seen.read(seconds)?)?,
            lived: lived.read(seconds)?.unwrap_or(0.0),
            set_back: set_back.read(seconds)?.unwrap_or(0.0),
            slept: slept.read(seconds)?,
            room: room.read(|json| json::scalar(json)?.parse())?.unwrap_or(Scheme::ALL[0]),
            berries: berries.read(|json| json::integer(json, 0..=u32::MAX.into()))?.unwrap_or(0) as u32,
        })
    }

    pub(crate) fn to_json(&self) -> String {
        let needs = Need::NAMES.iter().zip(self.needs).map(|(name, level)| (*name, json::short(level)));
        // Format 1 has no way to say that the clock was set back, and holds only pets that grow up.
        let least = if self.set_back > 0.0 || self.age().is_none() { 2 } else { 1 };
        let mut saved = json!({
            "format": self.creature.format().max(least),
            "kind": KIND,
            "seen": self.seen as u64,
            "lived": self.lived as u64,
            "needs": needs.collect::<Json>(),
            "slept": self.slept.map(|slept| slept as u64),
            "room": self.room.to_string(),
            "berries": self.berries,
            "creature": self.creature.write(),
        });
        if self.set_back > 0.0 {
            saved["set_back"] = (self.set_back as u64).into();
        }
        format!("{saved:#}\n")
    }
}
