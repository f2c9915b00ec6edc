//! A drawn species on the plush base, and a plush one on the others.

use std::collections::BTreeSet;

use menagerie::*;

const COUSINS: [[&str; 2]; 6] = [
    ["cat", "kitten"],
    ["dog", "puppy"],
    ["rabbit", "bunny"],
    ["bear", "cub"],
    ["bird", "chick"],
    ["dinosaur", "drake"],
];

fn only(species: Species) -> Cast {
    Cast::named("classic").unwrap().with_species(&[species]).unwrap()
}

fn named(id: &str) -> Species {
    Species::named(id).unwrap()
}

fn rolled_species(cast: &Cast) -> BTreeSet<String> {
    (0..99).map(|seed| cast.roll(seed).species().to_owned()).collect()
}

#[test]
fn a_cousin_is_just_what_its_own_species_rolls() {
    for [drawn, plush] in COUSINS {
        for seed in 0..5 {
            assert_eq!(only(named(drawn)).with_base(Base::Plush).roll(seed), named(plush).roll(seed));
            assert_eq!(only(named(plush)).with_base(Base::Plush).roll(seed), named(plush).roll(seed));
            let sitting = named(drawn).with_base(Base::Sit).roll(seed);
            assert_eq!(only(named(plush)).with_base(Base::Sit).roll(seed), sitting);
            assert_eq!(only(named(drawn)).with_base(Base::Sit).roll(seed), sitting);
        }
    }
}

#[test]
fn with_no_cousin_the_seed_chooses_and_settings_carry_over() {
    let pets =
        only(named("human")).with_base(Base::Plush).with_setting("outfit.head=wizard".parse().unwrap());
    assert_eq!(rolled_species(&pets), COUSINS.map(|[_, plush]| plush.to_owned()).into());
    let pet = pets.roll(7);
    assert_eq!(pet.get("outfit.head").unwrap(), "wizard");
    assert_eq!(Recipe::from_json(pet.to_json()).unwrap(), pet);
    assert_eq!(
        Recipe::from_code(&pet.to_code()).unwrap().get("pelt.fur").unwrap(),
        pet.get("pelt.fur").unwrap()
    );
}

#[test]
fn a_users_own_species_gives_way_only_if_it_has_no_dice_for_the_base() {
    let own = |json: &str, base| rolled_species(&only(Species::from_json(json).unwrap()).with_base(base));
    let itself = BTreeSet::from(["own".to_owned()]);
    assert_eq!(own(r##"{"id": "own", "parts": {"pelt": {"fur": "#123456"}}}"##, Base::Plush), itself);
    assert_eq!(own(r#"{"id": "own", "base": ["sit", "plush"]}"#, Base::Plush), itself);
    assert_eq!(own(r#"{"id": "own"}"#, Base::Quad), itself);
    assert_eq!(own(r#"{"id": "own", "base": "plush"}"#, Base::Quad).len(), 6);
}

#[test]
fn a_plush_board_is_of_many_pets() {
    let cast = Cast::named("classic").unwrap().with_base(Base::Plush);
    let board = Board::roll(7, 7, 5, cast.species()).unwrap();
    let kinds: BTreeSet<_> = board.creatures().iter().map(|pet| (pet.species(), pet.archetype())).collect();
    assert!(kinds.len() >= 14, "{kinds:?}");
    assert!(board.creatures()[7..14].iter().all(|pet| pet.species() == "kitten"));
}

#[test]
fn a_recipe_that_states_its_species_keeps_it_and_one_that_does_not_rolls_as_the_flag_does() {
    let cast = Cast::named("classic").unwrap().with_base(Base::Plush);
    for seed in 0..9 {
        let typed = Recipe::from_json(format!(r#"{{"seed": {seed}, "base": "plush"}}"#)).unwrap();
        assert_eq!(typed, cast.roll(seed));
    }
    let saved = named("kitten").with_base(Base::Sit).roll(7);
    assert_eq!(Recipe::from_json(saved.to_json()).unwrap().to_json(), saved.to_json());
    assert_eq!(saved.species(), "kitten");
}

#[cfg(feature = "app")]
#[test]
fn the_flag_rolls_cousins_and_a_file_that_mixes_them_is_warned_of() {
    let folder = crate::support::Folder::new();
    let roll = |flags: &str| folder.ok(&format!("roll --seed 7 {flags}"));
    assert_eq!(roll("--species kitten --base sit"), roll("--species cat --base sit"));
    assert_eq!(roll("--archetype smoke --base sit"), roll("--species cat --base sit"));
    assert_eq!(roll("--species cat,dog --base plush --grid 3x2"), roll("--species kitten,puppy --grid 3x2"));
    let ran = folder.pipe(br#"{"seed": 7, "species": "kitten", "base": "sit"}"#, "roll -");
    assert!(ran.code == 0 && ran.err.contains("\"kitten\" has no dice for the base sit"), "{}", ran.err);
    assert_eq!(folder.pipe(roll("--base plush").as_bytes(), "roll -").err, "");
}
