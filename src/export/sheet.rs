//! A sprite sheet's two files: the picture, and an atlas in Aseprite's JSON.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value as Json, json};

use super::animation::duration;
use super::{Format, write_whole};
use crate::compose::{SpriteSheet, Sprites};
use crate::recipe::Document;
use crate::{Error, Result};

/// Many phones cannot load a larger texture.
const SAFE_SIDE_PX: u32 = 4096;

/// `hero.atlas.json` for `hero.png`.
pub(crate) fn atlas_path(picture: &Path) -> PathBuf {
    picture.with_extension("atlas.json")
}

impl SpriteSheet {
    /// Writes a PNG such as `hero.png`, and `hero.atlas.json` beside it, which Phaser and PixiJS both read.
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
        if Format::of(path).ok() != Some(Format::Png) {
            return Err(Error::invalid(format!(
                "cannot write a sprite sheet to {}: its name must end in .png",
                path.display()
            )));
        }
        let sprites = self.sprites()?;
        // The atlas goes in place only once the picture is safely on the disk, and the picture only once the atlas is.
        write_whole(path, |out| {
            self.write_png(&sprites, out).and_then(|()| out.flush())?;
            write_whole(&atlas_path(path), |out| sprites.write_atlas(out, path)).map_err(io::Error::other)
        })?;
        Ok(sprites.warnings())
    }

    pub(crate) fn write_png(&self, sprites: &Sprites, out: &mut dyn Write) -> io::Result<()> {
        sprites.scene.write_png(out, Some(Document::Creature(self.recipe.clone())))
    }
}

impl Sprites {
    fn warnings(&self) -> Vec<String> {
        let [width, height] = self.scene.size;
        let large = (width.max(height) > SAFE_SIDE_PX).then(|| {
            format!("the sheet is {width}x{height}, and many phones load nothing over {SAFE_SIDE_PX} pixels a side; use fewer poses, smaller frames or a lower rate")
        });
        large
            .into_iter()
            .chain(
                self.cut_off
                    .then(|| "the creature is too large for the frame, and some of it is cut off".to_owned()),
            )
            .collect()
    }

    /// Phaser reads the tags, and wants frames keyed by number; PixiJS reads `animations`. Both read `anchor`.
    pub(crate) fn write_atlas(&self, out: &mut dyn Write, picture: &Path) -> io::Result<()> {
        let ([w, h], round) = (self.frame_size, |value: f32| (f64::from(value) * 1e6).round() / 1e6);
        let frames = self.poses.iter().flat_map(|(pose, frames)| {
            frames.clone().map(move |index| {
                let frame = json!({
                    "frame": { "x": self.corners[index][0], "y": self.corners[index][1], "w": w, "h": h },
                    "rotated": false,
                    "trimmed": false,
                    "spriteSourceSize": { "x": 0, "y": 0, "w": w, "h": h },
                    "sourceSize": { "w": w, "h": h },
                    "duration": duration(index - frames.start, frames.len(), pose.seconds(), 1000),
                    "anchor": { "x": round(self.pivot.x), "y": round(self.pivot.y) },
                });
                (index.to_string(), frame)
            })
        });
        let tags = self.poses.iter().map(|(pose, frames)| {
            let mut tag = json!({ "name": pose.to_string(), "from": frames.start, "to": frames.end - 1, "direction": "forward" });
            if pose.is_one_shot() {
                tag["repeat"] = "1".into();
            }
            tag
        });
        let animations = self.poses.iter().map(|(pose, frames)| {
            (pose.to_string(), frames.clone().map(|index| index.to_string()).collect::<Json>())
        });
        let atlas = json!({
            "frames": frames.collect::<Json>(),
            "animations": animations.collect::<Json>(),
            "meta": {
                "app": "menagerie",
                "version": "1",
                "image": picture.file_name().unwrap_or_default().to_string_lossy(),
                "format": "RGBA8888",
                "size": { "w": self.scene.size[0], "h": self.scene.size[1] },
                "scale": "1",
                "frameTags": tags.collect::<Json>(),
                "pixelsPerUnit": round(self.pixels_per_unit),
            },
        });
        writeln!(out, "{atlas:#}")
    }
}
