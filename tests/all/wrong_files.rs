//! A file that is not ours is refused for that, and not in a parser's words.

use menagerie::*;

const JPEG: &[u8] = b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0\0\x01\0\x01\0\0\xff\xdb";

#[test]
fn a_file_of_another_kind_is_not_a_recipe_and_the_message_says_what_opens() {
    let files: [&[u8]; 12] = [
        JPEG,
        b"GIF89a\x10\0\x10\0\xf7\0\0",
        b"\0\0\0\x18ftypheic\0\0\0\0",
        b"%PDF-1.7\n%\xe2\xe3",
        br#"<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0"/></svg>"#,
        b"name,email\nAda,ada@example.com\n",
        b"[1, 2, 3]",
        br#"{"frames": {}, "meta": {"app": "Aseprite"}}"#,
        br#"{"name": "left-pad", "version": "1.3.0", "main": "index.js"}"#,
        br#"{"format": "csv", "rows": []}"#,
        br#"{"kind": "Deployment", "apiVersion": "apps/v1", "spec": {}}"#,
        br#"{"$schema": "x", "compilerOptions": {}}"#,
    ];
    for file in files {
        for error in [Document::from_json(file).unwrap_err(), Board::from_json(file).unwrap_err()] {
            let message = error.to_string();
            assert!(message.starts_with("this is not a recipe") && message.contains("or a PNG"), "{message}");
        }
        assert!(Cast::from_json(file).unwrap_err().to_string().starts_with("this is not a cast"));
        assert!(Species::from_json(file).unwrap_err().to_string().starts_with("this is not a species"));
    }
}

#[test]
fn a_recipe_with_a_fault_is_still_told_its_fault() {
    let files: [(&[u8], &str); 5] = [
        (b"{\"name\": \"Zo\xeb\"}", "save it as UTF-8"),
        (br#"{"sede": 7, "speceis": "cat"}"#, r#"did you mean "seed""#),
        (br#"{"seed": 7, "species": "cat", "hat": "top"}"#, r#"unknown key "hat""#),
        (br#"{"kind": "creature", "hat": 1, "wig": 2}"#, r#"unknown key "hat""#),
        (br#"{"kind": "bord", "seed": 7}"#, r#"did you mean "board""#),
    ];
    for (file, cause) in files {
        let message = Document::from_json(file).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[cfg(feature = "app")]
#[test]
fn the_command_line_says_the_same_of_a_file_a_batch_and_a_pipe() {
    let folder = crate::support::Folder::new();
    std::fs::write(folder.path("photo.jpg"), JPEG).unwrap();
    std::fs::write(folder.path("photo.jsonl"), JPEG).unwrap();
    folder.ok("render --seed 1 --size 32 -o own.svg");
    folder.ok("render --seed 1 --size 32 -o own.gif");
    folder.ok("write Hello -o words.png");
    for name in ["photo.jpg", "photo.jsonl", "own.svg", "own.gif", "words.png"] {
        let bytes = std::fs::read(folder.path(name)).unwrap();
        for ran in [folder.run(&format!("stats {name}")), folder.pipe(&bytes, "stats -")] {
            assert_eq!((ran.code, ran.err.lines().count()), (2, 1), "{}", ran.err);
            assert!(
                ran.err.contains("this is not a recipe") && ran.err.contains("What opens"),
                "{}",
                ran.err
            );
        }
    }
    assert!(folder.run("roll --cast photo.jpg").err.contains("photo.jpg: this is not a cast"));
    assert!(folder.run("roll --species own.svg").err.contains("own.svg: this is not a species"));
}
