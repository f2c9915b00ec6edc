//! Recipes from files and standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use super::output::{note, warn};
use crate::decoding::decode;
use crate::export::{carries_recipe, unreadable};
use crate::flags::{Unseen, mismatch, read_document};
use crate::parts::Extra;
use crate::recipe::{Document, FILE_LIMIT, Reading, Recipe, format, json};
use crate::{Error, Result};

/// How much of a stream is read to tell what it is.
const PEEK: usize = 1 << 20;

/// What a command works on.
#[expect(clippy::large_enum_variant, reason = "a command has only one")]
pub(super) enum Source {
    One(Document),
    /// Read as they are needed, so a batch may be of any length.
    Batch(Box<dyn Iterator<Item = Entry>>),
}

/// One of a batch, and where it came from.
pub(super) struct Entry {
    pub(super) place: String,
    pub(super) document: Result<Document>,
}

/// How a batch is going.
#[derive(Default)]
pub(super) struct Tally {
    all: usize,
    bad: usize,
}

impl Tally {
    /// Bad input is reported. A failure of the system is handed back, as the rest would meet it too.
    pub(super) fn count(&mut self, outcome: Result<()>) -> Result<()> {
        self.all += 1;
        match outcome {
            Err(error) if !matches!(error, Error::Io { .. }) => {
                note(&format!("error: {error}"));
                self.bad += 1;
                Ok(())
            }
            outcome => outcome,
        }
    }

    /// `fate` says what became of those that were bad.
    pub(super) fn verdict(self, fate: &str) -> Result<()> {
        if self.bad == 0 {
            Ok(())
        } else {
            Err(Error::invalid(format!("{} of {} {fate}", self.bad, self.all)))
        }
    }
}

impl Source {
    /// Works on each document in turn.
    pub(super) fn each(self, mut work: impl FnMut(&Document) -> Result<()>) -> Result<()> {
        let (batch, mut tally) = match self {
            Self::One(document) => return work(&document),
            Self::Batch(batch) => (batch, Tally::default()),
        };
        for Entry { place, document } in batch {
            tally
                .count(document.and_then(|document| work(&document)).map_err(|error| error.within(place)))?;
        }
        tally.verdict("recipes failed")
    }
}

impl Unseen {
    /// The same source, which warns once it has all been read.
    pub(super) fn watching(mut self, source: Source) -> Source {
        let mut entries = match source {
            Source::One(ref document) => {
                self.warn_for(document.creatures());
                return source;
            }
            Source::Batch(entries) => entries,
        };
        Source::Batch(Box::new(std::iter::from_fn(move || {
            let entry = entries.next();
            match &entry {
                Some(Entry { document: Ok(document), .. }) => self.meet(document.creatures()),
                None => self.warn_for(&[]),
                _ => {}
            }
            entry
        })))
    }
}

/// How many recipes a batch holds, if it is a file that can be read twice.
pub(super) fn count_lines(path: &Path) -> Option<u64> {
    let file = path.is_file().then(|| File::open(path).ok())??;
    Some(lines(BufReader::new(file)).count() as u64)
}

/// Standard input as text, up to just past the limit on a file's size.
pub(super) fn piped_text() -> Result<String> {
    let mut bytes = Vec::new();
    let read = io::stdin().lock().take(FILE_LIMIT as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| unreadable("standard input", &error))?;
    decode(&bytes).map_err(|error| error.within("standard input"))
}

fn is_json(bytes: &[u8]) -> bool {
    json::parse(bytes).is_ok()
}

fn is_whole((_, line): &(usize, Vec<u8>)) -> bool {
    line.trim_ascii().ends_with(b"}") && is_json(line)
}

/// Whether one of the first lines is a recipe by itself. The others may be bad.
fn has_whole_line(start: &[u8]) -> bool {
    lines(start).flatten().take(3).any(|line| is_whole(&line))
}

/// Whether the first two lines both are, which shows a batch whatever its file is called.
fn has_two_lines(start: &[u8]) -> bool {
    let first: Vec<_> = lines(start).flatten().take(2).collect();
    first.len() == 2 && first.iter().all(is_whole)
}

/// Whether a file's name says that it holds one recipe a line.
pub(super) fn is_list(path: &Path) -> bool {
    path.extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("jsonl") || end.eq_ignore_ascii_case("ndjson"))
}

/// Opens a file, or standard input for `-`, and reads every creature in it as the flags ask.
pub(super) fn open(path: &Path, reading: Reading) -> Result<Source> {
    let piped = path == Path::new("-");
    let name = if piped { "standard input".to_owned() } else { path.display().to_string() };
    let parse = move |bytes: &[u8], place: &str| -> Result<Document> {
        let document = read_document(bytes, &reading)?;
        warn(place, mismatch(&document));
        let own = document
            .creatures()
            .iter()
            .flat_map(Recipe::extras)
            .filter(|extra| !reading.pins.extras.contains(extra));
        warn(place, own.filter_map(Extra::warning));
        Ok(document)
    };
    let listed = is_list(path);
    let mut reader: Box<dyn BufRead> = match piped {
        true => Box::new(io::stdin().lock()),
        false => Box::new(BufReader::new(File::open(path).map_err(|error| unreadable(&name, &error))?)),
    };
    let mut start = Vec::new();
    let mut read_on = |start: &mut Vec<u8>, most: usize| {
        reader
            .by_ref()
            .take((most - start.len()) as u64)
            .read_to_end(start)
            .map_err(|error| unreadable(&name, &error))
    };
    read_on(&mut start, PEEK)?;
    // UTF-16 cannot be split into lines by its bytes.
    let wide = start.iter().take(4).any(|&byte| byte == 0);
    let looks_listed =
        |start: &[u8]| if piped || listed { has_whole_line(start) } else { has_two_lines(start) };
    // A long batch shows what it is from its first lines, and is never all in memory.
    if wide || carries_recipe(&start) || !looks_listed(&start) {
        read_on(&mut start, FILE_LIMIT + 1)?;
    }
    if carries_recipe(&start) || start.trim_ascii().is_empty() {
        return parse(&start, &name).map(Source::One).map_err(|error| error.within(name));
    }
    if wide && let Ok(text) = decode(&start) {
        start = text.into_bytes();
    }
    let is_foreign = || lines(&start[..]).flatten().take(3).all(|(_, line)| !format::starts_as_ours(&line));
    let is_batch = if listed {
        looks_listed(&start) || !(wide || is_foreign())
    } else {
        looks_listed(&start) && !is_json(&start) && !format::is_fenced(&start)
    };
    if !is_batch {
        // One recipe, or one that is broken, or something else altogether.
        return parse(&start, &name).map(Source::One).map_err(|error| error.within(name));
    }
    let entries = lines(Cursor::new(start).chain(reader)).map(move |line| match line {
        Ok((number, line)) => {
            let place = format!("{name}, line {number}");
            Entry { document: parse(&line, &place), place }
        }
        Err(source) => {
            Entry { place: name.clone(), document: Err(Error::Io { action: format!("read {name}"), source }) }
        }
    });
    Ok(Source::Batch(Box::new(entries)))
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
