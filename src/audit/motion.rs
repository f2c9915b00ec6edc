//! Every pose on every build, and every expression on every eye and mouth.

use super::*;
use crate::keyword::Keyword;
use crate::motion::{Animator, Expression, Pose};
use crate::params::Kind;
use crate::parts::{Base, Bone, Slot};

pub(super) const SLICE: f32 = 1.0 / 120.0;

/// A biped, a sitter on the floor, a cat on its haunches, a dog on all fours, an adult, a blob and a ghost.
pub(super) fn builds(seed: u64) -> [Animator; 7] {
    let named = |id: &str| Species::named(id).unwrap();
    let adult = Cast::named("people").unwrap().species()[0].clone();
    let builds = [
        (named("imp"), Base::Biped),
        (named("human"), Base::Sit),
        (named("cat"), Base::Sit),
        (named("dog"), Base::Quad),
        (adult, Base::Biped),
        (named("slime"), Base::Blob),
        (named("ghost"), Base::Float),
    ];
    builds.map(|(species, base)| {
        Animator::new(Creature::bake_still(&species.with_base(base).roll(seed), Detail::for_scale(32.0)))
    })
}

/// Each build from each side, with a seed for each side.
pub(super) fn turned_builds(first_seed: u64) -> Vec<Animator> {
    let mut all = Vec::new();
    for (seed, &view) in (first_seed..).zip(View::ALL) {
        for mut animator in builds(seed) {
            animator.set_view(view);
            all.push(animator);
        }
    }
    all
}

pub(super) fn name(animator: &Animator) -> String {
    format!("--code {} --view {}", animator.creature().recipe().to_code(), animator.creature().view())
}

/// How many times as far as a toddler's its hands go in the same gesture.
fn size(animator: &Animator) -> f32 {
    (animator.creature().landmarks().figure.arm / 0.21).max(1.0)
}

pub(super) fn bones(animator: &Animator) -> impl Iterator<Item = (&Bone, &Affine2)> {
    animator.creature().bones().iter().zip(animator.posture().bones())
}

/// Both ends of every bone. What is drawn round it is left out, as that comes and goes.
fn ends(animator: &Animator) -> Vec<Vec2> {
    let solid = bones(animator).filter(|(bone, _)| !bone.limb.is_aside());
    solid
        .flat_map(|(bone, posed)| {
            [bone.pivot, bone.pivot + bone.reach].map(|end| posed.transform_point2(end))
        })
        .collect()
}

/// The longest move of any bone in one slice, and the sharpest change of speed.
fn roughness(animator: &mut Animator, seconds: f32, mut command: impl FnMut(&mut Animator, u32)) -> [f32; 2] {
    let mut before = ends(animator);
    animator.advance(SLICE);
    let mut last = ends(animator);
    let mut worst = [0.0_f32; 2];
    for slice in 0..(seconds / SLICE) as u32 {
        command(animator, slice);
        animator.advance(SLICE);
        let now = ends(animator);
        for ((a, b), c) in before.iter().zip(&last).zip(&now) {
            assert!(c.is_finite());
            worst = [worst[0].max(c.distance(*b)), worst[1].max((c - b).distance(b - a))];
        }
        before = std::mem::replace(&mut last, now);
    }
    worst
}

/// The longest step and the sharpest jolt of a blow, which goes from overhead to the floor in eight slices.
/// A cut to or from one would be two or three times that.
const QUICK: [f32; 2] = [0.28, 0.28];

fn is_quick(pose: Pose) -> bool {
    crate::Move::from(pose).fade().is_some()
}

#[test]
fn no_bone_jumps_between_any_two_poses() {
    let mut faults = Vec::new();
    for (build, mut fresh) in builds(3).into_iter().enumerate() {
        for (index, &from) in Pose::ALL.iter().enumerate() {
            fresh.set_pose(from);
            fresh.advance(0.7 + index as f32 * 0.037);
            // Each pair is tried on two builds or three.
            let some = Pose::ALL.iter().skip((build + index) % 3).step_by(3);
            for (&to, once) in some.flat_map(|to| [(to, false), (to, true)]) {
                let seconds = if once { to.seconds().min(1.7) + 0.45 } else { 0.6 };
                let [step, jolt] =
                    roughness(&mut fresh.clone(), seconds, |animator, slice| match (slice, once) {
                        (0, true) => animator.play(to),
                        (0, false) => animator.set_pose(to),
                        _ => {}
                    });
                // A cut from one pose to another would show as a jolt of 0.1 or more.
                let [longest, sharpest] = if is_quick(from) || is_quick(to) { QUICK } else { [0.11, 0.045] };
                if step > longest * size(&fresh) || jolt > sharpest * size(&fresh) {
                    faults.push(format!("build {build}, {from} to {to}: a step of {step}, a jolt of {jolt}"));
                }
            }
        }
    }
    assert_none(faults);
}

