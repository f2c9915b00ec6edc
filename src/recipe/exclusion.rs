//! Values that are never rolled: a cast's `without`, and `--without`.

use std::str::FromStr;

use serde_json::Value as Json;

use super::vocabulary::Vocabulary;
use super::{json, setting};
use crate::params::{Die, Kind, Value};
use crate::parts::Slot;
use crate::{Error, Result, keyword};

/// The most values that one list leaves out.
const MOST_VALUES: usize = 4096;

/// Some values of some parameters.
#[derive(Clone, Debug, Default)]
pub(crate) struct Exclusions(Vec<(Slot, Value)>);

impl FromStr for Exclusions {
    type Err = Error;

    /// Reads `hat.style=pirate,top`.
    fn from_str(text: &str) -> Result<Self> {
        let (slot, words) = setting::split(text)?;
        let mut list = Self::default();
        for word in keyword::items(words) {
            list.add(slot, slot.param().kind.parse_freely(word)).map_err(|error| error.under(slot))?;
        }
        Ok(list)
    }
}

impl Exclusions {
    /// Reads `{"hat.style": ["pirate", "top"]}`.
    pub(super) fn read(json: &Json) -> Result<Self> {
        let mut list = Self::default();
        for (name, words) in json::object(json)? {
            let slot = name.parse()?;
            json::items(words, |word| list.add(slot, slot.param().kind.parse(&json::scalar(word)?)))
                .map_err(|error| error.under(name))?;
        }
        Ok(list)
    }

    fn add(&mut self, slot: Slot, value: Result<Value>) -> Result<()> {
        if let Kind::Number { .. } = slot.param().kind {
            return Err(Error::invalid("a number cannot be left out; give it a narrower range instead"));
        }
        if self.0.len() == MOST_VALUES {
            return Err(Error::limit("the list of what to leave out", "4,096 values"));
        }
        self.0.push((slot, value?));
        Ok(())
    }

    pub(crate) fn extend(&mut self, more: &Self) {
        self.0.extend(&more.0);
    }

    /// Allows again whatever is `wanted`.
    pub(super) fn forgive(&mut self, wanted: impl Fn(Slot, Value) -> bool) {
        self.0.retain(|&(slot, value)| !wanted(slot, value));
    }

    pub(super) fn touches(&self, slot: Slot) -> bool {
        self.0.iter().any(|&(each, _)| each == slot)
    }

    pub(super) fn contains(&self, slot: Slot, value: Value) -> bool {
        self.0.contains(&(slot, value))
    }

    /// Refuses a list that leaves some parameter with no value at all.
    pub(super) fn check(&self, vocabulary: &Vocabulary) -> Result<()> {
        for slot in Slot::all().filter(|&slot| self.touches(slot)) {
            if substitute(slot, vocabulary, |value| !self.contains(slot, value)).is_none() {
                return Err(Error::invalid(format!("that leaves nothing for {slot} to roll")));
            }
        }
        Ok(())
    }
}

/// What is rolled in place of a die that has no `allowed` face left: `none`, or else the usual dice, or else any choice.
pub(super) fn substitute(
    slot: Slot,
    vocabulary: &Vocabulary,
    allowed: impl Fn(Value) -> bool,
) -> Option<Die> {
    let kind = slot.param().kind;
    let even = |values: &[Value]| Die::pick(kind, values.iter().map(|&value| (value, 1.0))).keeping(&allowed);
    let choices = vocabulary.choices(slot);
    let none = choices.iter().find(|&&choice| kind.text(choice) == "none");
    none.and_then(|&none| even(&[none]))
        .or_else(|| vocabulary.usual(slot).keeping(&allowed))
        .or_else(|| even(choices))
}
