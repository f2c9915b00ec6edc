//! A sprite sheet's two files: the picture, and an atlas in Aseprite's JSON.

use std::io::{self, Write};

use serde_json::{Map, Value as Json, json};

use super::Format;
use super::animation::duration;
use super::still::{Fidelity, Job, Still};
use crate::compose::{SpriteSheet, Sprites};
use crate::geometry::Color;
use crate::recipe::Document;
use crate::scene::Background;
use crate::{Error, Result};

/// Many phones cannot load a larger texture.
const SAFE_SIDE_PX: u32 = 4096;

impl SpriteSheet {
    /// Writes the PNG and its atlas, and returns any warnings, as [`save`](Self::save) does.
    /// The atlas tells an engine to load the PNG as `image_name`.
    ///
    /// ```
    /// use menagerie::{Pose, Recipe, SpriteSheet};
    ///
    /// let sheet = SpriteSheet::new(&Recipe::from_seed(7)).with_poses(&[Pose::Walk]).with_size(64, 64);
    /// let mut png = Vec::new();
    /// let mut atlas = Vec::new();
    /// sheet.write(&mut png, &mut atlas, "hero.png")?;
    /// assert!(String::from_utf8_lossy(&atlas).contains("hero.png"));
    /// # Ok::<(), menagerie::Error>(())
    /// ```
    pub fn write(&self, mut png: impl Write, mut atlas: impl Write, image_name: &str) -> Result<Vec<String>> {
        let sprites = self.sprites()?;
        self.encode_png(&sprites, &mut png).map_err(Error::writing("a sprite sheet"))?;
        sprites.encode_atlas(&mut atlas, image_name).map_err(Error::writing("an atlas"))?;
        Ok(sprites.warnings_as(Format::Png))
    }

    pub(crate) fn job(&self, sprites: &Sprites, format: Format) -> Result<Job> {
        let mut scene = sprites.scene.clone();
        if format == Format::Jpg {
            scene.background = Background::Color(Color::hex(0xffffff));
        }
        let recipe = Some(Document::Creature(self.recipe.clone()));
        Still { recipe, fidelity: Fidelity::Exact, ..Still::new(scene) }.job(format)
    }

    pub(crate) fn encode_png(&self, sprites: &Sprites, out: &mut dyn Write) -> io::Result<()> {
        sprites.scene.encode_png(out, Some(Document::Creature(self.recipe.clone())))
    }
}

impl Sprites {
    pub(crate) fn warnings_as(&self, format: Format) -> Vec<String> {
        let [width, height] = self.scene.size;
        let mut warnings = Vec::new();
        if width.max(height) > SAFE_SIDE_PX {
            warnings.push(format!(
                "the sheet is {width}x{height}, and many phones load nothing over {SAFE_SIDE_PX} pixels \
                 a side; use fewer poses, smaller frames or a lower rate"
            ));
        }
        if self.cut_off {
            warnings.push("the creature is too large for the frame, and some of it is cut off".to_owned());
        }
        if format == Format::Jpg {
            warnings.push("a JPEG has no clear pixels, so the sheet is on white".to_owned());
        }
        warnings
    }

    /// Phaser reads the tags, and wants frames keyed by number; PixiJS reads `animations`. Both read `anchor`.
    pub(crate) fn encode_atlas(&self, out: &mut dyn Write, image_name: &str) -> io::Result<()> {
        let mut frames = Map::new();
        let mut animations = Map::new();
        let mut tags = Vec::new();
        for (name, pose, span) in &self.poses {
            for index in span.clone() {
                let milliseconds = duration(index - span.start, span.len(), pose.seconds(), 1000);
                frames.insert(index.to_string(), self.frame(index, milliseconds));
            }
            animations.insert(name.clone(), span.clone().map(|index| index.to_string()).collect());
            let mut tag = json!({
                "name": name,
                "from": span.start,
                "to": span.end - 1,
                "direction": "forward",
            });
            if pose.is_one_shot() {
                tag["repeat"] = "1".into();
            }
            tags.push(tag);
        }
        let atlas = json!({
            "frames": frames,
            "animations": animations,
            "meta": {
                "app": "menagerie",
                "version": "1",
                "image": image_name,
                "format": "RGBA8888",
                "size": { "w": self.scene.size[0], "h": self.scene.size[1] },
                "scale": "1",
                "frameTags": tags,
                "pixelsPerUnit": six_places(self.pixels_per_unit),
            },
        });
        out.write_all(format!("{atlas:#}\n").as_bytes())
    }

    fn frame(&self, index: usize, milliseconds: u16) -> Json {
        let [x, y] = self.corners[index];
        let [w, h] = self.frame_size;
        json!({
            "frame": { "x": x, "y": y, "w": w, "h": h },
            "rotated": false,
            "trimmed": false,
            "spriteSourceSize": { "x": 0, "y": 0, "w": w, "h": h },
            "sourceSize": { "w": w, "h": h },
            "duration": milliseconds,
            "anchor": { "x": six_places(self.pivot.x), "y": six_places(self.pivot.y) },
        })
    }
}

fn six_places(value: f32) -> f64 {
    (f64::from(value) * 1e6).round() / 1e6
}
