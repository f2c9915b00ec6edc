//! `render`, `card -o`, `write` and `gallery`: pictures, with no display.

use std::path::Path;

use super::args::{BOARD_SIZE, CREATURE_SIZE, CardArgs, GalleryArgs, Look, RenderArgs, WriteArgs};
use super::input::{Source, piped_text};
use super::output::{Namer, check_distinct, check_png, note};
use super::who::{Who, refuse};
use crate::creature::{Document, Species};
use crate::keyword::Keyword;
use crate::motion::Pose;
use crate::scene::{Card, Gallery, Scene, Stage, Wearers, Words};
use crate::text::Text;
use crate::{Error, Result};

pub(super) fn render(args: &RenderArgs) -> Result<()> {
    each_picture(&args.who, args.file.as_deref(), &args.out, |document| picture(document, args))
}

pub(super) fn card(CardArgs { file, who, look, acting, .. }: &CardArgs, out: &Path) -> Result<()> {
    refuse(&[("--grid", who.grid.is_some())], "with a card, which shows one creature")?;
    each_picture(who, file.as_deref(), out, |document| {
        let Document::Creature(recipe) = document else {
            return Err(Error::invalid("a card shows one creature, not a board"));
        };
        let card = Card::new(recipe);
        warn(Some(&card.name));
        card.scene(
            look.size.unwrap_or(Card::SIZE),
            look.background.unwrap_or_default(),
            (*acting).into(),
            look.at,
        )
    })
}

fn each_picture(
    who: &Who,
    file: Option<&Path>,
    out: &Path,
    draw: impl Fn(&Document) -> Result<Scene>,
) -> Result<()> {
    check_png(out)?;
    let mut inputs = who.species_files();
    inputs.extend(file.map(Path::to_owned));
    let source = who.source(file)?;
    let mut namer = Namer::new(out, matches!(source, Source::Batch(_)))?;
    source.each(|document| {
        let path = namer.name(document)?;
        check_distinct(&path, &inputs)?;
        draw(document)?.save_png(path)
    })
}

fn picture(document: &Document, args: &RenderArgs) -> Result<Scene> {
    let Look { size, background, at } = args.look;
    let (ground, acting) = (background.unwrap_or_default(), args.acting.into());
    match (document, at) {
        (Document::Creature(recipe), at) => {
            Scene::portrait_on(recipe, size.unwrap_or(CREATURE_SIZE), ground, acting, at)
        }
        (Document::Board(board), None) => Scene::board_on(board, size.unwrap_or(BOARD_SIZE), ground, acting),
        (Document::Board(board), Some(seconds)) => {
            let mut stage = Stage::new(board, size.unwrap_or(BOARD_SIZE), ground, acting)?;
            stage.advance(seconds);
            Ok(stage.scene)
        }
    }
}

pub(super) fn write(WriteArgs { text, letters, out, look }: &WriteArgs) -> Result<()> {
    check_png(out)?;
    let words = Words::new(&if text == "-" { piped_text()? } else { text.clone() }, !letters)?;
    warn(words.traced.as_ref());
    words.scene(look.size, look.background.unwrap_or_default(), look.at)?.save_png(out)
}

/// Names any characters that are drawn as boxes.
pub(super) fn warn(text: Option<&Text>) {
    text.and_then(Text::warning).into_iter().for_each(|warning| note(&format!("warning: {warning}")));
}

pub(super) fn gallery(GalleryArgs { what, pose, who, out }: &GalleryArgs) -> Result<()> {
    check_png(out)?;
    check_distinct(out, &who.species_files())?;
    refuse(&[("--grid", who.grid.is_some()), ("--count", who.count.is_some())], "with a gallery")?;
    refuse(
        &[("--pose", !pose.is_empty() && *what != Gallery::Poses)],
        "with a gallery of anything but poses",
    )?;
    if matches!(what, Gallery::Materials | Gallery::Outlines) {
        let flags = [
            ("--species", who.species.is_some()),
            ("--base", who.base.is_some()),
            ("--set", !who.set.is_empty()),
        ];
        refuse(&flags, "with a gallery that shows no creature")?;
    }
    let seed = who.chosen_seed()?;
    let mut who = who.clone();
    if seed.is_none() {
        who.species.get_or_insert_with(|| Species::ids().collect::<Vec<_>>().join(","));
    }
    let species = who.species()?;
    let wearers = match seed {
        Some(seed) => Wearers::One(Species::for_seed(&species, seed).roll(seed)),
        None => Wearers::Natural(species),
    };
    let poses: Vec<_> =
        Pose::ALL.iter().copied().filter(|each| pose.is_empty() || pose.contains(each)).collect();
    what.scene(&wearers, seed.unwrap_or(1), &poses)?.save_png(out)
}
