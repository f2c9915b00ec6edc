//! Everything that can be chosen, as JSON.

use serde_json::{Value as Json, json};

use super::dice::DiceArgs;
use crate::Result;
use crate::keyword::Keyword;
use crate::medium::{Density, Material};
use crate::motion::{Expression, Pose};
use crate::params::{Kind, Param};
use crate::parts::{Base, Emote, View, parts};
use crate::recipe::json::short;
use crate::recipe::{Cast, Species};
use crate::sound_name::Sound;

pub(crate) fn listing(dice: &DiceArgs) -> Result<Json> {
    let species = dice.cast(None)?.all_species();
    let archetypes = species.iter().map(|species| (species.id(), species.archetypes().collect::<Json>()));
    let parts = parts().iter().map(|part| (part.id, part.params.iter().map(described).collect::<Json>()));
    Ok(json!({
        "casts": Cast::ids().collect::<Json>(),
        "species": species.iter().map(Species::id).collect::<Json>(),
        "archetypes": archetypes.collect::<Json>(),
        "bases": Base::NAMES,
        "materials": Material::NAMES,
        "densities": Density::NAMES,
        "poses": Pose::NAMES,
        "expressions": Expression::NAMES,
        "views": View::NAMES,
        "emotes": Emote::NAMES,
        "sounds": sound_names(),
        "parts": parts.collect::<Json>(),
    }))
}

/// Each sound, and then the two that `sound` works out for itself.
pub(crate) fn sound_names() -> Vec<&'static str> {
    [Sound::NAMES, &["call", "talkback"]].concat()
}

/// A parameter's kind, its choices or limits, and what it means.
fn described(param: &Param) -> (&'static str, Json) {
    let mut entry = match param.kind {
        Kind::Number { min, max } => json!({ "kind": "number", "min": short(min), "max": short(max) }),
        Kind::Flag => json!({ "kind": "flag" }),
        Kind::Choice(choices) => json!({ "kind": "choice", "choices": choices }),
        Kind::Color => json!({ "kind": "color" }),
        Kind::OwnColor => json!({ "kind": "color", "auto": true }),
    };
    entry["doc"] = param.doc.into();
    (param.name, entry)
}
