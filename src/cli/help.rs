//! What clap's derive cannot say: the examples, the flags that a command refuses, and completions for shells.

use std::path::Path;

use clap::builder::PossibleValuesParser;
use clap::parser::ValueSource;
use clap::{Arg, Command, CommandFactory, FromArgMatches};
use clap_complete::Shell;

use super::args::Cli;
use super::output::write_text;
use crate::compose::{Crop, PaperSize};
use crate::export::Format;
use crate::flags::{AVATAR_CAST_DOC, sound_names};
use crate::keyword::{self, Keyword};
use crate::kit::Genre;
use crate::medium::{ColorMode, Density, Ground, Material};
use crate::motion::{Expression, Pose};
use crate::parts::{Base, View};
use crate::recipe::{Cast, Species, is_file};
use crate::scene::Shape;
use crate::{Error, Result};

/// Each command's first example is on the front page too.
const EXAMPLES: [(&str, &str); 43] = [
    ("board --cast storybook", "open a live board"),
    ("board --species cat,dog", "only some species"),
    ("board --seed 7 --grid 4x3 --pose dance", "everyone dances"),
    ("edit --name Ada", "change a creature, part by part"),
    ("edit --name Ada --pose bow.json --watch", "see a file change as you save it"),
    ("card --name Ada -o card.png", "draw its name card"),
    ("pet", "hatch a pet"),
    ("pet --save pip.json --hour 21", "another pet, at night"),
    ("how", "see how it is drawn"),
    ("roll --species cat -o cat.json", "save a recipe"),
    ("roll cat.json --set hat.style=top", "edit it"),
    ("roll --name Ada --compact", "a short code, for --code"),
    ("roll --seed 1 --count 100", "a hundred, one to a line"),
    ("render --name Ada -o ada.png", "draw the creature that a name stands for"),
    ("render --name Ada --crop head -o ada.svg", "only its head"),
    ("render --name Ada --pose wave -o ada.gif", "a loop"),
    ("render --name Ada -o ada.glb", "skinned and animated, for any engine"),
    ("render --name Ada --wear hat.svg@head --pose bow.json -o ada.gif", "your own hat, and your own move"),
    ("render --seed 7 --grid 7x5 -o board.png", "a board"),
    ("render --seed 1 --count 9 -o {seed}.png", "a batch"),
    ("avatar ada@example.com -o ada.webp", "a small portrait, for any key"),
    ("avatar --from team.csv --key email --size 48,96 -o out/{id}-{size}.png", "for each row of a list"),
    ("avatar --from team.csv --key email --label name --poster -o team.pdf", "a class photo"),
    ("avatar ada --shape circle --background teal,gold --animate -o ada.svg", "in your colours, and alive"),
    ("sheet --name Ada -o ada.png", "a sprite sheet and its atlas"),
    ("kit --name Ada --for platformer -o game", "a hero, ready for an engine"),
    ("kit --cast monsters --seed 1 --count 3 --for topdown -o game", "three foes"),
    ("kit --name Ada --for dialogue -o talk", "portraits that blink and talk"),
    ("write Hello -o hello.png", "words in the hand"),
    ("write Hello --material crayon --color d9694a -o hi.png", "or in crayon"),
    ("redraw logo.svg -o logo.png", "your own picture in the hand"),
    ("redraw icons --material ink --size 96 -o out/{name}.png", "a folder of them"),
    ("redraw panel.svg --slice 24,24,24,24 -o panel.png", "a nine-slice panel"),
    ("sound babble --name Ada -o ada.wav", "hear its voice"),
    ("sound babble --name Ada --text Hello! --timings hi.json -o hi.wav", "a line, and its mouth shapes"),
    ("sound music-day --seconds 30 -o day.wav", "the music box"),
    ("gallery eyes.style -o eyes.png", "see every kind of eye"),
    ("stats --seed 7 --grid 7x5", "what a board costs"),
    ("list", "everything that can be chosen"),
    ("schema", "for an editor to complete recipes with"),
    ("schema pose", "or a species, a cast or a pose"),
    ("completions bash", "for your shell"),
    ("completions fish", "pipe it to source"),
];

/// The flags that come with a group, and that a command has no use for. Its `--help` leaves them out.
const REFUSED: [(&[&str], &[&str], &str); 9] = [
    (&["menagerie", "board", "edit"], &["count"], "with a window; --grid sets how many a board holds"),
    (&["edit"], &["grid"], "with a screen that shows one creature"),
    (&["card"], &["grid", "crop", "flip"], "with a card"),
    (&["write"], &["crop", "flip", "no_emote", "no_embed"], "with words"),
    (&["redraw"], &["crop", "no_emote", "no_embed"], "with an SVG"),
    (&["sheet"], &["grid"], "with a sprite sheet; --count makes a cast"),
    (&["kit"], &["grid"], "with a kit; --count makes a cast"),
    (&["sound"], &["grid"], "with a sound; --count makes one for each of many"),
    (&["gallery"], &["grid", "count"], "with a gallery"),
];

