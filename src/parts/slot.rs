//! The address of one parameter.

use std::fmt;
use std::str::FromStr;

use super::base::Base;
use super::registry::{find_part, parts};
use crate::keyword::{excerpt, find};
use crate::params::Param;
use crate::{Error, Result};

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

    pub(crate) fn find(part: usize, name: &str) -> Result<Self> {
        let names: Vec<_> = parts()[part].params.iter().map(|param| param.name).collect();
        Ok(Self { part, param: find("parameter", name, &names)? })
    }

    pub(crate) fn param(self) -> &'static Param {
        &parts()[self.part].params[self.param]
    }

    pub(crate) fn part_id(self) -> &'static str {
        parts()[self.part].id
    }

    /// The base that it needs in order to show, if standing will not do.
    #[cfg(all(feature = "app", not(target_family = "wasm")))]
    pub(crate) fn needed_base(self) -> Option<Base> {
        match (self.part_id(), self.param().name) {
            ("torso", "hem") => Some(Base::Float),
            ("legs", "seat") => Some(Base::Sit),
            _ => None,
        }
    }

    #[cfg(all(feature = "app", not(target_family = "wasm")))]
    pub(crate) fn is_on_head(self) -> bool {
        parts()[self.part].on_head
    }

    pub(crate) fn suits(self, base: Base) -> bool {
        parts()[self.part].suits(base)
    }

    #[cfg(feature = "app")]
    pub(crate) fn is_heard(self) -> bool {
        parts()[self.part].heard
    }

    /// Its place among a recipe's values.
    pub(crate) fn index(self) -> usize {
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
