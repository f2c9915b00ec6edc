//! The release's commands and flags still work, and `roll` prints the same bytes.

use std::process::Command;

use serde_json::Value as Json;

use crate::values::{Hash, assert_recorded, file};

/// Runs in `tests/format-1`, with `OUT` standing for an empty folder.
fn run(args: &str) -> String {
    let out = tempfile::tempdir().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_menagerie"))
        .args(args.split(' ').map(|word| word.replace("OUT", out.path().to_str().unwrap())))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1"))
        .env("MENAGERIE_DATA", out.path().join("data"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{args}: {}", String::from_utf8_lossy(&output.stderr));
    assert_eq!(args.contains("OUT"), out.path().read_dir().unwrap().next().is_some(), "{args}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn roll_prints_the_same_bytes() {
    let commands = [
        "roll --name Ada",
        "roll --seed 7 --species cat,dog --base sit",
        "roll --seed 1 --count 200",
        "roll --seed 1 --count 60 --species kitten,puppy,bunny,cub,chick,drake",
        "roll --seed 7 --grid 7x5",
        "roll --seed 9 --grid 3x2 --count 4 --species fox,species.json",
        "roll --seed 3 --count 40 --set hat.style=top,crown --set eyes.spacing=0.4..0.6",
        "roll --seed 3 --count 40 --set eyes.style=dot,dot,bead --set colors.cloth=#d9694a,#4f7f8c",
    ];
    for args in commands {
        let mut hash = Hash::new();
        hash.add(&run(args));
        assert_recorded(args, &hash.hex());
    }
}

#[test]
fn every_command_without_a_window_takes_its_flags() {
    let commands = [
        "roll --seed 1 -o OUT/a.json",
        "render named.json --set eyes.style=dot --size 48x32 --background #d9694a --flip -o OUT/a.png",
        "render still.png --crop head --size 32 --background transparent --at 1 --jobs 1 -o OUT/a.svg",
        "render --name Ada --pose wave --expression happy --size 32 --seconds 1 --fps 5 -o OUT/a.gif",
        "render --seed 1 --count 2 --base quad --species dog --size 32 --fps 2 --out OUT/{seed}.apng",
        "render pinned-board.json --size 64 -o OUT/a.png",
        "card --name Ada --size 100x140 -o OUT/a.png",
        "sheet plush.json --pose walk,hop --expression sad --size 24 --fps 4 --jobs 1 -o OUT/a.png",
        "write Hello --letters --size 64x32 -o OUT/a.png",
        "sound babble --name Ada --seconds 0.2 -o OUT/a.wav",
        "gallery poses --pose idle --seed 1 -o OUT/a.png",
        "completions bash",
    ];
    for args in commands {
        run(args);
    }
}

/// A later release may say more, but not less.
fn assert_within(old: &Json, new: &Json, path: &str) {
    match old {
        Json::Object(entries) => {
            for (key, old) in entries.iter().filter(|(key, _)| *key != "doc") {
                assert_within(old, &new[key], &format!("{path}.{key}"));
            }
        }
        Json::Array(items) => {
            for item in items {
                assert!(new.as_array().is_some_and(|new| new.contains(item)), "{path}: {item}");
            }
        }
        Json::Number(least) if path.ends_with(".min") => assert!(new.as_f64() <= least.as_f64(), "{path}"),
        Json::Number(most) if path.ends_with(".max") => assert!(new.as_f64() >= most.as_f64(), "{path}"),
        _ => assert_eq!(old, new, "{path}"),
    }
}

#[test]
fn list_has_all_that_it_had() {
    let old: Json = serde_json::from_slice(&file("list.json")).unwrap();
    assert_within(&old, &serde_json::from_str(&run("list")).unwrap(), "list");
}

#[test]
fn stats_has_every_key_that_it_had() {
    let old: Json = serde_json::from_slice(&file("stats.json")).unwrap();
    let new: Json = serde_json::from_str(&run("stats --seed 7 --size 64")).unwrap();
    for (key, value) in old.as_object().unwrap() {
        assert_eq!(std::mem::discriminant(value), std::mem::discriminant(&new[key]), "{key}");
    }
}
