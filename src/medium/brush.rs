//! What the materials paint with: ways to place marks on a shape, and the marks themselves.
//!
//! A thin stroke lifts before the shape's edge; a broad mark is cut off at it. Each is keyed by its place on a
//! lattice or along the rim, so no level of detail moves one.

use std::f32::consts::{PI, TAU};

use super::LIGHT;
use super::rim::{Rim, RimPoint};
use crate::geometry::math::{direction, lerp, profile, smoothstep, wave};
use crate::geometry::{
    BOIL_FRAMES, Bounds, Clipper, Color, Detail, Mark, MeshBuilder, Region, Rng, Seed, Vec2, vec2,
};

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
    pub(super) clipper: &'a mut Clipper,
    /// Whether marks are held to the shape, or may spill over its edge.
    pub(super) confined: bool,
    pub(super) region: &'a Region,
    pub(super) rim: &'a mut Rim,
    pub(super) calm: &'a [Calm],
    pub(super) seed: Seed,
    pub(super) detail: Detail,
    pub(super) frames: usize,
    pub(super) boils: bool,
    /// The ground.
    pub(super) color: Color,
    /// The density, from 0.34 to 1.
    pub(super) amount: f32,
    /// 1 on a mass, less on skin.
    pub(super) pressure: f32,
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
        let missing = if self.boils { seed.bits() as usize & 3 } else { BOIL_FRAMES };
        self.builder.hide_in(missing);
        missing > 0 || self.frames > 1
    }

    /// Cuts what was laid since `start` to the shape.
    #[inline]
    fn confine(&mut self, start: Mark) {
        let area = Bounds::around(self.builder.since(start).iter().map(|vertex| vertex.position));
        if self.confined && !(self.region.is_clear(area) && self.region.contains(area.center())) {
            self.clipper.clip(self.builder, start, self.region);
        }
    }

    /// Whether a mark of this size would show.
    pub(super) fn shows(&self, size: f32) -> bool {
        size >= 0.45 * self.detail.pixel()
    }

    /// How many pieces a curve of this length is cut into, at about `piece_px` each.
    fn pieces(&self, length: f32, piece_px: f32, most: u32) -> u32 {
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

    fn pressure_at(&self, at: Vec2) -> f32 {
        self.calm.iter().fold(self.pressure, |pressure, calm| {
            let away = at.distance_squared(calm.at) / (calm.radius * calm.radius);
            pressure * lerp(0.25, 1.0, smoothstep(0.6, 2.6, away))
        })
    }

    fn feel_rim(&mut self) {
        self.rim.feel(self.region, self.builder.room() / 16);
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
        let room = |index: usize| {
            let [from, to] = sides.get(index)?;
            let across = (to.at - from.at).perp();
            let faces_in = across.dot(way) * across.dot(from.inward + to.inward) > 0.0;
            faces_in.then(|| self.region.headroom([from.at, to.at], way, depth * (1.0 + ragged)))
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

    /// A quick stroke that lands, swells and lifts. It bows to its left by `bow` times its length.
    #[inline]
    pub(super) fn flick(&mut self, from: Vec2, to: Vec2, bow: f32, width: f32, color: Color) {
        let clearance = width * 0.62 + bow.abs() * from.distance(to);
        let Some(run) = self.region.free_run(from, to, clearance) else { return };
        let [from, to] = run.map(|share| from.lerp(to, share));
        let (way, length) = (to - from).normalize_and_length();
        match self.pieces(length, 11.0, 10) {
            0..3 => {
                let (belly, side) =
                    (from.lerp(to, 0.4) + way.perp() * bow * length * 0.5, way.perp() * width * 0.62);
                self.builder.convex([belly + side, from, belly - side, to], color.packed());
            }
            pieces => self.ribbon([from, to], bow, width, &[0.3, 1.0, 0.95, 0.7, 0.1], pieces, [color; 2]),
        }
    }

    /// A broad stroke with blunt ends, from one colour to another.
    pub(super) fn band(&mut self, ends: [Vec2; 2], bow: f32, width: f32, colors: [Color; 2]) {
        let pieces = self.pieces(ends[0].distance(ends[1]), 18.0, 12).max(1);
        let start = self.builder.mark();
        self.ribbon(ends, bow, width, &[0.94, 1.0, 0.92], pieces, colors);
        self.confine(start);
    }

    fn ribbon(
        &mut self,
        [from, to]: [Vec2; 2],
        bow: f32,
        width: f32,
        widths: &[f32],
        pieces: u32,
        colors: [Color; 2],
    ) {
        let left = (to - from).perp();
        let side = left.normalize_or_zero() * width * 0.5;
        for piece in 0..=pieces {
            let t = piece as f32 / pieces as f32;
            let middle = from.lerp(to, t) + left * (bow * 4.0 * t * (1.0 - t));
            let color = colors[0].with_alpha(lerp(colors[0].alpha(), colors[1].alpha(), t)).packed();
            let rung = self.builder.vertex(middle + side * profile(widths, t), color);
            self.builder.vertex(middle - side * profile(widths, t), color);
            if piece > 0 {
                self.builder.rung(rung - 2, rung);
            }
        }
    }

    /// A round-ended touch of a loaded brush, fatter where it lands. `reach` is half its length.
    pub(super) fn daub(&mut self, at: Vec2, reach: Vec2, radius: f32, color: Color) {
        let way = reach.normalize_or(Vec2::X);
        let steps = self.pieces(radius, 3.2, 6) + 2;
        let end = |sign: f32, radius: f32| {
            (0..=steps).map(move |step| {
                let round = direction(PI * (step as f32 / steps as f32 - 0.5)).rotate(way * sign);
                at + reach * sign + round * radius
            })
        };
        let start = self.builder.mark();
        self.builder.convex(end(1.0, radius * 0.72).chain(end(-1.0, radius)), color.packed());
        self.confine(start);
    }

    /// A grain of pigment.
    #[inline]
    pub(super) fn speck(&mut self, at: Vec2, radius: f32, rng: &mut Rng, color: Color) {
        if !self.region.is_clear(Bounds::around([at]).grown(radius * 1.5)) || !self.region.contains(at) {
            return;
        }
        let spoke = direction(rng.range(0.0, TAU)) * radius;
        let side = spoke.perp() * rng.range(0.5, 0.9);
        if radius < 1.5 * self.detail.pixel() {
            self.builder.convex(
                [at + spoke * 1.3, at + side * 1.3 - spoke * 0.7, at - side * 1.3 - spoke * 0.7],
                color.packed(),
            );
        } else {
            let corners = [
                spoke,
                spoke * 0.3 + side,
                side * 0.6 - spoke * 0.8,
                -spoke * 0.7 - side * 0.7,
                spoke * 0.4 - side,
            ];
            self.builder.convex(corners.map(|corner| at + corner), color.packed());
        }
    }

    /// A soft smudge, as long and as wide as its two half-axes.
    pub(super) fn smear(&mut self, at: Vec2, axes: [Vec2; 2], color: Color) {
        let start = self.builder.mark();
        haze(self.builder, self.detail, at, axes, color);
        self.confine(start);
    }

    /// A puddle with a crinkled shore. Its colours are those of its middle and its shore, and of
    /// the line that it dries to, if it has one.
    pub(super) fn pool(
        &mut self,
        at: Vec2,
        radii: Vec2,
        rng: &mut Rng,
        colors: [Color; 2],
        tide: Option<Color>,
    ) {
        let count = self.pieces(TAU * radii.max_element(), 7.0, 110).max(6) + 2;
        let (tilt, phases) = (direction(rng.range(0.0, TAU)), [(); 4].map(|()| rng.unit()));
        let crinkle = if tide.is_some() { 1.0 } else { 0.25 };
        let shore = |step: u32| {
            let t = step as f32 / count as f32;
            let lumps = 0.13 * wave(2.0 * t + phases[0]) + 0.11 * wave(3.0 * t + phases[1]);
            let frills = 0.06 * wave(7.0 * t + phases[2]) + 0.025 * wave(17.0 * t + phases[3]);
            tilt.rotate(direction(t * TAU) * radii) * (1.0 + lumps + frills * crinkle)
        };
        let start = self.builder.mark();
        let hub = self.builder.vertex(at, colors[0].packed());
        (0..count).for_each(|step| _ = self.builder.vertex(at + shore(step), colors[1].packed()));
        self.builder.fan(hub);
        let Some(tide) = tide else { return self.confine(start) };
        let (first, inner) = (self.builder.next(), 1.0 - (0.011 / radii.min_element()).min(0.4));
        for step in 0..count {
            let edge = self.builder.vertices[(hub + 1 + step) as usize].position;
            let dried = 0.6 + 0.4 * wave(step as f32 / count as f32 + phases[2]);
            let rung = self.builder.vertex(edge, tide.faded(dried).packed());
            self.builder.vertex(at.lerp(edge, inner), tide.faded(0.0).packed());
            self.builder.rung(rung, if step + 1 == count { first } else { rung + 2 });
        }
        self.confine(start);
    }
}

/// An oval that fades to nothing at its edge.
pub(super) fn haze(
    builder: &mut MeshBuilder,
    detail: Detail,
    at: Vec2,
    [long, wide]: [Vec2; 2],
    color: Color,
) {
    let radius_px = long.length().min(wide.length()) / detail.pixel();
    let count = (radius_px.sqrt() * 2.6).clamp(6.0, 28.0) as u32;
    let spoke = |step: u32| {
        let way = direction(step as f32 / count as f32 * TAU);
        long * way.x + wide * way.y
    };
    let (hub, clear) = (builder.vertex(at, color.packed()), color.faded(0.0).packed());
    if radius_px < 14.0 {
        (0..count).for_each(|step| _ = builder.vertex(at + spoke(step), clear));
        return builder.fan(hub);
    }
    // Seen large, a plain cone of colour would show its point. A shoulder rounds it.
    for step in 0..count {
        let rung = builder.vertex(at + spoke(step) * 0.33, color.faded(0.82).packed());
        builder.vertex(at + spoke(step), clear);
        let ahead = if step + 1 == count { hub + 1 } else { rung + 2 };
        builder.triangle(hub, rung, ahead);
        builder.rung(rung, ahead);
    }
}
