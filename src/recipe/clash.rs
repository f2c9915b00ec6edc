//! Rules on what does not go together.

use serde_json::Value as Json;

use super::json;
use crate::params::{Kind, Value};
use crate::parts::Slot;
use crate::{Error, Result};

/// How far apart two colours have to look, to be told apart.
pub(super) const LEAST_CONTRAST: f32 = 0.17;

/// Two parameters whose values may not go together. The second gives way if it can.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Clash {
    pub(super) slots: [Slot; 2],
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
enum Cause {
    Values([Listed; 2]),
    LikeColors,
}

/// The values of one parameter that clash: those listed, or else all the others.
#[derive(Clone, Debug, PartialEq)]
struct Listed {
    values: Vec<Value>,
    inverted: bool,
}

impl Listed {
    fn holds(&self, value: Value) -> bool {
        self.values.contains(&value) != self.inverted
    }
}

impl Clash {
    /// Reads `{"horns.style": {"not": "none"}, "hat.style": ["top", "cap"]}`.
    pub(super) fn of_choices(json: &Json) -> Result<Self> {
        let sides = json::object(json)?.iter().map(|(name, words)| {
            let slot = name.parse()?;
            Ok((slot, read_choices(slot, words).map_err(|error| error.under(name))?))
        });
        let [(first, those), (second, these)] = two(sides.collect::<Result<_>>()?)?;
        Self::new([first, second], Cause::Values([those, these]))
    }

    /// Reads `["colors.skin", "colors.hair"]`.
    pub(super) fn of_colors(json: &Json) -> Result<Self> {
        let slots = json::items(json, |name| match json::scalar(name)?.parse::<Slot>()? {
            slot if slot.param().kind.is_color() => Ok(slot),
            slot => Err(Error::invalid(format!("{slot} is not a colour"))),
        })?;
        Self::new(two(slots)?, Cause::LikeColors)
    }

    fn new(slots: [Slot; 2], cause: Cause) -> Result<Self> {
        if slots[0] == slots[1] {
            return Err(Error::invalid(format!("{} cannot clash with itself", slots[0])));
        }
        Ok(Self { slots, cause })
    }

    pub(super) fn is_broken(&self, value: impl Fn(Slot) -> Value) -> bool {
        match (&self.cause, self.slots.map(value)) {
            (Cause::Values([first, second]), [a, b]) => first.holds(a) && second.holds(b),
            (Cause::LikeColors, [Value::Color(a), Value::Color(b)]) => a.distance(b) < LEAST_CONTRAST,
            _ => false,
        }
    }
}

fn two<T>(sides: Vec<T>) -> Result<[T; 2]> {
    let count = sides.len();
    sides
        .try_into()
        .map_err(|_| Error::invalid(format!("a rule names two parameters, and this names {count}")))
}

/// A choice or a colour, a list of them, or `{"not": …}` for all the others.
fn read_choices(slot: Slot, json: &Json) -> Result<Listed> {
    let kind = slot.param().kind;
    if matches!(kind, Kind::Number { .. } | Kind::Flag) {
        return Err(Error::invalid("it is not a choice or a colour"));
    }
    let list = |json: &Json| json::items(json, |word| kind.parse(&json::scalar(word)?));
    let listed = if json.is_object() {
        json::fields(json, ["not"])?[0].read(list)?.unwrap_or_default()
    } else {
        list(json)?
    };
    Ok(Listed { values: listed, inverted: json.is_object() })
}
