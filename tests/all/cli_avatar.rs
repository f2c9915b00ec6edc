//! `menagerie avatar`, and the kinds of file that every command writes.

use std::fs;

use menagerie::{Cast, Format, Picture, Recipe};

use crate::support::{Folder, read_png};

const TEAM: &str = "Staff\nID;Name;E-mail\n1;Ada;ada@x.org\n\n2;\"<b>Zoë</b>\";zoe@x.org\n3;Ada again;ADA@x.org\n4;Mei;mei@x.org\n";

fn with_team() -> Folder {
    let folder = Folder::new();
    fs::write(folder.path("team.csv"), TEAM).unwrap();
    folder
}

fn stdout(folder: &Folder, args: &str) -> Vec<u8> {
    let output = folder.command(args).output().unwrap();
    assert!(output.status.success(), "{args}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

#[test]
fn its_defaults_are_the_librarys() {
    let folder = Folder::new();
    let avatar =
        Picture::of_avatar(&Cast::named("people").unwrap().roll_key("-1234567890123456789").unwrap());
    for format in [Format::Png, Format::Webp, Format::Svg] {
        let mut wanted = Vec::new();
        avatar.write(format, &mut wanted).unwrap();
        assert!(
            stdout(&folder, &format!("avatar -1234567890123456789 -o - --format {format}")) == wanted,
            "{format}"
        );
    }
    folder.ok("avatar ada --embed -o a.png");
    assert_eq!(read_png(folder.path("a.png")).0, 256);
    assert_eq!(folder.json("roll a.png")["cast"], "people");
    folder.ok("render --seed 1 --size 16 --no-embed -o b.png");
    assert!(folder.run("roll b.png").err.contains("carries no recipe"));
}

#[test]
fn a_list_gives_files_codes_and_a_manifest_for_all_but_its_bad_rows() {
    let folder = with_team();
    let ran = folder.run("avatar --from team.csv --key email --size 16,24 --distinct --manifest team.json -o out/{id}-{size}.png");
    assert_eq!(ran.code, 2);
    assert!(
        ran.err.contains("team.csv: row 6: the key \"ADA@x.org\" is in row 3 too")
            && ran.err.contains("1 of 4 rows"),
        "{}",
        ran.err
    );
    assert_eq!(fs::read_dir(folder.path("out")).unwrap().count(), 6);
    let manifest: serde_json::Value =
        serde_json::from_slice(&fs::read(folder.path("team.json")).unwrap()).unwrap();
    assert_eq!(
        (&manifest[1]["columns"]["Name"], &manifest[1]["files"]["24"]),
        (&"<b>Zoë</b>".into(), &"out/2-24.png".into())
    );

    let code = manifest[2]["code"].as_str().unwrap();
    assert!(
        ran.out.starts_with("email,code\nada@x.org,people.")
            && ran.out.ends_with(&format!("mei@x.org,{code}\n"))
    );
    let ran = folder
        .pipe(ran.out.as_bytes(), "avatar --from - --key email --codes code --size 24 --jobs 1 -o {key}.png");
    assert_eq!((ran.code, &*ran.err), (0, ""));
    folder.ok(&format!("avatar --code {code} --size 24 -o code.png"));
    folder.ok("avatar mei@x.org --size 24 -o key.png");
    for name in ["mei@x.org.png", "code.png", "key.png"] {
        assert!(
            fs::read(folder.path(name)).unwrap() == fs::read(folder.path("out/4-24.png")).unwrap(),
            "{name}"
        );
    }
}

#[test]
fn religious_dress_can_be_left_to_those_who_ask_for_it() {
    let list: String = (0..150).map(|key| format!("{key},\n")).collect();
    let list = format!("k,hat.style\n{list}asks,hijab\n");
    let folder = Folder::new();
    let ran = folder
        .pipe(list.as_bytes(), "avatar --from - --key k --no-religious-dress --distinct --size 1 -o {k}.png");
    let mut worn = Vec::new();
    for (key, code) in ran.out.lines().skip(1).filter_map(|line| line.split_once(',')) {
        let recipe = Recipe::from_code(code).unwrap();
        let all = ["hat.style", "marks.style", "clothes.style"].map(|param| recipe.get(param).unwrap());
        if all
            .iter()
            .any(|value| "hijab turban headwrap kippah kufi bindi sari".split(' ').any(|each| each == value))
        {
            worn.push(key);
        }
        // There is hair under what was taken off.
        if matches!(recipe.archetype(), Some("veiled" | "turbaned")) {
            assert_ne!(recipe.get("hair.fringe").unwrap(), "none");
        }
    }
    assert_eq!(worn, ["asks"]);
}

#[test]
fn a_poster_is_written_whatever_its_title_holds() {
    let folder = with_team();
    let ran = folder.run(
        "avatar --from team.csv --key email --label name --poster --title </title><b> --size 300 -o a.svg",
    );
    assert!(ran.code == 2 && ran.err.contains("row 6"));
    let svg = fs::read_to_string(folder.path("a.svg")).unwrap();
    assert!(svg.contains("<title>&#60;/title&#62;&#60;b&#62;</title>") && !svg.contains("<b>"));
}

#[test]
fn a_mistake_is_reported_once_and_nothing_is_written() {
    let folder = with_team();
    let list = "avatar --from team.csv --key email";
    let cases = [
        (format!("{list} -o a.png"), "must hold {key} or a column"),
        (format!("{list} --size 8,9 -o {{id}}.png"), "must hold {size}"),
        (format!("{list} -o {{nam}}.png --manifest m.json"), "did you mean \"Name\"?"),
        (format!("{list} --shape circle -o out/{{id}}.jpg"), "a JPEG has no clear pixels"),
        (format!("{list} --label name -o {{id}}.png"), "--label cannot be used without --poster"),
        (format!("{list} --poster --label nom -o a.pdf"), "--label: unknown column"),
        (format!("{list} --poster -o a.gif"), "cannot be made of a poster"),
        (format!("{list} --poster --manifest team.csv -o a.pdf"), "is also an input"),
        ("avatar --from none.csv -o {key}.png".to_owned(), "none.csv: cannot read it"),
        ("avatar ada -o {id}.png".to_owned(), "unknown column \"id\""),
        ("avatar ada --poster -o a.pdf".to_owned(), "--poster cannot be used without a list"),
        ("avatar ada --animate -o a.png".to_owned(), "--animate cannot be used"),
        ("avatar ada --embed -o a.webp".to_owned(), "--embed cannot be used"),
        ("avatar ada --background teal,rgba(0,0,0,0.5) -o a.png".to_owned(), "an opaque colour"),
        ("avatar ada -o -".to_owned(), "--format"),
        ("avatar ada --format svg -o a.png".to_owned(), "--format svg cannot be used"),
        ("render --seed ada@x.org -o a.png".to_owned(), "use --name \"ada@x.org\""),
        ("render --seed 9007199254740993123 -o a.png".to_owned(), "use --name"),
        ("render --seed 1 --size 9000 -o a.jpg".to_owned(), "8192x8192"),
        ("render --seed 1 --size 16384x2 -o a.webp".to_owned(), "16,383"),
    ];
    for (args, cause) in cases {
        let ran = folder.run(&args);
        assert!(ran.code == 2 && ran.err.matches(cause).count() == 1, "{args}: {}", ran.err);
        assert_eq!(folder.files(), ["team.csv"], "{args}");
    }
}

#[test]
fn every_command_writes_every_still_to_a_file_or_a_pipe() {
    let folder = Folder::new();
    let commands = [
        "render --seed 1 --size 40",
        "card --name Ada --size 50x70",
        "write Hi --size 40x20",
        "sheet --seed 1 --pose hop --fps 2 --size 24",
        "gallery outlines",
        "avatar ada --size 40",
    ];
    let signatures: [(_, &[u8]); 3] = [("webp", b"RIFF"), ("jpeg", b"\xff\xd8\xff"), ("pdf", b"%PDF-")];
    for command in commands {
        for (extension, signature) in signatures {
            folder.ok(&format!("{command} -o a.{extension}"));
            let file = fs::read(folder.path(&format!("a.{extension}"))).unwrap();
            assert!(file.starts_with(signature), "{command}: {extension}");
            assert!(
                stdout(&folder, &format!("{command} -o - --format {extension}")) == file,
                "{command}: {extension}"
            );
        }
    }
}

#[test]
fn a_colour_may_be_written_as_in_css() {
    let folder = Folder::new();
    let drawn =
        |flags: &str| stdout(&folder, &format!("render --seed 1 --size 24 -o - --format png {flags}"));
    assert!(drawn("--background RebeccaPurple") == drawn("--background 639"));
    assert!(drawn("--set colors.skin=rgb(0,128,128):2,gold") == drawn("--set colors.skin=008080:2,ffd700"));
    let written =
        |color: &str| stdout(&folder, &format!("write Hi --color {color} --size 24 -o - --format png"));
    assert!(written("hsl(0,100%,50%)") == written("f00") && written("red") != written("blue"));
}
