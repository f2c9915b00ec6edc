//! A stroke as the lines that a hand follows, and as the area that it covers.

use usvg::tiny_skia_path::{self, StrokeDash};
use usvg::{FillRule, LineCap, Stroke};

use super::polygons::{Areas, Cutter};
use crate::Result;
use crate::geometry::{Affine2, Path, Vec2};
use crate::medium::Form;

/// A stroke that is wider than this share of the picture may be drawn as an area.
const BROAD: f32 = 0.008;
/// Dashes that repeat within this share of the picture are a faint line.
const FINEST_DASH: f32 = 0.0004;
/// A path that spans more pictures than this is only a line, as its outline would take too long to find.
const LONGEST: f32 = 200.0;
const POINTS_A_DASH: f32 = 200.0;

pub(super) struct Stroked {
    pub(super) form: Form,
    pub(super) lines: Vec<Path>,
    pub(super) areas: Areas,
}

/// `place` carries the path to a picture whose longer side is `side`. It has areas if it is broad, or if they are `wanted`.
pub(super) fn stroked(
    cutter: &mut Cutter,
    (path, stroke): (&tiny_skia_path::Path, &Stroke),
    place: Affine2,
    clip: &Areas,
    (side, wanted): (f32, bool),
) -> Result<Stroked> {
    let zoom = place.matrix2.determinant().abs().sqrt();
    let stretch = place.x_axis.length().max(place.y_axis.length());
    let width = stroke.width().get() * zoom;
    // Curves are cut as finely as if the picture were this many pixels across.
    let fineness = stretch * 1000.0 / side;
    let dashes = stroke.dasharray().filter(|dashes| dashes.iter().sum::<f32>() * zoom > FINEST_DASH * side);
    let is_near = path.bounds().width().max(path.bounds().height()) * stretch < LONGEST * side;
    let is_broad = is_near && width * stretch / zoom > BROAD * side;
    if let Some(dashes) = dashes.filter(|_| is_broad) {
        // The outlines of dashes are paid for before they are made.
        let length: f32 = path.points().windows(2).map(|ends| ends[0].distance(ends[1])).sum();
        cutter.count(
            (POINTS_A_DASH * length / dashes.iter().sum::<f32>()).min(1e9) as usize * dashes.len() / 2,
        )?;
    }
    let dashed =
        dashes.and_then(|dashes| path.dash(&StrokeDash::new(dashes.into(), stroke.dashoffset())?, fineness));
    let path = dashed.as_ref().unwrap_or(path);

    let mut areas = Areas::new();
    let style = tiny_skia_path::Stroke { dash: None, ..stroke.to_tiny_skia() };
    if let Some(outline) = (is_broad || wanted && is_near).then(|| path.stroke(&style, fineness)).flatten() {
        let whole = cutter.areas(&outline, place, FillRule::NonZero)?;
        areas = cutter.clipped(whole, clip)?;
    }
    let mut lines = Vec::new();
    // No one pen makes a broad line that has been stretched.
    if !(is_broad && stretch > 1.2 * zoom) {
        for (mut ring, is_closed) in cutter.runs(path, place)? {
            if stroke.linecap() == LineCap::Square && !is_closed {
                for [end, inner] in [[0, 1], [ring.len() - 1, ring.len() - 2]] {
                    let at = Vec2::from(ring[end]);
                    ring[end] = (at
                        + (at - Vec2::from(ring[inner])).normalize_or_zero() * 0.5 * width.min(side))
                    .into();
                }
            }
            if stroke.linecap() != LineCap::Butt || ring.iter().any(|&point| point != ring[0]) {
                lines.extend(cutter.clipped_line((ring, is_closed), clip)?);
            }
        }
    }
    let width = width.min(if areas.is_empty() { BROAD * side } else { side });
    Ok(Stroked { form: Form::Stroke { width, is_round: stroke.linecap() == LineCap::Round }, lines, areas })
}
