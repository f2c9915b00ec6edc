//! The four views, as a game and the command line use them.

use std::fs;

use menagerie::*;
use serde_json::Value as Json;

use crate::support::*;

fn walker(view: View) -> Animator {
    let recipe = Cast::named("heroes").unwrap().roll(3);
    let mut animator = Animator::new(Creature::bake_view(&recipe, Detail::for_scale(32.0), view));
    animator.set_boil(false);
    animator.face(Facing::Right);
    animator.set_pose(Pose::Walk);
    animator
}

#[test]
fn a_walk_goes_across_toward_us_or_away() {
    for (view, across, toward) in [(View::Side, 1, 0), (View::Front, 0, 1), (View::Back, 0, -1)] {
        let mut animator = walker(view);
        animator.advance(2.0);
        let sign = |distance: f32| i32::from(distance > 0.5) - i32::from(distance < -0.5);
        assert_eq!((sign(animator.travel()), sign(animator.approach())), (across, toward), "{view}");
        assert_eq!(animator.facing(), Facing::Right);
    }
}

#[test]
fn a_change_of_view_in_mid_walk_keeps_the_stride() {
    for &view in View::ALL {
        let mut always = walker(view);
        let mut turned = walker(View::Side);
        always.advance(1.3);
        turned.advance(1.3);
        turned.set_view(view);
        assert_eq!(turned.creature().view(), view);
        // It is right at once, and the little that its springs carried over soon dies away.
        for (seconds, slack) in [(0.0, 0.09), (1.0, 0.002)] {
            always.advance(seconds);
            turned.advance(seconds);
            let [a, b] = [&always, &turned].map(|each| each.posture().bounds(each.creature().mesh()));
            assert!(
                a.min.abs_diff_eq(b.min, slack) && a.max.abs_diff_eq(b.max, slack),
                "{view}: {a:?} {b:?}"
            );
        }
    }
}

#[test]
fn prepared_views_add_nothing_to_the_mesh() {
    let mut animator = walker(View::Quarter);
    animator.prepare(&[Pose::Attack], &[Expression::Happy], &[]);
    animator.prepare_views(View::ALL);
    let uploaded = animator.creature().mesh().vertices().len();
    for &view in View::ALL {
        animator.set_view(view);
        animator.set_expression(Expression::Happy);
        animator.play(Pose::Attack);
        for _ in 0..60 {
            animator.advance(0.05);
        }
    }
    assert_eq!(animator.creature().mesh().vertices().len(), uploaded);
}

#[test]
fn each_view_is_another_picture_of_a_creature_a_board_and_a_card() {
    let folder = Folder::new();
    for command in [
        "render --seed 7 --size 96",
        "render --seed 7 --grid 2x1 --size 192x96 --at 1",
        "card --seed 7 --size 100x140",
    ] {
        let mut pictures = Vec::new();
        for view in View::ALL {
            folder.ok(&format!("{command} --view {view} -o a.png"));
            let (_, _, rgba) = read_png(folder.path("a.png"));
            assert!(!pictures.contains(&rgba), "{command} --view {view}");
            pictures.push(rgba);
        }
    }
    for refused in ["gallery views --view side", "gallery tools --view side", "render --view top"] {
        let ran = folder.run(&format!("{refused} -o b.png"));
        assert!(ran.code == 2 && ran.err.contains("--view"), "{refused}: {}", ran.err);
    }
}

#[test]
fn a_sheet_of_several_views_names_each_animation_for_both() {
    let folder = Folder::new();
    for (views, names) in [
        ("back", &["idle", "walk"][..]),
        ("front,back", &["idle-front", "walk-front", "idle-back", "walk-back"]),
    ] {
        folder.ok(&format!("sheet --seed 7 --pose idle,walk --view {views} --size 32 --fps 4 -o a.png"));
        let atlas: Json = serde_json::from_slice(&fs::read(folder.path("a.atlas.json")).unwrap()).unwrap();
        assert_eq!(Vec::from_iter(atlas["animations"].as_object().unwrap().keys()), names);
    }
}
