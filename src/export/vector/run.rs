//! Triangles that were drawn one after another in one colour, or as one piece. They are filled together, so no seam
//! shows between them.

use crate::geometry::Vec2;
use crate::geometry::math::lerp;

/// The step in opacity from one layer of a fade to the next, out of 255.
const FADE_STEP: f32 = 20.0;
/// The same for the steps in lightness across something opaque.
const TONE_STEP: f32 = 7.0;
/// The least room between two layers, in units of the grid.
const LAYER_GAP: f32 = 6.0;
/// How far apart colours of one fade may be, and how many triangles back an overlap is looked for.
const SAME_HUE: u8 = 10;
const LOOK_BACK: usize = 600;

#[derive(Clone, Copy)]
pub(super) struct Corner {
    /// Its place among the mesh's vertices.
    pub(super) index: u32,
    /// The same for all the corners that triangles join it to.
    pub(super) piece: u32,
    pub(super) at: Vec2,
    pub(super) color: [u8; 4],
    pub(super) glows: bool,
}

/// What triangles have to share.
#[derive(Clone, Copy, PartialEq)]
struct Ink {
    rgb: [u8; 3],
    /// None if it fades.
    alpha: Option<u8>,
    glows: bool,
}

impl Ink {
    fn of(corners: &[Corner; 3]) -> Self {
        let weights = corners.map(|corner| u32::from(corner.color[3]) + 1);
        let mean = |channel: usize| {
            let sum =
                corners.iter().zip(weights).map(|(corner, weight)| u32::from(corner.color[channel]) * weight);
            (sum.sum::<u32>() / weights.iter().sum::<u32>()) as u8
        };
        let flat = weights.iter().all(|&weight| weight == weights[0]);
        Self { rgb: [0, 1, 2].map(mean), alpha: flat.then_some(corners[0].color[3]), glows: corners[0].glows }
    }

    fn takes(self, other: Self) -> bool {
        let near = self.alpha.is_none()
            && (0..3).all(|channel| self.rgb[channel].abs_diff(other.rgb[channel]) <= SAME_HUE);
        self == other || near && (None, self.glows) == (other.alpha, other.glows)
    }
}

/// One of the flat fills that add up to a run.
pub(super) struct Layer {
    /// The least depth that it takes in.
    threshold: f32,
    pub(super) rgb: [u8; 3],
    /// From 0 to 1.
    pub(super) opacity: f32,
}

pub(super) struct Run {
    ink: Ink,
    /// Whether it is opaque, and goes from one colour to another.
    is_graded: bool,
    /// All turning the same way.
    triangles: Vec<[Corner; 3]>,
}

impl Run {
    /// Adds a triangle to the last of some runs, or else starts another.
    pub(super) fn add(runs: &mut Vec<Self>, mut corners: [Corner; 3]) {
        let [a, b, c] = places(&corners);
        let ink = Ink::of(&corners);
        if ink.alpha == Some(0) {
            return;
        }
        if (b - a).perp_dot(c - a) < 0.0 {
            corners.swap(1, 2);
        }
        // Within a fill nothing is laid twice, but where faint marks cross they have to deepen.
        let middle = (a + b + c) / 3.0;
        let covers = |[a, b, c]: &[Corner; 3]| {
            [(a, b), (b, c), (c, a)]
                .iter()
                .all(|(from, to)| (to.at - from.at).perp_dot(middle - from.at) > 0.0)
        };
        let crosses =
            |run: &Self| ink.alpha != Some(255) && run.triangles.iter().rev().take(LOOK_BACK).any(covers);
        let is_graded =
            ink.alpha == Some(255) && corners.iter().any(|corner| corner.color != corners[0].color);
        let goes_on = |run: &Self| {
            [ink.alpha, run.ink.alpha] == [Some(255); 2]
                && run.triangles.last().is_some_and(|last| last[0].piece == corners[0].piece)
        };
        match runs.last_mut() {
            Some(run) if goes_on(run) => {
                run.is_graded |= is_graded || ink != run.ink;
                run.triangles.push(corners);
            }
            Some(run) if !is_graded && !run.is_graded && run.ink.takes(ink) && !crosses(run) => {
                run.triangles.push(corners)
            }
            _ => runs.push(Self { ink, is_graded, triangles: vec![corners] }),
        }
    }

