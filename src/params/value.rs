//! What a parameter may hold, and how that is typed and written.

use crate::geometry::Color;
use crate::keyword::{self, Keyword, excerpt};
use crate::{Error, Result};

const AUTO: &str = "auto";

/// What a parameter may hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Number {
        min: f32,
        max: f32,
    },
    Flag,
    Choice(&'static [&'static str]),
    Color,
    /// A colour, or `auto` to leave it to another parameter.
    OwnColor,
}

/// What a parameter does hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Value {
    Number(f32),
    Flag(bool),
    Choice(usize),
    Color(Color),
    Auto,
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
            Self::OwnColor if keyword::plain(text) == AUTO => Ok(Value::Auto),
            Self::Color | Self::OwnColor => Color::from_digits(text).map(Value::Color),
        }
    }

    /// The same, but a colour may be written in any way that CSS has.
    pub(crate) fn parse_freely(self, text: &str) -> Result<Value> {
        self.parse(text)
            .or_else(|error| if self.is_color() { text.parse().map(Value::Color) } else { Err(error) })
    }

    pub(crate) fn is_color(self) -> bool {
        matches!(self, Self::Color | Self::OwnColor)
    }

    /// Writes a value so that [`Self::parse`] reads it back.
    pub(crate) fn text(self, value: Value) -> String {
        match (value, self) {
            (Value::Choice(index), Self::Choice(names)) => names[index].to_owned(),
            (Value::Choice(index), _) => index.to_string(),
            (Value::Number(number), _) => number.to_string(),
            (Value::Flag(flag), _) => flag.to_string(),
            (Value::Color(color), _) => color.to_string(),
            (Value::Auto, _) => AUTO.to_owned(),
        }
    }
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

impl FromValue for Option<Color> {
    fn read(value: Value) -> Self {
        if let Value::Color(color) = value { Some(color) } else { None }
    }
}

impl<T: Keyword> FromValue for T {
    fn read(value: Value) -> Self {
        T::ALL[if let Value::Choice(index) = value { index } else { 0 }]
    }
}
