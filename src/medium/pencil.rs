//! The pencil: one pass along a spine, as a ribbon of quads that wanders, breathes and sheds.
//!
//! ```text
//!   left rail   o---o---o-. .o---o      a bite is a notch in a rail
//!   spine       |  /|  /|  v |  /|
//!   right rail  o---o---o----o---o  .   a crumb is a speck beyond one
//! ```

use std::array;

use wide::{CmpGt, CmpLt, f32x4, i32x4};

use super::spine::{Sample, Spine};
use crate::geometry::lanes::{Vec2x4, smoothstep, wave};
use crate::geometry::math::{direction, nearest};
use crate::geometry::{Color, Detail, MeshBuilder, Seed, Vertex, vec2};

/// A line shorter than this is a dot or a dash: it keeps its ends and sheds nothing.
const DASH: f32 = 0.05;

/// The summed sines, in cycles per world unit: drift in x and y, waver in x and y, tremor,
/// two for the breathing of the width, and one for the pen's lifts.
const CYCLES: [f32; 8] = [1.9, 2.3, 5.5, 6.5, 17.0, 3.1, 9.5, 4.3];

/// The length of edge that one grain of roughness, or one bite, takes up.
const GRAIN: f32 = 0.0085;

/// Crumbs come in two sizes: (the gap between them, their radius).
const CRUMBS: [(f32, f32); 2] = [(0.11, 0.0036), (0.016, 0.0014)];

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
    /// Whether every other sample will do, as for a faint ghost.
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

    /// Lays one pass along a spine.
    pub(super) fn pass(
        &self,
        builder: &mut MeshBuilder,
        spine: &Spine,
        seed: Seed,
        color: Color,
        detail: Detail,
    ) {
        let (Some(first), Some(last)) = (spine.samples.first(), spine.samples.last()) else { return };
        let pass = Pass::new(self, spine, seed, color, detail);
        let beyond = |end: &Sample, reach: f32| Sample {
            at: end.at - end.normal.perp() * reach,
            arc: end.arc + reach,
            ..*end
        };
        let run_in = (pass.start < 0.0).then(|| beyond(first, pass.start));
        let run_out = (pass.end > spine.length).then(|| beyond(last, pass.end - spine.length));
        let opening = builder.next();
        let body = &spine.samples[..spine.samples.len() - usize::from(spine.closed)];
        let (mut four, mut held, mut touched) = ([first; 4], 0, None);
        four[0] = run_in.as_ref().unwrap_or(first);
        held += usize::from(run_in.is_some());
        for (index, sample) in body.iter().enumerate() {
            four[held % 4] = sample;
            held += usize::from(!self.hasty | sample.vital | (index % 2 == 0));
            if held == 4 {
                pass.rungs(builder, &four, &mut touched);
                held = 0;
            }
        }
        four[held % 4] = run_out.as_ref().unwrap_or(last);
        held += usize::from(run_out.is_some());
        if held > 0 {
            pass.rungs(builder, &four[..held], &mut touched);
        }
        let closing = builder.next() - 2;
        if spine.closed {
            builder.rung(closing, opening);
        } else {
            pass.cap(builder, opening, 1.0);
            pass.cap(builder, closing, -1.0);
        }
        if pass.grit > 0.0 {
            pass.shed(builder, spine);
        }
    }
}

/// Small things are drawn slowly: the share of the usual wander and overshoot that a line gets.
fn care(length: f32) -> f32 {
    (0.22 + length * 1.5).min(1.0)
}

/// Four places on a pass.
struct Traced {
    middle: Vec2x4,
    normal: Vec2x4,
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
    /// The arc lengths of the two ends, past any overshoot.
    start: f32,
    end: f32,
    /// The length over which an end narrows; zero for a loop, a dot or a dash.
    taper: f32,
}

impl<'a> Pass<'a> {
    fn new(pencil: &'a Pencil, spine: &Spine, seed: Seed, color: Color, detail: Detail) -> Self {
        let (length, mut rng) = (spine.length, seed.rng());
        let pace = rng.range(0.8, 1.25);
        let cycles = CYCLES.map(|cycles| match spine.closed {
            // Whole cycles meet themselves, so a loop has no seam.
            true => nearest(cycles * pace * length) / length,
            false => cycles * pace,
        });
        let phases = array::from_fn(|_| rng.unit());
        let care = care(length);
        let loose_ends = !spine.closed && length >= DASH;
        let mut overshoot = || if loose_ends { pencil.overshoot * care * rng.range(0.2, 1.6) } else { 0.0 };
        Self {
            start: -overshoot(),
            end: length + overshoot(),
            taper: if loose_ends { (length * 0.4).min(0.022 / pencil.tip) } else { 0.0 },
            wander: pencil.stray(length),
            grit: if length >= DASH { pencil.grit } else { 0.0 },
            color: color.packed(),
            pixel: detail.pixel(),
            pencil,
            seed,
            cycles,
            phases,
        }
    }

