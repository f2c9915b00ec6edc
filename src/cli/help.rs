//! Examples for `--help`, and completions for shells.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;

use super::args::Cli;
use super::output::write_text;
use crate::Result;
use crate::compose::Crop;
use crate::keyword::Keyword;
use crate::motion::{Expression, Pose};
use crate::parts::Base;
use crate::recipe::{Cast, Species};

/// Each command's first example is on the front page too.
const EXAMPLES: [(&str, &str); 27] = [
    ("board --cast storybook", "open a live board"),
    ("board --species cat,dog", "only some species"),
    ("board --seed 7 --grid 4x3 --pose dance", "everyone dances"),
    ("edit --name Ada", "change a creature, part by part"),
    ("card --name Ada -o card.png", "draw its name card"),
    ("pet", "hatch a pet"),
    ("pet --save pip.json --hour 21", "another pet, at night"),
    ("how", "see how it is drawn"),
    ("roll --species cat -o cat.json", "save a recipe"),
    ("roll cat.json --set hat.style=top", "edit it"),
    ("roll --name Ada --compact", "a short code, for --code"),
    ("roll --seed 1 --count 100", "a hundred, one to a line"),
    ("render --name Ada -o ada.png", "draw the creature that a name stands for"),
    ("render --name Ada --crop head -o ada.svg", "an avatar"),
    ("render --name Ada --pose wave -o ada.gif", "a loop"),
    ("render --seed 7 --grid 7x5 -o board.png", "a board"),
    ("render --seed 1 --count 9 -o {seed}.png", "a batch"),
    ("sheet --name Ada -o ada.png", "a sprite sheet and its atlas"),
    ("write Hello -o hello.png", "words in the hand"),
    ("sound babble --name Ada -o ada.wav", "hear its voice"),
    ("sound music-day --seconds 30 -o day.wav", "the music box"),
    ("gallery eyes.style -o eyes.png", "see every kind of eye"),
    ("stats --seed 7 --grid 7x5", "what a board costs"),
    ("list", "everything that can be chosen"),
    ("schema", "for an editor to complete recipes with"),
    ("completions bash", "for your shell"),
    ("completions fish", "pipe it to source"),
];

fn listed<'a>(examples: impl Iterator<Item = &'a (&'a str, &'a str)>) -> String {
    examples.fold("Examples:".to_owned(), |text, (words, meaning)| {
        format!("{text}\n  menagerie {words:42}{meaning}")
    })
}

/// The command line, with its examples.
pub(super) fn command() -> Command {
    let of = |name: String| EXAMPLES.iter().filter(move |(words, _)| words.split(' ').next() == Some(&name));
    let command = Cli::command();
    let firsts =
        listed(command.get_subcommands().flat_map(|each| of(each.get_name().to_owned()).next()).take(10));
    command.after_help(firsts).mut_subcommands(|each| {
        let examples = listed(of(each.get_name().to_owned()));
        each.after_help(examples)
    })
}

/// The real parsers forgive case and suggest near words, so they do not tell clap what they take. This does.
fn with_choices(arg: Arg) -> Arg {
    let choices: Vec<&'static str> = match arg.get_id().as_str() {
        "pose" => Pose::NAMES.into(),
        "expression" => Expression::NAMES.into(),
        "base" => Base::NAMES.into(),
        "crop" => Crop::NAMES.into(),
        "background" => vec!["paper", "transparent"],
        "cast" => Cast::ids().collect(),
        "species" => Species::ids().collect(),
        "sound" => super::sound::names(),
        _ => return arg,
    };
    arg.value_parser(PossibleValuesParser::new(choices))
}

pub(super) fn completions(shell: Shell) -> Result<()> {
    let mut command =
        Cli::command().mut_args(with_choices).mut_subcommands(|each| each.mut_args(with_choices));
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
