//! From a name to a seed. People keep names in place of recipes, so this must never change.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use super::seed::MAX_SEED;
use crate::geometry::Seed;
use crate::keyword::is_invisible;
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
    seed_of(name).ok_or_else(|| Error::invalid("a name needs at least one visible character"))
}

/// The same for a text that is never shown, and so may be far longer.
pub(crate) fn seed_from_key(key: &str) -> Result<u64> {
    if key.len() > 1 << 16 {
        return Err(Error::limit("the key", "65,536 bytes"));
    }
    seed_of(key).ok_or_else(|| Error::invalid("the key is empty"))
}

fn seed_of(name: &str) -> Option<u64> {
    let visible: String = name.chars().filter(|&c| !is_invisible(c)).collect();
    let folded: String = visible.nfkd().default_case_fold().nfkc().collect();
    let words = folded.split_whitespace().collect::<Vec<_>>().join(" ");
    (!words.is_empty()).then(|| Seed::new(0).named(&words).bits() & MAX_SEED)
}
