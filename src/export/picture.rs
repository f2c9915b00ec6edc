//! A [`Picture`] as the bytes of any kind of file.

use std::io::{self, Write};

use super::Format;
use super::animation::Animation;
use crate::compose::{Crop, Picture};
use crate::{Error, Result};

/// An avatar's SVG is drawn less finely until it deflates to this many bytes.
const AVATAR_BYTES: f32 = 58_000.0;
/// Half the scale leaves at most about this share of the bytes.
const HALVED_SHARE: f32 = 0.62;
const COARSEST_SCALE: f32 = 64.0;

/// All that could be wrong with a file but the writing has been checked, and this writes it.
pub(crate) type Job = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()>>;

impl Picture {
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
        let job = self.job(format)?;
        job(&mut out).map_err(Error::writing(format_args!("a {format}")))
    }

    pub(crate) fn job(&self, format: Format) -> Result<Job> {
        let document = self.document();
        if format.moves() {
            let animation = Animation::new(&self.in_passing(), format)?;
            return Ok(match format {
                Format::Gif => Box::new(move |out| animation.gif(out)),
                _ => Box::new(move |out| animation.apng(out, document)),
            });
        }
        if format == Format::Svg && self.crop == Crop::Head {
            let svg = self.light_svg()?;
            return Ok(Box::new(move |out| out.write_all(&svg)));
        }
        let scene = self.in_passing().scene()?;
        let title = self.title();
        Ok(match format {
            Format::Svg => Box::new(move |out| scene.encode_svg(out, &title)),
            _ => Box::new(move |out| scene.encode_png(out, document)),
        })
    }

    /// Most avatars fit as they are. For the rest, the first one's size says how much coarser they have to be.
    fn light_svg(&self) -> Result<Vec<u8>> {
        let first = self.scene()?;
        let mut scale = first.detail().pixels_per_unit() as f32;
        let mut scene = first.clone();
        loop {
            let mut svg = Vec::new();
            scene.encode_svg(&mut svg, &self.title()).map_err(Error::writing("an SVG"))?;
            let mut bytes = miniz_oxide::deflate::compress_to_vec(&svg, 6).len() as f32;
            if bytes <= AVATAR_BYTES || scale <= COARSEST_SCALE {
                return Ok(svg);
            }
            while bytes > AVATAR_BYTES && scale > COARSEST_SCALE {
                bytes *= HALVED_SHARE;
                scale /= 2.0;
            }
            scene = self.retaken(&first, scale).scene()?;
        }
    }
}
