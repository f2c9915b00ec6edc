//! Avatars, batches, loops and sprite sheets. `tests/browser` opens them in the programs that they are for.

use std::fs;

use menagerie::*;
use serde_json::Value as Json;

use crate::support::*;

fn cast() -> impl Iterator<Item = Recipe> {
    Species::ids().zip(40..).map(|(id, seed)| Species::named(id).unwrap().roll(seed))
}

#[test]
fn an_avatar_keeps_its_eyes_large_dark_and_inside_a_round_mask() {
    for (mut recipe, side) in cast().flat_map(|recipe| [(recipe.clone(), 48), (recipe, 256)]) {
        recipe.set(&"eyewear.style=none".parse().unwrap());
        recipe.set(&"outfit.face=none".parse().unwrap());
        let [open, shut] = [("void", 0.075), ("happy", 0.04)].map(|(style, size)| {
            recipe.set(&format!("pet_face.eye_size={size}").parse().unwrap());
            recipe.set(&format!("eyes.style={style}").parse().unwrap());
            Picture::of_creature(&recipe)
                .with_crop(Crop::Head)
                .with_size(side, side)
                .scene()
                .unwrap()
                .render()
        });
        let pixels = open.rgba().chunks(4).zip(shut.rgba().chunks(4)).zip(0..);
        let eyes: Vec<_> = pixels
            .filter(|((a, b), _)| a[1].abs_diff(b[1]) > 70)
            .map(|(_, at)| Vec2::new((at % side) as f32, (at / side) as f32) / side as f32)
            .collect();
        let Bounds { min, max } = Bounds::around(eyes.iter().copied());
        assert!(max.x - min.x > 0.12, "{} at {side}", recipe.species());
        assert!(
            eyes.iter().filter(|at| at.distance(Vec2::splat(0.5)) > 0.42).count() * 20 < eyes.len(),
            "{} at {side}",
            recipe.species()
        );
    }
}

#[test]
fn a_transparent_picture_is_solid_inside_and_has_no_fringe() {
    let folder = Folder::new();
    for recipe in cast() {
        let picture =
            Picture::of_creature(&recipe).with_size(200, 200).with_background(Background::Transparent);
        picture.save(folder.path("a.png")).unwrap();
        let rgba = read_png(folder.path("a.png")).2;
        let at = |x: usize, y: usize| &rgba[(y * 200 + x) * 4..][..4];
        assert!((0..200).all(|x| at(x, 199)[3] == 0 && at(x, 190)[3] == 0), "there should be no floor");
        let (mut edges, mut pinholes) = (0, 0);
        for (x, y) in (1..199).flat_map(|x| (1..199).map(move |y| (x, y))) {
            let around: Vec<_> = (0..9)
                .filter(|&index| index != 4)
                .map(|index| at(x + index % 3 - 1, y + index / 3 - 1))
                .collect();
            pinholes += usize::from(at(x, y)[3] < 200 && around.iter().all(|pixel| pixel[3] == 255));
            let inked: Vec<_> = around.iter().filter(|pixel| pixel[3] > 0).collect();
            if at(x, y)[3] == 0 && !inked.is_empty() {
                edges += 1;
                // Whatever a filter mixes in lies among the colours that are there anyway.
                assert!((0..3).all(|c| inked.iter().any(|pixel| pixel[c] <= at(x, y)[c])
                    && inked.iter().any(|pixel| pixel[c] >= at(x, y)[c])));
            }
        }
        // The tip of a notch between toes or feathers can look like one.
        assert!(edges > 300 && pinholes < 8, "{}: {edges} {pinholes}", recipe.species());
    }
}

#[test]
fn flipping_swaps_left_and_right() {
    let picture = Picture::of_creature(&Recipe::from_seed(7))
        .with_size(128, 128)
        .with_background(Background::Color(teal()));
    let [plain, flipped] =
        [false, true].map(|flip| picture.clone().with_flip(flip).scene().unwrap().render());
    let mirrored: Vec<u8> =
        plain.rgba().chunks(128 * 4).flat_map(|row| row.rchunks(4).flatten()).copied().collect();
    assert!(difference(&mirrored, flipped.rgba()) * 4.0 < difference(plain.rgba(), flipped.rgba()));
}

