//! Triangles as filled curves, for SVG and PDF.
//!
//! ```text
//! triangles ─→ runs of one colour ─→ what shows of each ─→ its outline ─→ curves
//! ```
//!
//! A gradient would need an id, and would not follow a mark. So one that fades is a stack of flat fills, each
//! inside the last.

mod cover;
mod curves;
mod outline;
mod run;

use glam::IVec2;

use self::cover::Cover;
pub(super) use self::curves::Segment;
use self::run::{Corner, Layer, Run};
use crate::geometry::{Bounds, Color, Vec2, vec2};
use crate::scene::{Item, Scene};

/// How far a curve may stray where it shows, in units of the grid.
const TOLERANCE: f32 = 0.85;
/// A fill that is less opaque than this may stray further unseen, by up to so many times.
const FAINT: f32 = 0.5;
const FAINTEST_TIMES: f32 = 3.0;
/// A ring that holds less ink than this many solid squares of the grid is left out.
const SPECK: f32 = 1.5;
/// How far past the picture's edge an outline is followed, in units of the grid.
const OVERHANG: f32 = 8.0;

/// Closed curves in one colour. Where they overlap, they are filled once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Fill {
    pub(super) rgb: [u8; 3],
    pub(super) percent_opaque: u8,
    /// Whether it adds its light to what lies behind.
    pub(super) glows: bool,
    pub(super) rings: Vec<Ring>,
}

/// A straight line closes it, if its last segment does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Ring {
    pub(super) start: IVec2,
    pub(super) segments: Vec<Segment>,
}

/// A scene on a grid of whole numbers, with y down.
#[derive(Clone, Copy)]
pub(super) struct Tracer<'a> {
    scene: &'a Scene,
    /// Units of the grid to a pixel.
    zoom: f32,
}

impl<'a> Tracer<'a> {
    /// There are at least `grid` units along the longer side, and at least one to a pixel.
    pub(super) fn new(scene: &'a Scene, grid: u32) -> Self {
        let [width, height] = scene.size;
        let longer = width.max(height);
        // Both sides have to come to whole numbers.
        let zoom = if width == height {
            grid.max(longer) as f32 / longer as f32
        } else {
            grid.div_ceil(longer) as f32
        };
        Self { scene, zoom }
    }

    pub(super) fn size(self) -> [u32; 2] {
        self.scene.size.map(|side| (side as f32 * self.zoom + 0.5) as u32)
    }

    /// What shows of one of its items, from back to front.
    pub(super) fn fills(self, item: &Item) -> Vec<Fill> {
        let size = self.size().map(|side| side as f32);
        let sheet = Bounds::between(Vec2::ZERO, size);
        let window = item.clip.map_or(sheet.grown(OVERHANG), |sides| {
            let [left, top, right, bottom] = sides.map(|side| side as f32 * self.zoom);
            Bounds::between(vec2(left, top), vec2(right, bottom))
        });
        let runs = self.runs(item, window);
        let mut cover = Cover::new(Bounds::around(runs.iter().flat_map(Run::points)), sheet);
        let mut fills = Vec::new();
        for mut run in runs.into_iter().rev() {
            run.retain_marks(|corners| cover.shows(corners));
            for layer @ &Layer { rgb, opacity, .. } in run.layers().iter().rev() {
                let rings = outline::rings(run.parts_in(layer));
                let traced = rings.iter().filter_map(|ring| traced(ring, opacity, window, &cover));
                let rings: Vec<_> = traced.collect();
                let percent_opaque = (opacity * 100.0 + 0.5) as u8;
                if !rings.is_empty() && percent_opaque > 0 {
                    fills.push(Fill { rgb, percent_opaque, glows: run.glows(), rings });
                }
            }
            for corners in run.solid_triangles() {
                cover.hide(corners);
            }
        }
        fills.reverse();
        fills
    }

    fn runs(self, item: &Item, window: Bounds) -> Vec<Run> {
        let item = item.plain(self.scene.camera);
        let place = self.scene.camera * item.place;
        let triangles = || item.posture.slices(&item.mesh).flat_map(|indices| indices.as_chunks::<3>().0);
        let pieces = pieces(item.mesh.vertices.len(), triangles());
        let corner = |&index: &u32| {
            let vertex = &item.mesh.vertices[index as usize];
            Corner {
                index,
                piece: pieces[index as usize],
                at: place.transform_point2(vertex.posed(&item.posture.bones)) * self.zoom,
                color: Color::unpacked(vertex.color),
                glows: vertex.additive != 0,
            }
        };
        let mut runs = Vec::new();
        for triangle in triangles() {
            let corners = triangle.each_ref().map(corner);
            let Bounds { min, max } = Bounds::around(corners.map(|corner| corner.at));
            if min.cmplt(window.max).all() && max.cmpgt(window.min).all() {
                Run::add(&mut runs, corners);
            }
        }
        runs
    }
}

/// For each of so many vertices, the first that some triangles join it to.
fn pieces<'a>(vertices: usize, triangles: impl Iterator<Item = &'a [u32; 3]>) -> Vec<u32> {
    let mut earlier: Vec<_> = (0..vertices as u32).collect();
    for triangle in triangles {
        let firsts = triangle.map(|mut index| {
            while earlier[index as usize] != index {
                index = earlier[index as usize];
            }
            index
        });
        let first = firsts[0].min(firsts[1]).min(firsts[2]);
        for index in firsts.into_iter().chain(*triangle) {
            earlier[index as usize] = first;
        }
    }
    for index in 0..vertices {
        earlier[index] = earlier[earlier[index] as usize];
    }
    earlier
}

/// A ring of points as curves, which are loose wherever it is faint or hidden.
fn traced(ring: &[Vec2], opacity: f32, window: Bounds, cover: &Cover) -> Option<Ring> {
    let points = curves::filled_in(ring, window);
    let sides = || points.iter().zip(points.iter().cycle().skip(1));
    let area = sides().map(|(&from, &to)| (from - points[0]).perp_dot(to - from)).sum::<f32>().abs() / 2.0;
    if area * opacity < SPECK {
        return None;
    }
    let length = sides().map(|(from, to)| from.distance(*to)).sum::<f32>();
    // A small round thing, such as a pupil, shows every lump; and the two sides of a thin one must not cross.
    let usual = TOLERANCE.min(0.45 + length / 300.0) * (FAINT / opacity).clamp(1.0, FAINTEST_TIMES);
    let tolerance = usual.min(0.55 + 0.6 * area / length);
    let slack: Vec<_> = points.iter().map(|&point| tolerance.max(cover.depth(point))).collect();
    let (start, segments) = curves::fitted(&points, &slack);
    Some(Ring { start, segments })
}
