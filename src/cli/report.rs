//! `stats` and `list`: JSON.

use std::time::Instant;

use super::args::{BOARD_SIZE, CREATURE_SIZE, StatsArgs};
use super::input::Source;
use super::output::write_text;
use crate::Result;
use crate::compose::stats;
use crate::flags::{DiceArgs, listing, refuse};
use crate::recipe::Document;
use crate::text::Text;

pub(super) fn stats(args: &StatsArgs) -> Result<()> {
    let start = Instant::now();
    let clock = || start.elapsed().as_secs_f64();
    if let Some(text) = &args.text {
        refuse(&args.who.flags(), "with --text")?;
        let stats = stats::of_text(&Text::new(text)?, clock)?;
        return write_text(None, |out| writeln!(out, "{stats:#}"));
    }
    let source = args.who.source(args.file.as_deref())?;
    let one_a_line = matches!(source, Source::Batch(_));
    source.each(|document| {
        let usual = if matches!(document, Document::Board(_)) { BOARD_SIZE } else { CREATURE_SIZE };
        let stats = stats::of_document(document, args.size.unwrap_or(usual), clock)?;
        write_text(None, |out| if one_a_line { writeln!(out, "{stats}") } else { writeln!(out, "{stats:#}") })
    })
}

pub(super) fn list(cast: Option<String>) -> Result<()> {
    let list = listing(&DiceArgs { cast, ..DiceArgs::default() })?;
    write_text(None, |out| writeln!(out, "{list:#}"))
}
