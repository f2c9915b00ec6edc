//! Files that the release wrote open whole, and are written again as they were.
//!
//! The app's own tests open the drafts, the pet, the tab's saved state and the page addresses.

use menagerie::{Creature, Detail, Document};
use serde_json::Value as Json;

use crate::values::{assert_recorded, file, hash_of};

fn assert_whole(document: &Document, name: &str) {
    let written: Json = serde_json::from_str(&document.to_json()).unwrap();
    assert_eq!(written, serde_json::from_slice::<Json>(&file(name)).unwrap(), "{name}");
    assert_recorded(name, &hash_of(document.creatures().to_vec()));
    for recipe in document.creatures() {
        assert!(!Creature::bake_still(recipe, Detail::for_scale(32.0)).mesh().indices().is_empty());
    }
}

#[test]
fn recipes_boards_and_drafts() {
    let names = [
        "named.json",
        "locked-and-rerolled.json",
        "plush.json",
        "own-species.json",
        "pinned-board.json",
        "draft-creature.json",
        "draft-board.json",
    ];
    for name in names {
        assert_whole(&Document::from_json(file(name)).unwrap(), name);
    }
}

/// The user's species has an id that a later release may build in. It is still theirs.
#[test]
fn a_creature_of_a_users_species_rerolls_as_it_did() {
    let mut recipe = menagerie::Recipe::from_json(file("own-species.json")).unwrap();
    recipe.reroll("ears").unwrap();
    assert_recorded("own-species.json rerolled", &hash_of([recipe.regenerated(5), recipe]));
}

#[cfg(feature = "export")]
#[test]
fn pictures() {
    for (picture, recipe) in
        [("still.png", "still.json"), ("loop.apng", "loop.json"), ("crowd.png", "crowd.json")]
    {
        assert_whole(&Document::from_bytes(file(picture)).unwrap(), recipe);
    }
}
