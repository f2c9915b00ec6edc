//! A board's choices, as the app reads and sets them. A file states them only where its creatures do not show
//! them.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::board::Board;
use super::cast::Cast;
use super::choices::{Choices, MOST_SPECIES, material_slots};
use super::lineup::seating;
use super::recipe::Recipe;
use super::species::Species;
use crate::params::Value;

impl Choices {
    /// A board rolled from a cast, with no material and nobody kept.
    pub(crate) fn of(cast: &Cast) -> Self {
        let is_narrowed = !cast.is_like(&cast.as_listed());
        let chosen = cast.species().iter().filter(|_| is_narrowed);
        Self {
            cast: cast.id().to_owned(),
            species: chosen.map(|species| species.id().to_owned()).collect(),
            material: None,
            kept: BTreeSet::new(),
        }
    }
}

impl Recipe {
    /// The same creature, all in one material.
    pub(crate) fn with_material(self, material: Value) -> Self {
        let [head, body] = material_slots();
        // The body's first choice is to follow the head.
        self.with_value(head, material).with_value(body, Value::Choice(0))
    }

    /// The same creature in the materials that it rolled.
    pub(crate) fn with_own_material(self) -> Self {
        material_slots().into_iter().fold(self, Self::with_rolled)
    }
}

impl Board {
    pub(crate) fn choices(&self) -> Cow<'_, Choices> {
        self.choices.as_ref().map_or_else(|| Cow::Owned(self.shown_choices()), Cow::Borrowed)
    }

    pub(crate) fn with_choices(self, choices: &Choices) -> Self {
        Self { choices: (*choices != self.shown_choices()).then(|| choices.clone()), ..self }
    }

    pub(crate) fn without_choices(self) -> Self {
        Self { choices: None, ..self }
    }

    /// Whether they differ in nothing but their choices.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        (self.seed(), self.columns(), self.creatures()) == (other.seed(), other.columns(), other.creatures())
    }

    /// What its creatures show to have been chosen. Files rest on this, so it must not change.
    fn shown_choices(&self) -> Choices {
        let cast = self.creatures()[0].cast();
        Choices {
            cast: cast.to_owned(),
            species: Cast::named(cast).map_or(Vec::new(), |cast| self.shown_species(&cast)),
            material: self.shown_material(),
            kept: BTreeSet::new(),
        }
    }

    /// Those on the board, in order, if their taking turns explains more cells than the cast's own do.
    fn shown_species(&self, cast: &Cast) -> Vec<String> {
        let mut present = Vec::<Species>::new();
        for recipe in self.creatures() {
            if present.len() <= MOST_SPECIES && present.iter().all(|species| species.id() != recipe.species())
            {
                present.push(Species { weight: 1.0, ..recipe.species.clone() });
            }
        }
        let explained = |species: &[Species]| {
            let seats = seating(species, self.columns(), self.rows()).zip(self.creatures());
            seats.filter(|(species, recipe)| species.id() == recipe.species()).count()
        };
        if present.len() > MOST_SPECIES || explained(&present) <= explained(cast.species()) {
            return Vec::new();
        }
        present.iter().map(|species| species.id().to_owned()).collect()
    }

    /// The one that everyone is in, unless each simply rolled it.
    fn shown_material(&self) -> Option<Value> {
        let material = self.creatures()[0].value(material_slots()[0]);
        let all = || self.creatures().iter();
        let is_shared = all().all(|recipe| recipe.clone().with_material(material) == *recipe);
        (is_shared && all().any(|recipe| recipe.clone().with_own_material() != *recipe)).then_some(material)
    }
}
