//! Draws a scene with no GPU, a band of rows at a time.

use std::borrow::Cow;
use std::convert::Infallible;
use std::ops::Range;
use std::sync::Arc;

use fearless_simd::{Level, dispatch};

use super::image::{Image, straighten};
use super::scan::{Band, Point};
use crate::geometry::{Affine2, Bounds, Vec2, Vertex, sort_by_rank};
use crate::parallel;
use crate::scene::paper::{self, Paper};
use crate::scene::{Background, Item, Scene};

/// A band is about this many pixels, so that it stays in the cache, and at least this many rows.
const BAND_PIXELS: u32 = 1 << 15;
const LEAST_ROWS: u32 = 24;
/// How many bands are drawn, side by side, before their rows are handed on.
const BANDS_AT_ONCE: usize = 8;
/// Triangles that follow each other lie close together, so a band is offered this many at a time.
const BATCH: usize = 24;

/// An item with its vertices posed and in pixels.
struct Projected<'a> {
    /// Its place in the scene.
    order: usize,
    indices: Cow<'a, [u32]>,
    clip: Option<[u32; 4]>,
    points: Vec<Point>,
    /// Some of the mesh's indices, and the box round them.
    batches: Vec<(Range<usize>, Bounds)>,
    bounds: Bounds,
}

impl Scene {
    /// Draws the scene on the CPU.
    pub fn render(&self) -> Image {
        self.render_with(Level::new())
    }

    /// The same with vectors of some width.
    fn render_with(&self, level: Level) -> Image {
        let mut rgba = Vec::with_capacity(self.size[0] as usize * self.size[1] as usize * 4);
        let Ok(()) = self.rows_with(level, |rows| {
            rgba.extend_from_slice(rows.as_flattened());
            Ok::<(), Infallible>(())
        });
        Image { size: self.size, rgba }
    }

    /// Hands over the picture from the top down, some whole rows at a time, so that it is never all in memory.
    #[cfg(feature = "export")]
    pub(crate) fn render_rows<E>(&self, take: impl FnMut(&[[u8; 4]]) -> Result<(), E>) -> Result<(), E> {
        self.rows_with(Level::new(), take)
    }

    fn rows_with<E>(&self, level: Level, mut take: impl FnMut(&[[u8; 4]]) -> Result<(), E>) -> Result<(), E> {
        let tops: Vec<_> = (0..self.size[1]).step_by(self.band_rows() as usize).collect();
        let mut waiting: Vec<_> = self.items.iter().enumerate().collect();
        let mut items = Vec::<Projected>::new();
        for tops in tops.chunks(BANDS_AT_ONCE) {
            // Only what these bands may show is held.
            let [top, bottom] = [tops[0], tops[tops.len() - 1] + self.band_rows()].map(|row| row as f32);
            items.retain(|item| item.bounds.max.y > top * self.zoom() as f32);
            let is_due = |(_, item): &mut (usize, &Item)| {
                item.shelved_reach(self.camera).is_none_or(|reach| reach.min.y < bottom)
            };
            let due: Vec<_> = waiting.extract_if(.., is_due).collect();
            items.extend(parallel::map(&due, |&(order, item)| self.project(order, item)));
            sort_by_rank(&mut items, |item| item.order as u32);
            for rows in parallel::map(tops, |&top| self.band(level, &items, top)) {
                take(&rows)?;
            }
        }
        Ok(())
    }

