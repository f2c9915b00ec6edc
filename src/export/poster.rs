//! A [`Poster`] as a file.

use std::io::Write;
use std::path::Path;

use super::Format;
use super::file::write_whole;
use super::pdf::Pages;
use super::still::{Job, Still};
use super::svg::FINE_GRID;
use crate::compose::Poster;
use crate::{Error, Result};

impl Poster {
    /// Writes the bytes of a PDF, or of any other still.
    pub fn write(&self, format: Format, mut out: impl Write) -> Result<()> {
        let job = self.job(format)?;
        job(&mut out).map_err(Error::writing("a poster"))
    }

    /// Writes a file, whole or not at all, of the kind that its extension names.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        write_whole(path, self.job(Format::of(path)?)?)
    }

    pub(crate) fn job(&self, format: Format) -> Result<Job> {
        let title = if self.title.is_empty() { "A class photo" } else { &self.title };
        let scene = match format {
            Format::Gif | Format::Apng => return Err(format.unsuited("a poster")),
            Format::Pdf => {
                let mut pages = Pages::new(title);
                for page in self.pages() {
                    let page = page?;
                    pages.add(
                        &page.scene,
                        &page.captions,
                        self.paper.points(),
                        (2 * page.scene.size[0]).max(FINE_GRID),
                    );
                }
                return Ok(Box::new(|out| pages.finish(out)));
            }
            Format::Svg => self.smooth_scene()?,
            _ => self.scene()?,
        };
        Still { title: title.to_owned(), ..Still::new(scene) }.job(format)
    }
}
