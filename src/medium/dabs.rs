//! Single marks of a [`Brush`]: flicks, bands, daubs, specks, smears and pools.
//!
//! A thin stroke lifts before the shape's edge; a broad mark is cut off at it.

use std::f32::consts::{PI, TAU};

use wide::f32x4;

use super::Ground;
use super::brush::Brush;
use crate::geometry::math::{direction, lerp, lesser, profile, rounded, wave};
use crate::geometry::{Bounds, Color, Detail, Fan, MeshBuilder, Rng, Vec2, Vertex, lanes};

/// A flick thinner than this, in pixels, is left out.
const FINEST_PX: f32 = 0.3;
/// A flick thinner than this, in pixels, is one triangle: nobody could see where it is widest.
const WEDGE_PX: f32 = 1.25;
/// How wide the line is that a pool dries to.
const TIDE: f32 = 0.011;
/// A dried line thinner than this, in pixels, is a row of teeth, which take half the triangles.
pub(super) const TOOTHED_PX: f32 = 2.0;

impl Brush<'_> {
    /// A quick stroke that lands, swells and lifts. It bows to its left by `bow` times its length.
    #[inline]
    pub(super) fn flick(&mut self, from: Vec2, to: Vec2, bow: f32, width: f32, color: Color) {
        let width_px = width / self.detail.pixel();
        if width_px < WEDGE_PX && self.detail.is_small() && self.region.is_plain() {
            if width_px > FINEST_PX {
                self.wedge(from, to, width, color);
            }
            return;
        }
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

    /// A flick that is too thin for its bow or its belly to be seen.
    #[inline]
    fn wedge(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let middle = from.midpoint(to);
        let (way, half) = (to - middle).normalize_and_length();
        let Some([back, on]) = self.region.chord(middle, way) else { return };
        let root = middle - way * lesser(back - 0.5 * width, 0.8 * half);
        let side = way.perp() * width * 0.69;
        self.builder.convex([root + side, root - side, middle + way * lesser(on, half)], color.packed());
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
        let turn = direction(PI / steps as f32);
        let end = |sign: f32, radius: f32| {
            let rounds =
                std::iter::successors(Some(way.perp() * -sign), move |&round| Some(turn.rotate(round)));
            rounds.take(steps as usize + 1).map(move |round| reach * sign + round * radius)
        };
        self.fan.open(at, end(1.0, radius * 0.72).chain(end(-1.0, radius)));
        self.fitted(|builder, fan| flat(builder, fan, color));
    }

    /// Has the fan drawn, and holds it to the shape.
    #[inline]
    fn fitted(&mut self, draw: impl FnOnce(&mut MeshBuilder, &Fan)) {
        let fits = !self.confined || self.fan.fit(self.region, self.detail.slack());
        let start = self.builder.mark();
        draw(self.builder, self.fan);
        if !fits {
            self.confine(start);
        }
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
        let detail = self.detail;
        open_oval(self.fan, detail, at, axes);
        self.fitted(|builder, fan| haze(builder, detail, fan, color));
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
        let radius = radii.max_element();
        let piece_px = if self.ground == Ground::Bare || self.detail.is_small() { 11.0 } else { 7.0 };
        let count =
            (self.pieces(TAU * radius, piece_px, 110) + 2).max(corners_round(radius, self.detail).min(8));
        let tilt = direction(rng.range(0.0, TAU));
        let phases = [(); 4].map(|()| rng.unit());
        let crinkle = if tide.is_some() { 1.0 } else { 0.25 };
        let swells = f32x4::from([0.13, 0.11, 0.06 * crinkle, 0.025 * crinkle]);
        let cycles = f32x4::from([2.0, 3.0, 7.0, 17.0]) / count as f32;
        let shore = |(step, round): (u8, Vec2)| {
            let [a, b, c, d] =
                (lanes::wave(cycles * f32::from(step) + f32x4::from(phases)) * swells).to_array();
            tilt.rotate(round * radii) * (1.0 + (a + b) + (c + d))
        };
        self.fan.open(at, (0..).zip(Fan::round(count)).map(shore));
        let is_toothed = TIDE < TOOTHED_PX * self.detail.pixel();
        self.fitted(|builder, fan| {
            if colors[0] == colors[1] {
                return flat(builder, fan, colors[0]);
            }
            let [middle, edge] = colors.map(Color::packed);
            let hub = builder.vertex(at, middle);
            for spoke in 0..fan.spokes.len() {
                builder.vertex(fan.corner(spoke), between(middle, edge, fan.shares[spoke]));
            }
            builder.fan(hub);
            if let Some(tide) = tide {
                tide_line(builder, fan, tide, (TIDE / radii.min_element()).min(0.4), phases[2], is_toothed);
            }
        });
    }
}

