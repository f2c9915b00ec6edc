//! The program, with no display.

use std::fs;
use std::process::Stdio;

use crate::support::*;

#[test]
fn a_rolled_file_renders_as_its_seed_does() {
    let folder = Folder::new();
    folder.ok("roll --seed 7 --grid 3x2 -o board.json");
    folder.ok("render board.json --size 300x200 -o file.png");
    folder.ok("render --seed 7 --grid 3x2 --size 300x200 -o seed.png");
    assert_eq!(read_png(folder.path("file.png")), read_png(folder.path("seed.png")));
    assert_eq!(folder.files(), ["board.json", "file.png", "seed.png"]);
}

#[test]
fn pictures_and_hashes_are_the_same_on_any_number_of_threads() {
    let folder = Folder::new();
    for threads in ["1", "5"] {
        let mut command =
            folder.command(&format!("render --seed 3 --grid 4x2 --size 400x250 --at 2 -o {threads}.png"));
        assert!(command.env("RAYON_NUM_THREADS", threads).status().unwrap().success());
    }
    assert_eq!(read_png(folder.path("1.png")), read_png(folder.path("5.png")));
    let [first, second] = [(); 2].map(|()| folder.json("stats --seed 3 --grid 4x2"));
    assert_eq!((&first["hash"], &first["creatures"]), (&second["hash"], &8.into()));
}