#[test]
fn a_png_carries_its_recipe_but_not_the_name() {
    let folder = Folder::new();
    folder.ok("render --name ada@example.com --set hat.style=top --size 64 -o first.png");
    let first = fs::read(folder.path("first.png")).unwrap();
    assert!(!String::from_utf8_lossy(&first).contains("example"));
    folder.ok("render first.png --size 64 -o file.png");
    assert_eq!(folder.pipe(&first, "render - --size 64 -o piped.png").code, 0);
    assert!(["file.png", "piped.png"].iter().all(|name| fs::read(folder.path(name)).unwrap() == first));

    // Other programs squeeze the text when they save the picture again, or drop it.
    let recipe = Recipe::from_seed(3);
    let resaved = |text: Option<String>| {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
        text.into_iter().for_each(|text| encoder.add_ztxt_chunk("Menagerie".into(), text).unwrap());
        encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
        Document::from_bytes(bytes)
    };
    assert_eq!(resaved(Some(recipe.to_json())).unwrap(), Document::Creature(recipe));
    assert!(resaved(None).unwrap_err().to_string().contains("no recipe"));
    assert!((8..200).all(|length| Document::from_bytes(&first[..length]).is_err()));
}

#[test]
fn a_batch_is_the_same_on_any_number_of_threads_and_names_its_bad_lines() {
    let lines = (1..=130).map(|line| match line {
        40 => "{\"name\": ".to_owned(),
        120 => "{\"name\": \"USER3\"}".to_owned(),
        _ => format!("{{\"name\": \"user{line}\"}}"),
    });
    let input = lines.collect::<Vec<_>>().join("\n");
    let [one, many] = [1, 5].map(|jobs| {
        let folder = Folder::new();
        let ran = folder
            .pipe(input.as_bytes(), &format!("render - --size 24 --crop head --jobs {jobs} -o {{name}}.png"));
        assert!(
            ran.code == 2 && ["line 40", "line 120", "2 of 130"].iter().all(|words| ran.err.contains(words)),
            "{}",
            ran.err
        );
        (ran.err, folder.files().iter().map(|name| fs::read(folder.path(name)).unwrap()).collect::<Vec<_>>())
    });
    assert!(one == many && one.1.len() == 128);
}

#[test]
fn a_gif_has_one_palette_and_an_exact_background() {
    let mut bytes = Vec::new();
    let picture =
        Picture::of_creature(&Recipe::from_seed(7)).with_size(96, 96).with_pose(Pose::Run).with_fps(30.0);
    picture.with_background(Background::Color(teal())).write(Format::Gif, &mut bytes).unwrap();
    let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    let (palette, mut frames) = (decoder.global_palette().unwrap().to_vec(), Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        frames.push(frame.clone());
    }
    assert!(frames.iter().all(|frame| frame.palette.is_none()));
    assert_eq!((frames.len(), frames.iter().map(|frame| frame.delay).sum::<u16>()), (75, 250));
    assert_eq!(palette[usize::from(frames[0].buffer[0]) * 3..][..3], teal().to_srgb()[..3]);
}

#[test]
fn every_sheet_has_one_grid_one_pivot_and_feet_on_it() {
    let folder = Folder::new();
    for recipe in cast() {
        let sheet =
            SpriteSheet::new(&recipe).with_poses(&[Pose::Walk, Pose::Hop, Pose::Walk]).with_size(110, 110);
        assert_eq!(sheet.save(folder.path("a.png")).unwrap(), [""; 0]);
        let atlas: Json = serde_json::from_slice(&fs::read(folder.path("a.atlas.json")).unwrap()).unwrap();
        let (width, height, rgba) = read_png(folder.path("a.png"));
        assert_eq!(
            (width % 114, height % 114, atlas["meta"]["frameTags"].as_array().unwrap().len()),
            (0, 0, 2)
        );
        let clear = |x: u32, y: u32| rgba[((y * width + x) * 4 + 3) as usize] == 0;
        assert!((0..width).all(|x| {
            (0..height).all(|y| (3..111).contains(&(x % 114)) && (3..111).contains(&(y % 114)) || clear(x, y))
        }));
        let walk = atlas["animations"]["walk"]
            .as_array()
            .unwrap()
            .iter()
            .map(|name| &atlas["frames"][name.as_str().unwrap()]);
        assert_eq!(walk.clone().map(|frame| frame["duration"].as_u64().unwrap()).sum::<u64>(), 800);
        for frame in walk {
            let [left, top] = ["x", "y"].map(|axis| frame["frame"][axis].as_u64().unwrap() as u32);
            assert_eq!((left % 114, top % 114, &frame["anchor"]), (2, 2, &atlas["frames"]["0"]["anchor"]));
            let lowest = (0..110).rfind(|y| (0..110).any(|x| !clear(left + x, top + y))).unwrap();
            let gap = 110.0 * frame["anchor"]["y"].as_f64().unwrap() - f64::from(lowest);
            assert!(
                (-5.0..if recipe.base() == Base::Float { 16.0 } else { 5.0 }).contains(&gap),
                "{}: {lowest}",
                recipe.species()
            );
        }
    }
    assert!(folder.run("sheet --seed 1 --pose run --size 4100x40 -o wide.png").err.contains("4096"));
}

