//! Lists with one key, or one piece of JSON, on each line.

use std::io::BufRead;

use super::json::JsonCells;
use super::row::{Cells, Row, Rows, bare, is_fence, meant};
use super::text::{self, Text};
use crate::{Error, Result};

/// A first line that is one of these is more likely a header than somebody.
const HEADERS: &str = "key keys id ids uuid guid userid email emails emailaddress mail address name names fullname \
    user users username login handle";

pub(super) struct Lines<'a> {
    text: Text<'a>,
    number: u64,
    json: Option<JsonCells>,
}

/// A line without the empty cells and the quotes that a spreadsheet may have put round it.
fn key(line: &str) -> String {
    let cell = line.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
    let quoted = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    quoted.map_or_else(|| cell.to_owned(), |inner| inner.replace("\"\"", "\""))
}

impl<'a> Lines<'a> {
    pub(super) fn of_keys(text: Text<'a>, sample: &str) -> Result<Self> {
        let top = sample.lines().map(key).zip(1..).filter(|(key, _)| !key.is_empty()).take(3);
        for (word, number) in top {
            if HEADERS.split_whitespace().any(|header| header == bare(&word)) {
                return Err(Error::invalid(format!(
                    "{word:?} looks like the name of a column, so say that it is (--key {word:?}); if it is \
                     someone's key, put a header above it"
                ))
                .within(format!("row {number}")));
            }
        }
        Ok(Self { text, number: 0, json: None })
    }

    pub(super) fn of_json(text: Text<'a>) -> Self {
        Self { text, number: 0, json: Some(JsonCells::default()) }
    }
}

impl Rows for Lines<'_> {
    fn next_row(&mut self) -> Result<Option<Row>> {
        loop {
            let mut line = Vec::new();
            self.number += 1;
            self.text.read_until(b'\n', &mut line).map_err(text::failure)?;
            text::end_row(&mut self.text, self.number)?;
            if line.is_empty() {
                return Ok(None);
            }
            let line = String::from_utf8_lossy(&line);
            let key = key(&line);
            let cells = match &mut self.json {
                _ if key.is_empty() || is_fence(&key) => continue,
                Some(_) if key.starts_with("//") || key.starts_with('#') => continue,
                Some(json) => json.parse(line.trim().trim_end_matches(',').as_bytes()),
                None => Ok(Cells::of_key(&meant(&key))),
            };
            return Ok(Some(Row { number: self.number, cells }));
        }
    }
}
