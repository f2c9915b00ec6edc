//! The tip of a tool, and the one stroke that it leaves.
//!
//! ```text
//!   o---o---o---o---o     A broad stroke has several rails. Each vertex has an opacity of its own, which is
//!   o-o---o---o---o-o     how much pigment the paper's tooth took there. Where the stroke runs straight, its
//!   o---o---o---o---o     rails take turns, which halves the triangles.
//! ```

use std::f32::consts::TAU;

use crate::geometry::math::{direction, lerp, profile, rounded};
use crate::geometry::{Color, Detail, MeshBuilder, Rng, Vec2, Vertex};

/// The most rails that a stroke has, less one.
const MOST_LANES: usize = 24;
/// A thinner stroke is drawn this wide, in pixels, and fainter.
const FINEST_PX: f32 = 0.75;
/// An end that reaches less than this to each side, in pixels, is a point.
const POINT_PX: f32 = 0.28;

/// A place that a stroke passes through.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) at: Vec2,
    /// To the left, and about one unit long.
    pub(super) normal: Vec2,
    /// From 0 to 1.
    pub(super) pressure: f32,
}

/// Where a stroke goes before it drifts: each step, and how far along it that is, from 0 to 1.
pub(super) type Course = Vec<(Step, f32)>;

#[derive(Clone, Copy, Debug)]
pub(super) struct Nib {
    /// In world units.
    pub(super) width: f32,
    /// Its share of that width, from where it lands to where it lifts.
    pub(super) swell: &'static [f32],
    pub(super) opacity: f32,
    /// How much a light touch narrows it, from 0 to 1. What it does not narrow, it fades.
    pub(super) flex: f32,
    /// How much the paper's grain shows through it, from 0 to 1.
    pub(super) tooth: f32,
    /// Whether it fades to nothing at its sides and ends, as a thumb's smudge does.
    pub(super) soft: bool,
    /// How many bristles run on where it goes dry.
    pub(super) bristles: u8,
    /// How far each bristle's tone differs from the rest.
    pub(super) streak: f32,
    /// The blob where it rests at each end, as a share of its width.
    pub(super) rest: f32,
}

/// Some of a stroke's length and breadth.
struct Track {
    /// Shares of the way along.
    run: [f32; 2],
    /// Its middle's place to the left, and its breadth, as shares of the width.
    aside: f32,
    breadth: f32,
    /// Whether it narrows to nothing at its end.
    pointed: bool,
    color: Color,
}

/// The size of one grain of the paper's tooth: about two pixels, until the picture is very large.
fn grain(detail: Detail) -> f32 {
    (2.25 * detail.pixel()).max(0.0027)
}

impl Nib {
    pub(super) const PLAIN: Self = Self {
        width: 0.01,
        swell: &[1.0],
        opacity: 1.0,
        flex: 0.0,
        tooth: 0.0,
        soft: false,
        bristles: 0,
        streak: 0.0,
        rest: 0.0,
    };

    pub(super) fn widened(self, times: f32) -> Self {
        Self { width: self.width * times, ..self }
    }

    /// Whether it leaves the same mark however lightly it is held, as a felt tip does.
    pub(super) fn is_even(&self) -> bool {
        self.tooth == 0.0 && self.flex == 0.0 && !self.soft
    }

    /// How opaque its strokes are on average, when they lie `gap` apart.
    pub(super) fn cover(&self, gap: f32, pressure: f32) -> f32 {
        let swell = if self.soft { 0.4 } else { self.swell.iter().sum::<f32>() / self.swell.len() as f32 };
        let layers = self.width * swell / gap * self.opacity * pressure * 0.86;
        // Where they lie on each other they add less.
        layers / (1.0 + layers * layers * layers * layers).sqrt().sqrt()
    }

