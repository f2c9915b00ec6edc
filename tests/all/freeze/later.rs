//! What has to hold in the copy of the crate that `freeze.rs` makes.

#[path = "all/pinned.rs"]
mod pinned;

use menagerie::*;
use serde_json::Value as Json;

fn saved(recipe: &Recipe) -> Json {
    serde_json::from_str(&recipe.to_json()).unwrap()
}

fn voice(recipe: &Recipe) -> [String; 2] {
    ["voice.call", "voice.lisp"].map(|param| recipe.get(param).unwrap())
}

#[test]
fn a_later_cast_has_the_additions() {
    let shrew = Cast::named("later").unwrap().species_named("shrew").unwrap().roll(1);
    assert!(voice(&shrew)[0] == "trill" && voice(&shrew)[1] != "0");
    assert_eq!(Recipe::from_json(shrew.to_json()).unwrap(), shrew);
}

#[test]
fn classic_and_a_cast_that_extends_it_have_none_of_them() {
    let newt = [Species::from_json(r#"{"id": "newt"}"#).unwrap()];
    for cast in [Cast::named("classic"), Cast::from_json(r#"{"format": 2, "id": "acme"}"#)] {
        let cast = cast.unwrap();
        assert!((0..200).all(|seed| cast.roll(seed).species() != "shrew"));
        assert_eq!(voice(&cast.with_species(&newt).unwrap().roll(1)), ["babble", "0"]);
    }
}

#[test]
fn a_creature_is_in_format_3_only_while_it_has_one_of_them() {
    let old = Recipe::from_seed(7);
    assert!(saved(&old)["format"] == 1 && saved(&old)["parts"]["voice"]["params"].get("lisp").is_none());
    let mut newer = vec![Species::named("shrew").unwrap().roll(7)];
    for setting in ["voice.call=trill", "voice.lisp=0.5"] {
        let mut recipe = old.clone();
        recipe.set(&setting.parse().unwrap());
        newer.push(recipe);
    }
    for recipe in newer {
        assert!(saved(&recipe)["format"] == 3 && saved(&recipe)["cast"] == "classic");
        assert_eq!(Recipe::from_json(recipe.to_json()).unwrap(), recipe);
        assert_eq!(Recipe::from_code(&recipe.to_code()).unwrap(), recipe);
    }
}

#[test]
fn a_file_in_format_1_is_lifted() {
    let own = Recipe::from_json(include_str!("format-1/own-species.json")).unwrap();
    assert_eq!((voice(&own)[1].as_str(), &saved(&own)["format"]), ("0", &1.into()));
}

#[test]
fn a_code_from_before_them_still_opens() {
    let acme = r##"{"id": "Acme Ltd", "species": ["fox"], "parts": {"colors": {"cloth": "#112233"}}}"##;
    let acme = Cast::from_json(acme).unwrap();
    assert_eq!(Recipe::from_code_in("my-Acme_20Ltd.fox.7.4c70", &acme).unwrap(), acme.roll(7));
}
