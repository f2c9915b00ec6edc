//! The outline of many small polygons, as path data. A side that two of them share cancels out.

use std::collections::BTreeMap;
use std::fmt::Write as _;

use crate::geometry::{Vec2, simplified};

type Point = [i32; 2];

/// A ring of fewer points than this is a small mark, which needs every corner that it has.
const FEWEST_SIMPLIFIED: usize = 7;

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
        for (index, &from) in self.polygon.iter().enumerate() {
            let to = self.polygon[(index + 1) % self.polygon.len()];
            if let Some(ends) = self.sides.get_mut(&to)
                && let Some(twin) = ends.iter().position(|&end| end == from)
            {
                ends.swap_remove(twin);
            } else if from != to {
                self.sides.entry(from).or_default().push(to);
            }
        }
    }

    /// Follows the sides round, and leaves none. A point is dropped if that moves the outline by less than `tolerance`.
    pub(super) fn take(&mut self, tolerance: f32) -> String {
        let mut data = String::new();
        let mut pen = Vec2::ZERO;
        while let Some(mut ring) = self.take_ring() {
            if ring.len() >= FEWEST_SIMPLIFIED {
                let fewer = simplified(&ring, tolerance);
                // A hairline would be left with only its ends.
                if fewer.len() > 2 {
                    ring = fewer;
                }
            }
            if ring.len() > 2 {
                write_ring(&ring, pen, &mut data);
                pen = ring[0];
            }
        }
        data
    }

    fn take_ring(&mut self) -> Option<Vec<Vec2>> {
        while self.sides.first_key_value()?.1.is_empty() {
            self.sides.pop_first();
        }
        let start = *self.sides.first_key_value()?.0;
        let mut ring = Vec::new();
        let mut point = start;
        loop {
            ring.push(Vec2::from(point.map(|axis| axis as f32)));
            match self.sides.get_mut(&point).and_then(Vec::pop) {
                Some(next) if next != start => point = next,
                _ => return Some(ring),
            }
        }
    }
}

/// Writes a ring as steps from the `pen`. A minus sign parts two numbers as well as a space does.
fn write_ring(ring: &[Vec2], mut pen: Vec2, data: &mut String) {
    data.push('m');
    for &point in ring {
        for step in (point - pen).to_array().map(|axis| axis as i32) {
            if step >= 0 && !data.ends_with('m') {
                data.push(' ');
            }
            _ = write!(data, "{step}");
        }
        pen = point;
    }
    data.push('z');
}
