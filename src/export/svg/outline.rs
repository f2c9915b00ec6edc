//! The outline of many small polygons, as path data. A side that two of them share cancels out.

use std::collections::BTreeMap;
use std::fmt::Write as _;

use crate::geometry::Vec2;

type Point = [i32; 2];

#[derive(Default)]
pub(super) struct Outline {
    /// For each point, where the sides that leave it go.
    sides: BTreeMap<Point, Vec<Point>>,
    polygon: Vec<Point>,
}

impl Outline {
    pub(super) fn add(&mut self, polygon: impl Iterator<Item = Vec2>) {
        self.polygon.clear();
        self.polygon.extend(polygon.map(|point| point.round().to_array().map(|axis| axis as i32)));
        for (&from, &to) in
            self.polygon.iter().zip(self.polygon.iter().cycle().skip(1)).filter(|(from, to)| from != to)
        {
            let twin = self
                .sides
                .get_mut(&to)
                .and_then(|ends| ends.iter().position(|&end| end == from).map(|at| ends.swap_remove(at)));
            if twin.is_none() {
                self.sides.entry(from).or_default().push(to);
            }
        }
    }

    /// Follows the sides round, and leaves none. A point is dropped if that moves the outline by less than `tolerance`.
    pub(super) fn take(&mut self, tolerance: f32) -> String {
        let (mut data, mut pen) = (String::new(), [0, 0]);
        while let Some(mut first) = self.sides.first_entry() {
            let Some(second) = first.get_mut().pop() else {
                first.remove();
                continue;
            };
            let (mut ring, mut next) = (vec![*first.key()], Some(second));
            while let Some(point) = next.filter(|&point| point != ring[0]) {
                ring.push(point);
                next = self.sides.get_mut(&point).and_then(Vec::pop);
            }
            let ring = thinned(&ring, tolerance);
            if ring.len() > 2 {
                for (index, (from, to)) in [pen].iter().chain(&ring).zip(&ring).enumerate() {
                    for (axis, step) in [to[0] - from[0], to[1] - from[1]].into_iter().enumerate() {
                        _ = write!(
                            data,
                            "{}{step}",
                            if index + axis == 0 {
                                "m"
                            } else if step < 0 {
                                ""
                            } else {
                                " "
                            }
                        );
                    }
                }
                data.push('z');
                pen = ring[0];
            }
        }
        data
    }
}

/// A ring without the points that lie along a straight line between those that are kept.
fn thinned(ring: &[Point], tolerance: f32) -> Vec<Point> {
    let at = |index: usize| Vec2::from(ring[index % ring.len()].map(|axis| axis as f32));
    let (mut kept, mut anchor) = (vec![ring[0]], 0);
    for index in 1..ring.len() {
        let (way, length) = (at(index + 1) - at(anchor)).normalize_and_length();
        let is_on_line = |between: usize| {
            let point = at(between) - at(anchor);
            way.perp_dot(point).abs() < tolerance && (0.0..=length).contains(&way.dot(point))
        };
        // A small mark needs every corner that it has.
        if ring.len() < 7 || index - anchor > 16 || !(anchor + 1..=index).all(is_on_line) {
            kept.push(ring[index]);
            anchor = index;
        }
    }
    kept
}