    pub(super) fn glows(&self) -> bool {
        self.ink.glows
    }

    pub(super) fn points(&self) -> impl Iterator<Item = Vec2> {
        self.triangles.iter().flat_map(places)
    }

    /// Those that hide what is behind them.
    pub(super) fn solid_triangles(&self) -> impl Iterator<Item = [Vec2; 3]> {
        let is_solid = self.ink.alpha == Some(255) && !self.ink.glows;
        self.triangles.iter().filter(move |_| is_solid).map(places)
    }

    /// Keeps the marks of which some triangle `shows`. A mark is kept whole, as it would be left with a ragged edge.
    pub(super) fn retain_marks(&mut self, shows: impl Fn([Vec2; 3]) -> bool) {
        // A mark's vertices lie together, so it is a span of them that no other overlaps.
        let span = |corners: &[Corner; 3]| {
            let [a, b, c] = corners.map(|corner| corner.index);
            [a.min(b).min(c), a.max(b).max(c)]
        };
        self.triangles.sort_by_key(span);
        let mut reached = 0;
        let is_joined = |before: &[Corner; 3], next: &[Corner; 3]| {
            reached = span(before)[1].max(reached);
            span(next)[0] <= reached
        };
        let marks = self.triangles.chunk_by(is_joined);
        let shown = marks.filter(|mark| mark.iter().map(places).any(&shows));
        self.triangles = shown.flatten().copied().collect();
    }

    /// What its layers part corners by, from 0 to 255: how opaque they are, or else how dark.
    fn depth(&self, corner: &Corner) -> f32 {
        let [r, g, b, alpha] = corner.color.map(f32::from);
        if self.is_graded { 255.0 - (0.3 * r + 0.5 * g + 0.2 * b) } else { alpha }
    }

    /// How many layers there is room for, over some `range` of depth. The grain of a pencil goes from clear to solid
    /// within a pixel or two, and would be all outlines.
    fn room(&self, range: f32) -> usize {
        let mut distance = 0.0;
        let mut change = 1.0;
        for [a, b, c] in &self.triangles {
            distance += a.at.distance(b.at).max(a.at.distance(c.at));
            let depths = [a, b, c].map(|corner| self.depth(corner));
            change += depths.into_iter().fold(0.0, f32::max) - depths.into_iter().fold(255.0, f32::min);
        }
        (range * distance / change / LAYER_GAP) as usize
    }

    /// From back to front. The first is the whole of it, and each of the rest lies inside the last.
    pub(super) fn layers(&self) -> Vec<Layer> {
        let depths = || self.triangles.iter().flatten().map(|corner| self.depth(corner));
        let least = depths().fold(255.0, f32::min);
        let range = depths().fold(least, f32::max) - least;
        if self.is_graded { self.bands(least, range) } else { self.glazes(least, range) }
    }

    /// Faint layers of one colour.
    fn glazes(&self, least: f32, range: f32) -> Vec<Layer> {
        let count = (libm::ceilf(range / FADE_STEP) as usize).clamp(1, self.room(range).max(2));
        let step = range / count as f32;
        let mut reached = 0.0;
        let mut layers = Vec::new();
        for layer in 0..=count {
            let wanted = least + step * layer as f32;
            if wanted - reached >= 0.5 {
                let opacity = (wanted - reached) / if self.ink.glows { 255.0 } else { 255.0 - reached };
                layers.push(Layer { threshold: wanted - 0.5 * step, rgb: self.ink.rgb, opacity });
                reached = wanted;
            }
        }
        layers
    }

