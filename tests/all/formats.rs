//! Formats 1 and 2, codes, and serde.

use menagerie::*;
use proptest::prelude::*;
use serde_json::Value as Json;

use crate::support::*;

fn storybook() -> Cast {
    Cast::named("storybook").unwrap()
}

fn saved(json: String) -> Json {
    serde_json::from_str(&json).unwrap()
}

fn own_cast(cloth: &str) -> Cast {
    let json =
        format!(r#"{{"id": "Acme Ltd", "species": ["fox"], "parts": {{"colors": {{"cloth": "{cloth}"}}}}}}"#);
    Cast::from_json(json).unwrap()
}

/// A creature of any built-in cast and species, with as many edits as `edits` has bits.
fn edited(seed: u64, edits: u8) -> Recipe {
    let cast = Cast::named(Cast::ids().nth(seed as usize % Cast::ids().count()).unwrap()).unwrap();
    let mut species = cast.species_named(Species::ids().nth(seed as usize % 15).unwrap()).unwrap();
    let has = |bit: u8| edits >> bit & 1 == 1;
    if has(0) {
        let first = species.archetypes().next().unwrap().to_owned();
        species = species.with_archetype(&first).unwrap();
    }
    if has(1) {
        species = species.with_base([Base::Quad, Base::Plush][usize::from(has(2))]);
    }
    let mut recipe = species.without("hat.style=none").unwrap().roll(seed);
    for (bit, setting) in (3..).zip(["hand.slip=-3..0", "pelt.fur=#abc", "colors.ink=123456"]) {
        if has(bit) {
            recipe.set(&setting.parse().unwrap());
        }
    }
    if has(6) {
        recipe.reroll("voice").unwrap();
    }
    recipe.lock("eyes", has(7)).unwrap();
    recipe
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_creature_survives_its_json_and_its_code(seed in 0..=MAX_SEED, edits: u8) {
        let recipe = edited(seed, edits);
        prop_assert_eq!(&Recipe::from_json(recipe.to_json()).unwrap(), &recipe);
        let code = recipe.to_code();
        let is_safe = |byte: u8| byte.is_ascii_alphanumeric() || b"-._~".contains(&byte);
        prop_assert!(code.bytes().all(is_safe), "{code}");
        prop_assert_eq!(Recipe::from_code(&format!(" {code}\n")).unwrap().to_json(), recipe.to_json());
    }

    #[test]
    fn a_damaged_code_is_refused(seed in 0..=MAX_SEED, edits: u8, at: prop::sample::Index, junk in ".{0,2}") {
        let code = edited(seed, edits).to_code();
        let at = at.index(code.len());
        for damaged in [code[..at].to_owned(), format!("{}{junk}{}", &code[..at], &code[at + 1..])] {
            prop_assert!(damaged.trim() == code || Recipe::from_code(&damaged).is_err(), "{damaged}");
        }
    }
}

#[test]
fn only_what_needs_format_2_is_written_in_it() {
    let count = |json: &Json| -> usize {
        json["parts"]
            .as_object()
            .unwrap()
            .values()
            .map(|part| part["params"].as_object().unwrap().len())
            .sum()
    };
    let old = saved(Species::named("human").unwrap().roll(7).to_json());
    assert_eq!((&old["format"], old.get("cast"), count(&old)), (&1.into(), None, 111));

    let human = storybook().species_named("human").unwrap().roll(7);
    let new = saved(human.to_json());
    assert_eq!((&new["format"], &new["cast"]), (&2.into(), &"storybook".into()));
    let plush =
        ["pelt", "plush", "outfit", "pet_head", "pet_face", "pet_ears", "pet_paws", "pet_tail", "pet_wings"];
    assert!(plush.iter().all(|part| new["parts"].get(part).is_none()) && new["parts"].get("hair").is_some());
    assert_eq!(
        Recipe::from_json(human.to_json()).unwrap().get("pelt.fur").unwrap(),
        human.get("pelt.fur").unwrap()
    );
}

#[test]
fn a_typed_document_that_names_a_cast_rolls_the_rest_from_it() {
    for format in ["", r#""format": 1,"#, r#""format": 2,"#] {
        let recipe =
            Recipe::from_json(format!(r#"{{{format} "cast": "Storybook", "name": "Ada"}}"#)).unwrap();
        assert_eq!(recipe, storybook().roll_name("Ada").unwrap());
    }
    let board = Board::from_json(r#"{"kind": "board", "cast": "storybook", "seed": 7}"#).unwrap();
    assert_eq!(board, Board::roll(7, 7, 5, storybook().species()).unwrap());
    assert_eq!(saved(board.to_json())["cast"], "storybook");
}

#[test]
fn a_board_may_mix_casts_and_formats() {
    let typed = r#"{"cast": "storybook",
        "creatures": [{"seed": 1}, {"seed": 2, "cast": "classic"}, {"format": 1, "seed": 3}]}"#;
    let board = Board::from_json(typed).unwrap();
    assert_eq!(board.creatures(), [storybook().roll(1), Recipe::from_seed(2), Recipe::from_seed(3)]);
    assert_eq!(saved(board.to_json())["format"], 2);
    assert_eq!(Board::from_json(board.to_json()).unwrap(), board);
}

#[test]
fn a_saved_creature_opens_without_its_cast_and_a_short_one_says_what_it_needs() {
    let cast = own_cast("#112233");
    let recipe = cast.roll(7);
    assert_eq!(Recipe::from_json(recipe.to_json()).unwrap(), recipe);

    let short = r#"{"cast": "acme ltd", "seed": 7}"#;
    assert!(Recipe::from_json(short).unwrap_err().to_string().contains("give its file"));
    assert_eq!(Recipe::from_json_in(short, &cast).unwrap(), recipe);
    let mut reopened = Recipe::from_json_in(recipe.to_json(), &cast).unwrap();
    reopened.reroll("colors").unwrap();
    assert_eq!(reopened.get("colors.cloth").unwrap(), "#112233");
}

/// People keep codes, so these never change.
#[test]
fn a_code_is_short_and_lasts() {
    let mut recipe = Recipe::from_name("Ada").unwrap();
    assert_eq!(recipe.to_code(), "classic.dog.yu6qc8mjt5.fjdq");
    recipe.set(&"colors.cloth=#d9694a".parse().unwrap());
    recipe.lock("colors", true).unwrap();
    let code = "classic.dog.yu6qc8mjt5~colors.cloth-d9694a~colors.lock-true.eie3";
    assert_eq!(Recipe::from_code(code).unwrap().with_name("Ada").unwrap(), recipe);
    assert_eq!(own_cast("#112233").roll(7).to_code(), "my-Acme_20Ltd.fox.7.4c70");
}

#[test]
fn a_code_that_rests_on_a_users_files_needs_them_again_as_they_were() {
    let cast = own_cast("#112233");
    let code = cast.roll(7).to_code();
    let complaint = |outcome: Result<Recipe>| outcome.unwrap_err().to_string();
    assert_eq!(Recipe::from_code_in(&code, &cast).unwrap(), cast.roll(7));
    assert!(complaint(Recipe::from_code(&code)).contains(r#"needs the file of your own cast "Acme Ltd""#));
    assert!(complaint(Recipe::from_code_in(&code, &own_cast("#332211"))).contains("has changed"));
    assert!(complaint(Recipe::from_code_in(&storybook().roll(1).to_code(), &cast)).contains("storybook"));

    // Its id is that of a built-in species, which must not be taken for it.
    let cat =
        Species::from_json(r#"{"id": "cat", "archetypes": {"길 고양이": {}, "b": {"weight": 99}}}"#).unwrap();
    let recipe = cat.clone().with_archetype("길 고양이").unwrap().roll(7);
    assert!(complaint(Recipe::from_code(&recipe.to_code())).contains(r#"your own species "cat""#));
    let with_cat = Cast::named("classic").unwrap().with_species(&[cat]).unwrap();
    assert_eq!(Recipe::from_code_in(&recipe.to_code(), &with_cat).unwrap(), recipe);
}

#[test]
fn a_creature_whose_files_have_gone_has_a_code_that_needs_none() {
    let newt = Species::from_json(r#"{"id": "newt", "parts": {"tail": {"style": "plated"}}}"#).unwrap();
    let saved = own_cast("#112233").with_species(&[newt]).unwrap().roll(7).to_json();
    let recipe = Recipe::from_json(saved).unwrap();
    assert_eq!(Recipe::from_code(&recipe.to_code()).unwrap(), recipe);
}

#[test]
fn naming_a_creature_rolls_nothing_and_changing_its_species_keeps_what_is_locked() {
    let mut recipe = Recipe::from_seed(7).with_name("Pip").unwrap();
    assert_eq!(saved(recipe.to_json())["parts"], saved(Recipe::from_seed(7).to_json())["parts"]);
    assert!(recipe.clone().with_name(" ").is_err());
    recipe.set(&"hat.style=top".parse().unwrap());
    recipe.lock("hat", true).unwrap();
    let bear = recipe.with_species(&storybook().species_named("bear").unwrap());
    assert_eq!(
        (bear.name(), bear.seed(), bear.cast(), bear.species()),
        (Some("Pip"), 7, "storybook", "bear")
    );
    assert_eq!(bear.get("hat.style").unwrap(), "top");
}

#[cfg(feature = "serde")]
#[test]
fn recipes_go_inside_a_users_own_types_as_text_or_as_bytes() {
    #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    struct Game {
        hero: Recipe,
        crowd: Board,
        last: Document,
    }
    let typed = r#"{"hero": {"name": "Ada"}, "crowd": {"creatures": [{"seed": 1}]},
        "last": {"cast": "storybook", "seed": 2}}"#;
    let game: Game = serde_json::from_str(typed).unwrap();
    assert_eq!(game.hero, Recipe::from_name("Ada").unwrap());
    assert_eq!(serde_json::to_value(&game).unwrap()["hero"], saved(game.hero.to_json()));
    assert_eq!(postcard::from_bytes::<Game>(&postcard::to_allocvec(&game).unwrap()).unwrap(), game);
    let error = serde_json::from_str::<Game>(&typed.replace("storybook", "nobody")).unwrap_err();
    assert!(error.to_string().contains(r#"unknown cast "nobody""#));
}

#[test]
fn what_the_app_has_chosen_is_format_2_and_is_written_back_as_it_was_read() {
    let choices = r#"{"cast": "storybook", "species": ["fox", "bird"], "material": "ink", "kept": [1]}"#;
    let board = |choices: &str| {
        Board::from_json(format!(r#"{{"choices": {choices}, "creatures": [{{"seed": 1}}, {{"seed": 2}}]}}"#))
    };
    let written = board(choices).unwrap().to_json();
    assert_eq!(Board::from_json(&written).unwrap(), board(choices).unwrap());
    let json = saved(written);
    assert_eq!((&json["format"], &json["choices"]), (&2.into(), &saved(choices.to_owned())));
    for (choices, place) in
        [(r#"{"kept": [2]}"#, "choices.kept[0]"), (r#"{"material": "jam"}"#, "choices.material")]
    {
        assert!(board(choices).unwrap_err().to_string().starts_with(place));
    }

    let creature = Recipe::from_json(r#"{"seed": 7, "base_chosen": true}"#).unwrap();
    assert_eq!(Recipe::from_json(creature.to_json()).unwrap(), creature);
    assert_eq!(saved(creature.to_json())["format"], 2);
}
