//! Reading JSON as people save and type it, and the pieces that every kind of file shares.

use std::ops::RangeInclusive;

use serde_json::{Map, Value as Json, json};

use super::unique_keys::{UniqueKeys, given_twice};
use crate::decoding::decode;
use crate::keyword::{self, excerpt};
use crate::params::{FromValue, Kind, Value, WEIGHT};
use crate::{Error, Result};

/// The most bytes in a file, or in one line of a batch.
pub(crate) const FILE_LIMIT: usize = 64 << 20;

const DEPTH_LIMIT: usize = 32;

/// The most values in one file. A full board holds about half as many. Without it, a file of
/// nothing but tiny values would take gigabytes to parse.
const VALUE_LIMIT: usize = 2_000_000;

/// Parses UTF-8 or UTF-16, with or without a byte order mark, comments and trailing commas.
pub(crate) fn parse(bytes: &[u8]) -> Result<Json> {
    if bytes.len() > FILE_LIMIT {
        return Err(Error::limit("the file", "64 MiB"));
    }
    let mut text = decode(bytes)?.into_bytes();
    // A carriage return on its own ends a line too.
    for index in 0..text.len() {
        if text[index] == b'\r' && text.get(index + 1) != Some(&b'\n') {
            text[index] = b'\n';
        }
    }
    tidy(&mut text)?;
    if text.trim_ascii().is_empty() {
        return Err(Error::invalid("it is empty; the shortest recipe is {\"seed\": 7}"));
    }
    serde_json::from_slice(&text).map(|UniqueKeys(json)| json).map_err(|error| {
        let mut documents = serde_json::Deserializer::from_slice(&text).into_iter::<UniqueKeys>();
        let mut next_is_object = || matches!(documents.next(), Some(Ok(UniqueKeys(Json::Object(_)))));
        Error::invalid(if error.is_data() {
            error.to_string()
        } else if next_is_object() && next_is_object() {
            "it holds more than one recipe. The command line takes those as a batch, one to a line".to_owned()
        } else {
            format!("not valid JSON: {error}")
        })
    })
}

/// Blanks out comments and trailing commas, and checks depth and size before anything is built. It is one
/// pass, so that a file at the size limit is still refused quickly.
fn tidy(text: &mut [u8]) -> Result<()> {
    let mut depth = 0_usize;
    let mut values = 0;
    // Where the last thing was, if it was a comma.
    let mut comma: Option<usize> = None;
    let mut quoted = false;
    let mut escaped = false;
    for index in 0..text.len() {
        let byte = text[index];
        if quoted {
            quoted = escaped || byte != b'"';
            escaped = !escaped && byte == b'\\';
            continue;
        }
        match byte {
            b'"' => quoted = true,
            b'/' => {
                blank_comment(&mut text[index..])?;
                continue;
            }
            b'{' | b'[' => depth += 1,
            b'}' | b']' => {
                depth = depth.saturating_sub(1);
                if let Some(trailing) = comma {
                    text[trailing] = b' ';
                }
            }
            _ if byte.is_ascii_whitespace() => continue,
            _ => {}
        }
        comma = (byte == b',').then_some(index);
        values += usize::from(matches!(byte, b',' | b'{' | b'['));
        if depth > DEPTH_LIMIT {
            return Err(Error::limit("the nesting", "32 levels"));
        }
        if values > VALUE_LIMIT {
            return Err(Error::limit("the file", "2 million values"));
        }
    }
    Ok(())
}

/// Blanks out the comment that `text` starts with. Line breaks stay, so that later errors name the right line.
fn blank_comment(text: &mut [u8]) -> Result<()> {
    let length = match &*text {
        [b'/', b'/', ..] => text.iter().position(|&byte| byte == b'\n').or(Some(text.len())),
        [b'/', b'*', rest @ ..] => rest.windows(2).position(|pair| pair == b"*/").map(|inside| inside + 4),
        _ => None,
    };
    let length = length
        .ok_or_else(|| Error::invalid("not valid JSON: a comment is left open, or a / stands alone"))?;
    for byte in text[..length].iter_mut().filter(|byte| **byte != b'\n') {
        *byte = b' ';
    }
    Ok(())
}

/// An object's entries for each of `keys`, in that order. `null` counts as left out.
pub(crate) fn fields<'a, const N: usize>(json: &'a Json, keys: [&'static str; N]) -> Result<[Member<'a>; N]> {
    let mut found = keys.map(|key| Member { key, json: None });
    for (key, value) in object(json)?.iter().filter(|(key, _)| key.trim() != "$schema") {
        let field = &mut found[keyword::find("key", key, &keys)?];
        if field.json.is_some() {
            return Err(given_twice(field.key));
        }
        field.json = Some(value).filter(|value| !value.is_null());
    }
    Ok(found)
}

