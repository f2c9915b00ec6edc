//! `board`: the window.

use std::io;
use std::path::Path;

use super::args::{BOARD_SIZE, BoardArgs};
use super::input::Source;
use super::output::{check_distinct, check_png, note};
use super::who::refuse;
use crate::app::{self, BoardScreen, Outcome};
use crate::creature::{Board, Document};
use crate::{Error, Result};

pub(super) fn run(BoardArgs { file, mut who, size, screenshot, at, acting }: BoardArgs) -> Result<()> {
    refuse(&[("--count", who.count.is_some())], "with the live board; --grid sets how many it holds")?;
    let size = size.unwrap_or(BOARD_SIZE);
    if let Some(out) = &screenshot {
        check_png(out)?;
        check_distinct(out, &[who.species_files(), Vec::from_iter(file.clone())].concat())?;
    }
    if file.is_none() {
        who.grid.get_or_insert(if size[0] < size[1] { [3, 5] } else { [7, 5] });
    }
    let (board, own_file) = match who.source(file.as_deref())? {
        Source::One(Document::Board(board)) => (board, file.filter(|file| file != Path::new("-"))),
        Source::One(Document::Creature(recipe)) => (Board::new(recipe.seed(), 1, vec![recipe])?, None),
        Source::Batch(_) => {
            return Err(Error::invalid("the live board opens one board or one creature, not a batch"));
        }
    };
    let mut screen = BoardScreen::new(board, who.species()?, own_file, size, acting.into())?;
    at.map(|seconds| screen.advance(seconds)).transpose()?;
    let shooting = screenshot.is_some();
    match app::run(screen, screenshot, note)? {
        Outcome::Closed => Ok(()),
        Outcome::NoDisplay(_) if shooting => Err(Error::Io {
            action: "take a screenshot".to_owned(),
            source: io::Error::other("there is no display; `menagerie render` needs none"),
        }),
        Outcome::NoDisplay(screen) => {
            note("There is no display to open a window on, so the board is drawn to a file.");
            screen.save_picture().map(|path| note(&format!("wrote {}", path.display())))
        }
    }
}
