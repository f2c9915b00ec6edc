//! Figures that explain the medium. Each is drawn by the code that it explains, from that code's own tables.

mod creature;
mod head_study;
mod line;
mod plush;
mod surface;
mod writing;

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
    fn new(label: impl ToString, draw: impl Fn(&mut Sketch, u64) + 'static) -> Self {
        Self { label: label.to_string(), draw: Box::new(draw) }
    }
}

impl Row {
    fn headed(heading: impl ToString, plates: impl IntoIterator<Item = Plate>) -> Self {
        Self { heading: Some(capitalised(&heading.to_string())), plates: plates.into_iter().collect() }
    }

    fn only(plates: impl IntoIterator<Item = Plate>) -> Vec<Self> {
        vec![Self { heading: None, plates: plates.into_iter().collect() }]
    }
}

/// Every figure, in reading order. Nothing is drawn until a plate is asked to draw.
pub(crate) fn figures() -> Vec<Figure> {
    vec![
        line::pencil(),
        line::outlines(),
        surface::materials(),
        line::fur(),
        surface::shapes(),
        surface::palette(),
        writing::letters(),
        writing::traced(),
        creature::head(),
        creature::stack(),
        creature::boil(),
        plush::plush(),
        plush::face(),
    ]
}
