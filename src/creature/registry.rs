//! The table of parts, built once from their declarations.

use std::{fmt, ops::Range, str::FromStr, sync::LazyLock};

use super::layout::Layout;
use super::params::{Param, Params, Value};
use super::pen::Pen;
use super::{Base, Recipe, State};
use crate::keyword::{excerpt, find};
use crate::{Error, Result};

/// What a part does with its parameters.
pub(crate) trait Part: Params {
    /// Whether it is best seen in a picture of the head alone.
    const ON_HEAD: bool = false;
    /// Whether it is heard rather than seen.
    const HEARD: bool = false;
    /// Whether it belongs to a soft toy, rather than to a drawn creature.
    const PLUSH: bool = false;

    /// Suits a roll of the species' dice to the parts that come before this one.
    fn fitted(_param: &str, rolled: Value, _recipe: &Recipe) -> Value {
        rolled
    }

    /// The values of a state that change this part's drawing; the rest are left at rest.
    /// The part is baked once for each different answer.
    fn state(_whole: State) -> State {
        State::REST
    }

    /// Places the part's bones and draws on them. A part that only holds values draws nothing.
    fn draw(&self, _pen: &mut Pen, _on: &Layout) {}
}

/// A part with its type erased.
pub(crate) struct Entry {
    pub(crate) id: &'static str,
    pub(crate) params: Vec<Param>,
    /// Where its values lie among a recipe's.
    pub(super) values: Range<usize>,
    pub(crate) on_head: bool,
    pub(crate) heard: bool,
    /// Whether it is a soft toy's, unless it is everybody's.
    pub(crate) plush: Option<bool>,
    pub(super) fitted: fn(&str, Value, &Recipe) -> Value,
    pub(super) state: fn(State) -> State,
    pub(super) draw: fn(&[Value], &mut Pen, &Layout),
}

pub(super) fn entry<P: Part>() -> Entry {
    let draw = |values: &[Value], pen: &mut Pen, on: &Layout| P::read(values).draw(pen, on);
    Entry {
        id: P::ID,
        params: P::table(),
        values: 0..0,
        on_head: P::ON_HEAD,
        heard: P::HEARD,
        plush: (!P::HEARD).then_some(P::PLUSH),
        fitted: P::fitted,
        state: P::state,
        draw,
    }
}

impl Entry {
    /// Whether a creature on some base has this part.
    pub(crate) fn suits(&self, base: Base) -> bool {
        self.plush.is_none_or(|plush| plush == (base == Base::Plush))
    }
}

/// Every part, in the order of a recipe.
pub(crate) fn parts() -> &'static [Entry] {
    static PARTS: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let (mut parts, mut start) = (super::parts::all(), 0);
        for part in &mut parts {
            part.values = start..start + part.params.len();
            start = part.values.end;
        }
        parts
    });
    &PARTS
}

/// Everything that draws: the parts, and then the emote, which has no values.
pub(super) fn drawers() -> impl Iterator<Item = &'static Entry> {
    static EMOTE: Entry = Entry {
        id: "emote",
        params: Vec::new(),
        values: 0..0,
        on_head: false,
        heard: false,
        plush: None,
        fitted: |_, rolled, _| rolled,
        state: |whole| State { emote: whole.emote, ..State::REST },
        draw: |_, pen, on| super::emote::draw(pen, on),
    };
    parts().iter().chain([&EMOTE])
}

/// The place of a part in [`parts`].
pub(super) fn find_part(id: &str) -> Result<usize> {
    find("part", id, &parts().iter().map(|part| part.id).collect::<Vec<_>>())
}

/// One parameter of one part, written `eyes.style`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Slot {
    pub(crate) part: usize,
    param: usize,
}

impl Slot {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..parts().len()).flat_map(Self::of_part)
    }

    pub(crate) fn of_part(part: usize) -> impl Iterator<Item = Self> {
        (0..parts()[part].params.len()).map(move |param| Self { part, param })
    }

    pub(super) fn find(part: usize, name: &str) -> Result<Self> {
        let names: Vec<_> = parts()[part].params.iter().map(|param| param.name).collect();
        Ok(Self { part, param: find("parameter", name, &names)? })
    }

    pub(crate) fn param(self) -> &'static Param {
        &parts()[self.part].params[self.param]
    }

    pub(crate) fn part_id(self) -> &'static str {
        parts()[self.part].id
    }

    pub(crate) fn is_on_head(self) -> bool {
        parts()[self.part].on_head
    }

    pub(crate) fn suits(self, base: Base) -> bool {
        parts()[self.part].suits(base)
    }

    pub(crate) fn is_heard(self) -> bool {
        parts()[self.part].heard
    }

    /// Its place among a recipe's values.
    pub(super) fn index(self) -> usize {
        parts()[self.part].values.start + self.param
    }
}

impl FromStr for Slot {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some((part, name)) = text.split_once('.') else {
            let hint = &parts()[find_part(text)?];
            let example = format!("{}.{}", hint.id, hint.params[0].name);
            return Err(Error::invalid(format!("{:?} names no parameter; try {example}", excerpt(text))));
        };
        Self::find(find_part(part)?, name)
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.part_id(), self.param().name)
    }
}
