//! Models, played back and held against the animator. `tests/browser/gltf.test.js` has three.js and the validator.

mod player;

use std::collections::BTreeSet;
use std::sync::Arc;

use gltf::animation::Property;

use self::player::Player;
use super::model::USUAL_BYTES;
use crate::compose::LOOP_SECONDS;
use crate::geometry::{Bounds, Mesh, vec2};
use crate::motion::Restraint;
use crate::scene::Item;
use crate::*;

/// A file, and the creature that it was made of.
struct Pair {
    player: Player,
    creature: Creature,
}

impl Pair {
    fn of(model: &Model) -> Self {
        let mut glb = Vec::new();
        model.write(&mut glb).unwrap();
        assert!(glb.len() <= USUAL_BYTES, "{} takes {} bytes", model.recipe.to_code(), glb.len());
        let player = Player::new(&glb);
        let about = player.file.default_scene().unwrap().extras().as_ref().unwrap().get();
        let scale =
            serde_json::from_str::<serde_json::Value>(about).unwrap()["pixelsPerUnit"].as_f64().unwrap();
        Self {
            creature: Creature::bake_view(&model.recipe, Detail::for_scale(scale as f32), model.view),
            player,
        }
    }

    fn animator(&self, pose: Pose, expression: Expression, seconds: f32) -> Animator {
        let mut animator = Animator::new(self.creature.clone());
        animator.face(Facing::Right);
        animator.set_boil(false);
        animator.set_pose(pose);
        if expression != Expression::Neutral {
            animator.restrain(Restraint::FaceOnly);
            animator.set_expression(expression);
        }
        animator.start_loop(if pose.is_one_shot() { 0.0 } else { LOOP_SECONDS });
        animator.advance(seconds);
        animator
    }
}

fn rolled(species: &str, seed: u64) -> Recipe {
    Species::named(species).unwrap().roll(seed)
}

fn hero(seed: u64) -> Recipe {
    Cast::named("heroes").unwrap().roll(seed)
}

fn drawn(mesh: &Arc<Mesh>, posture: Option<&Posture>) -> Vec<u8> {
    let room = Bounds { min: vec2(-1.5, -0.5), max: vec2(1.5, 2.5) };
    let mut scene = Scene::new(300, 300, room).unwrap().with_background(Background::Transparent);
    let posture =
        posture.cloned().unwrap_or_else(|| Posture::showing(std::iter::once(0..mesh.indices.len() as u32)));
    scene.items.push(Item {
        mesh: mesh.clone(),
        posture,
        ..Item::of_drawing(&Sketch::new(0).finish().unwrap(), 0)
    });
    scene.render().rgba
}

fn ours(animator: &Animator) -> Vec<u8> {
    drawn(&animator.creature().mesh, Some(animator.posture()))
}

/// The share of two silhouettes that is in both, and the mean error of a channel on paper over all that is in either.
fn compared(a: &[u8], b: &[u8]) -> (f32, f32) {
    let on_paper = |pixel: &[u8], channel: usize| {
        225.0 + (f32::from(pixel[channel]) - 225.0) * f32::from(pixel[3]) / 255.0
    };
    let either = Vec::from_iter(a.chunks(4).zip(b.chunks(4)).filter(|(a, b)| a[3].max(b[3]) > 127));
    let both = either.iter().filter(|(a, b)| a[3].min(b[3]) > 127).count();
    let errors = either.iter().flat_map(|(a, b)| (0..3).map(|at| (on_paper(a, at) - on_paper(b, at)).abs()));
    (both as f32 / either.len() as f32, errors.sum::<f32>() / (3 * either.len()) as f32)
}

