//! `roll`, `stats` and `list`: JSON.

use std::time::Instant;

use serde_json::{Value as Json, json};

use super::args::{BOARD_SIZE, CREATURE_SIZE, RollArgs, StatsArgs};
use super::dice::DiceArgs;
use super::input::Source;
use super::output::{check_distinct, write_text};
use super::render::one_creature;
use super::who::refuse;
use crate::compose::stats;
use crate::export::Format;
use crate::keyword::Keyword;
use crate::medium::{Density, Material};
use crate::motion::{Expression, Pose};
use crate::params::{Kind, Param};
use crate::parts::{Base, Emote, parts};
use crate::recipe::json::short;
use crate::recipe::{Cast, Document, Species};
use crate::text::Text;
use crate::{Error, Result};

pub(super) fn roll(RollArgs { file, compact, who, out }: &RollArgs) -> Result<()> {
    refuse(
        &[("--grid", *compact && who.grid.is_some())],
        "with --compact; --count makes a code for each of many",
    )?;
    let source = who.source(file.as_deref())?;
    let is_batch = matches!(source, Source::Batch(_));
    if let Some(out) = out {
        // One recipe can be edited where it lies. A batch would lose its bad lines, and a picture its pixels.
        let spared = file.as_deref().filter(|file| is_batch || *compact || Format::of(file).is_ok());
        check_distinct(out, &who.inputs(spared)?)?;
    }
    let one_a_line =
        is_batch || out.as_ref().is_some_and(|out| out.extension().is_some_and(|end| end == "jsonl"));
    let text = |document: &Document| match (*compact, one_a_line) {
        (true, _) => Ok(one_creature(document, "a code")?.to_code()),
        (false, true) => Ok(document.write().to_string()),
        (false, false) => Ok::<_, Error>(document.to_json()),
    };
    if let Source::One(document) = &source {
        let text = text(document)?;
        return write_text(out.as_deref(), |out| writeln!(out, "{text}"));
    }
    // The good lines of a batch are written even if some are bad.
    let mut verdict = Ok(());
    write_text(out.as_deref(), |out| {
        let failed = |source| Error::Io { action: "write".into(), source };
        match source.each(|document| writeln!(out, "{}", text(document)?).map_err(failed)) {
            Err(Error::Io { source, .. }) => return Err(source),
            outcome => verdict = outcome,
        }
        Ok(())
    })?;
    verdict
}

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
    };
    entry["doc"] = param.doc.into();
    (param.name, entry)
}
