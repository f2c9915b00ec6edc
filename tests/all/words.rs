//! `write` and `card`, with no display.

use menagerie::*;

use crate::support::*;

#[test]
fn write_fits_the_picture_to_its_lines() {
    let folder = Folder::new();
    for flag in ["", "--letters"] {
        let [one, two, long] = ["Hello", "Hello\r\nHello\r\n", &"Hello ".repeat(40)].map(|text| {
            let ran = folder.pipe(text.as_bytes(), &format!("write - {flag} -o a.png"));
            assert_eq!((ran.code, &*ran.err), (0, ""));
            let (width, height, _) = read_png(folder.path("a.png"));
            (width as f32, height as f32)
        });
        assert!((two.0 - one.0).abs() < 9.0 && two.1 > 1.6 * one.1, "{one:?} {two:?}");
        assert!(long.0 / long.1 < 8.0, "a long line should be broken: {long:?}");
    }
    folder.ok("write 홍길동 --size 90x40 --background 101010 -o dark.png");
    let (width, height, rgba) = read_png(folder.path("dark.png"));
    assert!(
        (width, height) == (90, 40) && rgba.chunks(4).any(|pixel| pixel[0] > 180),
        "the ink should turn light"
    );
}

#[test]
fn write_takes_a_colour_and_a_material() {
    let folder = Folder::new();
    for flag in ["", "--letters"] {
        let [plain, crayon] = ["flat", "crayon"].map(|material| {
            folder.ok(&format!(
                "write Hello {flag} --color 2255cc --material {material} --background transparent -o a.png"
            ));
            read_png(folder.path("a.png")).2
        });
        for rgba in [&plain, &crayon] {
            let inked: Vec<_> = rgba.chunks(4).filter(|pixel| pixel[3] > 128).collect();
            assert!(
                inked.len() > 1000 && inked.iter().all(|pixel| pixel[2] > pixel[0].saturating_add(80)),
                "{flag}"
            );
        }
        let grainy = |rgba: &[u8]| rgba.chunks(4).filter(|pixel| (30..225).contains(&pixel[3])).count();
        assert!(grainy(&crayon) > 2 * grainy(&plain), "{flag}");
    }
    for (flags, cause) in [("--material crayn", "crayon"), ("--color redd", "hex colour")] {
        let ran = folder.run(&format!("write Hello {flags} -o b.png"));
        assert!(ran.code == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_huge_text_in_a_grainy_tool_names_the_limit() {
    let words = "Sphinx of quartz ".repeat(500);
    let sheet = || Sketch::new(1).with_detail(Detail::for_scale(1024.0)).with_tool(Material::Crayon);
    let [mut traced, mut stroked] = [sheet(), sheet()];
    traced.text(&Text::new(&words).unwrap(), [0.0, 0.0], &Letters::new(0.4));
    stroked.letters(&words, [0.0, 0.0], &Letters::new(0.4));
    for sketch in [traced, stroked] {
        assert!(sketch.finish().unwrap_err().to_string().contains("4 million triangles"));
    }
}

#[test]
fn a_missing_character_is_a_warning_and_bad_text_an_error() {
    let folder = Folder::new();
    for command in ["write a\u{378}", "card --size 50x70 --name a\u{378}"] {
        let ran = folder.run(&format!("{command} -o a.png"));
        assert!(ran.code == 0 && ran.err.starts_with("warning") && ran.err.contains("U+0378"), "{}", ran.err);
    }
    let refusals = [
        ("write \u{200b}".to_owned(), "nothing to write"),
        ("write Zoë --letters".to_owned(), "'ë'"),
        (format!("write {}", "a".repeat(10_001)), "10,000"),
        ("card --name \u{200b}".to_owned(), "visible character"),
        ("card --grid 2x2".to_owned(), "--grid"),
    ];
    for (command, reason) in refusals {
        let ran = folder.run(&format!("{command} -o b.png"));
        assert!(ran.code == 2 && ran.err.contains(reason), "{}", ran.err);
    }
    assert_eq!(folder.files(), ["a.png"]);
}

#[test]
fn a_card_is_the_same_from_a_name_a_file_and_the_library() {
    let folder = Folder::new();
    folder.ok("card --name Zoë --species fox -o name.png");
    folder.ok("roll --name Zoë --species fox -o zoe.json");
    folder.ok("card zoe.json -o file.png");
    let recipe = Recipe::from_json(std::fs::read(folder.path("zoe.json")).unwrap()).unwrap();
    let drawn = (
        1000,
        1400,
        Picture::of_card(&recipe).with_size(1000, 1400).scene().unwrap().render().rgba().to_vec(),
    );
    assert!(read_png(folder.path("name.png")) == drawn && read_png(folder.path("file.png")) == drawn);
}

#[test]
fn a_card_shows_the_name_as_typed_over_the_same_creature() {
    let [lower, upper] = ["zoë", "ZOË"].map(|name| {
        Picture::of_card(&Recipe::from_name(name).unwrap()).with_size(200, 280).scene().unwrap().render()
    });
    let (banner, creature) = (..200 * 50 * 4, 200 * 60 * 4..200 * 175 * 4);
    assert!(lower.rgba()[banner] != upper.rgba()[banner]);
    assert!(lower.rgba()[creature.clone()] == upper.rgba()[creature]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only on Linux can the display be taken away")]
fn the_other_screens_say_when_there_is_no_display() {
    let folder = Folder::new();
    for screen in ["edit", "card", "how"] {
        let ran = folder.run(screen);
        assert!(ran.code == 1 && ran.err.contains("no display"), "{}", ran.err);
    }
    assert!(folder.files().is_empty());
}

proptest::proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_text_is_traced_to_finite_triangles(words in "[\\p{Latin}\\p{Arabic}\\p{Hebrew}\\p{Devanagari}\\p{Thai}가-힣😀-🙏\\p{M}\\p{Cf}\\p{Cc} 0-9]{0,12}") {
        let text = Text::new(&words).unwrap();
        let drawing = draw(64.0, |sketch| sketch.text(&text, [0.0, 0.0], &Letters::new(0.2)));
        proptest::prop_assert!(text.width().is_finite() && drawing.mesh().vertices().iter().all(|vertex| vertex.position.is_finite()));
    }
}
