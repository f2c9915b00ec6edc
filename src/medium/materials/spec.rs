//! What each material has to say for itself, and the shade that they share.

use crate::geometry::Color;
use crate::medium::brush::Brush;

/// A material's answers.
pub(in crate::medium) struct Medium {
    /// Marks over the base, to be clipped.
    pub(in crate::medium) texture: fn(&mut Brush),
    /// What those marks come to when they run together.
    pub(in crate::medium) blur: fn(&Brush) -> Color,
    /// The crescent away from the light, to be clipped.
    pub(in crate::medium) shade: fn(&mut Brush),
    /// Marks that cross the edge, by no more than `bleed`.
    pub(in crate::medium) spill: fn(&mut Brush),
    pub(in crate::medium) bleed: f32,
    /// How hard it presses on skin, where a mass is 1.
    pub(in crate::medium) skin: f32,
    /// Whether construction lines show under it.
    pub(in crate::medium) underdraw: bool,
    pub(in crate::medium) edge: Edge,
}

/// How a material draws a contour. `weight`, `breath` and `grit` multiply the usual pencil's.
pub(in crate::medium) struct Edge {
    pub(in crate::medium) weight: f32,
    pub(in crate::medium) breath: f32,
    pub(in crate::medium) grit: f32,
    /// How much heavier the line is in shadow.
    pub(in crate::medium) lean: f32,
    /// How much of the fill's own deep tone is in the ink.
    pub(in crate::medium) tint: f32,
    /// Whether a broken line keeps its ghosts.
    pub(in crate::medium) ghosts: bool,
}

/// A glaze that deepens the ground, and any pattern on it, by about `strength` times the usual shade.
pub(super) fn shadow(brush: &Brush, strength: f32) -> Color {
    brush.color.deeper(0.8).with_alpha(strength * if brush.color.is_dark() { 0.5 } else { 0.2 })
}
