//! A die that a user puts in place of a species' own.

use std::fmt;
use std::str::FromStr;

use crate::keyword::excerpt;
use crate::params::{Die, Kind, Value};
use crate::parts::Slot;
use crate::{Error, Result};

/// What one parameter is rolled from: one value, a list or a range.
///
/// An item of a list may have a weight after a colon. One that is listed twice counts once.
///
/// ```
/// use menagerie::Setting;
///
/// let one: Setting = "eyes.style=dot".parse()?;
/// let list: Setting = "colors.cloth=#d9694a,#4f7f8c".parse()?;
/// let weighted: Setting = "eyes.style=dot:3,bead".parse()?;
/// let range: Setting = "eyes.spacing=0.4..0.6".parse()?;
/// assert_eq!(weighted.to_string(), "eyes.style=dot:3,bead");
/// # Ok::<(), menagerie::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub(crate) slot: Slot,
    pub(crate) die: Die,
}

impl Setting {
    /// One that the program itself asks for. It spares the web page the names of CSS's colours.
    pub(crate) fn known(text: &str) -> Self {
        Self::read(text, Kind::parse).expect("the program names only real choices")
    }

    fn read(text: &str, parse: fn(Kind, &str) -> Result<Value>) -> Result<Self> {
        let (slot, value) = split(text)?;
        Ok(Self {
            slot,
            die: Die::from_text(slot.param().kind, value, parse).map_err(|error| error.under(slot))?,
        })
    }
}

impl FromStr for Setting {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text, Kind::parse_freely)
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.slot, self.die.text(self.slot.param().kind))
    }
}

/// The two sides of `part.param=VALUE`.
pub(super) fn split(text: &str) -> Result<(Slot, &str)> {
    match text.split_once('=') {
        Some((slot, value)) => Ok((slot.parse()?, value)),
        None => Err(Error::invalid(format!("{:?} is not of the form part.param=VALUE", excerpt(text)))),
    }
}
