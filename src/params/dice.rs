//! Loaded dice: the ways that one value can be rolled.

use super::value::{Kind, Value};
use crate::geometry::math::lerp;
use crate::geometry::{Color, Seed};
use crate::{Error, Result};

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

    /// The colours that it can roll.
    pub(crate) fn colors(&self) -> impl Iterator<Item = Color> {
        let faces = if let Self::Pick(faces) = self { &faces[..] } else { &[] };
        faces.iter().filter_map(|face| if let Value::Color(color) = face.option { Some(color) } else { None })
    }

    /// Reads one value, a list `a,b,c` or a range `0.2..0.4`.
    pub(crate) fn from_text(kind: Kind, text: &str) -> Result<Self> {
        if let (Kind::Number { .. }, Some((low, high))) = (kind, text.split_once("..")) {
            return Self::range(kind.parse(low)?, kind.parse(high.trim_start_matches('='))?);
        }
        let faces = text.split(',').map(|word| Ok((kind.parse(word)?, 1.0)));
        Ok(Self::pick(kind, faces.collect::<Result<Vec<_>>>()?))
    }

    pub(crate) fn range(low: Value, high: Value) -> Result<Self> {
        match (low, high) {
            (Value::Number(low), Value::Number(high)) if low <= high => Ok(Self::Range(low, high)),
            _ => Err(Error::invalid("a range runs from its low end to its high end")),
        }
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
