//! The commands and their flags.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::avatar_args::AvatarArgs;
use super::kit::KitArgs;
use super::redraw::RedrawArgs;
use super::sound::SoundArgs;
use crate::compose::Gallery;
use crate::flags::{
    ActingArgs, FormatFlag, Look, PoseName, Repertoire, SheetLook, Who, seconds, size, whole_seed,
};
use crate::geometry::Color;
use crate::keyword::keywords;
use crate::medium::Material;
use crate::parts::View;
use crate::recipe::Code;

pub(super) const BOARD_SIZE: [u32; 2] = [1600, 1000];
pub(super) const CREATURE_SIZE: [u32; 2] = [512, 512];

/// Hand-drawn, animated creatures from a seed, a name or a JSON recipe.
#[derive(Parser)]
#[command(name = "menagerie", version, args_conflicts_with_subcommands = true)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) board: ScreenArgs,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Open the live board (the default)
    Board(ScreenArgs),
    /// Open the editor
    Edit(ScreenArgs),
    /// Open the name screen, or with -o write a name card
    Card(CardArgs),
    /// Hatch a plush pet, and look after it
    Pet(PetArgs),
    /// Open a page of live figures that show how it is all drawn
    How(HowArgs),
    /// Write a recipe as JSON or as a code, or edit a saved one
    Roll(RollArgs),
    /// Draw a creature or a board to a .png, .webp, .jpg, .svg, .pdf, .gif or .apng, with no display or GPU
    Render(RenderArgs),
    /// Draw small portraits for a key or for a team's list, or a poster of the whole team
    Avatar(AvatarArgs),
    /// Write a sprite sheet, and its atlas beside it
    Sheet(SheetArgs),
    /// Write all that a game needs of a creature or a cast: packed sprites, an atlas, Godot scenes and sounds
    Kit(KitArgs),
    /// Write words in the hand, in any script
    Write(WriteArgs),
    /// Draw your own SVGs again by hand
    Redraw(RedrawArgs),
    /// Write a voice, a purr, music or an effect as a WAV file
    Sound(SoundArgs),
    /// Draw every value of something side by side
    Gallery(GalleryArgs),
    /// Count triangles, bytes and baking time, as JSON
    Stats(StatsArgs),
    /// List the casts, species, archetypes, materials, poses, expressions, sounds, parts and parameters, as JSON
    List {
        /// The cast whose species and archetypes are listed [default: classic]
        #[arg(long, value_name = "NAME|FILE.json")]
        cast: Option<String>,
    },
    /// Print the JSON Schema of a recipe, a species, a cast or a pose
    Schema {
        /// The kind of file
        #[arg(value_name = "recipe|species|cast|pose", default_value = "recipe")]
        kind: FileKind,
    },
    /// Print a script that completes commands and flags in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

keywords! {
    pub(super) enum FileKind { Recipe, Species, Cast, Pose }
}

#[derive(Args, Default)]
pub(super) struct ScreenArgs {
    /// A saved board or creature
    pub(super) file: Option<PathBuf>,
    /// Reload the recipe, cast, species, SVG and pose files whenever one is saved
    #[arg(long)]
    pub(super) watch: bool,
    #[command(flatten)]
    pub(super) window: WindowArgs,
    #[command(flatten)]
    pub(super) who: Who,
    #[command(flatten)]
    pub(super) acting: ActingArgs,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Window")]
pub(super) struct WindowArgs {
    /// The window's size in pixels [default: 1600x1000]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub(super) size: Option<[u32; 2]>,
    /// Draw one frame on the GPU, save it and exit
    #[arg(long, value_name = "OUT.png")]
    pub(super) screenshot: Option<PathBuf>,
    /// Begin with the sound off
    #[arg(long)]
    pub(super) mute: bool,
    /// Begin this far in
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) at: Option<f32>,
}

#[derive(Args, Default)]
pub(super) struct PetArgs {
    /// The file that the pet lives in [default: pet.json in your data folder]
    #[arg(long, value_name = "FILE")]
    pub(super) save: Option<PathBuf>,
    /// The hour of its day, such as 21 or 6:30 [default: the clock's]
    #[arg(long, value_name = "H", value_parser = crate::pet::hour)]
    pub(super) hour: Option<f32>,
    #[command(flatten)]
    pub(super) window: WindowArgs,
}

#[derive(Args)]
pub(super) struct HowArgs {
    /// The hand that the figures are drawn in [default: a fresh one]
    #[arg(long, value_name = "N", value_parser = whole_seed)]
    pub(super) seed: Option<u64>,
    /// A creature's code, whose seed is the hand
    #[arg(long, conflicts_with = "seed")]
    pub(super) code: Option<Code>,
    #[command(flatten)]
    pub(super) window: WindowArgs,
}

