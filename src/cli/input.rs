//! Recipes from files and standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use super::output::note;
use crate::creature::{Document, FILE_LIMIT, Setting, decode, is_json};
use crate::export::{read_file, unreadable};
use crate::{Error, Result};

/// What a command works on.
pub(super) enum Source {
    One(Document),
    /// Read as they are needed, so a batch may be of any length.
    Batch(Box<dyn Iterator<Item = Result<Document>>>),
}

impl Source {
    /// Works on each document. In a batch, bad input is reported and the rest go on.
    pub(super) fn each(self, mut work: impl FnMut(&Document) -> Result<()>) -> Result<()> {
        let batch = match self {
            Self::One(document) => return work(&document),
            Self::Batch(batch) => batch,
        };
        let (mut all, mut bad) = (0, 0);
        for document in batch {
            all += 1;
            match document.and_then(|document| work(&document)) {
                Ok(()) => {}
                Err(error @ Error::Io { .. }) => return Err(error),
                Err(error) => {
                    note(&format!("error: {error}"));
                    bad += 1;
                }
            }
        }
        if bad == 0 { Ok(()) } else { Err(Error::invalid(format!("{bad} of {all} recipes failed"))) }
    }
}

/// Standard input as text, up to just past the limit on a file's size.
pub(super) fn piped_text() -> Result<String> {
    let mut bytes = Vec::new();
    let read = io::stdin().lock().take(FILE_LIMIT as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| unreadable("standard input", &error))?;
    decode(&bytes).map_err(|error| error.within("standard input"))
}

/// Opens a file, or standard input for `-`, and applies `settings` to every creature in it.
pub(super) fn open(path: &Path, settings: Vec<Setting>) -> Result<Source> {
    let piped = path == Path::new("-");
    let name = if piped { "standard input".to_owned() } else { path.display().to_string() };
    let parse = move |bytes: &[u8]| {
        let mut document = Document::from_json(bytes)?;
        for recipe in document.creatures_mut() {
            settings.iter().for_each(|setting| recipe.set(setting));
        }
        Ok::<_, Error>(document)
    };
    let listed = path
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("jsonl") || end.eq_ignore_ascii_case("ndjson"));
    if !piped && !listed {
        return parse(&read_file(path)?).map(Source::One).map_err(|error| error.within(name));
    }
    let mut reader: Box<dyn BufRead> = match piped {
        true => Box::new(io::stdin().lock()),
        false => Box::new(BufReader::new(File::open(path).map_err(|error| unreadable(&name, &error))?)),
    };
    let mut start = Vec::new();
    reader
        .by_ref()
        .take(FILE_LIMIT as u64 + 1)
        .read_to_end(&mut start)
        .map_err(|error| unreadable(&name, &error))?;
    if (piped && is_json(&start)) || start.trim_ascii().is_empty() {
        return parse(&start).map(Source::One).map_err(|error| error.within(name));
    }
    if start.iter().take(4).any(|&byte| byte == 0) {
        // UTF-16 cannot be split into lines by its bytes.
        start = decode(&start).map_err(|error| error.within(&name))?.into_bytes();
    }
    if piped
        && !lines(&start[..])
            .take(3)
            .any(|line| line.is_ok_and(|(_, line)| line.trim_ascii().ends_with(b"}") && is_json(&line)))
    {
        // Not one recipe a line, but one that is broken.
        return parse(&start).map(Source::One).map_err(|error| error.within(name));
    }
    let documents = lines(Cursor::new(start).chain(reader)).map(move |line| {
        let (number, line) = line.map_err(|source| Error::Io { action: format!("read {name}"), source })?;
        parse(&line).map_err(|error| error.within(format!("{name}, line {number}")))
    });
    Ok(Source::Batch(Box::new(documents)))
}

/// The numbered lines that are not blank or comments, whatever ends them. A line that is past the
/// limit is cut just past it, and is the last.
fn lines(reader: impl BufRead) -> impl Iterator<Item = io::Result<(usize, Vec<u8>)>> {
    let (mut bytes, mut number, mut done) = (reader.bytes().peekable(), 0, false);
    std::iter::from_fn(move || {
        while !done {
            let mut line = Vec::new();
            number += 1;
            loop {
                match bytes.next() {
                    Some(Err(error)) => return Some(Err(error)),
                    Some(Ok(b'\n')) => break,
                    Some(Ok(b'\r')) => {
                        bytes.next_if(|byte| matches!(byte, Ok(b'\n')));
                        break;
                    }
                    Some(Ok(byte)) if line.len() <= FILE_LIMIT => line.push(byte),
                    _ => {
                        done = true;
                        break;
                    }
                }
            }
            let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
            if !(text.is_empty() || text.starts_with(b"//") || text.starts_with(b"#")) {
                return Some(Ok((number, line)));
            }
        }
        None
    })
}
