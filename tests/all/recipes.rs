//! Rolling, editing, reading and writing recipes.

use menagerie::*;
use proptest::prelude::*;
use serde_json::Value as Json;

use crate::support::*;

fn parts(recipe: &Recipe) -> serde_json::Map<String, Json> {
    serde_json::from_str::<Json>(&recipe.to_json()).unwrap()["parts"].as_object().unwrap().clone()
}

fn complaint(text: &str) -> String {
    Document::from_json(text).unwrap_err().to_string()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_recipe_survives_json(seed in 0..=MAX_SEED) {
        let mut recipe = Recipe::from_seed(seed);
        recipe.reroll("eyes").unwrap();
        recipe.lock("hair", true).unwrap();
        let read = Recipe::from_json(recipe.to_json()).unwrap();
        prop_assert_eq!(&read, &recipe);
        prop_assert_eq!(read.to_json(), recipe.to_json());
    }

    #[test]
    fn rerolling_a_part_changes_no_other(seed in 0..=MAX_SEED) {
        let recipe = Recipe::from_seed(seed);
        let before = parts(&recipe);
        for part in before.keys() {
            let mut rerolled = recipe.clone();
            rerolled.reroll(part).unwrap();
            let changed: Vec<_> = parts(&rerolled).into_iter().filter(|(id, values)| before[id] != *values).map(|(id, _)| id).collect();
            prop_assert_eq!(changed, [part.as_str()]);
        }
    }

    #[test]
    fn a_damaged_file_is_read_or_refused(cut in 0_usize..3000, junk in ".{0,3}") {
        let text = Recipe::from_seed(7).to_json();
        let damaged = format!("{}{junk}{}", &text[..cut], &text[cut + 2..]);
        prop_assert!(Document::from_json(damaged).map_or_else(|error| !error.to_string().is_empty(), |read| read.creatures().len() == 1));
    }
}

#[test]
fn a_locked_part_outlives_regenerating() {
    let mut recipe = Recipe::from_seed(7);
    recipe.lock("eyes", true).unwrap();
    let (before, after) = (parts(&recipe), parts(&recipe.regenerated(8)));
    assert_eq!(before["eyes"], after["eyes"]);
    assert_ne!(before["skull"], after["skull"]);
}

#[test]
fn a_board_survives_json() {
    let board = Board::roll(7, 3, 4, &Species::usual()).unwrap();
    assert_eq!(Board::from_json(board.to_json()).unwrap(), board);
    let typed = Board::from_json(r#"{"columns": 7, "creatures": [{"seed": 8}, {"name": "Ada"}]}"#).unwrap();
    assert_eq!(typed.creatures(), [Recipe::from_seed(8), Recipe::from_name("Ada").unwrap()]);
}

#[test]
fn a_saved_creature_outlives_its_species() {
    let newt = r#"{"format": 1, "kind": "species", "id": "newt", "parts": {"tail": {"style": "plated", "size": [1.2, 1.3]}},
        "archetypes": {"crested": {"parts": {"horns": {"style": {"frill": 1}}}}}}"#;
    let recipe = Species::from_json(newt).unwrap().roll(3);
    assert_eq!((recipe.archetype(), recipe.get("horns.style").unwrap().as_str()), (Some("crested"), "frill"));
    assert_eq!(Recipe::from_json(recipe.to_json()).unwrap(), recipe);
}

