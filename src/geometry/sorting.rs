//! One sort for everything that is drawn. The standard ones are compiled anew for each caller, at 3 KB each to a web
//! page.

/// Puts items in the order of their ranks, and keeps equals as they were.
pub(crate) fn sort_by_rank<T>(items: &mut [T], rank: impl Fn(&T) -> u32) {
    let mut keys =
        Vec::from_iter(items.iter().zip(0..).map(|(item, place)| u64::from(rank(item)) << 32 | place));
    keys.sort_unstable();
    for place in 0..items.len() {
        // Whatever was at an earlier place has since been swapped away from it.
        let mut source = keys[place] as u32 as usize;
        while source < place {
            source = keys[source] as usize;
        }
        keys[place] = source as u64;
        items.swap(place, source);
    }
}

/// A rank that rises with a number.
pub(crate) fn rank_of(number: f32) -> u32 {
    let bits = (number + 0.0).to_bits();
    if bits >> 31 == 1 { !bits } else { bits | 1 << 31 }
}

#[cfg(test)]
#[test]
fn it_agrees_with_a_stable_sort() {
    for count in 0..60 {
        let mut rng = super::Seed::new(count).rng();
        let mut ours = Vec::from_iter((0..count).map(|place| ((rng.about(4.0) as i8 as f32) * 0.3, place)));
        let mut theirs = ours.clone();
        sort_by_rank(&mut ours, |item| rank_of(item.0));
        theirs.sort_by(|a, b| a.0.total_cmp(&b.0));
        assert_eq!(ours, theirs);
    }
}
