//! The kinds of picture file, and writing a [`Picture`] as one.

use std::io::{self, Write};
use std::path::Path;

use super::animation::Animation;
use super::write_whole;
use crate::compose::{Crop, Picture};
use crate::keyword::{Keyword, keywords};
use crate::{Error, Result};

/// An avatar's SVG is drawn less finely until it deflates to this many bytes.
const AVATAR_BYTES: usize = 58_000;
const AVATAR_SCALES: [f32; 4] = [512.0, 256.0, 128.0, 64.0];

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

/// All that could be wrong with a file but the writing has been checked, and this writes it.
pub(crate) type Job = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()>>;

impl Picture {
    /// Writes a file, whole or not at all, of the kind that its extension names.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        write_whole(path.as_ref(), self.job(Format::of(path.as_ref())?)?)
    }

    /// Writes the bytes of a file. A loop's frames are drawn and written one at a time.
    ///
    /// ```
    /// use menagerie::{Crop, Format, Picture, Recipe};
    ///
    /// let mut svg = Vec::new();
    /// Picture::of_creature(&Recipe::from_name("Ada")?).with_crop(Crop::Head).write(Format::Svg, &mut svg)?;
    /// assert!(svg.starts_with(b"<svg"));
    /// # Ok::<(), menagerie::Error>(())
    /// ```
    pub fn write(&self, format: Format, mut out: impl Write) -> Result<()> {
        self.job(format)?(&mut out)
            .map_err(|source| Error::Io { action: format!("write a {format}"), source })
    }

    pub(crate) fn job(&self, format: Format) -> Result<Job> {
        let document = self.document();
        if format.moves() {
            let animation = Animation::new(self, format)?;
            return Ok(Box::new(move |out| {
                if format == Format::Gif { animation.gif(out) } else { animation.apng(out, document) }
            }));
        }
        if (format, self.crop) == (Format::Svg, Crop::Head) {
            let svg = self.light_svg()?;
            return Ok(Box::new(move |out| out.write_all(&svg)));
        }
        let (scene, title) = (self.scene()?, self.title());
        Ok(Box::new(move |out| {
            if format == Format::Svg { scene.write_svg(out, &title) } else { scene.write_png(out, document) }
        }))
    }

    fn light_svg(&self) -> Result<Vec<u8>> {
        let mut svg = Vec::new();
        for scale in AVATAR_SCALES {
            svg.clear();
            let written = self.clone().with_finest(scale).scene()?.write_svg(&mut svg, &self.title());
            written.map_err(|source| Error::Io { action: "make an SVG".into(), source })?;
            if miniz_oxide::deflate::compress_to_vec(&svg, 6).len() <= AVATAR_BYTES {
                break;
            }
        }
        Ok(svg)
    }
}