#[test]
fn reading_forgives_how_people_save_and_type() {
    let plain = r#"{"seed": 7, "species": "cat", "parts": {"colors": {"params": {"skin": "aabbcc"}}}}"#;
    let typed = "\u{feff}// my cat\r{ \"$schema\": \"x//y\", \" Seed\": \"7\", /* a, */ \"SPECIES\": \" Cat \", \"format\": 1.0,\r\n\
        \"parts\": {\"Colours\": {\"params\": {\"skin\": \"#ABC\",},},}, } // done";
    let expected = Recipe::from_json(plain).unwrap();
    let utf16 = |bytes: fn(u16) -> [u8; 2]| typed.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for bytes in [
        typed.as_bytes().to_vec(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        utf16(u16::to_le_bytes)[2..].to_vec(),
    ] {
        assert_eq!(Recipe::from_json(bytes).unwrap(), expected);
    }
}

#[test]
fn a_comment_hides_what_is_in_it_and_keeps_the_line_numbers() {
    let expected = Recipe::from_json(r#"{"seed": 7}"#).unwrap();
    for typed in ["// \"é\n{\"seed\": 7}", "{/**/\"seed\": 7, /*/ \" [ **/}", "{\"seed\": 7, // ]\r\n} //"] {
        assert_eq!(Recipe::from_json(typed).unwrap(), expected, "{typed}");
    }
    for (typed, cause) in [
        ("{\"seed\": 7} /*/", "a comment is left open"),
        ("{\"seed\": 7 / 2}", "a / stands alone"),
        ("/* one\ntwo */ // three\n{\"seed\" 7}", "line 3 column 9"),
        // A colour that has lost its quotes is no comment.
        ("{\"a\": [\"#fff\",\n#abc\n]}", "line 2 column 1"),
        ("// nothing else", "it is empty"),
    ] {
        let message = Recipe::from_json(typed).unwrap_err().to_string();
        assert!(message.contains(cause), "{typed}: {message}");
    }
}

#[test]
fn a_mistake_is_reported_by_its_path_with_the_nearest_right_answer() {
    let eyes = |params: &str| format!(r#"{{"seed": 7, "parts": {{"eyes": {{"params": {{{params}}}}}}}}}"#);
    for (text, expected) in [
        (
            eyes(r#""style": "sawcer""#),
            r#"parts.eyes.params.style: unknown choice "sawcer"; did you mean "saucer"?"#,
        ),
        (eyes(r#""spacing": 9"#), "parts.eyes.params.spacing: 9 is outside 0.28..0.62"),
        (
            eyes(r#""spaceing": 1"#),
            r#"parts.eyes.params: unknown parameter "spaceing"; did you mean "spacing"?"#,
        ),
        (r#"{"sede": 7}"#.into(), r#"unknown key "sede"; did you mean "seed"?"#),
        (r#"{"seed": 7, "Seed": 8}"#.into(), "given twice"),
        (r#"{"seed": 7.5}"#.into(), "seed: expected a whole number"),
        (r#"{"seed": 9007199254740992}"#.into(), "seed: expected a whole number"),
        (r#"{"format": 3, "novel": 1}"#.into(), "format 3 needs a newer Menagerie"),
        (
            r#"{"creatures": [{"seed": 1}, {"seed": 2, "species": "dgo"}]}"#.into(),
            r#"creatures[1].species: unknown species "dgo"; did you mean "dog"?"#,
        ),
        ("{}".into(), "needs a \"seed\" or a \"name\""),
        (" ".into(), "empty"),
        (r#"{"a": "#.repeat(40), "32 levels"),
    ] {
        assert!(complaint(&text).contains(expected), "{}", complaint(&text));
    }
    let species =
        Species::from_json(r#"{"id": "x", "archetypes": {"a": {"parts": {"ears": {"size": [1.2, 0.8]}}}}}"#);
    assert!(species.unwrap_err().to_string().starts_with("archetypes.a.parts.ears.size: a range"));
}

#[test]
fn the_seed_of_a_name_never_changes() {
    assert_eq!(seed_from_name("Ada").unwrap(), 3_538_199_345_358_281);
    assert_eq!(seed_from_name("홍길동").unwrap(), 3_254_121_079_079_432);
    for (a, b) in [("Straße", "STRASSE"), ("ﬁn", "fin"), ("A\u{200b}da", "ada"), ("a \t b", "A B")] {
        assert_eq!(seed_from_name(a).unwrap(), seed_from_name(b).unwrap());
    }
    assert!(seed_from_name(" \u{200b}").is_err() && seed_from_name(&"a".repeat(257)).is_err());
}

#[test]
fn the_manuals_species_loads_and_a_mistake_in_it_is_placed() {
    let json =
        include_str!("../../docs/species.md").split("```").nth(1).unwrap().strip_prefix("json").unwrap();
    assert_eq!(Species::from_json(json).unwrap().roll(1).get("ears.style").unwrap(), "mouse");
    let error = Species::from_json(json.replace("waistcoat", "wastecoat")).unwrap_err().to_string();
    assert!(error.starts_with("archetypes.town.parts.clothes.style: "), "{error}");
}