/// Each flag that a command refuses, and why.
fn refused(command: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let rows = REFUSED.into_iter().filter(move |(commands, ..)| commands.contains(&command));
    rows.flat_map(|(_, flags, reason)| flags.iter().map(move |&flag| (flag, reason)))
}

fn without_refused(command: Command) -> Command {
    let flags: Vec<_> = refused(command.get_name()).map(|(flag, _)| flag).collect();
    command.mut_args(|arg| if flags.contains(&arg.get_id().as_str()) { arg.hide(true) } else { arg })
}

/// The program's arguments. For help, or a mistake that clap can explain, it exits.
pub(super) fn parse() -> Result<Cli> {
    let command = command();
    check_first_word(&command)?;
    let matches = command.get_matches();
    let (name, own) = matches.subcommand().unwrap_or(("menagerie", &matches));
    if let Some((flag, reason)) =
        refused(name).find(|(flag, _)| own.value_source(flag) == Some(ValueSource::CommandLine))
    {
        return Err(Error::invalid(format!("--{} cannot be used {reason}", flag.replace('_', "-"))));
    }
    Ok(Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()))
}

/// clap takes any first word that is no command for a board's file.
fn check_first_word(command: &Command) -> Result<()> {
    let Some(word) = std::env::args_os().nth(1).and_then(|word| word.into_string().ok()) else {
        return Ok(());
    };
    let names: Vec<_> = command.get_subcommands().map(Command::get_name).chain(["help"]).collect();
    if word.starts_with('-') || names.contains(&&*word) || is_file(&word) || Path::new(&word).exists() {
        return Ok(());
    }
    let name = names[keyword::find("command or file", &word, &names)?];
    Err(Error::invalid(format!("unknown command {word:?}; did you mean {name:?}?")))
}

fn listed<'a>(examples: impl Iterator<Item = &'a (&'a str, &'a str)>) -> String {
    examples.fold("Examples:".to_owned(), |text, (words, meaning)| {
        let gap = if words.len() < 42 { String::new() } else { format!("\n{:54}", "") };
        format!("{text}\n  menagerie {words:42}{gap}{meaning}")
    })
}

/// The command line, with its examples.
fn command() -> Command {
    let of = |name: String| EXAMPLES.iter().filter(move |(words, _)| words.split(' ').next() == Some(&name));
    let command = Cli::command()
        .mut_subcommand("avatar", |avatar| avatar.mut_arg("cast", |arg| arg.help(AVATAR_CAST_DOC)))
        .mut_subcommand("redraw", |redraw| {
            redraw
                .mut_arg("size", |arg| {
                    arg.help("It is as large as fits in this [default: the SVG's own size]")
                })
                .mut_arg("seconds", |arg| arg.help("About how long a .gif or .apng is [default: 2.7]"))
        })
        .mut_subcommand("kit", |kit| kit.mut_arg("cast", |arg| arg.help(super::kit::CAST_DOC)));
    let firsts =
        listed(command.get_subcommands().flat_map(|each| of(each.get_name().to_owned()).next()).take(12));
    without_refused(command).after_help(firsts).mut_subcommands(|each| {
        let examples = listed(of(each.get_name().to_owned()));
        without_refused(each).after_help(examples)
    })
}

/// The real parsers forgive case and suggest near words, so they do not tell clap what they take. This does.
fn with_choices(arg: Arg) -> Arg {
    let choices: Vec<&'static str> = match arg.get_id().as_str() {
        "pose" => Pose::NAMES.into(),
        "genre" => Genre::NAMES.into(),
        "view" => View::NAMES.into(),
        "expression" => Expression::NAMES.into(),
        "base" => Base::NAMES.into(),
        "crop" => Crop::NAMES.into(),
        "format" => Format::NAMES.into(),
        "shape" => Shape::NAMES.into(),
        "paper" => PaperSize::NAMES.into(),
        "material" => Material::NAMES.into(),
        "density" => Density::NAMES.into(),
        "ground" => Ground::NAMES.into(),
        "mode" => ColorMode::NAMES.into(),
        "background" => vec!["paper", "transparent"],
        "cast" => Cast::ids().collect(),
        "species" => Species::ids().collect(),
        "sound" => sound_names(),
        _ => return arg,
    };
    arg.value_parser(PossibleValuesParser::new(choices))
}

pub(super) fn completions(shell: Shell) -> Result<()> {
    let mut command = command().mut_args(with_choices).mut_subcommands(|each| each.mut_args(with_choices));
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "menagerie", &mut script);
    write_text(None, |out| out.write_all(&script))
}

#[cfg(test)]
#[test]
fn every_command_has_an_example_that_parses() {
    let run = EXAMPLES
        .map(|(words, _)| command().try_get_matches_from(format!("menagerie {words}").split(' ')).unwrap());
    assert!(
        command()
            .get_subcommands()
            .all(|each| run.iter().any(|matches| matches.subcommand_name() == Some(each.get_name())))
    );
}
