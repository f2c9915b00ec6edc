//! A scan converter with four samples a pixel and no seams.
//!
//! The four samples lie at four different heights, so a pixel row is four scan lines, each with its
//! own sideways offset. An edge is always walked from its upper end in fixed point, so the two
//! triangles that share it find the same crossings, and every sample on it belongs to exactly one.

use crate::geometry::{SRGB, Vec2, Vertex, vec2};

/// Fixed-point units to a pixel.
const PIXEL: i32 = 256;
const LINE: i32 = PIXEL / 4;
/// The extra bits of fraction that an edge is walked with.
const FRACTION: u32 = 20;
/// Where each of a pixel's four scan lines is sampled: the rotated grid that GPUs use, seen y-down.
const SAMPLE_X: [i64; 4] = [160, 32, 224, 96];

/// A point in fixed-point pixels.
pub(super) type Point = [i32; 2];

pub(super) fn point(pixels: Vec2) -> Point {
    let limit = (1 << 29) as f32;
    (pixels * PIXEL as f32 + 0.5).to_array().map(|c| c.clamp(-limit, limit) as i32)
}

/// Some rows of a picture: premultiplied sRGB samples, one `u32` each.
pub(super) struct Band {
    width: usize,
    /// The first scan line, and the one after the last.
    lines: [i32; 2],
    /// The columns and the scan lines that may be drawn on, each from the first to the one after the last.
    open: [[i32; 2]; 2],
    samples: Vec<u32>,
    srgb: &'static [u8],
}

/// The first scan line at or below a height.
#[inline]
fn line_at(y: i32) -> i32 {
    (y + LINE / 2 - 1).div_euclid(LINE)
}

impl Band {
    pub(super) fn new(width: u32, top: u32, rows: u32) -> Self {
        let lines = [top, top + rows].map(|row| row as i32 * 4);
        Self {
            width: width as usize,
            lines,
            open: [[0, width as i32], lines],
            samples: vec![0; (width * rows * 4) as usize],
            srgb: &SRGB,
        }
    }

    /// Keeps what follows inside a box of pixels: left, top, right and bottom.
    pub(super) fn clip(&mut self, clip: Option<[u32; 4]>) {
        let whole = [0, self.lines[0] / 4, self.width as i32, self.lines[1] / 4];
        let [left, top, right, bottom] = clip.map_or(whole, |sides| sides.map(|side| side as i32));
        self.open = [[left, right], [top, bottom].map(|row| (row * 4).clamp(self.lines[0], self.lines[1]))];
    }

    /// Whether anything between two heights would be sampled.
    #[inline]
    pub(super) fn touches(&self, top: i32, bottom: i32) -> bool {
        line_at(top).max(self.open[1][0]) < line_at(bottom).min(self.open[1][1])
    }

    pub(super) fn triangle(&mut self, points: [Point; 3], corners: [&Vertex; 3]) {
        let [a, b, c] = corners.map(|corner| corner.color);
        let glows = corners[0].additive != 0;
        if a == b && a == c && !glows {
            return match (a[3] >> 8, premultiplied(self.srgb, a)) {
                (0, _) => {}
                (255, color) => self.spans(points, |span, _, _| span.fill(color)),
                (_, color) => self.spans(points, |span, _, _| {
                    span.iter_mut().for_each(|sample| *sample = over(color, *sample))
                }),
            };
        }
        // Like a GPU, shade once a pixel, at its centre, in linear light.
        let [p, q, r] = points.map(|[x, y]| vec2(x as f32, y as f32) / PIXEL as f32);
        let scale = 1.0 / (q - p).perp_dot(r - p);
        let plane = |channel: usize| {
            let [a, b, c] = [a, b, c].map(|color| f32::from(color[channel]));
            let slope = ((r - p) * (a - b) + (q - p) * (c - a)).perp() * scale;
            move |x: usize, y: i32| (a + slope.dot(vec2(x as f32 + 0.5, y as f32 + 0.5) - p)) as u16
        };
        let (planes, srgb) = ([0, 1, 2, 3].map(plane), self.srgb);
        if a[..3] == b[..3] && a[..3] == c[..3] && !glows {
            let solid = premultiplied(srgb, [a[0], a[1], a[2], u16::MAX]);
            return self.spans(points, |span, left, y| {
                for (x, sample) in (left..).zip(span) {
                    *sample = over(scaled(solid, u32::from(planes[3](x, y) >> 8)), *sample);
                }
            });
        }
        self.spans(points, |span, left, y| {
            for (x, sample) in (left..).zip(span) {
                let color = premultiplied(srgb, [0, 1, 2, 3].map(|channel| planes[channel](x, y)));
                *sample = if glows { add(color, *sample) } else { over(color, *sample) };
            }
        });
    }

