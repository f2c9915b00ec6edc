//! Poses from files.

use menagerie::*;
use proptest::prelude::*;
use serde_json::json;

use crate::support::*;

fn animator(species: &str, base: Base, view: View) -> Animator {
    let recipe = Cast::named("storybook").unwrap().species_named(species).unwrap().with_base(base).roll(3);
    Animator::new(Creature::bake_view(&recipe, Detail::for_scale(32.0), view))
}

const BODIES: [(&str, Base); 7] = [
    ("human", Base::Biped),
    ("human", Base::Sit),
    ("cat", Base::Sit),
    ("fox", Base::Quad),
    ("slime", Base::Blob),
    ("ghost", Base::Float),
    ("kitten", Base::Plush),
];

#[test]
fn a_curtsy_fades_in_bows_every_base_and_hands_back() {
    let curtsy = Move::from_json(CURTSY).unwrap();
    assert_eq!(
        (curtsy.to_string(), curtsy.seconds(), curtsy.is_one_shot()),
        ("curtsy".to_owned(), 1.8, true)
    );
    assert_eq!(curtsy, Move::from_json(CURTSY.replace('\n', "\r\n")).unwrap());
    for (species, base) in BODIES {
        let mut animator = animator(species, base, View::Quarter);
        animator.set_pose(Pose::Walk);
        animator.prepare_moves(&[curtsy], &[], &[]);
        animator.advance(1.0);
        let baked = animator.creature().mesh().vertices().len();
        animator.play_move(curtsy);
        let crowns = Vec::from_iter((0..180).map(|_| {
            animator.advance(1.0 / 60.0);
            animator.anchor(Attachment::Head).position
        }));
        let dip = crowns[20].y - crowns[66].y;
        assert!(dip > 0.04, "{species} {base} dips by {dip}");
        assert!(crowns.windows(2).all(|pair| pair[0].distance(pair[1]) < 0.07), "{species} {base} jumps");
        assert!(
            !animator.is_playing()
                && animator.speed() > 0.0
                && animator.creature().mesh().vertices().len() == baked
        );
    }
}

#[test]
fn a_built_in_file_is_the_built_in_pose() {
    let own = Move::from_json(include_str!("../../src/motion/poses/files/cast.json")).unwrap();
    let [mut one, mut other] = [(); 2].map(|()| animator("human", Base::Biped, View::Side));
    one.play(Pose::Cast);
    other.play_move(own);
    for _ in 0..12 {
        one.advance(0.1);
        other.advance(0.1);
        assert_eq!(
            (one.posture().bones(), one.posture().ranges(), one.events()),
            (other.posture().bones(), other.posture().ranges(), other.events())
        );
    }
}

#[test]
fn events_come_once_a_cycle_and_easing_shifts_the_way_there() {
    let pose = |ease: &str| {
        let events = json!([{"at": 0.5, "event": "hit"}, {"at": 1, "event": "land"}]);
        let file = json!({"seconds": 1, "loop": true, "events": events, "keys": [{"at": 0}, {"at": 0.5, "ease": ease, "crouch": 0.6}]});
        Move::from_json(file.to_string()).unwrap()
    };
    let heights = ["in", "linear", "out"].map(|ease| {
        let mut animator = animator("human", Base::Biped, View::Side);
        animator.set_move(pose(ease));
        assert_eq!(animator.start_loop(2.0), 2.0);
        animator.advance(2.0);
        assert_eq!(animator.events(), [PoseEvent::Hit, PoseEvent::Land].repeat(2));
        animator.advance(0.25);
        animator.anchor(Attachment::Chest).position.y
    });
    assert!(heights[0] > heights[1] + 0.01 && heights[1] > heights[2] + 0.01, "{heights:?}");
}

