//! An area bounded by rings, indexed so that edges near a box are found in constant time.

use std::ops::Range;

use super::{Bounds, Path, Vec2};

const BINS: usize = 64;

/// For one axis: which groups of edges start by each bin, and which end in it or later.
/// A group overlaps a range of bins when it is in both sets.
#[derive(Clone, Debug)]
struct Axis {
    started: [u64; BINS],
    unfinished: [u64; BINS],
}

/// The area inside an odd number of rings.
#[derive(Clone, Debug)]
pub(crate) struct Region {
    points: Vec<Vec2>,
    rings: Vec<Range<usize>>,
    edges: Vec<[Vec2; 2]>,
    bounds: Bounds,
    bins_per_unit: Vec2,
    /// Edges to a group; there are at most 64 groups, one to a bit.
    group: usize,
    axes: [Axis; 2],
}

impl Default for Region {
    fn default() -> Self {
        let axis = Axis { started: [0; BINS], unfinished: [0; BINS] };
        let (points, rings, edges) = Default::default();
        let bounds = Bounds::around([]);
        Self { points, rings, edges, bounds, bins_per_unit: Vec2::ZERO, group: 1, axes: [axis.clone(), axis] }
    }
}

impl Region {
    /// Takes on the shape of `paths`, each treated as closed. Call [`Self::index`] before any query.
    pub(crate) fn trace(&mut self, paths: &[Path], tolerance: f32) {
        self.points.clear();
        self.rings.clear();
        for path in paths {
            let start = self.points.len();
            path.flatten(tolerance, &mut self.points);
            match self.points.len() - start {
                0..3 => self.points.truncate(start),
                _ => self.rings.push(start..self.points.len()),
            }
        }
        self.bounds = Bounds::around(self.points.iter().copied());
    }

    /// Moves the rings by `offset` and builds the tables that queries read.
    pub(crate) fn index(&mut self, offset: Vec2) {
        self.points.iter_mut().for_each(|point| *point += offset);
        self.bounds = Bounds { min: self.bounds.min + offset, max: self.bounds.max + offset };
        self.bins_per_unit = BINS as f32 / self.bounds.size().max(Vec2::splat(1e-6));
        self.edges.clear();
        for ring in &self.rings {
            let ring = &self.points[ring.clone()];
            self.edges.extend(ring.windows(2).map(|pair| [pair[0], pair[1]]));
            self.edges.push([ring[ring.len() - 1], ring[0]]);
        }
        self.group = self.edges.len().div_ceil(64).max(1);
        self.axes.fill(Axis { started: [0; BINS], unfinished: [0; BINS] });
        for (bit, group) in self.edges.chunks(self.group).enumerate() {
            let reach = Bounds::around(group.iter().flatten().copied());
            let (low, high) = (self.bin(reach.min), self.bin(reach.max));
            for (index, axis) in self.axes.iter_mut().enumerate() {
                axis.started[low[index]] |= 1 << bit;
                axis.unfinished[high[index]] |= 1 << bit;
            }
        }
        for axis in &mut self.axes {
            for bin in 1..BINS {
                axis.started[bin] |= axis.started[bin - 1];
                axis.unfinished[BINS - 1 - bin] |= axis.unfinished[BINS - bin];
            }
        }
    }

    pub(crate) fn bounds(&self) -> Bounds {
        self.bounds
    }

    pub(crate) fn rings(&self) -> impl ExactSizeIterator<Item = &[Vec2]> {
        self.rings.iter().map(|ring| &self.points[ring.clone()])
    }

    /// Twice the area over the perimeter: the radius of a disc, or the width of a strip.
    pub(crate) fn thickness(&self) -> f32 {
        let (mut area, mut perimeter) = (0.0_f32, 1e-9);
        for ring in self.rings() {
            let sides = ring.iter().zip(ring.iter().cycle().skip(1));
            area = area.max(sides.clone().map(|(a, b)| (*a - ring[0]).perp_dot(*b - *a)).sum::<f32>().abs());
            perimeter += sides.map(|(a, b)| a.distance(*b)).sum::<f32>();
        }
        area / perimeter
    }

    #[inline]
    pub(super) fn bin(&self, point: Vec2) -> [usize; 2] {
        let place = (point - self.bounds.min) * self.bins_per_unit;
        [place.x, place.y].map(|c| usize::from(c as u8).min(BINS - 1))
    }

    /// The groups of edges that may touch a box of bins.
    #[inline]
    pub(super) fn groups_near(&self, low: [usize; 2], high: [usize; 2]) -> u64 {
        let [x, y] = &self.axes;
        x.started[high[0]] & x.unfinished[low[0]] & y.started[high[1]] & y.unfinished[low[1]]
    }

    #[inline]
    pub(super) fn each_edge(&self, mut groups: u64, mut visit: impl FnMut([Vec2; 2])) {
        while groups != 0 {
            let start = groups.trailing_zeros() as usize * self.group;
            self.edges[start..(start + self.group).min(self.edges.len())]
                .iter()
                .for_each(|&edge| visit(edge));
            groups &= groups - 1;
        }
    }

    /// Counts the edges to the right of a point.
    #[inline]
    pub(crate) fn contains(&self, point: Vec2) -> bool {
        let bin = self.bin(point);
        let mut inside = false;
        self.each_edge(self.groups_near(bin, [BINS - 1, bin[1]]), |[a, b]| {
            let straddles = (a.y > point.y) != (b.y > point.y);
            inside ^= straddles & (((b - a).perp_dot(point - a) > 0.0) == (b.y > a.y));
        });
        inside
    }

    /// Whether anything within about `reach` of a point may be inside.
    #[inline]
    pub(crate) fn is_near(&self, point: Vec2, reach: f32) -> bool {
        let near = self.bounds.grown(reach);
        point.cmpge(near.min).all()
            && point.cmple(near.max).all()
            && (self.groups_near(self.bin(point - reach), self.bin(point + reach)) != 0
                || self.contains(point))
    }
}
