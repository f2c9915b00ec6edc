//! Rolled creatures: faces that read, in one piece, on the floor.

use super::*;

/// The sizes of a picture's separate pieces, largest first.
fn pieces(picture: &[Pixel]) -> Vec<usize> {
    let mut inked: Vec<_> = picture.iter().map(|pixel| pixel[3] > 100).collect();
    let mut sizes = Vec::new();
    for start in 0..inked.len() {
        let mut open = Vec::from_iter(inked[start].then_some(start));
        let mut size = 0;
        while let Some(at) = open.pop() {
            if inked.get_mut(at).is_some_and(std::mem::take) {
                size += 1;
                open.extend(
                    [1, SIDE - 1, SIDE, SIDE + 1]
                        .into_iter()
                        .flat_map(|step| [at + step, at.wrapping_sub(step)]),
                );
            }
        }
        sizes.extend((size > 0).then_some(size));
    }
    sizes.sort_unstable_by(|a, b| b.cmp(a));
    sizes
}

fn faults(recipe: &Recipe) -> Vec<String> {
    let creature = bake(recipe);
    let mut faults = Vec::new();
    let whole = picture(&creature, |_, _| true);
    // (The part, how many of its pixels must stand out from what is behind,
    // and what share of those must stay in view.)
    let patched = recipe.get("eyewear.style").unwrap() == "patch";
    for (feature, least, share) in [("eyes", 30, if patched { 0.3 } else { 0.6 }), ("mouth", 12, 0.5)] {
        let top = creature
            .layers(State::REST)
            .enumerate()
            .filter(|(_, layer)| layer.part_id() == feature)
            .last()
            .unwrap()
            .0;
        let [under, upto] = [false, true]
            .map(|with| picture(&creature, |index, part| index <= top && (with || part != feature)));
        let drawn = differing(&under, &upto, 40);
        let seen = differing(&whole, &picture(&creature, |_, part| part != feature), 40);
        if seen < least || (seen as f32) < drawn as f32 * share {
            faults.push(format!("{seen} of the {drawn} pixels of its {feature} show"));
        }
    }
    // Crumbs and drops of ink are loose on purpose, and so is a halo.
    let loose = pieces(&whole).iter().skip(1).filter(|&&size| size > 24).count();
    if loose > usize::from(recipe.get("horns.style").unwrap() == "halo") {
        faults.push(format!("it is in pieces of {:?} pixels", pieces(&whole)));
    }
    for (what, picture, slack) in
        [("feet", &picture(&creature, |_, part| part == "legs"), -2..=3), ("lowest point", &whole, -2..=5)]
    {
        let lowest = picture
            .chunks(SIDE)
            .rposition(|row| row.iter().filter(|pixel| pixel[3] > 200).count() > 2)
            .unwrap();
        let sunk = lowest as i32 + 1 - FLOOR_ROW as i32;
        if !slack.contains(&sunk) {
            faults.push(format!("its {what}: {sunk} pixels below the floor"));
        }
    }
    faults
        .iter()
        .map(|fault| format!("--species {} --seed {}: {fault}", recipe.species(), recipe.seed()))
        .collect()
}

/// `AUDIT_SEEDS=1000 cargo test crowd` looks further.
#[test]
fn faces_read_and_bodies_are_whole_and_on_the_floor() {
    let each = std::env::var("AUDIT_SEEDS").map_or(45, |count| count.parse().unwrap());
    let species = [Species::usual(), drawn_species()].concat();
    let crowd: Vec<_> =
        (0..each * species.len()).map(|seed| species[seed % species.len()].roll(seed as u64)).collect();
    assert!(crowd.len() >= 500);
    assert_none(parallel::map(&crowd, faults).concat());
}
