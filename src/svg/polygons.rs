//! Curves as polygons, and the sums that are done on those: fill rules, clips and holes.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::clip::FloatClip;
use i_overlay::float::simplify::SimplifyShape;
use i_overlay::float::single::SingleFloatOverlay;
use i_overlay::string::clip::ClipRule;
use usvg::Transform;
use usvg::tiny_skia_path::{self, PathSegment};

use crate::geometry::math::bezier;
use crate::geometry::{Affine2, Bounds, Path, Vec2, vec2};
use crate::{Error, Result};

pub(super) type Ring = Vec<[f32; 2]>;
/// Each is an outer ring and its holes.
pub(super) type Areas = Vec<Vec<Ring>>;

/// A curve is followed to within these shares of the picture and of its own size.
const PICTURE_SAG: f32 = 1.0 / 5000.0;
const OWN_SAG: f32 = 1.0 / 700.0;
/// No point is further off than this many pictures.
const REACH: f32 = 2000.0;
/// Nor is any corner of a clip further than this, past which polygons cannot be cut.
const FURTHEST: f32 = 1e12;
const MOST_POINTS: usize = 3_000_000;
const MOST_CROSSINGS: usize = 200_000;
const MOST_COMPARISONS: usize = 600_000_000;

pub(super) fn affine(Transform { sx, kx, ky, sy, tx, ty }: Transform) -> Affine2 {
    Affine2::from_cols_array(&[sx, ky, kx, sy, tx, ty])
}

pub(super) fn bounds<'a>(rings: impl IntoIterator<Item = &'a Ring>) -> Bounds {
    Bounds::around(rings.into_iter().flatten().map(|&point| point.into()))
}

/// The point, brought no further than a limit from the origin. What is not a number is at the limit.
fn within(point: Vec2, limit: f32) -> Vec2 {
    point.map(|axis| if axis.abs() < limit { axis } else { limit.copysign(axis) })
}

pub(super) fn rectangle(Bounds { min, max }: Bounds, place: Affine2) -> Ring {
    [min, min.with_x(max.x), max, max.with_x(min.x)]
        .map(|corner| within(place.transform_point2(corner), FURTHEST).into())
        .into()
}

/// Makes polygons for one picture, and keeps count of the work.
pub(super) struct Cutter {
    side: f32,
    points: usize,
    crossings: usize,
    comparisons: usize,
}

impl Cutter {
    pub(super) fn new(size: Vec2) -> Self {
        Self { side: size.max_element(), points: 0, crossings: 0, comparisons: 0 }
    }

    pub(super) fn count(&mut self, points: usize) -> Result<()> {
        self.points += points;
        match self.points > MOST_POINTS {
            true => Err(Error::limit(
                "the SVG, with its curves followed and its clips applied,",
                "3 million points",
            )),
            false => Ok(()),
        }
    }

    /// Each run of a path as points in the picture, and whether it is closed.
    pub(super) fn runs(&mut self, path: &tiny_skia_path::Path, place: Affine2) -> Result<Vec<(Ring, bool)>> {
        let limit = REACH * self.side;
        let at = |point: tiny_skia_path::Point| within(place.transform_point2(vec2(point.x, point.y)), limit);
        let own = Bounds::around(path.points().iter().copied().map(at)).size().max_element();
        let sag = (self.side * PICTURE_SAG).min(own * OWN_SAG).max(self.side * 1e-5);
        let mut runs = Vec::<(Ring, bool)>::new();
        for segment in path.segments() {
            if let PathSegment::MoveTo(start) = segment {
                runs.push((vec![at(start).into()], false));
            }
            let Some((ring, is_closed)) = runs.last_mut() else { continue };
            let from = Vec2::from(ring[ring.len() - 1]);
            let cubic @ [a, b, c, d] = match segment {
                PathSegment::LineTo(to) => {
                    [from, from.lerp(at(to), 1.0 / 3.0), from.lerp(at(to), 2.0 / 3.0), at(to)]
                }
                PathSegment::QuadTo(pull, to) => {
                    [from, from.lerp(at(pull), 2.0 / 3.0), at(to).lerp(at(pull), 2.0 / 3.0), at(to)]
                }
                PathSegment::CubicTo(first, second, to) => [from, at(first), at(second), at(to)],
                PathSegment::Close | PathSegment::MoveTo(_) => {
                    *is_closed = segment == PathSegment::Close;
                    continue;
                }
            };
            let bend = (a - 2.0 * b + c).length().max((b - 2.0 * c + d).length());
            let steps = ((0.75 * bend / sag).sqrt() as usize).min(255) + 1;
            ring.extend((1..steps).map(|step| bezier(cubic, step as f32 / steps as f32).to_array()));
            ring.push(d.into());
            self.count(steps)?;
        }
        runs.retain(|(ring, is_closed)| ring.len() > 1 || *is_closed);
        Ok(runs)
    }

