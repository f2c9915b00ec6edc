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
        /// A still of paths, of which any number can be put in one page.
        Svg,
        /// A loop of 256 colours, at most 50 frames a second, whose pixels are either opaque or clear.
        Gif,
        /// A loop in full colour, with soft edges.
        Apng,
        /// A lossy still that may be transparent. It needs the feature `webp`.
        Webp,
        /// A lossy still that is opaque.
        Jpg,
        /// A still of paths, for print.
        Pdf,
        /// One creature as a skinned mesh, with its animations and its recipe. It needs the feature `gltf`.
        Glb,
    }
}

impl Format {
    /// The one that a word or an extension names.
    pub(crate) fn named(word: &str) -> Result<Self> {
        let word = word.trim_start_matches('.');
        if word.eq_ignore_ascii_case("jpeg") { Ok(Self::Jpg) } else { word.parse() }
    }

    pub(crate) fn of(path: &Path) -> Result<Self> {
        let format = path.extension().and_then(|extension| Self::named(extension.to_str()?).ok());
        format.ok_or_else(|| {
            Error::invalid(format!(
                "cannot tell what to write to {}: its name must end in .{}",
                path.display(),
                Self::NAMES.join(", .")
            ))
        })
    }

    #[cfg(feature = "package")]
    pub(crate) fn carries_recipe(self) -> bool {
        matches!(self, Self::Png | Self::Apng | Self::Glb)
    }

    pub(crate) fn moves(self) -> bool {
        matches!(self, Self::Gif | Self::Apng)
    }
}
