//! A typeface: whatever can shape characters into glyphs, and say what each glyph covers.

use std::ops::Range;
use std::sync::Arc;

use crate::geometry::{SampleGrid, Vec2};

/// Glyphs are rasterised at this size whatever size they are drawn at, so their outlines never change.
pub(crate) const EM_PX: f32 = 96.0;

pub(crate) type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

pub(crate) trait Face: Send + Sync {
    /// The glyphs of a run of a line, from left to right.
    fn shape(&self, line: &str, run: Range<usize>, backward: bool) -> Option<Vec<Glyph>>;

    /// Nothing for a glyph with no outline, such as a space.
    fn coverage(&self, glyph: u16) -> Option<Coverage>;

    /// The font file that it is in, and its place there.
    #[cfg(feature = "svg")]
    fn file(&self) -> Option<(Bytes, u32)> {
        None
    }
}

/// A glyph in a run. Lengths are in ems.
pub(crate) struct Glyph {
    pub(crate) id: u16,
    pub(crate) offset: Vec2,
    pub(crate) advance: f32,
}

/// How much of each pixel a glyph covers.
#[derive(Clone, Debug, Default)]
pub(crate) struct Coverage {
    /// The field's lower left corner, in pixels from the glyph's origin.
    pub(crate) corner: [i32; 2],
    pub(crate) field: SampleGrid,
}

impl Coverage {
    pub(super) fn size(&self) -> [i32; 2] {
        [self.field.width, self.field.samples.len() / self.field.width.max(1)].map(|side| side as i32)
    }
}
