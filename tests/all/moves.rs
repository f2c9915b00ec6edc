//! The moves of a game, through the animator: what they report, and how they end.

use menagerie::*;

const SLICE: f32 = 1.0 / 120.0;

fn animator(recipe: &Recipe, view: View) -> Animator {
    let mut animator = Animator::new(Creature::bake_view(recipe, Detail::for_scale(32.0), view));
    animator.face(Facing::Right);
    animator.advance(0.5);
    animator
}

/// Each base, from each side in turn.
fn bases() -> impl Iterator<Item = Animator> {
    let named = |id: &str, base: Base| Species::named(id).unwrap().with_base(base);
    let all = [
        Cast::named("heroes").unwrap().species()[0].clone(),
        named("imp", Base::Biped),
        named("human", Base::Sit),
        named("cat", Base::Sit),
        named("dog", Base::Quad),
        named("slime", Base::Blob),
        named("ghost", Base::Float),
        named("bunny", Base::Plush),
    ];
    (0..)
        .zip(View::ALL)
        .flat_map(move |(seed, &view)| all.clone().map(|each| animator(&each.roll(seed), view)))
}

fn hero(settings: &[&str]) -> Animator {
    let mut recipe = Cast::named("heroes").unwrap().roll(4);
    for setting in settings {
        recipe.set(&setting.parse().unwrap());
    }
    animator(&recipe, View::Side)
}

fn name(animator: &Animator) -> String {
    format!("--code {} --view {}", animator.creature().recipe().to_code(), animator.creature().view())
}

/// What happens in so many seconds, and when.
fn events(animator: &mut Animator, seconds: f32) -> Vec<(PoseEvent, f32)> {
    let mut all = Vec::new();
    for slice in 1..=(seconds / SLICE) as u32 {
        animator.advance(SLICE);
        all.extend(animator.events().iter().map(|&event| (event, slice as f32 * SLICE)));
    }
    all
}

#[test]
fn each_move_reports_its_moment_once_and_an_attack_connects_within_200_ms() {
    use PoseEvent::*;
    for fresh in bases() {
        for (pose, wanted, latest) in [
            (Pose::Attack, Hit, 0.2),
            (Pose::Shoot, Release, 0.4),
            (Pose::Cast, Release, 0.7),
            (Pose::Land, Land, 0.02),
            (Pose::Hop, Land, 0.7),
            (Pose::Die, Land, 0.7),
        ] {
            let mut animator = fresh.clone();
            animator.play(pose);
            let all = events(&mut animator, 3.0);
            assert!(matches!(all[..], [(event, at)] if event == wanted && at <= latest), "{pose}: {all:?}");
        }
    }
}

#[test]
fn steps_come_evenly_at_the_speed_that_is_given() {
    for mut animator in bases() {
        let base = animator.creature().recipe().base();
        for pose in [Pose::Walk, Pose::Run, Pose::Push] {
            animator.set_pose(pose);
            animator.advance(2.0);
            let speed = animator.speed_in(pose);
            assert!(speed > 0.1 && (animator.speed() - speed).abs() < 1e-4);
            assert!((animator.travel() + animator.approach()).abs() > speed);
            let steps = events(&mut animator, 4.0 * pose.seconds());
            assert_eq!(steps.is_empty(), base == Base::Float);
            let is_even = |pair: &[(PoseEvent, f32)]| {
                (pair[1].1 - pair[0].1 - 0.5 * pose.seconds()).abs() < 1.5 * SLICE
            };
            assert!(
                base != Base::Biped || steps.windows(2).all(is_even),
                "{} {pose}: {steps:?}",
                name(&animator)
            );
        }
        assert_eq!(animator.speed_in(Pose::Jump), 0.0);
    }
}

