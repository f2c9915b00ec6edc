//! What every kind of file starts with: its `format` and its `kind`.

use serde_json::Value as Json;

use super::json;
use super::seed::MAX_SEED;
use crate::{Error, Result, keyword};

/// The newest format. A file is written in the oldest that can hold it.
pub(crate) const NEWEST: u64 = 2;

const KINDS: [&str; 5] = ["creature", "board", "species", "cast", "pet"];

/// The `format` that a file states, if any.
pub(crate) fn stated(json: &Json) -> Result<Option<u64>> {
    json::object(json)?;
    json::member(json, "format").read(number)
}

/// The number of a format that this release knows.
pub(super) fn number(json: &Json) -> Result<u64> {
    match json::integer(json, 1..=MAX_SEED)? {
        known @ ..=NEWEST => Ok(known),
        newer => Err(Error::invalid(format!(
            "format {newer} needs a newer Menagerie; this one reads up to {NEWEST}"
        ))),
    }
}

/// The `kind` that a file states, if any. A newer `format` is refused first, whatever else is in the file.
pub(crate) fn kind(json: &Json) -> Result<Option<&'static str>> {
    stated(json)?;
    json::member(json, "kind").read(|json| Ok(KINDS[keyword::find("kind", &json::scalar(json)?, &KINDS)?]))
}

/// Refuses a file that says it is something else.
pub(crate) fn expect_kind(json: &Json, wanted: &str) -> Result<()> {
    match kind(json)? {
        Some(kind) if kind != wanted => {
            Err(Error::invalid(format!("this is a {kind}, not a {wanted}")).under("kind"))
        }
        _ => Ok(()),
    }
}
