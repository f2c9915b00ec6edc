//! How a parameter is declared and rolled. Nothing here knows any part.

mod declaration;
mod dice;
mod value;
mod values;

pub(crate) use declaration::{Param, Params, Spec, any, chance, choice, color, number, own_color, params};
pub(crate) use dice::{Die, WEIGHT, Weighted, pick};
pub(crate) use value::{FromValue, Kind, Value};
pub(crate) use values::{Spans, Values};