    /// Hands `paint` each run of samples inside a triangle, with the pixel that it starts at.
    #[inline]
    fn spans(&mut self, [mut a, mut b, mut c]: [Point; 3], mut paint: impl FnMut(&mut [u32], usize, i32)) {
        if a[1] > b[1] {
            (a, b) = (b, a);
        }
        if b[1] > c[1] {
            (b, c) = (c, b);
        }
        if a[1] > b[1] {
            (a, b) = (b, a);
        }
        let [top, middle, bottom] =
            [a, b, c].map(|point| line_at(point[1]).clamp(self.open[1][0], self.open[1][1]));
        if top == bottom {
            return;
        }
        let mut long = Edge::new(a, c, top);
        for (from, to, lines) in [(a, b, top..middle), (b, c, middle..bottom)] {
            if lines.is_empty() {
                continue;
            }
            let mut short = Edge::new(from, to, lines.start);
            for line in lines {
                let offset = ((i64::from(PIXEL) - SAMPLE_X[(line & 3) as usize]) << FRACTION) - 1;
                let column = |x: i64| {
                    ((x + offset) >> (FRACTION + 8)).clamp(self.open[0][0].into(), self.open[0][1].into())
                        as usize
                };
                let (left, right) = (column(long.x.min(short.x)), column(long.x.max(short.x)));
                if left < right {
                    let start = (line - self.lines[0]) as usize * self.width;
                    paint(&mut self.samples[start + left..start + right], left, line >> 2);
                }
                long.x += long.step;
                short.x += short.step;
            }
        }
    }

    /// Averages the samples of one of the band's rows.
    pub(super) fn resolve(&self, row: usize, pixels: &mut [[u8; 4]]) {
        let [a, b, c, d] =
            [0, 1, 2, 3].map(|line| &self.samples[(row * 4 + line) * self.width..][..pixels.len()]);
        for (x, pixel) in pixels.iter_mut().enumerate() {
            let mean = |shift: u32| {
                let sum = [a[x], b[x], c[x], d[x]].iter().map(|sample| sample >> shift & LANES).sum::<u32>();
                ((sum + 0x0002_0002) >> 2 & LANES) << shift
            };
            *pixel = (mean(0) | mean(8)).to_le_bytes();
        }
    }
}

/// An edge being walked down the scan lines.
struct Edge {
    x: i64,
    step: i64,
}

impl Edge {
    #[inline]
    fn new(from: Point, to: Point, line: i32) -> Self {
        let slope = (i64::from(to[0] - from[0]) << FRACTION) / i64::from(to[1] - from[1]).max(1);
        let x = (i64::from(from[0]) << FRACTION) + slope * i64::from(line * LINE + LINE / 2 - from[1]);
        Self { x, step: slope * i64::from(LINE) }
    }
}

/// Two of a sample's four channels, with room to multiply both at once.
const LANES: u32 = 0x00ff_00ff;

/// Every channel times `share` / 255, rounded.
#[inline]
fn scaled(color: u32, share: u32) -> u32 {
    let pair = |shift: u32| {
        let product = (color >> shift & LANES) * share + 0x0080_0080;
        ((product + (product >> 8 & LANES)) >> 8 & LANES) << shift
    };
    pair(0) | pair(8)
}

#[inline]
fn premultiplied(srgb: &[u8], [r, g, b, a]: [u16; 4]) -> u32 {
    let [r, g, b] = [r, g, b].map(|light| srgb[usize::from(light >> 2)]);
    scaled(u32::from_le_bytes([r, g, b, 255]), u32::from(a >> 8))
}

#[inline]
fn over(color: u32, under: u32) -> u32 {
    color + scaled(under, 255 - (color >> 24))
}

fn add(color: u32, under: u32) -> u32 {
    let (color, under) = (color.to_le_bytes(), under.to_le_bytes());
    let [r, g, b] = [0, 1, 2].map(|channel| color[channel].saturating_add(under[channel]));
    u32::from_le_bytes([r, g, b, under[3]])
}
