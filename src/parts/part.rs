//! What a part does with its parameters.

use super::base::Base;
use super::layout::Layout;
use super::look::{Colors, Hand, Pelt, Surface};
use super::pen::Pen;
use super::state::State;
use crate::params::{Params, Value, Values};

/// A set of parameters that can be drawn.
pub(crate) trait Part: Params {
    /// Whether it is best seen in a picture of the head alone.
    #[cfg_attr(not(feature = "app"), expect(dead_code, reason = "only galleries and the editor ask"))]
    const ON_HEAD: bool = false;
    /// Whether it cannot be seen from behind.
    const ON_FACE: bool = false;
    /// Whether it is heard rather than seen.
    const HEARD: bool = false;
    /// Whether it belongs to a soft toy, rather than to a drawn creature.
    const PLUSH: bool = false;
    /// Whether a soft toy's picture depends on it, though it is a drawn creature's part.
    const SHARED: bool = false;

    /// Suits a roll of the species' dice to the parts that come before this one.
    fn fitted(_param: &str, rolled: Value, _before: &Values, _base: Base) -> Value {
        rolled
    }

    /// The values of a state that change this part's drawing; the rest are left at rest.
    /// The part is baked once for each different answer.
    fn state(_whole: State) -> State {
        State::REST
    }

    /// Places the part's bones and draws on them. A part that only holds values draws nothing.
    fn draw(&self, _pen: &mut Pen, _on: &Layout) {}
}

impl Part for Surface {}

/// A soft toy's emotes and its card are in its ink and its hand.
impl Part for Colors {
    const SHARED: bool = true;
}

impl Part for Hand {
    const SHARED: bool = true;
}

impl Part for Pelt {
    const PLUSH: bool = true;
}
