//! `stats` and `list`: JSON.

use std::time::Instant;

use serde_json::{Value as Json, json};

use super::args::{BOARD_SIZE, CREATURE_SIZE, StatsArgs};
use super::dice::DiceArgs;
use super::input::Source;
use super::output::write_text;
use super::who::refuse;
use crate::Result;
use crate::compose::stats;
use crate::keyword::Keyword;
use crate::medium::{Density, Material};
use crate::motion::{Expression, Pose};
use crate::params::{Kind, Param};
use crate::parts::{Base, Emote, View, parts};
use crate::recipe::json::short;
use crate::recipe::{Cast, Document, Species};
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
    let species = DiceArgs::of_cast(cast).cast(None)?.all_species();
    let archetypes = species.iter().map(|species| (species.id(), species.archetypes().collect::<Json>()));
    let parts = parts().iter().map(|part| (part.id, part.params.iter().map(described).collect::<Json>()));
    let list = json!({
        "casts": Cast::ids().collect::<Json>(),
        "species": species.iter().map(Species::id).collect::<Json>(),
        "archetypes": archetypes.collect::<Json>(),
        "bases": Base::NAMES,
        "materials": Material::NAMES,
        "densities": Density::NAMES,
        "poses": Pose::NAMES,
        "expressions": Expression::NAMES,
        "views": View::NAMES,
        "emotes": Emote::NAMES,
        "sounds": super::sound::names(),
        "parts": parts.collect::<Json>(),
    });
    write_text(None, |out| writeln!(out, "{list:#}"))
}

/// A parameter's kind, its choices or limits, and what it means.
fn described(param: &Param) -> (&'static str, Json) {
    let mut entry = match param.kind {
        Kind::Number { min, max } => json!({ "kind": "number", "min": short(min), "max": short(max) }),
        Kind::Flag => json!({ "kind": "flag" }),
        Kind::Choice(choices) => json!({ "kind": "choice", "choices": choices }),
        Kind::Color => json!({ "kind": "color" }),
        Kind::OwnColor => json!({ "kind": "color", "auto": true }),
    };
    entry["doc"] = param.doc.into();
    (param.name, entry)
}
