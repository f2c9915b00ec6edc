//! A [`Picture`] as the bytes of any kind of file.

use std::io::Write;

use super::Format;
use super::animation::Animation;
use super::still::{Fidelity, Job, Still};
use crate::compose::{Crop, Picture};
use crate::recipe::Document;
use crate::scene::Scene;
use crate::{Error, Result};

/// An SVG of a head, and that of an avatar, is drawn less finely until it deflates to this many bytes.
const HEAD_BYTES: f32 = 58_000.0;
const AVATAR_BYTES: f32 = 11_900.0;
/// About how much of an animated SVG its still is.
const STILL_SHARE: f32 = 0.46;
/// Half the scale leaves at most about this share of the bytes.
const HALVED_SHARE: f32 = 0.62;
const COARSEST_SCALE: f32 = 64.0;
/// Below this scale marks give way to plain tones, so an avatar tries a coarser grid first.
const MARKED_SCALE: f32 = 128.0;
const COARSE_GRID: u32 = 288;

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
        match format {
            #[cfg(feature = "gltf")]
            Format::Glb => self.model()?.job(),
            #[cfg(not(feature = "gltf"))]
            Format::Glb => {
                Err(Error::invalid("this build cannot write glTF, which needs the feature `gltf`"))
            }
            _ => self.job_with(format, Self::looped, Still::job),
        }
    }

    /// The same creature in the same detail, with only its pose and its expression if it has been given them.
    #[cfg(feature = "gltf")]
    pub(crate) fn model(&self) -> Result<super::Model> {
        use crate::compose::Subject;

        let (Subject::Creature(recipe), Crop::Full) = (&self.subject, self.crop) else {
            return Err(Format::Glb.unsuited("this picture"));
        };
        let mut model = super::Model::new(recipe)
            .with_moves(self.acting.pose.as_slice())
            .with_expressions(self.acting.expression.as_slice())
            .with_view(self.acting.view)
            .with_flip(self.flip);
        model.size = self.size;
        model.embeds = self.embeds;
        model.has_marks = self.acting.restraint == crate::motion::Restraint::None;
        Ok(model)
    }

    /// The same for a picture that is no model, so that the web page carries glTF only where it asks for it.
    #[cfg(feature = "app")]
    pub(crate) fn app_job(&self, format: Format) -> Result<Job> {
        self.job_with(format, Self::looped, Still::job)
    }

    /// The same for a PNG or an SVG alone, which are all that the npm package has at first.
    #[cfg(feature = "package")]
    pub(crate) fn png_or_svg_job(&self, format: Format) -> Result<Job> {
        self.job_with(format, |_, format| Err(format.unsuited("this picture")), Still::png_or_svg)
    }

    fn embedded(&self) -> Option<Document> {
        self.subject.document().filter(|_| self.embeds)
    }

    fn looped(&self, format: Format) -> Result<Job> {
        let animation = Animation::new(&self.in_passing(), format)?;
        let recipe = self.embedded();
        Ok(match format {
            Format::Gif => Box::new(move |out| animation.gif(out)),
            _ => Box::new(move |out| animation.apng(out, recipe)),
        })
    }

    fn job_with(
        &self,
        format: Format,
        looped: fn(&Self, Format) -> Result<Job>,
        encode: fn(Still, Format) -> Result<Job>,
    ) -> Result<Job> {
        if self.is_animated && format != Format::Svg {
            return Err(Error::invalid(format!(
                "only an SVG can be asked to boil and blink, not a .{format}"
            )));
        }
        if format.moves() {
            return looped(self, format);
        }
        let mut picture = self.in_passing();
        picture.is_smooth = matches!(format, Format::Svg | Format::Pdf);
        let fidelity = if self.is_avatar() { Fidelity::Small } else { Fidelity::Usual };
        let mut grid = fidelity.grid();
        if format == Format::Svg && (self.is_avatar() || self.crop == Crop::Head) {
            let svg;
            (picture, grid, svg) = picture.lightened(grid)?;
            if !self.is_animated {
                return Ok(Box::new(move |out| out.write_all(&svg)));
            }
        }
        let title = self.subject.title();
        if self.is_animated {
            let takes = picture.takes()?;
            return Ok(Box::new(move |out| Scene::encode_boiling_svg(&takes, out, &title, grid)));
        }
        encode(Still { scene: picture.scene()?, title, recipe: self.embedded(), fidelity }, format)
    }

    /// The same picture, as finely as its SVG has room for, its grid, and that SVG. Most fit as they are. For the rest, the
    /// first one's size says how much coarser they have to be.
    fn lightened(mut self, mut grid: u32) -> Result<(Self, u32, Vec<u8>)> {
        let first = self.scene()?;
        let mut scale = self.baking_scale(&first);
        // A larger avatar is on a finer grid, and has more room.
        let largeness = first.size[0].min(first.size[1]).max(grid) as f32 / grid as f32;
        let room = if self.is_avatar() { AVATAR_BYTES * largeness } else { HEAD_BYTES };
        let mut scene = first.clone();
        loop {
            let mut svg = Vec::new();
            scene.encode_svg(&mut svg, &self.subject.title(), grid).map_err(Error::writing("an SVG"))?;
            let mut bytes = miniz_oxide::deflate::compress_to_vec(&svg, 6).len() as f32;
            // It gives up fine marks for the sake of moving, but not all of them.
            let has_finery = scale > MARKED_SCALE || grid > COARSE_GRID;
            let most =
                if self.is_animated && self.is_avatar() && has_finery { room * STILL_SHARE } else { room };
            if bytes > most && scale <= MARKED_SCALE && self.is_avatar() && grid > COARSE_GRID {
                grid = COARSE_GRID;
                continue;
            }
            if bytes <= most || scale <= COARSEST_SCALE {
                return Ok((self, grid, svg));
            }
            let least = if self.is_avatar() && scale > MARKED_SCALE { MARKED_SCALE } else { COARSEST_SCALE };
            while bytes > most && scale > least {
                bytes *= HALVED_SHARE;
                scale /= 2.0;
            }
            self = self.retaken(&first, scale);
            scene = self.scene()?;
        }
    }
}
