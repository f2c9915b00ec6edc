//! Plush: a shape shaded like a ball, and then covered in tufts from the bottom up.

use glam::{Vec3, vec3};

use super::{LIGHT, Sketch};
use crate::geometry::math::{direction, lerp, smoothstep, wave};
use crate::geometry::{Bounds, Color, Fineness, Path, Region, Seed, Vec2, rank_of, sort_by_rank, vec2};

/// A tuft's usual length in world units; and, as shares of its length, half its width and the gap to the next.
const LENGTH: f32 = 0.05;
const HALF_WIDTH: f32 = 0.15;
const GAP: f32 = 0.28;
/// The stuffing under the tufts is shaded at points no closer than this, in pixels.
const STUFFING_PX: f32 = 6.0;
/// One tuft in five has a bright strand.
const STRANDS: f32 = 0.2;
/// How much less light a tuft's shadow has, and how much more its strand.
const SHADOW: f32 = 0.085;
const STRAND: f32 = 0.17;
/// How far the light reaches round past the half that faces it, and how much comes back off the floor.
const WRAP: f32 = 0.62;
const BOUNCE: f32 = 0.24;
/// Where bytes are short, tufts have so many tones, and lie across a marking if their ends differ by this in lightness.
const FEW_TONES: f32 = 8.0;
const MARKING_CONTRAST: f32 = 0.16;
/// There the stuffing shows the markings too, so it is shaded at this share of the usual gap.
const BARE_STUFFING: f32 = 0.6;

/// A coat's four tones, from its deepest shadow to its brightest light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ramp(pub(crate) [Color; 4]);

impl Ramp {
    pub(crate) fn of(color: Color) -> Self {
        Self([color.deeper(0.4).warmer(0.06), color.deeper(0.17).warmer(0.03), color, color.lighter(0.55)])
    }

    /// The tone in a light from 0 to 1.
    pub(crate) fn at(&self, light: f32) -> Color {
        let place = light.clamp(0.0, 0.9999) * 3.0;
        self.0[place as usize].mix(self.0[place as usize + 1], place - (place as usize) as f32)
    }
}

/// Soft-toy fur, for any outline.
///
/// ```
/// use menagerie::{Blob, Color, Plush, Sketch};
///
/// let mut sketch = Sketch::new(7);
/// sketch.plush(&Blob::new([0.0, 0.0], [0.4, 0.3]).path(), &Plush::new(Color::hex(0xf2b58f)));
/// assert!(sketch.finish()?.indices(0).len() > 30_000);
/// # Ok::<(), menagerie::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plush {
    ramp: Ramp,
    length: Option<f32>,
    crown: Option<Vec2>,
    face: Option<(Vec2, Vec2)>,
}

impl Plush {
    /// A coat of one colour, with its shadows and lights mixed from it.
    pub fn new(color: Color) -> Self {
        Self { ramp: Ramp::of(color), length: None, crown: None, face: None }
    }

    /// Sets the four tones, from the deepest shadow to the brightest light.
    #[must_use]
    pub fn with_tones(self, tones: [Color; 4]) -> Self {
        Self { ramp: Ramp(tones), ..self }
    }

    /// Sets how long a tuft is. The usual is a twentieth of a world unit.
    #[must_use]
    pub fn with_length(self, length: f32) -> Self {
        Self { length: Some(length), ..self }
    }

    /// Sets the point that the fur flows away from. The usual is near the top.
    #[must_use]
    pub fn with_crown(self, crown: impl Into<Vec2>) -> Self {
        Self { crown: Some(crown.into()), ..self }
    }