#[test]
fn no_bone_jumps_under_a_hail_of_commands() {
    let (quick, calm): (Vec<_>, Vec<_>) = Pose::ALL.iter().partition(|&&pose| is_quick(pose));
    // A limb that is interrupted in mid-swing may stop dead, so a jolt may be as long as a step.
    let trials = [(calm, [0.11, 0.11]), (quick, QUICK.map(|limit| 1.3 * limit))];
    let builds = turned_builds(4);
    for (mut animator, (poses, [longest, sharpest])) in
        builds.iter().flat_map(|each| trials.clone().map(|trial| (each.clone(), trial)))
    {
        let mut rng = crate::geometry::Seed::new(1).rng();
        let [step, jolt] = roughness(&mut animator, 15.0, |animator, _| {
            let pose: Pose = poses[(rng.unit() * poses.len() as f32) as usize];
            match (rng.unit() * 40.0) as u32 {
                0 => animator.set_pose(pose),
                1 => animator.play(pose),
                2 => animator.set_expression(Expression::ALL[pose.index() % Expression::ALL.len()]),
                3 => animator.look_at(Some(rng.nudge(2.0))),
                _ => {}
            }
        });
        assert!(
            step < longest * size(&animator) && jolt < sharpest * size(&animator),
            "{}: a step of {step}, a jolt of {jolt}",
            name(&animator)
        );
    }
}

#[test]
fn every_expression_differs_from_every_other_on_every_eye_and_mouth() {
    let choices = |param: &str| match param.parse::<Slot>().unwrap().param().kind {
        Kind::Choice(names) => names,
        _ => unreachable!(),
    };
    let eyes = choices("eyes.style");
    let mouths = choices("mouth.style");
    let plain = with(
        &Species::named("human").unwrap().roll(1),
        "eyewear.style=none beard.style=none hair.fringe=none hat.style=none",
    );
    let mut faults = Vec::new();
    for index in 0..eyes.len().max(mouths.len()) {
        let settings =
            format!("eyes.style={} mouth.style={}", eyes[index % eyes.len()], mouths[index % mouths.len()]);
        let mut creature = bake(&with(&plain, &settings));
        let mut face = |expression: &Expression| {
            let state = State::of(expression.face());
            creature.prepare(&[state]);
            picture_in(&creature, state, |_, part| matches!(part, "eyes" | "brows" | "mouth"))
        };
        let faces: Vec<_> = Expression::ALL.iter().map(&mut face).collect();
        for (a, b) in (0..faces.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            // Those after the wink are finer shades of feeling, which lean on body language.
            let pixels = differing(&faces[a], &faces[b], 40);
            faults.extend((pixels < if a <= Expression::Wink.index() { 40 } else { 12 }).then(|| {
                format!(
                    "{settings}: {} and {} differ in {pixels} pixels",
                    Expression::ALL[a],
                    Expression::ALL[b]
                )
            }));
        }
    }
    assert_none(faults);
}

#[test]
fn the_body_leads_and_the_face_changes_behind_shut_eyes() {
    let [mut animator, ..] = builds(1);
    let mut twin = animator.clone();
    animator.set_expression(Expression::Angry);
    let mut last = animator.state().face;
    for slice in 1..60 {
        animator.advance(SLICE);
        twin.advance(SLICE);
        let face = animator.state().face;
        if face.tilt != last.tilt {
            assert!(last.lids == 1.0 && face.lids == 1.0 && slice > 20);
            assert!(
                ends(&animator)[5].distance(ends(&twin)[5]) > 0.005,
                "the head should have moved already"
            );
        }
        last = face;
    }
    assert_eq!(last, Expression::Angry.face());
}

#[test]
fn a_breath_takes_longer_asleep() {
    for (pose, seconds) in [(Pose::Idle, 2.7), (Pose::Sleep, 4.6)] {
        let [mut animator, ..] = builds(1);
        animator.set_pose(pose);
        animator.advance(3.0);
        let chest = |_| {
            animator.advance(0.05);
            animator.posture().bones()[1].matrix2.determinant()
        };
        let sizes: Vec<_> = (0..(seconds * 200.0) as u32).map(chest).collect();
        let mean = sizes.iter().sum::<f32>() / sizes.len() as f32;
        assert_eq!(sizes.windows(2).filter(|pair| pair[0] < mean && pair[1] >= mean).count(), 10, "{pose}");
    }
}