    /// Lays one stroke through two or more steps.
    pub(super) fn lay(
        &self,
        builder: &mut MeshBuilder,
        detail: Detail,
        steps: &[Step],
        color: Color,
        rng: &mut Rng,
    ) {
        if self.tooth > 0.0 && (detail.is_tiny() || detail.is_smooth()) {
            return Self { tooth: 0.0, ..*self }.lay(builder, detail, steps, color, rng);
        }
        let bristles = self.bristles.min((self.width / (2.7 * detail.pixel())) as u8);
        if bristles == 2 && self.streak > 0.0 && detail.is_small() && (3..6).contains(&steps.len()) {
            return self.streaked(builder, detail, steps, color, rng);
        }
        let wet = if bristles > 1 { rng.range(0.62, 0.82) } else { 1.0 };
        let body = Track { run: [0.0, wet], aside: 0.0, breadth: 1.0, pointed: false, color };
        if bristles < 2 && self.tooth == 0.0 && !self.soft {
            self.band(builder, detail, steps, color);
        } else {
            self.ribbon(builder, detail, steps, &body, rng);
        }
        for bristle in (0..bristles).filter(|_| bristles > 1) {
            let breadth = 1.0 / f32::from(bristles);
            let tone = rng.about(self.streak);
            let track = Track {
                run: [if self.streak > 0.0 { rng.range(0.0, 0.4) } else { wet }, rng.range(wet + 0.06, 1.0)],
                aside: (f32::from(bristle) + 0.5) * breadth - 0.5,
                breadth: breadth * rng.range(0.8, 1.25),
                pointed: true,
                color: toned(color, tone),
            };
            if self.streak == 0.0 && self.tooth == 0.0 && detail.is_small() {
                self.tail(builder, steps, &track);
            } else {
                self.ribbon(builder, detail, steps, &track, rng);
            }
        }
        if self.rest > 0.0 {
            for end in [steps[0], steps[steps.len() - 1]] {
                let radius = self.width * self.rest * rng.range(0.45, 0.6);
                blot(builder, detail, end.at, radius, color.faded(self.opacity), rng);
            }
        }
    }

    /// A stroke with room for only one streak, which runs down one side of it.
    fn streaked(
        &self,
        builder: &mut MeshBuilder,
        detail: Detail,
        steps: &[Step],
        color: Color,
        rng: &mut Rng,
    ) {
        let tone = rng.sign() * self.streak * rng.range(0.4, 1.0);
        let body = Track {
            run: [0.0, 1.0],
            aside: 0.0,
            breadth: 0.94,
            pointed: false,
            color: toned(color, -0.4 * tone),
        };
        self.ribbon(builder, detail, steps, &body, rng);
        let [from, middle, to] = [0, steps.len() / 2, steps.len() - 1].map(|index| steps[index]);
        let side = self.width * 0.5 * rng.sign() * lerp(1.0, middle.pressure, self.flex);
        let corners = [from.at, middle.at + middle.normal * side, to.at + to.normal * side * 0.3];
        builder.convex(corners, toned(color, tone).faded(self.opacity).packed());
    }

    /// A bristle's track that is short enough to be one triangle.
    fn tail(&self, builder: &mut MeshBuilder, steps: &[Step], track: &Track) {
        let [(root, across, pressure), (tip, ..)] = track.run.map(|share| {
            let place = share * (steps.len() - 1) as f32;
            let index = (place as usize).min(steps.len() - 2);
            let (from, to, between) = (steps[index], steps[index + 1], place - index as f32);
            let pressure = lerp(from.pressure, to.pressure, between);
            let swell = profile(self.swell, share) * lerp(1.0, pressure, self.flex);
            let across = from.normal.lerp(to.normal, between) * (self.width * swell);
            (from.at.lerp(to.at, between) + across * track.aside, across, pressure)
        });
        let side = across * (0.54 * track.breadth);
        let color = track.color.faded(self.opacity * lerp(pressure, 1.0, self.flex));
        builder.convex([root - side, root + side, tip], color.packed());
    }

    /// A smooth stroke, which needs only two rails and no steps but its own.
    fn band(&self, builder: &mut MeshBuilder, detail: Detail, steps: &[Step], color: Color) {
        let width = self.width.max(FINEST_PX * detail.pixel());
        let mut color = color.packed();
        let opacity = f32::from(color[3]) * self.opacity * self.width / width;
        let last = steps.len() - 1;
        let per_step = 1.0 / last as f32;
        let first = builder.next();
        builder.vertices.reserve(2 * steps.len());
        for (index, step) in steps.iter().enumerate() {
            // With nothing between its ends, they have to stand for the whole stroke.
            let t = if last > 1 { index as f32 * per_step } else { 0.3 + 0.4 * index as f32 };
            let half = 0.5 * width * profile(self.swell, t) * lerp(1.0, step.pressure, self.flex);
            let is_pointed = (index == 0 || index == last) & (last > 1) & (half < POINT_PX * detail.pixel());
            let across = step.normal * if is_pointed { 0.0 } else { half };
            color[3] = rounded(opacity * lerp(step.pressure, 1.0, self.flex), 65535.0) as u16;
            builder.vertices.extend_from_slice(&[
                Vertex::new(step.at - across, color),
                Vertex::new(step.at + across, color),
            ]);
        }
        builder.strip(first);
    }

