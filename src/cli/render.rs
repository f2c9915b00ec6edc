//! `render`, `card -o`, `write`, `sheet` and `gallery`: pictures, with no display.

use std::path::Path;

use super::args::{CardArgs, GalleryArgs, RenderArgs, SheetArgs, WriteArgs};
use super::batch::Batch;
use super::input::{Source, piped_text};
use super::output::{check_distinct, deliver, warn};
use crate::Result;
use crate::compose::{Gallery, Picture, Wearers, Words};
use crate::export::{Format, Job, Still, atlas_path};
use crate::flags::{Host, PoseName, one_creature, refuse};
use crate::motion::{Move, Pose};
use crate::recipe::{Document, Folding};
use crate::text::missing_warning;

/// Writes a file of each of a batch, or of the only one.
fn save_each(
    batch: &Batch,
    out: &Path,
    format: Format,
    picture: impl Fn(&Document) -> Result<Picture> + Sync,
    job: impl Fn(&Picture, Format) -> Result<Job> + Sync,
) -> Result<()> {
    batch.run(
        out,
        |document| job(&picture(document)?, format).map(drop),
        |document, path| {
            let picture = picture(document)?;
            save(&picture, job(&picture, format)?, format, path)
        },
    )
}

/// Returns any warning.
fn save(picture: &Picture, job: Job, format: Format, out: &Path) -> Result<Vec<String>> {
    deliver(out, format, job).map(|()| Vec::from_iter(missing_warning(picture.missing())))
}

pub(super) fn render(RenderArgs { file, who, out, look, jobs, acting }: &RenderArgs) -> Result<()> {
    let format = acting.check(look.check(out)?)?;
    let acting = acting.opened(Host::default())?;
    let picture = |document: &Document| Ok(look.applied(acting.picture(document)));
    save_each(&Batch::new(who, file.as_deref(), *jobs), out, format, picture, |picture, format| {
        acting.job(picture, format)
    })
}

pub(super) fn card(CardArgs { file, who, look, jobs, acting, .. }: &CardArgs, out: &Path) -> Result<()> {
    let acting = acting.open(Host::default())?;
    let picture = |document: &Document| {
        Ok(look.applied(Picture::of_card(one_creature(document, "a card")?).with_acting(acting)))
    };
    save_each(&Batch::new(who, file.as_deref(), *jobs), out, look.check(out)?, picture, Picture::job)
}

pub(super) fn sheet(SheetArgs { file, out, look, jobs, who }: &SheetArgs) -> Result<()> {
    let format = look.format.of(out)?;
    let poses = PoseName::open_all(&look.pose, Host::default())?;
    let save = |document: &Document, path: &Path| {
        let sheet = look.sheet(document, &poses)?;
        if path == Path::new("-") {
            deliver(path, format, sheet.job(&sheet.sprites()?, format)?)?;
            return Ok(vec!["only the picture is written, as its atlas needs a file".to_owned()]);
        }
        check_distinct(&atlas_path(path), &who.inputs(file.as_deref())?)?;
        sheet.save_as(path, format)
    };
    let rehearse = |document: &Document| {
        look.sheet(document, &poses).and_then(|sheet| sheet.job(&sheet.sprites()?, format)).map(drop)
    };
    Batch::new(who, file.as_deref(), *jobs).run(out, rehearse, save)
}

pub(super) fn write(WriteArgs { text, letters, color, material, out, look, jobs }: &WriteArgs) -> Result<()> {
    let format = look.check(out)?;
    jobs.apply()?;
    let mut words = Words::new(&if text == "-" { piped_text()? } else { text.clone() }, !letters)?;
    words.color = *color;
    words.material = *material;
    let picture = look.applied(Picture::of_words(words));
    save(&picture, picture.job(format)?, format, out).map(|warnings| warn("", warnings))
}

pub(super) fn gallery(GalleryArgs { what, file, pose, view, who, out, format }: &GalleryArgs) -> Result<()> {
    let format = format.of(out)?;
    check_distinct(out, &who.inputs(file.as_deref())?)?;
    refuse(
        &[("--pose", !pose.is_empty() && *what != Gallery::Poses)],
        "with a gallery of anything but poses",
    )?;
    if matches!(what, Gallery::Materials | Gallery::Tools | Gallery::Outlines) {
        refuse(&who.dice.flags(), "with a gallery that shows no creature")?;
        refuse(
            &[("--view", view.is_some()), ("a recipe", file.is_some())],
            "with a gallery that shows no creature",
        )?;
    }
    refuse(&[("--view", view.is_some() && *what == Gallery::Views)], "with a gallery of every view")?;
    let seed = who.chosen_seed(Folding::ANY)?;
    let wearers = match (seed.is_some() || file.is_some()).then(|| who.source(file.as_deref())).transpose()? {
        Some(Source::One(Document::Creature(recipe))) => Wearers::One(recipe),
        _ if file.is_some() => {
            return Err(crate::Error::invalid("a gallery takes the recipe of one creature"));
        }
        _ if who.dice.species.is_some() || !who.dice.archetype.is_empty() || *what == Gallery::Views => {
            Wearers::Natural(who.cast()?.species().to_vec())
        }
        // A cast of one species, such as a team's, is shown on that.
        _ => Wearers::Natural(match who.cast()? {
            cast if cast.species().len() == 1 => cast.species().to_vec(),
            cast => cast.all_species(),
        }),
    };
    let asked = PoseName::open_all(pose, Host::default())?;
    let ours = Move::all(Pose::ALL).into_iter().filter(|each| asked.is_empty() || asked.contains(each));
    let poses = Vec::from_iter(ours.chain(asked.iter().copied().filter(|each| each.built_in().is_none())));
    let scene = what.scene(&wearers, seed.unwrap_or(1), &poses, view.unwrap_or_default())?;
    deliver(out, format, Still::new(scene).job(format)?)
}
