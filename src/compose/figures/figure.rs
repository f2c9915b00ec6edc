//! What a figure is made of: rows of small, labelled pictures.

use crate::geometry::Vec2;
use crate::keyword::capitalised;
use crate::medium::Sketch;

/// A titled group of plates.
pub(crate) struct Figure {
    pub(crate) title: &'static str,
    pub(crate) words: &'static str,
    /// The size of each plate in world units. It is drawn round the origin.
    pub(crate) plate: Vec2,
    /// How many plates stand side by side on a wide page, and on a narrow one.
    pub(crate) columns: [usize; 2],
    pub(crate) rows: Vec<Row>,
}

pub(crate) struct Row {
    pub(crate) heading: Option<String>,
    pub(crate) plates: Vec<Plate>,
}

/// Draws on a sheet, in the hand that a seed chooses.
type Draw = dyn Fn(&mut Sketch, u64);

/// One small picture.
pub(crate) struct Plate {
    pub(crate) label: String,
    pub(crate) draw: Box<Draw>,
}

impl Plate {
    pub(super) fn new(label: impl ToString, draw: impl Fn(&mut Sketch, u64) + 'static) -> Self {
        Self { label: label.to_string(), draw: Box::new(draw) }
    }
}

impl Row {
    pub(super) fn headed(heading: impl ToString, plates: impl IntoIterator<Item = Plate>) -> Self {
        Self { heading: Some(capitalised(&heading.to_string())), plates: plates.into_iter().collect() }
    }

    pub(super) fn only(plates: impl IntoIterator<Item = Plate>) -> Vec<Self> {
        vec![Self { heading: None, plates: plates.into_iter().collect() }]
    }
}
