//! Parameters, declared once. Rolling, JSON, `--set`, the gallery and the editor all read the same table.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use super::dice::Die;
use super::value::{Kind, Value};
use crate::geometry::Color;
use crate::keyword::Keyword;

/// One row of a part's table.
#[derive(Debug)]
pub(crate) struct Param {
    pub(crate) name: &'static str,
    pub(crate) doc: &'static str,
    pub(crate) kind: Kind,
    /// How it is rolled unless a species says otherwise.
    pub(crate) usual: Die,
    /// The value that draws what was drawn before it was added. Those of format 1 need none.
    pub(crate) neutral: Option<Value>,
}

/// The right-hand side of a declaration in [`params!`], typed so that it has to suit its field.
pub(crate) struct Spec<T> {
    kind: Kind,
    usual: Die,
    neutral: Option<&'static str>,
    field: PhantomData<T>,
}

impl<T> Spec<T> {
    fn new(kind: Kind, usual: Die) -> Self {
        Self { kind, usual, neutral: None, field: PhantomData }
    }

    /// Gives the value, as `--set` would take it, that older files and frozen casts have for a new parameter.
    pub(crate) fn neutral(self, value: &'static str) -> Self {
        Self { neutral: Some(value), ..self }
    }

    pub(crate) fn param(self, name: &'static str, doc: &'static str) -> Param {
        let neutral =
            self.neutral.map(|text| self.kind.parse(text).expect("a neutral value suits its parameter"));
        Param { name, doc: doc.trim(), kind: self.kind, usual: self.usual, neutral }
    }
}

/// A number with this legal range.
pub(crate) fn number(legal: RangeInclusive<f32>) -> Spec<f32> {
    let (min, max) = legal.into_inner();
    Spec::new(Kind::Number { min, max }, Die::Range(min, max))
}

impl Spec<f32> {
    pub(crate) fn usually(self, range: RangeInclusive<f32>) -> Self {
        Self { usual: Die::Range(*range.start(), *range.end()), ..self }
    }
}

/// A flag that is set with this probability.
pub(crate) fn chance(probability: f32) -> Spec<bool> {
    Spec::new(Kind::Flag, Die::Chance(probability))
}

/// Any variant of an enum; these are rolled, with these weights.
pub(crate) fn choice<T: Keyword>(usual: &[(T, u8)]) -> Spec<T> {
    let kind = Kind::Choice(T::NAMES);
    let faces = usual.iter().map(|&(choice, weight)| (Value::Choice(choice.index()), f32::from(weight)));
    Spec::new(kind, Die::pick(kind, faces))
}

/// Any variant of an enum, each as likely as the next.
pub(crate) fn any<T: Keyword>() -> Spec<T> {
    choice(&T::ALL.iter().map(|&choice| (choice, 1)).collect::<Vec<_>>())
}

/// Any colour; these are rolled.
pub(crate) fn color(usual: &[u32]) -> Spec<Color> {
    let faces = usual.iter().map(|&hex| (Value::Color(Color::hex(hex)), 1.0));
    Spec::new(Kind::Color, Die::pick(Kind::Color, faces))
}

/// Any colour, or `auto`, which is what is rolled and what older files have.
pub(crate) fn own_color() -> Spec<Option<Color>> {
    Spec::new(Kind::OwnColor, Die::pick(Kind::OwnColor, [(Value::Auto, 1.0)])).neutral("auto")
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

        impl $crate::params::Params for $name {
            const ID: &'static str = $id;

            fn table() -> Vec<$crate::params::Param> {
                vec![$($crate::params::Spec::<$type>::param($spec, stringify!($field), $doc)),+]
            }

            fn read(values: &[$crate::params::Value]) -> Self {
                let &[$($field),+] = values else {
                    unreachable!("a recipe holds one value for each parameter")
                };
                Self { $($field: $crate::params::FromValue::read($field)),+ }
            }
        }
    };
}
pub(crate) use params;
