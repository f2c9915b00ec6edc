//! What has to hold in the copy of the crate that `freeze.rs` makes.

use menagerie::*;
use serde_json::Value as Json;

fn saved(recipe: &Recipe) -> Json {
    serde_json::from_str(&recipe.to_json()).unwrap()
}

fn voice(recipe: &Recipe) -> [String; 2] {
    ["voice.call", "voice.lisp"].map(|param| recipe.get(param).unwrap())
}

#[test]
fn storybook_has_the_additions() {
    let mouse = Cast::named("storybook").unwrap().species_named("mouse").unwrap().roll(1);
    assert!(voice(&mouse)[0] == "trill" && voice(&mouse)[1] != "0");
    assert_eq!(Recipe::from_json(mouse.to_json()).unwrap(), mouse);
}

#[test]
fn classic_and_a_cast_that_extends_it_have_none_of_them() {
    let newt = [Species::from_json(r#"{"id": "newt"}"#).unwrap()];
    for cast in [Cast::named("classic"), Cast::from_json(r#"{"format": 2, "id": "acme"}"#)] {
        let cast = cast.unwrap();
        assert!((0..200).all(|seed| cast.roll(seed).species() != "mouse"));
        assert_eq!(voice(&cast.with_species(&newt).unwrap().roll(1)), ["babble", "0"]);
    }
}

#[test]
fn a_creature_is_in_format_2_only_while_it_has_one_of_them() {
    let old = Recipe::from_seed(7);
    assert!(saved(&old)["format"] == 1 && saved(&old)["parts"]["voice"]["params"].get("lisp").is_none());
    let mut newer = vec![Species::named("mouse").unwrap().roll(7)];
    for setting in ["voice.call=trill", "voice.lisp=0.5"] {
        let mut recipe = old.clone();
        recipe.set(&setting.parse().unwrap());
        newer.push(recipe);
    }
    for recipe in newer {
        assert!(saved(&recipe)["format"] == 2 && saved(&recipe)["cast"] == "classic");
        assert_eq!(Recipe::from_json(recipe.to_json()).unwrap(), recipe);
        assert_eq!(Recipe::from_code(&recipe.to_code()).unwrap(), recipe);
    }
}

#[test]
fn a_file_in_format_1_is_lifted_and_its_mouse_stays_its_own() {
    let mut own = Recipe::from_json(include_str!("format-1/own-species.json")).unwrap();
    assert_eq!((voice(&own)[1].as_str(), &saved(&own)["format"]), ("0", &1.into()));
    own.reroll("ears").unwrap();
    assert_ne!(own.get("ears.style").unwrap(), "pointed");

    let typed = |n| Recipe::from_json(format!(r#"{{"format": {n}, "seed": 1, "species": "mouse"}}"#));
    assert!(typed(1).unwrap_err().to_string().contains("not built into format 1"));
    assert_eq!(typed(2).unwrap().get("ears.style").unwrap(), "pointed");
}

#[test]
fn a_code_from_before_them_still_opens() {
    let acme = r##"{"id": "Acme Ltd", "species": ["fox"], "parts": {"colors": {"cloth": "#112233"}}}"##;
    let acme = Cast::from_json(acme).unwrap();
    assert_eq!(Recipe::from_code_in("my-Acme_20Ltd.fox.7.4c70", &acme).unwrap(), acme.roll(7));
}
