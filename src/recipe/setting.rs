//! A die that a user puts in place of a species' own.

use std::str::FromStr;

use crate::keyword::excerpt;
use crate::params::Die;
use crate::parts::Slot;
use crate::{Error, Result};

/// What one parameter is rolled from: one value, a list or a range.
///
/// ```
/// use menagerie::Setting;
///
/// let one: Setting = "eyes.style=dot".parse()?;
/// let list: Setting = "colors.cloth=#d9694a,#4f7f8c".parse()?;
/// let range: Setting = "eyes.spacing=0.4..0.6".parse()?;
/// # Ok::<(), menagerie::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub(super) slot: Slot,
    pub(super) die: Die,
}

impl FromStr for Setting {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some((slot, value)) = text.split_once('=') else {
            return Err(Error::invalid(format!("{:?} is not of the form part.param=VALUE", excerpt(text))));
        };
        let slot: Slot = slot.parse()?;
        Ok(Self { slot, die: Die::from_text(slot.param().kind, value).map_err(|error| error.under(slot))? })
    }
}
