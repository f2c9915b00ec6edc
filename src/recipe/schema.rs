//! The JSON Schema of a recipe, made from the parts' declarations.

use serde_json::{Value as Json, json};

use super::MAX_SEED;
use super::json::{FORMAT, short};
use crate::keyword::Keyword;
use crate::params::{Kind, Param};
use crate::parts::Base;
use crate::parts::{PartInfo, parts};

/// A JSON Schema (draft 7) for creatures and boards, as they are written. Reading forgives more than it does.
pub fn schema() -> String {
    let object = |properties: Json| json!({ "type": "object", "properties": properties, "additionalProperties": false });
    let whole = |min: u64, max: u64| json!({ "type": "integer", "minimum": min, "maximum": max });
    let param = |param: &Param| {
        let mut schema = match param.kind {
            Kind::Number { min, max } => {
                json!({ "type": "number", "minimum": short(min), "maximum": short(max) })
            }
            Kind::Flag => json!({ "type": "boolean" }),
            Kind::Choice(choices) => json!({ "enum": choices }),
            Kind::Color => json!({ "type": "string", "pattern": "^#?([0-9a-fA-F]{3}){1,2}$" }),
        };
        schema["description"] = param.doc.into();
        (param.name, schema)
    };
    let part = |part: &PartInfo| {
        let params = object(part.params.iter().map(param).collect());
        (
            part.id,
            object(
                json!({ "params": params, "lock": { "type": "boolean" }, "reroll": whole(0, u32::MAX.into()) }),
            ),
        )
    };
    let document = |kind: &str, mut properties: Json, needs: Json| {
        properties["$schema"] = json!({ "type": "string" });
        (properties["format"], properties["kind"], properties["seed"]) =
            (whole(1, FORMAT), json!({ "const": kind }), whole(0, MAX_SEED));
        let mut schema = object(properties);
        schema["anyOf"] = needs;
        schema
    };
    let creature = json!({
        "name": { "type": "string", "pattern": "\\S", "maxLength": 256 },
        "species": { "type": "string", "minLength": 1, "examples": super::Species::ids().collect::<Json>() },
        "archetype": { "type": "string" },
        "base": { "enum": Base::NAMES },
        "parts": object(parts().iter().map(part).collect()),
    });
    let board = json!({
        "columns": whole(1, 4096),
        "creatures": { "type": "array", "items": { "$ref": "#/definitions/creature" }, "minItems": 1, "maxItems": 4096 },
    });
    let schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Menagerie recipe",
        "anyOf": [{ "$ref": "#/definitions/creature" }, { "$ref": "#/definitions/board" }],
        "definitions": {
            "creature": document("creature", creature, json!([{ "required": ["seed"] }, { "required": ["name"] }])),
            "board": document("board", board, json!([{ "required": ["creatures"] }, { "required": ["kind", "seed"] }])),
        },
    });
    format!("{schema:#}")
}
