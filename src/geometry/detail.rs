//! Levels of detail.

/// How finely a drawing is cut into triangles: a power of two of pixels per world unit.
///
/// A coarser level leaves small marks out and moves none.
///
/// ```
/// assert_eq!(menagerie::Detail::for_scale(300.0).pixels_per_unit(), 256);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Detail(u16);

impl Detail {
    /// The level nearest to a scale, from 16 to 4096 pixels a unit. A standing biped is about 1 unit tall.
    pub fn for_scale(pixels_per_unit: f32) -> Self {
        let mut level = 16;
        while level < 4096 && f32::from(level) * std::f32::consts::SQRT_2 < pixels_per_unit {
            level *= 2;
        }
        Self(level)
    }

    /// The scale that this level is made for.
    pub fn pixels_per_unit(self) -> u32 {
        self.0.into()
    }

    /// The level below, for what is drawn so loosely that a truer curve would not show.
    pub(crate) fn coarser(self) -> Self {
        Self(self.0 / 2)
    }

    /// The size of a pixel, in world units.
    pub(crate) fn pixel(self) -> f32 {
        1.0 / f32::from(self.0)
    }

    /// How far a flattened curve may stray from the true one, in world units.
    pub(crate) fn tolerance(self) -> f32 {
        0.22 * self.pixel()
    }
}

impl Default for Detail {
    /// 512 pixels a unit.
    fn default() -> Self {
        Self(512)
    }
}
