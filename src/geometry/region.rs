//! An area bounded by rings, indexed so that edges near a box are found in constant time.

use std::ops::Range;

use super::{Bounds, Path, Vec2, vec2};

const BINS: usize = 64;
const LAST_BIN: u8 = BINS as u8 - 1;

/// For one axis: which groups of edges start by each bin, and which end in it or later.
/// A group overlaps a range of bins when it is in both sets.
#[derive(Clone, Debug)]
struct Axis {
    started: [u64; BINS],
    unfinished: [u64; BINS],
}

/// One side of a ring.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) start: Vec2,
    pub(super) end: Vec2,
    /// A unit vector.
    pub(super) way: Vec2,
    pub(super) length: f32,
}

impl Edge {
    fn new(start: Vec2, end: Vec2) -> Self {
        let (way, length) = (end - start).normalize_and_length();
        Self { start, end, way, length }
    }

    /// How far a point is to the left of the edge's line.
    #[inline]
    pub(super) fn side(&self, point: Vec2) -> f32 {
        self.way.perp_dot(point - self.start)
    }
}

/// The area inside an odd number of rings.
#[derive(Clone, Debug)]
pub(crate) struct Region {
    points: Vec<Vec2>,
    rings: Vec<Range<usize>>,
    edges: Vec<Edge>,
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
    /// Takes on the shape of `paths`, each treated as closed. Call [`Self::index`] before asking what is in it.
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
            self.edges.extend(ring.windows(2).map(|pair| Edge::new(pair[0], pair[1])));
            self.edges.push(Edge::new(ring[ring.len() - 1], ring[0]));
        }
        self.group = self.edges.len().div_ceil(64).max(1);
        self.axes.fill(Axis { started: [0; BINS], unfinished: [0; BINS] });
        for (bit, group) in self.edges.chunks(self.group).enumerate() {
            let reach = Bounds::around(group.iter().flat_map(|edge| [edge.start, edge.end]));
            let (low, high) = (self.bin(reach.min), self.bin(reach.max));
            for (index, axis) in self.axes.iter_mut().enumerate() {
                axis.started[usize::from(low[index])] |= 1 << bit;
                axis.unfinished[usize::from(high[index])] |= 1 << bit;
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
            let (mut before, mut swept) = (ring[ring.len() - 1], 0.0);
            for &point in ring {
                swept += (before - ring[0]).perp_dot(point - before);
                perimeter += before.distance(point);
                before = point;
            }
            area = area.max(swept.abs());
        }
        area / perimeter
    }

    #[inline]
    pub(super) fn bin(&self, point: Vec2) -> [u8; 2] {
        let place = (point - self.bounds.min) * self.bins_per_unit;
        [place.x, place.y].map(|c| (c as u8).min(LAST_BIN))
    }

    /// The groups of edges that may touch a box of bins.
    #[inline]
    pub(super) fn groups_near(&self, low: [u8; 2], high: [u8; 2]) -> u64 {
        let overlapping = |axis: usize| {
            let [low, high] = [low, high].map(|bins| usize::from(bins[axis] & LAST_BIN));
            self.axes[axis].started[high] & self.axes[axis].unfinished[low]
        };
        overlapping(0) & overlapping(1)
    }

    /// Visits the edges of some groups, and returns how many there were.
    #[inline]
    pub(super) fn each_edge(&self, mut groups: u64, mut visit: impl FnMut(&Edge)) -> usize {
        let mut count = 0;
        while groups != 0 {
            let first = groups.trailing_zeros() as usize;
            match self.group {
                1 => visit(&self.edges[first]),
                size => self.edges.iter().skip(first * size).take(size).for_each(&mut visit),
            }
            count += self.group;
            groups &= groups - 1;
        }
        count
    }

    /// About how many edges one question has to look at.
    pub(crate) fn effort(&self) -> usize {
        self.group * 4
    }

    /// Counts the edges to the right of a point.
    #[inline]
    pub(crate) fn contains(&self, point: Vec2) -> bool {
        let bin = self.bin(point);
        let mut inside = false;
        self.each_edge(self.groups_near(bin, [LAST_BIN, bin[1]]), |edge| {
            let straddles = (edge.start.y > point.y) != (edge.end.y > point.y);
            inside ^= straddles & ((edge.side(point) > 0.0) == (edge.end.y > edge.start.y));
        });
        inside
    }

    /// Whether no edge comes into a box, so that it is all inside or all outside.
    #[inline]
    pub(crate) fn is_clear(&self, area: Bounds) -> bool {
        self.groups_near(self.bin(area.min), self.bin(area.max)) == 0
    }

    /// Whether anything within about `reach` of a point may be inside.
    #[inline]
    pub(crate) fn is_near(&self, point: Vec2, reach: f32) -> bool {
        let near = self.bounds.grown(reach);
        point.cmpge(near.min).all()
            && point.cmple(near.max).all()
            && (!self.is_clear(Bounds { min: point - reach, max: point + reach }) || self.contains(point))
    }

    /// Visits the part of each edge near `area` that lies in a lane, measured from `origin` along
    /// the unit vector `way` and to its left.
    #[inline]
    fn each_in_lane(
        &self,
        area: Bounds,
        origin: Vec2,
        way: Vec2,
        [low, high]: [f32; 2],
        mut visit: impl FnMut([Vec2; 2]),
    ) {
        self.each_edge(self.groups_near(self.bin(area.min), self.bin(area.max)), |edge| {
            let [a, b] =
                [edge.start, edge.end].map(|end| vec2(way.dot(end - origin), way.perp_dot(end - origin)));
            if ((a.y < high) | (b.y < high)) & ((a.y > low) | (b.y > low)) {
                let slope = (b.x - a.x) / if a.y == b.y { 1.0 } else { b.y - a.y };
                visit([a, b].map(|end| {
                    let y = if end.y < low {
                        low
                    } else if end.y > high {
                        high
                    } else {
                        end.y
                    };
                    vec2(end.x + (y - end.y) * slope, y)
                }));
            }
        });
    }

    /// How far a piece of the rim can be swept along the unit vector `way`, up to `most`, before it meets another.
    pub(crate) fn headroom(&self, [from, to]: [Vec2; 2], way: Vec2, most: f32) -> f32 {
        const HAIR: f32 = 1e-5;
        let span = vec2(way.dot(to - from), way.perp_dot(to - from));
        if span.y.abs() < 4.0 * HAIR {
            return 0.0;
        }
        let area = Bounds::around([from, to, from + way * most, to + way * most]);
        let (lane, mut room) = ([span.y.min(0.0) + HAIR, span.y.max(0.0) - HAIR], most);
        self.each_in_lane(area, from, way, lane, |ends| {
            let [p, q] = ends.map(|end| end.x - end.y * span.x / span.y);
            if p.max(q) > 10.0 * HAIR {
                room = room.min(p.min(q).max(0.0));
            }
        });
        // On a ring that crosses itself, the inside changes hands.
        if self.contains(from.midpoint(to) + way * room * 0.5) { room } else { 0.0 }
    }

    /// The longest part of a straight stroke that stays inside, `clearance` from every edge to each
    /// side, as shares of the way from `from` to `to`.
    #[inline]
    pub(crate) fn free_run(&self, from: Vec2, to: Vec2, clearance: f32) -> Option<[f32; 2]> {
        let (way, length) = (to - from).normalize_and_length();
        let area = Bounds { min: from.min(to), max: from.max(to) }.grown(clearance);
        // The stroke is blocked from the first place that an edge enters its lane to the last.
        let (mut first, mut last) = (length, 0.0_f32);
        self.each_in_lane(area, from, way, [-clearance, clearance], |[p, q]| {
            if p.x.max(q.x) > 0.0 && p.x.min(q.x) < length {
                (first, last) = (first.min(p.x.min(q.x)), last.max(p.x.max(q.x)));
            }
        });
        let runs = if first > length - last {
            [[0.0, first], [last, length]]
        } else {
            [[last, length], [0.0, first]]
        };
        let is_free = |&[start, end]: &[f32; 2]| {
            end - start > 2.0 * clearance && self.contains(from + way * (start + end) * 0.5)
        };
        runs.into_iter().find(is_free).map(|run| run.map(|distance| distance / length))
    }
}
