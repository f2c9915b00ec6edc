//! The ground that a scene is drawn on.

use std::{fmt, str::FromStr};

use crate::geometry::Color;
use crate::keyword::{excerpt, plain};
use crate::{Error, Result};

/// What lies behind a scene.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Background {
    /// Warm grained paper, whose speckle also lands on the drawing.
    #[default]
    Paper,
    /// Nothing.
    Transparent,
    /// One colour, exactly.
    Color(Color),
}

impl Background {
    /// Its sRGB with no grain, unless it is clear.
    pub(crate) fn plain(self) -> Option<[u8; 3]> {
        match self {
            Self::Paper => Some(super::paper::PLAIN),
            Self::Color(color) => color.to_srgb().first_chunk().copied(),
            Self::Transparent => None,
        }
    }
}

impl FromStr for Background {
    type Err = Error;

    /// Reads `paper`, `transparent` or a [`Color`].
    fn from_str(text: &str) -> Result<Self> {
        match plain(text).as_str() {
            "paper" => Ok(Self::Paper),
            "transparent" => Ok(Self::Transparent),
            _ => text.parse().map(Self::Color).map_err(|_| {
                Error::invalid(format!(
                    "{:?} is not paper, transparent or an opaque colour such as #d9694a, teal or rgb(0, 128, 128)",
                    excerpt(text)
                ))
            }),
        }
    }
}

impl fmt::Display for Background {
    /// Writes `paper`, `transparent` or `#rrggbb`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Paper => f.pad("paper"),
            Self::Transparent => f.pad("transparent"),
            Self::Color(color) => f.pad(&color.to_string()),
        }
    }
}
