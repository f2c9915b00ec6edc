//! Parameters, declared once. Rolling, JSON, `--set` and the gallery all read the same table.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use super::dice::Die;
use crate::geometry::Color;
use crate::keyword::{self, Keyword, excerpt};
use crate::{Error, Result};

/// What a parameter may hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Number { min: f32, max: f32 },
    Flag,
    Choice(&'static [&'static str]),
    Color,
}

/// What a parameter does hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Value {
    Number(f32),
    Flag(bool),
    Choice(usize),
    Color(Color),
}

impl Kind {
    /// Reads a value as a person would type it.
    pub(crate) fn parse(self, text: &str) -> Result<Value> {
        let wrong = |wanted: &str| Error::invalid(format!("{:?} is not {wanted}", excerpt(text)));
        match self {
            Self::Number { min, max } => match text.trim().parse::<f32>() {
                Ok(number) if (min..=max).contains(&number) => Ok(Value::Number(number + 0.0)),
                Ok(_) => Err(Error::invalid(format!("{} is outside {min}..{max}", excerpt(text.trim())))),
                Err(_) => Err(wrong(&format!("a number in {min}..{max}"))),
            },
            Self::Flag => match keyword::plain(text).as_str() {
                "true" | "yes" | "on" => Ok(Value::Flag(true)),
                "false" | "no" | "off" => Ok(Value::Flag(false)),
                _ => Err(wrong("true or false")),
            },
            Self::Choice(names) => keyword::find("choice", text, names).map(Value::Choice),
            Self::Color => text.parse().map(Value::Color),
        }
    }

    /// Writes a value so that [`Self::parse`] reads it back.
    pub(crate) fn text(self, value: Value) -> String {
        match (value, self) {
            (Value::Choice(index), Self::Choice(names)) => names[index].to_owned(),
            (Value::Choice(index), _) => index.to_string(),
            (Value::Number(number), _) => number.to_string(),
            (Value::Flag(flag), _) => flag.to_string(),
            (Value::Color(color), _) => color.to_string(),
        }
    }
}

/// One row of a part's table.
#[derive(Debug)]
pub(crate) struct Param {
    pub(crate) name: &'static str,
    pub(crate) doc: &'static str,
    pub(crate) kind: Kind,
    /// How it is rolled unless a species says otherwise.
    pub(crate) usual: Die,
}

/// The right-hand side of a declaration in [`params!`], typed so that it has to suit its field.
pub(crate) struct Spec<T>(Kind, Die, PhantomData<T>);

impl<T> Spec<T> {
    pub(crate) fn param(self, name: &'static str, doc: &'static str) -> Param {
        Param { name, doc: doc.trim(), kind: self.0, usual: self.1 }
    }
}

/// A number with this legal range.
pub(crate) fn number(legal: RangeInclusive<f32>) -> Spec<f32> {
    let (min, max) = legal.into_inner();
    Spec(Kind::Number { min, max }, Die::Range(min, max), PhantomData)
}

impl Spec<f32> {
    pub(crate) fn usually(self, range: RangeInclusive<f32>) -> Self {
        Self(self.0, Die::Range(*range.start(), *range.end()), PhantomData)
    }
}

/// A flag that is set with this probability.
pub(crate) fn chance(probability: f32) -> Spec<bool> {
    Spec(Kind::Flag, Die::Chance(probability), PhantomData)
}

/// Any variant of an enum; these are rolled, with these weights.
pub(crate) fn choice<T: Keyword>(usual: &[(T, u8)]) -> Spec<T> {
    let kind = Kind::Choice(T::NAMES);
    let faces = usual.iter().map(|&(choice, weight)| (Value::Choice(choice.index()), f32::from(weight)));
    Spec(kind, Die::pick(kind, faces), PhantomData)
}

/// Any variant of an enum, each as likely as the next.
pub(crate) fn any<T: Keyword>() -> Spec<T> {
    choice(&T::ALL.iter().map(|&choice| (choice, 1)).collect::<Vec<_>>())
}

/// Any colour; these are rolled.
pub(crate) fn color(usual: &[u32]) -> Spec<Color> {
    let faces = usual.iter().map(|&hex| (Value::Color(Color::hex(hex)), 1.0));
    Spec(Kind::Color, Die::pick(Kind::Color, faces), PhantomData)
}

/// A type that a parameter's field may have. A recipe's values always suit their kinds.
pub(crate) trait FromValue {
    fn read(value: Value) -> Self;
}

impl FromValue for f32 {
    fn read(value: Value) -> Self {
        if let Value::Number(number) = value { number } else { 0.0 }
    }
}

impl FromValue for bool {
    fn read(value: Value) -> Self {
        value == Value::Flag(true)
    }
}

impl FromValue for Color {
    fn read(value: Value) -> Self {
        if let Value::Color(color) = value { color } else { Self::ink() }
    }
}

impl<T: Keyword> FromValue for T {
    fn read(value: Value) -> Self {
        T::ALL[if let Value::Choice(index) = value { index } else { 0 }]
    }
}

/// A struct declared by [`params!`].
pub(crate) trait Params {
    /// The part's name in a recipe.
    const ID: &'static str;

    fn table() -> Vec<Param>;

    fn read(values: &[Value]) -> Self;
}

/// Declares a part's parameters: a plain struct for drawing, and a table for everything generic.
macro_rules! params {
    (
        $(#[$meta:meta])*
        struct $name:ident = $id:literal { $(#[doc = $doc:literal] $field:ident: $type:ty = $spec:expr,)+ }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct $name { $(#[doc = $doc] pub(crate) $field: $type,)+ }

        impl $crate::creature::params::Params for $name {
            const ID: &'static str = $id;

            fn table() -> Vec<$crate::creature::params::Param> {
                vec![$($crate::creature::params::Spec::<$type>::param($spec, stringify!($field), $doc)),+]
            }

            fn read(values: &[$crate::creature::params::Value]) -> Self {
                let &[$($field),+] = values else { unreachable!("a recipe holds one value for each parameter") };
                Self { $($field: $crate::creature::params::FromValue::read($field)),+ }
            }
        }
    };
}
pub(crate) use params;
