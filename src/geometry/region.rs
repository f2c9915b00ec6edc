//! An area bounded by rings, indexed so that edges near a box are found in constant time.

use std::ops::Range;

use wide::{CmpGt, CmpLt, f32x4};

use super::edges::{Edges, HAIR};
use super::lanes::{Vec2x4, least};
use super::math::{greater, lesser, rounded};
use super::{Bounds, Fineness, Flattener, Path, Vec2, vec2};

/// The most points that follow one span of a path.
const MOST_STEPS: f32 = 255.0;

/// With no more fours of edges than this, it is quicker to ask them all than to choose among them.
const FEW_FOURS: usize = 8;

const BINS: usize = 32;
const LAST_BIN: u8 = BINS as u8 - 1;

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
    flattener: Flattener,
    points: Vec<Vec2>,
    rings: Vec<Range<usize>>,
    sides: Vec<[Vec2; 2]>,
    edges: Vec<Edges>,
    bounds: Bounds,
    /// 1 if the inside is mostly to the left of the edges, and otherwise −1.
    hand: f32,
    bins_per_unit: Vec2,
    /// Edges to a group; there are at most 64 groups, one to a bit.
    group: usize,
    axes: [Axis; 2],
}

impl Default for Region {
    fn default() -> Self {
        let axis = Axis { started: [0; BINS], unfinished: [0; BINS] };
        let (points, rings, sides, edges) = Default::default();
        let bounds = Bounds::around([]);
        Self {
            flattener: Flattener::default(),
            points,
            rings,
            sides,
            edges,
            bounds,
            hand: 1.0,
            bins_per_unit: Vec2::ZERO,
            group: 1,
            axes: [axis.clone(), axis],
        }
    }
}

impl Region {
    /// Takes on the shape of `paths`, each treated as closed. Call [`Self::index`] before asking what is in it.
    pub(crate) fn trace(&mut self, paths: &[Path], fineness: Fineness) {
        self.points.clear();
        self.rings.clear();
        for path in paths {
            let start = self.points.len();
            self.flattener.measure(path, fineness, MOST_STEPS);
            self.flattener.follow(&mut self.points);
            match self.points.len() - start {
                0..3 => self.points.truncate(start),
                _ => self.rings.push(start..self.points.len()),
            }
        }
        self.bounds = Bounds::around(self.points.iter().copied());
    }

    /// Pushes every point aside.
    pub(crate) fn displace(&mut self, push: impl Fn(Vec2) -> Vec2) {
        for point in &mut self.points {
            *point += push(*point);
        }
        self.bounds = Bounds::around(self.points.iter().copied());
    }

