//! What is known about a document besides its own text.

use serde_json::Value as Json;

use super::cast::Cast;
use super::extras::{self, Outfitter};
use super::species::Pins;
use super::{format, json};
use crate::keyword::{self, excerpt};
use crate::parts::Extra;
use crate::{Error, Result};

#[derive(Clone, Debug, Default)]
pub(crate) struct Reading {
    /// The cast of a typed document that names none, and a user's own for one that names it.
    pub(crate) cast: Option<Cast>,
    /// These are rolled with what the document leaves out, and replace what it states.
    pub(crate) pins: Pins,
    /// Where the files that its extras name are, if it may name any.
    pub(crate) beside: Option<Beside>,
}

/// The files beside a document's own.
#[derive(Clone, Debug)]
pub(crate) struct Beside {
    pub(crate) path: String,
    pub(crate) read: fn(&str) -> std::io::Result<Vec<u8>>,
    pub(crate) outfit: Outfitter,
}

/// The path of a file that another names.
pub(super) fn path_from(naming: &str, name: &str) -> String {
    let folder = naming.rfind(['/', '\\']).filter(|_| !std::path::Path::new(name).is_absolute());
    format!("{}{name}", folder.map_or("", |end| &naming[..=end]))
}

/// The format and the cast that a document says it has. A creature that says neither has its board's.
#[derive(Clone, Debug, Default)]
pub(super) struct Heading {
    pub(super) format: Option<u64>,
    cast: Option<String>,
}

impl Heading {
    pub(super) fn read(json: &Json, outer: &Self) -> Result<Self> {
        let format = format::stated(json)?;
        Ok(match json::member(json, "cast").read(json::scalar)? {
            // To name a cast takes format 2, whatever was there before it was typed in.
            Some(cast) => Self { format: Some(format.unwrap_or(2).max(2)), cast: Some(cast) },
            None if format == Some(1) => Self { format, cast: None },
            None => Self { format: format.or(outer.format), cast: outer.cast.clone() },
        })
    }
}

impl Reading {
    pub(super) fn extras(&self, json: &Json) -> Result<Vec<Extra>> {
        let Some(Beside { path, read, outfit }) = &self.beside else { return extras::read_alone(json) };
        outfit(json, &mut |name| {
            let path = path_from(path, name);
            read(&path).map_err(|error| Error::invalid(format!("cannot read {path}: {error}")))
        })
    }

    /// The cast of a document. One that is `whole` rolls nothing that shows, so it does not need the cast's file.
    pub(super) fn cast_of(&self, heading: &Heading, whole: bool) -> Result<Cast> {
        let classic = Cast::classic();
        let id = heading.cast.as_deref().or((heading.format == Some(1)).then(|| classic.id()));
        let given = self
            .cast
            .as_ref()
            .filter(|cast| id.is_none_or(|id| keyword::plain(id) == keyword::plain(cast.id())));
        let cast = match (given, id) {
            (Some(given), _) => given.clone(),
            (None, None) => classic.clone(),
            (None, Some(id)) => match Cast::named(id) {
                Ok(cast) => cast,
                Err(_) if whole => Cast::missing(id),
                Err(error) => return Err(unless_a_file(id, "cast", needs_file(id, &error)).under("cast")),
            },
        };
        cast.pinned(&self.pins)
    }
}

fn needs_file(id: &str, unknown: &Error) -> Error {
    let advice = format!("If {:?} is a cast of your own, give its file too, with --cast", excerpt(id));
    Error::invalid(format!("{unknown}. {advice}"))
}

/// The error for an unknown id, unless that is plainly the name of a file.
pub(super) fn unless_a_file(id: &str, kind: &str, unknown: Error) -> Error {
    if !id.to_lowercase().ends_with(".json") {
        return unknown;
    }
    let file = excerpt(id);
    let advice = match kind {
        "cast" => format!("Put the cast's \"id\" here, and give its file with --cast {file}"),
        _ => format!("`menagerie roll --species {file}` writes a recipe that holds all it needs"),
    };
    Error::invalid(format!("{file:?} is a file, and a recipe opens no others. {advice}"))
}
