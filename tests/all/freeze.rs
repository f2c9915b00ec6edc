//! The proof that the casts are frozen: a copy of the crate is given a new choice, a new parameter and a new species,
//! in a new format and a new cast as a later release would be, and the tests that pin the releases are run on it.

use std::fs;
use std::path::Path;
use std::process::Command;

/// Each is a file, a text in it, and what that becomes. The choice goes first and is rolled most, to do its worst.
const ADDITIONS: [(&str, &str, &str); 8] = [
    ("src/parts/voice.rs", "enum Call { ", "enum Call { Trill, "),
    ("src/parts/voice.rs", "choice(&[(Call::", "choice(&[(Call::Trill, 99), (Call::"),
    (
        "src/parts/voice.rs",
        "        /// What it says when",
        r#"/// How much it lisps.
        lisp: f32 = number(0.0..=1.0).usually(0.5..=1.0).neutral("0"),
        /// What it says when"#,
    ),
    ("src/recipe/format.rs", "NEWEST: u64 = 2", "NEWEST: u64 = 3"),
    (
        "src/recipe/vocabulary.rs",
        r#"("vocabulary-1.txt")]"#,
        r#"("vocabulary-1.txt"), include_str!("vocabulary-2.txt")]"#,
    ),
    ("src/recipe/built_in.rs", "[&str; 7] = [", "[&str; 8] = ["),
    ("src/recipe/built_in.rs", r#""heroes"];"#, r#""heroes", "later"];"#),
    ("src/recipe/built_in.rs", r#""storybook.json","#, r#""storybook.json", "later.json", "shrew.json","#),
];

const LATER: &str = r#"{"id": "later", "extends": "storybook", "vocabulary": 3, "species": ["shrew.json"]}"#;
const SHREW: &str = r#"{"id": "shrew", "parts": {"ears": {"style": "pointed"}}}"#;

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}

#[test]
fn each_addition_still_has_its_place() {
    for (file, old, _) in ADDITIONS {
        let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap();
        assert!(text.contains(old), "{file} no longer holds {old:?}; make the same addition another way");
    }
}

#[test]
#[ignore = "builds the crate again"]
fn every_cast_rolls_as_it_did_after_a_choice_a_parameter_and_a_species_are_added() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let later = Path::new(env!("CARGO_TARGET_TMPDIR")).join("later");
    _ = fs::remove_dir_all(&later);
    fs::create_dir_all(&later).unwrap();
    for name in ["Cargo.toml", "Cargo.lock", "src", "shaders", "tests", "examples", "web"] {
        copy(&root.join(name), &later.join(name));
    }
    for (file, old, new) in ADDITIONS {
        let text = fs::read_to_string(later.join(file)).unwrap();
        fs::write(later.join(file), text.replacen(old, new, 1)).unwrap();
    }
    fs::write(later.join("src/recipe/casts/shrew.json"), SHREW).unwrap();
    fs::write(later.join("src/recipe/casts/later.json"), LATER).unwrap();
    fs::write(later.join("tests/later.rs"), include_str!("freeze/later.rs")).unwrap();

    // The dependencies that are already built serve this copy too.
    let output = Command::new(env!("CARGO"))
        .args(["test", "--offline", "--no-default-features", "--test", "released", "--test", "later"])
        .env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap())
        .current_dir(&later)
        .output()
        .unwrap();
    let [out, err] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success(), "{out}\n{err}");
    assert!(out.contains("ten_thousand_names ... ok") && out.contains("in_each_cast ... ok"), "{out}");
}
