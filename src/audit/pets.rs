//! The soft toys: whole, on the floor, and smooth in all that they do.

use super::*;
use crate::motion::Touch;
use crate::params::Kind;
use crate::parts::Slot;

const SLICE: f32 = 1.0 / 120.0;

fn pet(id: &str, settings: &str) -> Recipe {
    with(
        &Species::named(id).unwrap().roll(1),
        &format!("outfit.head=none outfit.face=none outfit.neck=none plush.age=grown {settings}"),
    )
}

fn alive(recipe: &Recipe) -> Animator {
    Animator::new(Creature::bake(recipe, Detail::for_scale(32.0)))
}

/// Where a spread of its vertices are.
fn points(animator: &Animator) -> Vec<Vec2> {
    let posture = animator.posture();
    let creature = animator.creature();
    let on_body = creature
        .mesh()
        .vertices()
        .iter()
        .filter(|vertex| !creature.bones()[usize::from(vertex.bones[0])].limb.is_aside());
    on_body.step_by(97).map(|vertex| posture.position(vertex)).collect()
}

fn furthest(a: &[Vec2], b: &[Vec2]) -> f32 {
    a.iter()
        .zip(b)
        .map(|(a, b)| if b.is_finite() { a.distance(*b) } else { f32::INFINITY })
        .fold(0.0, f32::max)
}

#[test]
fn six_species_have_four_coats_and_three_ages_and_a_voice_that_falls() {
    let pets = Species::pets();
    assert_eq!(
        pets.iter().map(Species::id).collect::<Vec<_>>(),
        ["kitten", "puppy", "bunny", "cub", "chick", "drake"]
    );
    for species in pets {
        let coats: std::collections::HashSet<_> =
            (0..60).map(|seed| species.roll(seed).get("pelt.fur").unwrap()).collect();
        let [baby, kid, grown] =
            ["baby", "kid", "grown"].map(|age| pet(species.id(), &format!("plush.age={age}")));
        assert!(
            coats.len() == 4
                && baby.voice().pitch > kid.voice().pitch
                && kid.voice().pitch > grown.voice().pitch
        );
        let [baby, kid, grown] = [baby, kid, grown].map(|recipe| bake(&recipe).landmarks().skull.max.y);
        assert!((baby / grown - 0.78 / 1.05).abs() < 1e-3 && (kid / grown - 0.92 / 1.05).abs() < 1e-3);
    }
}

#[test]
fn every_outfit_shows_on_every_species_and_touches_it_and_leaves_the_face_clear() {
    let outfits = ["outfit.head", "outfit.face", "outfit.neck"].map(|name| name.parse::<Slot>().unwrap());
    let choices = |slot: Slot| if let Kind::Choice(names) = slot.param().kind { &names[1..] } else { &[] };
    assert_eq!(outfits.map(|slot| choices(slot).len()), [9, 2, 4]);
    let faults = parallel::map(&Species::pets(), |species| {
        let bare = picture(&bake(&pet(species.id(), "")), |_, _| true);
        let worn = outfits
            .into_iter()
            .flat_map(|slot| choices(slot).iter().map(move |name| format!("{slot}={name}")));
        let fault = |outfit: String| {
            let creature = bake(&pet(species.id(), &outfit));
            let [whole, cloth, face] = [None, Some("outfit"), Some("pet_face")]
                .map(|only| picture(&creature, |_, part| only.is_none_or(|only| only == part)));
            let over =
                |under: &[Pixel]| under.iter().zip(&cloth).filter(|(a, b)| a[3].min(b[3]) > 200).count();
            let shown = differing(&bare, &whole, 30);
            let touching = over(&bare);
            let hiding = over(&face);
            (shown < 250 || touching < 100 || hiding > 20 && !outfit.contains("face"))
                .then(|| format!("{} {outfit}: {shown} {touching} {hiding}", species.id()))
        };
        worn.filter_map(fault).collect::<Vec<_>>()
    });
    assert_none(faults.concat());
}

#[test]
fn all_756_changes_of_expression_are_continuous_and_arrive() {
    let look = |animator: &Animator| animator.posture().visage.as_ref().unwrap().look.to_array();
    let counts = parallel::map(Expression::ALL, |&from| {
        let mut settled = alive(&pet("kitten", ""));
        settled.set_expression(from);
        settled.freeze();
        let changes = Expression::ALL.iter().filter(|&&to| to != from).inspect(|&&to| {
            let mut animator = settled.clone();
            animator.set_expression(to);
            for _ in 0..90 {
                let before = (look(&animator), points(&animator));
                animator.advance(SLICE);
                let step =
                    before.0.iter().zip(look(&animator)).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
                assert!(
                    step < 0.16 && furthest(&before.1, &points(&animator)) < 0.04,
                    "{from} to {to}: {step}"
                );
            }
            let arrived = look(&animator);
            let begun = look(&settled);
            assert!(arrived.iter().zip(begun).any(|(a, b)| (a - b).abs() > 0.35), "{from} is too like {to}");
        });
        changes.count()
    });
    assert_eq!(counts.iter().sum::<usize>(), 756);
}

