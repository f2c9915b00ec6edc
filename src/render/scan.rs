//! A scan converter with four samples a pixel and no seams.
//!
//! A pixel's four samples lie at four different heights, and are the four lanes of one vector. An edge is always
//! measured from its upper end, so the two triangles that share it find the same crossings, and every sample on
//! it belongs to exactly one.

use std::cell::Cell;
use std::hint::select_unpredictable;
use std::ops::Range;

use bytemuck::cast;
use wide::{CmpGe, CmpLt, f32x4, i32x4, u16x8, u32x4};

use crate::geometry::lanes::clamp;
use crate::geometry::math::{greater, lesser, nearest};
use crate::geometry::{SRGB, Vec2, Vertex};

/// Where a pixel's samples are: the rotated grid that GPUs use, seen y-down.
const SAMPLE_X: [f32; 4] = [0.625, 0.125, 0.875, 0.375];
const SAMPLE_Y: [f32; 4] = [0.125, 0.375, 0.625, 0.875];
/// Further off than any picture is wide.
const FAR: f32 = 2e6;

/// Pixels are painted in steps of up to this many. A few wasted cost less than a loop whose end is hard to guess.
const LONGEST_STEP: usize = 4;

/// A point in pixels, snapped to 1/256 as a GPU snaps it.
pub(super) fn snapped(pixels: Vec2) -> Vec2 {
    pixels.map(|axis| nearest(lesser(greater(axis, -FAR), FAR) * 256.0) / 256.0)
}

/// Where a triangle lies in four rows.
#[derive(Clone, Copy, Default)]
struct Spans {
    /// For each row and sample, the columns that are inside: from the left, and short of the right.
    left: [f32x4; 4],
    right: [f32x4; 4],
    /// For each row, the first column that has any, and the one after the last.
    first: [i32; 4],
    end: [i32; 4],
}

/// Some rows of a picture: four premultiplied sRGB samples to a pixel.
pub(super) struct Band {
    width: usize,
    /// The first row, and the one after the last.
    rows: [u32; 2],
    /// What may be drawn on: left, top, right and bottom.
    open: [f32; 4],
    pixels: Vec<u32x4>,
    spans: Vec<Spans>,
    srgb: &'static [u8],
}

thread_local! {
    /// The last band's memory, which the system would otherwise take back and hand over again for each picture.
    static SPARE: Cell<Vec<u32x4>> = const { Cell::new(Vec::new()) };
}

impl Drop for Band {
    fn drop(&mut self) {
        SPARE.set(std::mem::take(&mut self.pixels));
    }
}

impl Band {
    pub(super) fn new(width: u32, top: u32, rows: u32) -> Self {
        let mut pixels = SPARE.take();
        pixels.clear();
        pixels.resize((width * rows) as usize + LONGEST_STEP, u32x4::splat(0));
        let spans = vec![Spans::default(); rows.div_ceil(4) as usize];
        Self { width: width as usize, rows: [top, top + rows], open: [0.0; 4], pixels, spans, srgb: &SRGB }
    }

    /// Keeps what follows inside a box of pixels: left, top, right and bottom.
    pub(super) fn clip(&mut self, clip: Option<[u32; 4]>) {
        let [left, top, right, bottom] = clip.unwrap_or([0, self.rows[0], self.width as u32, self.rows[1]]);
        let [top, bottom] = [top, bottom].map(|row| row.clamp(self.rows[0], self.rows[1]));
        self.open = [left, top, right, bottom].map(|side| side as f32);
    }

    /// Whether anything in the box round some points could be drawn.
    #[inline]
    pub(super) fn touches(&self, [a, b, c]: [Vec2; 3]) -> bool {
        let ([left, top, right, bottom], min, max) = (self.open, a.min(b).min(c), a.max(b).max(c));
        (min.y < bottom) & (max.y > top) & (min.x < right) & (max.x > left) & (top < bottom)
    }

