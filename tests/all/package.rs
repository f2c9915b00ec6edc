//! The npm package's declarations keep up with the program. `tests/browser/package*.test.js` try the package itself.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use menagerie::package::{Host, REST, Troupe};
use menagerie::{Cast, Crop, Shape};
use serde_json::{Value as Json, json};

fn file(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("web/package").join(name)
}

fn listed(cast: &str) -> Json {
    let output = Command::new(env!("CARGO_BIN_EXE_menagerie")).args(["list", "--cast", cast]).output();
    serde_json::from_slice(&output.unwrap().stdout).unwrap()
}

fn words(list: &Json) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().map(|word| word.as_str().unwrap())
}

fn union(words: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    Vec::from_iter(words.into_iter().map(|word| format!("'{word}'"))).join(" | ")
}

/// `UPDATE_SNAPSHOTS=1 cargo test` rewrites the file.
#[test]
fn the_unions_are_what_the_program_lists() {
    let lists = Vec::from_iter(Cast::ids().map(listed));
    let list = &lists[0];
    let archetypes = lists.iter().flat_map(|list| list["archetypes"].as_object().unwrap().values());
    let mut unions = vec![
        ("Archetype", union(BTreeSet::from_iter(archetypes.flat_map(words)))),
        ("Crop", union(Crop::ALL)),
        ("Shape", union(Shape::ALL)),
    ];
    for (name, key) in [
        ("Cast", "casts"),
        ("Species", "species"),
        ("Base", "bases"),
        ("Material", "materials"),
        ("Density", "densities"),
        ("Pose", "poses"),
        ("Expression", "expressions"),
        ("View", "views"),
        ("Emote", "emotes"),
    ] {
        unions.push((name, union(words(&list[key]))));
    }
    let mut text = "// Written from `menagerie list` by tests/all/package.rs.\n\n".to_owned();
    for (name, choices) in unions {
        text += &format!("export type {name} = {choices};\n");
    }
    text += "\n/** What each parameter holds. */\nexport interface Parameters {\n";
    for (part, params) in list["parts"].as_object().unwrap() {
        for (name, param) in params.as_object().unwrap() {
            let kind = match param["kind"].as_str().unwrap() {
                "choice" => union(words(&param["choices"])),
                "number" => "number".to_owned(),
                "flag" => "boolean".to_owned(),
                _ => "string".to_owned(),
            };
            text += &format!("  /** {} */\n  '{part}.{name}': {kind};\n", param["doc"].as_str().unwrap());
        }
    }
    text += "}\n";
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(file("types/choices.d.ts"), &text).unwrap();
    }
    let kept = std::fs::read_to_string(file("types/choices.d.ts")).unwrap();
    assert!(kept.lines().eq(text.lines()), "the choices have changed; run this with UPDATE_SNAPSHOTS=1");
}

#[test]
fn every_flag_is_declared_as_an_option() {
    let declarations = std::fs::read_to_string(file("types/index.d.ts")).unwrap().to_lowercase();
    for command in ["avatar", "render", "sheet", "roll", "list"] {
        let request = json!({ "command": "flags", "subject": command, "flags": [] }).to_string();
        let answer =
            Troupe::default().answer(request.as_bytes(), Host::default(), Some(&REST), &mut std::io::sink());
        let answer: Json = serde_json::from_str(&answer).unwrap();
        let flags = answer["value"].as_array().unwrap();
        assert!(!flags.is_empty());
        // The method that is called says the format.
        for name in flags.iter().map(|flag| flag[0].as_str().unwrap()).filter(|&name| name != "format") {
            assert!(declarations.contains(&format!(" {}?:", name.replace('-', ""))), "{command} --{name}");
        }
    }
}

#[test]
fn its_version_is_the_crate_s() {
    let manifest: Json = serde_json::from_slice(&std::fs::read(file("package.json")).unwrap()).unwrap();
    assert_eq!(manifest["version"], env!("CARGO_PKG_VERSION"));
}
