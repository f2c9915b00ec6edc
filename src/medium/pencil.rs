//! The pencil: one pass along a spine, as a ribbon of quads that wanders, breathes and sheds.
//!
//! ```text
//!   left rail   o---o---o-. .o---o      a bite is a notch in a rail
//!   spine       |  /|  /|  v |  /|
//!   right rail  o---o---o----o---o  .   a crumb is a speck beyond one
//! ```

use std::array;

use super::spine::{Sample, Spine};
use crate::geometry::math::{direction, lerp, smoothstep, wave};
use crate::geometry::{Color, Detail, Seed, Tray, Vec2, vec2};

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
    pub(super) fn pass(&self, tray: &mut Tray, spine: &Spine, seed: Seed, color: Color, detail: Detail) {
        let (Some(first), Some(last)) = (spine.samples.first(), spine.samples.last()) else { return };
        let pass = Pass::new(self, spine, seed, color, detail);
        let beyond = |end: &Sample, reach: f32| Sample {
            at: end.at - end.normal.perp() * reach,
            arc: end.arc + reach,
            ..*end
        };
        let run_in = (pass.start < 0.0).then(|| beyond(first, pass.start));
        let run_out = (pass.end > spine.length).then(|| beyond(last, pass.end - spine.length));
        let opening = tray.next();
        let mut behind = None;
        let mut lay = |sample: &Sample| {
            let (rung, touching) = pass.rung(tray, sample);
            if let Some((from, touched)) = behind
                && (touched || touching)
            {
                tray.rung(from, rung);
            }
            behind = Some((rung, touching));
        };
        run_in.iter().for_each(&mut lay);
        let body = &spine.samples[..spine.samples.len() - usize::from(spine.closed)];
        for (index, sample) in body.iter().enumerate() {
            if !self.hasty || sample.vital || index % 2 == 0 {
                lay(sample);
            }
        }
        run_out.iter().for_each(&mut lay);
        let closing = tray.next() - 2;
        if spine.closed {
            tray.rung(closing, opening);
        } else {
            pass.cap(tray, opening, 1.0);
            pass.cap(tray, closing, -1.0);
        }
        if pass.grit > 0.0 {
            pass.shed(tray, spine);
        }
    }
}

/// Small things are drawn slowly: the share of the usual wander and overshoot that a line gets.
fn care(length: f32) -> f32 {
    (0.22 + length * 1.5).min(1.0)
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
            true => (cycles * pace * length + 0.5) as u32 as f32 / length,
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

    /// The middle of the line at a sample, and half its width: zero where the pen is lifted.
    #[inline(always)]
    fn trace(&self, sample: &Sample) -> (Vec2, f32) {
        let pencil = self.pencil;
        let w: [f32; 8] = array::from_fn(|lane| wave(sample.arc * self.cycles[lane] + self.phases[lane]));
        let stray = vec2(w[0], w[1]) * 0.75 + vec2(w[2], w[3]) * 0.36;
        let middle =
            sample.at + stray * self.wander + sample.normal * (pencil.slip + w[4] * 0.11 * self.wander);
        let mut half = 0.5 * pencil.width * (1.0 + pencil.lean * sample.shadow);
        half *= 1.0 + pencil.breath * (0.2 * w[5] + 0.11 * w[6]);
        let from_end = (sample.arc - self.start).min(self.end - sample.arc);
        if from_end < self.taper {
            half *= lerp(pencil.tip, 1.0, smoothstep(-0.3, 1.0, from_end / self.taper));
        }
        if pencil.lifts && from_end > DASH {
            half *= smoothstep(0.98, 0.72, w[7] + 0.25 * w[0]);
        }
        (middle, half)
    }

    /// Adds the two rails' vertices for a sample. Returns the first, and whether the pen is down.
    #[inline]
    fn rung(&self, tray: &mut Tray, sample: &Sample) -> (u32, bool) {
        let (middle, half) = self.trace(sample);
        let mut rails = [half; 2];
        if self.grit > 0.0 {
            let place = (sample.arc + 1.0) * (1.0 / GRAIN);
            let grain = place as u32;
            let depth = self.grit * (1.0 - (2.0 * (place - grain as f32) - 1.0).abs());
            let bits = self.seed.with(grain.into()).bits().to_le_bytes();
            for (rail, byte) in rails.iter_mut().zip(bits) {
                let bite = if byte < 20 { -0.7 } else { (f32::from(byte) - 130.0) * (0.26 / 128.0) };
                *rail *= (1.0 + depth * bite).max(0.1);
            }
        }
        let left = tray.vertex(middle + sample.normal * rails[0], self.color);
        tray.vertex(middle - sample.normal * rails[1], self.color);
        (left, half > 0.0)
    }

    /// Rounds off the end whose rails start at `rung`; `way` is 1 at the start and −1 at the end.
    fn cap(&self, tray: &mut Tray, rung: u32, way: f32) {
        let [left, right] = [rung, rung + 1].map(|index| tray.vertices[index as usize].position);
        let (middle, radius) = (left.midpoint(right), (left - right) * 0.5);
        let radius_px = radius.length() / self.pixel;
        if self.taper > 0.0 && radius_px < 0.7 {
            return;
        }
        let steps = (radius_px.sqrt() * 2.0) as u32 + 2;
        let mut behind = rung;
        for step in 1..steps {
            let angle = way * std::f32::consts::PI * step as f32 / steps as f32;
            let ahead = tray.vertex(middle + direction(angle).rotate(radius), self.color);
            tray.triangle(behind, ahead, rung + 1);
            behind = ahead;
        }
    }

    fn shed(&self, tray: &mut Tray, spine: &Spine) {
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
                let (middle, half) = self.trace(&Sample { at, arc, ..*from });
                let center = middle + from.normal * rng.sign() * (half + radius * rng.range(-0.2, 1.7));
                let spoke = rng.nudge(radius * 0.5) + vec2(radius * 0.6, 0.0);
                let corners = [spoke, spoke.perp() - spoke * 0.5, -spoke.perp() - spoke * 0.5];
                tray.convex(corners.map(|corner| center + corner), self.color);
            }
        }
    }
}
