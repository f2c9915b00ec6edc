//! Makes a stretch of a drawing tile, by laying what is drawn round its start over its end.
//!
//! ```text
//!   the drawing   ------------------------------.         .------    Each is whole wherever the other
//!                                                \       /           fades, so what is opaque stays
//!   the copy                                   .-----------.         opaque, and a line lifts and lands
//!                                             /             \        again as it would by hand.
//!                 ------|----------------------------|-----------
//!                     start                         end
//! ```

use super::builder::{Mark, Triangle};
use super::math::lerp;
use super::{MeshBuilder, Vertex};

/// Some of an axis, and the share of its opacity that a vertex keeps at each end of that.
type Band = [(f32, f32); 2];

/// A stretch of an axis that is to tile.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seam {
    pub(crate) axis: usize,
    pub(crate) start: f32,
    pub(crate) end: f32,
    pub(crate) reach: f32,
}

impl MeshBuilder {
    /// Makes all that is drawn since `mark` the same at `end` along an axis as at `start`. Nothing changes further than
    /// `reach` from `end`.
    pub(crate) fn tile(&mut self, mark: Mark, Seam { axis, start, end, reach }: Seam) {
        let triangles = self.triangles.split_off(mark.triangles);
        let [flat, half] = [0.2 * reach, 0.6 * reach];
        let kept = [
            [(f32::MIN, 1.0), (end - half, 1.0)],
            [(end - half, 1.0), (end - flat, 0.0)],
            [(end + flat, 0.0), (end + half, 1.0)],
            [(end + half, 1.0), (f32::MAX, 1.0)],
        ];
        let copied = [
            [(start - reach, 0.0), (start - half, 1.0)],
            [(start - half, 1.0), (start + half, 1.0)],
            [(start + half, 1.0), (start + reach, 0.0)],
        ];
        for (bands, shift) in [(&kept[..], 0.0), (&copied[..], end - start)] {
            for &triangle in &triangles {
                let corners = triangle.corners.map(|corner| self.vertices[corner as usize]);
                let is_clear =
                    |side: f32| corners.iter().all(|corner| side * (corner.position[axis] - end) > half);
                if shift == 0.0 && (is_clear(1.0) || is_clear(-1.0)) {
                    self.triangles.push(triangle);
                    continue;
                }
                for &band in bands {
                    self.lay_part(&corners, triangle.frames, axis, band, shift);
                }
            }
        }
    }

    /// Lays the part of a triangle that is in a band, moved along the axis.
    fn lay_part(&mut self, corners: &[Vertex], frames: u32, axis: usize, [from, to]: Band, shift: f32) {
        let along = |vertex: &Vertex| vertex.position[axis];
        if corners.iter().all(|corner| along(corner) < from.0)
            || corners.iter().all(|corner| along(corner) > to.0)
        {
            return;
        }
        let first = self.next();
        for mut vertex in cut(&cut(corners, |vertex| along(vertex) - from.0), |vertex| to.0 - along(vertex)) {
            let share = if from.1 == to.1 {
                1.0
            } else {
                lerp(from.1, to.1, (along(&vertex) - from.0) / (to.0 - from.0))
            };
            vertex.color[3] = (f32::from(vertex.color[3]) * share) as u16;
            vertex.position[axis] += shift;
            self.vertices.push(vertex);
        }
        let fan = (first + 2..self.next()).map(|last| Triangle { corners: [first, last - 1, last], frames });
        self.triangles.extend(fan);
    }
}

/// The part of a convex polygon where `depth`, which is linear, is above 0.
fn cut(polygon: &[Vertex], depth: impl Fn(&Vertex) -> f32) -> Vec<Vertex> {
    let mut kept = Vec::new();
    for (index, from) in polygon.iter().enumerate() {
        let to = &polygon[(index + 1) % polygon.len()];
        kept.extend((depth(from) > 0.0).then_some(*from));
        if (depth(from) > 0.0) != (depth(to) > 0.0) {
            let t = depth(from) / (depth(from) - depth(to));
            let color = std::array::from_fn(|channel| {
                lerp(from.color[channel].into(), to.color[channel].into(), t) as u16
            });
            kept.push(Vertex { position: from.position.lerp(to.position, t), color, ..*from });
        }
    }
    kept
}
