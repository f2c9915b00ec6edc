//! What an SVG looks like once it is redrawn.

use menagerie::*;

use crate::support::*;

fn redrawing(svg: &str) -> Redrawing {
    Redrawing::new(&Artwork::from_svg(svg).unwrap())
}

fn image(redrawing: &Redrawing) -> Image {
    Picture::of_redrawing(redrawing).with_background(Background::Transparent).scene().unwrap().render()
}

/// The mean of a square of pixels, on white.
fn tone(image: &Image, [x, y]: [u32; 2], reach: u32) -> [f32; 3] {
    let mut sum = [0.0; 3];
    let side = 2 * reach + 1;
    for index in 0..side * side {
        let at = 4 * ((y + index / side - reach) * image.width() + x + index % side - reach) as usize;
        let pixel = &image.rgba()[at..at + 4];
        for channel in 0..3 {
            sum[channel] += 255.0 - (255.0 - f32::from(pixel[channel])) * f32::from(pixel[3]) / 255.0;
        }
    }
    sum.map(|sum| sum / (side * side) as f32)
}

/// The initial of the nearest of red, green, blue, black (k), pink and white.
fn hue(image: &Image, at: [u32; 2]) -> char {
    let named = [
        ('r', [255, 0, 0]),
        ('g', [0, 128, 0]),
        ('b', [0, 0, 255]),
        ('k', [20; 3]),
        ('p', [255, 150, 150]),
        ('w', [255; 3]),
    ];
    let tone = tone(image, at, 2);
    let away = |rgb: [u8; 3]| {
        (0..3).map(|channel| f32::from(rgb[channel]) - tone[channel]).map(|gap| gap * gap).sum::<f32>() as u32
    };
    named.into_iter().min_by_key(|&(_, rgb)| away(rgb)).unwrap().0
}

