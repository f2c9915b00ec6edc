//! `kit`, and the lines that go with its portraits.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value as Json;

use crate::support::*;

fn atlas(folder: &Folder, name: &str) -> Json {
    serde_json::from_slice(&std::fs::read(folder.path(&format!("kit/{name}.atlas.json"))).unwrap()).unwrap()
}

fn tags(atlas: &Json) -> BTreeMap<&str, &Json> {
    atlas["meta"]["frameTags"]
        .as_array()
        .unwrap()
        .iter()
        .map(|tag| (tag["name"].as_str().unwrap(), tag))
        .collect()
}

fn frames<'a>(atlas: &'a Json, tag: &str) -> Vec<&'a Json> {
    atlas["animations"][tag]
        .as_array()
        .unwrap()
        .iter()
        .map(|key| &atlas["frames"][key.as_str().unwrap()])
        .collect()
}

fn rect(json: &Json) -> [i64; 4] {
    ["x", "y", "w", "h"].map(|key| json[key].as_i64().unwrap())
}

/// Holds a page to what any page has to be, and returns its size.
fn check_page(folder: &Folder, name: &str) -> [i64; 2] {
    let atlas = atlas(folder, name);
    let (width, height, rgba) =
        read_png(folder.path(&format!("kit/{}", atlas["meta"]["image"].as_str().unwrap())));
    let [width, height] = [width, height].map(i64::from);
    let all = Vec::from_iter(atlas["frames"].as_object().unwrap().values());
    let rects = BTreeSet::from_iter(all.iter().map(|frame| rect(&frame["frame"])));
    let covered: i64 = rects.iter().map(|[.., w, h]| w * h).sum();
    assert!(covered * 10 >= width * height * 7, "{name} is {}% covered", covered * 100 / (width * height));
    let mut pictures = BTreeSet::new();
    for &[x, y, w, h] in &rects {
        let row = |y: i64| &rgba[(4 * (y * width + x)) as usize..][..4 * w as usize];
        let is_inked = |x: i64, y: i64| rgba[(4 * (y * width + x) + 3) as usize] > 0;
        // Each edge touches the drawing, and has a clear line outside it.
        for (inside, outside) in [(x, x - 1), (x + w - 1, x + w)] {
            assert!((y..y + h).any(|y| is_inked(inside, y)) && !(y..y + h).any(|y| is_inked(outside, y)));
        }
        for (inside, outside) in [(y, y - 1), (y + h - 1, y + h)] {
            assert!((x..x + w).any(|x| is_inked(x, inside)) && !(x..x + w).any(|x| is_inked(x, outside)));
        }
        assert!(pictures.insert(Vec::from_iter((y..y + h).map(row))), "{name} has a drawing twice");
    }
    for frame in &all {
        assert_eq!((&frame["anchor"], &frame["sourceSize"]), (&all[0]["anchor"], &all[0]["sourceSize"]));
        let pivot = frame["anchor"]["y"].as_f64().unwrap() * frame["sourceSize"]["h"].as_f64().unwrap();
        assert!((pivot - pivot.round()).abs() < 1e-6 && frame["sourceSize"]["w"].as_i64().unwrap() % 2 == 0);
        assert_eq!(frame["points"].as_object().unwrap().len(), 8);
        assert!(frame["points"]["hand_left"]["x"].is_number() && rect(&frame["hitbox"])[2] > 0);
    }
    [width, height]
}

