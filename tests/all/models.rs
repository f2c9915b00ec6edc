//! Writing a `.glb`, and opening one. The library's own tests play them.

use menagerie::{Document, Format, Model, Picture, Pose, Recipe, View};
use serde_json::Value as Json;

use crate::support::*;

fn json_of(folder: &Folder, name: &str) -> Json {
    let glb = std::fs::read(folder.path(name)).unwrap();
    let length = u32::from_le_bytes(glb[12..16].try_into().unwrap()) as usize;
    serde_json::from_slice(&glb[20..20 + length]).unwrap()
}

fn animations(json: &Json) -> Vec<&str> {
    json["animations"].as_array().unwrap().iter().map(|each| each["name"].as_str().unwrap()).collect()
}

#[test]
fn a_glb_reopens_as_its_creature_and_keeps_no_name() {
    let folder = Folder::new();
    let who = "--cast heroes --name ada@example.com --set hat.style=top";
    let flags = "--pose walk,hop --expression sad --view side --size 90";
    folder.ok(&format!("render {who} {flags} -o a.glb"));
    assert_eq!(folder.json("roll a.glb")["parts"], folder.json(&format!("roll {who}"))["parts"]);
    folder.ok(&format!("render a.glb {flags} --format glb -o again"));
    let glb = std::fs::read(folder.path("a.glb")).unwrap();
    assert!(glb == std::fs::read(folder.path("again")).unwrap());
    assert!(!String::from_utf8_lossy(&glb).contains("example"));
    let json = json_of(&folder, "a.glb");
    assert_eq!(animations(&json), ["walk", "hop", "face_neutral", "face_sad"]);
    assert_eq!(
        (&json["scenes"][0]["extras"]["view"], &json["scenes"][0]["extras"]["pixelsPerUnit"]),
        (&"side".into(), &64.into())
    );
    assert!(json["textures"].is_null() && json["meshes"][0]["primitives"][1].is_null());
}

#[test]
fn the_library_writes_what_the_command_does() {
    let folder = Folder::new();
    folder.ok("render --seed 7 --pose wave --view back --flip -o a.glb");
    let recipe = Recipe::from_seed(7);
    let model = Model::new(&recipe).with_poses(&[Pose::Wave]).with_view(View::Back).with_flip(true);
    model.save(folder.path("b.glb")).unwrap();
    let picture = Picture::of_creature(&recipe).with_pose(Pose::Wave).with_view(View::Back).with_flip(true);
    picture.save(folder.path("c.glb")).unwrap();
    let [a, b, c] = ["a.glb", "b.glb", "c.glb"].map(|name| std::fs::read(folder.path(name)).unwrap());
    assert!(a == b && a == c);
    assert!(model.with_size(0).write(Vec::new()).is_err());
    assert!(
        Picture::of_card(&recipe)
            .write(Format::Glb, Vec::new())
            .unwrap_err()
            .to_string()
            .contains("one whole")
    );
}

#[test]
fn a_kit_has_one_for_each_view() {
    let folder = Folder::new();
    folder.ok("kit --seed 3 --for topdown --pose walk --height 16 --glb --linear -o kit");
    for view in ["front", "side", "back"] {
        let json = json_of(&folder, &format!("kit/3_{view}.glb"));
        assert_eq!((&json["scenes"][0]["extras"]["view"], animations(&json)[0]), (&view.into(), "walk"));
    }
    folder.ok("kit --seed 4 --for dialogue --expression happy --height 16 --glb -o kit");
    assert_eq!(animations(&json_of(&folder, "kit/4.glb")), ["idle", "talk", "face_neutral", "face_happy"]);
}

#[test]
fn what_a_glb_cannot_hold_is_refused_and_nothing_is_written() {
    let folder = Folder::new();
    for (args, reason) in [
        ("render --seed 1 --grid 2x2 -o a.glb", "one whole creature"),
        ("render --seed 1 --crop head -o a.glb", "--crop"),
        ("render --seed 1 --background red -o a.glb", "--background"),
        ("render --seed 1 --at 1 -o a.glb", "--at"),
        ("render --seed 1 --fps 30 -o a.glb", "--fps"),
        ("render --seed 1 --size 99999 -o a.glb", "16"),
        ("render --seed 1 --pose walk,run -o a.png", "more than one --pose"),
        ("render --seed 1 --linear -o a.gif", "--linear"),
        ("card --seed 1 -o a.glb", "one whole creature"),
        ("avatar ada -o a.glb", "one whole creature"),
        ("sheet --seed 1 --size 16 -o a.glb", "one whole creature"),
        ("write Hello -o a.glb", "one whole creature"),
        ("gallery tools -o a.glb", "one whole creature"),
        ("roll --seed 1 -o a.glb", ".json"),
        ("kit --seed 1 --for topdown --linear -o kit", "--glb"),
    ] {
        let ran = folder.run(args);
        assert!(ran.code == 2 && ran.err.contains(reason), "{args}: {}", ran.err);
    }
    assert_eq!(folder.files(), [""; 0]);
}

#[test]
fn a_glb_with_no_recipe_or_no_end_says_so() {
    let folder = Folder::new();
    folder.ok("render --seed 1 --pose hop --expression neutral --size 16 --no-embed -o a.glb");
    assert!(folder.run("roll a.glb").err.contains("this glb carries no recipe"));
    let mut glb = std::fs::read(folder.path("a.glb")).unwrap();
    for length in [4, 12, 19, 20, 500] {
        assert!(Document::from_bytes(&glb[..length]).unwrap_err().to_string().contains("cut short"));
    }
    glb[20] = b'?';
    assert!(Document::from_bytes(&glb).unwrap_err().to_string().contains("this glb is damaged"));
}
