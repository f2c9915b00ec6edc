//! `roll`: recipes, as JSON or as codes.

use std::path::Path;

use super::args::{Jobs, RollArgs};
use super::batch::Batch;
use super::input::{Source, is_list};
use super::output::{Namer, check_distinct, warn, write_text};
use crate::flags::{one_creature, refuse};
use crate::recipe::Document;
use crate::{Error, Result};

/// A file with one of these endings holds a picture or a sound, and was not meant to be replaced with text.
const MEDIA: [&str; 10] = ["png", "apng", "gif", "svg", "jpg", "jpeg", "webp", "pdf", "glb", "wav"];

pub(super) fn roll(RollArgs { file, compact, who, out }: &RollArgs) -> Result<()> {
    refuse(
        &[("--grid", *compact && who.grid.is_some())],
        "with --compact; --count makes a code for each of many",
    )?;
    let file = file.as_deref();
    let out = out.as_deref();
    out.map(check_is_text).transpose()?;
    let text = |document: &Document, on_one_line: bool| match (*compact, on_one_line) {
        (true, _) => one_creature(document, "a code")?.checked_code(),
        (false, true) => Ok(document.write().to_string()),
        (false, false) => Ok::<_, Error>(document.to_json()),
    };
    let write_one = |document: &Document, out: Option<&Path>| {
        let text = text(document, out.is_some_and(is_list))?;
        write_text(out, |out| writeln!(out, "{text}"))
    };
    if let Some(pattern) = out.filter(|out| Namer::is_pattern(out)) {
        let write = |document: &Document, path: &Path| write_one(document, Some(path)).map(|()| Vec::new());
        return Batch::new(who, file, Jobs { jobs: None }).run(pattern, |_| Ok(()), write);
    }

    let source = who.source(file)?;
    let is_batch = matches!(source, Source::Batch(_));
    if let Some(out) = out {
        // One recipe can be edited where it lies. A batch would lose its bad lines, and a code says less.
        check_distinct(out, &who.inputs(file.filter(|_| is_batch || *compact))?)?;
    }
    if let Source::One(document) = &source {
        return write_one(document, out);
    }
    if let Some(out) = out.filter(|out| !compact && has_ending(out, "json")) {
        let advice = "other programs expect that of a .jsonl file. For a file each, put {seed} in its name";
        warn("", [format!("{} holds one recipe a line; {advice}", out.display())]);
    }
    // The good lines of a batch are written even if some are bad.
    let mut verdict = Ok(());
    write_text(out, |out| {
        let failed = |source| Error::Io { action: "write".into(), source };
        match source.each(|document| writeln!(out, "{}", text(document, true)?).map_err(failed)) {
            Err(Error::Io { source, .. }) => return Err(source),
            outcome => verdict = outcome,
        }
        Ok(())
    })?;
    verdict
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

fn check_is_text(out: &Path) -> Result<()> {
    if !MEDIA.iter().any(|ending| has_ending(out, ending)) {
        return Ok(());
    }
    Err(Error::invalid(format!(
        "roll writes text, so it cannot write {}; name a .json file, or use `render` or `sound`",
        out.display()
    )))
}
