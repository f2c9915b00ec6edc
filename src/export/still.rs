//! A scene that holds still, as the bytes of any kind of file.

use std::convert::Infallible;
use std::io::{self, Write};

use super::pdf::{POINTS_TO_A_PIXEL, Pages};
use super::svg::FINE_GRID;
use super::{Format, lossy};
use crate::geometry::Vec2;
use crate::recipe::Document;
use crate::render::Image;
use crate::scene::Scene;
use crate::{Error, Result};

/// The least number of units across a small SVG.
const SMALL_GRID: u32 = 416;

/// All that could be wrong with a file but the writing has been checked, and this writes it.
pub(crate) type Job = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()>>;

/// What a file gives up to be smaller.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fidelity {
    /// No pixel, in a format that can keep them all.
    Exact,
    Usual,
    /// A PNG has a palette, and curves are for seeing at about their own size.
    Small,
}

impl Fidelity {
    pub(super) fn grid(self) -> u32 {
        if self == Self::Small { SMALL_GRID } else { FINE_GRID }
    }
}

/// A scene, and what its file says of it.
pub(crate) struct Still {
    pub(super) scene: Scene,
    pub(super) title: String,
    /// The recipe that a PNG carries.
    pub(super) recipe: Option<Document>,
    pub(super) fidelity: Fidelity,
}

impl Still {
    pub(crate) fn new(scene: Scene) -> Self {
        Self { scene, title: String::new(), recipe: None, fidelity: Fidelity::Usual }
    }

    pub(crate) fn job(self, format: Format) -> Result<Job> {
        lossy::check(format, self.scene.size, self.scene.is_opaque())?;
        Ok(match format {
            Format::Jpg => Box::new(move |out| self.scene.render().encode_jpeg(out)),
            Format::Webp => {
                Box::new(move |out| self.scene.exported().encode_webp(out, self.fidelity == Fidelity::Exact))
            }
            Format::Pdf => Box::new(move |out| {
                let mut pages = Pages::new(&self.title);
                let points = Vec2::from(self.scene.size.map(|side| side as f32)) * POINTS_TO_A_PIXEL;
                pages.add(&self.scene, &[], points, FINE_GRID);
                pages.finish(out)
            }),
            _ => return self.png_or_svg(format),
        })
    }

    pub(super) fn png_or_svg(self, format: Format) -> Result<Job> {
        let Self { scene, title, recipe, fidelity } = self;
        Ok(match format {
            Format::Png if fidelity == Fidelity::Small => {
                Box::new(move |out| scene.encode_small_png(out, recipe))
            }
            Format::Png => Box::new(move |out| scene.encode_png(out, recipe)),
            Format::Svg => Box::new(move |out| scene.encode_svg(out, &title, fidelity.grid())),
            _ => return Err(format.unsuited("this picture, which holds still")),
        })
    }
}

impl Scene {
    /// All its pixels as they go into a file.
    pub(super) fn exported(&self) -> Image {
        let mut rgba = Vec::with_capacity(4 * self.size[0] as usize * self.size[1] as usize);
        let Ok(()) = self.export_rows(|rows| {
            rgba.extend_from_slice(rows.as_flattened());
            Ok::<(), Infallible>(())
        });
        Image { size: self.size, rgba }
    }
}

impl Format {
    pub(super) fn unsuited(self, what: &str) -> Error {
        if self == Self::Glb {
            return Error::invalid("a .glb is of one whole creature and nothing else; `render` writes one");
        }
        Error::invalid(format!(
            "a .{self} is a loop, and cannot be made of {what}; write a .png, .webp, .jpg, .svg or .pdf"
        ))
    }
}
