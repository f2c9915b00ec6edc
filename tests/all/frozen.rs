//! Files saved in format 1. They are never changed, and every later release has to open them with every value kept.

use menagerie::*;
use serde_json::Value as Json;

fn frozen(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/format-1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A newer format may say more, but not less.
fn assert_kept(old: &Json, new: &Json, path: &str) {
    match old {
        Json::Object(entries) => entries
            .iter()
            .filter(|(key, _)| *key != "format")
            .for_each(|(key, old)| assert_kept(old, &new[key], &format!("{path}.{key}"))),
        Json::Array(items) => {
            items.iter().enumerate().for_each(|(index, old)| assert_kept(old, &new[index], path))
        }
        Json::Number(number) => assert_eq!(number.as_f64(), new.as_f64(), "{path}"),
        _ => assert_eq!(old, new, "{path}"),
    }
}

fn assert_holds(name: &str, document: &Document) {
    assert_kept(
        &serde_json::from_slice(&frozen(name)).unwrap(),
        &serde_json::from_str(&document.to_json()).unwrap(),
        name,
    );
    for recipe in document.creatures() {
        assert!(Creature::bake_still(recipe, Detail::for_scale(64.0)).bounds().size().y > 0.5);
    }
}

#[test]
fn a_creature_and_a_board_open_whole() {
    ["creature.json", "board.json"]
        .iter()
        .for_each(|name| assert_holds(name, &Document::from_json(frozen(name)).unwrap()));
}

/// Its species is in no table, so this fails if a new parameter would be rolled for an old file. See docs/parts.md.
#[test]
fn a_creature_whose_species_has_gone_opens_whole() {
    assert_holds("picture.json", &Document::from_json(frozen("picture.json")).unwrap());
}

#[cfg(feature = "export")]
#[test]
fn a_picture_gives_up_its_recipe() {
    assert_holds("picture.json", &Document::from_bytes(frozen("picture.png")).unwrap());
}

#[test]
fn a_species_rolls_what_its_table_says() {
    let mouse = Species::from_json(frozen("species.json")).unwrap();
    for recipe in (0..40).map(|seed| mouse.roll(seed)) {
        let get = |param| recipe.get(param).unwrap();
        assert_eq!(["ears.style", "nose.style", "tail.style"].map(get), ["mouse", "heart", "hook"]);
        assert!(
            (1.1..=1.4).contains(&get("ears.size").parse::<f32>().unwrap())
                && ["#b9b2aa", "#c9a583"].contains(&&*get("colors.skin"))
        );
        assert_eq!(recipe.archetype() == Some("town"), get("clothes.style") == "waistcoat");
    }
}