#[test]
fn an_attack_suits_what_is_held() {
    // How high the tip is wound up, how far it then drops, and how far ahead it lands.
    let stroke = |held: &str| {
        let mut animator = hero(&[&format!("held.style={held}")]);
        animator.play(Pose::Attack);
        animator.advance(0.1);
        let wound = animator.tip();
        animator.advance(0.08);
        let landed = animator.tip();
        animator.advance(0.15);
        assert!(landed.x > animator.hitbox().max.x + 0.1, "{held}");
        (wound.y - landed.y, animator.tip().y)
    };
    let [slash, thrust, smash, punch] = ["sword", "spear", "hammer", "none"].map(stroke);
    assert!(slash.0 > 0.6 && smash.0 > slash.0 - 0.2 && smash.1 < 0.3, "{slash:?} {smash:?}");
    assert!(thrust.0.abs() < 0.3 && punch.0.abs() < 0.3 && thrust.1 > smash.1, "{thrust:?} {punch:?}");
}

#[test]
fn a_jump_and_a_fall_stay_on_the_spot() {
    for mut animator in bases() {
        let standing = animator.anchor(Attachment::Neck).position;
        for pose in [Pose::Jump, Pose::Fall] {
            animator.set_pose(pose);
            for _ in 0..20 {
                animator.advance(0.1);
                let gone = animator.anchor(Attachment::Neck).position - standing;
                assert!(
                    animator.speed() == 0.0 && gone.abs().max_element() < 0.35,
                    "{} {pose}: {gone}",
                    name(&animator)
                );
            }
        }
    }
}

#[test]
fn a_death_ends_lying_still_and_holds_until_another_pose_is_set() {
    for (index, mut animator) in bases().enumerate() {
        let standing = animator.anchor(Attachment::Head).position.y;
        animator.set_expression(Expression::Laughing);
        if index % 2 == 0 {
            animator.play(Pose::Die)
        } else {
            animator.set_pose(Pose::Die)
        }
        animator.advance(Pose::Die.seconds() + 0.05);
        let places = |animator: &Animator| {
            Attachment::ALL.iter().map(|&each| animator.anchor(each).position).collect()
        };
        let lying: Vec<Vec2> = places(&animator);
        assert!(lying[0].y < 0.7 * standing && animator.hitbox().min.y < 0.06, "{}", name(&animator));
        for _ in 0..8 {
            animator.advance(0.77);
            let now: Vec<Vec2> = places(&animator);
            assert!(now.iter().zip(&lying).all(|(a, b)| a.distance(*b) < 2e-3), "{}", name(&animator));
        }
        assert!(!animator.is_playing());
        animator.set_pose(Pose::Idle);
        animator.advance(1.0);
        assert!(animator.anchor(Attachment::Head).position.y > 0.85 * standing);
    }
}

#[test]
fn attachment_points_lie_on_the_body_and_turn_with_it() {
    for mut animator in bases() {
        let at = |animator: &Animator, attachment| animator.anchor(attachment).position;
        let drawn = animator.posture().bounds(animator.creature().mesh());
        for &attachment in Attachment::ALL {
            let anchor = animator.anchor(attachment);
            let is_on = drawn.grown(0.06).contains(anchor.position) || attachment == Attachment::Feet;
            assert!(
                is_on && anchor.size > 0.03 && anchor.angle.abs() < 0.4,
                "{} {attachment}",
                name(&animator)
            );
        }
        let heights = [Attachment::Feet, Attachment::Neck, Attachment::Face, Attachment::Head];
        assert!(heights.map(|each| at(&animator, each).y).is_sorted(), "{}", name(&animator));
        let hand = at(&animator, Attachment::HandRight);
        animator.face(Facing::Left);
        animator.advance(0.5);
        let is_mirrored = animator.creature().recipe().base() != Base::Plush;
        assert!(!is_mirrored || (at(&animator, Attachment::HandRight).x + hand.x).abs() < 0.08);
    }
}

#[test]
fn talking_moves_the_mouth_unless_it_is_being_told_to() {
    let faces = |loudness: f32| {
        let mut animator = hero(&[]);
        animator.set_boil(false);
        animator.set_pose(Pose::Talk);
        animator.set_loudness(loudness);
        animator.start_loop(0.0);
        let mut seen = std::collections::BTreeSet::new();
        for _ in 0..45 {
            animator.advance(1.0 / 30.0);
            seen.insert(Vec::from_iter(animator.posture().ranges().iter().map(|range| range.start)));
        }
        seen.len()
    };
    assert_eq!([faces(0.0), faces(1.0)], [4, 1]);
}