/// Each is cut to from the middle of the one before, as in an engine that leaves alone what an animation has no keys for.
#[test]
fn every_pose_plays_as_the_animator_does() {
    let models = [
        Model::new(&hero(2)).with_view(View::Side),
        Model::new(&hero(5)).with_view(View::Back),
        Model::new(&rolled("dragon", 1)).with_view(View::Front),
        Model::new(&rolled("slime", 4)),
        Model::new(&rolled("bunny", 2)),
    ];
    let faults = parallel::map(&models, |model| {
        let pair = Pair::of(model);
        let skinner = pair.player.skinner();
        let mut faults = Vec::new();
        let mut before = "cast".to_owned();
        for (index, &pose) in Pose::ALL.iter().enumerate() {
            let name = pose.to_string();
            // It is in the first inking, and a frame of 60 to a second.
            let seconds =
                ([0.203, 0.337, 0.52][index % 3] * pose.seconds().min(1.3) * 60.0).round() / 60.0 + 1e-5;
            let animator = pair.animator(pose, Expression::Neutral, seconds);
            let nodes = pair.player.posed(&[(&before, 0.3), (&name, seconds)]);
            let (overlap, error) = compared(&ours(&animator), &drawn(&skinner(&nodes), None));
            let is_astray = |&&attachment: &&Attachment| {
                let node = nodes[pair.player.node(&attachment.key())].w_axis;
                vec2(node.x, node.y).distance(animator.anchor(attachment).position) > 0.02
            };
            let astray = Vec::from_iter(Attachment::ALL.iter().filter(is_astray));
            if overlap < 0.97 || error >= 6.0 || !astray.is_empty() {
                faults.push(format!("{} {name}: {overlap} {error} {astray:?}", model.recipe.to_code()));
            }
            before = name;
        }
        faults
    });
    assert!(faults.concat().is_empty(), "{:#?}", faults.concat());
}

#[test]
fn every_species_fits_its_bytes_and_its_joints() {
    let all = Vec::from_iter((40..).zip(Species::ids()));
    parallel::map(&all, |&(seed, species)| {
        let Pair { player, .. } = Pair::of(&Model::new(&rolled(species, seed)));
        assert!(player.file.skins().next().unwrap().joints().count() <= 256, "{species}");
        assert_eq!(player.file.animations().count(), Pose::ALL.len() + Expression::ALL.len());
        let names = BTreeSet::from_iter(player.file.nodes().map(|node| node.name().unwrap()));
        assert_eq!(names.len(), player.file.nodes().count(), "{species} has two nodes of one name");
    });
}

#[test]
fn a_loop_ends_as_it_begins_and_blinks_and_boils() {
    let Pair { player, .. } = Pair::of(&Model::new(&hero(3)));
    for &pose in Pose::ALL {
        let name = pose.to_string();
        assert_eq!(player.about(&name)["loop"], !pose.is_one_shot());
        for channel in player.animation(&name).channels().filter(|_| !pose.is_one_shot()) {
            let (node, values) =
                (channel.target().node().name().unwrap(), player.rows(&channel.sampler().output()));
            let last = values.last().unwrap();
            let is_turned_round = channel.target().property() == Property::Rotation
                && values[0].iter().zip(last).all(|(a, b)| *a == -b);
            // A mark that is out of sight as the loop closes may be anywhere.
            assert!(
                values[0] == *last || is_turned_round || node.starts_with("bone_flourish"),
                "{name} {node}"
            );
        }
    }
    let flips = |part: &str| {
        let channels = player.animation("walk").channels();
        let of_part = channels.filter(|channel| channel.target().node().name().unwrap().contains(part));
        of_part.filter(|channel| channel.sampler().input().count() > 2).count()
    };
    assert!(
        flips("boil") >= 15 && flips("eyes") + flips("brows") >= 2,
        "{} {}",
        flips("boil"),
        flips("eyes") + flips("brows")
    );
}

#[test]
fn with_joints_to_spare_all_of_it_goes_through_its_inkings() {
    let recipe = Cast::named("sketchbook").unwrap().roll(3);
    let pair =
        Pair::of(&Model::new(&recipe).with_poses(&[Pose::Idle]).with_expressions(&[Expression::Neutral]));
    let skinner = pair.player.skinner();
    for (shown, seconds) in [0.5, 1.0, 2.5].into_iter().enumerate() {
        let theirs = drawn(&skinner(&pair.player.posed(&[("idle", seconds)])), None);
        let animator = pair.animator(Pose::Idle, Expression::Neutral, seconds);
        for inking in 0..3 {
            let ranges = animator.inkings().map(|frames| frames[inking].clone()).collect();
            let posture = Posture { ranges, ..animator.posture().clone() };
            let (_, error) = compared(&drawn(&animator.creature().mesh, Some(&posture)), &theirs);
            assert_eq!(error < 6.0, inking == shown, "{seconds} s against inking {inking}: {error}");
        }
    }
}

