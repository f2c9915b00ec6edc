//! Lists in JSON. Each item is an object whose fields are its columns, or else just a key.

use std::io::Read;
use std::sync::Arc;

use serde_json::Value as Json;

use super::row::{Cells, Columns, Row, Rows, bare, is_fence, meant};
use super::text::{self, Text};
use crate::recipe::{FILE_LIMIT, json};
use crate::{Error, Result};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    Array,
    Lines,
    /// One row, or a wrapper round an array of them.
    Object,
}

impl Layout {
    /// None for a text that is not JSON, though it may start as `{6F9619FF-…}` or `[draft] Staff` does.
    pub(super) fn of(sample: &str) -> Option<Self> {
        let is_comment =
            |line: &str| ["//", "/*", "#"].iter().any(|mark| line.starts_with(mark)) || is_fence(line);
        let lines: Vec<_> = sample
            .lines()
            .filter(|line| !line.trim().is_empty() && !is_comment(line.trim()))
            .take(4)
            .collect();
        let mut marks = lines.iter().flat_map(|line| line.chars()).filter(|c| !c.is_whitespace());
        let is_whole =
            |line: &&str| line.starts_with('{') && line.trim_end().trim_end_matches(',').ends_with('}');
        match (marks.next()?, marks.next()?) {
            ('[', '{' | '[' | '"' | ']' | '/' | '-' | '0'..='9') => Some(Self::Array),
            ('{', '"') if lines.len() > 1 && lines.iter().any(is_whole) => Some(Self::Lines),
            ('{', '"' | '/' | '}') => Some(Self::Object),
            _ => None,
        }
    }
}

/// Turns items into cells. Those with the same fields as the last share its columns.
#[derive(Default)]
pub(super) struct JsonCells(Option<Arc<Columns>>);

impl JsonCells {
    pub(super) fn parse(&mut self, bytes: &[u8]) -> Result<Cells> {
        self.read(&json::parse(bytes)?)
    }

    fn read(&mut self, item: &Json) -> Result<Cells> {
        match item {
            Json::Object(_) => {}
            Json::Array(_) => return Err(Error::invalid("it is a list, and not an object or a key")),
            key => return Ok(Cells::of_key(&cell(key))),
        }
        let mut fields = Vec::new();
        flatten(item, "", &mut fields);
        let (names, values): (Vec<_>, _) = fields.into_iter().unzip();
        self.0.take_if(|last| last.names != names);
        Ok(Cells { columns: self.0.get_or_insert_with(|| Arc::new(Columns::new(names))).clone(), values })
    }
}

/// `{"hair": {"back": "bob"}}` has the column `hair.back`.
fn flatten(value: &Json, name: &str, fields: &mut Vec<(String, String)>) {
    let Json::Object(object) = value else { return fields.push((name.to_owned(), cell(value))) };
    for (key, value) in object {
        flatten(value, &if name.is_empty() { key.clone() } else { format!("{name}.{key}") }, fields);
    }
}

fn cell(value: &Json) -> String {
    match value {
        Json::Null => String::new(),
        Json::String(text) => meant(text),
        // It has lost digits, and is written as a spreadsheet would show that.
        Json::Number(number)
            if number.is_f64() && number.as_f64().is_some_and(|number| number.abs() > 9e15) =>
        {
            format!("{:E}", number.as_f64().unwrap_or_default()).replace('E', "E+")
        }
        Json::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join(","),
        other => meant(&other.to_string()),
    }
}

/// An array, cut into its items as it is read, so that it is never all in memory.
pub(super) struct Array<'a> {
    text: Text<'a>,
    /// How many brackets are open.
    depth: usize,
    number: u64,
    cells: JsonCells,
}

impl<'a> Array<'a> {
    pub(super) fn new(text: Text<'a>) -> Self {
        Self { text, depth: 0, number: 0, cells: JsonCells::default() }
    }

