//! What a drawing costs at each size, and that a cheaper one keeps its tone.

use super::*;

/// The triangles that a board shows, and the bytes that it keeps.
fn cost(cast: &Cast, seed: u64, scale: f32) -> [usize; 2] {
    let mut total = [0; 2];
    for recipe in Board::roll(seed, 7, 5, cast.species()).unwrap().creatures() {
        let creature = Creature::bake(recipe, Detail::for_scale(scale));
        total[0] += Posture::rest(&creature).indices(creature.mesh()).count() / 3;
        total[1] += creature.mesh().bytes();
    }
    total
}

#[test]
fn a_board_pays_only_for_its_pixels() {
    let casts = ["classic", "storybook"].map(|id| Cast::named(id).unwrap());
    let boards = Vec::from_iter(casts.iter().flat_map(|cast| (1..=12).map(move |seed| (cast, seed))));
    let faults = parallel::map(&boards, |&(cast, seed)| {
        let [shown, bytes] = cost(cast, seed, BOARD_SCALE);
        let [shown_small, _] = cost(cast, seed, BOARD_SCALE / 4.0);
        let is_dear = shown > 80_000 || bytes > 7_000_000 || shown_small > 20_000;
        is_dear
            .then(|| format!("{} {seed}: {shown} triangles, {bytes} bytes, {shown_small} small", cast.id()))
    });
    assert_none(faults.into_iter().flatten());
}

#[test]
fn no_tool_costs_a_board_much_more_than_another() {
    let storybook = Cast::named("storybook").unwrap();
    let in_tool =
        |tool: &Material| storybook.with_setting(format!("surface.material={tool}").parse().unwrap());
    let counts = parallel::map(&Material::ALL[1..], |tool| cost(&in_tool(tool), 1, BOARD_SCALE)[0]);
    assert!(counts.iter().all(|&count| count < 120_000), "{counts:?}");
}

#[test]
fn fur_thins_with_the_pixel() {
    for species in all_species().iter().filter(|species| species.roll(0).base() == Base::Plush) {
        let bytes = [16.0, 128.0, 1024.0]
            .map(|scale| Creature::bake(&species.roll(1), Detail::for_scale(scale)).mesh().bytes());
        assert!(
            bytes[0] < 100_000 && bytes[1] < 1_000_000 && bytes.is_sorted(),
            "{}: {bytes:?}",
            species.id()
        );
    }
}

/// Marks that have faded into their fill leave it as dark as they would have made it.
#[test]
fn a_distant_creature_has_the_tone_of_a_near_one() {
    let mean_color = |recipe: &Recipe, scale: f32| {
        let pixels = picture(&Creature::bake_still(recipe, Detail::for_scale(scale)), |_, _| true);
        let solid = Vec::from_iter(pixels.iter().filter(|pixel| pixel[3] == 255));
        [0, 1, 2].map(|channel| {
            solid.iter().map(|pixel| f32::from(pixel[channel])).sum::<f32>() / solid.len() as f32
        })
    };
    for id in ["classic", "storybook"] {
        let cast = Cast::named(id).unwrap();
        let errors = parallel::map(&Vec::from_iter(0..40), |&seed| {
            let [near, far] = [128.0, 32.0].map(|scale| mean_color(&cast.roll(seed), scale));
            (0..3).map(|channel| (near[channel] - far[channel]).abs()).sum::<f32>() / 3.0
        });
        let mean = errors.iter().sum::<f32>() / errors.len() as f32;
        assert!(mean < 10.0, "{id} differs by {mean}: {errors:?}");
    }
}
