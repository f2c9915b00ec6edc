//! What the materials paint with: ways to place marks on a shape.
//!
//! Each is keyed by its place on a lattice or along the rim, so no level of detail moves one.

use std::ops::Range;

use super::nib::Step;
use super::rim::{Rim, RimPoint};
use super::{Density, Ground, LIGHT, Palette};
use crate::geometry::math::{direction, lerp, smoothstep, wave};
use crate::geometry::{
    Bounds, Clipper, Color, Detail, Fan, Filler, Mark, MeshBuilder, Region, Rng, Seed, Vec2, Vertex, vec2,
};

/// The least area, in square pixels, of a piece of shade.
const SLIGHTEST_PX: f32 = 1.5;

/// A round place, such as an eye, where marks thin out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Calm {
    pub(crate) at: Vec2,
    pub(crate) radius: f32,
}

/// A lattice of places for marks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice {
    /// The angle of its rows, in radians.
    pub(super) angle: f32,
    /// The gap along a row, and between rows.
    pub(super) gap: Vec2,
    /// How far a place may stray, as a share of each gap.
    pub(super) jitter: Vec2,
    /// How far a mark reaches from its place.
    pub(super) reach: f32,
}

impl Lattice {
    /// Places scattered evenly, with no rows to be seen.
    pub(super) fn loose(gap: f32, reach: f32) -> Self {
        Self { angle: 0.4, gap: Vec2::splat(gap), jitter: Vec2::splat(0.5), reach }
    }
}

/// A place for one mark.
pub(super) struct Spot {
    pub(super) at: Vec2,
    /// The unit direction of the lattice's rows.
    pub(super) way: Vec2,
    /// How hard to press here, from 0 to 1.
    pub(super) pressure: f32,
    pub(super) rng: Rng,
}

/// One material at work on one shape.
pub(super) struct Brush<'a> {
    pub(super) builder: &'a mut MeshBuilder,
    /// How much of the colour has to hold everywhere, from 0 to 1.
    pub(super) body: f32,
    pub(super) clipper: &'a mut Clipper,
    pub(super) fan: &'a mut Fan,
    pub(super) filler: &'a mut Filler,
    pub(super) steps: &'a mut Vec<Step>,
    /// The longest side of a fill's triangle, on something that bends.
    pub(super) grain: Option<f32>,
    pub(super) palette: Palette,
    pub(super) ground: Ground,
    pub(super) density: Density,
    pub(super) skin: bool,
    /// Whether the colour is one that the ink stands for.
    pub(super) inked: bool,
    /// Whether marks are held to the shape, or may spill over its edge.
    pub(super) confined: bool,
    pub(super) region: &'a Region,
    pub(super) rim: &'a mut Rim,
    pub(super) calm: &'a [Calm],
    pub(super) seed: Seed,
    pub(super) detail: Detail,
    pub(super) frames: usize,
    pub(super) boils: bool,
    /// The vertices of the shape's fill, which marks too fine to see are faded into.
    pub(super) fill: Range<usize>,
    /// The ground.
    pub(super) color: Color,
    /// The density, from 0.34 to 1.
    pub(super) amount: f32,
    /// 1 on a mass, less on skin.
    pub(super) pressure: f32,
    /// The gloom at the origin, and how fast it lifts along each axis.
    pub(super) dusk: (f32, Vec2),
    pub(super) haste: f32,
    /// This shape's own turn of the wrist, in radians.
    pub(super) swing: f32,
}