    /// What a path covers under a fill rule.
    pub(super) fn areas(
        &mut self,
        path: &tiny_skia_path::Path,
        place: Affine2,
        rule: usvg::FillRule,
    ) -> Result<Areas> {
        let rings = Vec::from_iter(self.runs(path, place)?.into_iter().map(|(ring, _)| ring));
        self.check_tangle(&rings)?;
        Ok(rings.simplify_shape(if rule == usvg::FillRule::EvenOdd {
            FillRule::EvenOdd
        } else {
            FillRule::NonZero
        }))
    }

    /// Crossings grow as the square of a path's length, so they are counted before any is worked out.
    fn check_tangle(&mut self, rings: &[Ring]) -> Result<()> {
        let side = |ring: &Ring, index: usize| {
            let [a, b] = [index, (index + 1) % ring.len()].map(|end| Vec2::from(ring[end]));
            if a.x < b.x { [a, b] } else { [b, a] }
        };
        let mut sides =
            Vec::from_iter(rings.iter().flat_map(|ring| (0..ring.len()).map(move |index| side(ring, index))));
        sides.sort_unstable_by(|one, other| one[0].x.total_cmp(&other[0].x));
        let parts =
            |[a, b]: [Vec2; 2], [c, d]: [Vec2; 2]| (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0;
        for (index, &one) in sides.iter().enumerate() {
            for &other in sides[index + 1..].iter().take_while(|other| other[0].x < one[1].x) {
                self.comparisons += 1;
                self.crossings += usize::from(parts(one, other) && parts(other, one));
            }
            if self.crossings > MOST_CROSSINGS || self.comparisons > MOST_COMPARISONS {
                return Err(Error::limit("the tangle of the SVG's outlines", "200,000 crossings"));
            }
        }
        Ok(())
    }

    pub(super) fn combined(&mut self, one: &Areas, other: &Areas, rule: OverlayRule) -> Result<Areas> {
        self.count(one.iter().chain(other).flatten().map(Vec::len).sum::<usize>() / 8)?;
        Ok(one.overlay(other, rule, FillRule::NonZero))
    }

    pub(super) fn clipped(&mut self, areas: Areas, clip: &Areas) -> Result<Areas> {
        if holds(clip, bounds(areas.iter().flatten())) {
            Ok(areas)
        } else {
            self.combined(&areas, clip, OverlayRule::Intersect)
        }
    }

    /// The parts of a run that are inside a clip.
    pub(super) fn clipped_line(
        &mut self,
        (mut ring, is_closed): (Ring, bool),
        clip: &Areas,
    ) -> Result<Vec<Path>> {
        if holds(clip, bounds([&ring])) {
            return Ok(vec![if is_closed { Path::line(ring).closed() } else { Path::line(ring) }]);
        }
        self.count(clip.iter().flatten().map(Vec::len).sum::<usize>() / 8)?;
        self.check_tangle(std::slice::from_ref(&ring))?;
        ring.extend(is_closed.then_some(ring[0]));
        let pieces =
            ring.clip_by(clip, FillRule::NonZero, ClipRule { invert: false, boundary_included: true });
        Ok(pieces.into_iter().map(Path::line).collect())
    }
}

/// Whether a clip is a rectangle that a box lies in, as most are.
fn holds(clip: &Areas, Bounds { min, max }: Bounds) -> bool {
    let [area] = &clip[..] else { return false };
    let outer = bounds(area);
    let is_corner =
        |&point: &[f32; 2]| (Vec2::from(point).cmpeq(outer.min) | Vec2::from(point).cmpeq(outer.max)).all();
    area.len() == 1
        && area[0].len() == 4
        && area[0].iter().all(is_corner)
        && outer.contains(min)
        && outer.contains(max)
}

pub(super) fn paths(areas: Areas) -> Vec<Vec<Path>> {
    let area = |rings: Vec<Ring>| Vec::from_iter(rings.into_iter().map(|ring| Path::line(ring).closed()));
    areas.into_iter().map(area).filter(|rings| rings.iter().all(|ring| ring.knots.len() > 2)).collect()
}
