//! A name or a seed rolls the values that it rolled in the release.

use menagerie::{Base, Board, Recipe, Species};

use crate::values::{Hash, assert_recorded, file, hash_of};

const SPECIES: [&str; 15] = [
    "human", "cat", "dog", "imp", "rabbit", "bear", "fox", "bird", "dinosaur", "kitten", "puppy", "bunny",
    "cub", "chick", "drake",
];

const DRAWN_PARTS: [&str; 12] = [
    "colors", "hair", "hat", "horns", "eyes", "eyewear", "mouth", "clothes", "neckwear", "arms", "held",
    "voice",
];

fn name(index: usize) -> String {
    let stems = ["Ada", "zoë ash", "홍길동", "ليلى", "guest@example.com", "ＳＴＲＡẞＥ", "O'Neil", "🦊"];
    format!("{} {index}", stems[index % stems.len()])
}

#[test]
fn ten_thousand_names() {
    assert_recorded(
        "10,000 names",
        &hash_of((0..10_000).map(|index| Recipe::from_name(&name(index)).unwrap())),
    );
}

#[test]
fn each_species() {
    for id in SPECIES {
        let species = Species::named(id).unwrap();
        assert_recorded(&format!("500 of {id}"), &hash_of((0..500).map(|seed| species.roll(seed))));
    }
}

#[test]
fn a_hundred_boards() {
    let all = SPECIES.map(|id| Species::named(id).unwrap());
    let boards = (0..100).map(|seed| match seed % 4 {
        0 | 1 => Board::roll(seed, 7, 5, &Species::usual()),
        2 => Board::roll(seed, 3, 4, &all[4..6]),
        _ => Board::roll(seed, 6, 3, &all),
    });
    assert_recorded("100 boards", &hash_of(boards.flat_map(|board| board.unwrap().creatures().to_vec())));
}

#[test]
fn a_users_own_species() {
    for name in ["species.json", "species-repeats.json"] {
        let species = Species::from_json(file(name)).unwrap();
        assert_recorded(&format!("500 of {name}"), &hash_of((0..500).map(|seed| species.roll(seed))));
    }
}

#[test]
fn pinned_dice() {
    let settings = [
        "hat.style=top",
        "horns.style=antlers,unicorn",
        "eyes.style=cyclops,dot,dot",
        "eyes.spacing=0.4..0.6",
        "colors.skin=#2f2a2b,#e0b962",
        "voice.pitch=300..900",
        "marks.whiskers=yes,no",
    ];
    let mut hash = Hash::new();
    for seed in 0..1500 {
        let species = Species::named(SPECIES[seed % 15]).unwrap();
        let species = species.with_setting(settings[seed % 7].parse().unwrap());
        let species = species.with_setting(settings[seed / 7 % 7].parse().unwrap());
        let base = [Base::Biped, Base::Sit, Base::Quad, Base::Plush][seed % 4];
        hash.add_recipe(&species.roll(seed as u64));
        hash.add_recipe(&species.with_base(base).roll(seed as u64));
    }
    assert_recorded("pinned dice", &hash.hex());
}

#[test]
fn rerolls_locks_and_edits() {
    let mut hash = Hash::new();
    for seed in 0..1500 {
        let mut recipe = Species::named(SPECIES[seed % 15]).unwrap().roll(seed as u64);
        recipe.reroll(DRAWN_PARTS[seed % 12]).unwrap();
        recipe.reroll("pelt").unwrap();
        recipe.lock(DRAWN_PARTS[seed / 12 % 12], true).unwrap();
        recipe.set(&"hat.style=top,crown,none".parse().unwrap());
        hash.add_recipe(&recipe);
        hash.add_recipe(&recipe.regenerated(seed as u64 + 9000));
    }
    assert_recorded("rerolls, locks and edits", &hash.hex());
}

#[test]
fn short_recipes() {
    let shapes = [
        r#"{"seed": SEED}"#,
        r#"{"name": "guest SEED", "species": "fox"}"#,
        r#"{"format": 1, "seed": SEED, "species": "cat", "archetype": "tabby", "base": "biped"}"#,
        r#"{"seed": SEED, "parts": {"hat": {"params": {"style": "top"}}, "hair": {"reroll": 2, "lock": true}}}"#,
        r#"{"seed": SEED, "species": "imp", "base": "plush"}"#,
    ];
    let read = |seed: usize| Recipe::from_json(shapes[seed % 5].replace("SEED", &seed.to_string())).unwrap();
    assert_recorded("short recipes", &hash_of((0..1000).map(read)));
    let board = Board::from_json(r#"{"kind": "board", "seed": 7, "columns": 4}"#).unwrap();
    assert_recorded("a short board", &hash_of(board.creatures().to_vec()));
}
