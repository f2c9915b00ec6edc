//! The JSON Schemas of a species and of a cast, made from the parts' declarations.

use serde_json::{Value as Json, json};

use super::cast::Cast;
use super::format::NEWEST;
use super::schema::{extras, file, id, needing, number, object, param, whole, whole_schema};
use super::species::Species;
use crate::keyword::Keyword;
use crate::params::{Kind, Param};
use crate::parts::{Base, Slot, parts};

/// A JSON Schema (draft 7) for the files that [`Species::from_json`] reads.
pub fn species_schema() -> String {
    let mut species = table();
    species["id"] = json!({ "type": "string", "minLength": 1 });
    species["extends"] = id(Species::ids());
    whole_schema(
        "species",
        &["species"],
        json!({ "species": needing(file("species", species), &["id"]), "parts": dice() }),
    )
}

/// A JSON Schema (draft 7) for the files that [`Cast::from_json`] reads.
pub fn cast_schema() -> String {
    let slots = json!({ "enum": Json::from_iter(Slot::all().map(|slot| slot.to_string())) });
    let by_slot =
        |each: Json| json!({ "type": "object", "propertyNames": slots, "additionalProperties": each });
    let values = json!({ "type": ["string", "boolean", "array"] });
    let mut clash = by_slot(json!({ "anyOf": [values, object(json!({ "not": values }))] }));
    clash["minProperties"] = 2.into();
    clash["maxProperties"] = 2.into();
    let mut entry = table();
    entry["weight"] = weight();
    let cast = json!({
        "id": { "type": "string", "minLength": 1, "maxLength": 64 },
        "extends": id(Cast::ids()),
        "species": { "anyOf": [list(id(Species::ids())), named(json!({ "anyOf": [weight(), object(entry)] }))] },
        "extras": extras(),
        "parts": some_dice(),
        "pages": named(object(json!({ "weight": weight(), "parts": some_dice() }))),
        "without": by_slot(values),
        "clashes": list(clash),
        "contrasts": list(json!({ "type": "array", "items": slots, "minItems": 2, "maxItems": 2 })),
        "backgrounds": list(json!({ "type": "string", "pattern": "^#?([0-9a-fA-F]{3}){1,2}$" })),
        "vocabulary": whole(1, NEWEST),
    });
    whole_schema("cast", &["cast"], json!({ "cast": needing(file("cast", cast), &["id"]), "parts": dice() }))
}

/// The properties of a species' own table.
fn table() -> Json {
    let base = die(json!({ "enum": Base::NAMES }));
    let archetype = object(json!({ "weight": weight(), "base": base, "parts": some_dice() }));
    json!({
        "base": base,
        "parts": some_dice(),
        "archetypes": named(json!({ "anyOf": [weight(), archetype] })),
        "extras": extras(),
    })
}

fn some_dice() -> Json {
    json!({ "$ref": "#/definitions/parts" })
}

fn dice() -> Json {
    let of_param = |each: &Param| {
        let value = if each.kind == Kind::Flag {
            json!({ "anyOf": [param(each), number(0.0, 1.0)] })
        } else {
            param(each)
        };
        // A list of numbers is a range, so numbers to choose among are written as words.
        let is_number = value["type"] == "number" || value["type"] == "integer";
        let words = is_number.then(|| list(json!({ "type": "string", "pattern": "^-?[0-9.]+$" })));
        let mut schema = die(value);
        schema["anyOf"].as_array_mut().expect("a die has forms").extend(words);
        schema["description"] = each.doc.into();
        (each.name, schema)
    };
    object(parts().iter().map(|part| (part.id, object(part.params.iter().map(of_param).collect()))).collect())
}

/// One value, a list or a range of them, or some with their weights.
fn die(value: Json) -> Json {
    let mut weighted = named(weight());
    if value["enum"].is_array() {
        weighted["propertyNames"] = json!({ "enum": value["enum"] });
    }
    json!({ "anyOf": [value, list(value.clone()), weighted] })
}

fn weight() -> Json {
    json!({ "type": "number", "minimum": 0 })
}

fn list(each: Json) -> Json {
    json!({ "type": "array", "items": each })
}

fn named(each: Json) -> Json {
    json!({ "type": "object", "additionalProperties": each })
}