#[test]
fn size_and_background_are_obeyed() {
    let folder = Folder::new();
    folder.ok("render --name Ada -o plain.png");
    assert_eq!(read_png(folder.path("plain.png")).0, 512);
    for (background, corner) in [("transparent", [0; 4]), ("#102030", [16, 32, 48, 255]), ("FFF", [255; 4])] {
        folder.ok(&format!("render --seed 1 --size 40x30 --background {background} -o a.png"));
        let (width, height, rgba) = read_png(folder.path("a.png"));
        assert_eq!((width, height, &rgba[..4]), (40, 30, &corner[..]));
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only on Linux can the display be taken away")]
fn with_no_display_a_bare_run_says_so_and_writes_the_board() {
    let folder = Folder::new();
    let ran = folder.run("");
    let file = &folder.files()[0];
    assert!(
        ran.code == 0
            && ran.err.contains("no display")
            && ran.err.contains(file)
            && !ran.err.contains("panic"),
        "{}",
        ran.err
    );
    assert_eq!(read_png(folder.path(file)).0, 1600);
    assert_eq!(folder.run("board --grid 1x1 --screenshot shot.png").code, 1);
}

#[test]
fn bad_input_exits_2_and_names_the_cause() {
    let folder = Folder::new();
    fs::write(folder.path("typo.json"), r#"{"seed": 1, "base": "qaud"}"#).unwrap();
    fs::write(folder.path("recipe.png"), r#"{"seed": 1}"#).unwrap();
    for (args, cause) in [
        ("render typo.json -o a.png", r#"typo.json: base: unknown choice "qaud"; did you mean "quad"?"#),
        ("render missing.json -o a.png", "missing.json"),
        ("render typo.json --seed 1 -o a.png", "--seed cannot be used with a file"),
        ("render recipe.png -o ./recipe.png", "also an input"),
        ("render --seed 1 -o a.bmp", ".png"),
        ("render --seed 1 --size 20000 -o a.png", "16,384"),
        ("render --seed 1 --grid 100x100 -o a.png", "4,096"),
        ("render --seed 1 --at 601 -o a.png", "600 seconds"),
        ("render --seed 1 --count 2 -o a.png", "{seed}"),
        ("roll --set eyes.stile=dot", r#"did you mean "style"?"#),
        ("roll --species kat", r#"did you mean "cat"?"#),
        ("gallery material -o a.png", r#"did you mean "materials"?"#),
    ] {
        let ran = folder.run(args);
        assert!(ran.code == 2 && ran.err.contains(cause), "{args}: {} {}", ran.code, ran.err);
    }
    assert_eq!(folder.files(), ["recipe.png", "typo.json"]);
    assert_eq!(folder.run("render --seed 1 -o nowhere/a.png").code, 1);
}

#[test]
fn set_overrides_a_file_even_where_it_is_locked() {
    let folder = Folder::new();
    let recipe = |style: &str| {
        format!(r#"{{"seed": 1, "parts": {{"eyes": {{"lock": true, "params": {{"style": "{style}"}}}}}}}}"#)
    };
    let hash = |style: &str, args: &str| {
        serde_json::from_str::<serde_json::Value>(&folder.pipe(recipe(style).as_bytes(), args).out).unwrap()["hash"].clone()
    };
    assert_eq!(hash("saucer", "stats - --set eyes.style=dot"), hash("dot", "stats -"));
    assert_ne!(hash("saucer", "stats -"), hash("dot", "stats -"));
}

#[test]
fn a_batch_reports_bad_lines_and_writes_the_rest_under_harmless_names() {
    let folder = Folder::new();
    let batch = "{\"name\": \"../Ada\"}\r\n\n{\"sede\": 1}\n{\"seed\": 5}\n{\"name\": \"../ada\"}";
    let ran = folder.pipe(batch.as_bytes(), "render - --size 16 -o {name}.png");
    assert!(
        ran.code == 2 && ran.err.contains("line 3") && ran.err.contains("both be written"),
        "{}",
        ran.err
    );
    assert_eq!(folder.files(), ["%2E.%2FAda.png", "5.png"]);
    folder.ok("roll --seed 8 --count 3 -o three.jsonl");
    assert_eq!(folder.ok("stats three.jsonl --size 32").lines().count(), 3);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut command = Folder::new().command("roll --seed 1 --count 1000000");
    let mut child = command.current_dir("/").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn list_describes_the_parts_and_each_kind_of_gallery_draws() {
    let folder = Folder::new();
    let list = folder.json("list");
    assert_eq!(list["parts"]["skull"]["shape"]["choices"].as_array().unwrap().len(), 16);
    assert_eq!(
        (&list["parts"]["eyes"]["spacing"]["min"], &list["materials"][3]),
        (&0.28.into(), &"watercolor".into())
    );
    for what in [
        "materials",
        "outlines",
        "views --seed 3",
        "skull.shape --view side",
        "skull.turn --seed 2",
        "ears.dark",
        "colors.accent --species cat",
    ] {
        folder.ok(&format!("gallery {what} -o sheet.png"));
        let (_, _, rgba) = read_png(folder.path("sheet.png"));
        assert!(rgba.iter().filter(|&&byte| byte < 90).count() > 5000, "{what}");
    }
}

#[test]
fn a_pose_an_expression_and_a_moment_each_change_the_picture() {
    let folder = Folder::new();
    for who in ["--seed 7 --size 96", "--seed 7 --grid 2x1 --size 192x96"] {
        let looks =
            ["", "--pose hop", "--pose hop --at 0.1", "--pose hop --at 0.4", "--expression Sad", "--at 9"];
        let pictures = looks.map(|look| {
            folder.ok(&format!("render {who} {look} -o out.png"));
            read_png(folder.path("out.png")).2
        });
        assert_eq!(pictures.iter().collect::<std::collections::HashSet<_>>().len(), looks.len(), "{who}");
    }
    let ran = folder.run("render --pose wlak -o out.png");
    assert!(ran.code == 2 && ran.err.contains("did you mean \"walk\""), "{}", ran.err);
    assert_eq!(folder.run("gallery expressions --pose hop -o out.png").code, 2);
    let list = folder.json("list");
    assert_eq!(
        ["poses", "expressions", "emotes"].map(|key| list[key].as_array().unwrap().len()),
        [30, 28, 8]
    );
    ["poses --pose hop", "expressions", "emotes"]
        .iter()
        .for_each(|what| _ = folder.ok(&format!("gallery {what} -o out.png")));
}
