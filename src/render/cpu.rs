//! Draws a scene with no GPU, a band of rows at a time.

use std::convert::Infallible;

use super::image::{Image, straighten};
use super::scan::{self, Band, Point};
use crate::parallel;
use crate::scene::paper::{self, Paper};
use crate::scene::{Background, Item, Scene};

const BAND_ROWS: u32 = 40;
/// How many bands are drawn, side by side, before their rows are handed on.
const BANDS_AT_ONCE: usize = 16;

/// An item with its vertices posed and in pixels.
struct Projected<'a> {
    item: &'a Item,
    points: Vec<Point>,
    top: i32,
    bottom: i32,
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
        let tops: Vec<_> = (0..self.size[1]).step_by(BAND_ROWS as usize).collect();
        for tops in tops.chunks(BANDS_AT_ONCE) {
            parallel::map(tops, |&top| self.band(&items, top)).iter().try_for_each(|rows| take(rows))?;
        }
        Ok(())
    }

    fn project<'a>(&self, item: &'a Item) -> Projected<'a> {
        let to_pixels = self.camera * item.place;
        let posed = item.mesh.vertices.iter().map(|vertex| vertex.posed(&item.posture.bones));
        let points: Vec<_> = posed.map(|point| scan::point(to_pixels.transform_point2(point))).collect();
        let heights = || points.iter().map(|point| point[1]);
        Projected { top: heights().min().unwrap_or(0), bottom: heights().max().unwrap_or(0), item, points }
    }

    fn band(&self, items: &[Projected], top: u32) -> Vec<[u8; 4]> {
        let (width, rows) = (self.size[0], BAND_ROWS.min(self.size[1] - top));
        let mut band = Band::new(width, top, rows);
        for Projected { item, points, top, bottom } in items {
            band.clip(item.clip);
            if !band.touches(*top, *bottom) {
                continue;
            }
            for triangle in item.posture.slices(&item.mesh).flat_map(|indices| indices.as_chunks::<3>().0) {
                let corners @ [a, b, c] = triangle.map(|index| points[index as usize]);
                if band.touches(a[1].min(b[1]).min(c[1]), a[1].max(b[1]).max(c[1])) {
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