    /// Makes the fur shorter and calmer in an oval.
    #[must_use]
    pub fn with_face(self, center: impl Into<Vec2>, radii: impl Into<Vec2>) -> Self {
        Self { face: Some((center.into(), radii.into())), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Tuft {
    root: Vec2,
    /// From the root to where the tip would be if it were straight, and how far to its left it bends, in lengths.
    reach: Vec2,
    bend: f32,
    light: f32,
    /// From 0 at the face to 1.
    ruffle: f32,
    strand: bool,
    is_on_edge: bool,
}

impl Tuft {
    /// The same in one of a few tones, if it says more than the stuffing does: it breaks the outline or the edge of a
    /// marking, or it catches the light away from the face.
    fn telling(self, dye: &dyn Fn(Vec2, f32) -> Color) -> Option<Self> {
        let [root, tip] = [self.root, self.root + self.reach].map(|at| dye(at, self.light).lightness());
        let lift = if self.is_on_edge {
            -0.5 * SHADOW
        } else if (root - tip).abs() > MARKING_CONTRAST {
            0.0
        } else if self.strand && self.ruffle > 0.95 {
            0.3 * STRAND
        } else {
            return None;
        };
        Some(Self { light: libm::roundf((self.light + lift) * FEW_TONES) / FEW_TONES, ..self })
    }
}

/// A shape as if it were stuffed, in world units.
struct Stuffed<'a> {
    region: &'a Region,
    /// Where each starts, the way to its end, and that over its length squared.
    sides: Vec<[Vec2; 3]>,
    bounds: Bounds,
    thickness: f32,
    length: f32,
    crown: Vec2,
    face: Option<(Vec2, Vec2)>,
    seed: Seed,
}

impl<'a> Stuffed<'a> {
    /// `plush` is in world units too.
    fn new(region: &'a Region, plush: &Plush, seed: Seed) -> Self {
        let (bounds, ends) =
            (region.bounds(), region.rings().flat_map(|ring| ring.iter().zip(ring[1..].iter().chain(ring))));
        Self {
            region,
            sides: ends
                .map(|(&from, &to)| [from, to - from, (to - from) / from.distance_squared(to).max(1e-12)])
                .collect(),
            bounds,
            thickness: region.thickness(),
            length: plush.length.unwrap_or(LENGTH),
            crown: plush.crown.unwrap_or(bounds.center() + vec2(0.0, 0.45 * bounds.size().y)),
            face: plush.face,
            seed,
        }
    }

    /// Half a ball's and half a cushion's, so that a long or bent shape is round too.
    fn normal(&self, point: Vec2) -> Vec3 {
        let to_side = |&[from, along, inverse]: &[Vec2; 3]| {
            from + along * (point - from).dot(inverse).clamp(0.0, 1.0) - point
        };
        let nearer = |a: Vec2, b: Vec2| if b.length_squared() < a.length_squared() { b } else { a };
        let (out, depth) =
            self.sides.iter().map(to_side).fold(Vec2::splat(1e6), nearer).normalize_and_length();
        let ball = ((point - self.bounds.center()) * 2.0 / self.bounds.size()).clamp_length_max(1.0);
        let cushion =
            if depth > 0.1 * self.length { out * (1.0 - depth / self.thickness).max(0.0) } else { ball };
        let slope = ball.lerp(cushion, 0.45);
        slope.extend((1.0 - slope.length_squared()).max(0.0).sqrt())
    }

    fn light(normal: Vec3) -> f32 {
        let key = (normal.dot((LIGHT * 0.66).extend(0.75)) + WRAP) / (1.0 + WRAP);
        0.1 + 0.78 * key.max(0.0) * key.max(0.0).sqrt()
            + BOUNCE * smoothstep(0.55, 1.0, normal.dot(vec3(0.45, -0.89, 0.0)))
    }

    /// Slow waves that gather neighbouring tufts into locks.
    fn locks(&self, point: Vec2, which: u64) -> f32 {
        let (at, phase) = ((point - self.bounds.center()) / self.length, self.seed.with(which).unit());
        wave(0.43 * at.x + 0.55 * wave(0.19 * at.y + phase) + 3.0 * phase)
            * wave(0.27 * at.y + 0.45 * wave(0.23 * at.x + 7.0 * phase))
    }

    /// A tuft whose middle is about at a point. One on the edge is told the way out.
    fn tuft(&self, at: Vec2, out: Option<Vec2>, seed: Seed) -> Tuft {
        let (mut rng, normal) = (seed.rng(), self.normal(at));
        let (from_face, ruffle) = self.face.map_or((Vec2::ZERO, 1.0), |(centre, radii)| {
            ((at - centre).normalize_or_zero(), smoothstep(0.55, 1.35, ((at - centre) / radii).length()))
        });
        // Away from the crown, and round the shape rather than off it.
        let (away, slope) = ((at - self.crown).normalize_or(Vec2::NEG_Y), normal.truncate());
        let flow = (away - slope * slope.dot(away) * 0.55 + from_face * (1.3 - ruffle)).normalize_or(away);
        let (lock, sheen) = (self.locks(at, 1), self.locks(at, 2));
        let way = out.map_or(flow, |out| (flow + out * (0.5 + 0.25 * sheen)).normalize_or(out));
        let way = direction((0.42 * lock + rng.about(0.2)) * lerp(0.4, 1.0, ruffle)).rotate(way);
        let reach = way * self.length * lerp(0.62, 1.0, ruffle) * (rng.range(0.75, 1.2) + 0.15 * sheen);
        Tuft {
            root: at - reach * if out.is_some() { 0.5 } else { 0.4 },
            reach,
            bend: (0.2 * lock + rng.about(0.16)) * ruffle,
            light: Self::light(normal) + (rng.about(0.04) + 0.04 * sheen) * lerp(0.35, 1.0, ruffle)
                - out.map_or(0.0, |_| 0.07),
            ruffle,
            strand: rng.chance(STRANDS),
            is_on_edge: out.is_some(),
        }
    }

    /// Every tuft in the order that it is laid: the edge's, and then the rest from the far end back to the crown.
    /// When their usual length is only a few `pixels`, most are left out, and the stuffing shows in their place.
    fn tufts(&self, pixels: f32) -> Vec<Tuft> {
        let edge_share = pixels / 6.0;
        let coat_share = (pixels / 10.0).min(pixels * pixels / 50.0);
        let mut passed = 0_u32;
        let (gap, mut tufts, mut ahead) = (self.length * GAP, Vec::new(), 0.0);
        for &[from, side, _] in &self.sides {
            let (along, length) = side.normalize_and_length();
            let out = along.perp()
                * if self.region.contains(from + 0.5 * side + along.perp() * 0.01 * gap) {
                    -1.0
                } else {
                    1.0
                };
            while ahead < length {
                // The golden ratio spreads those that are kept evenly.
                if (passed.wrapping_mul(0x9e37_79b9) as f32) < edge_share * u32::MAX as f32 {
                    let at = from + along * ahead - out * 0.15 * gap;
                    tufts.push(self.tuft(at, Some(out), self.seed.named("edge").with(passed.into())));
                }
                passed += 1;
                ahead += 0.55 * gap;
            }
            ahead -= length;
        }
        let (edge, [across, up]) =
            (tufts.len(), (self.bounds.size() / gap * 0.5 + 1.0).to_array().map(|count| count as i32));
        for (row, column) in (-up..=up).flat_map(|row| (-across..=across).map(move |column| (row, column))) {
            let seed = self.seed.with(row as u64).with(column as u64);
            let at = self.bounds.center()
                + (vec2(column as f32 + 0.5 * (row & 1) as f32, row as f32) + seed.with(0).rng().nudge(0.45))
                    * gap;
            if seed.with(1).unit() < coat_share && self.region.contains(at) {
                tufts.push(self.tuft(at, None, seed));
            }
        }
        let down = (self.bounds.center() - self.crown).normalize_or(Vec2::NEG_Y);
        sort_by_rank(&mut tufts[edge..], |tuft| rank_of(-tuft.root.dot(down)));
        tufts
    }
}

impl Sketch {
    /// Covers a shape in plush. Pass one path, or a slice of them for a shape with holes.
    pub fn plush(&mut self, shape: &(impl AsRef<[Path]> + ?Sized), plush: &Plush) {
        let palette = self.palette;
        self.dyed_plush(shape.as_ref(), plush, &|_, light| palette.shown(plush.ramp.at(light)));
    }

    /// `dye` gives the colour at a point, in world units, in a light from 0 to 1.
    pub(crate) fn dyed_plush(&mut self, shape: &[Path], plush: &Plush, dye: &dyn Fn(Vec2, f32) -> Color) {
        let length = plush.length.map_or(LENGTH, |length| length / self.scale);
        self.require(
            (1e-3..=100.0).contains(&length),
            "a tuft's length must be from 0.001 to 100 world units",
        );
        let is_sane = plush.crown.is_none_or(|crown| crown.abs().cmplt(Vec2::splat(1e12)).all())
            && plush.face.is_none_or(|(centre, radii)| {
                centre.abs().cmplt(Vec2::splat(1e12)).all() && radii.cmpgt(Vec2::ZERO).all()
            });
        self.require(is_sane, "plush needs a finite crown, and a face with a finite middle and a size");
        let Some((seed, paths)) = self.begin(shape) else { return };
        let mut spare = self.spare.pop().unwrap_or_default();
        // The outline is as fine at every level of detail, so that no tuft moves.
        spare.0.trace(&paths, Fineness::of_sag(0.08 * length));
        spare.0.index(Vec2::ZERO);
        let (region, bounds) = (&spare.0, spare.0.bounds());
        let (crown, face) = (
            plush.crown.map(|crown| crown / self.scale),
            plush.face.map(|(centre, radii)| (centre / self.scale, radii / self.scale)),
        );
        let stuffed = Stuffed::new(region, &Plush { length: Some(length), crown, face, ..*plush }, seed);
        let rim: f32 = stuffed.sides.iter().map(|side| side[1].length()).sum();
        let count = (bounds.size() / (length * GAP) + 3.0).element_product() + 2.0 * rim / (length * GAP);
        if stuffed.thickness > 0.0
            && self.builder.admits(count * 14.0)
            && self.builder.spend(count as usize * stuffed.sides.len())
        {
            let start = self.builder.mark();
            let pixel = self.detail.pixel();
            let share = if self.detail.is_sparing() { BARE_STUFFING } else { 1.0 };
            let gap = (1.6 * length).max(STUFFING_PX * pixel) * share;
            let filled = self.filler.fill(&mut self.builder, region, [0; 4], Some(gap));
            self.require(filled, "a shape's outline is too tangled to fill");
            for vertex in self.builder.since(start) {
                vertex.color =
                    dye(vertex.position, Stuffed::light(stuffed.normal(vertex.position)) - 0.5 * SHADOW)
                        .packed();
            }
            let mut tufts = stuffed.tufts(length / pixel);
            if self.detail.is_sparing() {
                tufts = tufts.into_iter().filter_map(|tuft| tuft.telling(dye)).collect();
            }
            for tuft in &tufts {
                self.lay(tuft, length / pixel, dye);
            }
        }
        self.spare.push(spare);
    }

    /// A tuft over its shadow, with its strand. `pixels` is the usual length of one.
    fn lay(&mut self, tuft: &Tuft, pixels: f32, dye: &dyn Fn(Vec2, f32) -> Color) {
        let Tuft { root, reach, bend, light, ruffle, strand, is_on_edge } = *tuft;
        let (middle, across) = (root + reach * 0.4, reach.perp());
        // Each rib is how far along the blade it is, and how wide.
        let ribs: &[(f32, f32)] = match pixels {
            ..20.0 => &[(0.42, 1.1)],
            ..80.0 => &[(0.26, 0.95), (0.68, 0.78)],
            _ => &[(0.15, 0.72), (0.45, 1.0), (0.78, 0.62)],
        };
        let is_sparing = self.detail.is_sparing();
        let mut blade = |root: Vec2, width: f32, bend: f32, color: Color| {
            let (spine, color) = (|t: f32| root + reach * t + across * bend * t * t, color.packed());
            let first = self.builder.vertex(root, color);
            for (index, &(t, girth)) in ribs.iter().enumerate() {
                let [left, right] =
                    [width, -width].map(|side| self.builder.vertex(spine(t) + across * side * girth, color));
                if index == 0 {
                    self.builder.triangle(first, right, left)
                } else {
                    self.builder.rung(left - 2, left)
                }
            }
            let tip = self.builder.vertex(spine(1.0), color);
            self.builder.triangle(tip - 2, tip - 1, tip);
        };
        let (width, color) = (HALF_WIDTH * lerp(1.35, 1.0, ruffle), dye(middle, light));
        let shadow = root + reach * 0.13 - LIGHT * reach.length() * 0.07;
        if is_sparing {
            // One broad blade stands for it and its shadow.
            return blade(root + reach * 0.1, 1.45 * width, bend, color);
        }
        if is_on_edge {
            // Faint wisps blur the outline, and a shadow that is never pale keeps a white coat off the paper.
            let shade = dye(middle, (light - SHADOW).min(0.42));
            for (lean, tone) in [(0.3, color.with_alpha(0.5)), (-0.25, shade.with_alpha(0.4))]
                .into_iter()
                .filter(|_| pixels > 8.0)
            {
                blade(root + reach * 0.34, 0.45 * width, bend + lean, tone);
            }
            blade(shadow, 1.25 * width, bend, shade);
        } else if pixels > 5.0 {
            blade(shadow, 1.05 * width, bend, dye(middle, light - SHADOW * lerp(0.35, 1.0, ruffle)));
        }
        blade(root, width, bend, color);
        if strand && pixels > 8.0 {
            blade(
                root + reach * 0.1,
                0.28 * width,
                bend,
                dye(middle, light + STRAND * lerp(0.4, 1.0, ruffle)),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Blob, Detail};

    fn tufts(seed: u64) -> Vec<Tuft> {
        let mut region = Region::default();
        region.trace(
            Blob::new(Vec2::ZERO, [0.4, 0.35]).with_lumps(0.0).path().as_ref(),
            Fineness::of_sag(0.002),
        );
        region.index(Vec2::ZERO);
        Stuffed::new(&region, &Plush::new(Color::ink()).with_face([0.0, 0.0], [0.15, 0.15]), Seed::new(seed))
            .tufts(100.0)
    }

    fn mean(tufts: &[Tuft], at: Vec2, measure: impl Fn(&Tuft) -> f32) -> f32 {
        let near: Vec<_> = tufts.iter().filter(|tuft| tuft.root.distance(at) < 0.06).map(measure).collect();
        near.iter().sum::<f32>() / near.len() as f32
    }

    #[test]
    fn the_edge_goes_first_and_breaks_the_outline_and_the_rest_are_shingles() {
        let tufts = tufts(1);
        let (edge, coat) = tufts.split_at(tufts.partition_point(|tuft| tuft.is_on_edge));
        assert!(
            (280..330).contains(&edge.len()) && (2100..2400).contains(&coat.len()),
            "{} {}",
            edge.len(),
            coat.len()
        );
        assert!(
            edge.iter().filter(|tuft| ((tuft.root + tuft.reach) / vec2(0.4, 0.35)).length() > 1.0).count()
                > edge.len() * 8 / 10
        );
        assert!(
            coat.iter().all(|tuft| !tuft.is_on_edge) && coat.is_sorted_by(|a, b| a.root.y <= b.root.y + 1e-3)
        );
        assert!(
            (coat.iter().filter(|tuft| tuft.strand).count() as f32 / coat.len() as f32 - 0.2).abs() < 0.03
        );
    }

    #[test]
    fn it_is_lit_from_the_upper_left_flows_from_the_crown_and_is_calm_on_the_face() {
        let tufts = tufts(1);
        let light = |x, y| mean(&tufts, vec2(x, y), |tuft| tuft.light);
        assert!(light(-0.18, 0.18) > light(0.2, -0.2) + 0.3);
        assert!(
            mean(&tufts, vec2(-0.25, 0.2), |tuft| tuft.reach.x) < 0.0
                && mean(&tufts, vec2(0.0, -0.25), |tuft| tuft.reach.y) < 0.0
        );
        let length = |x| mean(&tufts, vec2(x, 0.0), |tuft| tuft.reach.length());
        assert!(length(0.0) < 0.75 * length(0.3));
    }

    #[test]
    fn the_seed_places_every_tuft_and_a_coarser_level_moves_none() {
        assert!(tufts(1) == tufts(1) && tufts(1).iter().zip(tufts(2)).all(|(a, b)| a.reach != b.reach));
        let [coarse, fine] = [128.0, 256.0].map(|scale| {
            let mut sketch = Sketch::new(1).with_detail(Detail::for_scale(scale));
            sketch.plush(&Blob::new(Vec2::ZERO, [0.3, 0.2]).path(), &Plush::new(Color::ink()));
            let places =
                sketch.builder.vertices.iter().map(|vertex| vertex.position.to_array().map(f32::to_bits));
            places.collect::<std::collections::HashSet<_>>()
        });
        assert!(coarse.len() < fine.len() && coarse.is_subset(&fine));
    }
}
