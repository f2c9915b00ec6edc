//! What a user is told about characters that no font holds.

use crate::keyword::excerpt;

/// How many are named. The rest are counted.
const NAMED: usize = 8;

/// Names the characters that are drawn as boxes, if there are any.
pub(crate) fn missing_warning(missing: &[String]) -> Option<String> {
    if missing.is_empty() {
        return None;
    }
    let mut names: Vec<_> = missing.iter().take(NAMED).map(|cluster| name(cluster)).collect();
    if missing.len() > NAMED {
        names.push(format!("{} more", missing.len() - NAMED));
    }
    Some(format!("no font has {}; a box is drawn instead", names.join(", ")))
}

fn name(cluster: &str) -> String {
    let codes: Vec<_> = cluster.chars().take(4).map(|c| format!("U+{:04X}", u32::from(c))).collect();
    format!("{} ({})", excerpt(cluster), codes.join(" "))
}

#[cfg(test)]
#[test]
fn the_first_few_are_named_and_the_rest_counted() {
    assert_eq!(missing_warning(&[]), None);
    let warning = missing_warning(&vec!["\u{378}".to_owned(); NAMED + 2]).unwrap();
    assert_eq!(warning.matches("(U+0378)").count(), NAMED);
    assert!(warning.contains(", 2 more;"), "{warning}");
}
