//! Figures that explain the medium. Each is drawn by the code that it explains, from that code's own tables.

mod creature;
mod figure;
mod head_study;
mod line;
mod plush;
mod surface;
mod writing;

pub(crate) use self::figure::Figure;

/// Every figure, in reading order. Nothing is drawn until a plate is asked to draw.
pub(crate) fn figures(typesetter: crate::text::Typesetter) -> Vec<Figure> {
    vec![
        line::pencil(),
        line::outlines(),
        surface::tools(),
        surface::inks(),
        surface::materials(),
        line::fur(),
        surface::shapes(),
        surface::palette(),
        writing::letters(),
        writing::traced(typesetter),
        creature::head(),
        creature::stack(),
        creature::boil(),
        plush::plush(),
        plush::face(),
    ]
}
