//! What has been chosen for a board in the app, beyond its creatures: what it is rolled from next, and who
//! stays.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use super::json;
use crate::params::Value;
use crate::parts::Slot;
use crate::{Error, Result};

pub(super) const MOST_SPECIES: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choices {
    pub(crate) cast: String,
    /// They take turns. With none, the cast's own turn up.
    pub(crate) species: Vec<String>,
    /// What every new creature is drawn in.
    pub(crate) material: Option<Value>,
    /// The cells whose creatures stay when the board is rolled again.
    pub(crate) kept: BTreeSet<usize>,
}

/// The head's material and the body's.
pub(crate) fn material_slots() -> [Slot; 2] {
    ["surface.material", "surface.body_material"].map(|name| name.parse().expect("these are real parameters"))
}

impl Choices {
    /// Its board has so many `cells`, and its first creature is of the `usual` cast.
    pub(super) fn read(json: &Json, cells: usize, usual: &str) -> Result<Self> {
        let [cast, species, material, kept] = json::fields(json, ["cast", "species", "material", "kept"])?;
        let species = species.read(|json| json::items(json, json::scalar))?.unwrap_or_default();
        if species.len() > MOST_SPECIES {
            return Err(Error::limit("the list of a board's species", "256 species"));
        }
        let cell = |json: &Json| json::integer(json, 0..=cells as u64 - 1).map(|cell| cell as usize);
        Ok(Self {
            cast: cast.read(json::scalar)?.unwrap_or_else(|| usual.to_owned()),
            species,
            material: material.read(|json| material_slots()[0].param().kind.parse(&json::scalar(json)?))?,
            kept: kept.read(|json| json::items(json, cell))?.into_iter().flatten().collect(),
        })
    }

    pub(super) fn write(&self) -> Json {
        let mut json = json!({ "cast": self.cast, "species": self.species });
        if let Some(material) = self.material_name() {
            json["material"] = material.into();
        }
        json["kept"] = self.kept.iter().copied().collect();
        json
    }

    pub(crate) fn material_name(&self) -> Option<String> {
        self.material.map(|value| material_slots()[0].param().kind.text(value))
    }
}
