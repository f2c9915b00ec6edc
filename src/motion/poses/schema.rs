//! The JSON Schema of a pose file, made from the keys' declarations.

use serde_json::{Value as Json, json};

use super::key::{Ease, Hand, Key};
use super::reading::{AIM_REACH, FACE_NUMBERS, FOOT_REACH, MOST_FACES, MOST_KEYS, SECONDS};
use crate::keyword::Keyword;
use crate::motion::{Expression, PoseEvent};
use crate::parts::{Emote, Flourish, Lips, Sign};
use crate::recipe::schema::{file, needing, number, object, whole_schema};

/// A JSON Schema (draft 7) for the files that [`Move::from_json`](crate::Move::from_json) reads.
pub fn pose_schema() -> String {
    let share = || number(0.0, 1.0);
    let reach = || number(-FOOT_REACH, FOOT_REACH);
    let feet = object(json!({ "forward": reach(), "up": reach(), "toes": reach() }));
    let feet = json!({ "type": "array", "items": feet, "minItems": 2, "maxItems": 2 });
    let hand = settings(Hand::NUMBERS, Hand::FLAGS, json!({ "aim": number(-AIM_REACH, AIM_REACH) }));
    let key = json!({
        "at": share(), "ease": { "enum": Ease::NAMES }, "name": { "type": "string" }, "like": { "type": "string" },
        "lead": hand, "other": hand, "feet": feet, "paws": feet,
    });
    let key = needing(settings(Key::NUMBERS, Key::FLAGS, key), &["at"]);
    let keys = json!({ "type": "array", "items": { "$ref": "#/definitions/key" }, "minItems": 1, "maxItems": MOST_KEYS });

    let mut face = json!({ "sign": { "enum": Sign::NAMES }, "lips": { "enum": Lips::NAMES }, "emote": { "enum": Emote::NAMES } });
    for (name, least) in FACE_NUMBERS {
        face[name] = number(least, 1.0);
    }
    let face = json!({ "anyOf": [{ "enum": Expression::NAMES }, object(face)] });
    let a_face = json!({ "$ref": "#/definitions/face" });
    let timed_face = needing(object(json!({ "at": share(), "face": a_face })), &["at"]);
    let event =
        needing(object(json!({ "at": share(), "event": { "enum": PoseEvent::NAMES } })), &["at", "event"]);
    let flag = json!({ "type": "boolean" });
    let pose = json!({
        "id": { "type": "string", "minLength": 1, "maxLength": 40 },
        "seconds": number(SECONDS[0], SECONDS[1]),
        "loop": flag, "hold": flag,
        "still": share(), "fade": number(0.02, 1.0), "calm": share(), "snap": share(),
        "face": { "anyOf": [a_face, { "type": "array", "items": timed_face, "maxItems": MOST_FACES }] },
        "events": { "type": "array", "items": event, "maxItems": MOST_KEYS },
        "flourish": needing(object(json!({ "kind": { "enum": Flourish::NAMES }, "from": share(), "to": share() })), &["kind"]),
        "leap": needing(object(json!({ "from": share(), "to": share(), "height": share() })), &["from", "to"]),
        "keys": keys, "quad": keys,
    });
    let pose = needing(file("pose", pose), &["seconds", "keys"]);
    whole_schema("pose", &["pose"], json!({ "pose": pose, "key": key, "face": face }))
}

fn settings(numbers: &[(&str, f32)], flags: &[&str], mut others: Json) -> Json {
    for &(name, reach) in numbers {
        others[name] = number(-reach, reach);
    }
    for name in flags {
        others[name] = json!({ "type": "boolean" });
    }
    object(others)
}
