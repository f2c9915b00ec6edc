//! The marks that make a tone on bare paper: rows of strokes, one wandering line, and dots.

use super::LIGHT;
use super::brush::{Brush, Lattice};
use super::nib::{Nib, Step, blot};
use super::palette::value;
use crate::geometry::math::{direction, floor, greater, lerp, lesser, wave};
use crate::geometry::{Color, Fineness, Flattener, Path, Ripple, Rng, Seed, Vec2, vec2};

/// The longest straight piece of a stroke, so that it bends with a limb.
const LONGEST_PIECE: f32 = 0.1;
/// In a crowd, marks closer together than this, in pixels, are faded into their fill.
const BLURRED_PX: f32 = 1.9;

/// Where on a shape marks go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Zone {
    Whole,
    /// The crescent away from the light, at this share of its usual depth.
    Shade(f32),
    /// The crescent toward it.
    Lit(f32),
}

/// Strokes side by side. Lengths are in world units.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rows {
    pub(super) nib: Nib,
    /// The way that they run, in radians.
    pub(super) angle: f32,
    pub(super) gap: f32,
    /// As far as the hand goes before it starts a new patch.
    pub(super) length: f32,
    /// How far an end runs past the edge, at least and at most. Below 0 it stops short.
    pub(super) overrun: [f32; 2],
    /// How much they curve round the form: 0 is straight, and 1 is as round as a ball.
    pub(super) bow: f32,
    /// How unevenly they are spaced and aimed, as a share of the gap.
    pub(super) scatter: f32,
    /// Whether the tool stays on the paper and goes back and forth.
    pub(super) zigzag: bool,
    /// How much the hand eases off toward the light, from 0 to 1.
    pub(super) ease: f32,
    pub(super) zone: Zone,
}

/// Axes in which rows are straight and level, and one apart.
#[derive(Clone, Copy)]
struct Ruling {
    origin: Vec2,
    way: Vec2,
    gap: f32,
    per_gap: f32,
    curve: f32,
    /// Where the hand eases off by whim.
    ripple: Ripple,
}

impl Ruling {
    fn place(&self, point: Vec2) -> Vec2 {
        let along = self.way.dot(point - self.origin);
        vec2(along, (self.way.perp_dot(point - self.origin) - self.curve * along * along) * self.per_gap)
    }

    fn point(&self, place: Vec2) -> Vec2 {
        self.origin + self.way.rotate(place.with_y(place.y * self.gap + self.curve * place.x * place.x))
    }
}

/// Where a row meets the edge of the shape or of its copy, packed so that it sorts quickly: by row, and along it.
struct Crossing(u64);

impl Crossing {
    /// Steps to a world unit. 31 bits of them reach across the largest sheet.
    const FINE: f32 = 16_384.0;
    const MIDDLE: i64 = 1 << 30;

    fn new(row: i32, along: f32, copy: usize) -> Self {
        let along = ((along * Self::FINE) as i64).clamp(-Self::MIDDLE, Self::MIDDLE - 1) + Self::MIDDLE;
        Self(((i64::from(row) + Self::MIDDLE) << 32 | along << 1 | copy as i64) as u64)
    }

    fn parts(self) -> (i32, f32, usize) {
        let along = i64::from(self.0 as u32 >> 1) - Self::MIDDLE;
        ((self.0 >> 32) as i32 - Self::MIDDLE as i32, along as f32 / Self::FINE, self.0 as usize & 1)
    }
}

/// The part of a row that is in the zone.
struct Span {
    row: i32,
    ends: [f32; 2],
}