/// Each case says what is at x = 30, 70, 100, 130 and 170, half way down.
#[test]
fn shapes_keep_their_places_their_order_and_their_colours() {
    let rings = "M10 10h180v180h-180zM55 55h90v90h-90z";
    let bar = r#"<rect y="60" width="200" height="80" fill="red"/>"#;
    let line = r#"<path d="M50 100h60" stroke="blue" stroke-width="56""#;
    let cases = [
        (format!(r#"<path d="{rings}" fill="red"/>"#), "rrrrr"),
        (format!(r#"<path d="{rings}" fill="red" fill-rule="evenodd"/>"#), "rwwwr"),
        (r#"<path d="M10 10h180v180h-180zM55 55v90h90v-90z"/>"#.to_owned(), "kwwwk"),
        (format!(r#"{bar}<circle cx="100" cy="100" r="45" fill="blue"/><circle cx="100" cy="100" r="15" fill="white"/>"#), "rbwbr"),
        (format!("{line}/>"), "wbbww"),
        (format!(r#"{line} stroke-linecap="square"/>"#), "bbbbw"),
        (format!(r#"{line} stroke-linecap="round"/>"#), "bbbbw"),
        (r#"<path d="M15 100h185" stroke="green" stroke-width="30" stroke-dasharray="35"/>"#.to_owned(), "gwgwg"),
        (r#"<rect width="20" height="20" fill="blue" transform="translate(200 70) scale(-4.4 3)"/>"#.to_owned(), "wwwbb"),
        (format!(r#"<clipPath id="c"><circle cx="70" cy="100" r="50"/></clipPath><g clip-path="url(#c)">{bar}</g>"#), "rrrww"),
        (format!(r#"<mask id="m"><rect width="200" height="200" fill="white"/><circle cx="100" cy="100" r="18"/></mask><g mask="url(#m)">{bar}</g>"#), "rrwrr"),
        (r##"<defs><circle id="d" cy="100" r="16"/></defs><use href="#d" x="30" fill="green"/><use href="#d" x="130" fill="blue"/>"##.to_owned(), "gwwbw"),
        (r#"<marker id="m" overflow="visible"><circle r="16" fill="red"/></marker><path d="M30 100H170" stroke="none" marker-end="url(#m)"/>"#.to_owned(), "wwwwr"),
        (format!(r#"<g opacity="0.35">{bar}</g>"#), "ppppp"),
        (format!("<style>svg rect {{ fill: var(--brand) }} :root {{ --brand: green }}</style>{bar}"), "ggggg"),
        (r#"<g color="blue"><rect y="60" width="85" height="80" fill="currentColor"/></g><rect x="115" y="60" width="85" height="80" fill="currentColor"/>"#.to_owned(), "bbwkk"),
        (r#"<linearGradient id="g"><stop offset=".36" stop-color="red"/><stop offset=".5" stop-color="green"/><stop offset=".64" stop-color="blue"/></linearGradient><rect y="70" width="200" height="60" fill="url(#g)"/>"#.to_owned(), "rrgbb"),
        (r#"<radialGradient id="g"><stop offset=".45" stop-color="blue"/><stop offset=".65" stop-color="green"/></radialGradient><circle cx="100" cy="100" r="95" fill="url(#g)"/>"#.to_owned(), "gbbbg"),
        (r#"<pattern id="p" x="15" width="70" height="200" patternUnits="userSpaceOnUse"><rect width="32" height="200"/></pattern><rect y="60" width="200" height="80" fill="url(#p)"/>"#.to_owned(), "kwkwk"),
    ];
    for (body, expected) in cases {
        let image = image(&redrawing(&svg(&body)).with_ground(Ground::Filled));
        assert_eq!(
            String::from_iter([30, 70, 100, 130, 170].map(|x| hue(&image, [x, 100]))),
            expected,
            "{body}"
        );
    }
}

#[test]
fn with_no_options_it_keeps_its_size_and_colour_and_is_made_of_marks() {
    let source = svg(r##"<rect x="20" y="20" width="160" height="160" fill="#3a7bd5"/>"##);
    let image = image(&redrawing(&source));
    assert_eq!([image.width(), image.height()], [200, 200]);
    let mean = tone(&image, [90, 90], 40);
    assert!(
        mean.iter().zip([0x3a, 0x7b, 0xd5]).all(|(got, wanted)| (got - wanted as f32).abs() < 45.0),
        "{mean:?}"
    );
    let reds = Vec::from_iter((50..150).map(|x| tone(&image, [x, 90], 0)[0] as u32));
    assert!(reds.iter().max().unwrap() - reds.iter().min().unwrap() > 40);
}

#[test]
fn a_size_scales_it_and_adds_no_margin_and_a_white_page_stays_whole() {
    let page =
        redrawing(r#"<svg viewBox="-5 0 40 20"><rect x="-5" width="40" height="20" fill="white"/></svg>"#);
    for (asked, got) in [([400, 400], [400, 200]), ([30, 10], [20, 10])] {
        let picture = Picture::of_redrawing(&page)
            .with_size(asked[0], asked[1])
            .with_background(Background::Transparent);
        let image = picture.scene().unwrap().render();
        assert_eq!([image.width(), image.height()], got);
        assert!(image.rgba().iter().all(|&byte| byte == 255));
    }
}

#[test]
fn a_small_ring_stays_round_and_open_in_an_icon_and_in_a_diagram() {
    for side in [24, 2000] {
        let ring = format!(
            r#"<svg viewBox="0 0 {side} {side}"><circle cx="12" cy="12" r="4" fill="none" stroke="black" stroke-width="2"/></svg>"#
        );
        let image = image(&redrawing(&ring));
        let ink = Vec::from_iter(
            (0..24 * 24).map(|at| ([at % 24, at / 24], 1.0 - tone(&image, [at % 24, at / 24], 0)[1] / 255.0)),
        );
        let place = |at: [u32; 2]| Vec2::from(at.map(|axis| axis as f32));
        let weight: f32 = ink.iter().map(|(_, ink)| ink).sum();
        let middle = ink.iter().map(|&(at, ink)| place(at) * ink).sum::<Vec2>() / weight;
        let astray: f32 = ink
            .iter()
            .filter(|(at, _)| (place(*at).distance(middle) - 4.0).abs() > 1.9)
            .map(|(_, ink)| ink)
            .sum();
        assert!((35.0..70.0).contains(&weight) && astray < 0.06 * weight, "{side}: {weight} {astray}");
    }
}

#[test]
fn light_text_on_a_hatched_box_stands_out_from_it() {
    let label = svg(
        r##"<rect width="200" height="90" fill="#607d8b"/><text x="20" y="50" font-size="20" fill="white">Illil Illil</text>"##,
    );
    let image = image(&redrawing(&label));
    let row = Vec::from_iter((20..90).map(|x| tone(&image, [x, 44], 0)[0]));
    let strokes = row.windows(2).filter(|pair| pair[0] < 190.0 && pair[1] >= 190.0).count();
    assert!(strokes >= 9, "{strokes} strokes in {row:?}");
}

#[test]
fn editing_adding_or_removing_a_shape_leaves_the_marks_of_the_others() {
    let kept = r#"<rect x="10" y="120" width="180" height="70" fill="teal" stroke="black"/><text x="20" y="160">Same</text>"#;
    let lower =
        |above: &str| image(&redrawing(&svg(&format!("{above}{kept}")))).rgba()[4 * 200 * 100..].to_vec();
    let alone = lower("");
    assert!(alone == lower(r#"<circle cx="50" cy="40" r="30"/>"#));
    assert!(alone == lower(r#"<path d="M9 9h90v50z" fill="red"/><text x="99" y="30">Other</text>"#));
    assert!(alone != image(&redrawing(&svg(kept)).with_seed(1)).rgba()[4 * 200 * 100..]);
}

#[test]
fn a_panel_is_the_same_where_its_tiles_meet_in_every_tool() {
    let panel = svg(
        r##"<rect x="9" y="9" width="182" height="182" rx="14" fill="#e9c98b" stroke="#642" stroke-width="4"/>"##,
    );
    for &material in Material::ALL {
        let image = image(&redrawing(&panel).with_material(material).with_slice(40, 30, 50, 36));
        let line = |axis: usize, at: u32| {
            Vec::from_iter(
                (0..200).flat_map(|along| tone(&image, if axis == 0 { [at, along] } else { [along, at] }, 0)),
            )
        };
        for (axis, start, end) in [(0, 40, 150), (1, 30, 164)] {
            for [one, other] in [[start - 1, end - 1], [start, end]] {
                let gap: f32 = line(axis, one)
                    .iter()
                    .zip(line(axis, other))
                    .map(|(one, other)| (one - other).abs())
                    .sum();
                assert!(gap / 600.0 < 0.5, "{material}: lines {one} and {other} differ by {}", gap / 600.0);
            }
        }
    }
}

#[test]
fn an_ornament_in_a_panels_corner_stays_there() {
    let plain = r#"<rect x="4" y="4" width="192" height="192" fill="gold"/>"#;
    let [plain, riveted] = [plain.to_owned(), format!(r#"{plain}<circle cx="30" cy="170" r="6"/>"#)]
        .map(|panel| image(&redrawing(&svg(&panel)).with_slice(40, 40, 40, 40)));
    let pixels = plain.rgba().chunks(4).zip(riveted.rgba().chunks(4)).enumerate();
    let changed =
        Vec::from_iter(pixels.filter(|(_, (one, other))| one != other).map(|(at, _)| [at % 200, at / 200]));
    assert!(changed.len() > 80 && changed.iter().all(|&[x, y]| x < 40 && y >= 160), "{changed:?}");
}

#[test]
fn the_command_writes_every_format_and_many_files_and_its_loops_boil() {
    let folder = Folder::new();
    folder.write("in/logo.svg", LOGO);
    folder.write("in/Hat.SVG", HAT);
    for format in ["png", "webp", "jpg", "svg", "pdf", "gif", "apng"] {
        folder.ok(&format!("redraw in/logo.svg --material ink --size 96 -o a.{format}"));
        assert!(folder.path(&format!("a.{format}")).metadata().unwrap().len() > 500, "{format}");
    }
    folder.ok("redraw in/logo.svg --animate -o boiling.svg");
    let drawing = redrawing(LOGO).drawing(200, 200).unwrap();
    assert!(triangles(&drawing, 0) != triangles(&drawing, 1));

    folder.write("in/bad.svg", "<svg><g></svg>");
    let message = folder.refusal("redraw in -o out/{name}.png");
    assert!(message.contains("bad.svg: it is not well-formed") && message.contains("1 of 3"), "{message}");
    assert_eq!([read_png(folder.path("out/Hat.png")).0, read_png(folder.path("out/logo.png")).0], [120, 48]);
    for (args, message) in [
        ("in -o one.png", "{name}"),
        ("in/logo.svg -o in/logo.svg", "also an input"),
        ("in/logo.svg --slice 30 -o a.png", "no middle"),
        ("in/logo.svg --slice 8 --background paper -o a.png", "does not tile"),
        ("in/logo.svg --crop head -o a.png", "--crop"),
        ("in/logo.svg -o a.glb", "--wear"),
    ] {
        assert!(folder.refusal(&format!("redraw {args}")).contains(message), "{args}");
    }
}
