//! The command line. It is public only so that the program and the benchmark can call it.

mod args;
mod avatar;
mod avatar_args;
mod batch;
mod help;
mod input;
mod interruption;
mod kit;
mod opening;
mod output;
mod records;
mod redraw;
mod render;
mod report;
mod roll;
mod screen;
mod sound;
mod wav;
mod who;

use std::io::ErrorKind;
use std::process::ExitCode;

use self::args::{Cli, Command};
use self::output::note;
use crate::app::Tab;
#[cfg(feature = "benchmark")]
pub use crate::pet::time_pet_scenes;
use crate::{Error, Result};

/// Runs the program: 0 on success, 2 on bad arguments or input, 1 on any other failure.
pub fn main() -> ExitCode {
    interruption::watch();
    match help::parse().and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has seen enough.
        Err(Error::Io { source, .. }) if source.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            note(&format!("error: {error}"));
            ExitCode::from(if matches!(error, Error::Io { .. }) { 1 } else { 2 })
        }
    }
}

fn run(cli: Cli) -> Result<()> {
    match cli.command.unwrap_or(Command::Board(cli.board)) {
        Command::Board(args) => screen::run(Tab::Board, args),
        Command::Edit(args) => screen::run(Tab::Editor, args),
        Command::Pet(args) => screen::pet(args),
        Command::How(args) => screen::how(args),
        Command::Card(args) => match &args.out {
            Some(out) => render::card(&args, out),
            None => screen::card(args),
        },
        Command::Roll(args) => roll::roll(&args),
        Command::Render(args) => render::render(&args),
        Command::Avatar(args) => avatar::avatar(args),
        Command::Write(args) => render::write(&args),
        Command::Redraw(args) => redraw::redraw(&args),
        Command::Sheet(args) => render::sheet(&args),
        Command::Kit(args) => kit::kit(args),
        Command::Sound(args) => sound::sound(&args),
        Command::Schema { kind } => {
            let schema =
                [crate::schema, crate::species_schema, crate::cast_schema, crate::pose_schema][kind as usize];
            output::write_text(None, |out| writeln!(out, "{}", schema()))
        }
        Command::Gallery(args) => render::gallery(&args),
        Command::Stats(args) => report::stats(&args),
        Command::Completions { shell } => help::completions(shell),
        Command::List { cast } => report::list(cast),
    }
}