#[test]
fn chunks_hold_the_same_triangles_in_the_same_order() {
    let mut animator = Animator::new(Creature::bake(&Recipe::from_seed(7), Detail::for_scale(256.0)));
    animator.advance(0.7);
    let (mesh, posture) = (animator.creature().mesh(), animator.posture());
    let expected: Vec<_> =
        posture.indices(mesh).map(|index| posture.position(&mesh.vertices()[index as usize])).collect();
    for most in [0, 1000, usize::MAX] {
        let chunks = posture.chunks(mesh, most);
        assert!(
            chunks.iter().all(|chunk| chunk.indices.len() % 3 == 0 && chunk.indices.len() <= most.max(3))
        );
        assert!(
            chunks
                .iter()
                .flat_map(|chunk| chunk.indices.iter().map(|&index| chunk.positions[usize::from(index)]))
                .eq(expected.iter().copied())
        );
    }
    let flat = draw(64.0, |sketch| sketch.paint(&Path::line(square(0.3)), &Paint::flat(teal())));
    assert!(flat.chunks(0, 300)[0].colors.iter().all(|&color| color == teal().to_srgb()));
}

#[test]
fn what_an_output_cannot_use_is_refused_and_nothing_is_written() {
    let folder = Folder::new();
    for (args, code, cause) in [
        ("render --seed 1 -o a.tiff", 2, ".png, .svg, .gif, .apng"),
        ("render --seed 1 --fps 10 -o a.svg", 2, "--fps"),
        ("render --seed 1 --fps 60 -o a.gif", 2, "at most 50"),
        ("render --seed 1 --fps 121 -o a.apng", 2, "120"),
        ("render --seed 1 --size 16000 --seconds 600 -o a.apng", 2, "8 billion"),
        ("render --seed 1 --grid 2x2 --crop head -o a.png", 2, "one creature"),
        ("card --seed 1 --flip -o a.png", 2, "--flip"),
        ("sheet --seed 1 -o a.gif", 2, ".png"),
        ("sheet --seed 1 --size 4000 -o a.png", 2, "16,384"),
        ("sheet --seed 1 --pose run -o gone/a.png", 1, "no folder"),
    ] {
        let ran = folder.run(args);
        assert!(ran.code == code && ran.err.contains(cause), "{args}: {}", ran.err);
    }
    assert!(folder.files().is_empty());
}

#[test]
fn a_batch_makes_its_folders_and_no_name_leads_out_of_them() {
    let folder = Folder::new();
    let ran =
        folder.pipe(b"{\"name\": \"Ada\"}\n{\"name\": \"..\"}", "render - --size 16 -o out/{name}/face.png");
    assert_eq!((ran.code, folder.files()), (0, vec!["out".to_owned()]));
    assert!(folder.path("out/Ada/face.png").is_file() && folder.path("out/%2E%2E/face.png").is_file());
    let ran = folder.run("render --seed 1 --count 9 -o out/Ada/face.png/{seed}.svg");
    assert!(ran.code == 1 && ran.err.contains("cannot make the folder"), "{}", ran.err);
}

#[test]
fn a_loops_recipe_comes_after_its_frames_and_still_opens() {
    let folder = Folder::new();
    folder.ok("render --seed 7 --size 16 --fps 2 -o a.apng");
    let bytes = fs::read(folder.path("a.apng")).unwrap();
    let last = |word: &[u8]| bytes.windows(word.len()).rposition(|each| each == word).unwrap();
    assert!(last(b"fdAT") < last(b"tEXtMenagerie"));
    assert_eq!(folder.ok("roll a.apng"), folder.ok("roll --seed 7"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full and kill")]
#[cfg(unix)]
fn a_full_disk_or_an_interruption_leaves_nothing_half_written() {
    let folder = Folder::new();
    for name in ["a.png", "a.svg", "a.gif", "a.apng"] {
        std::os::unix::fs::symlink("/dev/full", folder.path(name)).unwrap();
        let ran = folder.run(&format!("render --seed 1 --size 64 -o {name}"));
        assert!(ran.code == 1 && ran.err.contains("No space left"), "{name}: {}", ran.err);
    }
    assert_eq!(
        (folder.run("sheet --seed 1 --pose run --size 32 -o a.png").code, folder.files().len()),
        (1, 4)
    );

    let folder = Folder::new();
    fs::write(folder.path("a.apng"), "old").unwrap();
    let child = folder
        .command("render --seed 1 --seconds 600 -o a.apng")
        .stderr(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    let begun = (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        folder.files().len() > 1
    });
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    assert!(
        String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap().contains("interrupted") && begun
    );
    assert_eq!(
        (folder.files(), fs::read(folder.path("a.apng")).unwrap()),
        (vec!["a.apng".to_owned()], b"old".to_vec())
    );
}