    /// Opaque layers, each darker than the last. One that is only a few triangles, such as a tuft, has just one.
    fn bands(&self, least: f32, range: f32) -> Vec<Layer> {
        let count = ((range / TONE_STEP) as usize).min(self.room(range)).min(self.triangles.len() / 3).max(1);
        let step = range / count as f32;
        let band = |layer: usize| {
            let threshold = least + step * layer as f32;
            // The mean colour by area, or the steep edge of a marking would tint a broad highlight that is as light.
            let mut sums = [0.0; 4];
            for [a, b, c] in &self.triangles {
                for (from, to) in [(a, b), (b, c), (c, a)] {
                    let (start, rise) = (self.depth(from), self.depth(to) - self.depth(from));
                    // A level side is wholly in the band or out of it.
                    let rise = if rise == 0.0 { f32::EPSILON } else { rise };
                    let [enters, leaves] =
                        [threshold, threshold + step].map(|depth| ((depth - start) / rise).clamp(0.0, 1.0));
                    let area = from.at.distance_squared(to.at) * (leaves - enters).abs();
                    for (channel, sum) in sums.iter_mut().enumerate() {
                        let [from, to] = [from, to].map(|corner| f32::from(corner.color[channel]));
                        *sum += area * lerp(from, to, 0.5 * (enters + leaves));
                    }
                }
            }
            let mean = [0, 1, 2].map(|channel| (255.0 * sums[channel] / sums[3] + 0.5) as u8);
            Layer { threshold, rgb: if sums[3] > 0.0 { mean } else { self.ink.rgb }, opacity: 1.0 }
        };
        (0..count).map(band).collect()
    }

    /// The part of each triangle that is in a layer.
    pub(super) fn parts_in(&self, layer: &Layer) -> impl Iterator<Item = impl Iterator<Item = Vec2>> {
        let over = |corner: Corner| (corner.at, self.depth(&corner) - layer.threshold);
        self.triangles.iter().map(move |triangle| above_zero(triangle.map(over)))
    }
}

fn places(corners: &[Corner; 3]) -> [Vec2; 3] {
    corners.map(|corner| corner.at)
}

/// The part of a triangle where a number, which is given at each corner, is not below zero.
fn above_zero(corners: [(Vec2, f32); 3]) -> impl Iterator<Item = Vec2> {
    (0..3).flat_map(move |index| {
        let (from, to) = (corners[index], corners[(index + 1) % 3]);
        // Measured from the lower end, so that the triangle on the other side finds the very same point.
        let (low, high) = if from.1 < to.1 { (from, to) } else { (to, from) };
        let crossing = (low.1 < 0.0 && high.1 >= 0.0).then(|| low.0.lerp(high.0, low.1 / (low.1 - high.1)));
        (from.1 >= 0.0).then_some(from.0).into_iter().chain(crossing)
    })
}

#[cfg(test)]
#[test]
fn the_edge_of_a_marking_does_not_tint_a_coat_that_is_as_light() {
    use crate::geometry::vec2;

    let (blue, cream, dark) = ([160, 210, 235, 255], [250, 240, 210, 255], [200, 120, 60, 255]);
    let mut runs = Vec::new();
    let mut add = |size: f32, colors: [[u8; 4]; 3]| {
        let places = [Vec2::ZERO, vec2(size, 0.0), vec2(0.0, size)];
        let corner = |n: usize| Corner { index: 0, piece: 0, at: places[n], color: colors[n], glows: false };
        Run::add(&mut runs, [0, 1, 2].map(corner));
    };
    add(200.0, [blue; 3]);
    for _ in 0..30 {
        add(20.0, [cream, dark, dark]);
    }
    let depth = runs[0].depth(&runs[0].triangles[0][0]);
    let layers = runs[0].layers();
    let coat = layers.iter().rfind(|layer| layer.threshold <= depth).unwrap().rgb;
    assert!(layers.len() > 3);
    assert!((0..3).all(|channel| coat[channel].abs_diff(blue[channel]) <= 8), "{coat:?}");
}