#[test]
fn a_file_goes_wherever_a_pose_does() {
    let folder = Folder::new();
    folder.write("curtsy.json", CURTSY);
    folder.write("my+nod.json", r#"{"seconds": 0.5, "keys": [{"at": 0.5, "tilt": 0.4}]}"#);
    folder.ok("render --seed 7 --size 64 --pose curtsy.json -o a.png");
    folder.ok("render --seed 7 --size 64 -o b.png");
    assert!(read_png(folder.path("a.png")) != read_png(folder.path("b.png")));
    folder.ok("card --seed 7 --size 100x140 --pose curtsy.json --fps 2 -o c.gif");
    folder.ok("gallery poses a.png --pose curtsy.json -o g.png");
    for (command, file) in [
        ("sheet --size 48 -o s.png", "s.atlas.json"),
        ("kit --for platformer --height 32 -o kit", "kit/7.atlas.json"),
        ("render --expression happy -o a.glb", "a.glb"),
    ] {
        folder.ok(&format!("{command} --seed 7 --pose hop,curtsy.json,my+nod.json"));
        let text = String::from_utf8_lossy(&std::fs::read(folder.path(file)).unwrap()).into_owned();
        assert!(["\"hop\"", "\"curtsy\"", "\"my-nod\""].iter().all(|name| text.contains(name)), "{command}");
    }
    folder.write("hop.json", r#"{"seconds": 1, "keys": [{"at": 0.5}]}"#);
    assert!(folder.refusal("sheet --seed 7 --pose hop,hop.json -o s.png").contains("two poses are called"));
    assert!(folder.refusal("render curtsy.json -o a.png").contains("give it with --pose"));
}

#[test]
fn a_bad_file_says_where_it_is_wrong() {
    for (rest, message) in [
        (r#""keys": []"#, "at least one key"),
        (r#""keys": [{"at": 1.5}]"#, "keys[0].at: expected a share"),
        (r#""keys": [{"at": 0.5}, {"at": 0.5}]"#, "keys[1].at: 0.5 is not later"),
        (r#""keys": [{"at": 0.5, "croutch": 1}]"#, "did you mean \"crouch\""),
        (r#""keys": [{"at": 0.5, "lead": {"upper": 90}}]"#, "keys[0].lead.upper"),
        (r#""keys": [{"at": 0.5, "feet": [{}]}]"#, "two feet"),
        (r#""keys": [{"at": 0.5, "like": "low"}]"#, "unknown earlier key"),
        (r#""face": "hapy", "keys": [{"at": 0}]"#, "did you mean \"happy\""),
        (r#""id": "../up", "keys": [{"at": 0}]"#, "id: expected"),
        (r#""loop": true, "hold": true, "keys": [{"at": 0}]"#, "both"),
    ] {
        let error =
            Move::from_json(format!(r#"{{"kind": "pose", "seconds": 1, {rest}}}"#)).unwrap_err().to_string();
        assert!(error.contains(message), "{rest}: {error}");
    }
}

/// A value that a schema allows, with every number at one of its ends or between them.
fn sample(
    schema: &serde_json::Value,
    all: &serde_json::Value,
    dice: &mut impl Iterator<Item = u8>,
) -> serde_json::Value {
    let die = usize::from(dice.next().unwrap());
    let pick = |list: &serde_json::Value| list[die % list.as_array().unwrap().len()].clone();
    match schema["type"].as_str() {
        _ if schema["$ref"].is_string() => {
            sample(all.pointer(&schema["$ref"].as_str().unwrap()[1..]).unwrap(), all, dice)
        }
        _ if schema["enum"].is_array() => pick(&schema["enum"]),
        _ if schema["anyOf"].is_array() => sample(&pick(&schema["anyOf"]), all, dice),
        Some("number") => {
            let [least, most] = ["minimum", "maximum"].map(|end| schema[end].as_f64().unwrap());
            json!([least, most, 0.5 * (least + most)][die % 3])
        }
        Some("boolean") => json!(die % 2 == 0),
        Some("array") => (0..schema["minItems"].as_u64().unwrap_or(1))
            .map(|_| sample(&schema["items"], all, dice))
            .collect(),
        Some("object") => {
            let properties = schema["properties"].as_object().unwrap().iter();
            properties.map(|(name, each)| (name.clone(), sample(each, all, dice))).collect()
        }
        _ => serde_json::Value::Null,
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn whatever_the_schema_allows_plays_on_any_body(
        dice in prop::collection::vec(any::<u8>(), 300),
        (species, base) in prop::sample::select(&BODIES[..]),
        view in prop::sample::select(View::ALL),
    ) {
        let schema: serde_json::Value = serde_json::from_str(&pose_schema()).unwrap();
        let mut file = sample(&schema["definitions"]["pose"], &schema, &mut dice.into_iter().cycle());
        // A schema cannot say that one moment is before another.
        for span in ["leap", "flourish"] {
            file[span]["from"] = json!(0);
            file[span]["to"] = json!(1);
        }
        file["hold"] = json!(file["hold"] == true && file["loop"] == false);
        file["seconds"] = json!(0.5);
        let mut animator = animator(species, base, view);
        animator.set_move(Move::from_json(file.to_string()).unwrap());
        for _ in 0..8 {
            animator.advance(0.09);
            let reach = animator.posture().bounds(animator.creature().mesh()).size();
            prop_assert!(reach.is_finite() && reach.max_element() < 8.0, "{reach}");
        }
    }
}
