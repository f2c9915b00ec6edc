//! Feet and the floor: steps are equal, nothing slides, and nothing sinks.

use super::motion::{SLICE, bones, builds, name, turned_builds};
use super::*;
use crate::motion::{Animator, Facing, Pose, PoseEvent, ROOM};
use crate::parts::{Base, Limb};

/// Where each foot's heel and ball are. A paw does not rock, so both are its middle.
fn soles(animator: &Animator) -> Vec<[Vec2; 2]> {
    let rocks = f32::from(animator.creature().recipe().base() == Base::Biped);
    let facing = animator.creature().landmarks().facing;
    let feet =
        bones(animator).filter(|(bone, _)| matches!(bone.limb, Limb::Leg | Limb::Foreleg) && bone.link == 2);
    feet.map(|(bone, posed)| {
        let down = bone.reach.normalize();
        let point = |along: f32| bone.pivot + (down * 0.055 + down.perp() * facing * along) * rocks;
        [-0.03, 0.08].map(|along| posed.transform_point2(point(along)))
    })
    .collect()
}

/// Bipeds in every stance, and animals.
fn walkers() -> Vec<Animator> {
    let casts = ["heroes", "storybook", "classic", "monsters"].map(|id| Cast::named(id).unwrap());
    let recipes = (0..80).map(|seed| casts[seed % 4].roll(seed as u64));
    let recipes = recipes.filter(|recipe| matches!(recipe.base(), Base::Biped | Base::Quad));
    let walker = |(recipe, view): (Recipe, View)| {
        let mut animator =
            Animator::new(Creature::bake_with(&recipe, Detail::for_scale(32.0), view, false, 1.0));
        animator.face(Facing::Right);
        animator
    };
    recipes.zip([View::Quarter, View::Side].into_iter().cycle()).map(walker).collect()
}

#[test]
fn steps_are_equal_and_arms_swing_against_the_legs() {
    let mut swung = 0;
    for mut animator in walkers() {
        let is_biped = animator.creature().recipe().base() == Base::Biped;
        for pose in [Pose::Walk, Pose::Run, Pose::Push] {
            animator.set_pose(pose);
            animator.advance(3.0);
            // For each foot, how far forward it gets and how high.
            let mut reach = vec![Vec2::NEG_INFINITY; soles(&animator).len()];
            let mut landings = Vec::new();
            let mut x = 0.0;
            for _ in 0..(2.0 * pose.seconds() / SLICE) as u32 {
                animator.advance(SLICE);
                x += animator.travel();
                let heels = Vec::from_iter(soles(&animator).iter().map(|sole| sole[0]));
                for (reach, heel) in reach.iter_mut().zip(&heels) {
                    *reach = reach.max(*heel);
                }
                if is_biped && animator.events() == [PoseEvent::Step] {
                    let landed = usize::from(heels[1].x > heels[0].x);
                    landings.push(x + heels[landed].x);
                    swung += usize::from(pose == Pose::Walk && swings_against(&animator, landed));
                }
            }
            let steps = Vec::from_iter(landings.windows(2).map(|pair| pair[1] - pair[0]));
            let is_equal = |pair: &[f32]| (pair[0] / pair[1] - 1.0).abs() < 0.07;
            assert!(steps.windows(2).all(is_equal), "{} --pose {pose}: {steps:?}", name(&animator));
            assert!(!is_biped || steps.len() >= 2);
            let other = if is_biped { 1 } else { 2 };
            assert!(reach[0].distance(reach[other]) < 0.025, "{} --pose {pose}: {reach:?}", name(&animator));
        }
    }
    assert!(swung > 60, "{swung}");
}

/// Panics if the arm on the side of a foot that has just landed is the further forward. It is false with no arms to tell by.
fn swings_against(animator: &Animator, foot: usize) -> bool {
    let feet = bones(animator).filter(|(bone, _)| bone.limb == Limb::Leg && bone.link == 2);
    let side = feet.map(|(bone, _)| bone.side).nth(foot).unwrap();
    let swing = |side: f32| {
        let mut arms = bones(animator).filter(|(bone, _)| bone.limb == Limb::Arm && bone.link == 0);
        let (bone, posed) = arms.find(|(bone, _)| bone.side == side)?;
        Some(posed.transform_vector2(bone.reach).normalize().x)
    };
    let is_clear =
        animator.creature().view() == View::Side && !animator.creature().landmarks().hands_are_full;
    let Some((own, other)) = swing(side).zip(swing(-side)).filter(|_| is_clear) else { return false };
    assert!(own < other - 0.1, "{}: {own} {other}", name(animator));
    true
}

