//! An artwork cut down to what a recipe needs of it.

use super::{Artwork, Dye, Element, Form};
use crate::geometry::{Affine2, Bounds, Path, Vec2, simplified};

/// The length of its longer side. Every point is then on a whole number.
const SIDE: f32 = 1000.0;
const TOLERANCE: f32 = 1.0;
/// A stroke at least this wide is kept as an area, and any other as lines.
const BROAD: f32 = 70.0;

impl Artwork {
    /// The same picture with no empty border and no more points than show, unless there is nothing in it.
    pub(crate) fn fitted(&self) -> Option<Self> {
        let points = self.elements.iter().flat_map(Element::paths).flat_map(|path| &path.knots);
        let Bounds { min, max } = Bounds::around(points.map(|knot| knot.at));
        let zoom = SIDE / (max - min).max_element();
        let place = Affine2::from_scale(Vec2::splat(zoom)) * Affine2::from_translation(-min);
        let elements = Vec::from_iter(self.elements.iter().filter_map(|element| element.fitted(place)));
        let size = ((max - min) * zoom).map(libm::roundf).max(Vec2::ONE);
        (zoom.is_normal() && zoom > 0.0 && !elements.is_empty()).then(|| Self {
            size,
            elements: elements.into(),
            omitted: Vec::new(),
        })
    }
}

impl Element {
    fn fitted(&self, place: Affine2) -> Option<Self> {
        let length = |length: f32| (libm::roundf(length * place.x_axis.x * 10.0) / 10.0).max(0.1);
        let form = match self.form {
            Form::Stroke { width, is_round } => Form::Stroke { width: length(width), is_round },
            Form::Type { height } => Form::Type { height: length(height) },
            fill => fill,
        };
        let is_line = matches!(form, Form::Stroke { width, .. } if width < BROAD || self.areas.is_empty())
            && !self.lines.is_empty();
        let area = |rings: &Vec<Path>| {
            let mut rings = rings.iter().map(|ring| coarse(ring, place));
            let outer = rings.next().filter(|ring| ring.knots.len() > 2)?;
            Some([outer].into_iter().chain(rings.filter(|ring| ring.knots.len() > 2)).collect())
        };
        let mut dye = self.dye.clone();
        if let Dye::Graded(gradient) = &mut dye {
            gradient.axes *= place.inverse();
        }
        let areas = Vec::from_iter(self.areas.iter().filter(|_| !is_line).filter_map(area));
        let lines = Vec::from_iter(self.lines.iter().filter(|_| is_line).map(|line| coarse(line, place)));
        (!areas.is_empty() || !lines.is_empty()).then_some(Self { form, dye, areas, lines })
    }
}

fn coarse(path: &Path, place: Affine2) -> Path {
    let points = Vec::from_iter(path.knots.iter().map(|knot| place.transform_point2(knot.at)));
    let mut kept = simplified(&points, TOLERANCE);
    kept.extend(points.last().filter(|_| !path.closed));
    let mut whole = Vec::from_iter(kept.into_iter().map(|point| point.map(libm::roundf) + 0.0));
    whole.dedup();
    if path.closed { Path::line(whole).closed() } else { Path::line(whole) }
}