#[test]
fn an_expression_shares_no_node_with_a_pose_and_shows_over_it() {
    for recipe in [hero(1), rolled("cat", 3), rolled("kitten", 1)] {
        let poses = [Pose::Sit, Pose::Talk, Pose::Die];
        let pair = Pair::of(&Model::new(&recipe).with_poses(&poses));
        let [posed, felt] = [false, true].map(|is_face| {
            let some = pair
                .player
                .file
                .animations()
                .filter(|each| each.name().unwrap().starts_with("face_") == is_face);
            BTreeSet::from_iter(
                some.flat_map(|each| each.channels()).map(|channel| channel.target().node().index()),
            )
        });
        assert!(!felt.is_empty() && posed.is_disjoint(&felt));
        let skinner = pair.player.skinner();
        let theirs = |played: &[(&str, f32)]| drawn(&skinner(&pair.player.posed(played)), None);
        let plain = theirs(&[("sit", 0.5)]);
        assert!(plain == theirs(&[("sit", 0.5), ("face_sad", 0.0), ("face_neutral", 0.0)]));
        for expression in [Expression::Laughing, Expression::Love, Expression::Scared] {
            let name = format!("face_{expression}");
            let layered = theirs(&[("face_angry", 0.0), (&name, 0.1), ("sit", 0.5)]);
            assert!(
                compared(&layered, &plain).1 > 0.5 && compared(&layered, &plain).0 > 0.97,
                "{name} changes the face alone"
            );
            assert!(
                theirs(&[(&name, 0.1), ("die", 1.2)]) == theirs(&[("die", 1.2)]),
                "death outweighs {name}"
            );
            let talking = theirs(&[(&name, 0.1), ("talk", 0.45)]);
            assert!(talking != theirs(&[("talk", 0.45)]));
        }
        assert!(
            theirs(&[("sit", 0.5), ("face_sad", 0.0)]) != theirs(&[("sit", 0.5), ("face_sad", 1.95)]),
            "it blinks"
        );
    }
}

#[test]
fn extras_hold_the_speed_and_the_events() {
    let pair = Pair::of(
        &Model::new(&hero(4)).with_poses(&[Pose::Walk, Pose::Attack]).with_expressions(&[Expression::Sad]),
    );
    let names = Vec::from_iter(pair.player.file.animations().map(|each| each.name().unwrap()));
    assert_eq!(names, ["walk", "attack", "face_neutral", "face_sad"]);
    let [walk, attack] = ["walk", "attack"].map(|name| pair.player.about(name));
    assert_eq!(walk["speed"].as_f64().unwrap() as f32, Animator::new(pair.creature).speed_in(Pose::Walk));
    let steps = Vec::from_iter(
        walk["events"].as_array().unwrap().iter().map(|event| event["time"].as_f64().unwrap() as f32),
    );
    assert_eq!(steps.len(), 2 * (LOOP_SECONDS / Pose::Walk.seconds()).round() as usize);
    assert!(
        steps.windows(2).all(|two| (two[1] - two[0] - 0.5 * Pose::Walk.seconds()).abs() < 0.01),
        "{steps:?}"
    );
    assert_eq!((&attack["speed"], &attack["events"][0]["name"]), (&0.into(), &"hit".into()));
}

#[test]
fn with_nothing_playing_it_stands_on_the_origin_and_every_triangle_faces_us() {
    for (seed, flip) in [(6, false), (6, true), (7, false)] {
        let pair = Pair::of(&Model::new(&hero(seed)).with_poses(&[Pose::Run]).with_flip(flip));
        let nodes = pair.player.posed(&[]);
        let mesh = pair.player.skinner()(&nodes);
        let area = |corners: &[u32]| {
            let [a, b, c] = [0, 1, 2].map(|at| mesh.vertices[corners[at] as usize].position);
            (b - a).perp_dot(c - a)
        };
        assert!(mesh.indices.chunks(3).all(|corners| area(corners) > -1e-5));
        let mut still = Animator::new(pair.creature);
        still.face(if flip { Facing::Left } else { Facing::Right });
        still.freeze();
        let (overlap, error) = compared(&ours(&still), &drawn(&mesh, None));
        assert!(overlap > 0.995 && error < 1.0, "{overlap} {error}");
        assert_eq!(nodes[pair.player.node("feet")].w_axis.truncate().length(), 0.0);
        let [right, left] = ["hand_right", "hand_left"].map(|name| nodes[pair.player.node(name)].w_axis.x);
        assert_eq!(right < left, flip);
    }
}
