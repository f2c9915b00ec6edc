//! Recipes, boards and documents inside a user's own serde types.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value as Json;

use super::board::Board;
use super::document::Document;
use super::json;
use super::reading::Reading;
use super::recipe::Recipe;
use super::unique_keys::UniqueKeys;

/// A binary format may not describe itself, which a recipe relies on, so there it is a string of JSON.
fn serialize<S: Serializer>(json: &Json, serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() { json.serialize(serializer) } else { serializer.collect_str(json) }
}

fn deserialize<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    read: impl FnOnce(&Json) -> crate::Result<T>,
) -> Result<T, D::Error> {
    let json = if deserializer.is_human_readable() {
        UniqueKeys::deserialize(deserializer)?.0
    } else {
        json::parse(String::deserialize(deserializer)?.as_bytes()).map_err(D::Error::custom)?
    };
    read(&json).map_err(D::Error::custom)
}

macro_rules! as_its_json {
    ($type:ty, $read:expr) => {
        /// With the feature `serde`, it is written as in its file.
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serialize(&self.write(), serializer)
            }
        }

        /// With the feature `serde`, it is read as from its file, so it may be short or in an older format.
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserialize(deserializer, $read)
            }
        }
    };
}

as_its_json!(Recipe, Recipe::read);
as_its_json!(Board, |json| Board::read(json, &Reading::default()));
as_its_json!(Document, Document::read);
