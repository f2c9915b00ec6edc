//! Loaded dice: the ways that one value can be rolled.

use super::value::{FromValue, Kind, Value};
use crate::geometry::Seed;
use crate::geometry::math::lerp;
use crate::{Error, Result, keyword};

/// What the weight of an option may be.
pub(crate) const WEIGHT: Kind = Kind::Number { min: 0.0, max: 1e6 };

/// How one value is rolled.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Die {
    Range(f32, f32),
    Chance(f32),
    Pick(Vec<Weighted<Value>>),
}

/// One option of a weighted pick.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Weighted<T> {
    pub(crate) option: T,
    pub(crate) weight: f32,
    key: u64,
}

impl<T> Weighted<T> {
    pub(crate) fn new(name: &str, option: T, weight: f32) -> Self {
        Self { option, weight, key: Seed::new(0).named(name).bits() }
    }
}

/// Rendezvous hashing: each option draws its own number and the best weighted draw wins, so adding
/// an option changes only the picks that it wins.
pub(crate) fn pick<'a, T>(options: impl IntoIterator<Item = &'a Weighted<T>>, seed: Seed) -> Option<&'a T> {
    let wait = |option: &Weighted<T>| -libm::logf(1.0 - seed.with(option.key).unit()) / option.weight;
    let draws = options.into_iter().filter(|option| option.weight > 0.0).map(|option| (wait(option), option));
    draws.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, winner)| &winner.option)
}

impl Die {
    pub(crate) fn pick(kind: Kind, faces: impl IntoIterator<Item = (Value, f32)>) -> Self {
        Self::Pick(
            faces
                .into_iter()
                .map(|(value, weight)| Weighted::new(&kind.text(value), value, weight))
                .collect(),
        )
    }

    pub(crate) fn roll(&self, seed: Seed) -> Value {
        match self {
            &Self::Range(low, high) => {
                // Three decimals keep a saved recipe readable.
                let rolled = libm::roundf(lerp(low, high, seed.unit()) * 1000.0) / 1000.0;
                Value::Number(rolled.clamp(low, high) + 0.0)
            }
            &Self::Chance(probability) => Value::Flag(seed.unit() < probability),
            Self::Pick(faces) => *pick(faces, seed).unwrap_or(&faces[0].option),
        }
    }

    /// A pick that a user has written.
    pub(crate) fn checked_pick(kind: Kind, faces: Vec<(Value, f32)>) -> Result<Self> {
        if !faces.iter().any(|&(_, weight)| weight > 0.0) {
            return Err(Error::invalid("a pick needs at least one option with a weight above 0"));
        }
        Ok(Self::pick(kind, faces))
    }

    /// Reads one value, a list `a,b,c`, a list with weights `a:3,b`, or a range `0.2..0.4`.
    /// A list's values are read with `parse`.
    pub(crate) fn from_text(kind: Kind, text: &str, parse: fn(Kind, &str) -> Result<Value>) -> Result<Self> {
        if let (Kind::Number { .. }, Some((low, high))) = (kind, text.split_once("..")) {
            return Self::range(kind.parse(low)?, kind.parse(high.trim_start_matches('='))?);
        }
        let mut faces = Vec::new();
        for face in keyword::items(text) {
            let (word, weight) = face.split_once(':').unwrap_or((face, "1"));
            let value = parse(kind, word)?;
            let weight = WEIGHT
                .parse(weight)
                .map_err(|error| error.within(format!("the weight of {}", word.trim())))?;
            faces.push((value, f32::read(weight)));
        }
        Self::checked_pick(kind, faces)
    }

    /// Writes it so that [`Self::from_text`] reads it back.
    pub(crate) fn text(&self, kind: Kind) -> String {
        match self {
            Self::Range(low, high) => format!("{low}..{high}"),
            Self::Chance(probability) => format!("true:{probability},false:{}", 1.0 - probability),
            Self::Pick(faces) => {
                let face = |face: &Weighted<Value>| match face.weight {
                    1.0 => kind.text(face.option),
                    weight => format!("{}:{weight}", kind.text(face.option)),
                };
                faces.iter().map(face).collect::<Vec<_>>().join(",")
            }
        }
    }

    /// The same die with only the faces that are `allowed`, if it has any. Whoever rolled one of those still does.
    pub(crate) fn keeping(&self, allowed: impl Fn(Value) -> bool) -> Option<Self> {
        match *self {
            Self::Range(..) => Some(self.clone()),
            Self::Chance(probability) => match [true, false].map(|flag| allowed(Value::Flag(flag))) {
                [true, true] => Some(Self::Chance(probability)),
                [false, false] => None,
                [set, _] => Some(Self::Chance(f32::from(set))),
            },
            Self::Pick(ref faces) => {
                let kept = faces.iter().filter(|face| face.weight > 0.0 && allowed(face.option));
                Some(Vec::from_iter(kept.cloned())).filter(|kept| !kept.is_empty()).map(Self::Pick)
            }
        }
    }

    /// The values that it lists. Only a pick lists any.
    pub(crate) fn listed(&self) -> impl Iterator<Item = Value> + Clone {
        let faces = if let Self::Pick(faces) = self { &faces[..] } else { &[] };
        faces.iter().filter(|face| face.weight > 0.0).map(|face| face.option)
    }

    pub(crate) fn range(low: Value, high: Value) -> Result<Self> {
        match (low, high) {
            (Value::Number(low), Value::Number(high)) if low <= high => Ok(Self::Range(low, high)),
            _ => Err(Error::invalid("a range runs from its low end to its high end")),
        }
    }
}

#[cfg(feature = "app")]
impl Die {
    /// The colours that it can roll.
    pub(crate) fn colors(&self) -> impl Iterator<Item = crate::Color> {
        self.listed().filter_map(|value| if let Value::Color(color) = value { Some(color) } else { None })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn options(weights: &[(&'static str, f32)]) -> Vec<Weighted<&'static str>> {
        weights.iter().map(|&(name, weight)| Weighted::new(name, name, weight)).collect()
    }

    #[test]
    fn picks_follow_their_weights() {
        let options = options(&[("a", 1.0), ("b", 3.0), ("never", 0.0)]);
        let count = |name| (0..8000).filter(|&seed| pick(&options, Seed::new(seed)) == Some(&name)).count();
        assert!((1850..2150).contains(&count("a")));
        assert_eq!(count("never"), 0);
    }

    #[test]
    fn a_new_option_changes_only_the_picks_that_it_wins() {
        let before = options(&[("a", 1.0), ("b", 2.0)]);
        let after = options(&[("new", 1.0), ("a", 1.0), ("b", 2.0)]);
        for seed in (0..2000).map(Seed::new) {
            let now = pick(&after, seed);
            assert!(now == pick(&before, seed) || now == Some(&"new"));
        }
    }
}
