//! How a group of flags is declared, and how it is read where there is no clap.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::keyword::{self, excerpt, plain};
use crate::{Error, Result};

/// Declares a group of flags, for clap and for [`Flags::read`].
///
/// A field is `name: Type`, and then whichever it needs of: `as` what its value is called, `with` a parser other
/// than `FromStr`, `split` the character between several values, `unless` the flags that it cannot be used with, and
/// `where` anything more for clap. `groups` are other groups that come with it, and `state` is no flag at all.
macro_rules! flags {
    (
        $(#[doc = $about:literal])*
        struct $name:ident $(under $heading:literal)? {
            $(
                #[doc = $doc:literal]
                $field:ident: $type:ty $(as $value:literal $(with $parser:ident)? $(split $comma:literal)?
                    $(unless [$($rival:literal),+])? $(where $key:ident = $setting:literal)?)?,
            )*
        }
        $(groups { $($group:ident: $group_type:ty,)+ })?
        $(state { $($(#[doc = $why:literal])? $kept:ident: $kept_type:ty,)+ })?
    ) => {
        $(#[doc = $about])*
        #[derive(Clone, Default)]
        #[cfg_attr(
            all(feature = "app", not(target_family = "wasm")),
            derive(clap::Args),
            command(about = None, long_about = None $(, next_help_heading = $heading)?)
        )]
        pub(crate) struct $name {
            $(
                #[doc = $doc]
                #[cfg_attr(all(feature = "app", not(target_family = "wasm")), arg(
                    long $(, value_name = $value $(, value_parser = $parser)? $(, value_delimiter = $comma)?
                    $(, conflicts_with_all = [$($rival),+])? $(, $key = $setting)?)?
                ))]
                pub(crate) $field: $type,
            )*
            $($(
                #[cfg_attr(all(feature = "app", not(target_family = "wasm")), command(flatten))]
                pub(crate) $group: $group_type,
            )+)?
            $($(
                $(#[doc = $why])?
                #[cfg_attr(all(feature = "app", not(target_family = "wasm")), arg(skip))]
                pub(crate) $kept: $kept_type,
            )+)?
        }

        impl $crate::flags::Flags for $name {
            fn read(given: &mut $crate::flags::Given) -> $crate::Result<Self> {
                Ok(Self {
                    $($field: given.take(
                        $crate::flags::Flag {
                            name: stringify!($field),
                            doc: $doc,
                            value: flags!(@some $($value)?),
                            separator: flags!(@some $($($comma)?)?),
                            rivals: &[$($($($rival),+)?)?],
                        },
                        flags!(@parser $($($parser)?)?),
                    )?,)*
                    $($($group: $crate::flags::Flags::read(given)?,)+)?
                    $($($kept: Default::default(),)+)?
                })
            }
        }
    };
    (@some) => { None };
    (@some $value:literal) => { Some($value) };
    (@parser) => { $crate::flags::parsed };
    (@parser $parser:ident) => { $parser };
}
pub(crate) use flags;

/// A struct declared by [`flags!`].
pub(crate) trait Flags: Sized {
    fn read(given: &mut Given) -> Result<Self>;
}

/// One flag's declaration.
#[derive(Clone, Copy)]
pub(crate) struct Flag {
    pub(crate) name: &'static str,
    pub(crate) doc: &'static str,
    /// What its value is called. A switch has none.
    pub(crate) value: Option<&'static str>,
    pub(crate) separator: Option<char>,
    pub(crate) rivals: &'static [&'static str],
}

impl Display for Flag {
    /// As clap writes it: `--size <N|WxH>`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--{}", self.name.replace('_', "-"))?;
        self.value.iter().try_for_each(|value| write!(f, " <{value}>"))
    }
}

/// What holds a flag's values.
pub(crate) trait Field {
    type Item;
    const IS_REPEATABLE: bool = false;

    /// A switch has no items, and is only given or not.
    fn of(items: Vec<Self::Item>, is_given: bool) -> Self;
}

impl Field for bool {
    type Item = String;