/// An object's entries, each with what `find` makes of its key. `null` counts as left out.
pub(crate) fn entries<T: PartialEq>(
    json: &Json,
    find: impl Fn(&str) -> Result<T>,
) -> Result<Vec<(T, &str, &Json)>> {
    let mut entries = Vec::new();
    for (key, value) in object(json)?.iter().filter(|(_, value)| !value.is_null()) {
        let found = find(key)?;
        // Keys forgive case and spelling, so two may mean the same.
        if entries.iter().any(|(other, _, _)| *other == found) {
            return Err(given_twice(key));
        }
        entries.push((found, key.as_str(), value));
    }
    Ok(entries)
}

/// An entry that may be missing.
#[derive(Clone, Copy)]
pub(crate) struct Member<'a> {
    key: &'static str,
    json: Option<&'a Json>,
}

impl<'a> Member<'a> {
    pub(crate) fn is_given(self) -> bool {
        self.json.is_some()
    }

    /// Reads the entry, and puts its key on the path of any error.
    pub(crate) fn read<T>(self, read: impl FnOnce(&'a Json) -> Result<T>) -> Result<Option<T>> {
        self.json.map(read).transpose().map_err(|error| error.under(self.key))
    }
}

/// One entry of an object, whatever else is in it.
pub(crate) fn member<'a>(json: &'a Json, key: &'static str) -> Member<'a> {
    let found = json.as_object().into_iter().flatten().find(|(name, _)| keyword::plain(name) == key);
    Member { key, json: found.map(|(_, value)| value).filter(|value| !value.is_null()) }
}

/// Reads each item of a list. A single value counts as a list of one.
pub(crate) fn items<T>(json: &Json, mut read: impl FnMut(&Json) -> Result<T>) -> Result<Vec<T>> {
    let Json::Array(list) = json else { return Ok(vec![read(json)?]) };
    let item = |(index, json)| read(json).map_err(|error| error.under(format!("[{index}]")));
    list.iter().enumerate().map(item).collect()
}

pub(crate) fn object(json: &Json) -> Result<&Map<String, Json>> {
    json.as_object().ok_or_else(|| unexpected(json, "an object in { }"))
}

pub(crate) fn unexpected(json: &Json, wanted: &str) -> Error {
    let found = match json {
        Json::Array(_) => "a list".to_owned(),
        Json::Object(_) => "an object".to_owned(),
        other => excerpt(&other.to_string()),
    };
    Error::invalid(format!("expected {wanted}, found {found}"))
}

/// A string, number or flag as text, so that `7` and `"7"` read alike.
pub(crate) fn scalar(json: &Json) -> Result<String> {
    match json {
        Json::String(text) => Ok(text.clone()),
        Json::Number(_) | Json::Bool(_) => Ok(json.to_string()),
        _ => Err(unexpected(json, "a single value")),
    }
}

pub(crate) fn integer(json: &Json, range: RangeInclusive<u64>) -> Result<u64> {
    let wanted = || unexpected(json, &format!("a whole number from {} to {}", range.start(), range.end()));
    let number: f64 = scalar(json).ok().and_then(|text| text.trim().parse().ok()).ok_or_else(wanted)?;
    Some(number as u64).filter(|&whole| whole as f64 == number && range.contains(&whole)).ok_or_else(wanted)
}

pub(crate) fn number(json: &Json, range: RangeInclusive<f32>) -> Result<f32> {
    let (min, max) = range.into_inner();
    Kind::Number { min, max }.parse(&scalar(json)?).map(f32::read)
}

pub(crate) fn flag(json: &Json) -> Result<bool> {
    Kind::Flag.parse(&scalar(json)?).map(bool::read)
}

pub(crate) fn weight(json: &Json) -> Result<f32> {
    WEIGHT.parse(&scalar(json)?).map(f32::read)
}

/// A number with the digits that it has as an `f32`, so that 0.1 stays 0.1.
pub(crate) fn short(number: f32) -> Json {
    json!(number.to_string().parse::<f64>().unwrap_or_default())
}

pub(crate) fn value(kind: Kind, value: Value) -> Json {
    match value {
        Value::Number(number) => short(number),
        Value::Flag(flag) => flag.into(),
        Value::Choice(_) | Value::Color(_) | Value::Auto => kind.text(value).into(),
    }
}