/// How many corners a disc needs to look round.
fn corners_round(radius: f32, detail: Detail) -> u32 {
    ((radius / detail.pixel()).sqrt() * 3.6 + 1.0).clamp(3.0, 64.0) as u32
}

/// A fan in one colour.
fn flat(builder: &mut MeshBuilder, fan: &Fan, color: Color) {
    let corners = (0..fan.spokes.len()).map(|spoke| fan.corner(spoke));
    let first = builder.next();
    builder.vertices.extend(corners.map(|corner| Vertex::new(corner, color.packed())));
    builder.close_ring(first, fan.hub);
}

#[inline]
fn between(from: [u16; 4], to: [u16; 4], t: f32) -> [u16; 4] {
    std::array::from_fn(|channel| rounded(lerp(from[channel].into(), to[channel].into(), t), 65535.0) as u16)
}

/// The line that a pool dries to, a `depth` share of each spoke wide, wherever its shore is its own.
fn tide_line(builder: &mut MeshBuilder, fan: &Fan, tide: Color, depth: f32, phase: f32, is_toothed: bool) {
    let count = fan.spokes.len();
    let [r, g, b, alpha] = tide.packed();
    let first = builder.next();
    for spoke in 0..count {
        let is_own = f32::from(fan.shares[spoke] > 0.97);
        let dried = is_own * (0.6 + 0.4 * wave(spoke as f32 / count as f32 + phase));
        let inner = fan.hub.lerp(fan.corner(spoke), 1.0 - if is_toothed { 1.5 * depth } else { depth });
        builder.vertex(fan.corner(spoke), [r, g, b, (f32::from(alpha) * dried) as u16]);
        builder.vertex(inner, [r, g, b, 0]);
    }
    for spoke in 0..count {
        let next = if spoke + 1 == count { 0 } else { spoke + 1 };
        let [from, to] = [spoke, next].map(|spoke| first + 2 * spoke as u32);
        match fan.shares[spoke].max(fan.shares[next]) {
            ..=0.97 => {}
            _ if is_toothed => builder.triangle(from, from + 1, to),
            _ => builder.rung(from, to),
        }
    }
}

/// Sets a fan round an oval with two half-axes, for [`haze`].
pub(super) fn open_oval(fan: &mut Fan, detail: Detail, at: Vec2, [long, wide]: [Vec2; 2]) {
    let radius_px = long.length().min(wide.length()) / detail.pixel();
    let least = if detail.is_minute() { 4.0 } else { 5.0 };
    let count = (radius_px.sqrt() * 2.2).clamp(least, 28.0) as u32;
    fan.open(at, Fan::round(count).map(|round| (long * round.x + wide * round.y) * 0.97));
}

/// A fan that fades to nothing at its edge.
pub(super) fn haze(builder: &mut MeshBuilder, detail: Detail, fan: &Fan, color: Color) {
    const SHOULDER: f32 = 0.33;
    let [r, g, b, alpha] = color.packed();
    let faded = |share: f32| [r, g, b, (f32::from(alpha) * share) as u16];
    let count = fan.spokes.len();
    let hub = builder.vertex(fan.hub, faded(1.0));
    let radius = fan.spokes[0].length().min(fan.spokes[count / 4].length());
    if radius < 14.0 * detail.pixel() {
        for spoke in 0..count {
            builder.vertex(fan.corner(spoke), faded(1.0 - fan.shares[spoke]));
        }
        return builder.fan(hub);
    }
    // Seen large, a plain cone of colour would show its point. A shoulder rounds it.
    for (spoke, &share) in fan.shares[..count].iter().enumerate() {
        let inner = share.min(SHOULDER);
        let at_shoulder = 1.0 - 0.18 * inner / SHOULDER;
        let rung = builder.vertex(fan.hub + fan.spokes[spoke] * inner, faded(at_shoulder));
        builder.vertex(fan.corner(spoke), faded(at_shoulder * (1.0 - (share - inner) / (1.0 - SHOULDER))));
        let ahead = if spoke + 1 == count { hub + 1 } else { rung + 2 };
        builder.triangle(hub, rung, ahead);
        builder.rung(rung, ahead);
    }
}