    /// Moves the rings by `offset` and builds the tables that queries read.
    pub(crate) fn index(&mut self, offset: Vec2) {
        self.points.iter_mut().for_each(|point| *point += offset);
        self.bounds = Bounds { min: self.bounds.min + offset, max: self.bounds.max + offset };
        self.bins_per_unit = BINS as f32 / self.bounds.size().max(Vec2::splat(1e-6));
        self.sides.clear();
        for ring in &self.rings {
            let ring = &self.points[ring.clone()];
            self.sides.extend(ring.windows(2).map(|pair| [pair[0], pair[1]]));
            self.sides.push([ring[ring.len() - 1], ring[0]]);
        }
        self.edges.clear();
        self.edges.extend(self.sides.chunks(4).map(Edges::new));
        let origin = self.bounds.min;
        self.hand =
            self.sides.iter().map(|&[from, to]| (from - origin).perp_dot(to - from)).sum::<f32>().signum();
        self.group = self.sides.len().div_ceil(64).max(1);
        self.axes.fill(Axis { started: [0; BINS], unfinished: [0; BINS] });
        for (bit, group) in self.sides.chunks(self.group).enumerate() {
            let reach = Bounds::around(group.as_flattened().iter().copied());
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

    pub(super) fn hand(&self) -> f32 {
        self.hand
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
        let bin = |place: f32| rounded(place - 0.5, LAST_BIN.into()) as u8;
        [bin(place.x), bin(place.y)]
    }

    /// The groups of edges that may touch a box of bins.
    #[inline]
    pub(super) fn groups_near(&self, low: [u8; 2], high: [u8; 2]) -> u64 {
        let overlapping = |axis: usize| {
            let (low, high) = (usize::from(low[axis] & LAST_BIN), usize::from(high[axis] & LAST_BIN));
            self.axes[axis].started[high] & self.axes[axis].unfinished[low]
        };
        overlapping(0) & overlapping(1)
    }

    /// Visits the edges of some groups and their neighbours, and returns about how many there were.
    #[inline(always)]
    pub(super) fn each_edge(&self, groups: u64, mut visit: impl FnMut(&Edges)) -> usize {
        // Four groups in a row make a whole number of fours.
        let pairs = groups | groups >> 1;
        let (mut fours, mut count) = ((pairs | pairs >> 2) & 0x1111_1111_1111_1111, 0);
        while fours != 0 {
            let first = fours.trailing_zeros() as usize / 4 * self.group;
            for edges in &self.edges[first..self.edges.len().min(first + self.group)] {
                visit(edges);
            }
            count += 2 * self.group;
            fours &= fours - 1;
        }
        count
    }

    /// Visits the ends of every side whose box overlaps an area.
    #[inline]
    pub(super) fn sides_in(&self, area: Bounds, mut visit: impl FnMut([Vec2; 2])) {
        self.each_edge(self.groups_in(area), |edges| {
            let mut lanes = edges.near(area).move_mask();
            while lanes != 0 {
                visit(edges.ends(lanes.trailing_zeros() as usize % 4));
                lanes &= lanes - 1;
            }
        });
    }

    /// About how many edges one question has to look at.
    pub(crate) fn effort(&self) -> usize {
        self.group * 4
    }

    /// Counts the edges to the right of a point.
    #[inline]
    pub(crate) fn contains(&self, point: Vec2) -> bool {
        let mut odd = f32x4::ZERO;
        let mut count = |edges: &Edges| odd ^= edges.right_of(Vec2x4::splat(point));
        if self.edges.len() <= FEW_FOURS {
            self.edges.iter().for_each(count);
        } else {
            let bin = self.bin(point);
            self.each_edge(self.groups_near(bin, [LAST_BIN, bin[1]]), &mut count);
        }
        is_odd(odd)
    }

    /// Whether no edge comes into a box, so that it is all inside or all outside.
    #[inline]
    pub(crate) fn is_clear(&self, area: Bounds) -> bool {
        self.groups_in(area) == 0
    }

    /// Whether anything within about `reach` of a point may be inside.
    #[inline]
    pub(crate) fn is_near(&self, point: Vec2, reach: f32) -> bool {
        let near = self.bounds.grown(reach);
        let is_by_edge = || reach > 0.0 && !self.is_clear(Bounds { min: point - reach, max: point + reach });
        (point.cmpge(near.min) & point.cmple(near.max)).all() && (is_by_edge() || self.contains(point))
    }

    #[inline]
    fn groups_in(&self, area: Bounds) -> u64 {
        self.groups_near(self.bin(area.min), self.bin(area.max))
    }

    /// How far a piece of the rim can be swept along the unit vector `way`, up to `most`, before it meets another.
    pub(crate) fn headroom(&self, [from, to]: [Vec2; 2], way: Vec2, most: f32) -> f32 {
        let span = vec2(way.dot(to - from), way.perp_dot(to - from));
        if span.y.abs() < 4.0 * HAIR {
            return 0.0;
        }
        let area = Bounds::around([from, to, from + way * most, to + way * most]);
        let lane = [lesser(span.y, 0.0) + HAIR, greater(span.y, 0.0) - HAIR];
        let (lean, mut room) = (span.x / span.y, f32x4::splat(most));
        self.each_edge(self.groups_in(area), |edges| {
            let (enters, [p, q]) = edges.in_lane(from, way, lane);
            let (p, q) = (p.x - p.y * lean, q.x - q.y * lean);
            room = (enters & p.fast_max(q).cmp_gt(10.0 * HAIR)).blend(room.fast_min(p.fast_min(q)), room);
        });
        let room = greater(least(room), 0.0);
        // On a ring that crosses itself, the inside changes hands.
        if self.contains(from.midpoint(to) + way * room * 0.5) { room } else { 0.0 }
    }

    /// Whether [`Self::chord`] is quick.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.edges.len() <= 2 * FEW_FOURS
    }

    /// How far a line through a point runs back and on before it meets an edge, in lengths of `way`, if the point is
    /// inside.
    #[inline]
    pub(crate) fn chord(&self, point: Vec2, way: Vec2) -> Option<[f32; 2]> {
        let [mut back, mut on] = [f32x4::splat(f32::MAX); 2];
        let mut odd = f32x4::ZERO;
        for edges in &self.edges {
            let (crosses, distance) = edges.across(Vec2x4::splat(point), Vec2x4::splat(way));
            let is_ahead = crosses & distance.cmp_gt(0.0);
            odd ^= is_ahead;
            on = is_ahead.blend(on.fast_min(distance), on);
            back = (crosses ^ is_ahead).blend(back.fast_min(-distance), back);
        }
        is_odd(odd).then(|| [least(back), least(on)])
    }

    /// The longest part of a straight stroke that stays inside, `clearance` from every edge to each
    /// side, as shares of the way from `from` to `to`.
    #[inline]
    pub(crate) fn free_run(&self, from: Vec2, to: Vec2, clearance: f32) -> Option<[f32; 2]> {
        let (way, length) = (to - from).normalize_and_length();
        let area = Bounds { min: from.min(to), max: from.max(to) }.grown(clearance);
        // The stroke is blocked from the first place that an edge enters its lane to the last.
        let (mut first, mut last) = (f32x4::splat(length), f32x4::ZERO);
        self.each_edge(self.groups_in(area), |edges| {
            let (enters, [p, q]) = edges.in_lane(from, way, [-clearance, clearance]);
            let (near, far) = (p.x.fast_min(q.x), p.x.fast_max(q.x));
            let blocks = enters & far.cmp_gt(0.0) & near.cmp_lt(length);
            (first, last) = (blocks.blend(first.fast_min(near), first), last.fast_max(blocks & far));
        });
        let (first, last) = (least(first), -least(-last));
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

/// Whether an odd number of a mask's lanes are set.
#[inline(always)]
fn is_odd(mask: f32x4) -> bool {
    0x6996 >> mask.move_mask() & 1 == 1
}
