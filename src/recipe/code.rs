//! A creature as a short code that is safe in a URL: `storybook.fox.3k9x~eyes.style-dot.7fq2`.
//!
//! That is its cast, its species, its seed in base 36, each edit after a `~`, and a check.

use std::fmt::Write;
use std::str::FromStr;

use super::cast::Cast;
use super::edits::{ARCHETYPE, EXTRAS};
use super::origin::Origin;
use super::recipe::Recipe;
use super::seed::MAX_SEED;
use crate::geometry::Seed;
use crate::keyword::excerpt;
use crate::parts::Slot;
use crate::{Error, Result};

const LONGEST: usize = 65_536;
/// A check is four digits of base 36, so about one damaged code in 1.7 million gets by.
const CHECKS: u64 = 36 * 36 * 36 * 36;
/// What an id starts with unless it is built in. No built-in id starts so.
const MARKS: [(Origin, &str); 2] = [(Origin::Own, "my-"), (Origin::Missing, "ex-")];

/// A code that has been taken apart, and has yet to meet its cast.
#[derive(Clone, Debug)]
pub(crate) struct Code {
    /// All that comes before the check.
    body: String,
    check: String,
    cast: Id,
    species: Id,
    seed: u64,
    edits: Vec<(String, String)>,
}

/// The name of a cast or a species, and where to look for it.
#[derive(Clone, Debug)]
struct Id {
    origin: Origin,
    name: String,
}

impl Recipe {
    /// A short code for it, which is safe in a URL or a file name: under 40 characters, and a few more for each edit.
    /// It leaves out the name, which may be an e-mail address. An [`Extra`](crate::Extra) that is not its species' adds
    /// thousands, and a code of over 65,536 cannot be read back.
    ///
    /// ```
    /// use menagerie::{Cast, Recipe};
    ///
    /// let recipe = Cast::named("storybook")?.roll(7);
    /// assert_eq!(Recipe::from_code(&recipe.to_code())?, recipe);
    /// # Ok::<(), menagerie::Error>(())
    /// ```
    pub fn to_code(&self) -> String {
        let cast = marked(self.species.rules.origin, self.cast());
        let species = marked(self.species.origin(), self.species());
        let mut body = format!("{cast}.{species}.{}", base_36(self.seed));
        for (key, value) in self.edits() {
            _ = write!(
                body,
                "~{key}-{}",
                if key == ARCHETYPE || key == EXTRAS { escaped(&value) } else { value }
            );
        }
        let own = self.species.origins().contains(&Origin::Own);
        format!("{body}.{}", check(&body, own.then_some(self)))
    }

    /// The same, unless it could not be read back.
    #[cfg(feature = "package")]
    pub(crate) fn checked_code(&self) -> Result<String> {
        let code = Some(self.to_code()).filter(|code| code.len() <= LONGEST);
        code.ok_or_else(|| {
            Error::limit("the code of a creature that wears so much", "65,536 characters; save it as JSON")
        })
    }

    /// The creature that a code stands for. One that was made with your own files needs [`Self::from_code_in`].
    pub fn from_code(code: &str) -> Result<Self> {
        let code: Code = code.parse()?;
        code.recipe(&code.cast()?)
    }

    /// The creature that a code stands for, in the cast that it was made with. [`Cast::with_species`] adds a
    /// species of your own to that.
    pub fn from_code_in(code: &str, cast: &Cast) -> Result<Self> {
        code.parse::<Code>()?.recipe(cast)
    }
}

impl FromStr for Code {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.len() > LONGEST {
            return Err(Error::limit("the code", "65,536 characters"));
        }
        let code = Self::split(text.trim()).ok_or_else(|| {
            Error::invalid(format!(
                "{:?} is not a whole code; `menagerie roll --compact` writes one",
                excerpt(text)
            ))
        })?;
        if !code.rests_on_files() && code.check != check(&code.body, None) {
            return Err(Error::invalid("this code has been mistyped or cut short"));
        }
        Ok(code)
    }
}

impl Code {
    fn split(text: &str) -> Option<Self> {
        let (body, check) = text.rsplit_once('.')?;
        let mut pieces = body.split('~');
        let [cast, species, seed] = Vec::from_iter(pieces.next()?.split('.')).try_into().ok()?;
        let edit = |piece: &str| piece.split_once('-').map(|(key, value)| (key.to_owned(), value.to_owned()));
        Some(Self {
            body: body.to_owned(),
            check: check.to_owned(),
            cast: Id::read(cast)?,
            species: Id::read(species)?,
            seed: u64::from_str_radix(seed, 36).ok().filter(|&seed| seed <= MAX_SEED)?,
            edits: pieces.map(edit).collect::<Option<_>>()?,
        })
    }

    fn rests_on_files(&self) -> bool {
        [self.cast.origin, self.species.origin].contains(&Origin::Own)
    }

