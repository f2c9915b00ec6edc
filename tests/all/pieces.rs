//! Counts the separate pieces of a picture. The unit tests' audit uses it too.

/// The sizes of the pieces of a mask whose rows are `side` long, largest first. Pixels that meet at a corner are joined.
pub(super) fn pieces(mut inked: Vec<bool>, side: usize) -> Vec<usize> {
    let mut sizes = Vec::new();
    for start in 0..inked.len() {
        let mut open = Vec::from_iter(inked[start].then_some(start));
        let mut size = 0;
        while let Some(at) = open.pop() {
            if inked.get_mut(at).is_some_and(std::mem::take) {
                size += 1;
                open.extend(
                    [1, side - 1, side, side + 1]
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
