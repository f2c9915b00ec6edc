//! The pencil: one pass along a spine, as a ribbon of quads that wanders, breathes and sheds.
//!
//! ```text
//!   left rail   o---o---o-. .o---o      a bite is a notch in a rail
//!   spine       |  /|  /|  v |  /|
//!   right rail  o---o---o----o---o  .   a crumb is a speck beyond one
//! ```

use std::array;

use wide::{CmpEq, CmpGt, CmpLt, f32x4, i32x4};

use super::spine::{Sample, Spine};
use crate::geometry::lanes::{Vec2x4, smoothstep, wave};
use crate::geometry::math::{direction, nearest};
use crate::geometry::{Color, Detail, Fineness, MeshBuilder, Seed, Vertex, vec2};

/// A line shorter than this is a dot or a dash: it keeps its ends and sheds nothing.
const DASH: f32 = 0.05;

/// The summed sines, in cycles per world unit: drift in x and y, waver in x and y, tremor,
/// two for the breathing of the width, and one for the pen's lifts.
const CYCLES: [f32; 8] = [1.9, 2.3, 5.5, 6.5, 17.0, 3.1, 9.5, 4.3];

/// The length of edge that one grain of roughness, or one bite, takes up.
const GRAIN: f32 = 0.0085;

/// Crumbs come in two sizes: (the gap between them, their radius).
const CRUMBS: [(f32, f32); 2] = [(0.11, 0.0036), (0.016, 0.0014)];

/// A smaller crumb than this, in pixels, would be lost in the line's own edge.
const FINEST_CRUMB_PX: f32 = 0.55;
/// A hasty line thinner than this, in pixels, is made of dashes, which take half the triangles.
const DASHED_PX: f32 = 1.25;
/// But not if its steps are shorter than this, in pixels: a curl would fall apart into specks.
const SHORTEST_DASH_PX: f32 = 5.0;
/// Any line thinner than this is dashed, as it is only a tint on the pixels that it crosses.
const FAINT_PX: f32 = 0.22;

/// How the pencil is held. Lengths are in world units; the other numbers are 1 in the usual hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pencil {
    pub(crate) width: f32,
    /// How far the line strays from its path.
    pub(crate) wander: f32,
    /// How much the width swells and thins.
    pub(crate) breath: f32,
    /// How rough and bitten the edges are, and how many crumbs fall.
    pub(crate) grit: f32,
    /// How far the line runs past its ends.
    pub(crate) overshoot: f32,
    /// The width at the very ends, as a share of the whole.
    pub(crate) tip: f32,
    /// How much heavier the line is on the side away from the light, as a share of its width.
    pub(crate) lean: f32,
    /// How far the whole pass slips to its left.
    pub(crate) slip: f32,
    /// Whether the pen leaves the paper now and then.
    pub(crate) lifts: bool,
    /// Whether it is quick and light, as a ghost is. Under a pixel or so wide, it is then a chain of pointed dashes.
    pub(crate) hasty: bool,
}

impl Pencil {
    pub(crate) const fn new(width: f32) -> Self {
        Self {
            width,
            wander: 0.0042,
            breath: 1.0,
            grit: 1.0,
            overshoot: 0.008,
            tip: 0.5,
            lean: 0.0,
            slip: 0.0,
            lifts: false,
            hasty: false,
        }
    }

