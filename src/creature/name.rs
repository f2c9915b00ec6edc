//! From a name to a seed. People keep names in place of recipes, so this must never change.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use super::MAX_SEED;
use crate::geometry::Seed;
use crate::{Error, Result};

/// The seed that a name stands for.
///
/// Letter case, the width of spaces, invisible characters and the way that accents are encoded make
/// no difference. A name with nothing visible in it, or with more than 256 characters, is an error.
///
/// ```
/// use menagerie::seed_from_name;
/// assert_eq!(seed_from_name("Zoë  Ash")?, seed_from_name(" ZOE\u{308} ash")?);
/// # Ok::<(), menagerie::Error>(())
/// ```
pub fn seed_from_name(name: &str) -> Result<u64> {
    if name.chars().nth(256).is_some() {
        return Err(Error::limit("the name", "256 characters"));
    }
    let folded: String =
        name.chars().filter(|&c| !is_invisible(c)).nfkd().default_case_fold().nfkc().collect();
    let words = folded.split_whitespace().collect::<Vec<_>>().join(" ");
    if words.is_empty() {
        return Err(Error::invalid("a name needs at least one visible character"));
    }
    Ok(Seed::new(0).named(&words).bits() & MAX_SEED)
}

/// Control characters other than white space, and Unicode's default-ignorable code points.
fn is_invisible(c: char) -> bool {
    let ignorable = matches!(
        u32::from(c),
        0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f | 0x200b..=0x200f
            | 0x202a..=0x202e | 0x2060..=0x206f | 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfff8
            | 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
    );
    ignorable || (c.is_control() && !c.is_whitespace())
}
