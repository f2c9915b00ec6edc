//! Boards as JSON.

use serde_json::{Value as Json, json};

use super::board::{Board, MOST_CREATURES, check_size};
use super::choices::Choices;
use super::reading::{Heading, Reading};
use super::recipe::Recipe;
use super::seed::MAX_SEED;
use super::{format, json};
use crate::{Error, Result};

impl Board {
    /// Reads a board. With no `creatures`, five rows are rolled from its seed.
    pub fn from_json(bytes: impl AsRef<[u8]>) -> Result<Self> {
        Self::read(&format::parse(bytes.as_ref(), "board")?, &Reading::default())
    }

    /// Writes every value of every creature, one creature to a line.
    pub fn to_json(&self) -> String {
        let creatures: Vec<_> =
            self.creatures().iter().map(|recipe| format!("    {}", recipe.write())).collect();
        let heading = self.heading();
        let entries = heading.as_object().into_iter().flatten();
        let heading: String = entries.map(|(key, value)| format!("  {key:?}: {value},\n")).collect();
        format!("{{\n{heading}  \"creatures\": [\n{}\n  ]\n}}", creatures.join(",\n"))
    }

    #[cfg(any(feature = "export", feature = "serde"))]
    pub(super) fn write(&self) -> Json {
        let mut json = self.heading();
        json["creatures"] = self.creatures().iter().map(Recipe::write).collect();
        json
    }

    /// Each creature says its own format and cast as well.
    fn heading(&self) -> Json {
        let own_format = self.choices.as_ref().map(|_| 2);
        let format = self.creatures().iter().map(Recipe::format).chain(own_format).max();
        let mut heading = json!({ "format": format, "kind": "board" });
        if let Some(cast) = self.cast().filter(|_| format > Some(1)) {
            heading["cast"] = cast.into();
        }
        heading["seed"] = self.seed().into();
        heading["columns"] = self.columns().into();
        if let Some(choices) = &self.choices {
            heading["choices"] = choices.write();
        }
        heading
    }

    /// The cast that all of its creatures are of, if there is one.
    pub(crate) fn cast(&self) -> Option<&str> {
        let first = self.creatures()[0].cast();
        self.creatures().iter().all(|recipe| recipe.cast() == first).then_some(first)
    }

    pub(super) fn read(json: &Json, reading: &Reading) -> Result<Self> {
        let [_, _, _, seed, columns, choices, creatures] = format::fields(
            json,
            "board",
            ["format", "kind", "cast", "seed", "columns", "choices", "creatures"],
        )?;
        let heading = Heading::read(json, &Heading::default())?;
        let seed = seed.read(|json| json::integer(json, 0..=MAX_SEED))?;
        let columns =
            columns.read(|json| json::integer(json, 1..=MOST_CREATURES as u64))?.map(|count| count as usize);
        let creatures = creatures.read(|json| {
            check_size(json.as_array().ok_or_else(|| json::unexpected(json, "a list in [ ]"))?.len())?;
            json::items(json, |json| Recipe::read_with(json, &heading, reading))
        })?;
        let board = match (creatures, seed) {
            (Some(creatures), _) => {
                Self::new(seed.unwrap_or(0), columns.unwrap_or(creatures.len().min(7)), creatures)
            }
            (None, Some(seed)) => {
                Self::roll(seed, columns.unwrap_or(7), 5, reading.cast_of(&heading, false)?.species())
            }
            (None, None) => Err(Error::invalid("a board needs \"creatures\" or a \"seed\"")),
        }?;
        let creatures = board.creatures();
        let choices = choices.read(|json| Choices::read(json, creatures.len(), creatures[0].cast()))?;
        Ok(Self { choices, ..board })
    }
}
