//! Somebody else's picture, resolved into areas and lines.

use std::sync::Arc;

use super::Dye;
use crate::geometry::{Path, Seed, Vec2};

/// A picture to be drawn again by hand, or to be worn. The `svg` feature reads one from an SVG.
///
/// It is only areas and lines in order: styles, transforms, clips, dashes and text have all been worked out. A clone is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Artwork {
    pub(crate) size: Vec2,
    /// From back to front. Their points run right and down from the picture's corner, and are joined by straight lines.
    pub(crate) elements: Arc<[Element]>,
    pub(crate) omitted: Vec<String>,
}

/// One fill, or one stroke.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Element {
    pub(crate) form: Form,
    pub(crate) dye: Dye,
    /// Each is an outer ring and its holes. None overlaps another.
    pub(crate) areas: Vec<Vec<Path>>,
    pub(crate) lines: Vec<Path>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Form {
    /// Areas. If a stroke goes round them, they need no contour of their own.
    Fill { is_stroked: bool },
    /// Lines. A stroke that is broad, or stretched, also has the areas that it covers.
    Stroke { width: f32, is_round: bool },
    /// Areas that are letters, with capitals of this height.
    Type { height: f32 },
}

impl Artwork {
    /// Its width and height, in its own pixels.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// What its SVG had that cannot be redrawn, such as `2 bitmaps` or `a filter`.
    pub fn omitted(&self) -> &[String] {
        &self.omitted
    }

    /// All that is omitted, as one sentence.
    #[cfg(feature = "package")]
    pub(crate) fn warning(&self) -> Option<String> {
        (!self.omitted.is_empty())
            .then(|| format!("left out, as it cannot be redrawn: {}", self.omitted.join("; ")))
    }
}

impl Element {
    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.areas.iter().flatten().chain(&self.lines)
    }
}

/// A seed that depends on where some paths go and on nothing else, so that no other shape can change it.
pub(super) fn seed_of(paths: &[Path], seed: Seed) -> Seed {
    let points = paths.iter().flat_map(|path| &path.knots).flat_map(|knot| knot.at.to_array());
    points.fold(seed, |seed, axis| seed.with((axis * 16.0) as i64 as u64))
}
