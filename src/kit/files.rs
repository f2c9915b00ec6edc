//! A kit's files, and their names.

use std::path::{Path, PathBuf};

use super::atlas::Atlas;
use super::cel::Cel;
use super::godot::Godot;
use super::layers::Layer;
use super::request::{Genre, Kit};
use super::sheets::Sheets;
use crate::export::Model;
use crate::geometry::Seed;
use crate::motion::Pose;
use crate::parts::View;
use crate::recipe::{Document, Recipe};
use crate::sound::{Sound, encode_wav};
use crate::{Error, Result, parallel};

const RATE_HZ: u32 = 44_100;
/// More than any kit has frames.
const NUMBERS_EACH: u64 = 100_000;

/// What a file holds.
enum Content {
    /// A page, or else a frame, of the whole or of a layer.
    Page(usize, Option<Layer>),
    Frame(usize, Option<Layer>),
    Text(String),
    /// A sound and which take of it.
    Sound(Sound, u64),
    Model(View),
}

impl Kit {
    /// Draws it all, and then hands each file to `write` with its path in the kit's folder. Each name begins with
    /// `stem`.
    pub(crate) fn write(
        &self,
        recipe: &Recipe,
        stem: &str,
        write: impl Fn(&Path, &[u8]) -> Result<()> + Sync,
    ) -> Result<()> {
        // An engine takes a file's name for an address, in which these two mean something.
        let stem = &stem.replace('#', "%23").replace('%', "_");
        let sheets = Sheets::new(self, recipe)?;
        let files = self.files(&sheets, recipe, stem);
        let written = parallel::map(&files, |(name, content)| {
            let mut bytes = Vec::new();
            let mut png = |cel: Cel, of| cel.into_image().encode_texture(&mut bytes, of);
            match *content {
                Content::Page(page, layer) => {
                    png(sheets.page(&sheets.pages[page], layer), Some(Document::Creature(recipe.clone())))
                }
                Content::Frame(number, layer) => png(sheets.frame(number, layer), None),
                Content::Text(ref text) => return write(name, text.as_bytes()),
                Content::Model(view) => self.model(recipe, view).job()?(&mut bytes),
                Content::Sound(sound, take) => {
                    encode_wav(&mut bytes, &sound.take(recipe, take, RATE_HZ, None)?, RATE_HZ)
                }
            }
            .map_err(Error::writing(name.display()))?;
            write(name, &bytes)
        });
        written.into_iter().collect()
    }

    /// It has every expression unless some are named. For dialogue it has a body too, which idles and talks.
    fn model(&self, recipe: &Recipe, view: View) -> Model {
        let poses = if self.genre == Genre::Dialogue {
            vec![Pose::Idle.into(), Pose::Talk.into()]
        } else {
            self.poses()
        };
        let mut model = Model::new(recipe)
            .with_moves(&poses)
            .with_expressions(&self.expressions)
            .with_view(view)
            .with_linear(self.linear);
        model.has_marks = !self.no_emote;
        model
    }

    fn files(&self, sheets: &Sheets, recipe: &Recipe, stem: &str) -> Vec<(PathBuf, Content)> {
        let mut files = Vec::new();
        let mut add = |name: String, content: Content| files.push((PathBuf::from(name), content));
        let pages = 0..sheets.pages.len();
        let page_name = |page: usize, layer: Option<Layer>, extension: &str| {
            let number = if page > 0 { format!(".{}", page + 1) } else { String::new() };
            format!("{stem}{}{number}.{extension}", suffix(layer))
        };
        for layer in sheets.layers() {
            let own = Seed::new(0).named(&format!("{stem} {} {self:?} {layer:?}", recipe.write()));
            let first = (own.bits() % 900_000 + 100_000) * NUMBERS_EACH;
            for page in pages.clone() {
                let image = page_name(page, layer, "png");
                let others = pages.clone().filter(|&other| other != page);
                let related = others.map(|other| page_name(other, layer, "atlas.json")).collect();
                add(image.clone(), Content::Page(page, layer));
                let atlas = Atlas { sheets, page, image, related, first };
                add(page_name(page, layer, "atlas.json"), Content::Text(atlas.text()));
            }
            for (clip, frames) in sheets.placed().filter(|_| self.frames) {
                let digits = (frames.len() - 1).to_string().len().max(2);
                for frame in frames {
                    let name =
                        format!("{stem}{}.frames/{}_{:0digits$}.png", suffix(layer), clip.name, frame.index);
                    add(name, Content::Frame(frame.number, layer));
                }
            }
        }
        let images = Vec::from_iter(pages.map(|page| page_name(page, None, "png")));
        for godot in [Godot::Three, Godot::Four] {
            let [frames, scene] =
                ["tres", "tscn"].map(|extension| format!("{stem}.godot{}.{extension}", godot as u8));
            add(scene, Content::Text(godot.scene(sheets, stem, &frames)));
            add(frames, Content::Text(godot.sprite_frames(sheets, &images)));
        }
        for view in self.views().into_iter().filter(|_| self.glb) {
            add(format!("{}.glb", self.name(stem, view)), Content::Model(view));
        }
        for take in 0..2 {
            add(format!("{stem}.step{}.wav", take + 1), Content::Sound(Sound::Step, take));
        }
        for sound in
            [Sound::Jump, Sound::Land, Sound::Swing, Sound::Hit, Sound::Hurt, Sound::Death, Sound::Pickup]
        {
            add(format!("{stem}.{sound}.wav"), Content::Sound(sound, 0));
        }
        add(format!("{stem}.greeting.wav"), Content::Sound(Sound::call_of(recipe), 0));
        files
    }
}

fn suffix(layer: Option<Layer>) -> String {
    layer.map_or_else(String::new, |layer| format!(".{layer}"))
}
