//! What the command line says of a slip, and what its help offers.

use crate::support::*;

#[test]
fn only_a_near_word_is_suggested() {
    let folder = Folder::new();
    for (args, suggestion) in [
        ("roll --species otter", None),
        ("roll --species walrus", None),
        ("roll --species dino", Some("dinosaur")),
        ("roll --species kittens", Some("kitten")),
        ("roll --set hat.style=sombrero", None),
        ("render --pose walking -o a.png", Some("walk")),
        ("rendr", Some("render")),
        ("rendr --name Ada -o a.png", Some("render")),
        ("Render --name Ada -o a.png", Some("render")),
        ("frobnicate", None),
    ] {
        let ran = folder.run(args);
        let advice =
            suggestion.map_or("; choose one of: ".to_owned(), |word| format!("did you mean {word:?}?"));
        assert!(ran.code == 2 && ran.err.contains(&advice), "{args}: {}", ran.err);
    }
    folder.ok("roll --seed 1 -o rendr");
    assert!(folder.run("rendr --size 32").err.contains("wrote"));
}

#[test]
fn a_setting_that_shows_on_nobody_is_warned_of_once() {
    let folder = Folder::new();
    folder.ok("roll --seed 1 --species kitten -o kitten.json");
    for (args, warnings) in [
        ("--seed 1 --species kitten --set hat.style=crown", 1),
        ("--seed 1 --species kitten --count 5 --set hat.style=crown --set eyes.style=dot", 2),
        ("--seed 1 --species cat --grid 2x2 --set outfit.head=wizard", 1),
        ("kitten.json --set hat.style=crown", 1),
        ("--seed 1 --species dog --base quad --set arms.length=0.2", 1),
        ("--seed 1 --set hat.style=none --set hat.color=#123456", 1),
        ("--seed 1 --set hat.style=top --set hat.color=#123456", 0),
        ("--seed 1 --species kitten,cat --count 9 --set hat.style=crown --set outfit.head=wizard", 0),
        ("--seed 1 --species kitten --set voice.pitch=300 --set outfit.head=wizard", 0),
        ("--seed 1 --species kitten --base sit --set hat.style=crown", 0),
    ] {
        let ran = folder.run(&format!("roll {args}"));
        assert_eq!(
            (ran.code, ran.err.matches("does not show").count()),
            (0, warnings),
            "{args}: {}",
            ran.err
        );
    }
}

#[test]
fn a_recipe_that_is_ambiguous_or_wrapped_is_refused_for_that() {
    let folder = Folder::new();
    for (text, cause) in [
        (r#"{"seed": 1, "seed": 2}"#, r#"the key "seed" is given twice at line 1"#),
        (r#"{"seed": 1, "s\u0065ed": 2}"#, r#"the key "seed" is given twice"#),
        (
            r#"{"seed": 1, "parts": {"hat": {"lock": true}, "Hat": {}}}"#,
            r#"parts: the key "Hat" is given twice"#,
        ),
        (r#"{"seed": 1, "parts": {"hat": {"params": {"style": "top", "Style": "cap"}}}}"#, "given twice"),
        ("```json\n{\"seed\": 1}\n```\n", "between its ``` lines"),
        ("Here it is:\r\n\r\n```\r\n{\r\n\"seed\": 1\r\n}\r\n```", "between its ``` lines"),
        (r#"{"species": "acme.json"}"#, "`menagerie roll --species acme.json`"),
        (r#"{"seed": 1, "cast": "acme.json"}"#, "give its file with --cast acme.json"),
    ] {
        std::fs::write(folder.path("a.json"), text).unwrap();
        for ran in [folder.run("render a.json -o a.png"), folder.pipe(text.as_bytes(), "render - -o a.png")] {
            assert!(ran.code == 2 && ran.err.contains(cause), "{text}: {}", ran.err);
        }
    }
    for dice in [r#"{"hat": {"style": {"top": 1, "top": 2}}}"#, r#"{"hat": {"style": "top"}, "HAT": {}}"#] {
        let error = menagerie::Species::from_json(format!(r#"{{"id": "a", "parts": {dice}}}"#)).unwrap_err();
        assert!(error.to_string().contains("given twice"), "{error}");
    }
    let error = serde_json::from_str::<menagerie::Recipe>(r#"{"seed": 1, "seed": 2}"#).unwrap_err();
    assert!(error.to_string().contains("given twice"), "{error}");
}

#[test]
fn help_lists_no_flag_that_is_always_refused() {
    let folder = Folder::new();
    let flags = [("--grid", "2x2"), ("--count", "2"), ("--crop", "head"), ("--flip", "")];
    for (command, rest) in [
        ("", ""),
        ("board", ""),
        ("edit", ""),
        ("card", "--seed 1 --size 20x28 -o {seed}.png"),
        ("render", "--seed 1 --size 16 -o {seed}.png"),
        ("write", "a --size 16 -o a.png"),
        ("sheet", "--seed 1 --size 16 --pose hop -o {seed}.png"),
        ("sound", "pop --seed 1 -o {seed}.wav"),
        ("gallery", "outlines -o a.png"),
    ] {
        let help = folder.ok(&format!("{command} --help"));
        for (flag, value) in flags {
            let is_listed = help.lines().any(|line| line.trim_start().starts_with(flag));
            let size = if rest.is_empty() { "--size 32" } else { "" };
            let ran = folder.run(&format!("{command} {rest} {size} {flag} {value}"));
            assert_eq!(is_listed, ran.code != 2, "{command} {flag}: {}", ran.err);
        }
    }
    let help = folder.ok("roll --help");
    let (_, bases) = help.split_once("How it stands:").unwrap();
    let (bases, _) = bases.split_once('.').unwrap();
    for base in menagerie::Base::ALL {
        assert!(bases.contains(&base.to_string()), "{base} is not among{bases}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_window_that_cannot_open_says_why() {
    let folder = Folder::new();
    let nowhere = folder.path("nowhere").display().to_string();
    for variable in ["DISPLAY", "WAYLAND_DISPLAY"] {
        let mut command = folder.command("edit --seed 1");
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env(variable, &nowhere);
        let output = command.output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        let names_cause =
            said.contains(&format!("{nowhere:?} does not answer")) || said.contains("cannot be loaded");
        assert!(output.status.code() == Some(1) && names_cause && !said.contains("panic"), "{said}");
    }
}
