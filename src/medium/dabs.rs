//! Single marks of a [`Brush`]: flicks, bands, daubs, specks, smears and pools.
//!
//! A thin stroke lifts before the shape's edge; a broad mark is cut off at it.

use std::f32::consts::{PI, TAU};

use super::Ground;
use super::brush::Brush;
use crate::geometry::math::{direction, lerp, profile, wave};
use crate::geometry::{Bounds, Color, Detail, MeshBuilder, Rng, Vec2};

impl Brush<'_> {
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
        let piece_px = if self.ground == Ground::Bare { 11.0 } else { 7.0 };
        let count = self.pieces(TAU * radii.max_element(), piece_px, 110).max(6) + 2;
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
