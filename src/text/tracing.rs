//! From placed glyphs to outlines. Glyphs that touch are traced as one, so joined scripts show no seams.

use std::collections::HashMap;
use std::sync::Arc;

use super::face::{Coverage, EM_PX};
use super::shaping::{BOX_ADVANCE, Placed};
use crate::geometry::{Path, SampleGrid, Vec2, vec2};

/// How far a simplified outline may stray, in pixels of coverage.
const TOLERANCE_PX: f32 = 0.4;
/// The most glyphs that are traced as one, which bounds the work on an endless word or a tower of accents.
const MOST_JOINED: usize = 16;

/// A face's address and one of its glyphs.
type GlyphKey = (usize, u16);

/// Glyphs that touch, each with its corner in pixels.
type Joined = Vec<(GlyphKey, [i32; 2])>;

/// Outlines that belong together: a letter, or several that touch.
#[derive(Clone, Debug)]
pub(crate) struct Blot {
    /// In ems.
    pub(crate) at: Vec2,
    /// Each is an outer ring and its holes, in ems from `at`.
    pub(crate) shapes: Arc<[Vec<Path>]>,
}

/// Remembers what it has rasterised and traced, as a long text repeats itself.
#[derive(Default)]
pub(super) struct Tracer {
    coverages: HashMap<GlyphKey, Option<Coverage>>,
    traced: HashMap<Joined, Arc<[Vec<Path>]>>,
    pub(super) blots: Vec<Blot>,
}

impl Tracer {
    /// Traces a line whose left end is at `start`.
    pub(super) fn line(&mut self, glyphs: &[Placed], start: Vec2) {
        // The glyphs of the blot that is being gathered, each with its corner in pixels, and its right edge.
        let (mut joined, mut edge) = (Vec::new(), i32::MIN);
        for Placed { glyph, at } in glyphs {
            let Some((face, glyph)) = glyph else {
                self.blots.push(Blot { at: start + *at, shapes: Arc::new([missing_box()]) });
                continue;
            };
            let key = (Arc::as_ptr(face).addr(), *glyph);
            let Some(coverage) = self.coverages.entry(key).or_insert_with(|| face.coverage(*glyph)) else {
                continue;
            };
            let corner = [0, 1].map(|axis| libm::roundf(at[axis] * EM_PX) as i32 + coverage.corner[axis]);
            let right = corner[0] + coverage.size()[0];
            if corner[0] > edge || joined.len() == MOST_JOINED {
                self.trace(std::mem::take(&mut joined), start);
            }
            joined.push((key, corner));
            edge = edge.max(right);
        }
        self.trace(joined, start);
    }

    fn trace(&mut self, mut joined: Joined, start: Vec2) {
        let least = |axis: usize| joined.iter().map(|(_, corner)| corner[axis]).min();
        let (Some(x), Some(y)) = (least(0), least(1)) else { return };
        for (_, corner) in &mut joined {
            *corner = [corner[0] - x, corner[1] - y];
        }
        let shapes = self.traced.entry(joined).or_insert_with_key(|joined| {
            let glyphs =
                joined.iter().filter_map(|(key, corner)| Some((self.coverages.get(key)?.as_ref()?, *corner)));
            let in_ems =
                |shape: Vec<Path>| shape.into_iter().map(|ring| ring.mapped(|px| px / EM_PX)).collect();
            summed(glyphs).shapes(TOLERANCE_PX).into_iter().map(in_ems).collect()
        });
        self.blots.push(Blot { at: start + vec2(x as f32, y as f32) / EM_PX, shapes: shapes.clone() });
    }
}

/// The coverage of several glyphs together, each with its corner at a pixel.
fn summed<'a>(glyphs: impl Iterator<Item = (&'a Coverage, [i32; 2])> + Clone) -> SampleGrid {
    let reach = |axis: usize| glyphs.clone().map(|(glyph, corner)| corner[axis] + glyph.size()[axis]).max();
    let [width, height] = [0, 1].map(|axis| reach(axis).unwrap_or(0) as usize);
    let mut samples = vec![0_u8; width * height];
    for (Coverage { field, .. }, [x, y]) in glyphs {
        for (row, from) in (y as usize..).zip(field.samples.chunks(field.width.max(1))) {
            let to = &mut samples[row * width + x as usize..];
            for (to, from) in to.iter_mut().zip(from) {
                *to = to.saturating_add(*from);
            }
        }
    }
    SampleGrid { width, samples }
}

fn missing_box() -> Vec<Path> {
    let frame = |inset: f32| {
        let (left, right, bottom, top) = (0.09 + inset, BOX_ADVANCE - 0.09 - inset, inset, 0.71 - inset);
        Path::line([[left, bottom], [right, bottom], [right, top], [left, top]]).closed()
    };
    vec![frame(0.0), frame(0.06)]
}