    /// This hold built up from a ruled ribbon, one named habit at a time.
    #[cfg(feature = "app")]
    pub(crate) fn habits(self) -> [(&'static str, Self); 6] {
        let run_on = Self { grit: 0.0, ..self };
        let tapered = Self { overshoot: 0.0, ..run_on };
        let breathing = Self { tip: 1.0, ..tapered };
        let wandering = Self { breath: 0.0, ..breathing };
        [
            ("a ruled ribbon", Self { wander: 0.0, ..wandering }),
            ("it wanders", wandering),
            ("its width breathes", breathing),
            ("its ends narrow", tapered),
            ("it runs past them", run_on),
            ("it is bitten, and sheds crumbs", self),
        ]
    }

    /// How far a line of some length strays from its path.
    pub(super) fn stray(&self, length: f32) -> f32 {
        self.wander * care(length)
    }

    /// How closely it follows a path. Its steps shorten as the grain of its edge comes to show.
    pub(super) fn fineness(&self, detail: Detail) -> Fineness {
        let step_px = match detail.pixels_per_unit() {
            ..=128 => 17.0,
            _ if self.hasty => 12.0,
            129..=256 => 8.5,
            _ => 5.2,
        };
        detail.fineness().within(step_px * detail.pixel())
    }

    /// Lays one pass along a spine.
    pub(super) fn pass(
        &self,
        builder: &mut MeshBuilder,
        (spine, lanes): (&Spine, &Lanes),
        seed: Seed,
        color: Color,
        detail: Detail,
    ) {
        if spine.samples.is_empty() {
            return;
        }
        let pass = Pass::new(self, spine, seed, color, detail);
        let opening = builder.next();
        for four in &lanes.fours {
            pass.rungs(builder, four);
        }
        builder.vertices.truncate(opening as usize + 2 * spine.samples.len());
        let closing = builder.next() - 2;
        if spine.closed {
            builder.vertices.copy_within(opening as usize..opening as usize + 2, closing as usize);
        }
        builder.strip(opening);
        if !spine.closed {
            pass.cap(builder, opening, 1.0);
            pass.cap(builder, closing, -1.0);
        }
        if pass.grit > 0.0 {
            pass.shed(builder, spine);
        }
    }
}

/// Up to four samples of a spine.
#[derive(Clone, Copy, Debug)]
struct Four {
    at: Vec2x4,
    normal: Vec2x4,
    arc: f32x4,
    shadow: f32x4,
}

impl Four {
    #[inline(always)]
    fn of(samples: &[Sample]) -> Self {
        let Vec2x4 { x: arc, y: shadow } = Vec2x4::gather(samples, |sample| vec2(sample.arc, sample.shadow));
        let at = Vec2x4::gather(samples, |sample| sample.at);
        Self { at, normal: Vec2x4::gather(samples, |sample| sample.normal), arc, shadow }
    }
}

/// A spine's samples in fours, which every pass along it shares.
#[derive(Debug, Default)]
pub(super) struct Lanes {
    fours: Vec<Four>,
}

impl Lanes {
    pub(super) fn take(&mut self, spine: &Spine) {
        self.fours.clear();
        self.fours.extend(spine.samples.chunks(4).map(Four::of));
    }
}

/// Small things are drawn slowly: the share of the usual wander and overshoot that a line gets.
fn care(length: f32) -> f32 {
    (0.22 + length * 1.5).min(1.0)
}

/// Four places on a pass.
struct Traced {
    middle: Vec2x4,
    arc: f32x4,
    half: f32x4,
}

/// The numbers of one pass.
struct Pass<'a> {
    pencil: &'a Pencil,
    seed: Seed,
    color: [u16; 4],
    pixel: f32,
    cycles: [f32; 8],
    phases: [f32; 8],
    wander: f32,
    grit: f32,
    length: f32,
    /// The arc lengths of the two ends, past any overshoot.
    start: f32,
    end: f32,
    /// The length over which an end narrows; zero for a loop, a dot or a dash.
    taper: f32,
    /// The width at the very ends, as a share of the whole.
    tip: f32,
    /// The share of the width that each of four samples in a row has.
    dashes: f32x4,
}

impl<'a> Pass<'a> {
    fn new(pencil: &'a Pencil, spine: &Spine, seed: Seed, color: Color, detail: Detail) -> Self {
        let (length, mut rng) = (spine.length, seed.rng());
        let pace = rng.range(0.8, 1.25);
        let mut cycles = CYCLES.map(|cycles| cycles * pace);
        if spine.closed {
            // Whole cycles meet themselves, so a loop has no seam.
            cycles = cycles.map(|cycles| nearest(cycles * length) / length);
        }
        let is_curl =
            color.alpha() > 0.9 && length < SHORTEST_DASH_PX * detail.pixel() * spine.samples.len() as f32;
        let dashed_px = if pencil.hasty && !is_curl { DASHED_PX } else { FAINT_PX };
        let is_dashed =
            pencil.width < dashed_px * detail.pixel() && spine.samples.len() > 4 && !detail.is_close();
        let phases = array::from_fn(|_| rng.unit());
        let care = care(length);
        let loose_ends = !spine.closed && length >= DASH;
        let mut overshoot = || if loose_ends { pencil.overshoot * care * rng.range(0.2, 1.6) } else { 0.0 };
        Self {
            start: -overshoot(),
            end: length + overshoot(),
            taper: if loose_ends { (length * 0.4).min(0.022 / pencil.tip) } else { 0.0 },
            // With nothing between its ends, they have to stand for the whole line.
            tip: if spine.samples.len() > 2 { pencil.tip } else { pencil.tip.max(0.8) },
            dashes: if is_dashed { f32x4::from([0.0, 1.9, 0.0, 1.9]) } else { f32x4::ONE },
            length,
            wander: pencil.stray(length),
            grit: if length >= DASH && !detail.is_smooth() { pencil.grit } else { 0.0 },
            color: color.packed(),
            pixel: detail.pixel(),
            pencil,
            seed,
            cycles,
            phases,
        }
    }