    fn of(_: Vec<String>, is_given: bool) -> Self {
        is_given
    }
}

impl<T> Field for Option<T> {
    type Item = T;

    fn of(mut items: Vec<T>, _: bool) -> Self {
        items.pop()
    }
}

impl<T> Field for Vec<T> {
    type Item = T;
    const IS_REPEATABLE: bool = true;

    fn of(items: Self, _: bool) -> Self {
        items
    }
}

pub(crate) fn parsed<T: FromStr<Err: Display>>(text: &str) -> Result<T> {
    text.parse().map_err(Error::invalid)
}

/// Flags by name, each with its value unless it is a switch. Its complaints are in clap's words.
#[derive(Default)]
pub(crate) struct Given {
    unread: Vec<(String, Option<String>)>,
    /// Every flag that has been asked for, and whether it was there.
    pub(crate) declared: Vec<(Flag, bool)>,
}

impl Given {
    pub(crate) fn new(flags: Vec<(String, Option<String>)>) -> Self {
        Self { unread: flags, declared: Vec::new() }
    }

    pub(crate) fn take<F: Field>(&mut self, flag: Flag, parse: fn(&str) -> Result<F::Item>) -> Result<F> {
        let (texts, is_given) = self.texts(flag, F::IS_REPEATABLE)?;
        let mut items = Vec::new();
        for text in &texts {
            items.push(parse(text).map_err(|error| invalid_value(flag, text, &error))?);
        }
        Ok(F::of(items, is_given))
    }

    fn texts(&mut self, flag: Flag, is_repeatable: bool) -> Result<(Vec<String>, bool)> {
        let wanted = plain(flag.name);
        let found = Vec::from_iter(self.unread.extract_if(.., |(name, _)| plain(name) == wanted));
        let is_given = !found.is_empty();
        self.declared.push((flag, is_given));
        if found.len() > 1 && !is_repeatable {
            return Err(Error::invalid(format!("the argument '{flag}' cannot be used multiple times")));
        }
        let mut texts = Vec::new();
        for (_, text) in found {
            match (text, flag.value) {
                (None, None) => {}
                (Some(text), Some(_)) => {
                    texts.extend(text.split(|c| Some(c) == flag.separator).map(str::to_owned));
                }
                (None, Some(_)) => {
                    return Err(Error::invalid(format!(
                        "a value is required for '{flag}' but none was supplied"
                    )));
                }
                (Some(text), None) => {
                    return Err(Error::invalid(format!(
                        "unexpected value '{}' for '{flag}' found; no more were expected",
                        excerpt(&text)
                    )));
                }
            }
        }
        Ok((texts, is_given))
    }

    /// Refuses a flag that nothing has asked for, and two that do not go together.
    pub(crate) fn finish(&self) -> Result<()> {
        if let Some((name, _)) = self.unread.first() {
            let options = self.declared.iter().filter(|(flag, _)| !["format", "count"].contains(&flag.name));
            keyword::find("option", name, &Vec::from_iter(options.map(|(flag, _)| camel_case(flag.name))))?;
        }
        let given = || self.declared.iter().filter(|(_, is_given)| *is_given).map(|(flag, _)| flag);
        for flag in given() {
            if let Some(rival) = given().find(|rival| flag.rivals.contains(&rival.name)) {
                return Err(Error::invalid(format!("the argument '{rival}' cannot be used with '{flag}'")));
            }
        }
        Ok(())
    }
}

/// A flag's name as a script has it.
fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |text, word| text + &word[..1].to_ascii_uppercase() + &word[1..])
}

fn invalid_value(flag: Flag, text: &str, error: &Error) -> Error {
    Error::invalid(format!("invalid value '{}' for '{flag}': {error}", keyword::shortened(text, 200)))
}

/// Refuses the first of some flags that was given.
pub(crate) fn refuse(flags: &[(&str, bool)], reason: &str) -> Result<()> {
    match flags.iter().find(|(_, given)| *given) {
        Some((flag, _)) => Err(Error::invalid(format!("{flag} cannot be used {reason}"))),
        None => Ok(()),
    }
}
