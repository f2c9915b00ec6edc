//! `kit`: all that a game needs of a creature, or of each of a batch.

use std::path::{Path, PathBuf};

use clap::Args;

use super::args::Jobs;
use super::batch::Batch;
use super::output::{check_distinct, make_folder_of};
use crate::export::write_whole;
use crate::flags::{Host, PoseName, Who, fps, one_creature, refuse};
use crate::kit::{Genre, Kit};
use crate::motion::Expression;
use crate::parts::View;
use crate::recipe::Document;
use crate::{Error, Result};

/// In place of what `--cast` says of itself.
pub(super) const CAST_DOC: &str =
    "The cast to roll from, such as monsters, or a file of your own [default: heroes]";

#[derive(Args)]
pub(super) struct KitArgs {
    /// A recipe, a .jsonl batch, or - for standard input
    file: Option<PathBuf>,
    /// The kind of game
    #[arg(long = "for", value_name = "platformer|topdown|dialogue")]
    genre: Genre,
    /// The folder to write into. Files are named after the name, or else the seed
    #[arg(short, long, value_name = "DIR")]
    out: PathBuf,
    /// The height of a standard biped, so that a cast shares one scale; for dialogue, of a portrait [default: 128; 256]
    #[arg(long, value_name = "PX", value_parser = clap::value_parser!(u32).range(16..=2048))]
    height: Option<u32>,
    /// The poses, in place of the genre's; repeatable
    #[arg(long, value_name = "P", value_delimiter = ',')]
    pose: Vec<PoseName>,
    /// The sides that it is seen from, in place of the genre's; repeatable
    #[arg(long, value_name = "quarter|front|side|back", value_delimiter = ',')]
    view: Vec<View>,
    /// How it feels; for dialogue, the expressions to include [default: neutral; all]
    #[arg(long, value_name = "E", value_delimiter = ',')]
    expression: Vec<Expression>,
    /// Frames a second [default: 12, and 16 for a run]
    #[arg(long, value_name = "N", value_parser = fps)]
    fps: Option<f32>,
    /// The longest side of a page. What does not fit goes on more pages
    #[arg(long, value_name = "PX", default_value_t = Kit::USUAL_PAGE_PX, value_parser = clap::value_parser!(u32).range(32..=16_384))]
    page: u32,
    /// Also write a PNG of each frame
    #[arg(long)]
    frames: bool,
    /// Also write the shadow, the body, the hat, what is held and the effects as sheets that line up
    #[arg(long)]
    layers: bool,
    /// Also write a skinned glTF for each view
    #[arg(long)]
    glb: bool,
    /// Adjust its translucent marks for Godot, Unity, Bevy and Blender, which blend in linear light
    #[arg(long, requires = "glb")]
    linear: bool,
    /// Leave out dust, speed lines, the arc of a blade and the like
    #[arg(long)]
    no_emote: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    who: Who,
}

pub(super) fn kit(args: KitArgs) -> Result<()> {
    let KitArgs {
        file,
        genre,
        out,
        height,
        pose,
        view,
        expression,
        fps,
        page,
        frames,
        layers,
        glb,
        linear,
        no_emote,
        jobs,
        mut who,
    } = args;
    if genre == Genre::Dialogue {
        refuse(
            &[("--pose", !pose.is_empty()), ("--fps", fps.is_some())],
            "with portraits, which are stills",
        )?;
    } else {
        refuse(&[("more than one --expression", expression.len() > 1)], "with any kit but one for dialogue")?;
    }
    if out == Path::new("-") || out.is_file() {
        return Err(Error::invalid(format!(
            "a kit is many files, so -o has to be a folder, and {} is not",
            out.display()
        )));
    }
    if file.is_none() && who.code.is_none() {
        who.dice.cast.get_or_insert_with(|| "heroes".to_owned());
    }
    let kit = Kit {
        genre,
        height_px: height,
        poses: PoseName::open_all(&pose, Host::default())?,
        views: view,
        expressions: expression,
        fps,
        page_px: page,
        frames,
        layers,
        glb,
        linear,
        no_emote,
    };
    let inputs = who.inputs(file.as_deref())?;
    let save = |document: &Document, path: &Path| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        kit.write(one_creature(document, "a kit")?, &stem, |name, bytes| {
            let path = path.with_file_name(name);
            check_distinct(&path, &inputs)?;
            make_folder_of(&path)?;
            write_whole(&path, |out| out.write_all(bytes))
        })?;
        Ok(Vec::new())
    };
    Batch::new(&who, file.as_deref(), jobs).run(&out.join("{name}.png"), |_| Ok(()), save)
}
