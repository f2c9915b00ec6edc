//! Avatars and posters, through the library.

use std::collections::{HashMap, HashSet};

use menagerie::*;

use crate::support::difference;

fn people(count: usize) -> Vec<Recipe> {
    let cast = Cast::named("people").unwrap();
    (0..count).map(|index| cast.roll_key(&format!("user{index}@example.com")).unwrap()).collect()
}

fn bytes(picture: &Picture, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    picture.write(format, &mut bytes).unwrap();
    bytes
}

fn decoded_png(bytes: &[u8]) -> Vec<u8> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut rgba).unwrap();
    rgba
}

fn holds(bytes: &[u8], text: &str) -> usize {
    bytes.windows(text.len()).filter(|window| *window == text.as_bytes()).count()
}

#[test]
fn the_median_file_is_small() {
    let flat = "surface.material=flat".parse().unwrap();
    let targets = [
        (Format::Png, 32, None, 1500),
        (Format::Png, 128, None, 8000),
        (Format::Webp, 128, None, 4000),
        (Format::Svg, 256, Some(&flat), 4000),
        (Format::Svg, 256, None, 12_000),
    ];
    for (format, side, setting, most) in targets {
        let mut sizes = Vec::new();
        for mut recipe in people(41) {
            setting.inspect(|setting| recipe.set(setting));
            let file = bytes(&Picture::of_avatar(&recipe).with_size(side, side), format);
            let gzipped = || miniz_oxide::deflate::compress_to_vec(&file, 6).len() + 18;
            sizes.push(if format == Format::Svg { gzipped() } else { file.len() });
        }
        sizes.sort_unstable();
        assert!(sizes[20] <= most, "{format} at {side}: {}", sizes[20]);
    }
}

#[test]
fn a_toy_keeps_only_the_tufts_that_its_svg_has_room_for() {
    let toys = Cast::named("classic").unwrap().with_base(Base::Plush);
    let mut sizes = Vec::new();
    for seed in 0..15 {
        let svg = bytes(&Picture::of_avatar(&toys.roll(seed)), Format::Svg);
        assert!(holds(&svg, "<path") > 200, "toy {seed} has lost its fur");
        sizes.push(miniz_oxide::deflate::compress_to_vec(&svg, 6).len());
    }
    sizes.sort_unstable();
    assert!(sizes[7] < 12_500 && sizes[14] < 16_000, "{sizes:?}");
}

#[test]
fn a_palette_keeps_the_picture_and_the_exact_background() {
    let brand = Color::hex(0x14284b);
    for (recipe, side) in people(6).iter().zip([32, 128, 256].into_iter().cycle()) {
        let picture =
            Picture::of_avatar(recipe).with_size(side, side).with_background(Background::Color(brand));
        let (kept, drawn) = (decoded_png(&bytes(&picture, Format::Png)), picture.scene().unwrap().render());
        assert!(difference(&kept, drawn.rgba()) < 1.3, "{}", difference(&kept, drawn.rgba()));
        assert_eq!(kept[..4], brand.to_srgb());

        let round = picture.with_shape(Shape::Circle);
        let (kept, drawn) = (decoded_png(&bytes(&round, Format::Png)), round.scene().unwrap().render());
        for (kept, drawn) in kept.chunks(4).zip(drawn.rgba().chunks(4)) {
            let is_soft = (1..255).contains(&drawn[3]);
            assert!(kept[3].abs_diff(drawn[3]) <= if is_soft { 64 } else { 0 }, "{kept:?} for {drawn:?}");
        }
    }
}

#[test]
fn a_shape_covers_its_share_of_the_square() {
    let avatar = Picture::of_avatar(&people(1)[0]).with_size(64, 64);
    for (shape, share) in
        [(Shape::Square, 1.0), (Shape::Rounded, 0.9657), (Shape::Circle, std::f32::consts::FRAC_PI_4)]
    {
        let image = avatar.clone().with_shape(shape).scene().unwrap().render();
        let covered = image.rgba().chunks(4).map(|pixel| f32::from(pixel[3])).sum::<f32>() / (255.0 * 4096.0);
        assert!((covered - share).abs() < 0.003, "{shape}: {covered}");
    }
}

#[test]
fn every_brand_colour_is_used_but_never_against_its_like() {
    let corner = |recipe: &Recipe, colors: &[&str]| {
        let list: Vec<_> = colors.iter().map(|color| color.parse().unwrap()).collect();
        let image =
            Picture::of_avatar(recipe).with_backgrounds(&list).with_size(12, 12).scene().unwrap().render();
        image.rgba()[..3].to_vec()
    };
    let mut counts = HashMap::<_, u32>::new();
    for recipe in people(90) {
        let skin = recipe.get("colors.skin").unwrap();
        assert_eq!(corner(&recipe, &[&skin, "#40c0ff"]), [0x40, 0xc0, 0xff], "{skin}");
        let chosen = corner(&recipe, &["navy", "teal", "rgb(255, 107, 53)"]);
        assert_eq!(chosen, corner(&recipe, &["#ff6b35", "navy", "teal"]));
        *counts.entry(chosen).or_default() += 1;
    }
    assert_eq!(counts.values().filter(|&&count| count >= 15).count(), 3, "{counts:?}");
}