    /// The middle of the line at four samples, and half its width: zero where the pen is lifted.
    #[inline(always)]
    fn trace(&self, &Four { at, normal, arc, shadow }: &Four) -> Traced {
        let beyond = (arc.cmp_eq(0.0) & f32x4::splat(self.start))
            + (arc.cmp_eq(self.length) & f32x4::splat(self.end - self.length));
        let at = at + Vec2x4 { x: normal.y, y: -normal.x } * beyond;
        let arc = arc + beyond;
        let (pencil, w) = (self.pencil, |sine: usize| wave(arc * self.cycles[sine] + self.phases[sine]));
        let stray = Vec2x4 { x: w(0) * 0.75 + w(2) * 0.36, y: w(1) * 0.75 + w(3) * 0.36 };
        let middle =
            at + stray * f32x4::splat(self.wander) + normal * (pencil.slip + w(4) * 0.11 * self.wander);
        let mut half = 0.5 * pencil.width * (1.0 + pencil.lean * shadow);
        half *= 1.0 + pencil.breath * (0.2 * w(5) + 0.11 * w(6));
        let from_end = (arc - self.start).fast_min(self.end - arc);
        if self.taper > 0.0 {
            half *= self.tip + (1.0 - self.tip) * smoothstep(-0.3, 1.0, from_end / self.taper);
        }
        if pencil.lifts {
            half *= from_end.cmp_gt(DASH).blend(smoothstep(0.98, 0.72, w(7) + 0.25 * w(0)), f32x4::ONE);
        }
        Traced { middle, arc, half }
    }

    /// How far out the left rail and the right one are, as shares of the usual.
    #[inline(always)]
    fn roughness(&self, arc: f32x4) -> [f32x4; 2] {
        let place = (arc + 1.0) * (1.0 / GRAIN);
        let grain = place.fast_trunc_int();
        let depth = self.grit * (1.0 - (2.0 * (place - grain.round_float()) - 1.0).abs());
        let bits = |lane: usize| self.seed.with(grain.as_array_ref()[lane] as u64).bits() as i32;
        let bits = i32x4::from([bits(0), bits(1), bits(2), bits(3)]);
        let rail = |bits: i32x4| {
            let byte = (bits & i32x4::splat(0xff)).round_float();
            let bite = byte.cmp_lt(20.0).blend(f32x4::splat(-0.7), (byte - 130.0) * (0.26 / 128.0));
            (1.0 + depth * bite).fast_max(f32x4::splat(0.1))
        };
        [rail(bits), rail(bits >> 8_u32)]
    }

    /// Adds the two rails' vertices for four samples.
    #[inline(always)]
    fn rungs(&self, builder: &mut MeshBuilder, four: &Four) {
        let Traced { middle, arc, half } = self.trace(four);
        let half = half * self.dashes;
        let [left, right] = if self.grit > 0.0 { self.roughness(arc) } else { [f32x4::ONE; 2] };
        let rails = [middle + four.normal * (half * left), middle - four.normal * (half * right)];
        let vertices: [Vertex; 8] =
            array::from_fn(|index| Vertex::new(rails[index % 2].lane(index / 2), self.color));
        builder.vertices.extend_from_slice(&vertices);
    }

    /// Rounds off the end whose rails start at `rung`; `way` is 1 at the start and −1 at the end.
    fn cap(&self, builder: &mut MeshBuilder, rung: u32, way: f32) {
        let [left, right] = [rung, rung + 1].map(|index| builder.vertices[index as usize].position);
        let (middle, radius) = (left.midpoint(right), (left - right) * 0.5);
        let radius_px = radius.length() / self.pixel;
        // A dot is nothing but its two ends.
        let least_px = if self.taper > 0.0 { 0.9 } else { 0.45 };
        if radius_px < least_px && self.length > 2.0 * radius.length() {
            return;
        }
        let steps = ((radius_px.sqrt() * 2.0) as u32 + 1).max(2);
        let mut behind = rung;
        for step in 1..steps {
            let angle = way * std::f32::consts::PI * step as f32 / steps as f32;
            let ahead = builder.vertex(middle + direction(angle).rotate(radius), self.color);
            builder.triangle(behind, ahead, rung + 1);
            behind = ahead;
        }
    }

    fn shed(&self, builder: &mut MeshBuilder, spine: &Spine) {
        for (size, (gap, radius)) in CRUMBS.into_iter().enumerate() {
            if radius < FINEST_CRUMB_PX * self.pixel {
                continue;
            }
            let gap = gap / self.grit;
            let mut index = 0;
            for crumb in 0..(spine.length / gap) as u64 {
                let mut rng = self.seed.with(!(crumb * 2 + size as u64)).rng();
                let arc = (crumb as f32 + rng.unit()) * gap;
                while index + 2 < spine.samples.len() && spine.samples[index + 1].arc < arc {
                    index += 1;
                }
                let (from, to) = (&spine.samples[index], &spine.samples[index + 1]);
                let at = from.at.lerp(to.at, (arc - from.arc) / (to.arc - from.arc).max(1e-6));
                let Traced { middle, half, .. } = self.trace(&Four::of(&[Sample { at, arc, ..*from }]));
                let (middle, half) = (middle.lane(0), half.to_array()[0]);
                let center = middle + from.normal * rng.sign() * (half + radius * rng.range(-0.2, 1.7));
                let spoke = rng.nudge(radius * 0.5) + vec2(radius * 0.6, 0.0);
                let corners = [spoke, spoke.perp() - spoke * 0.5, -spoke.perp() - spoke * 0.5];
                builder.convex(corners.map(|corner| center + corner), self.color);
            }
        }
    }
}
