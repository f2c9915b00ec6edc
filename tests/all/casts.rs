//! Casts, `extends`, `without`, archetypes and weights.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use menagerie::*;
use serde_json::Value as Json;

/// Reads the first of some files, which may name the rest.
fn cast_of(files: &[(&str, &str)]) -> Result<Cast> {
    Cast::from_json_with(files[0].1, |name| {
        let found = files.iter().find(|(each, _)| *each == name);
        found.map(|(_, text)| text.as_bytes().to_vec()).ok_or(io::ErrorKind::NotFound.into())
    })
}

fn acme(keys: &str) -> Cast {
    Cast::from_json(format!(r#"{{"format": 2, "kind": "cast", "id": "acme", {keys}}}"#)).unwrap()
}

fn get(recipe: &Recipe, param: &str) -> String {
    recipe.get(param).unwrap()
}

fn rolled(cast: &Cast, param: &str) -> Vec<String> {
    let values: BTreeSet<_> = (0..400).map(|seed| get(&cast.roll(seed), param)).collect();
    values.into_iter().collect()
}

fn tally(words: impl Iterator<Item = String>) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for word in words {
        *counts.entry(word).or_default() += 1;
    }
    counts
}

fn saved(recipe: &Recipe) -> Json {
    serde_json::from_str(&recipe.to_json()).unwrap()
}

#[test]
fn a_storybook_board_is_one_illustrators_page_and_another_seed_is_anothers() {
    let storybook = Cast::named("storybook").unwrap();
    let mut palettes = Vec::new();
    let mut bare = 0;
    for seed in 0..30 {
        let board = Board::roll(seed, 7, 5, storybook.species()).unwrap();
        let used =
            |param: &str| BTreeSet::from_iter(board.creatures().iter().map(|recipe| get(recipe, param)));
        assert!((2..=3).contains(&used("surface.material").len()), "{seed}");
        assert!(used("colors.cloth").len() <= 5 && used("colors.accent").len() <= 2, "{seed}");
        assert_eq!((used("colors.ink").len(), used("surface.ground").len()), (1, 1), "{seed}");
        assert_eq!(Vec::from_iter(used("colors.mode")), ["full"]);
        bare += usize::from(used("surface.ground").contains("bare"));
        palettes.push(used("colors.accent"));
        // Its seed alone puts a creature on the page, so its code needs no edits.
        assert!(board.creatures().iter().all(|recipe| !recipe.to_code().contains('~')), "{seed}");
    }
    assert!(palettes.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(BTreeSet::from_iter(&palettes).len() >= 7 && bare >= 26, "{bare} bare of {palettes:?}");
}

#[test]
fn sketchbook_is_mostly_graphite_ink_and_charcoal_in_few_inks() {
    let sketchbook = Cast::named("sketchbook").unwrap();
    assert_eq!(rolled(&sketchbook, "colors.mode"), ["mono", "spot"]);
    assert_eq!(rolled(&sketchbook, "surface.ground"), ["bare"]);
    let tools = tally((0..400).map(|seed| get(&sketchbook.roll(seed), "surface.material")));
    assert!(tools["graphite"] + tools["ink"] + tools["charcoal"] > 360, "{tools:?}");
}

#[test]
fn pages_replace_the_parents_and_yield_to_parts() {
    let own = acme(r#""extends": "storybook", "pages": {"a": {"parts": {"surface": {"material": "line"}}}}"#);
    assert_eq!(rolled(&own, "surface.material"), ["line"]);
    assert_eq!(rolled(&acme(r#""extends": "storybook", "pages": {}"#), "surface.ground"), ["filled"]);
    let oils = acme(r#""extends": "storybook", "parts": {"surface": {"material": "oil"}}"#);
    assert_eq!(rolled(&oils, "surface.material"), ["oil"]);
    let error = Cast::from_json(r#"{"id": "a", "pages": {"dusk": {"parts": {"colors": {"ink": "blue"}}}}}"#);
    assert!(error.unwrap_err().to_string().contains("pages.dusk.parts.colors.ink"));
}

#[test]
fn classic_is_the_cast_wherever_none_is_named() {
    let classic = Cast::named("Classic").unwrap();
    assert_eq!(classic.roll_name("Ada").unwrap(), Recipe::from_name("Ada").unwrap());
    assert_eq!(Recipe::from_json(r#"{"seed": 7}"#).unwrap().cast(), "classic");
    assert_eq!(Species::named("fox").unwrap().roll(7).cast(), "classic");
    assert_eq!(Recipe::from_json(r#"{"seed": 7, "cast": "classic"}"#).unwrap(), Recipe::from_seed(7));
}

#[test]
fn storybook_has_all_seventeen_drawn_species_and_can_roll_the_others() {
    let storybook = Cast::named("storybook").unwrap();
    let seen = tally((0..900).map(|seed| storybook.roll(seed).species().to_owned()));
    assert!(seen.len() == 17 && seen.values().all(|count| (15..270).contains(count)), "{seen:?}");
    let kitten = storybook.species_named("kitten").unwrap().roll(1);
    assert_eq!((kitten.cast(), kitten.base()), ("storybook", Base::Plush));
}

#[test]
fn species_turn_up_by_their_weights_alone_and_on_a_board() {
    let cast = acme(r#""species": {"human": 3, "fox": 1, "cat": 0}"#);
    let seen = tally((0..2000).map(|seed| cast.roll(seed).species().to_owned()));
    assert!(seen.len() == 2 && (440..560).contains(&seen["fox"]), "{seen:?}");
    for [columns, rows] in [[2, 8], [8, 2], [16, 1]] {
        let board = Board::roll(1, columns, rows, cast.species()).unwrap();
        assert_eq!(board.creatures().iter().filter(|recipe| recipe.species() == "fox").count(), 4);
    }
}

#[test]
fn a_casts_dice_beat_the_species_and_yield_to_a_setting() {
    let cast = acme(
        r##""parts": {"colors": {"cloth": "#112233"}, "hat": {"style": "top"}}, "species": ["imp", "cat"]"##,
    );
    assert_eq!([rolled(&cast, "colors.cloth"), rolled(&cast, "hat.style")], [["#112233"], ["top"]]);
    assert_eq!(rolled(&cast, "horns.style"), ["none"]);
    assert_eq!(rolled(&cast.with_setting("hat.style=cap".parse().unwrap()), "hat.style"), ["cap"]);
}

#[test]
fn going_without_changes_only_those_who_had_it() {
    let plain = acme(r#""species": ["human"]"#);
    let filed = acme(r#""species": ["human"], "without": {"hat.style": ["pirate", "crown"]}"#);
    let asked = plain.without("hat.style=pirate,crown").unwrap();
    let mut changed = 0;
    for seed in 0..600 {
        let [before, after] = [&plain, &filed].map(|cast| cast.roll(seed));
        assert_eq!(after, asked.roll(seed));
        assert!(!["pirate", "crown"].contains(&&*get(&after, "hat.style")));
        assert_eq!(before != after, ["pirate", "crown"].contains(&&*get(&before, "hat.style")), "{seed}");
        changed += usize::from(before != after);
    }
    assert!(changed > 10);
}

#[test]
fn a_die_that_is_emptied_takes_none_or_else_its_usual_dice_or_else_any_choice() {
    let newt = r##"{"id": "newt", "parts": {"hat": {"style": "top"}, "eyes": {"style": "slit"},
        "marks": {"whiskers": true}, "colors": {"hair": "#123456"}, "torso": {"fur": "woolly"}}}"##;
    let newts = Cast::named("classic").unwrap().with_species(&[Species::from_json(newt).unwrap()]).unwrap();
    let without = |values: &str| rolled(&newts.without(values).unwrap(), values.split('=').next().unwrap());
    assert_eq!(without("hat.style=top"), ["none"]);
    assert_eq!(without("eyes.style=slit,dot"), ["bead", "oval", "saucer", "sleepy"]);
    assert_eq!(without("torso.fur=woolly,smooth"), ["shaggy"]);
    assert_eq!(without("marks.whiskers=true"), ["false"]);
    assert_eq!(without("colors.hair=123456").len(), 6);
    let error = newts.without("torso.fur=woolly,smooth").unwrap().without("torso.fur=shaggy").unwrap_err();
    assert_eq!(error.to_string(), "that leaves nothing for torso.fur to roll");
}

#[test]
fn a_clash_is_never_settled_with_what_is_left_out() {
    let imps = Species::named("imp").unwrap().with_setting("hat.style=top".parse().unwrap());
    let horned = imps.without("horns.style=none").unwrap();
    assert!((0..100).all(|seed| get(&horned.roll(seed), "horns.style") != "none"));
}

#[test]
fn a_cast_extends_another_and_the_nearer_has_the_last_word() {
    let brand = r##"{"id": "brand", "extends": "storybook", "species": {"kinds/newt.json": 1, "bear": 1},
        "parts": {"colors": {"cloth": "#112233", "accent": "#ffcc00"}},
        "without": {"hat.style": "pirate", "eyes.style": ["dot"]}, "backgrounds": ["#d8e6e2"]}"##;
    let team = r##"{"id": "team", "extends": "shared/brand.json",
        "parts": {"colors": {"accent": "#00ccff"}, "hat": {"style": "pirate"}}}"##;
    let cast = cast_of(&[
        ("", team),
        ("shared/brand.json", brand),
        ("shared/kinds/newt.json", r#"{"id": "newt", "extends": "base.json"}"#),
        ("shared/kinds/base.json", r#"{"id": "base", "parts": {"tail": {"style": "plated"}}}"#),
    ]);
    let cast = cast.unwrap();
    assert_eq!(Vec::from_iter(cast.species().iter().map(Species::id)), ["newt", "bear"]);
    let dressed = ["colors.cloth", "colors.accent", "hat.style"].map(|param| rolled(&cast, param));
    assert_eq!(dressed, [["#112233"], ["#00ccff"], ["pirate"]]);
    assert!(!rolled(&cast, "eyes.style").contains(&"dot".to_owned()));
    assert_eq!(get(&cast.species_named("newt").unwrap().roll(1), "tail.style"), "plated");
    assert_eq!(cast.backgrounds(), [Color::hex(0xd8e6e2)]);
}

#[test]
fn a_cast_that_changes_nothing_rolls_its_parents_values() {
    let heir = acme(r#""extends": "storybook", "without": null, "parts": {"eyes": {"style": null}}"#);
    let storybook = Cast::named("storybook").unwrap();
    assert!((0..100).all(|seed| saved(&heir.roll(seed))["parts"] == saved(&storybook.roll(seed))["parts"]));
}

#[test]
fn a_species_extends_another_and_beats_the_archetypes_that_it_inherits() {
    let lynx = r##"{"id": "lynx", "extends": "cat", "base": "quad", "parts": {"colors": {"skin": "#3366cc"}},
        "archetypes": {"Tabby": 0, "snow": {"weight": 4, "parts": {"colors": {"skin": "#ffffff"}}}}}"##;
    let lynx = Species::from_json(lynx).unwrap();
    let cat = Species::named("cat").unwrap();
    assert_eq!(lynx.archetypes().count(), cat.archetypes().count() + 1);
    let mut snowy = 0;
    for seed in 0..200 {
        let recipe = lynx.roll(seed);
        let is_snowy = recipe.archetype() == Some("snow");
        assert_eq!(get(&recipe, "colors.skin"), if is_snowy { "#ffffff" } else { "#3366cc" });
        assert_eq!((recipe.base(), get(&recipe, "voice.call").as_str()), (Base::Quad, "meow"));
        assert_ne!(recipe.archetype(), Some("tabby"));
        snowy += usize::from(is_snowy);
    }
    assert!((20..100).contains(&snowy), "{snowy}");
}

#[test]
fn a_cast_sets_how_often_archetypes_turn_up_and_adds_rules() {
    let cast = acme(
        r##""species": {"human": {"archetypes": {"pirate": 0, "wizard": {"weight": 1000}}}},
        "parts": {"eyewear": {"style": ["none", "monocle"]},
            "eyes": {"style": ["dot", "oval"], "iris": ["#2b2724", "#fff"]}},
        "clashes": [{"eyes.style": {"not": "dot"}, "eyewear.style": "monocle"}],
        "contrasts": [["colors.ink", "eyes.iris"]]"##,
    );
    let crowd: Vec<_> = (0..200).map(|seed| cast.roll(seed)).collect();
    assert!(crowd.iter().filter(|recipe| recipe.archetype() == Some("wizard")).count() > 180);
    let looks =
        tally(crowd.iter().map(|recipe| get(recipe, "eyes.style") + " " + &get(recipe, "eyewear.style")));
    assert_eq!(Vec::from_iter(looks.keys()), ["dot monocle", "dot none", "oval none"]);
    assert_eq!(rolled(&cast, "eyes.iris"), ["#ffffff"]);
}

#[test]
fn an_archetype_can_be_asked_for() {
    let pirates = Species::named("human").unwrap().with_archetype("Pirate").unwrap();
    for seed in 0..20 {
        let typed = format!(r#"{{"seed": {seed}, "species": "human", "archetype": "pirate"}}"#);
        assert_eq!(pirates.roll(seed), Recipe::from_json(typed).unwrap());
    }
    assert!(pirates.with_archetype("pirat").unwrap_err().to_string().contains(r#"did you mean "pirate"?"#));
}

#[test]
fn a_weight_in_a_list_counts() {
    let cats = Species::named("cat").unwrap().with_setting("eyes.style=dot:3, bead, slit:0".parse().unwrap());
    let seen = tally((0..2000).map(|seed| get(&cats.roll(seed), "eyes.style")));
    assert!(seen.len() == 2 && (1440..1560).contains(&seen["dot"]), "{seen:?}");
    for (text, cause) in
        [("dot:-1", "the weight of dot: -1 is outside"), ("dot:0", "above 0"), ("dot:x", "not a number")]
    {
        let error = format!("eyes.style={text}").parse::<Setting>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_setting_is_written_as_it_is_read() {
    let texts = [
        "eyes.style=dot",
        "eyes.style=dot:0.5,bead",
        "eyes.height=-0.2..0.1",
        "eyes.size=0.2,0.3:2",
        "colors.cloth=#d9694a:2,#4f7f8c",
        "marks.whiskers=true:9,false",
    ];
    for text in texts {
        assert_eq!(text.parse::<Setting>().unwrap().to_string(), text);
    }
}

#[test]
fn a_mistake_in_a_cast_is_named_and_placed() {
    let many = format!(r#""backgrounds": [{}"fff"]"#, r#""fff","#.repeat(256));
    let cases = [
        (r#""extends": "storybok""#, r#"extends: unknown cast "storybok"; did you mean "storybook"?"#),
        (r#""extends": "a.json""#, "a.json extends itself"),
        (r#""extends": "newt.json""#, "newt.json: kind: this is a species, not a cast"),
        (r#""species": {"fxo": 1}"#, r#"species: unknown species "fxo"; did you mean "fox"?"#),
        (r#""species": {"gone.json": 1}"#, "species: cannot read gone.json"),
        (r#""species": {"newt.json": 1, "fox": "lots"}"#, r#"species.fox: "lots" is not a number"#),
        (r#""species": ["bad.json"]"#, r#"bad.json: parts.eyes.style: unknown choice "dott""#),
        (r#""species": {"fox": 0}"#, "at least one species"),
        (r#""species": ["fox", "Fox"]"#, r#"two of them have the id "fox""#),
        (r#""species": {"cat": {"archetypes": {"taby": 0}}}"#, r#"did you mean "tabby"?"#),
        (r#""without": {"hat.style": ["top", "pirat"]}"#, r#"without.hat.style[1]: unknown choice "pirat""#),
        (r#""without": {"eyes.size": 0.2}"#, "a number cannot be left out"),
        (
            r#""without": {"marks.whiskers": [true, false]}"#,
            "without: that leaves nothing for marks.whiskers",
        ),
        (r#""clashes": [{"hat.style": "top"}]"#, "clashes[0]: a rule names two parameters, and this names 1"),
        (r#""clashes": [{"hat.style": "top", "eyes.size": 1}]"#, "clashes[0].eyes.size: it is not a choice"),
        (r#""contrasts": [["colors.skin", "hat.style"]]"#, "hat.style is not a colour"),
        (r#""backgrounds": ["sky"]"#, "backgrounds[0]"),
        (r#""vocabulary": 3"#, "needs a newer Menagerie"),
        (&many, "256 items"),
    ];
    for (keys, expected) in cases {
        let text = format!(r#"{{"id": "a", {keys}}}"#);
        let files = [
            ("a.json", text.as_str()),
            ("newt.json", r#"{"kind": "species", "id": "newt"}"#),
            ("bad.json", r#"{"id": "bad", "parts": {"eyes": {"style": "dott"}}}"#),
        ];
        let error = cast_of(&files).unwrap_err().to_string();
        assert!(error.contains(expected), "{keys}: {error}");
    }
    assert!(Cast::from_json("{}").unwrap_err().to_string().contains(r#"needs an "id""#));
}

#[test]
fn files_that_name_each_other_without_end_are_refused() {
    let longer = br#"{"id": "a", "extends": "./a.json"}"#;
    let error = Cast::from_json_with(longer, |_| Ok(longer.to_vec())).unwrap_err();
    assert!(matches!(error, Error::Limit { limit: "16 files", .. }), "{error}");
}

#[test]
fn the_manuals_casts_load() {
    let blocks =
        include_str!("../../docs/casts.md").split("```").filter_map(|block| block.strip_prefix("json"));
    let mouse = include_str!("../format-1/species.json");
    let casts: Vec<_> = blocks.map(|json| cast_of(&[("", json), ("vole.json", mouse)]).unwrap()).collect();
    assert_eq!(casts[0].roll(1).cast(), "acme");
}

#[test]
fn a_users_mouse_in_format_1_stays_their_own() {
    let mut own = Recipe::from_json(include_str!("../format-1/own-species.json")).unwrap();
    assert_eq!((own.species(), &saved(&own)["format"]), ("mouse", &1.into()));
    own.reroll("tail").unwrap();
    assert_ne!(get(&own, "tail.style"), "string");

    let typed = |n| Recipe::from_json(format!(r#"{{"format": {n}, "seed": 1, "species": "mouse"}}"#));
    assert!(typed(1).unwrap_err().to_string().contains("not built into format 1"));
    assert_eq!(get(&typed(2).unwrap(), "tail.style"), "string");
}

#[test]
fn a_clash_may_name_colours() {
    let cast = acme(
        r##""species": ["human"], "parts": {"colors": {"cloth": ["#102030", "#a0b0ff"]}, "hat": {"style": ["cap", "bow"]}},
        "clashes": [{"colors.cloth": "#a0b0ff", "hat.style": "cap"}]"##,
    );
    let pairs = (0..200)
        .map(|seed| cast.roll(seed))
        .map(|each| get(&each, "colors.cloth") + &get(&each, "hat.style"));
    assert_eq!(Vec::from_iter(tally(pairs).into_keys()), ["#102030bow", "#102030cap", "#a0b0ffbow"]);
}

#[test]
fn an_own_colour_is_auto_until_it_is_set() {
    let mut recipe = Recipe::from_seed(7);
    for param in ["legs.color", "neckwear.color", "clothes.trousers", "eyewear.color"] {
        assert_eq!(get(&recipe, param), "auto");
        recipe.set(&format!("{param}=#123456").parse().unwrap());
        assert_eq!(get(&Recipe::from_json(recipe.to_json()).unwrap(), param), "#123456");
        assert_eq!(Recipe::from_code(&recipe.to_code()).unwrap(), recipe);
        recipe.set(&format!("{param}=Auto").parse().unwrap());
        assert_eq!(saved(&recipe)["format"], 1);
    }
}
