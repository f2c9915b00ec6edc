//! `render` and `gallery`: pictures, with no display.

use super::args::{BOARD_SIZE, CREATURE_SIZE, GalleryArgs, RenderArgs};
use super::input::Source;
use super::output::{Namer, check_distinct, check_png};
use super::who::refuse;
use crate::Result;
use crate::creature::{Document, Species};
use crate::keyword::Keyword;
use crate::motion::Pose;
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
    let (ground, acting) = (args.background, args.acting.into());
    match (document, args.at) {
        (Document::Creature(recipe), at) => {
            Scene::portrait_on(recipe, args.size.unwrap_or(CREATURE_SIZE), ground, acting, at)
        }
        (Document::Board(board), None) => {
            Scene::board_on(board, args.size.unwrap_or(BOARD_SIZE), ground, acting)
        }
        (Document::Board(board), Some(seconds)) => {
            let mut stage = Stage::new(board, args.size.unwrap_or(BOARD_SIZE), ground, acting)?;
            stage.advance(seconds);
            Ok(stage.scene)
        }
    }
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