    fn project<'a>(&self, order: usize, item: &'a Item) -> Projected<'a> {
        let camera = Affine2::from_scale(Vec2::splat(self.zoom() as f32)) * self.camera;
        let to_pixels = camera * item.place;
        let item = item.plain(camera);
        let Item { mesh, posture, clip, .. } = &*item;
        let point =
            |vertex: &Vertex| Point::new(to_pixels.transform_point2(vertex.posed(&posture.bones)), vertex);
        let points: Vec<_> = mesh.vertices.iter().map(point).collect();
        let mut batches = Vec::new();
        for range in posture.ranges.iter().filter(|range| range.end as usize <= mesh.indices.len()) {
            for start in (range.start as usize..range.end as usize).step_by(3 * BATCH) {
                let batch = start..(start + 3 * BATCH).min(range.end as usize);
                let corners = mesh.indices[batch.clone()].iter().map(|&index| points[index as usize].at);
                batches.push((batch, Bounds::around(corners)));
            }
        }
        let bounds = Bounds::around(batches.iter().flat_map(|(_, bounds)| [bounds.min, bounds.max]));
        let clip = clip.map(|sides| sides.map(|side| side * self.zoom()));
        let indices = match item {
            Cow::Borrowed(item) => Cow::Borrowed(&item.mesh.indices[..]),
            Cow::Owned(item) => Cow::Owned(Arc::unwrap_or_clone(item.mesh).indices),
        };
        Projected { order, indices, clip, points, batches, bounds }
    }

    /// How many times larger than the picture its triangles are drawn.
    fn zoom(&self) -> u32 {
        1 + u32::from(self.is_oversampled)
    }

    fn band_rows(&self) -> u32 {
        (BAND_PIXELS / self.size[0]).max(LEAST_ROWS)
    }

    fn band(&self, level: Level, items: &[Projected], top: u32) -> Vec<[u8; 4]> {
        let (width, zoom) = (self.size[0], self.zoom());
        let mut band =
            Band::new(level, width * zoom, top * zoom, self.band_rows().min(self.size[1] - top) * zoom);
        for Projected { indices, clip, points, batches, bounds, .. } in items {
            band.clip(*clip);
            if !band.touches(bounds.min, bounds.max) {
                continue;
            }
            for (batch, bounds) in batches {
                if band.touches(bounds.min, bounds.max) {
                    band.draw(points, indices[batch.clone()].as_chunks().0);
                }
            }
        }
        let mut pixels = band.resolve();
        if self.is_oversampled {
            pixels = halved(&pixels, width as usize);
        }
        dispatch!(level, _ => self.finish(top, &mut pixels));
        self.shape.cut(self.size, top, &mut pixels);
        pixels
    }

    /// Puts the ground behind some rows. It is inlined so that it can use the processor's widest vectors.
    #[inline(always)]
    fn finish(&self, top: u32, pixels: &mut [[u8; 4]]) {
        match self.background.plain() {
            Some(ground) => lay_on(pixels, ground),
            None => straighten(pixels),
        }
        if self.background == Background::Paper {
            let mut sheet = Paper::new(self.size[0], paper::grain_px(self.pixels_per_unit()));
            for (y, row) in (top..).zip(pixels.chunks_mut(self.size[0] as usize)) {
                sheet.print(y, row);
            }
        }
    }
}

/// The mean of each two by two pixels, in rows that are then `width` long.
fn halved(pixels: &[[u8; 4]], width: usize) -> Vec<[u8; 4]> {
    let mut means = Vec::with_capacity(pixels.len() / 4);
    for rows in pixels.chunks_exact(4 * width) {
        let (upper, lower) = rows.as_chunks::<2>().0.split_at(width);
        for (&[a, b], &[c, d]) in upper.iter().zip(lower) {
            let sum =
                |channel: usize| [a, b, c, d].iter().map(|pixel| u16::from(pixel[channel])).sum::<u16>();
            means.push(std::array::from_fn(|channel| ((sum(channel) + 2) / 4) as u8));
        }
    }
    means
}

/// Puts a solid colour behind premultiplied pixels.
#[inline(always)]
fn lay_on(pixels: &mut [[u8; 4]], ground: [u8; 3]) {
    for pixel in pixels {
        let own = u32::from_le_bytes(*pixel);
        let bare = 255 - (own >> 24);
        let mut word = 0xff00_0000;
        for (shift, ground) in [(0, ground[0]), (8, ground[1]), (16, ground[2])] {
            let showing = ((u32::from(ground) * bare + 128) * 257) >> 16;
            word |= ((own >> shift & 0xff) + showing).min(255) << shift;
        }
        *pixel = word.to_le_bytes();
    }
}

#[cfg(test)]
#[test]
fn every_width_of_vector_gives_the_same_pixels() {
    use crate::{Board, Cast, Picture};

    let best = Level::new();
    let levels = [
        Some(Level::baseline()),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        best.as_sse4_2().map(Level::Sse4_2),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        best.as_avx2().map(Level::Avx2),
    ];
    for (cast, ground) in [("classic", Background::Paper), ("storybook", Background::Transparent)] {
        let board = Board::roll(5, 3, 2, Cast::named(cast).unwrap().species()).unwrap();
        let scene = Picture::of_board(&board).with_size(333, 250).with_background(ground).scene().unwrap();
        let wanted = scene.render_with(best);
        assert!(wanted.rgba.chunks(4).collect::<std::collections::HashSet<_>>().len() > 1000);
        for level in levels.into_iter().flatten() {
            assert!(scene.render_with(level) == wanted, "{cast} with {level:?}");
        }
    }
}
