//! What a shape is filled with.

use super::tools::Tool;
use super::{Density, Ground, Material, Pattern};
use crate::geometry::{Color, Vec2};

/// A colour, a material and how it is laid.
///
/// ```
/// use menagerie::{Blob, Color, Material, Paint, Pattern, Sketch};
///
/// let spotted = Paint::new(Color::hex(0xd9694a), Material::Oil).with_pattern(Pattern::Dots, Color::ink());
/// Sketch::new(1).shape(&Blob::new([0.0, 0.0], [0.3, 0.2]).path(), &spotted);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub(super) color: Color,
    pub(super) material: Material,
    pub(super) density: Density,
    pub(super) ground: Ground,
    pub(super) pattern: Option<(Pattern, Color)>,
    pub(super) offset: Vec2,
    pub(super) shaded: bool,
    pub(super) skin: bool,
    pub(super) spills: bool,
    /// On a bare ground, the least share of its colour that is rubbed in under the marks.
    pub(super) body: f32,
    /// How far its marks miss the edge, as a share of how far the tool's usually do.
    pub(super) haste: f32,
}

impl Paint {
    /// A shaded mass at the middle density.
    pub fn new(color: Color, material: Material) -> Self {
        let (density, shaded) = (Density::Scribble, material != Material::Flat);
        Self {
            color,
            material,
            density,
            ground: Ground::Filled,
            pattern: None,
            offset: Vec2::ZERO,
            shaded,
            skin: false,
            spills: true,
            body: 0.0,
            haste: 1.0,
        }
    }

    /// One colour with nothing laid on it.
    pub fn flat(color: Color) -> Self {
        Self::new(color, Material::Flat)
    }

    /// Sets how many marks the material lays on a filled ground, and which marks on a bare one.
    #[must_use]
    pub fn with_density(self, density: Density) -> Self {
        Self { density, ..self }
    }

    /// Chooses what lies under the marks. It is [`Ground::Filled`] unless set. [`Material::Flat`] is a plain fill
    /// on either.
    ///
    /// ```
    /// use menagerie::{Blob, Color, Ground, Material, Paint, Sketch};
    ///
    /// let wax = Paint::new(Color::hex(0xd9694a), Material::Crayon).with_ground(Ground::Bare);
    /// Sketch::new(1).shape(&Blob::new([0.0, 0.0], [0.3, 0.2]).path(), &wax);
    /// ```
    #[must_use]
    pub fn with_ground(self, ground: Ground) -> Self {
        Self { ground, ..self }
    }

    /// The tool that draws all of it, unless it is a fill with a texture.
    pub(super) fn tool(&self) -> Option<&'static Tool> {
        let is_textured =
            self.ground == Ground::Filled && !matches!(self.material, Material::Crayon | Material::Line);
        self.material.tool().filter(|_| !is_textured)
    }

    /// Lays a pattern over the material.
    #[must_use]
    pub fn with_pattern(self, pattern: Pattern, color: Color) -> Self {
        Self { pattern: Some((pattern, color)), ..self }
    }

    /// Prints the colour off register by this much. The gap that it leaves holds a paler tint.
    #[must_use]
    pub fn with_offset(self, offset: impl Into<Vec2>) -> Self {
        Self { offset: offset.into(), ..self }
    }

    /// Chooses whether a crescent of deeper tone lies on the side away from the upper left.
    #[must_use]
    pub fn with_shading(self, shaded: bool) -> Self {
        Self { shaded, ..self }
    }

    /// The same paint, kept inside the line.
    pub(crate) fn tidy(self) -> Self {
        Self { spills: false, ..self }
    }

    /// The same paint, with a share of its colour rubbed in, so that a picture keeps its colours on a bare ground.
    pub(crate) fn with_body(self, body: f32) -> Self {
        Self { body, ..self }
    }

    /// Chooses the lighter touch that the material uses on a face.
    #[must_use]
    pub fn with_skin(self, skin: bool) -> Self {
        Self { skin, ..self }
    }
}