    fn byte(&mut self) -> Result<Option<u8>> {
        let mut byte = [0];
        Ok((self.text.read(&mut byte).map_err(text::failure)? == 1).then_some(byte[0]))
    }

    /// Adds to an item as far as the `end` of a string or a comment.
    fn read_past(&mut self, end: &[u8], item: &mut Vec<u8>) -> Result<()> {
        let start = item.len();
        while let Some(byte) = self.byte()? {
            item.push(byte);
            if byte == b'\\' && end == b"\"" {
                item.extend(self.byte()?);
            } else if item[start..].ends_with(end) {
                break;
            }
        }
        Ok(())
    }

    /// The next item, without its comments.
    fn item(&mut self) -> Result<Option<Vec<u8>>> {
        let mut item = Vec::new();
        while let Some(byte) = self.byte()? {
            match (byte, self.depth) {
                (b'/', _) => {
                    let end: &[u8] = if self.byte()? == Some(b'*') { b"*/" } else { b"\n" };
                    self.read_past(end, &mut Vec::new())?;
                }
                (b'#' | b'`', 0) => self.read_past(b"\n", &mut Vec::new())?,
                (b'[', 0) => self.depth = 1,
                (_, 0) if byte.is_ascii_whitespace() => {}
                (_, 0) => {
                    return Err(Error::invalid("not valid JSON: there is more after the end of the list"));
                }
                (b',' | b']', 1) => {
                    self.depth -= usize::from(byte == b']');
                    if !item.trim_ascii().is_empty() {
                        return Ok(Some(item));
                    }
                }
                _ => {
                    item.push(byte);
                    match byte {
                        b'"' => self.read_past(b"\"", &mut item)?,
                        b'[' | b'{' => self.depth += 1,
                        b']' | b'}' => self.depth = (self.depth - 1).max(1),
                        _ => {}
                    }
                }
            }
        }
        text::end_row(&mut self.text, self.number)?;
        match self.depth {
            0 => Ok(None),
            _ => Err(Error::invalid(format!(
                "not valid JSON: it is cut off, or a bracket is missing, in row {}",
                self.number
            ))),
        }
    }
}

impl Rows for Array<'_> {
    fn next_row(&mut self) -> Result<Option<Row>> {
        self.number += 1;
        let item = self.item()?;
        text::end_row(&mut self.text, self.number)?;
        Ok(item.map(|item| Row { number: self.number, cells: self.cells.parse(&item) }))
    }
}

/// The rows of one object, which is read whole.
pub(super) struct Wrapped {
    items: std::vec::IntoIter<Json>,
    number: u64,
    cells: JsonCells,
}

impl Wrapped {
    pub(super) fn open(mut text: Text, key: &str) -> Result<Self> {
        let mut bytes = Vec::new();
        text.set_limit(FILE_LIMIT as u64 + 1);
        text.read_to_end(&mut bytes).map_err(text::failure)?;
        let mut whole = json::parse(&bytes)?;
        let fields = || whole.as_object().into_iter().flatten();
        let lists: Vec<_> =
            fields().filter(|(_, value)| value.is_array()).map(|(name, _)| name.clone()).collect();
        let has_key = fields().any(|(name, value)| !value.is_array() && bare(name) == bare(key));
        let items = match &lists[..] {
            [name] if !has_key => whole[name].as_array_mut().map(std::mem::take).unwrap_or_default(),
            [first, second, ..] if !has_key => {
                return Err(Error::invalid(format!(
                    "either {first:?} or {second:?} could be the list; give just one"
                )));
            }
            _ => vec![whole],
        };
        Ok(Self { items: items.into_iter(), number: 0, cells: JsonCells::default() })
    }
}

impl Rows for Wrapped {
    fn next_row(&mut self) -> Result<Option<Row>> {
        self.number += 1;
        Ok(self.items.next().map(|item| Row { number: self.number, cells: self.cells.read(&item) }))
    }
}