impl Brush<'_> {
    fn ruling(&mut self, angle: f32, gap: f32, bow: f32) -> Ruling {
        let bounds = self.region.bounds();
        let way = direction(angle + self.swing);
        let origin = bounds.center() + way.perp() * gap * self.fresh().unit();
        let curve = bow / bounds.size().max_element().max(0.15);
        Ruling { origin, way, gap, per_gap: 1.0 / gap, curve, ripple: Ripple::new(self.seed.with(0)) }
    }

    /// Where the rows cross the zone. A crescent is the shape less a copy of it that has been moved.
    fn spans(&mut self, ruling: Ruling, zone: Zone) -> Vec<Span> {
        let depth = self.depth();
        let light = if self.skin { vec2(-0.95, 0.2) } else { LIGHT };
        let moved = match zone {
            Zone::Whole => None,
            Zone::Shade(share) => Some(light * depth * share),
            Zone::Lit(share) => Some(-light * depth * share),
        };
        let mut crossings = Vec::with_capacity(128);
        for (copy, shift) in [Some(Vec2::ZERO), moved].into_iter().flatten().enumerate() {
            let mut reached = (Vec2::NAN, Vec2::ZERO);
            for side in &self.rim.sides {
                let from = if side[0].at == reached.0 { reached.1 } else { ruling.place(side[0].at + shift) };
                let to = ruling.place(side[1].at + shift);
                reached = (side[1].at, to);
                let rows = floor(lesser(from.y, to.y)) + 1..floor(greater(from.y, to.y)) + 1;
                if rows.is_empty() {
                    continue;
                }
                if !self.builder.spend(64 * rows.len()) {
                    return Vec::new();
                }
                let slope = (to.x - from.x) / (to.y - from.y);
                crossings.extend(
                    rows.map(|row| Crossing::new(row, from.x + (row as f32 - from.y) * slope, copy).0),
                );
            }
        }
        crossings.sort_unstable();
        let mut spans = Vec::with_capacity(crossings.len() / 2);
        let mut inside = [false; 2];
        for pair in crossings.windows(2) {
            let [(row, from, copy), (next_row, to, _)] =
                [Crossing(pair[0]).parts(), Crossing(pair[1]).parts()];
            inside[copy] ^= true;
            if row != next_row {
                inside = [false; 2];
            } else if inside == [true, false] {
                spans.push(Span { row, ends: [from, to] });
            }
        }
        spans
    }

    /// From 0 on the side of the shape that faces the light to 1 on the far side.
    pub(super) fn gloom(&self, at: Vec2) -> f32 {
        (self.dusk.0 - at.dot(self.dusk.1)).clamp(0.0, 1.0)
    }

    /// Whether marks so far apart would run together into a tone.
    fn blurs(&self, gap: f32) -> bool {
        self.detail.is_minute() && gap < BLURRED_PX * self.detail.pixel() && !self.fill.is_empty()
    }

    /// Lays rows of strokes in one colour.
    pub(super) fn hatch(&mut self, rows: Rows, color: Color) {
        self.hatch_with(rows, &|_, _, _| color);
    }

    /// Lays rows of strokes. `mix` gives each its colour, from where its middle is.
    pub(super) fn hatch_with(&mut self, rows: Rows, mix: &dyn Fn(&Self, Vec2, &mut Rng) -> Color) {
        if self.blurs(rows.gap) {
            let color = mix(self, self.region.bounds().center(), &mut self.seed.rng());
            let share = |brush: &Self, at: Vec2| match rows.zone {
                Zone::Whole => 1.0 - rows.ease * (1.0 - brush.gloom(at)),
                Zone::Shade(share) => (0.5 * share).min(1.0) * brush.gloom(at) * brush.gloom(at),
                Zone::Lit(share) => (0.5 * share).min(1.0) * (1.0 - brush.gloom(at)),
            };
            return self.fade_in(color.faded(rows.nib.cover(rows.gap, self.pressure)), share);
        }
        let ruling = self.ruling(rows.angle, rows.gap, rows.bow);
        let seed = self.fresh();
        let (shift, roomy) = (seed.unit(), (self.girth() * 9.0).clamp(0.3, 1.0) * self.haste);
        for Span { row, ends: [from, to] } in self.spans(ruling, rows.zone) {
            // Patches meet along a wavering line.
            let seam = shift + 0.16 * wave(row as f32 * rows.gap * 3.1 + shift);
            let patches = floor(from / rows.length + seam)..=floor(to / rows.length + seam);
            for patch in patches {
                let seed = seed.with(patch as u64);
                let lower = ((patch as f32 - seam) * rows.length).max(from);
                let upper = ((patch as f32 + 1.0 - seam) * rows.length).min(to);
                if upper - lower <= 0.006 {
                    continue;
                }
                // The wrist turns a little for each patch.
                let slant = (seed.with(1).unit() - 0.5) / rows.gap;
                let phase = seed.unit();
                let end = |side: i32, along: f32, is_edge: bool| {
                    // Two strokes of a zigzag share the turn between them.
                    let turn = if rows.zigzag { row + ((row + side) & 1) } else { row };
                    let mut rng = seed.with(turn as u64).with(side as u64).rng();
                    let past = match is_edge {
                        true => rng.range(rows.overrun[0], rows.overrun[1]) * roomy,
                        false => rng.range(0.0, 0.2) * rows.length.min(0.25),
                    };
                    let level = if rows.zigzag { turn as f32 - 0.5 } else { turn as f32 };
                    let clump = wave(level * 0.17 + phase) * 0.6 + rng.about(1.0);
                    let tilt = slant * (along - 0.5 * (lower + upper));
                    vec2(along + past * (2 * side - 1) as f32, level + (clump + tilt * 0.8) * rows.scatter)
                };
                let ends = [end(0, lower, lower == from), end(1, upper, upper == to)];
                if !self.builder.admits(64.0) {
                    return;
                }
                if ends[1].x - ends[0].x > 0.008 {
                    self.row(&rows, ruling, ends, seed.with(row as u64), mix);
                }
            }
        }
    }

    fn row(
        &mut self,
        rows: &Rows,
        ruling: Ruling,
        mut ends: [Vec2; 2],
        seed: Seed,
        mix: &dyn Fn(&Self, Vec2, &mut Rng) -> Color,
    ) {
        let mut rng = seed.rng();
        let length = ends[1].x - ends[0].x;
        let least = if rows.nib.swell.len() > 1 || rows.nib.soft { 2 } else { 1 };
        let force = rng.range(0.72, 1.0);
        let sag = rng.about(0.03) * length / rows.gap;
        // A stroke has to follow its own curve, bend with a limb, and ease off round the features of a face.
        let bow = (sag * rows.gap - 0.25 * ruling.curve * length * length).abs();
        let is_supple = self.grain.is_some() || !self.calm.is_empty();
        let longest = if is_supple { LONGEST_PIECE.max(12.0 * self.detail.pixel()) } else { f32::INFINITY };
        let pieces = greater(length / longest, (bow / self.detail.loosely().sag).sqrt()) as u32 + 1;
        let pieces = pieces.max(self.pieces(length, 22.0, 12)).max(least);
        if rows.nib.bristles > 0 || rows.zigzag && rng.chance(0.5) {
            ends.reverse();
        }
        // Pale skin is left as paper where the light falls.
        let ease = if self.skin && rows.ease > 0.2 {
            rows.ease + 0.6 * (0.75 - value(self.color))
        } else {
            rows.ease
        };
        let eased = |brush: &Self, at: Vec2| {
            if ease == 0.0 {
                return 1.0;
            }
            let whim = 0.2 * ruling.ripple.at(at * 3.0).x;
            (1.0 - ease * (1.0 - brush.gloom(at) + whim)).clamp(0.0, 1.0)
        };
        let middle = ruling.point(ends[0].midpoint(ends[1]));
        if eased(self, middle) < 0.42 {
            return;
        }
        self.steps.clear();
        for piece in 0..=pieces {
            let t = piece as f32 / pieces as f32;
            let place = ends[0].lerp(ends[1], t) + vec2(0.0, sag * 4.0 * t * (1.0 - t));
            let at = ruling.point(place);
            let normal = ruling.way.rotate(vec2(-2.0 * ruling.curve * place.x, 1.0)).normalize();
            let felt = if rows.nib.is_even() { self.pressure } else { self.pressure_at(at) };
            let pressure = force * felt * eased(self, at);
            self.steps.push(Step { at, normal, pressure });
        }
        let color = mix(self, middle, &mut rng);
        rows.nib.lay(self.builder, self.detail, self.steps, color, &mut rng);
    }

    /// One line that loops its way all over the shape. Its loops are about `size` across.
    pub(super) fn wander(&mut self, nib: Nib, size: f32, color: Color) {
        if self.blurs(0.3 * size) {
            return self.fade_in(color.faded(nib.cover(0.3 * size, self.pressure)), |_, _| 1.0);
        }
        let size = size.min(self.girth() * 1.5).max(size * 0.7);
        let ruling = self.ruling(-0.3, size * 1.15, 0.3);
        let lean = direction(1.25).rotate(ruling.way);
        let mut rng = self.fresh().rng();
        let mut knots = Vec::<Vec2>::new();
        let mut turn = 0.0;
        for Span { row, ends: [from, to] } in self.spans(ruling, Zone::Whole) {
            let count = ((to - from) / (size * 0.15)) as u32;
            if !self.builder.admits(count as f32 * 64.0) {
                return;
            }
            for index in 0..count {
                let t = (index as f32 + 0.5) / count as f32;
                let middle =
                    ruling.point(vec2(lerp(from, to, if row & 1 == 0 { t } else { 1.0 - t }), row as f32));
                turn += rng.range(1.3, 2.2);
                let knot = middle + lean.rotate(direction(turn) * vec2(rng.range(0.55, 1.05), 0.3)) * size;
                let knot = if self.region.contains(knot) { knot } else { middle.lerp(knot, 0.25) };
                if knots.last().is_some_and(|last| last.distance(knot) > size * 2.6) {
                    self.curve(nib, &std::mem::take(&mut knots), color, &mut rng);
                }
                knots.push(knot);
            }
        }
        self.curve(nib, &knots, color, &mut rng);
    }

    /// One stroke that curves through some points.
    pub(super) fn curve(&mut self, nib: Nib, knots: &[Vec2], color: Color, rng: &mut Rng) {
        let mut points = Vec::new();
        let mut flattener = Flattener::default();
        flattener.measure(
            &Path::curve(knots.iter().copied()),
            Fineness { sag: self.detail.sag(0.8), ..self.detail.loosely() },
            f32::MAX,
        );
        flattener.follow(&mut points);
        if points.len() < 2 {
            return;
        }
        let phase = rng.unit();
        self.steps.clear();
        for (index, &at) in points.iter().enumerate() {
            let way = points[(index + 1).min(points.len() - 1)] - points[index.saturating_sub(1)];
            let force = 0.72 + 0.14 * wave(at.dot(vec2(4.1, 5.3)) + phase) + 0.14 * self.gloom(at);
            let pressure = force * self.pressure_at(at);
            self.steps.push(Step { at, normal: way.normalize_or(Vec2::X).perp(), pressure });
        }
        nib.lay(self.builder, self.detail, self.steps, color, rng);
    }

    /// Dots, which crowd together away from the light.
    pub(super) fn stipple(&mut self, gap: f32, radius: f32, color: Color) {
        if self.blurs(gap) {
            let cover = (2.8 * radius * radius / (gap * gap) * self.pressure).min(1.0);
            return self.fade_in(color.faded(cover), |brush, at| (0.35 + 0.8 * brush.gloom(at)).min(1.0));
        }
        self.scatter(Lattice::loose(gap, 0.0), |brush, mut spot| {
            let rng = &mut spot.rng;
            if rng.chance((0.35 + 0.8 * brush.gloom(spot.at)) * spot.pressure)
                && brush.region.contains(spot.at)
            {
                let color = color.faded(rng.range(0.7, 1.0));
                blot(brush.builder, brush.detail, spot.at, radius * rng.range(0.6, 1.3), color, rng);
            }
        });
    }
}
