//! Draws a scene with no GPU, a band of rows at a time.

use std::borrow::Cow;
use std::convert::Infallible;

use super::image::{Image, straighten};
use super::scan::{self, Band};
use crate::geometry::{Bounds, Vec2};
use crate::parallel;
use crate::scene::paper::{self, Paper};
use crate::scene::{Background, Item, Scene};

/// A band is about this many pixels, so that it stays in the cache, and at least this many rows.
const BAND_PIXELS: u32 = 1 << 16;
const LEAST_ROWS: u32 = 24;
/// How many bands are drawn, side by side, before their rows are handed on.
const BANDS_AT_ONCE: usize = 16;

/// An item with its vertices posed and in pixels.
struct Projected<'a> {
    item: Cow<'a, Item>,
    points: Vec<Vec2>,
    bounds: Bounds,
}

impl Scene {
    /// Draws the scene on the CPU.
    pub fn render(&self) -> Image {
        let mut rgba = Vec::with_capacity(self.size[0] as usize * self.size[1] as usize * 4);
        let Ok(()) = self.render_rows(|rows| {
            rgba.extend_from_slice(rows.as_flattened());
            Ok::<(), Infallible>(())
        });
        Image { size: self.size, rgba }
    }

    /// Hands over the picture from the top down, some whole rows at a time, so that it is never all in memory.
    pub(crate) fn render_rows<E>(&self, mut take: impl FnMut(&[[u8; 4]]) -> Result<(), E>) -> Result<(), E> {
        let items: Vec<_> = self.items.iter().collect();
        let items = parallel::map(&items, |&item| self.project(item));
        let tops: Vec<_> = (0..self.size[1]).step_by(self.band_rows() as usize).collect();
        for tops in tops.chunks(BANDS_AT_ONCE) {
            parallel::map(tops, |&top| self.band(&items, top)).iter().try_for_each(|rows| take(rows))?;
        }
        Ok(())
    }

    fn project<'a>(&self, item: &'a Item) -> Projected<'a> {
        let (to_pixels, item) = (self.camera * item.place, item.plain(self.camera));
        let posed = item.mesh.vertices.iter().map(|vertex| vertex.posed(&item.posture.bones));
        let points: Vec<_> = posed.map(|point| scan::snapped(to_pixels.transform_point2(point))).collect();
        Projected { bounds: Bounds::around(points.iter().copied()), item, points }
    }

    fn band_rows(&self) -> u32 {
        (BAND_PIXELS / self.size[0]).max(LEAST_ROWS)
    }

    fn band(&self, items: &[Projected], top: u32) -> Vec<[u8; 4]> {
        let (width, rows) = (self.size[0], self.band_rows().min(self.size[1] - top));
        let mut band = Band::new(width, top, rows);
        for Projected { item, points, bounds } in items {
            band.clip(item.clip);
            if !band.touches([bounds.min, bounds.max, bounds.max]) {
                continue;
            }
            for triangle in item.posture.slices(&item.mesh).flat_map(|indices| indices.as_chunks::<3>().0) {
                let corners = triangle.map(|index| points[index as usize]);
                if band.touches(corners) {
                    band.triangle(corners, triangle.map(|index| &item.mesh.vertices[index as usize]));
                }
            }
        }
        let mut pixels = vec![[0; 4]; (width * rows) as usize];
        let mut paper = None;
        for (index, row) in pixels.chunks_mut(width as usize).enumerate() {
            band.resolve(index, row);
            match self.background {
                Background::Paper => {
                    let sheet = paper
                        .get_or_insert_with(|| Paper::new(width, paper::grain_px(self.pixels_per_unit())));
                    sheet.print(top + index as u32, row);
                }
                Background::Transparent => straighten(row),
                Background::Color(color) => lay_on(row, color.to_srgb()),
            }
        }
        pixels
    }
}

/// Puts a solid colour behind premultiplied pixels.
fn lay_on(pixels: &mut [[u8; 4]], ground: [u8; 4]) {
    for pixel in pixels {
        let bare = u16::from(255 - pixel[3]);
        let [r, g, b] =
            [0, 1, 2].map(|c| pixel[c].saturating_add(((u16::from(ground[c]) * bare + 127) / 255) as u8));
        *pixel = [r, g, b, 255];
    }
}
