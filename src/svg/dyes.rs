//! An SVG's paints as dyes.

use usvg::{BaseGradient, Paint, SpreadMethod};

use super::colors::pigment;
use super::polygons::affine;
use crate::geometry::{Affine2, Vec2, vec2};
use crate::medium::{Dye, Gradient, Spread};

/// Nothing for a pattern. `place` carries the shape to the picture.
pub(super) fn dye(paint: &Paint, opacity: f32, place: Affine2) -> Option<Dye> {
    match paint {
        Paint::Color(color) => Some(Dye::Plain(pigment(*color, opacity))),
        Paint::LinearGradient(linear) => {
            let start = vec2(linear.x1(), linear.y1());
            let way = vec2(linear.x2(), linear.y2()) - start;
            graded(linear, opacity, place, Affine2::from_cols(way, way.perp(), start), None)
        }
        Paint::RadialGradient(radial) => {
            let (middle, radius) = (vec2(radial.cx(), radial.cy()), radial.r().get());
            let focus = ((vec2(radial.fx(), radial.fy()) - middle) / radius).clamp_length_max(0.98);
            graded(
                radial,
                opacity,
                place,
                Affine2::from_cols(Vec2::X * radius, Vec2::Y * radius, middle),
                Some(focus),
            )
        }
        Paint::Pattern(_) => None,
    }
}

/// `unit` carries a gradient of length 1 to this one.
fn graded(
    base: &BaseGradient,
    opacity: f32,
    place: Affine2,
    unit: Affine2,
    focus: Option<Vec2>,
) -> Option<Dye> {
    let stop =
        |stop: &usvg::Stop| (stop.offset().get(), pigment(stop.color(), stop.opacity().get() * opacity));
    let stops = Vec::from_iter(base.stops().iter().map(stop));
    let forward = place * affine(base.transform()) * unit;
    if !forward.matrix2.determinant().is_normal() || !forward.inverse().is_finite() {
        return Some(Dye::Plain(stops.last()?.1));
    }
    let spread = match base.spread_method() {
        SpreadMethod::Pad => Spread::Pad,
        SpreadMethod::Reflect => Spread::Reflect,
        SpreadMethod::Repeat => Spread::Repeat,
    };
    stops.first()?;
    Some(Dye::Graded(Box::new(Gradient { axes: forward.inverse(), focus, spread, stops })))
}
