//! Rolled creatures, from every side and on every base: faces that read, in one piece with no cut edge, on the
//! floor.

use super::pieces::pieces;
use super::*;

fn hidden_features(creature: &Creature, whole: &[Pixel]) -> Vec<String> {
    let recipe = creature.recipe();
    let patched = recipe.get("eyewear.style").unwrap() == "patch";
    // A small head has fewer pixels, and a profile half as many features.
    let scale =
        recipe.head_scale() * recipe.head_scale() * if creature.view() == View::Side { 0.3 } else { 1.0 };
    let mut faults = Vec::new();
    // (The part, how many of its pixels must stand out from what is behind,
    // and what share of those must stay in view.)
    for (feature, least, share) in [("eyes", 30.0, if patched { 0.3 } else { 0.6 }), ("mouth", 12.0, 0.5)] {
        if creature.view() == View::Back || (patched && feature == "eyes" && creature.view() == View::Side) {
            continue;
        }
        let layers = creature.layers(State::REST).enumerate();
        let top = layers.filter(|(_, layer)| layer.part_id() == feature).last().map_or(0, |(index, _)| index);
        let [under, upto] = [false, true]
            .map(|with| picture(creature, |index, part| index <= top && (with || part != feature)));
        let drawn = differing(&under, &upto, 30) as f32;
        let seen = differing(whole, &picture(creature, |_, part| part != feature), 30) as f32;
        // In profile a hand or what it holds may pass before the face.
        let share = if creature.view() == View::Side { 0.3 * share } else { share };
        if seen < least * scale || seen < drawn * share {
            faults.push(format!("{seen} of the {drawn} pixels of its {feature} show"));
        }
    }
    faults
}

/// Crumbs and drops of ink are loose on purpose, and so is a halo.
fn loose_pieces(creature: &Creature, whole: &[Pixel]) -> Option<String> {
    let sizes = pieces(whole.iter().map(|pixel| pixel[3] > 100).collect(), SIDE);
    let loose = sizes.iter().skip(1).filter(|&&size| size > 24).count();
    let recipe = creature.recipe();
    let is_handless = recipe.base() == Base::Quad
        || recipe.base() == Base::Sit
        || recipe.get("arms.style").unwrap() == "none";
    let has_put_down = is_handless && recipe.get("held.style").unwrap() != "none";
    let allowed = usize::from(recipe.get("horns.style").unwrap() == "halo") + usize::from(has_put_down);
    (loose > allowed).then(|| format!("it is in pieces of {sizes:?} pixels"))
}

/// A limb, a tail or a garment has no line where it grows from something else, so that end must never show.
fn cut_edge(recipe: &Recipe, view: View) -> Option<String> {
    const NEAR: usize = 3;
    const LONGEST_GAP: usize = 12;
    let plain = "surface.material=flat surface.body_material=same surface.ground=filled colors.mode=full \
        colors.ink=000 hand.wobble=0 hand.register=0";
    let drawn = picture(&bake_view(&with(recipe, plain), view), |_, _| true);
    let is_ink = |at: usize| drawn[at][3] > 60 && drawn[at][..3].iter().all(|&channel| channel < 130);
    let mut unlined = vec![false; drawn.len()];
    for at in NEAR * (SIDE + 1)..drawn.len() - NEAR * (SIDE + 1) {
        let is_edge = drawn[at][3] > 200
            && [at - 1, at + 1, at - SIDE, at + SIDE].iter().any(|&at| drawn[at][3] <= 200);
        let rows = (0..=2 * NEAR).map(|row| at + row * SIDE - NEAR * SIDE);
        unlined[at] = is_edge && !rows.flat_map(|middle| middle - NEAR..=middle + NEAR).any(is_ink);
    }
    // A halo and the fringe of a scarf are lines of colour.
    let longest =
        pieces(unlined, SIDE).first().copied().filter(|_| recipe.get("horns.style").unwrap() != "halo");
    longest
        .filter(|&longest| longest > LONGEST_GAP)
        .map(|longest| format!("{longest} pixels of its edge are cut"))
}

fn off_the_floor(creature: &Creature, whole: &[Pixel]) -> Vec<String> {
    let feet = picture(creature, |_, part| part == "legs");
    let checks = match creature.recipe().base() {
        Base::Float => vec![("lowest point", whole, -60..=5)],
        Base::Blob => vec![("lowest point", whole, -2..=7)],
        _ => vec![("feet", &feet[..], -2..=3), ("lowest point", whole, -2..=7)],
    };
    let mut faults = Vec::new();
    for (what, picture, slack) in checks {
        let is_solid = |row: &[Pixel]| row.iter().filter(|pixel| pixel[3] > 200).count() > 2;
        let sunk = picture.chunks(SIDE).rposition(is_solid).unwrap() as i32 + 1 - FLOOR_ROW as i32;
        if !slack.contains(&sunk) {
            faults.push(format!("its {what}: {sunk} pixels below the floor"));
        }
    }
    faults
}

fn faults((recipe, view): &(Recipe, View)) -> Vec<String> {
    let creature = bake_view(recipe, *view);
    let whole = picture(&creature, |_, _| true);
    let mut faults = hidden_features(&creature, &whole);
    faults.extend(loose_pieces(&creature, &whole));
    faults.extend(cut_edge(recipe, *view));
    faults.extend(off_the_floor(&creature, &whole));
    faults.iter().map(|fault| format!("--code {} --view {view}: {fault}", recipe.to_code())).collect()
}

/// Faults are looked for in colour on a fill, where a tool's loose marks cannot be taken for one.
fn filled(recipe: &Recipe) -> Recipe {
    if recipe.ground() == Ground::Filled {
        return recipe.clone();
    }
    with(recipe, "surface.ground=filled surface.material=graphite colors.mode=full")
}

/// `AUDIT_SEEDS=10000 cargo test crowd` looks further.
#[test]
fn faces_read_and_bodies_are_whole_and_on_the_floor_from_every_side() {
    let count = std::env::var("AUDIT_SEEDS").map_or(720, |count| count.parse().unwrap());
    let mut species = [Species::usual(), drawn_species()].concat();
    for id in ["storybook", "people", "monsters", "heroes"] {
        species.extend_from_slice(Cast::named(id).unwrap().species());
    }
    let view = |seed: usize| View::ALL[seed / species.len() % View::ALL.len()];
    let crowd = (0..count).map(|seed| (filled(&species[seed % species.len()].roll(seed as u64)), view(seed)));
    assert_none(parallel::map(&Vec::from_iter(crowd), faults).concat());
}

#[test]
fn every_species_is_whole_on_every_base_from_every_side() {
    let mut crowd = Vec::new();
    for (index, species) in drawn_species().into_iter().enumerate() {
        for base in drawn_bases() {
            let recipe = filled(&species.clone().with_base(base).roll(index as u64));
            crowd.extend(View::ALL.iter().map(|&view| (recipe.clone(), view)));
        }
    }
    assert_none(parallel::map(&crowd, faults).concat());
}
