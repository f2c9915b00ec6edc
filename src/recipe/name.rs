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
    Folding::ANY.seed_from_name(name)
}

/// The same for a text that is never shown, and so may be far longer.
pub(crate) fn seed_from_key(key: &str) -> Result<u64> {
    Folding::ANY.seed_from_key(key)
}

/// A way to take case and encoding out of a text.
#[derive(Clone, Copy)]
pub(crate) struct Folding(fn(&str) -> String);

impl Folding {
    pub(crate) const ANY: Self = Self(|text| text.nfkd().default_case_fold().nfkc().collect());
    /// For ASCII it gives the same, without Unicode's tables, which the npm package loads only on demand.
    #[cfg(feature = "package")]
    pub(crate) const ASCII: Self = Self(str::to_ascii_lowercase);

    pub(crate) fn seed_from_name(self, name: &str) -> Result<u64> {
        if name.chars().nth(256).is_some() {
            return Err(Error::limit("the name", "256 characters"));
        }
        self.seed_of(name).ok_or_else(|| Error::invalid("a name needs at least one visible character"))
    }

    pub(crate) fn seed_from_key(self, key: &str) -> Result<u64> {
        if key.len() > 1 << 16 {
            return Err(Error::limit("the key", "65,536 bytes"));
        }
        self.seed_of(key).ok_or_else(|| Error::invalid("the key is empty"))
    }

    fn seed_of(self, name: &str) -> Option<u64> {
        let visible: String = name.chars().filter(|&c| !is_invisible(c)).collect();
        let words = self.0(&visible).split_whitespace().collect::<Vec<_>>().join(" ");
        (!words.is_empty()).then(|| Seed::new(0).named(&words).bits() & MAX_SEED)
    }
}

#[cfg(all(test, feature = "package"))]
#[test]
fn ascii_folds_alike_both_ways() {
    let all = String::from_iter((0..128).map(char::from));
    assert_eq!(Folding::ASCII.0(&all), Folding::ANY.0(&all));
}