#[test]
fn a_platformer_kit_is_one_small_full_page_that_says_what_a_game_needs() {
    let folder = Folder::new();
    folder.ok("kit --seed 1 --count 3 --for platformer -o kit");
    folder.ok("kit --cast monsters --species dragon --name Smaug --for platformer -o kit");
    for name in ["1", "2", "3", "Smaug"] {
        let [width, height] = check_page(&folder, name);
        assert!(width.max(height) <= 2048 && 4 * width * height <= 12_000_000, "{name}: {width}x{height}");
        let atlas = atlas(&folder, name);
        let tags = tags(&atlas);
        for pose in ["idle", "walk", "run", "jump", "fall", "land", "attack", "hurt", "die"] {
            assert_eq!(tags[pose]["loop"], ["idle", "walk", "run", "fall"].contains(&pose), "{pose}");
            assert_eq!(tags[pose]["speed"].as_f64().unwrap() > 20.0, ["walk", "run"].contains(&pose));
            assert_eq!(frames(&atlas, pose)[0], &atlas["frames"][tags[pose]["from"].to_string()]);
        }
        let has = |frame: &&Json, event: &str| frame["events"].as_array().unwrap().contains(&event.into());
        let before_hit = frames(&atlas, "attack").into_iter().take_while(|frame| !has(frame, "hit"));
        assert!(before_hit.map(|frame| frame["duration"].as_u64().unwrap()).sum::<u64>() <= 200);
        let hit = frames(&atlas, "attack").into_iter().find(|frame| has(frame, "hit")).unwrap();
        let [x, _, w, _] = rect(&hit["blow"]);
        assert!(
            (x..x + w).contains(&(hit["tip"]["x"].as_f64().unwrap() as i64))
                && x < rect(&hit["hitbox"])[0] + rect(&hit["hitbox"])[2]
        );
        assert!(has(&frames(&atlas, "land")[0], "land") && has(&frames(&atlas, "walk")[0], "step"));
        let [.., last_but_one, last] = frames(&atlas, "die")[..] else { panic!() };
        assert_eq!(last["hitbox"], last_but_one["hitbox"]);
        assert_eq!(atlas["meta"]["pixelsPerUnit"], 106.6667);
        for sound in ["step1", "step2", "jump", "land", "swing", "hit", "hurt", "death", "pickup", "greeting"]
        {
            let mut wav = hound::WavReader::open(folder.path(&format!("kit/{name}.{sound}.wav"))).unwrap();
            assert!(wav.samples::<i16>().any(|sample| sample.unwrap() > 2000), "{sound}");
        }
    }
    assert!((110..150).contains(&rect(&atlas(&folder, "2")["meta"]["collider"])[3]));
    assert_eq!(folder.json("roll kit/2.png"), folder.json("roll --cast heroes --seed 2"));
}

#[test]
fn what_does_not_fit_a_page_goes_on_more_and_no_two_frames_share_a_name() {
    let folder = Folder::new();
    folder.ok("kit --seed 5 --for topdown --height 48 --page 400 -o kit");
    let first = atlas(&folder, "5");
    let others = first["meta"]["related_multi_packs"].as_array().unwrap();
    let mut names = BTreeSet::new();
    let mut keys = BTreeSet::new();
    for page in others.iter().map(|name| name.as_str().unwrap().trim_end_matches(".atlas.json")).chain(["5"])
    {
        assert!(check_page(&folder, page).iter().all(|&side| side <= 400));
        let atlas = atlas(&folder, page);
        assert!(tags(&atlas).keys().all(|name| names.insert(name.to_string())), "an animation is split");
        assert!(atlas["frames"].as_object().unwrap().keys().all(|key| keys.insert(key.clone())));
    }
    assert!(
        others.len() > 1 && ["walk_front", "walk_side", "walk_back"].iter().all(|name| names.contains(*name))
    );

    folder.ok("kit --seed 6 --for platformer --pose walk --page 300 --fps 10 -o kit");
    let shown = |page: &str| frames(&atlas(&folder, page), "walk").len();
    let pages = atlas(&folder, "6")["meta"]["related_multi_packs"].as_array().unwrap().len() + 1;
    assert_eq!(shown("6") + (2..=pages).map(|page| shown(&format!("6.{page}"))).sum::<usize>(), 8);
}

#[test]
fn layers_stack_up_to_the_whole() {
    let folder = Folder::new();
    folder.ok("kit --seed 14 --for topdown --pose attack --layers --frames -o kit");
    let [whole, shadow, layers @ ..] = ["14", "14.shadow", "14.body", "14.hat", "14.held", "14.effects"]
        .map(|name| read_png(folder.path(&format!("kit/{name}.png"))).2);
    let over = |under: Vec<u8>, top: &Vec<u8>| {
        let mix = |(index, &under): (usize, &u8)| {
            let alpha = u32::from(top[index | 3]);
            ((u32::from(top[index]) * alpha + u32::from(under) * (255 - alpha)) / 255) as u8
        };
        under.iter().enumerate().map(mix).collect()
    };
    let grey = vec![128; whole.len()];
    let wanted = over(grey.clone(), &whole);
    assert!(difference(&layers.iter().fold(grey.clone(), over), &wanted) < 0.5);
    assert!(difference(&over(grey.clone(), &layers[0]), &wanted) > 2.0);
    assert!(difference(&over(grey.clone(), &shadow), &grey) > 0.2);
    folder.ok("kit --seed 4 --for platformer --pose attack --layers --no-emote -o kit");
    assert!(folder.path("kit/4.held.png").exists() && !folder.path("kit/4.effects.png").exists());
    let size = |name: &str| read_png(folder.path(&format!("kit/{name}.png"))).0;
    assert_eq!(size("14.frames/attack_front_00"), size("14.held.frames/attack_back_08"));
}

