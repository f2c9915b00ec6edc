//! Every `save`: an encoder, and a file that is written whole or not at all.

use std::io;
use std::path::{Path, PathBuf};

use super::Format;
use super::file::write_whole;
use super::svg::FINE_GRID;
use crate::Result;
use crate::compose::{Picture, SpriteSheet};
use crate::render::Image;
use crate::scene::Scene;

impl Picture {
    /// Writes a file, whole or not at all, of the kind that its extension names.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        write_whole(path, self.job(Format::of(path)?)?)
    }
}

#[cfg(feature = "gltf")]
impl super::Model {
    /// Writes a `.glb`, whole or not at all.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        write_whole(path.as_ref(), self.job()?)
    }
}

impl Scene {
    /// Draws the scene on the CPU, straight into a PNG file.
    pub fn save_png(&self, path: impl AsRef<Path>) -> Result<()> {
        write_whole(path.as_ref(), |out| self.encode_png(out, None))
    }

    /// Writes an SVG file. Paper is its plain colour, without its grain.
    pub fn save_svg(&self, path: impl AsRef<Path>) -> Result<()> {
        write_whole(path.as_ref(), |out| self.encode_svg(out, "", FINE_GRID))
    }
}

impl Image {
    /// Writes a PNG file.
    pub fn save_png(&self, path: impl AsRef<Path>) -> Result<()> {
        write_whole(path.as_ref(), |out| self.encode_png(out))
    }

    /// Writes a PNG, a WebP or a JPEG, by the extension.
    #[cfg(all(feature = "app", not(target_family = "wasm")))]
    pub(crate) fn save(&self, path: &Path) -> Result<()> {
        let format = Format::of(path)?;
        super::lossy::check(format, self.size, true)?;
        write_whole(path, |out| match format {
            Format::Jpg => self.encode_jpeg(out),
            Format::Webp => self.encode_webp(out, false),
            _ => self.encode_png(out),
        })
    }
}

impl SpriteSheet {
    /// Writes a still such as `hero.png`, and `hero.atlas.json` beside it, which Phaser and PixiJS both read.
    /// A WebP is lossless.
    ///
    /// Returns any warnings: that it is too large for many phones, or that the creature does not fit its frame.
    ///
    /// ```
    /// use menagerie::{Pose, Recipe, SpriteSheet};
    ///
    /// # let folder = tempfile::tempdir().unwrap();
    /// # let folder = folder.path();
    /// SpriteSheet::new(&Recipe::from_seed(7)).with_poses(&[Pose::Walk]).with_size(64, 64).save(folder.join("hero.png"))?;
    /// assert!(folder.join("hero.atlas.json").exists());
    /// # Ok::<(), menagerie::Error>(())
    /// ```
    pub fn save(&self, path: impl AsRef<Path>) -> Result<Vec<String>> {
        let path = path.as_ref();
        self.save_as(path, Format::of(path)?)
    }

    pub(crate) fn save_as(&self, path: &Path, format: Format) -> Result<Vec<String>> {
        let sprites = self.sprites()?;
        let job = self.job(&sprites, format)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // The atlas goes in place only once the picture is safely on the disk, and the picture only once the atlas is.
        write_whole(path, |out| {
            job(out)?;
            out.flush()?;
            write_whole(&atlas_path(path), |out| sprites.encode_atlas(out, &name)).map_err(io::Error::other)
        })?;
        Ok(sprites.warnings_as(format))
    }
}

/// `hero.atlas.json` for `hero.png`.
pub(crate) fn atlas_path(picture: &Path) -> PathBuf {
    picture.with_extension("atlas.json")
}