    fn ribbon(
        &self,
        builder: &mut MeshBuilder,
        detail: Detail,
        steps: &[Step],
        track: &Track,
        rng: &mut Rng,
    ) {
        let grain = grain(detail);
        let asked = self.width * track.breadth;
        let width = asked.max(FINEST_PX * detail.pixel());
        let lanes = match (self.soft, self.tooth > 0.0) {
            (true, _) => 2,
            (_, true) => ((width / grain) as usize).clamp(1, MOST_LANES),
            _ => 1,
        };
        // A small picture makes do with a longer grain.
        let stretch = (grain * 125.0 + 0.6).min(2.8) * if detail.is_small() { 1.65 } else { 1.0 };
        let pitch =
            if self.tooth > 0.0 { grain * (stretch / (lanes as f32).sqrt()).max(1.0) } else { f32::INFINITY };
        let may_stagger = self.tooth > 0.0 || !self.soft && steps.len() > 5;
        // Close to, more of the grain shows, and no pressure fills all of it.
        let (tooth, hardest) = if detail.is_small() { (self.tooth, 0.9) } else { (self.tooth.sqrt(), 0.76) };
        let mut color = track.color.packed();
        let opacity = f32::from(color[3]) * self.opacity * asked / width;
        let last = (steps.len() - 1) as f32;
        let [start, end] = track.run.map(|share| share * last);
        // The newest vertex on each rail.
        let mut rails = [0; MOST_LANES + 1];
        let mut place = start;
        for count in 0.. {
            let index = (place as usize).min(steps.len() - 2);
            let (from, to) = (steps[index], steps[index + 1]);
            let between = place - index as f32;
            let span = from.at.distance(to.at);
            let normal = from.normal.lerp(to.normal, between);
            let pressure = lerp(from.pressure, to.pressure, between);
            let swell = profile(self.swell, place / last) * lerp(1.0, pressure, self.flex);
            let middle = from.at.lerp(to.at, between) + normal * (track.aside * self.width * swell);
            let across = normal * width * if track.pointed && place >= end { 0.15 * swell } else { swell };
            let is_end = count == 0 || place >= end;
            let turn = if between > 0.0 { 0.0 } else { steps[index.max(1) - 1].normal.distance(to.normal) };
            let staggers =
                may_stagger && !is_end && turn < 0.7 && turn * span.min(pitch) < 2.2 * detail.pixel();
            for rail in (0..=lanes).filter(|rail| !staggers || (rail + count) % 2 == 0) {
                let mut at = middle + across * (rail as f32 / lanes as f32 - 0.5);
                let is_side = rail == 0 || rail == lanes;
                let mut taken =
                    if self.soft && (is_side || is_end) { 0.0 } else { lerp(pressure, 1.0, self.flex) };
                if self.tooth > 0.0 {
                    at += rng.nudge(0.26 * self.tooth * grain.min(width));
                    let reach = if is_side && lanes > 1 { taken * 0.66 } else { taken.min(hardest) };
                    taken = lerp(taken, ((reach - rng.unit()) * 3.0 + 0.65).clamp(0.0, 1.0), tooth);
                }
                color[3] = (opacity * taken) as u16;
                let vertex = builder.vertex(at, color);
                for beside in [rail.wrapping_sub(1), rail + 1] {
                    if count > 0 && beside <= lanes {
                        builder.triangle(rails[beside], rails[rail], vertex);
                    }
                }
                rails[rail] = vertex;
            }
            if place >= end {
                return;
            }
            let left = (index + 1) as f32 - place;
            let parts = (span * left / pitch + 0.35).min(4096.0) as u32;
            place = if parts > 1 { place + left / parts as f32 } else { (index + 1) as f32 }.min(end);
        }
    }
}

/// Lighter above 0, and deeper below.
fn toned(color: Color, tone: f32) -> Color {
    if tone > 0.0 { color.lighter(tone) } else { color.deeper(-tone * 0.7) }
}

/// A drop, a dot or a dab: round, but not quite.
pub(super) fn blot(
    builder: &mut MeshBuilder,
    detail: Detail,
    at: Vec2,
    radius: f32,
    color: Color,
    rng: &mut Rng,
) {
    let corners = ((radius / detail.pixel()).sqrt() * 3.0 + radius / detail.pixel()).clamp(4.0, 24.0) as u32;
    let (turn, squash) = (direction(rng.range(0.0, TAU)), rng.range(0.8, 1.0));
    let corner = |index: u32| {
        let way = direction(index as f32 / corners as f32 * TAU);
        at + turn.rotate(way.with_y(way.y * squash * (1.0 + 0.15 * way.x))) * radius * 1.1
    };
    builder.convex((0..corners).map(corner), color.packed());
}
