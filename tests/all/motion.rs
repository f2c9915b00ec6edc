//! The animator, as a game would use it.

use menagerie::*;

fn animator(seed: u64) -> Animator {
    Animator::new(Creature::bake(&Recipe::from_seed(seed), Detail::for_scale(32.0)))
}

fn apart(a: &Posture, b: &Posture) -> f32 {
    let corners = [Vec2::ZERO, Vec2::X, Vec2::Y];
    let gaps = |(a, b): (&Affine2, &Affine2)| {
        corners.map(|corner| a.transform_point2(corner).distance(b.transform_point2(corner)))
    };
    a.bones().iter().zip(b.bones()).flat_map(gaps).fold(0.0, f32::max)
}

/// What shows, in a form that does not depend on the order in which things were baked.
fn shown(animator: &Animator) -> Vec<usize> {
    animator.posture().ranges().iter().map(|range| range.len()).collect()
}

#[test]
fn the_same_commands_give_the_same_posture_at_any_frame_rate() {
    let script: [fn(&mut Animator); 8] = [
        |a| a.set_pose(Pose::Walk),
        |a| a.set_expression(Expression::Love),
        |a| a.set_pose(Pose::Run),
        |a| a.play(Pose::Hop),
        |a| a.face(Facing::Left),
        |a| a.look_at(Some(Vec2::new(2.0, 1.0))),
        |a| a.set_loudness(0.7),
        |a| a.set_pose(Pose::Dance),
    ];
    for seed in 0..4 {
        let mut runs = [30, 60, 144].map(|hz| (hz, animator(seed), 0.0));
        for command in script.iter().cycle().take(40) {
            for (hz, animator, x) in &mut runs {
                command(animator);
                for _ in 0..*hz / 2 {
                    animator.advance(1.0 / *hz as f32);
                    *x += animator.travel();
                }
            }
            for (hz, animator, x) in &runs[1..] {
                assert!(apart(animator.posture(), runs[0].1.posture()) < 1e-3, "{hz} Hz");
                assert!((x - runs[0].2).abs() < 1e-3);
                assert_eq!(shown(animator), shown(&runs[0].1));
            }
        }
    }
}

#[test]
fn a_stall_or_a_senseless_number_does_no_harm() {
    let mut animator = animator(2);
    animator.set_pose(Pose::Cheer);
    animator.look_at(Some(Vec2::splat(f32::MAX)));
    animator.set_loudness(f32::NAN);
    for seconds in [5.0, f32::NAN, -1.0, 1e30, f32::INFINITY, 0.0] {
        animator.advance(seconds);
        assert!(
            animator.posture().bones().iter().all(|bone| bone.is_finite() && bone.translation.length() < 3.0)
        );
    }
    assert_eq!([f32::NAN, -1.0, 1e30].map(|seconds| animator.start_loop(seconds)), [0.7, 0.7, 599.9]);
}

#[test]
fn a_steady_frame_allocates_nothing() {
    for pose in [Pose::Idle, Pose::Run, Pose::Sneeze, Pose::Dance] {
        let mut animator = animator(3);
        animator.set_pose(pose);
        let mut frames = || (0..900).for_each(|_| animator.advance(1.0 / 60.0));
        frames();
        assert_eq!(allocation_counter::measure(frames).count_total, 0, "{pose}");
    }
}

#[test]
fn a_loop_closes() {
    let poses = [
        Pose::Idle,
        Pose::Walk,
        Pose::Run,
        Pose::Sleep,
        Pose::Hop,
        Pose::Sneeze,
        Pose::Dance,
        Pose::Think,
        Pose::Die,
        Pose::Push,
    ];
    for (seed, pose) in (0..).zip(poses) {
        for (seconds, expression) in
            [(0.0, Expression::Neutral), (3.0, Expression::Crying), (9.0, Expression::Neutral)]
        {
            let mut animator = animator(seed);
            animator.set_pose(pose);
            animator.set_expression(expression);
            let length = animator.start_loop(seconds);
            assert!((length - seconds).abs() <= pose.seconds() + 1e-4);
            let mut later = animator.clone();
            later.advance(length);
            for _ in 0..40 {
                assert!(apart(animator.posture(), later.posture()) < 2e-3, "{pose} for {length} s");
                assert_eq!(shown(&animator), shown(&later), "{pose} for {length} s");
                [&mut animator, &mut later].into_iter().for_each(|animator| animator.advance(length / 40.0));
            }
        }
    }
}

#[test]
fn a_one_shot_plays_out_and_hands_back() {
    let mut animator = animator(1);
    animator.set_pose(Pose::Walk);
    animator.advance(1.0);
    animator.play(Pose::Attack);
    animator.advance(0.2);
    animator.advance(Pose::Attack.seconds() - 0.25);
    assert!(animator.is_playing() && animator.travel() == 0.0);
    animator.advance(0.6);
    assert!(!animator.is_playing() && animator.travel() != 0.0);
}

#[test]
fn a_face_is_baked_when_first_wanted_and_only_then() {
    let mut animator = animator(5);
    let mut size_after = |command: fn(&mut Animator)| {
        command(&mut animator);
        (0..600).for_each(|_| animator.advance(1.0 / 60.0));
        animator.creature().mesh().indices().len()
    };
    let sizes = [
        size_after(|_| {}),
        size_after(|a| a.set_expression(Expression::Starry)),
        size_after(|a| a.emote(Emote::Note)),
        size_after(|a| a.set_loudness(1.0)),
    ];
    assert!(sizes.is_sorted_by(|a, b| a < b), "{sizes:?}");
    size_after(|a| a.set_loudness(0.0));
    size_after(|a| a.set_expression(Expression::Neutral));
    assert_eq!(size_after(|a| a.set_expression(Expression::Starry)), sizes[3]);
}

#[test]
fn the_lines_boil_unless_told_not_to() {
    for boil in [true, false] {
        let mut animator = Animator::new(Creature::bake(&Recipe::from_seed(5), Detail::for_scale(128.0)));
        animator.set_boil(boil);
        // Each layer flips on its own clock, and one with no line in it never does.
        let mut inkings = vec![std::collections::BTreeSet::new(); 8];
        for _ in 0..20 {
            animator.advance(0.25);
            for (seen, range) in inkings.iter_mut().zip(animator.posture().ranges()) {
                seen.insert(range.start);
            }
        }
        assert_eq!(inkings.iter().map(|seen| seen.len()).max(), Some(if boil { 3 } else { 1 }));
    }
}