    pub(super) fn triangle(&mut self, points: [Vec2; 3], corners: [&Vertex; 3]) {
        let [a, b, c] = corners.map(|corner| corner.color);
        let (glows, srgb, first) =
            (corners[0].additive != 0, self.srgb, [0, 1, 2].map(|channel| a[channel] >> 2));
        if a == b && a == c && !glows {
            let (solid, alpha) = (solid(srgb, first), a[3] >> 8);

            return match alpha {
                0 => {}
                255 => self.cover::<LONGEST_STEP>(points, |_, _| solid),
                _ => self.cover::<2>(points, |under, _| over(solid, u16x8::splat(alpha), under)),
            };
        }
        // Like a GPU, shade once a pixel, at its centre, in linear light.
        let [p, q, r] = points;
        let [a4, b4, c4] = [a, b, c].map(|color| f32x4::from(color.map(f32::from)));
        let scale = 1.0 / (q - p).perp_dot(r - p);
        let (to_b, to_c) = ((b4 - a4) * scale, (c4 - a4) * scale);
        let (by_x, by_y) = (to_b * (r.y - p.y) - to_c * (q.y - p.y), to_c * (q.x - p.x) - to_b * (r.x - p.x));
        let corner = p - 0.5;
        // Less its low bits, which leaves indices into the sRGB table, and alpha as a byte.
        let light = |[x, y]: [f32x4; 2]| {
            let light = clamp(a4 + by_y * (y - corner.y) + by_x * (x - corner.x), 0.0, 65535.0);
            (light * f32x4::from([0.25, 0.25, 0.25, 1.0 / 256.0])).fast_trunc_int().to_array()
        };

        if a[..3] == b[..3] && a[..3] == c[..3] && !glows {
            let solid = solid(srgb, first);
            let [at_corner, by_x, by_y] = [a4, by_x, by_y].map(|lanes| lanes.to_array()[3] / 256.0);
            let alpha = |[x, y]: [f32x4; 2]| at_corner + by_y * (y - corner.y) + by_x * (x - corner.x);
            return self.cover::<2>(points, |under, pixel| over(solid, bytes(alpha(pixel)), under));
        }
        self.cover::<1>(points, |under, pixel| {
            let [r, g, b, alpha] = light(pixel).map(|channel| channel as u16);
            let (solid, alpha) = (solid(srgb, [r, g, b]), u16x8::splat(alpha));
            if glows { add(over(solid, alpha, u32x4::splat(0)), under) } else { over(solid, alpha, under) }
        });
    }

    /// Fills `spans` for a triangle, and returns the rows that they are for.
    ///
    /// With every row worked out beforehand, the processor learns at once where it guessed a row's end wrongly.
    #[inline(never)]
    fn measure(&mut self, [mut a, mut b, mut c]: [Vec2; 3]) -> Range<usize> {
        let order = |upper: &mut Vec2, lower: &mut Vec2| {
            (*upper, *lower) = select_unpredictable(upper.y > lower.y, (*lower, *upper), (*upper, *lower));
        };
        order(&mut a, &mut b);
        order(&mut b, &mut c);
        order(&mut a, &mut b);
        let edge = |from: Vec2, to: Vec2| {
            let slope = (to.x - from.x) / greater(to.y - from.y, 1e-6);
            move |y: f32x4| (y - from.y) * slope + from.x
        };
        let (long, upper, lower) = (edge(a, c), edge(a, b), edge(b, c));
        let [left_end, top, right_end, bottom] = self.open;
        let [first_row, end_row, ..] =
            f32x4::from([greater(a.y + 0.124, top), lesser(c.y + 0.875, bottom), 0.0, 0.0])
                .fast_trunc_int()
                .to_array();
        let rows = first_row as usize..end_row as usize;
        let [left_end, right_end] = [f32x4::splat(left_end), f32x4::splat(right_end)];
        let mut y = f32x4::from(SAMPLE_Y) + first_row as f32;
        for spans in &mut self.spans[..rows.len().div_ceil(4)] {
            for (left, right) in spans.left.iter_mut().zip(&mut spans.right) {
                let crossed = y.cmp_ge(f32x4::splat(a.y)) & y.cmp_lt(f32x4::splat(c.y));
                let short = y.cmp_lt(f32x4::splat(b.y)).blend(upper(y), lower(y)) - f32x4::from(SAMPLE_X);
                let long = long(y) - f32x4::from(SAMPLE_X);
                *left = crossed.blend(long.fast_min(short).fast_max(left_end), right_end);
                *right = crossed & long.fast_max(short).fast_min(right_end);
                y += f32x4::ONE;
            }
            let ([l0, l1, l2, l3], [r0, r1, r2, r3]) =
                (f32x4::transpose(spans.left), f32x4::transpose(spans.right));
            let first = l0.fast_min(l1).fast_min(l2.fast_min(l3)).fast_min(right_end);
            let end = (r0.fast_max(r1).fast_max(r2.fast_max(r3)) + 1.0).fast_min(right_end);
            // Nearly rounding up: it must never skip a column that has a sample inside.
            spans.first = (first + 0.99).fast_trunc_int().to_array();
            spans.end = end.fast_trunc_int().to_array();
        }
        rows
    }

