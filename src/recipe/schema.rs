//! The JSON Schema of a recipe, made from the parts' declarations.

use serde_json::{Value as Json, json};

use super::board::MOST_CREATURES;
use super::cast::Cast;
use super::choices::{MOST_SPECIES, material_slots};
use super::format::NEWEST;
use super::json::short;
use super::seed::MAX_SEED;
use super::species::Species;
use crate::keyword::Keyword;
use crate::params::{Kind, Param};
use crate::parts::{Base, PartInfo, parts};

/// A JSON Schema (draft 7) for creatures and boards, as they are written. Reading forgives more than it does.
pub fn schema() -> String {
    let creature = json!({
        "name": { "type": "string", "pattern": "\\S", "maxLength": 256 },
        "species": id(Species::ids()),
        "archetype": { "type": "string" },
        "base": { "enum": Base::NAMES },
        "base_chosen": { "type": "boolean" },
        "parts": object(parts().iter().map(|info| (info.id, part(info))).collect()),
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
    let schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Menagerie recipe",
        "anyOf": [a_creature, { "$ref": "#/definitions/board" }],
        "definitions": {
            "creature": document("creature", creature, [&["seed"], &["name"]]),
            "board": document("board", board, [&["creatures"], &["kind", "seed"]]),
        },
    });
    format!("{schema:#}")
}

/// It has to hold all the keys of one of the lists that it `needs`.
fn document(kind: &str, mut properties: Json, needs: [&[&str]; 2]) -> Json {
    properties["$schema"] = json!({ "type": "string" });
    properties["format"] = whole(1, NEWEST);
    properties["kind"] = json!({ "const": kind });
    properties["cast"] = id(Cast::ids());
    properties["seed"] = whole(0, MAX_SEED);
    let mut schema = object(properties);
    schema["anyOf"] = needs.iter().map(|keys| json!({ "required": keys })).collect();
    schema
}

fn part(info: &PartInfo) -> Json {
    let params = object(info.params.iter().map(|each| (each.name, param(each))).collect());
    object(json!({ "params": params, "lock": { "type": "boolean" }, "reroll": whole(0, u32::MAX.into()) }))
}

fn param(param: &Param) -> Json {
    let mut schema = match param.kind {
        Kind::Number { min, max } => {
            json!({ "type": "number", "minimum": short(min), "maximum": short(max) })
        }
        Kind::Flag => json!({ "type": "boolean" }),
        Kind::Choice(choices) => json!({ "enum": choices }),
        Kind::Color => json!({ "type": "string", "pattern": "^#?([0-9a-fA-F]{3}){1,2}$" }),
        Kind::OwnColor => json!({ "type": "string", "pattern": "^(auto|#?([0-9a-fA-F]{3}){1,2})$" }),
    };
    schema["description"] = param.doc.into();
    schema
}

/// A user's own ids are as good as those that are built in.
fn id(built_in: impl Iterator<Item = &'static str>) -> Json {
    json!({ "type": "string", "minLength": 1, "examples": built_in.collect::<Json>() })
}

fn object(properties: Json) -> Json {
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

fn whole(min: u64, max: u64) -> Json {
    json!({ "type": "integer", "minimum": min, "maximum": max })
}