#[test]
fn planted_feet_do_not_slide_from_setting_off_to_stopping() {
    for (build, mut animator) in builds(5).into_iter().chain(builds(6)).enumerate() {
        if animator.creature().recipe().base().is_legless() {
            continue;
        }
        animator.set_view(if build < 7 { View::Quarter } else { View::Side });
        animator.face(Facing::Right);
        animator.advance(1.0);
        let rest = soles(&animator);
        // One of two feet may be drawn in the air.
        let flat = if animator.creature().recipe().base() == Base::Biped { 0.0 } else { f32::MAX };
        let mut distance = 0.0;
        let mut planted = 0;
        for (pose, seconds) in [
            (Pose::Walk, 1.9),
            (Pose::Run, 1.3),
            (Pose::Walk, 0.9),
            (Pose::Idle, 0.3),
            (Pose::Run, 1.0),
            (Pose::Push, 1.7),
            (Pose::Walk, 1.0),
            (Pose::Idle, 2.0),
        ] {
            // To push, one on four legs lifts two.
            animator.set_pose(if pose == Pose::Push && flat > 0.0 { Pose::Walk } else { pose });
            for _ in 0..(seconds / SLICE) as u32 {
                let before = soles(&animator);
                animator.advance(SLICE);
                distance += animator.travel();
                let now = soles(&animator);
                for ((before, now), rest) in
                    before.as_flattened().iter().zip(now.as_flattened()).zip(rest.as_flattened())
                {
                    let floor = rest.y.min(flat);
                    if (before.y - floor).abs().max((now.y - floor).abs()) < 2e-6 {
                        let slide = now.x + animator.travel() - before.x;
                        assert!(slide.abs() < 2e-4, "build {build} slides {slide} in {pose}");
                        planted += 1;
                    }
                }
            }
        }
        assert!(distance > 1.5 && planted > 500, "build {build}: {distance} {planted}");
        let home = soles(&animator);
        let is_home =
            home.as_flattened().iter().zip(rest.as_flattened()).all(|(now, rest)| now.distance(*rest) < 1e-4);
        assert!(is_home, "build {build} is not home");
    }
}

#[test]
fn in_every_pose_joints_stay_shut_and_nothing_sinks_through_the_floor() {
    let heroes = Cast::named("heroes").unwrap();
    let armed = (0..24).map(|seed| {
        let view = View::ALL[seed % 4];
        Animator::new(Creature::bake_with(
            &heroes.roll(seed as u64),
            Detail::for_scale(32.0),
            view,
            false,
            1.0,
        ))
    });
    let all = Vec::from_iter([0, 4, 8].into_iter().flat_map(turned_builds).chain(armed));
    let faults = crate::parallel::map(&all, |animator| {
        let mut animator = animator.clone();
        let reach = |animator: &Animator| animator.posture().bounds(animator.creature().mesh());
        // The pencil overruns its shape, and seen end on, a foot that steps toward us is lower in the picture.
        let floor = reach(&animator).min.y.min(0.0)
            - if animator.creature().view().is_end_on() { 0.1 } else { 0.065 };
        let mut faults = Vec::new();
        for &pose in Pose::ALL {
            animator.set_pose(pose);
            for _ in 0..12 {
                animator.advance(0.03 + pose.seconds() / 12.0);
                let Bounds { min, max } = reach(&animator);
                if min.y < floor || max.max(-min).cmpgt(ROOM).any() {
                    faults.push(format!("{} --pose {pose}: {min} {max}", name(&animator)));
                }
                // A head may sink into its shoulders, but not leave its neck.
                let [body, head] = [1, 2].map(|bone| animator.posture().bones()[bone]);
                let neck = animator.creature().bones()[2];
                let off = body.inverse().transform_point2(head.transform_point2(neck.pivot)) - neck.pivot;
                if !animator.creature().view().is_end_on()
                    && off.dot(animator.creature().bones()[1].reach.normalize()) > 0.07
                {
                    faults.push(format!("{} --pose {pose}: its head is off by {off}", name(&animator)));
                }
                for (bone, posed) in bones(&animator).filter(|(bone, _)| bone.link > 0) {
                    let parent = animator.posture().bones()[usize::from(bone.parent)];
                    let gap =
                        posed.transform_point2(bone.pivot).distance(parent.transform_point2(bone.pivot));
                    assert!(gap < 1e-3, "{:?} opens by {gap} in {pose}", bone.limb);
                }
            }
        }
        faults
    });
    assert_none(faults.concat());
}

#[test]
fn a_pole_that_strikes_the_floor_stays_in_the_hand() {
    let recipe = crate::Cast::named("heroes").unwrap().roll(92920);
    let mut animator =
        Animator::new(crate::Creature::bake_view(&recipe, crate::Detail::for_scale(32.0), View::Side));
    animator.play(Pose::Attack);
    for _ in 0..(0.5 / SLICE) as u32 {
        animator.advance(SLICE);
        let (pole, posed) = bones(&animator).find(|(bone, _)| bone.limb == Limb::Held).unwrap();
        let hand = animator.posture().bones()[usize::from(pole.parent)].transform_point2(pole.pivot);
        let way = posed.transform_vector2(pole.reach).normalize();
        let gap = way.perp_dot(hand - posed.transform_point2(pole.pivot)).abs();
        assert!(gap < 0.025, "{gap}");
    }
}
