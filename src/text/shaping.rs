//! From a line of characters to placed glyphs: direction, faces, joining and kerning.

use std::ops::Range;
use std::sync::Arc;

use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::face::{Face, Glyph};
use super::fonts::{Faces, is_neutral};
use crate::geometry::{Vec2, vec2};

/// How much room the box for a missing character takes, in ems.
pub(super) const BOX_ADVANCE: f32 = 0.72;

/// A glyph of a face, or else the box that stands for a missing character.
pub(super) struct Placed {
    pub(super) glyph: Option<(Arc<dyn Face>, u16)>,
    /// In ems from the line's left end.
    pub(super) at: Vec2,
}

/// Glyphs from left to right.
#[derive(Default)]
pub(super) struct Line {
    pub(super) glyphs: Vec<Placed>,
    /// In ems.
    pub(super) width: f32,
    pub(super) right_to_left: bool,
}

/// Characters that are shaped together: one face, one script.
struct Run {
    range: Range<usize>,
    face: Option<Arc<dyn Face>>,
    script: Option<Script>,
}

impl Line {
    pub(super) fn new(text: &str, faces: &Faces) -> Self {
        if text.is_empty() {
            return Self::default();
        }
        let bidi = ParagraphBidiInfo::new(text, None);
        let mut line = Self { right_to_left: bidi.paragraph_level.is_rtl(), ..Self::default() };
        let (levels, stretches) = bidi.visual_runs(0..text.len());
        let clusters: Vec<_> = text.grapheme_indices(true).collect();
        for stretch in stretches {
            let backward = levels[stretch.start].is_rtl();
            let mut runs = runs(&clusters, stretch, faces);
            if backward {
                runs.reverse();
            }
            for run in &runs {
                line.append(text, run, backward);
            }
        }
        line
    }

    fn append(&mut self, text: &str, Run { range, face, .. }: &Run, backward: bool) {
        let Some(glyphs) = face.as_ref().and_then(|face| face.shape(text, range.clone(), backward)) else {
            self.glyphs.push(Placed { glyph: None, at: vec2(self.width, 0.0) });
            self.width += BOX_ADVANCE;
            return;
        };
        for Glyph { id, offset, advance } in glyphs {
            self.glyphs.push(Placed {
                glyph: face.clone().map(|face| (face, id)),
                at: vec2(self.width, 0.0) + offset,
            });
            self.width += advance;
        }
    }
}

/// Cuts a stretch of one direction into runs, in reading order. Each missing character is a run of its own.
fn runs(clusters: &[(usize, &str)], stretch: Range<usize>, faces: &Faces) -> Vec<Run> {
    let mut runs = Vec::<Run>::new();
    let first = clusters.partition_point(|(start, _)| *start < stretch.start);
    for &(start, cluster) in clusters[first..].iter().take_while(|(start, _)| *start < stretch.end) {
        let range = start..start + cluster.len();
        let script = cluster.chars().find(|&c| !is_neutral(c)).map(|c| c.script());
        let carries_on = |run: &&mut Run| match (&run.face, faces.get(cluster)) {
            (_, None) => true,
            (Some(ours), Some(Some(theirs))) => {
                Arc::ptr_eq(ours, theirs) && run.script.zip(script).is_none_or(|(a, b)| a == b)
            }
            _ => false,
        };
        match (runs.last_mut().filter(carries_on), faces.get(cluster)) {
            (Some(run), _) => (run.range.end, run.script) = (range.end, run.script.or(script)),
            (None, Some(face)) => runs.push(Run { range, face: face.clone(), script }),
            (None, None) => {}
        }
    }
    runs
}