#[derive(Args)]
pub(super) struct CardArgs {
    /// A saved creature; with -o, also a .jsonl batch or - for standard input
    pub(super) file: Option<PathBuf>,
    /// Write the card, with no display, and exit. For a batch, it holds {seed} or {name}
    #[arg(short, long, value_name = "OUT.png")]
    pub(super) out: Option<PathBuf>,
    /// Draw one frame of the screen on the GPU, save it and exit
    #[arg(long, value_name = "OUT.png", conflicts_with = "out")]
    pub(super) screenshot: Option<PathBuf>,
    /// Begin with the sound off
    #[arg(long, conflicts_with = "out")]
    pub(super) mute: bool,
    /// Reload the recipe, cast, species, SVG and pose files whenever one is saved
    #[arg(long, conflicts_with = "out")]
    pub(super) watch: bool,
    #[command(flatten)]
    pub(super) who: Who,
    #[command(flatten)]
    pub(super) look: Look,
    #[command(flatten)]
    pub(super) jobs: Jobs,
    #[command(flatten)]
    pub(super) acting: ActingArgs,
}

#[derive(Args)]
pub(super) struct RollArgs {
    /// A recipe, a board, a .jsonl batch, or - for standard input, to change with --set and --without
    pub(super) file: Option<PathBuf>,
    /// Write a short code, which --code takes, in place of JSON
    #[arg(long)]
    pub(super) compact: bool,
    /// The file to write, in place of standard output. With {seed} or {name} in it, a batch gets one each
    #[arg(short, long, value_name = "FILE")]
    pub(super) out: Option<PathBuf>,
    #[command(flatten)]
    pub(super) who: Who,
}

#[derive(Args)]
pub(super) struct RenderArgs {
    /// A recipe, a board, a .jsonl batch, or - for standard input
    pub(super) file: Option<PathBuf>,
    #[command(flatten)]
    pub(super) who: Who,
    /// The picture to write. For a batch, it holds {seed} or {name}
    #[arg(short, long, value_name = "OUT")]
    pub(super) out: PathBuf,
    #[command(flatten)]
    pub(super) look: Look,
    #[command(flatten)]
    pub(super) jobs: Jobs,
    #[command(flatten)]
    pub(super) acting: Repertoire,
}

#[derive(Args, Clone, Copy)]
pub(super) struct Jobs {
    /// How many threads to work on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub(super) jobs: Option<u16>,
}

#[derive(Args)]
pub(super) struct SheetArgs {
    /// A recipe, a .jsonl batch, or - for standard input
    pub(super) file: Option<PathBuf>,
    /// The sheet to write, with OUT.atlas.json beside it. For a batch, it holds {seed} or {name}
    #[arg(short, long, value_name = "OUT.png")]
    pub(super) out: PathBuf,
    #[command(flatten)]
    pub(super) look: SheetLook,
    #[command(flatten)]
    pub(super) jobs: Jobs,
    #[command(flatten)]
    pub(super) who: Who,
}

#[derive(Args)]
pub(super) struct WriteArgs {
    /// The words, which may hold line breaks, or - to read them from standard input
    pub(super) text: String,
    /// Use the stroke letters, which are Latin only, in place of traced type
    #[arg(long)]
    pub(super) letters: bool,
    /// The colour of the words [default: ink, or a light tone on a dark background]
    #[arg(long, value_name = "COLOUR")]
    pub(super) color: Option<Color>,
    /// What they are written with, such as crayon, ink or charcoal
    #[arg(long, value_name = "M", default_value = "flat")]
    pub(super) material: Material,
    /// The picture to write
    #[arg(short, long, value_name = "OUT.png")]
    pub(super) out: PathBuf,
    #[command(flatten)]
    pub(super) look: Look,
    #[command(flatten)]
    pub(super) jobs: Jobs,
}

#[derive(Args)]
pub(super) struct GalleryArgs {
    /// A parameter such as eyes.style, or materials, tools, outlines, poses, expressions, emotes or views
    pub(super) what: Gallery,
    /// A recipe, to show them all on
    pub(super) file: Option<PathBuf>,
    /// Show only these poses, or pose files; repeatable
    #[arg(long, value_name = "P", value_delimiter = ',')]
    pub(super) pose: Vec<PoseName>,
    /// The side that creatures are seen from [default: quarter]
    #[arg(long, value_name = "quarter|front|side|back")]
    pub(super) view: Option<View>,
    #[command(flatten)]
    pub(super) who: Who,
    /// The picture to write
    #[arg(short, long, value_name = "OUT.png")]
    pub(super) out: PathBuf,
    #[command(flatten)]
    pub(super) format: FormatFlag,
}

#[derive(Args)]
pub(super) struct StatsArgs {
    /// A recipe, a board, a .jsonl batch, or - for standard input
    pub(super) file: Option<PathBuf>,
    #[command(flatten)]
    pub(super) who: Who,
    /// Measure these words in traced type instead
    #[arg(long, conflicts_with_all = ["file", "size"])]
    pub(super) text: Option<String>,
    /// The size of the picture that it is baked for
    #[arg(long, value_name = "N|WxH", value_parser = size)]
    pub(super) size: Option<[u32; 2]>,
}
