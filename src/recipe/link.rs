//! A recipe as the few keys of a link: who it was rolled as, and what has been changed since.

use super::name::seed_from_name;
use super::origin::Origin;
use super::recipe::Recipe;
use super::species::Species;

impl Recipe {
    /// Nothing, if it rests on a user's own files. Its cast is left out if it is the `implied` one, and its
    /// species if `among` would choose that anyway.
    pub(crate) fn to_link(&self, implied: &str, among: &[Species]) -> Option<Vec<(String, String)>> {
        let built_in = [self.species.rules.origin, self.species.origin()] == [Origin::BuiltIn; 2];
        let known = self.archetype().is_none_or(|name| self.species.archetypes().any(|each| each == name));
        let seed_is_named = self.name().is_some_and(|name| seed_from_name(name).ok() == Some(self.seed));
        let chosen = !among.is_empty() && Species::for_seed(among, self.seed).id() == self.species();
        let who = [
            ("cast", (self.cast() != implied).then(|| self.cast().to_owned())),
            ("name", self.name.clone()),
            ("seed", (!seed_is_named).then(|| self.seed.to_string())),
            ("species", (!chosen).then(|| self.species().to_owned())),
        ];
        let who = who.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?)));
        (built_in && known).then(|| who.chain(self.edits()).collect())
    }
}
