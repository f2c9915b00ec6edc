//! Baked creatures.

use menagerie::*;

use crate::support::fingerprint;

fn bake(recipe: &Recipe) -> Creature {
    Creature::bake(recipe, Detail::for_scale(128.0))
}

#[test]
fn a_bake_does_not_depend_on_its_thread_or_on_what_was_baked_before() {
    let fingerprint = |seed| fingerprint(bake(&Recipe::from_seed(seed)).mesh());
    let in_turn: Vec<_> = (0..8).map(fingerprint).collect();
    let threads: Vec<_> = (0..8).map(|seed| std::thread::spawn(move || fingerprint(seed))).collect();
    assert_eq!(in_turn, threads.into_iter().map(|thread| thread.join().unwrap()).collect::<Vec<_>>());
    assert_ne!(in_turn[0], in_turn[1]);
}

#[test]
fn every_vertex_is_on_real_bones_and_some_bend() {
    for seed in 0..40 {
        let creature = bake(&Recipe::from_seed(seed));
        let (bones, vertices) = (Posture::rest(&creature).bones().len(), creature.mesh().vertices());
        assert!(bones <= 96);
        assert!(vertices.iter().flat_map(|vertex| vertex.bones).all(|bone| usize::from(bone) < bones));
        assert!(vertices.iter().any(|vertex| (1..255).contains(&vertex.weight)), "seed {seed}");
    }
}

#[test]
fn boards_keep_to_the_budgets_for_triangles_and_memory() {
    for seed in 0..6 {
        let board = Board::roll(seed, 7, 5, &Species::usual()).unwrap();
        let detail = Picture::of_board(&board).with_size(1600, 1000).scene().unwrap().detail();
        let (mut shown, mut bytes) = (0, 0);
        for creature in board.creatures().iter().map(|recipe| Creature::bake(recipe, detail)) {
            shown += Posture::rest(&creature).indices(creature.mesh()).count() / 3;
            bytes += size_of_val(creature.mesh().vertices()) + size_of_val(creature.mesh().indices());
        }
        assert!(shown <= 200_000 && bytes <= 24_000_000, "seed {seed}: {shown} triangles, {bytes} bytes");
    }
}

#[test]
fn the_body_shares_the_heads_material_3_times_in_4_and_its_density_4_in_5() {
    let share = |head: &str, body: &str| {
        let shares =
            |recipe: &Recipe| [recipe.get(head).unwrap(), "same".into()].contains(&recipe.get(body).unwrap());
        (0..4000).map(Recipe::from_seed).filter(shares).count() as f32 / 4000.0
    };
    assert!((share("surface.material", "surface.body_material") - 0.75).abs() < 0.025);
    assert!((share("surface.density", "surface.body_density") - 0.8).abs() < 0.025);
}
