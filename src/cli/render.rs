//! `render`, `card -o`, `write`, `sheet` and `gallery`: pictures, with no display.

use std::path::Path;

use super::args::{CardArgs, GalleryArgs, Look, RenderArgs, SheetArgs, WriteArgs};
use super::batch::Batch;
use super::input::{Source, piped_text};
use super::output::{check_distinct, deliver, warn};
use super::who::{Who, refuse};
use crate::compose::{Gallery, Picture, SpriteSheet, Wearers, Words};
use crate::export::{Format, Still, atlas_path};
use crate::motion::Pose;
use crate::recipe::{Document, Recipe};
use crate::text::missing_warning;
use crate::{Error, Result};

impl Look {
    /// The kind of file. The flags that it cannot use are refused.
    fn check(&self, out: &Path) -> Result<Format> {
        let format = self.format.of(out)?;
        let still = !format.moves();
        refuse(
            &[("--seconds", still && self.seconds.is_some()), ("--fps", still && self.fps.is_some())],
            "with a still; a .gif or an .apng moves",
        )?;
        refuse(&[("--animate", self.animate && format != Format::Svg)], "with anything but an .svg")?;
        refuse(
            &[("--no-embed", self.no_embed && !format.carries_recipe())],
            "with a file that never holds a recipe",
        )?;
        Ok(format)
    }

    fn applied(&self, picture: Picture) -> Picture {
        let mut picture = picture.with_background(self.background.unwrap_or_default()).with_flip(self.flip);
        (picture.size, picture.at, picture.seconds, picture.fps) =
            (self.size, self.at, self.seconds, self.fps);
        picture.crop = self.crop.unwrap_or(picture.crop);
        let picture = picture.with_embedded_recipe(!self.no_embed).with_animation(self.animate);
        if self.no_emote { picture.without_emote() } else { picture }
    }

    /// Writes a picture of each of a batch, or of the only one.
    fn save_each(
        &self,
        who: &Who,
        file: Option<&Path>,
        out: &Path,
        picture: impl Fn(&Document) -> Result<Picture> + Sync,
    ) -> Result<()> {
        let format = self.check(out)?;
        Batch::new(who, file, self.jobs).run(
            out,
            |document| self.applied(picture(document)?).job(format).map(drop),
            |document, path| save(&self.applied(picture(document)?), format, path),
        )
    }
}

/// Returns any warning.
fn save(picture: &Picture, format: Format, out: &Path) -> Result<Vec<String>> {
    deliver(out, format, picture.job(format)?).map(|()| Vec::from_iter(missing_warning(picture.missing())))
}

pub(super) fn one_creature<'a>(document: &'a Document, what: &str) -> Result<&'a Recipe> {
    match document {
        Document::Creature(recipe) => Ok(recipe),
        Document::Board(_) => Err(Error::invalid(format!("{what} is of one creature, not a board"))),
    }
}

pub(super) fn render(RenderArgs { file, who, out, look, acting }: &RenderArgs) -> Result<()> {
    look.save_each(who, file.as_deref(), out, |document| {
        let picture = match document {
            Document::Creature(recipe) => Picture::of_creature(recipe),
            Document::Board(board) => Picture::of_board(board),
        };
        Ok(picture.with_acting((*acting).into()))
    })
}

pub(super) fn card(CardArgs { file, who, look, acting, .. }: &CardArgs, out: &Path) -> Result<()> {
    look.save_each(who, file.as_deref(), out, |document| {
        Ok(Picture::of_card(one_creature(document, "a card")?).with_acting((*acting).into()))
    })
}

pub(super) fn sheet(
    SheetArgs { file, out, format, pose, expression, view, size, fps, jobs, who }: &SheetArgs,
) -> Result<()> {
    let format = format.of(out)?;
    let sheet = |document: &Document| -> Result<SpriteSheet> {
        let sheet = SpriteSheet::new(one_creature(document, "a sprite sheet")?)
            .with_poses(pose)
            .with_views(view)
            .with_size(size[0], size[1])
            .with_fps(*fps);
        Ok(expression.iter().copied().fold(sheet, SpriteSheet::with_expression))
    };
    let save = |document: &Document, path: &Path| {
        let sheet = sheet(document)?;
        if path == Path::new("-") {
            deliver(path, format, sheet.job(&sheet.sprites()?, format)?)?;
            return Ok(vec!["only the picture is written, as its atlas needs a file".to_owned()]);
        }
        check_distinct(&atlas_path(path), &who.inputs(file.as_deref())?)?;
        sheet.save_as(path, format)
    };
    let rehearse = |document: &Document| {
        sheet(document).and_then(|sheet| sheet.job(&sheet.sprites()?, format)).map(drop)
    };
    Batch::new(who, file.as_deref(), *jobs).run(out, rehearse, save)
}

pub(super) fn write(WriteArgs { text, letters, color, material, out, look }: &WriteArgs) -> Result<()> {
    let format = look.check(out)?;
    look.jobs.apply()?;
    let mut words = Words::new(&if text == "-" { piped_text()? } else { text.clone() }, !letters)?;
    words.color = *color;
    words.material = *material;
    save(&look.applied(Picture::of_words(words)), format, out).map(|warnings| warn("", warnings))
}

pub(super) fn gallery(GalleryArgs { what, pose, view, who, out, format }: &GalleryArgs) -> Result<()> {
    let format = format.of(out)?;
    check_distinct(out, &who.inputs(None)?)?;
    refuse(
        &[("--pose", !pose.is_empty() && *what != Gallery::Poses)],
        "with a gallery of anything but poses",
    )?;
    if matches!(what, Gallery::Materials | Gallery::Tools | Gallery::Outlines) {
        refuse(&who.dice.flags(), "with a gallery that shows no creature")?;
        refuse(&[("--view", view.is_some())], "with a gallery that shows no creature")?;
    }
    refuse(&[("--view", view.is_some() && *what == Gallery::Views)], "with a gallery of every view")?;
    let seed = who.chosen_seed()?;
    let wearers = match seed.map(|_| who.source(None)).transpose()? {
        Some(Source::One(Document::Creature(recipe))) => Wearers::One(recipe),
        _ if who.dice.narrows_the_species() || *what == Gallery::Views => {
            Wearers::Natural(who.cast()?.species().to_vec())
        }
        _ => Wearers::Natural(who.cast()?.all_species()),
    };
    let poses: Vec<_> =
        Pose::ALL.iter().copied().filter(|each| pose.is_empty() || pose.contains(each)).collect();
    let scene = what.scene(&wearers, seed.unwrap_or(1), &poses, view.unwrap_or_default())?;
    deliver(out, format, Still::new(scene).job(format)?)
}
