//! Levels of detail.

use super::Fineness;

/// How finely a drawing is cut into triangles: a power of two of pixels per world unit.
///
/// Curves are followed to within a fraction of a pixel. A coarser level leaves small marks out, or fades them into
/// their fill.
///
/// ```
/// assert_eq!(menagerie::Detail::for_scale(300.0).pixels_per_unit(), 256);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Detail {
    level: u16,
    is_close: bool,
    is_smooth: bool,
}

impl Detail {
    /// The level nearest to a scale, from 16 to 4096 pixels a unit. A standing biped is about 1 unit tall.
    pub fn for_scale(pixels_per_unit: f32) -> Self {
        let mut level = 16;
        while level < 4096 && f32::from(level) * std::f32::consts::SQRT_2 < pixels_per_unit {
            level *= 2;
        }
        Self { level, is_close: false, is_smooth: false }
    }

    /// The same kind of marks, for another scale.
    pub(crate) fn rescaled(self, pixels_per_unit: f32) -> Self {
        Self { level: Self::for_scale(pixels_per_unit).level, ..self }
    }

    /// The same marks on truer curves, for what may be shown at twice the scale that it is made for.
    pub(crate) fn close_up(self) -> Self {
        Self { is_close: true, ..self }
    }

    pub(crate) fn is_close(self) -> bool {
        self.is_close
    }

    /// The same marks with clean edges and no grain, for what is to be written as a few curves.
    pub(crate) fn smooth(self) -> Self {
        Self { is_smooth: true, is_close: true, ..self }
    }

    /// The level for eyes, nose and mouth. Curves may be enlarged, so however few their marks, these stay fine.
    pub(crate) fn for_features(self) -> Self {
        if self.is_smooth { Self { level: self.level.max(256), ..self } } else { self }
    }

    pub(crate) fn is_smooth(self) -> bool {
        self.is_smooth
    }

    /// Whether curves have run short of room, so that each mark has to be worth its bytes.
    pub(crate) fn is_sparing(self) -> bool {
        self.is_smooth && self.is_tiny()
    }

    /// The scale that this level is made for.
    pub fn pixels_per_unit(self) -> u32 {
        self.level.into()
    }

    /// The size of a pixel, in world units.
    pub(crate) fn pixel(self) -> f32 {
        1.0 / f32::from(self.level)
    }

    /// How far the edge of a mark may miss the edge of its shape, in world units.
    pub(crate) fn slack(self) -> f32 {
        self.pixel() * if self.is_small() { 0.6 } else { 0.3 }
    }

    /// How closely a curve is followed. In a small picture a hand's own wobble hides more.
    pub(crate) fn fineness(self) -> Fineness {
        self.sagging(if self.is_small() { 0.45 } else { 0.3 })
    }

    /// The same for what is drawn so loosely that a truer curve would not show.
    pub(crate) fn loosely(self) -> Fineness {
        self.sagging(if self.is_small() { 0.56 } else { 0.5 })
    }

    /// So many pixels of error in a curve, in world units.
    pub(crate) fn sag(self, pixels: f32) -> f32 {
        let share = match (self.is_smooth, self.is_close) {
            (true, _) => f32::from(self.level.min(1024)) / 1024.0,
            (false, true) => 0.4,
            (false, false) => 1.0,
        };
        pixels * self.pixel() * share
    }

    fn sagging(self, sag_px: f32) -> Fineness {
        let [tight_px, sag_px] = if self.is_minute() { [0.42, 0.62] } else { [0.24, sag_px] };
        Fineness { tight_sag: self.sag(tight_px), ..Fineness::of_sag(self.sag(sag_px)) }
    }

    /// Whether a picture is no larger than a creature is on a board, where features have only a few pixels each.
    pub(crate) fn is_small(self) -> bool {
        self.level <= 128
    }

    /// Whether a picture is so small that grain and hatching would only be noise in it.
    pub(crate) fn is_tiny(self) -> bool {
        self.level <= 64
    }

    /// Whether a creature is one of a crowd, with every mark well under a pixel wide. Marks fade into their fills.
    pub(crate) fn is_minute(self) -> bool {
        self.level <= 32
    }
}

impl Default for Detail {
    /// 512 pixels a unit.
    fn default() -> Self {
        Self { level: 512, is_close: false, is_smooth: false }
    }
}
