//! A creature's values as the release knew them, and their hash.

use menagerie::Recipe;

/// Every parameter of the release. One that was added later is no part of the record.
const PARAMETERS: &str = include_str!("parameters.txt");

/// FNV-1a.
pub(crate) struct Hash(u64);

impl Hash {
    pub(crate) fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    pub(crate) fn add(&mut self, text: &str) {
        for byte in text.bytes().chain([b'\n']) {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    pub(crate) fn add_recipe(&mut self, recipe: &Recipe) {
        self.add(&recipe.seed().to_string());
        self.add(recipe.species());
        self.add(recipe.archetype().unwrap_or(""));
        self.add(&recipe.base().to_string());
        for parameter in PARAMETERS.lines() {
            self.add(&recipe.get(parameter).unwrap());
        }
    }

    pub(crate) fn hex(&self) -> String {
        format!("{:016x}", self.0)
    }
}

pub(crate) fn hash_of(recipes: impl IntoIterator<Item = Recipe>) -> String {
    let mut hash = Hash::new();
    for recipe in recipes {
        hash.add_recipe(&recipe);
    }
    hash.hex()
}

/// The bytes of a file that the release wrote or read.
pub(crate) fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/format-1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Checks a hash against the line of `hashes.txt` that starts with `what`.
#[track_caller]
pub(crate) fn assert_recorded(what: &str, hash: &str) {
    let mut lines = include_str!("hashes.txt").lines().filter_map(|line| line.rsplit_once(": "));
    let recorded = lines.find(|(each, _)| *each == what).map(|(_, hash)| hash);
    assert_eq!(Some(hash), recorded, "{what}");
}