impl Brush<'_> {
    /// A seed for the next run of marks.
    pub(super) fn fresh(&mut self) -> Seed {
        self.seed = self.seed.with(0);
        self.seed.with(1)
    }

    /// Lets the marks that `lay` places boil: each is missing from at most one frame, so the texture
    /// shimmers without flashing, at a third of the cost of drawing it three times.
    pub(super) fn boiling(&mut self, lay: impl FnOnce(&mut Self)) {
        self.boils = true;
        lay(self);
        self.boils = false;
        self.builder.show_in(None);
    }

    /// Chooses the frames that the next mark shows in. Returns `false` if none of them is being inked.
    #[inline]
    fn takes(&mut self, seed: Seed) -> bool {
        if !self.boils {
            return true;
        }
        let missing = seed.bits() as usize & 3;
        self.builder.hide_in(missing);
        missing > 0 || self.frames > 1
    }

    /// Cuts what was laid since `start` to the shape.
    #[inline]
    pub(super) fn confine(&mut self, start: Mark) {
        let area = Bounds::around(self.builder.since(start).iter().map(|vertex| vertex.position));
        if self.confined && !(self.region.is_clear(area) && self.region.contains(area.center())) {
            self.clipper.clip(self.builder, start, self.region, self.detail.slack());
        }
    }

    /// Whether a mark of this size would show.
    pub(super) fn shows(&self, size: f32) -> bool {
        size >= 0.45 * self.detail.pixel()
    }

    /// How far outside the shape the middle of a broad mark may be. In a small picture what would come in is lost
    /// under the contour.
    pub(super) fn overhang(&self, reach: f32) -> f32 {
        if reach < 4.0 * self.detail.pixel() { 0.0 } else { reach }
    }

    /// Deepens the fill as marks that are too fine to draw would: by their colour, as opaque as they are on average.
    /// `share` says how much of them there is at a place.
    pub(super) fn fade_in(&mut self, color: Color, share: impl Fn(&Self, Vec2) -> f32) {
        for index in self.fill.clone() {
            let Vertex { position, color: under, .. } = self.builder.vertices[index];
            self.builder.vertices[index].color = color.faded(share(self, position)).over(under);
        }
    }

    /// How many pieces a curve of this length is cut into, at about `piece_px` each.
    pub(super) fn pieces(&self, length: f32, piece_px: f32, most: u32) -> u32 {
        ((length / (piece_px * self.detail.pixel())) as u32).min(most)
    }

    /// Visits every place on a lattice from which a mark could touch the shape.
    pub(super) fn scatter(&mut self, lattice: Lattice, mut mark: impl FnMut(&mut Self, Spot)) {
        let Lattice { angle, gap, jitter, reach } = lattice;
        let (seed, way) = (self.fresh(), direction(angle));
        let back = vec2(way.x, -way.y);
        let extent = Bounds::around(self.region.rings().flatten().map(|&point| back.rotate(point)));
        let (low, high) = ((extent.min - reach) / gap - 1.0, (extent.max + reach * 0.5) / gap + 1.0);
        let places = (high - low).element_product();
        if !self.builder.admits(places * 2.0) || !self.builder.spend(places as usize * self.region.effort()) {
            return;
        }
        for row in low.y as i32..=high.y as i32 {
            let seed = seed.with(row as u64);
            let stagger = if jitter.x > 0.2 { seed.unit() } else { (row & 1) as f32 * 0.5 };
            for column in low.x as i32 - 1..=high.x as i32 {
                let seed = seed.with(column as u64);
                let mut rng = seed.rng();
                let place = vec2(column as f32 + stagger, row as f32) + rng.nudge(1.0) * jitter;
                let at = way.rotate(place * gap);
                if self.region.is_near(at, reach) && self.takes(seed) {
                    let pressure = self.pressure_at(at);
                    mark(self, Spot { at, way, pressure, rng });
                }
            }
            if !self.builder.admits(0.0) {
                return;
            }
        }
    }

    pub(super) fn pressure_at(&self, at: Vec2) -> f32 {
        // Marks on bare paper are strong enough to be taken for features, so they keep further off.
        let margin = if self.ground == Ground::Bare { 0.025 } else { 0.0 };
        self.calm.iter().fold(self.pressure, |pressure, calm| {
            let radius = calm.radius + margin;
            let away = at.distance_squared(calm.at) / (radius * radius);
            pressure * lerp(0.25, 1.0, smoothstep(0.6, 2.6, away))
        })
    }

    fn feel_rim(&mut self) {
        self.rim.feel(self.region, self.detail, self.builder.room() / 16);
    }

    /// How thick the shape is: the radius of a disc, or the width of a strip.
    pub(super) fn girth(&mut self) -> f32 {
        self.feel_rim();
        self.rim.girth
    }

    /// Whether the shape is wide enough, in pixels, for broad marks to read as marks.
    pub(super) fn is_roomy(&mut self) -> bool {
        self.girth() > 11.0 * self.detail.pixel()
    }

    /// How deep the crescent of shade is.
    pub(super) fn depth(&mut self) -> f32 {
        self.feel_rim();
        self.rim.depth
    }

    /// Visits places about `gap` apart round the rim.
    pub(super) fn round_rim(&mut self, gap: f32, mut mark: impl FnMut(&mut Self, RimPoint, &mut Rng)) {
        self.feel_rim();
        let (seed, mut side) = (self.fresh(), 0);
        let count = self.rim.sides.last().map_or(0.0, |[_, end]| end.arc / gap);
        if !self.builder.admits(count * 16.0) {
            return;
        }
        for index in 0..count as u64 {
            if !self.takes(seed.with(index)) {
                continue;
            }
            let mut rng = seed.with(index).rng();
            let arc = (index as f32 + rng.range(0.15, 0.85)) * gap;
            while side + 1 < self.rim.sides.len() && self.rim.sides[side][1].arc < arc {
                side += 1;
            }
            let [from, to] = self.rim.sides[side];
            let t = (arc - from.arc) / (to.arc - from.arc).max(1e-6);
            mark(
                self,
                RimPoint { at: from.at.lerp(to.at, t), inward: from.inward.lerp(to.inward, t), arc },
                &mut rng,
            );
        }
    }

    /// The crescent away from the light, `share` of its usual depth, from the edge's colour to the inner one.
    pub(super) fn crescent(&mut self, share: f32, ragged: f32, colors: [Color; 2]) {
        let depth = self.depth() * share;
        self.sweep(LIGHT, depth, ragged, colors);
    }

    /// Drags the rim inward along the unit vector `way`, as far as `depth` where there is room.
    pub(super) fn sweep(&mut self, way: Vec2, depth: f32, ragged: f32, [near, far]: [Color; 2]) {
        self.feel_rim();
        let phase = self.fresh().unit();
        let (near, far, sides) = (near.packed(), far.packed(), &self.rim.sides);
        if !self.builder.spend(sides.len() * self.region.effort()) {
            return;
        }
        let slightest = SLIGHTEST_PX * self.detail.pixel() * self.detail.pixel();
        let room = |index: usize| {
            let [from, to] = sides.get(index)?;
            let across = (to.at - from.at).perp();
            let faces_in = across.dot(way) * across.dot(from.inward + to.inward) > 0.0;
            // A side that runs with the sweep drags out nothing that could be seen.
            let is_seen = across.dot(way).abs() * depth > slightest;
            (faces_in && is_seen).then(|| self.region.headroom([from.at, to.at], way, depth * (1.0 + ragged)))
        };
        let mut rung = |point: &RimPoint, room: f32, joined: Option<u32>| {
            let wobble = 0.7 * wave(point.arc * 3.3 + phase) + 0.3 * wave(point.arc * 9.1 + phase);
            let rung = self.builder.vertex(point.at + way * room.min(depth * (1.0 + ragged * wobble)), far);
            self.builder.vertex(point.at, near);
            joined.into_iter().for_each(|behind| self.builder.rung(behind, rung));
            rung
        };
        let (mut ahead, mut behind) = (room(0), None);
        for (index, [from, to]) in sides.iter().enumerate() {
            let Some(own) = std::mem::replace(&mut ahead, room(index + 1)) else { continue };
            let next = ahead.filter(|_| sides[index + 1][0].at == to.at);
            let first = behind.unwrap_or_else(|| rung(from, own, None));
            let second = rung(to, next.map_or(own, |next| next.min(own)), Some(first));
            behind = next.map(|_| second);
        }
    }
}
