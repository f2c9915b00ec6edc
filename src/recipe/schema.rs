//! The JSON Schema of a recipe, made from the parts' declarations.

use serde_json::{Value as Json, json};

use super::board::MOST_CREATURES;
use super::cast::Cast;
use super::choices::{MOST_SPECIES, material_slots};
use super::extras::MOST_EXTRAS;
use super::format::NEWEST;
use super::json::short;
use super::seed::MAX_SEED;
use super::species::Species;
use crate::keyword::Keyword;
use crate::params::{Kind, Param};
use crate::parts::{Attachment, Base, Extra, PartInfo, parts};

/// A JSON Schema (draft 7) for creatures and boards, as they are written. Reading forgives more than it does.
pub fn schema() -> String {
    let creature = json!({
        "name": { "type": "string", "pattern": "\\S", "maxLength": 256 },
        "species": id(Species::ids()),
        "archetype": { "type": "string" },
        "base": { "enum": Base::NAMES },
        "base_chosen": { "type": "boolean" },
        "parts": object(parts().iter().map(|info| (info.id, part(info))).collect()),
        "extras": extras(),
    });
    let a_creature = json!({ "$ref": "#/definitions/creature" });
    let board = json!({
        "columns": whole(1, MOST_CREATURES as u64),
        "choices": object(json!({
            "cast": id(Cast::ids()),
            "species": { "type": "array", "items": id(Species::ids()), "maxItems": MOST_SPECIES },
            "material": param(material_slots()[0].param()),
            "kept": { "type": "array", "items": whole(0, MOST_CREATURES as u64 - 1) },
        })),
        "creatures": { "type": "array", "items": a_creature, "minItems": 1, "maxItems": MOST_CREATURES },
    });
    let definitions = json!({
        "creature": document("creature", creature, [&["seed"], &["name"]]),
        "board": document("board", board, [&["creatures"], &["kind", "seed"]]),
    });
    whole_schema("recipe", &["creature", "board"], definitions)
}

/// A schema for any of some `kinds`, each of which is among its `definitions`.
pub(crate) fn whole_schema(noun: &str, kinds: &[&str], definitions: Json) -> String {
    let schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": format!("A Menagerie {noun}"),
        "anyOf": Json::from_iter(kinds.iter().map(|kind| json!({ "$ref": format!("#/definitions/{kind}") }))),
        "definitions": definitions,
    });
    format!("{schema:#}")
}

/// An object with what every kind of file may start with.
pub(crate) fn file(kind: &str, mut properties: Json) -> Json {
    properties["$schema"] = json!({ "type": "string" });
    properties["format"] = whole(1, NEWEST);
    properties["kind"] = json!({ "const": kind });
    object(properties)
}

/// It has to hold all the keys of one of the lists that it `needs`.
fn document(kind: &str, mut properties: Json, needs: [&[&str]; 2]) -> Json {
    properties["cast"] = id(Cast::ids());
    properties["seed"] = whole(0, MAX_SEED);
    let mut schema = file(kind, properties);
    schema["anyOf"] = needs.iter().map(|keys| json!({ "required": keys })).collect();
    schema
}

pub(super) fn extras() -> Json {
    let within = |[least, most]: [f32; 2]| number(least, most);
    let points = Attachment::NAMES.iter().map(|name| name.replace('-', "_"));
    let extra = object(json!({
        "name": { "type": "string" },
        "at": { "enum": Json::from_iter(points) },
        "file": { "type": "string", "description": "An SVG, by its path from this file." },
        "art": { "type": "object", "required": ["size"], "description": "The same, as resolved paths." },
        "scale": within(Extra::SCALES),
        "offset": { "type": "array", "items": within(Extra::OFFSETS), "minItems": 2, "maxItems": 2 },
        "angle": within(Extra::ANGLES),
        "behind": { "type": "boolean" },
    }));
    let mut extra = needing(extra, &["at"]);
    extra["oneOf"] = json!([{ "required": ["file"] }, { "required": ["art"] }]);
    json!({ "type": "array", "items": extra, "maxItems": MOST_EXTRAS })
}

fn part(info: &PartInfo) -> Json {
    let params = object(info.params.iter().map(|each| (each.name, param(each))).collect());
    object(json!({ "params": params, "lock": { "type": "boolean" }, "reroll": whole(0, u32::MAX.into()) }))
}

pub(super) fn param(param: &Param) -> Json {
    let mut schema = match param.kind {
        Kind::Number { min, max } => number(min, max),
        Kind::Flag => json!({ "type": "boolean" }),
        Kind::Choice(choices) => json!({ "enum": choices }),
        Kind::Color => json!({ "type": "string", "pattern": "^#?([0-9a-fA-F]{3}){1,2}$" }),
        Kind::OwnColor => json!({ "type": "string", "pattern": "^(auto|#?([0-9a-fA-F]{3}){1,2})$" }),
    };
    schema["description"] = param.doc.into();
    schema
}

/// A user's own ids are as good as those that are built in.
pub(super) fn id(built_in: impl Iterator<Item = &'static str>) -> Json {
    json!({ "type": "string", "minLength": 1, "examples": built_in.collect::<Json>() })
}

pub(crate) fn number(min: f32, max: f32) -> Json {
    json!({ "type": "number", "minimum": short(min), "maximum": short(max) })
}

pub(crate) fn needing(mut object: Json, keys: &[&str]) -> Json {
    object["required"] = keys.into();
    object
}

pub(crate) fn object(properties: Json) -> Json {
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

pub(super) fn whole(min: u64, max: u64) -> Json {
    json!({ "type": "integer", "minimum": min, "maximum": max })
}
