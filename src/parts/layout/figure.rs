//! The sizes of a figure's parts, once its build has had its say.

use crate::geometry::Vec2;

/// Lengths are in world units.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Figure {
    /// From 0 for a toddler's proportions to 1 for an adult's, which it has at three and a half heads.
    pub(crate) grown: f32,
    /// The skull's width and height, and how many times its declared size that is.
    pub(crate) skull: Vec2,
    pub(crate) head_scale: f32,
    /// How much longer the neck is than one that does not show.
    pub(crate) neck: f32,
    /// The torso's breadth and length.
    pub(crate) torso: Vec2,
    /// From the floor to the body, and from shoulder to wrist.
    pub(crate) leg: f32,
    pub(crate) arm: f32,
    /// How thick its limbs are, as a multiple of the usual.
    pub(crate) flesh: f32,
}
