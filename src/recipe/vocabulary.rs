//! What each format knows: its species, bases, parameters and choices. This is what keeps a cast frozen, and what
//! decides the format that a recipe is written in.
//!
//! The newest format knows whatever is declared. Each older one is a list that is never edited, so anything that is
//! added to a part is new without being marked. A test holds the newest to its own list, once it is released.

use std::sync::LazyLock;

use super::format::NEWEST;
use crate::params::{Die, Kind, Value};
use crate::parts::{Base, Slot, parts};

/// The lists of the formats before the newest, from format 1 on.
const FROZEN: [&str; NEWEST as usize - 1] = [include_str!("vocabulary-1.txt")];

/// The values that a format has for a parameter.
#[derive(Debug)]
enum Known {
    /// The parameter came later.
    Nothing,
    Choices(Vec<Value>),
    Range(f32, f32),
    Anything,
}

#[derive(Debug)]
pub(super) struct Vocabulary {
    pub(super) format: u64,
    /// Its built-in species and its bases, unless it has them all.
    species: Option<&'static str>,
    bases: Option<&'static str>,
    /// These two are by [`Slot::index`].
    known: Vec<Known>,
    usual: Vec<Die>,
}

impl Vocabulary {
    pub(super) fn of(format: u64) -> &'static Self {
        static ALL: LazyLock<Vec<Vocabulary>> = LazyLock::new(|| {
            let frozen = (1..).zip(FROZEN).map(|(format, list)| Vocabulary::from_list(format, list));
            frozen.chain([Vocabulary::new(NEWEST, Slot::all().map(Known::declared).collect())]).collect()
        });
        &ALL[format as usize - 1]
    }

    /// A line is `part.param`, with its choices or its range after an `=`.
    pub(super) fn from_list(format: u64, list: &'static str) -> Self {
        let mut known: Vec<_> = Slot::all().map(|_| Known::Nothing).collect();
        for line in list.lines().filter(|line| line.contains('.')) {
            let (name, values) = line.split_once('=').unwrap_or((line, ""));
            let slot: Slot = name.parse().expect("no parameter is ever removed");
            known[slot.index()] = Known::listed(slot, values);
        }
        let after = |start: &str| list.lines().find_map(|line| line.strip_prefix(start));
        Self { species: after("species="), bases: after("base="), ..Self::new(format, known) }
    }

    fn new(format: u64, known: Vec<Known>) -> Self {
        let usual = Slot::all().map(|slot| known[slot.index()].usual(slot)).collect();
        Self { format, species: None, bases: None, known, usual }
    }

    pub(super) fn has_species(&self, id: &str) -> bool {
        self.species.is_none_or(|ids| ids.split(',').any(|each| each == id))
    }

    pub(super) fn has_base(&self, base: Base) -> bool {
        self.bases.is_none_or(|names| names.split(',').any(|name| name.parse().ok() == Some(base)))
    }

    pub(super) fn has(&self, slot: Slot) -> bool {
        !matches!(self.known[slot.index()], Known::Nothing)
    }

    /// Whether a file in this format holds a parameter. Format 1 holds the parts of every base.
    pub(super) fn saves(&self, slot: Slot, base: Base) -> bool {
        self.has(slot) && (self.format == 1 || parts()[slot.part].matters_to(base))
    }

    /// Whether a file in this format can say that a parameter has a value.
    pub(super) fn can_hold(&self, slot: Slot, value: Value) -> bool {
        match (&self.known[slot.index()], value) {
            (Known::Nothing, _) => value == neutral(slot),
            (Known::Choices(choices), _) => choices.contains(&value),
            (&Known::Range(min, max), Value::Number(number)) => (min..=max).contains(&number),
            _ => true,
        }
    }

    /// A parameter's choices, in the order that they had in this format.
    pub(super) fn choices(&self, slot: Slot) -> &[Value] {
        if let Known::Choices(choices) = &self.known[slot.index()] { choices } else { &[] }
    }

    /// A parameter's usual die, less whatever was added since.
    pub(super) fn usual(&self, slot: Slot) -> &Die {
        &self.usual[slot.index()]
    }
}

/// What a parameter holds for a format that does not have it.
pub(super) fn neutral(slot: Slot) -> Value {
    slot.param().neutral.unwrap_or_else(|| panic!("{slot} is not in format 1, so declare its `.neutral(…)`"))
}

impl Known {
    fn declared(slot: Slot) -> Self {
        match slot.param().kind {
            Kind::Choice(names) => Self::Choices((0..names.len()).map(Value::Choice).collect()),
            _ => Self::Anything,
        }
    }

    fn listed(slot: Slot, values: &str) -> Self {
        if values.is_empty() {
            return Self::Anything;
        }
        match Die::from_text(slot.param().kind, values, Kind::parse)
            .expect("no choice is ever removed, nor a range cut")
        {
            Die::Range(min, max) => Self::Range(min, max),
            choices => Self::Choices(choices.listed().collect()),
        }
    }

    fn usual(&self, slot: Slot) -> Die {
        let param = slot.param();
        match self {
            Self::Nothing => Die::pick(param.kind, [(neutral(slot), 1.0)]),
            Self::Choices(choices) => param
                .usual
                .keeping(|value| choices.contains(&value))
                .expect("usual dice keep their old faces"),
            Self::Range(..) | Self::Anything => param.usual.clone(),
        }
    }
}

#[cfg(test)]
#[test]
fn a_released_format_gains_nothing() {
    use crate::keyword::Keyword;

    let line = |slot: Slot| match slot.param().kind {
        Kind::Choice(names) => format!("{slot}={}\n", names.join(",")),
        Kind::Number { min, max } => format!("{slot}={min}..{max}\n"),
        _ => format!("{slot}\n"),
    };
    let species = Vec::from_iter(super::Species::ids()).join(",");
    let declared = format!("species={species}\nbase={}\n", Base::NAMES.join(","))
        + &String::from_iter(Slot::all().map(line));
    let released = include_str!("vocabulary-2.txt");
    assert!(NEWEST > 2 || declared == released, "an addition needs a new format: see docs/parts.md");
    assert_eq!(Vocabulary::from_list(2, released).known.len(), Slot::all().count());
}
