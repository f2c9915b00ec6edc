//! Creatures on a bare ground: they hide what is behind them, and their faces read.

use super::*;

fn crowd(cast: &str, count: u64) -> Vec<Recipe> {
    let cast = Cast::named(cast).unwrap();
    (0..count).map(|seed| cast.roll(seed)).collect()
}

/// Wherever a part is solid in flat colour, it has to be solid in a tool too. Only its own line may be there.
#[test]
fn no_line_shows_through_a_shape_in_front_of_it() {
    let faults = parallel::map(&crowd("storybook", 36), |recipe| {
        let steady = with(recipe, "surface.ground=bare hand.register=0 hand.wobble=0");
        let other = Material::ALL[1 + recipe.seed() as usize % 8];
        let [flat, line, other] = [Material::Flat, Material::Line, other]
            .map(|tool| bake(&with(&steady, &format!("surface.material={tool}"))));
        let mut parts: Vec<_> = flat.layers(State::REST).map(|layer| layer.part_id()).collect();
        parts.sort_unstable();
        parts.dedup();
        let mut faults = Vec::new();
        for part in parts {
            let solid = picture(&flat, |_, each| each == part);
            let near = |at: usize| {
                [0, 3, 3 * SIDE].into_iter().flat_map(move |step| [at + step, at.wrapping_sub(step)])
            };
            let is_deep = |at: &usize| near(*at).all(|at| solid.get(at).is_some_and(|pixel| pixel[3] == 255));
            let deep: Vec<_> = (0..solid.len()).filter(|&at| solid[at][3] == 255).filter(is_deep).collect();
            for creature in [&line, &other] {
                let drawn = picture(creature, |_, each| each == part);
                let clear = deep.iter().filter(|&&at| drawn[at][3] < 250).count();
                // A bold line is solid in the usual pencil, and may be finer or grainy in another tool.
                if clear > 12 + deep.len() / 100 {
                    let tool = creature.recipe().get("surface.material").unwrap();
                    faults.push(format!(
                        "seed {} in {tool}: {clear} of {} pixels of its {part}",
                        recipe.seed(),
                        deep.len()
                    ));
                }
            }
        }
        faults
    });
    assert_none(faults.concat());
}

#[test]
fn eyes_and_mouths_stand_out_from_a_tools_marks() {
    let faults = parallel::map(&[crowd("storybook", 120), crowd("sketchbook", 120)].concat(), |recipe| {
        let creature = bake(recipe);
        let whole = picture(&creature, |_, _| true);
        let fault = |(feature, least): (&str, usize)| {
            let seen = differing(&whole, &picture(&creature, |_, part| part != feature), 50);
            (seen < least).then(|| format!("{}: {seen} pixels of its {feature} show", recipe.to_code()))
        };
        Vec::from_iter([("eyes", 30), ("mouth", 10)].into_iter().filter_map(fault))
    });
    assert_none(faults.concat());
}

/// All round its silhouette, something near the edge has to differ from the page. A dark wash may run
/// a little past its margin, and the tip of a pale sliver may be all outline.
#[test]
fn nothing_is_lost_on_a_dark_page() {
    const PAGE: i32 = 24;
    const NEAR: usize = 5;
    let faults = parallel::map(&[crowd("storybook", 100), crowd("sketchbook", 100)].concat(), |recipe| {
        let drawn = picture(&bake(&with(recipe, "surface.ground=bare")), |_, _| true);
        let is_solid = |at: usize| drawn[at][3] > 160;
        let shows = |at: usize| {
            let [red, green, blue, alpha] = drawn[at].map(i32::from);
            (red.max(green).max(blue) - PAGE) * alpha / 255 > 55
        };
        let (mut edge, mut lost) = (0, 0);
        for at in NEAR * (SIDE + 1)..drawn.len() - NEAR * (SIDE + 1) {
            if is_solid(at) && ![at - 1, at + 1, at - SIDE, at + SIDE].into_iter().all(is_solid) {
                let rows = (0..=2 * NEAR).map(|row| at + row * SIDE - NEAR * SIDE);
                edge += 1;
                lost += usize::from(!rows.flat_map(|middle| middle - NEAR..=middle + NEAR).any(shows));
            }
        }
        (lost > edge / 25).then(|| format!("{}: {lost} of the {edge} pixels round it", recipe.to_code()))
    });
    assert_none(faults.into_iter().flatten());
}