    #[cfg(feature = "package")]
    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    /// Its cast, unless that needs a file.
    pub(crate) fn cast(&self) -> Result<Cast> {
        match self.cast.origin {
            Origin::BuiltIn => Cast::named(&self.cast.name).map_err(from_newer_release),
            Origin::Own => Err(self.cast.wanted("cast")),
            Origin::Missing => Ok(Cast::missing(&self.cast.name)),
        }
    }

    pub(crate) fn recipe(&self, cast: &Cast) -> Result<Recipe> {
        if !self.cast.is(cast.origin(), cast.id()) {
            return Err(self.cast.wanted("cast"));
        }
        let species = match self.species.origin {
            Origin::BuiltIn => Some(cast.species_named(&self.species.name).map_err(from_newer_release)?),
            Origin::Own => cast.species_named(&self.species.name).ok(),
            Origin::Missing => Some(cast.missing_species(&self.species.name)),
        };
        let species = species.filter(|species| self.species.is(species.origin(), species.id()));
        let species = species.ok_or_else(|| self.species.wanted("species"))?.unpinned();

        let (archetype, edits) = match &self.edits[..] {
            [(key, name), rest @ ..] if key == ARCHETYPE => {
                (unescaped(name).filter(|name| !name.is_empty()), rest)
            }
            edits => (species.roll_archetype(self.seed).map(str::to_owned), edits),
        };
        let mut recipe = species.roll_as(archetype.as_deref(), self.seed);
        for (key, value) in edits {
            let json = unescaped(value).filter(|_| key == EXTRAS);
            recipe.apply(key, json.as_ref().unwrap_or(value)).map_err(from_newer_release)?;
        }
        if self.rests_on_files() && self.check != check(&self.body, Some(&recipe)) {
            return Err(Error::invalid(
                "the cast or species file has changed since this code was made, or the code is mistyped",
            ));
        }
        Ok(recipe)
    }
}

impl Id {
    fn read(text: &str) -> Option<Self> {
        let marked = MARKS.iter().find_map(|&(origin, mark)| Some((origin, text.strip_prefix(mark)?)));
        let (origin, name) = marked.unwrap_or((Origin::BuiltIn, text));
        Some(Self { origin, name: unescaped(name)? })
    }

    fn is(&self, origin: Origin, name: &str) -> bool {
        self.origin == origin && self.name == name
    }

    /// The error for when it is not what was given.
    fn wanted(&self, noun: &str) -> Error {
        let name = excerpt(&self.name);
        Error::invalid(match self.origin {
            Origin::Own => {
                format!("this code needs the file of your own {noun} {name:?} again; give it with --{noun}")
            }
            _ => format!("this code is of the {noun} {name:?}, and needs no other"),
        })
    }
}

fn from_newer_release(error: Error) -> Error {
    Error::invalid(format!("this code may need a newer Menagerie: {error}"))
}

/// A hash of a code. A user's files can change, so where a code rests on them it covers the `rolled` values too.
fn check(body: &str, rolled: Option<&Recipe>) -> String {
    let mut hash = Seed::new(0).named(body);
    if let Some(recipe) = rolled {
        hash = hash.named(&recipe.base.to_string());
        for slot in Slot::all().filter(|slot| slot.suits(recipe.base)) {
            // A parameter that is added later must not change the hash.
            if slot.param().neutral != Some(recipe.value(slot)) {
                hash = hash.named(&slot.param().kind.text(recipe.value(slot)));
            }
        }
    }
    format!("{:0>4}", base_36(hash.bits() % CHECKS))
}

fn base_36(number: u64) -> String {
    let shifted = std::iter::successors(Some(number), |&rest| (rest >= 36).then_some(rest / 36));
    let digits: Vec<_> = shifted.filter_map(|rest| char::from_digit((rest % 36) as u32, 36)).collect();
    digits.into_iter().rev().collect()
}

fn marked(origin: Origin, id: &str) -> String {
    let mark = MARKS.iter().find(|(each, _)| *each == origin).map_or("", |(_, mark)| mark);
    format!("{mark}{}", escaped(id))
}

/// Each byte that is not a letter, a digit or a hyphen becomes `_` and two hex digits. A `%` would not last in a URL.
fn escaped(name: &str) -> String {
    let plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
    name.bytes()
        .map(|byte| if plain(byte) { char::from(byte).to_string() } else { format!("_{byte:02x}") })
        .collect()
}

fn unescaped(text: &str) -> Option<String> {
    let mut pieces = text.split('_');
    let mut bytes = pieces.next()?.as_bytes().to_vec();
    for piece in pieces {
        let (hex, rest) = piece.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(hex, 16).ok()?);
        bytes.extend(rest.bytes());
    }
    String::from_utf8(bytes).ok()
}

/// A body with the check that makes a code of it.
#[cfg(all(test, feature = "app"))]
pub(crate) fn sealed(body: &str) -> String {
    format!("{body}.{}", check(body, None))
}