#[test]
fn every_face_stays_on_its_patches_and_differs_from_every_other() {
    for id in ["bunny", "drake"] {
        let face = |&expression: &Expression| {
            let mut animator = alive(&pet(id, ""));
            animator.set_expression(expression);
            animator.freeze();
            let creature = animator.creature();
            let visage = animator.posture().visage.as_ref().unwrap();
            let mesh = std::sync::Arc::new(visage.traced(&crate::parts::Feature::ALL, 400.0, 1.0));
            let toy = creature.toy().unwrap();
            for vertex in &mesh.vertices {
                let feature = crate::parts::Feature::ALL
                    [(creature.bones()[usize::from(vertex.bones[0])].side + 1.0) as usize];
                assert!(
                    feature
                        .reach()
                        .grown(-0.05)
                        .contains(toy.features[feature as usize].local(vertex.position)),
                    "{expression}"
                );
            }
            let mut scene =
                Scene::new(160, 120, toy.skull()).unwrap().with_background(Background::Transparent);
            let all = 0..mesh.indices.len() as u32;
            scene.items.push(crate::scene::Item::new(mesh, Posture::showing([all])));
            scene.render().rgba().as_chunks().0.to_vec()
        };
        let faces = parallel::map(Expression::ALL, face);
        let pairs = (0..faces.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let alike = pairs.filter(|&(a, b)| differing(&faces[a], &faces[b], 40) < 60);
        assert_none(alike.map(|(a, b)| format!("{id}: {} and {}", Expression::ALL[a], Expression::ALL[b])));
    }
}

#[test]
fn every_pose_moves_a_pet_smoothly_and_bakes_no_more_fur() {
    for species in Species::pets() {
        let fresh = alive(&pet(species.id(), "outfit.head=party"));
        for &pose in Pose::ALL {
            let mut animator = fresh.clone();
            let mut idle = fresh.clone();
            let mut apart = 0.0_f32;
            animator.set_pose(pose);
            for slice in 0..260 {
                animator.face(if slice < 200 { Facing::Right } else { Facing::Left });
                let before = points(&animator);
                animator.advance(SLICE);
                idle.advance(SLICE);
                let step = furthest(&before, &points(&animator));
                assert!(
                    step < if crate::Move::from(pose).fade().is_some() { 0.23 } else { 0.13 },
                    "{} {pose}: {step} at {slice}",
                    species.id()
                );
                apart =
                    apart.max(if slice < 200 { furthest(&points(&idle), &points(&animator)) } else { 0.0 });
            }
            assert!(pose == Pose::Idle || apart > 0.04, "{} {pose}", species.id());
            let fur = fresh.creature().mesh().vertices();
            assert!(
                animator.creature().mesh().vertices().starts_with(fur)
                    && animator.creature().mesh().vertices().len() < fur.len() + 1500
            );
        }
    }
}

#[test]
fn the_body_squashes_at_the_feet_dents_under_a_finger_and_stretches() {
    let mut animator = alive(&pet("cub", ""));
    animator.freeze();
    let after = |seconds: f32, act: &dyn Fn(&mut Animator)| {
        let mut animator = animator.clone();
        act(&mut animator);
        animator.advance(seconds);
        let warp = animator.posture().warp.unwrap();
        move |x: f32, y: f32| warp.apply(Vec2::new(x, y), 0) - Vec2::new(x, y)
    };
    let squashed = after(0.08, &|animator| animator.jolt(0.2));
    assert!(
        squashed(0.0, 1.0).y < -0.1
            && squashed(0.3, 0.0).x > 1.5 * squashed(0.3, 0.9).x
            && squashed(0.0, 0.0) == Vec2::ZERO
    );
    let finger = Some((Vec2::new(0.25, 0.4), 1.0));
    let dented = after(1.0, &|animator| animator.touch(Touch { finger, ..Touch::default() }));
    assert!(dented(0.32, 0.4).x < -0.04 && dented(-0.3, 0.9).length() < 0.01);
    let pulled = after(1.0, &|animator| {
        animator.touch(Touch { finger: finger.map(|(at, _)| (at, 0.0)), pull: Vec2::X * 0.2, hanging: false })
    });
    assert!(
        (pulled(0.25, 0.4).x - 0.2).abs() < 0.01
            && pulled(-0.3, 0.6).x < 0.04
            && pulled(0.2, 0.0) == Vec2::ZERO
    );
}

#[test]
fn from_the_side_it_faces_the_way_that_it_goes() {
    for species in Species::pets() {
        let ahead = |view: View, facing: Facing| {
            let mut animator = alive(&pet(species.id(), ""));
            animator.set_view(view);
            animator.face(facing);
            animator.advance(1.0);
            animator.mouth().x - animator.skull().center().x
        };
        let [right, left] = [Facing::Right, Facing::Left].map(|facing| ahead(View::Side, facing));
        assert!(
            right > ahead(View::Front, Facing::Right) + 0.04 && left < -0.04,
            "{}: {right} {left}",
            species.id()
        );
    }
}