    /// The middle of the line at up to four samples, its normal, and half its width: zero where the pen is lifted.
    #[inline(always)]
    fn trace(&self, samples: &[&Sample]) -> Traced {
        let (at, normal) =
            (Vec2x4::gather(samples, |sample| sample.at), Vec2x4::gather(samples, |sample| sample.normal));
        let Vec2x4 { x: arc, y: shadow } = Vec2x4::gather(samples, |sample| vec2(sample.arc, sample.shadow));
        let (pencil, w) = (self.pencil, |sine: usize| wave(arc * self.cycles[sine] + self.phases[sine]));
        let stray = Vec2x4 { x: w(0) * 0.75 + w(2) * 0.36, y: w(1) * 0.75 + w(3) * 0.36 };
        let middle =
            at + stray * f32x4::splat(self.wander) + normal * (pencil.slip + w(4) * 0.11 * self.wander);
        let mut half = 0.5 * pencil.width * (1.0 + pencil.lean * shadow);
        half *= 1.0 + pencil.breath * (0.2 * w(5) + 0.11 * w(6));
        let from_end = (arc - self.start).fast_min(self.end - arc);
        if self.taper > 0.0 {
            half *= pencil.tip + (1.0 - pencil.tip) * smoothstep(-0.3, 1.0, from_end / self.taper);
        }
        if pencil.lifts {
            half *= from_end.cmp_gt(DASH).blend(smoothstep(0.98, 0.72, w(7) + 0.25 * w(0)), f32x4::ONE);
        }
        Traced { middle, normal, arc, half }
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

    /// Adds the two rails' vertices for up to four samples, and joins each pair to the one before.
    /// `touched` is whether the pen was down at that one, if there is one.
    fn rungs(&self, builder: &mut MeshBuilder, samples: &[&Sample], touched: &mut Option<bool>) {
        let Traced { middle, normal, arc, half } = self.trace(samples);
        let [left, right] = if self.grit > 0.0 { self.roughness(arc) } else { [f32x4::ONE; 2] };
        let (left, right) = (middle + normal * (half * left), middle - normal * (half * right));
        let (first, down) = (builder.next(), half.cmp_gt(0.0).move_mask());
        for lane in 0..samples.len().min(4) {
            builder.vertices.extend_from_slice(&[
                Vertex::new(left.lane(lane), self.color),
                Vertex::new(right.lane(lane), self.color),
            ]);
            let (rung, touching) = (first + 2 * lane as u32, down >> lane & 1 == 1);
            if touched.replace(touching).is_some_and(|touched| touched | touching) {
                builder.rung(rung - 2, rung);
            }
        }
    }

    /// Rounds off the end whose rails start at `rung`; `way` is 1 at the start and −1 at the end.
    fn cap(&self, builder: &mut MeshBuilder, rung: u32, way: f32) {
        let [left, right] = [rung, rung + 1].map(|index| builder.vertices[index as usize].position);
        let (middle, radius) = (left.midpoint(right), (left - right) * 0.5);
        let radius_px = radius.length() / self.pixel;
        if self.taper > 0.0 && radius_px < 0.7 {
            return;
        }
        let steps = (radius_px.sqrt() * 2.0) as u32 + 2;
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
            if radius < 0.4 * self.pixel {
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
                let Traced { middle, half, .. } = self.trace(&[&Sample { at, arc, ..*from }]);
                let (middle, half) = (middle.lane(0), half.to_array()[0]);
                let center = middle + from.normal * rng.sign() * (half + radius * rng.range(-0.2, 1.7));
                let spoke = rng.nudge(radius * 0.5) + vec2(radius * 0.6, 0.0);
                let corners = [spoke, spoke.perp() - spoke * 0.5, -spoke.perp() - spoke * 0.5];
                builder.convex(corners.map(|corner| center + corner), self.color);
            }
        }
    }
}