#[test]
fn at_32_pixels_a_cut_out_shows_on_a_light_page_and_a_dark_one() {
    for recipe in people(40) {
        let picture = Picture::of_avatar(&recipe).with_size(32, 32).with_background(Background::Transparent);
        let image = picture.scene().unwrap().render();
        for page in [17.0, 255.0] {
            let contrast = |pixel: &[u8]| (f32::from(pixel[1]) - page).abs() * f32::from(pixel[3]) / 255.0;
            let edge = |row: &[u8]| {
                row.chunks(4).skip_while(|pixel| pixel[3] < 32).take(4).map(contrast).fold(0.0, f32::max)
            };
            let mean = image.rgba().chunks(4 * 32).skip(8).take(16).map(edge).sum::<f32>() / 16.0;
            assert!(mean > 70.0, "{} on {page}: {mean}", recipe.to_code());
        }
    }
}

#[test]
fn only_an_avatar_that_is_asked_to_carries_its_recipe() {
    let recipe = &people(1)[0];
    let opened = |picture: Picture| Document::from_bytes(bytes(&picture.with_size(16, 16), Format::Png)).ok();
    assert_eq!(opened(Picture::of_avatar(recipe)), None);
    assert_eq!(
        opened(Picture::of_avatar(recipe).with_embedded_recipe(true)),
        Some(Document::Creature(recipe.clone()))
    );
    assert_eq!(opened(Picture::of_creature(recipe).with_embedded_recipe(false)), None);
}

#[test]
fn a_key_is_any_text_and_rolls_what_that_name_does() {
    let cast = Cast::named("people").unwrap();
    assert_eq!(
        cast.roll_key(" Ada@Example.com").unwrap().to_code(),
        cast.roll_name("ada@example.com").unwrap().to_code()
    );
    let long = "f".repeat(999);
    let keys = ["9007199254740993123", "9007199254740993124", &format!("{long}1"), &format!("{long}2")];
    assert_eq!(HashSet::<_>::from_iter(keys.map(|key| cast.roll_key(key).unwrap().seed())).len(), 4);
    assert!(cast.roll_key(" ").is_err() && cast.roll_key(&long.repeat(70)).is_err());
}

#[test]
fn an_emote_can_be_left_out() {
    let surprised =
        Picture::of_creature(&people(1)[0]).with_size(200, 200).with_expression(Expression::Surprised);
    let reds = |picture: Picture| {
        let image = picture.with_background(Background::Transparent).scene().unwrap().render();
        image.rgba().chunks(4).filter(|pixel| *pixel == [0xdc, 0x5a, 0x55, 255]).count()
    };
    assert!(reds(surprised.clone()) > 10);
    assert_eq!(reds(surprised.without_emote()), 0);
}

fn poster(recipes: &[Recipe]) -> Poster {
    let mut poster = Poster::new();
    for (index, recipe) in recipes.iter().enumerate() {
        poster.add(recipe, &format!("Zoë Number-{index}")).unwrap();
    }
    poster
}

#[test]
fn a_pdf_has_as_many_pages_of_paper_as_it_needs() {
    for (paper, size) in [(PaperSize::A4, "[0 0 841.89 595.28]"), (PaperSize::Letter, "[0 0 792 612]")] {
        let mut pdf = Vec::new();
        poster(&people(5)).with_paper(paper).with_per_page(2).write(Format::Pdf, &mut pdf).unwrap();
        assert_eq!((holds(&pdf, size), holds(&pdf, "/Count 3"), holds(&pdf, "/Image")), (3, 1, 0));
    }
    assert!(Poster::new().write(Format::Pdf, Vec::new()).unwrap_err().to_string().contains("nobody"));
}

#[test]
fn everyone_is_on_the_poster_and_inside_its_margins() {
    for count in [1, 2, 7, 23] {
        let image =
            poster(&people(count)).with_title("Us").with_width(400).with_background(Background::Transparent);
        let image = image.scene().unwrap().render();
        let inked = image.rgba().chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0);
        let ink =
            Bounds::around(inked.map(|(index, _)| Vec2::new((index % 400) as f32, (index / 400) as f32)));
        assert!(ink.min.min_element() > 7.0 && ink.max.x < 392.0 && ink.max.y < 275.0, "{count}: {ink:?}");
        assert!((ink.size() / Vec2::new(400.0, 283.0)).max_element() > 0.8, "{count}: {ink:?}");
    }
    let drawn = |recipes: &[Recipe]| poster(recipes).with_width(300).scene().unwrap().render();
    let everyone = drawn(&people(12));
    for index in 0..12 {
        let mut others = people(12);
        others[index].set(&"colors.skin=lime".parse().unwrap());
        assert!(drawn(&others) != everyone, "{index}");
    }
}

#[test]
fn in_line_a_poster_is_black_and_white() {
    let cast = Cast::named("people").unwrap().with_setting("surface.material=line".parse().unwrap());
    let recipes: Vec<_> = (0..60).map(|seed| cast.roll(seed)).collect();
    let image =
        poster(&recipes).with_ribbons(&[Color::hex(0xff0000)]).with_width(1000).scene().unwrap().render();
    assert_eq!(image.rgba().chunks(4).filter(|pixel| pixel[0].abs_diff(pixel[2]) > 24).count(), 0);
    assert!(image.rgba().chunks(4).filter(|pixel| pixel[1] == 255).count() > 500_000);
}