#[test]
fn portraits_differ_only_in_the_face() {
    let folder = Folder::new();
    for who in ["--seed 2", "--species kitten --seed 3"] {
        folder.ok(&format!("kit {who} --for dialogue --height 96 --frames -o kit"));
        let name = &who[who.len() - 1..];
        let atlas = atlas(&folder, name);
        assert_eq!(tags(&atlas).len(), 3 * menagerie::Expression::ALL.len());
        let mouths =
            Vec::from_iter(frames(&atlas, "sad_talk").iter().map(|frame| frame["mouth"].as_str().unwrap()));
        assert_eq!(mouths, ["closed", "narrow", "open", "wide"]);
        let picture = |frame: &str| read_png(folder.path(&format!("kit/{name}.frames/{frame}.png")));
        let (width, _, neutral) = picture("neutral_00");
        let shoulders = neutral.len() - 4 * 12 * width as usize;
        let mut faces = BTreeSet::from([neutral.clone()]);
        for frame in [
            "neutral_blink_00",
            "neutral_talk_01",
            "neutral_talk_02",
            "neutral_talk_03",
            "angry_00",
            "love_00",
        ] {
            let other = picture(frame).2;
            assert!(other[shoulders..] == neutral[shoulders..] && faces.insert(other), "{who} {frame}");
        }
    }
}

#[test]
fn a_kit_refuses_what_it_cannot_do_and_a_name_stays_a_name() {
    let folder = Folder::new();
    for (args, words) in [
        ("--for racing", "platformer"),
        ("--for dialogue --pose walk", "--pose"),
        ("--for topdown --expression sad,happy", "--expression"),
        ("--for topdown --grid 2x2", "--count"),
        ("--for topdown --height 3", "16"),
        ("--for platformer --page 64", "raise --page"),
        ("--for topdown --height 2048 --fps 120", "lower --height"),
    ] {
        let ran = folder.run(&format!("kit --seed 1 -o kit {args}"));
        assert!(ran.code == 2 && ran.err.contains(words), "{args}: {}", ran.err);
    }
    assert_eq!(std::fs::read_dir(folder.path("kit")).map_or(0, Iterator::count), 0);
    folder.ok("kit --name ../a#\"b --for platformer --pose idle --height 16 -o kit");
    assert_eq!(folder.files(), ["kit"]);
    assert_eq!(atlas(&folder, "_2E._2Fa_23_22b")["meta"]["image"], "_2E._2Fa_23_22b.png");
}

#[test]
fn a_flipped_sheet_is_the_mirror_of_each_frame() {
    let folder = Folder::new();
    let [right, left] = ["", "--flip"].map(|flip| {
        folder.ok(&format!("sheet --cast heroes --seed 3 --pose walk --fps 1 --size 96 {flip} -o a.png"));
        read_png(folder.path("a.png")).2
    });
    let rows = right.as_chunks::<4>().0.chunks(100);
    let mirrored = Vec::from_iter(rows.flat_map(|row| row.iter().rev().flatten().copied()));
    assert!(difference(&mirrored, &left) < 0.3 * difference(&right, &left));
}

#[test]
fn a_line_is_heard_exactly_while_its_mouth_is_open() {
    let folder = Folder::new();
    folder.ok("sound babble --seed 7 --text Mama,who?你好 --timings line.json -o line.wav");
    let timings: Json = serde_json::from_slice(&std::fs::read(folder.path("line.json")).unwrap()).unwrap();
    let mut wav = hound::WavReader::open(folder.path("line.wav")).unwrap();
    let samples = Vec::from_iter(wav.samples::<i16>().map(Result::unwrap));
    let sample = |seconds: &Json| (seconds.as_f64().unwrap() * 48_000.0) as usize;
    assert!(sample(&timings["seconds"]).abs_diff(samples.len()) < 50);
    let mut end = 0;
    for span in timings["mouths"].as_array().unwrap() {
        assert_eq!(std::mem::replace(&mut end, sample(&span["end"])), sample(&span["start"]));
        let middle = &samples[sample(&span["start"]) + 600..end - 200];
        assert_eq!(middle.iter().any(|sample| sample.abs() > 600), span["mouth"] != "closed", "{span}");
    }
    for (args, words) in [
        ("meow --text hi", "babble"),
        ("babble --text ...", "no letter"),
        ("babble --timings t.json", "--text"),
    ] {
        let ran = folder.run(&format!("sound {args} --seed 1 -o no.wav"));
        assert!(ran.code == 2 && ran.err.contains(words), "{}", ran.err);
    }
}

