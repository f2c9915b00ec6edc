//! `render` and `gallery`: pictures, with no display.

use super::args::{BOARD_SIZE, CREATURE_SIZE, GalleryArgs, RenderArgs};
use super::input::Source;
use super::output::{Namer, check_distinct, check_png};
use super::who::refuse;
use crate::Result;
use crate::creature::{Document, Species};
use crate::scene::{Gallery, Scene, Stage, Wearers};

pub(super) fn render(args: &RenderArgs) -> Result<()> {
    check_png(&args.out)?;
    let mut inputs = args.who.species_files();
    inputs.extend(args.file.clone());
    let source = args.who.source(args.file.as_deref())?;
    let mut namer = Namer::new(&args.out, matches!(source, Source::Batch(_)))?;
    source.each(|document| {
        let path = namer.name(document)?;
        check_distinct(&path, &inputs)?;
        picture(document, args)?.save_png(path)
    })
}

fn picture(document: &Document, args: &RenderArgs) -> Result<Scene> {
    match document {
        Document::Creature(recipe) => {
            Scene::portrait_on(recipe, args.size.unwrap_or(CREATURE_SIZE), args.background, args.at)
        }
        Document::Board(board) => {
            let mut stage =
                Stage::new(board, args.size.unwrap_or(BOARD_SIZE), args.background, args.at.is_some())?;
            args.at.into_iter().for_each(|seconds| stage.pose(seconds, true));
            Ok(stage.scene)
        }
    }
}

pub(super) fn gallery(GalleryArgs { what, who, out }: &GalleryArgs) -> Result<()> {
    check_png(out)?;
    check_distinct(out, &who.species_files())?;
    refuse(&[("--grid", who.grid.is_some()), ("--count", who.count.is_some())], "with a gallery")?;
    if !matches!(what, Gallery::Parameter(_)) {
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
    what.scene(&wearers, seed.unwrap_or(1))?.save_png(out)
}
