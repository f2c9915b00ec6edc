//! The command line's casts, codes and edits.

use serde_json::Value as Json;

use crate::support::*;

const ACME: &str =
    r##"{"id": "acme", "species": {"human": 1, "newt.json": 1}, "parts": {"colors": {"cloth": "#112233"}}}"##;

fn with_acme() -> Folder {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("art")).unwrap();
    std::fs::write(folder.path("art/acme.json"), ACME).unwrap();
    std::fs::write(folder.path("art/newt.json"), r#"{"id": "newt", "extends": "dinosaur"}"#).unwrap();
    folder
}

fn lines(text: &str) -> Vec<Json> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn value<'a>(recipe: &'a Json, part: &str, param: &str) -> &'a Json {
    &recipe["parts"][part]["params"][param]
}

#[test]
fn a_short_recipe_in_a_batch_is_the_creature_that_its_name_gives_with_the_same_flags() {
    let folder = with_acme();
    let batch: String = (0..60).map(|index| format!("{{\"name\": \"guest{index}\"}}\n")).collect();
    for flags in [
        "--set hat.style=top --set skull.width=0.5..0.7",
        "--cast storybook --set eyes.style=cyclops:2,dot --without hat.style=none",
        "--cast art/acme.json --set colors.hair=#e9b994,#000",
    ] {
        let piped = folder.pipe(batch.as_bytes(), &format!("roll - {flags}"));
        assert_eq!((piped.code, piped.out.lines().count()), (0, 60), "{}", piped.err);
        for (index, recipe) in lines(&piped.out).iter().enumerate() {
            assert_eq!(*recipe, folder.json(&format!("roll --name guest{index} {flags}")), "{flags}");
        }
    }
    let board = folder.pipe(br#"{"kind": "board", "seed": 7}"#, "roll - --set hat.style=top").out;
    assert_eq!(board, folder.ok("roll --seed 7 --grid 7x5 --set hat.style=top"));
}

#[test]
fn roll_edits_a_saved_recipe_and_nothing_else_in_it() {
    let folder = Folder::new();
    folder.ok("roll --name Ada --species imp -o ada.json");
    let mut expected = folder.json("roll ada.json");
    expected["parts"]["hat"]["params"]["style"] = "top".into();
    folder.ok("roll ada.json --set hat.style=top -o ada.json");
    assert_eq!(folder.json("roll ada.json"), expected);

    let mut hatless = folder.json("roll ada.json --without hat.style=top");
    assert_ne!(value(&hatless, "hat", "style"), "top");
    hatless["parts"]["hat"]["params"]["style"] = "top".into();
    assert_eq!(hatless, expected);

    folder.ok("render ada.json --size 16 -o ada.png");
    assert_eq!(folder.json("roll ada.png")["parts"], expected["parts"]);
    assert!(folder.run("roll ada.png -o ada.png").err.contains("roll writes text"));
    assert!(folder.run("roll ada.json --compact -o ada.json").err.contains("also an input"));
}

#[test]
fn a_bad_line_of_a_batch_is_reported_and_the_rest_are_written() {
    let ran = Folder::new().pipe(b"{\"seed\": 1}\n{\"sede\": 2}\n{\"seed\": 3}\n", "roll - --compact");
    assert_eq!((ran.code, ran.out.lines().count()), (2, 2));
    assert!(ran.err.contains("line 2"), "{}", ran.err);
}

#[test]
fn a_code_goes_wherever_a_seed_does() {
    let folder = Folder::new();
    let who = "--cast storybook --seed 77 --archetype pirate --set eyes.style=dot";
    let code = folder.ok(&format!("roll {who} --compact"));
    assert_eq!(folder.ok(&format!("roll --code {code}")), folder.ok(&format!("roll {who}")));
    for (command, end) in [
        ("render --size 32", "png"),
        ("card --size 50x70", "png"),
        ("sheet --pose idle --size 16 --fps 1", "png"),
        ("sound babble --seconds 0.1", "wav"),
        ("gallery torso.fur", "png"),
    ] {
        folder.ok(&format!("{command} --code {code} -o a.{end}"));
        folder.ok(&format!("{command} {who} -o b.{end}"));
        let [coded, rolled] =
            ["a", "b"].map(|stem| std::fs::read(folder.path(&format!("{stem}.{end}"))).unwrap());
        assert!(coded == rolled, "{command}");
    }
    assert_eq!(folder.json(&format!("stats --code {code}"))["creatures"], 1);
    assert_eq!(
        value(&folder.json(&format!("roll --code {code} --set hat.style=top")), "hat", "style"),
        "top"
    );
    for window in ["board", "edit", "card", "how"] {
        let ran = folder.run(&format!("{window} --code {code}"));
        assert!(ran.err.contains("no display"), "{window}: {}", ran.err);
    }
}

#[test]
fn a_code_asks_for_the_files_that_it_was_made_with() {
    let folder = with_acme();
    for (files, flag) in
        [("--cast art/acme.json", "--cast"), ("--cast storybook --species art/newt.json", "--species")]
    {
        let code = folder.ok(&format!("roll --seed 5 {files} --compact"));
        let ran = folder.run(&format!("roll --code {code}"));
        assert!(ran.code == 2 && ran.err.contains(&format!("again; give it with {flag}")), "{}", ran.err);
        let again = files.trim_start_matches("--cast storybook");
        assert_eq!(
            folder.ok(&format!("roll --code {code} {again}")),
            folder.ok(&format!("roll --seed 5 {files}"))
        );
    }
}

#[test]
fn an_archetype_brings_its_species() {
    let folder = Folder::new();
    let list = folder.json("list");
    assert_eq!(
        list["casts"],
        serde_json::json!(["classic", "storybook", "sketchbook", "people", "animals", "monsters", "heroes"])
    );
    let of_bird = list["archetypes"]["bird"][0].as_str().unwrap();
    let crowd = lines(&folder.ok(&format!("roll --seed 1 --count 30 --archetype tabby,{of_bird}")));
    let mut kinds: Vec<_> =
        crowd.iter().map(|recipe| format!("{} {}", recipe["species"], recipe["archetype"])).collect();
    kinds.sort();
    kinds.dedup();
    assert_eq!(kinds, [format!(r#""bird" "{of_bird}""#), r#""cat" "tabby""#.to_owned()]);
    assert!(with_acme().json("list --cast art/acme.json")["archetypes"]["newt"].is_array());
}

#[test]
fn a_repeat_in_a_list_is_pointed_out() {
    let ran = Folder::new().run("roll --seed 1 --set eyes.style=dot,dot,bead");
    assert!(ran.code == 0 && ran.err.contains("write dot:2"), "{}", ran.err);
}

#[test]
fn the_app_starts_on_storybook_only_when_nothing_is_asked_of_it() {
    for (args, cast) in [("--size 80x50", Some("storybook")), ("--size 80x50 --seed 7", None)] {
        let folder = Folder::new();
        let ran = folder.run(args);
        let picture = folder.files().into_iter().find(|name| name.ends_with(".png")).unwrap();
        assert_eq!(folder.json(&format!("roll {picture}"))["cast"].as_str(), cast);
        assert_eq!(ran.err.contains("cast storybook"), cast.is_some());
    }
}

#[test]
fn flags_that_cannot_work_are_refused_with_the_reason() {
    let folder = with_acme();
    folder.ok("roll --seed 1 -o old.json");
    let code = folder.ok("roll --seed 1 --species cat --compact");
    for (args, cause) in [
        ("roll --cast storybok", r#"--cast: unknown cast "storybok"; did you mean "storybook"?"#),
        ("roll --cast gone.json", "cannot read gone.json"),
        ("roll --cast art/newt.json", r#"art/newt.json: extends: unknown cast "dinosaur""#),
        ("roll --cast art/acme.json -o art/newt.json", "also an input"),
        ("roll old.json --cast storybook", r#"it is of the cast "classic""#),
        ("roll old.json --archetype tabby", "--archetype cannot be used with a file"),
        ("roll --species dog --archetype tabby", r#"--archetype: unknown archetype "tabby""#),
        ("roll --without hat.style=pirat", r#"did you mean "pirate"?"#),
        ("roll --without marks.whiskers=yes --without marks.whiskers=no", "leaves nothing"),
        ("roll --grid 2x2 --compact", "--grid cannot be used with --compact"),
        ("roll --code classic.cat.1", "not a whole code"),
        (&format!("roll --code {}", code.replace("cat", "dog")), "mistyped"),
        (&format!("roll --code {code} --seed 1"), "cannot be used with"),
        (&format!("roll --code {code} --species dog"), "--species cannot be used with a code"),
        (&format!("roll --code {code} --cast storybook"), r#"of the cast "classic""#),
        ("stats --text a --cast storybook", "--cast cannot be used with --text"),
        ("gallery materials --cast storybook -o a.png", "--cast cannot be used"),
    ] {
        let ran = folder.run(args);
        assert!(ran.code == 2 && ran.err.contains(cause), "{args}: {}", ran.err);
    }
}