const GODOT_SCRIPT: &str = r#"extends SceneTree
func _init():
    for name in ["Sir Zoë", "2"]:
        var body = load("res://kit/" + name + ".godot3.tscn").instance()
        var sprite = body.get_node("Sprite")
        var found = {"class": body.get_class(), "playing": sprite.animation, "speeds": body.get_meta("speeds")}
        for tag in sprite.frames.get_animation_names():
            if sprite.frames.get_frame_count(tag) > 0:
                var last = sprite.frames.get_frame(tag, sprite.frames.get_frame_count(tag) - 1)
                found[tag] = [
                    sprite.frames.get_frame_count(tag), sprite.frames.get_animation_loop(tag), last.get_width(),
                    last.get_height(), last.region.position.x, last.margin.position.y, last.atlas.get_width(),
                ]
        print("found ", to_json(found))
        body.free()
    quit()
"#;

#[test]
#[ignore = "needs godot3-server"]
fn godot_3_loads_the_scenes_and_their_frames() {
    let folder = Folder::new();
    let made = folder.command("kit --for platformer --height 48 -o kit").args(["--name", "Sir Zoë"]).status();
    assert!(made.unwrap().success());
    folder.ok("kit --seed 2 --for dialogue --height 48 --expression sad -o kit");
    std::fs::write(folder.path("project.godot"), "config_version=4\n").unwrap();
    std::fs::write(folder.path("check.gd"), GODOT_SCRIPT).unwrap();
    // The server has no importer, so each picture is stored as the editor would have imported it.
    for name in ["Sir Zoë", "2"] {
        let png = std::fs::read(folder.path(&format!("kit/{name}.png"))).unwrap();
        let (width, height, _) = read_png(folder.path(&format!("kit/{name}.png")));
        let header = [width, height, 0, 1 << 20 | 5, 1, png.len() as u32 + 4].map(u32::to_le_bytes);
        let texture = [b"GDST", header.as_flattened(), b"PNG ", &png].concat();
        std::fs::write(folder.path(&format!("{name}.stex")), texture).unwrap();
        let remap =
            format!("[remap]\nimporter=\"texture\"\ntype=\"StreamTexture\"\npath=\"res://{name}.stex\"\n");
        std::fs::write(folder.path(&format!("kit/{name}.png.import")), remap).unwrap();
    }
    let mut godot = std::process::Command::new("timeout");
    godot
        .args(["60", "godot3-server", "-s", "check.gd"])
        .current_dir(folder.path(""))
        .env("HOME", folder.path(""))
        .env("LANG", "en_US.UTF-8")
        .env_remove("LC_ALL");
    let output = godot.output().unwrap();
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    let found =
        said.lines().filter_map(|line| serde_json::from_str::<Json>(line.strip_prefix("found ")?).ok());
    let found = Vec::from_iter(found);
    assert!(found.len() == 2 && !said.contains("ERROR"), "{said}");
    for (found, (name, class, first)) in
        found.iter().zip([("Sir Zoë", "KinematicBody2D", "idle"), ("2", "Node2D", "sad")])
    {
        assert_eq!((found["class"].as_str(), found["playing"].as_str()), (Some(class), Some(first)));
        let atlas = atlas(&folder, name);
        for (name, tag) in tags(&atlas) {
            let frames = frames(&atlas, name);
            let last = frames[frames.len() - 1];
            let wanted = serde_json::json!([
                frames.len(),
                tag["loop"],
                last["sourceSize"]["w"],
                last["sourceSize"]["h"],
                last["frame"]["x"],
                last["spriteSourceSize"]["y"],
                atlas["meta"]["size"]["w"],
            ]);
            assert_eq!((&found[name], found["speeds"][name].as_f64()), (&wanted, tag["speed"].as_f64()));
        }
    }
}
