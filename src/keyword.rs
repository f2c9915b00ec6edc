//! Words that people type: enums with names, forgiving matching and "did you mean".

use crate::{Error, Result};

/// An enum whose variants are written as lower-case words.
pub(crate) trait Keyword: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    const NAMES: &'static [&'static str];

    fn index(self) -> usize;
}

/// Declares a [`Keyword`] enum. Each variant's word is its name in lower case: `MusicDay` is `music-day`.
macro_rules! keywords {
    ($(#[$meta:meta])* $vis:vis enum $name:ident { $($(#[$variant_meta:meta])* $variant:ident),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $vis enum $name { $($(#[$variant_meta])* $variant),+ }

        impl $name {
            /// Every variant, in the order declared.
            $vis const ALL: &'static [Self] = &[$(Self::$variant),+];
        }

        impl $crate::keyword::Keyword for $name {
            const ALL: &'static [Self] = $name::ALL;
            const NAMES: &'static [&'static str] = &[$({
                const WORD: &([u8; 24], usize) = &$crate::keyword::hyphenated(stringify!($variant));
                match std::str::from_utf8(WORD.0.split_at(WORD.1).0) {
                    Ok(word) => word,
                    Err(_) => stringify!($variant),
                }
            }),+];

            fn index(self) -> usize {
                self as usize
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(<Self as $crate::keyword::Keyword>::NAMES[*self as usize])
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::Error;

            fn from_str(word: &str) -> $crate::Result<Self> {
                use $crate::keyword::Keyword;
                $crate::keyword::find("choice", word, Self::NAMES).map(|index| Self::ALL[index])
            }
        }
    };
}
pub(crate) use keywords;

/// A variant's name in lower case, with a hyphen before each later capital; and how much of the buffer that
/// fills.
pub(crate) const fn hyphenated(name: &str) -> ([u8; 24], usize) {
    let (mut word, mut length, mut index) = ([b'-'; 24], 0, 0);
    while index < name.len() {
        let letter = name.as_bytes()[index];
        length += (index > 0 && letter.is_ascii_uppercase()) as usize;
        word[length] = letter.to_ascii_lowercase();
        (length, index) = (length + 1, index + 1);
    }
    (word, length)
}

/// A word without what people vary: case, spaces, hyphens and the spelling of "colour".
pub(crate) fn plain(word: &str) -> String {
    let letters = word.chars().filter(|c| !c.is_whitespace() && !matches!(c, '_' | '-'));
    letters.flat_map(char::to_lowercase).collect::<String>().replace("colour", "color")
}

/// The place of `word` among `known`, or an error that offers one if it is near.
pub(crate) fn find(noun: &str, word: &str, known: &[impl AsRef<str>]) -> Result<usize> {
    let known = || known.iter().map(AsRef::as_ref);
    if let Some(index) = known().position(|name| name == word) {
        return Ok(index);
    }
    let typed = plain(word);
    if let Some(index) = known().position(|name| plain(name) == typed) {
        return Ok(index);
    }
    let all = known().collect::<Vec<_>>().join(", ");
    let advice = match nearest(&excerpt(&typed), known()) {
        Some(nearest) => format!("did you mean \"{nearest}\"? (one of: {all})"),
        None if all.is_empty() => "there are none to choose from".to_owned(),
        None => format!("choose one of: {all}"),
    };
    Err(Error::invalid(format!("unknown {noun} {:?}; {advice}", excerpt(word))))
}

/// The name that a plain word could be a slip for, or else one that it is a good part of, or that is part of it.
fn nearest<'a>(typed: &str, known: impl DoubleEndedIterator<Item = &'a str>) -> Option<&'a str> {
    let holds =
        |whole: &str, part: &str| part.len() >= 3 && (whole.starts_with(part) || whole.ends_with(part));
    let is_slip = |name: &str| likeness(typed, name) >= 660;
    let is_near = |name: &&str| is_slip(name) || holds(&plain(name), typed) || holds(typed, &plain(name));
    known.rev().filter(is_near).max_by_key(|name| likeness(typed, name))
}

/// Whether a word is one of those `known`, or could be a slip for one.
pub(crate) fn is_near_any(word: &str, known: &[&str]) -> bool {
    let typed = excerpt(&plain(word));
    known.iter().any(|name| likeness(&typed, name) >= 700)
}

/// How alike a plain word and a name are, in thousandths.
fn likeness(typed: &str, name: &str) -> u32 {
    (strsim::normalized_damerau_levenshtein(typed, &plain(name)) * 1e3) as u32
}

/// The items of a list. A comma in brackets, as in `rgb(0, 128, 128)`, does not end one.
pub(crate) fn items(list: &str) -> impl Iterator<Item = &str> {
    let mut is_bracketed = false;
    list.split(move |c| {
        is_bracketed = c == '(' || is_bracketed && c != ')';
        c == ',' && !is_bracketed
    })
}

/// The start of a user's text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    shortened(text, 40)
}

/// A text cut short after so many characters.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The same for somewhere with room for only one line.
#[cfg(all(feature = "export", feature = "text"))]
pub(crate) fn one_line(text: &str, most: usize) -> String {
    let words: Vec<_> =
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect();
    shortened(&words.join(" "), most)
}

/// Control characters other than white space, and Unicode's default-ignorable code points.
pub(crate) fn is_invisible(c: char) -> bool {
    let ignorable = matches!(
        u32::from(c),
        0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f | 0x200b..=0x200f
            | 0x202a..=0x202e | 0x2060..=0x206f | 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfff8
            | 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
    );
    ignorable || (c.is_control() && !c.is_whitespace())
}

/// A word as it is shown to people: with a capital, spaces for underscores, and "colour" spelt as in the rest
/// of the app.
#[cfg(feature = "text")]
pub(crate) fn capitalised(word: &str) -> String {
    let word = word.replace('_', " ").replace("color", "colour");
    let mut rest = word.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

/// Two whole numbers with an x between them.
#[cfg(feature = "package")]
pub(crate) fn pair(text: &str) -> Option<[u32; 2]> {
    let (first, second) = text.split_once(['x', 'X', '×'])?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}
