//! Pictures to any writer, and recipes out of PNGs that other programs have written.

use std::{error::Error as _, fs};

use menagerie::{Document, Error, Picture, Pose, Recipe, Scene, SpriteSheet};
use png::text_metadata::{EncodableTextChunk, ITXtChunk, TEXtChunk, ZTXtChunk};

const KEYWORD: &str = "Menagerie";

fn scene() -> Scene {
    Picture::of_creature(&Recipe::from_seed(7)).with_size(48, 48).scene().unwrap()
}

#[test]
fn write_gives_the_bytes_that_save_does() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["scene.png", "scene.svg", "image.png", "hero.png", "hero.atlas.json"];
    let paths = names.map(|name| folder.path().join(name));
    let scene = scene();
    let sheet = SpriteSheet::new(&Recipe::from_seed(7)).with_poses(&[Pose::Hop]).with_size(32, 32);
    scene.save_png(&paths[0]).unwrap();
    scene.save_svg(&paths[1]).unwrap();
    scene.render().save_png(&paths[2]).unwrap();
    let warnings = sheet.save(&paths[3]).unwrap();

    let mut written = names.map(|_| Vec::new());
    let [png, svg, image, hero, atlas] = &mut written;
    scene.write_png(png).unwrap();
    scene.write_svg(svg).unwrap();
    scene.render().write_png(image).unwrap();
    assert_eq!(sheet.write(hero, atlas, "hero.png").unwrap(), warnings);
    assert!(paths.map(|path| fs::read(path).unwrap()) == written);
}

#[test]
fn a_full_writer_is_an_error_that_names_its_cause_once() {
    let scene = scene();
    let mut room = [0; 100];
    for result in [scene.write_png(&mut room[..]), scene.write_svg(&mut room[..])] {
        let error = result.unwrap_err();
        let Error::Io { action, source, .. } = &error else { panic!("{error}") };
        assert_eq!(error.to_string(), format!("cannot {action}: {source}"));
        assert!(error.source().is_none());
    }
}

fn encoded(chunk: &impl EncodableTextChunk) -> Vec<u8> {
    let mut bytes = Vec::new();
    chunk.encode(&mut bytes).unwrap();
    bytes
}

/// A PNG that claims to be two billion pixels a side, with chunks before and after its image data.
fn png_with(before: &[u8], after: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, 2_000_000_000, 2_000_000_000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, b"never unpacked").unwrap();
    drop(writer);
    let (header, rest) = bytes.split_at(33);
    let (pixels, end) = rest.split_at(rest.len() - 12);
    [header, before, pixels, after, end].concat()
}

#[test]
fn a_recipe_is_found_in_any_kind_of_text_chunk_on_either_side_of_the_pixels() {
    let json = r#"{"seed": 7, "name": "Zoë"}"#;
    let mut packed = ITXtChunk::new(KEYWORD, json);
    packed.compressed = true;
    let chunks = [
        encoded(&TEXtChunk::new(KEYWORD, json)),
        encoded(&TEXtChunk::new(KEYWORD, json.bytes().map(char::from).collect::<String>())),
        encoded(&ZTXtChunk::new(KEYWORD, json)),
        encoded(&ITXtChunk::new(KEYWORD, json)),
        encoded(&packed),
    ];
    let other = encoded(&TEXtChunk::new("Comment", "not ours"));
    for chunk in chunks {
        for png in [png_with(&chunk, &other), png_with(&other, &chunk)] {
            assert_eq!(Document::from_bytes(png).unwrap(), Document::from_json(json).unwrap());
        }
    }
}

#[test]
fn a_png_with_too_much_text_or_a_broken_header_is_refused() {
    let refusal = |png: Vec<u8>| Document::from_bytes(png).unwrap_err().to_string();
    let bomb = encoded(&ZTXtChunk::new(KEYWORD, " ".repeat(65 << 20)));
    assert!(refusal(png_with(&bomb, &[])).contains("more than 64 MiB"));

    let swarm = png_with(&encoded(&TEXtChunk::new("a", "b")).repeat(500_000), &[]);
    let spent = allocation_counter::measure(|| assert!(refusal(swarm).contains("limit of 64 MiB")));
    assert!(spent.bytes_max < 16 << 20, "{spent:?}");

    let mut headless = png_with(&[], &[]);
    headless.drain(8..33);
    assert!(refusal(headless).contains("damaged"));
}