    /// Gives each sample inside a triangle what `paint` makes of it. That is told the pixel's corner too.
    #[inline]
    fn cover<const STEP: usize>(&mut self, points: [Vec2; 3], paint: impl Fn(u32x4, [f32x4; 2]) -> u32x4) {
        let rows = self.measure(points);
        for (index, row) in rows.enumerate() {
            let (spans, lane) = (&self.spans[index / 4], index % 4);
            let (left, right, mut column) = (spans.left[lane], spans.right[lane], spans.first[lane]);
            let (mut x, y) = (f32x4::splat(column as f32), f32x4::splat(row as i32 as f32));
            let pixels = &mut self.pixels[(row - self.rows[0] as usize) * self.width..];
            while column < spans.end[lane] {
                for pixel in &mut pixels[column as usize..][..STEP] {
                    let inside: u32x4 = cast(x.cmp_ge(left) & x.cmp_lt(right));
                    *pixel ^= (*pixel ^ paint(*pixel, [x, y])) & inside;
                    x += f32x4::ONE;
                }
                column += STEP as i32;
            }
        }
    }

    /// Averages the samples of one of the band's rows.
    pub(super) fn resolve(&self, row: usize, out: &mut [[u8; 4]]) {
        let pixels = &self.pixels[row * self.width..][..out.len()];
        let ((fours, rest), (out, out_rest)) = (pixels.as_chunks::<4>(), out.as_chunks_mut::<4>());
        out.iter_mut().zip(fours).for_each(|(out, &four)| *out = means(four));
        out_rest.iter_mut().zip(rest).for_each(|(out, &pixel)| *out = means([pixel; 4])[0]);
    }
}

/// The mean of each of four pixels' samples.
#[inline]
fn means(pixels: [u32x4; 4]) -> [[u8; 4]; 4] {
    let samples: [u16x8; 4] = cast(i32x4::transpose(cast(pixels)));
    // Every other channel, with room to add up.
    let mean = |pick: fn(u16x8) -> u16x8| {
        samples.into_iter().fold(u16x8::splat(2), |sum, sample| sum + pick(sample)) >> 2_u32
    };
    cast(mean(|pair| pair & u16x8::splat(0xff)) | mean(|pair| pair >> 8_u32) << 8_u32)
}

/// The whole part of a number, held to a byte, in every lane.
#[inline]
fn bytes(value: f32x4) -> u16x8 {
    let whole = clamp(value, 0.0, 255.0).fast_trunc_int();
    cast(whole | whole << 16_u32)
}

/// `alpha` / 255 of one colour and the rest of another, rounded.
#[inline]
fn over(solid: u32x4, alpha: u16x8, under: u32x4) -> u32x4 {
    let halves = |samples: u32x4| {
        let pairs: u16x8 = cast(samples);
        [pairs & u16x8::splat(0xff), pairs >> 8_u32]
    };
    let (solid, under) = (halves(solid), halves(under));
    let mix = |half: usize| {
        let sum = solid[half] * alpha + u16x8::splat(128) + under[half] * (alpha ^ u16x8::splat(255));
        u16x8::mul_keep_high(sum, u16x8::splat(257))
    };
    cast(mix(0) | mix(1) << 8_u32)
}

/// A colour of 14 bits a channel at full cover, in every sample.
#[inline]
fn solid(srgb: &[u8], light: [u16; 3]) -> u32x4 {
    let [r, g, b] = light.map(|light| srgb[..1 << 14][usize::from(light & 0x3fff)]);
    u32x4::splat(u32::from_le_bytes([r, g, b, 255]))
}

/// Adds light, and no cover.
fn add(color: u32x4, under: u32x4) -> u32x4 {
    let [color, under]: [wide::u8x16; 2] = [color & u32x4::splat(0x00ff_ffff), under].map(cast);
    cast(color.saturating_add(under))
}
