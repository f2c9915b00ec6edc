//! The values of every parameter of every part.

use std::ops::{Index, IndexMut, Range};

use super::declaration::Params;
use super::value::Value;

/// Each part's id, and where its values lie.
pub(crate) type Spans = [(&'static str, Range<usize>)];

/// One value for each parameter, part after part.
#[derive(Clone, Debug)]
pub(crate) struct Values {
    spans: &'static Spans,
    list: Vec<Value>,
}

impl Values {
    /// It is filled by pushing, in order, so that a roll can look at the parts before it.
    pub(crate) fn empty(spans: &'static Spans) -> Self {
        Self { spans, list: Vec::with_capacity(spans.last().map_or(0, |(_, span)| span.end)) }
    }

    pub(crate) fn push(&mut self, value: Value) {
        self.list.push(value);
    }

    /// One part's values, typed.
    pub(crate) fn part<P: Params>(&self) -> P {
        let (_, span) =
            self.spans.iter().find(|(id, _)| *id == P::ID).expect("every part is in the registry");
        P::read(&self.list[span.clone()])
    }

    pub(crate) fn as_slice(&self) -> &[Value] {
        &self.list
    }
}

impl Index<usize> for Values {
    type Output = Value;

    fn index(&self, index: usize) -> &Value {
        &self.list[index]
    }
}

impl IndexMut<usize> for Values {
    fn index_mut(&mut self, index: usize) -> &mut Value {
        &mut self.list[index]
    }
}
