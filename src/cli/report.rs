//! `roll`, `stats` and `list`: JSON.

use std::time::Instant;

use serde_json::json;

use super::args::{BOARD_SIZE, CREATURE_SIZE, RollArgs, StatsArgs};
use super::input::{Entry, Source};
use super::output::{check_distinct, write_text};
use crate::Result;
use crate::compose::stats;
use crate::keyword::Keyword;
use crate::medium::{Density, Material};
use crate::motion::{Expression, Pose};
use crate::parts::{Base, Emote};
use crate::recipe::{Document, Species, catalogue};
use crate::text::Text;

pub(super) fn roll(RollArgs { who, out }: &RollArgs) -> Result<()> {
    out.iter().try_for_each(|out| check_distinct(out, &who.species_files()))?;
    match who.source(None)? {
        Source::One(document)
            if out.as_ref().is_some_and(|out| out.extension().is_some_and(|end| end == "jsonl")) =>
        {
            write_text(out.as_deref(), |out| writeln!(out, "{}", document.write()))
        }
        Source::One(document) => write_text(out.as_deref(), |out| writeln!(out, "{}", document.to_json())),
        Source::Batch(mut batch) => write_text(out.as_deref(), |out| {
            batch.try_for_each(|Entry { document, .. }| {
                writeln!(out, "{}", document.map_err(std::io::Error::other)?.write())
            })
        }),
    }
}

pub(super) fn stats(args: &StatsArgs) -> Result<()> {
    let start = Instant::now();
    let clock = || start.elapsed().as_secs_f64();
    if let Some(text) = &args.text {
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

pub(super) fn list() -> Result<()> {
    let list = json!({
        "species": Species::ids().collect::<Vec<_>>(),
        "bases": Base::NAMES,
        "materials": Material::NAMES,
        "densities": Density::NAMES,
        "poses": Pose::NAMES,
        "expressions": Expression::NAMES,
        "emotes": Emote::NAMES,
        "sounds": super::sound::names(),
        "parts": catalogue(),
    });
    write_text(None, |out| writeln!(out, "{list:#}"))
}
