//! What every kind of file starts with, its `format` and its `kind`, and telling it from a file that is not
//! ours.

use serde_json::Value as Json;

use super::json::{self, Member};
use super::seed::MAX_SEED;
use crate::{Error, Result, keyword};

/// The newest format. A file is written in the oldest that can hold it.
pub(crate) const NEWEST: u64 = 2;

const KINDS: [&str; 6] = ["creature", "board", "species", "cast", "pet", "pose"];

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

/// Parses a file that ought to be of some `kind`. One that does not even start as ours do is refused for
/// that, since what a parser makes of a picture helps nobody.
pub(crate) fn parse(bytes: &[u8], kind: &str) -> Result<Json> {
    if bytes.is_empty() {
        return Err(foreign(kind, ", as it is empty"));
    }
    if starts_as_ours(bytes) {
        return json::parse(bytes);
    }
    if is_fenced(bytes) {
        return Err(Error::invalid("this is Markdown; keep only the JSON between its ``` lines"));
    }
    Err(foreign(kind, ""))
}

/// Whether it is text with a Markdown fence in it, as a chat or a page gives for pasting.
pub(crate) fn is_fenced(bytes: &[u8]) -> bool {
    let is_fence = |line: &str| ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence));
    crate::decoding::decode(bytes).is_ok_and(|text| text.split(['\n', '\r']).any(is_fence))
}

/// Whether nothing but an object or a comment comes first, past the byte order mark and padding of any
/// encoding.
pub(crate) fn starts_as_ours(bytes: &[u8]) -> bool {
    let is_blank = |byte: &u8| byte.is_ascii_whitespace() || b"\0\xef\xbb\xbf\xfe\xff".contains(byte);
    matches!(bytes.iter().find(|byte| !is_blank(byte)), None | Some(b'{' | b'/'))
}

/// The entries of a file that ought to be of some `kind`, for each of the `keys` that such a file may have.
pub(crate) fn fields<'a, const N: usize>(
    json: &'a Json,
    wanted: &str,
    keys: [&'static str; N],
) -> Result<[Member<'a>; N]> {
    let stated = kind(json);
    let is_newer = json["format"].as_u64().is_some_and(|format| format > NEWEST);
    if !is_newer && !matches!(stated, Ok(Some(_))) {
        // A slip of the finger is better answered with the key that was meant.
        let given: Vec<_> = json::object(json)?.keys().filter(|key| key.trim() != "$schema").collect();
        let strange: Vec<_> = given.iter().filter(|key| !keyword::is_near_any(key, &keys)).collect();
        if let Some(key) = strange.first().filter(|_| 2 * strange.len() >= given.len()) {
            return Err(foreign(wanted, &format!(", as it has the key {:?}", keyword::excerpt(key))));
        }
    }
    match stated? {
        Some(kind) if kind != wanted => {
            let advice = match kind {
                "pet" => "; import it from the pet's menu, or give it to `menagerie pet --save`",
                "cast" => "; give it with --cast",
                "species" => "; give it with --species",
                "pose" => "; give it with --pose",
                _ => "",
            };
            Err(Error::invalid(format!("this is a {kind}, not a {wanted}{advice}")).under("kind"))
        }
        _ => json::fields(json, keys),
    }
}

/// Says what a file is not, and what would have opened.
pub(crate) fn foreign(kind: &str, reason: &str) -> Error {
    let (noun, what_opens) = match kind {
        "cast" => (kind, r#"a JSON file such as {"id": "acme", "extends": "storybook"}"#),
        "species" => (kind, r#"a JSON file such as {"id": "newt", "extends": "dinosaur"}"#),
        "pose" => (
            kind,
            r#"a JSON file such as {"kind": "pose", "seconds": 1, "keys": [{"at": 0.5, "crouch": 0.4}]}"#,
        ),
        "pet" => ("saved pet", "the JSON file that the pet's menu backs it up to, or any creature's recipe"),
        _ => (
            "recipe",
            r#"a creature or a board as JSON, such as {"seed": 7}, or a PNG or a glb that Menagerie made"#,
        ),
    };
    Error::invalid(format!("this is not a {noun}{reason}. What opens is {what_opens}"))
}
