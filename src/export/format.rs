//! The kinds of picture file.

use std::path::Path;

use crate::keyword::{Keyword, keywords};
use crate::{Error, Result};

keywords! {
    /// A kind of picture file.
    #[non_exhaustive]
    pub enum Format {
        /// A still that carries its recipe.
        Png,
        /// A still of paths, with no ids, so that any number can be put in one page.
        Svg,
        /// A loop of 256 colours, at most 50 frames a second, whose pixels are either opaque or clear.
        Gif,
        /// A loop in full colour, with soft edges.
        Apng,
    }
}

impl Format {
    pub(crate) fn of(path: &Path) -> Result<Self> {
        let format = path.extension().and_then(|extension| extension.to_str()?.parse().ok());
        format.ok_or_else(|| {
            Error::invalid(format!(
                "cannot tell what to write to {}: its name must end in .{}",
                path.display(),
                Self::NAMES.join(", .")
            ))
        })
    }

    pub(crate) fn moves(self) -> bool {
        matches!(self, Self::Gif | Self::Apng)
    }
}
