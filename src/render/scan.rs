//! A scan converter with four samples a pixel and no seams.
//!
//! A pixel's four samples lie at four different heights, and are the four lanes of one vector. An edge is always
//! measured from its upper end, so the two triangles that share it find the same crossings, and every sample on
//! it belongs to exactly one.

use std::cell::Cell;

use bytemuck::cast;
use wide::{CmpGe, CmpLt, f32x4, i32x4, u16x8, u32x4};

use crate::geometry::{SRGB, Vec2, Vertex, vec2};

/// Where a pixel's samples are: the rotated grid that GPUs use, seen y-down.
const SAMPLE_X: [f32; 4] = [0.625, 0.125, 0.875, 0.375];
const SAMPLE_Y: [f32; 4] = [0.125, 0.375, 0.625, 0.875];
/// Further off than any picture is wide.
const FAR: f32 = 2e6;

/// A point in pixels, snapped to 1/256 as a GPU snaps it.
pub(super) fn snapped(pixels: Vec2) -> Vec2 {
    (pixels.clamp(Vec2::splat(-FAR), Vec2::splat(FAR)) * 256.0 + 0.5).map(|axis| axis as i32 as f32) / 256.0
}

/// Some rows of a picture: four premultiplied sRGB samples to a pixel.
pub(super) struct Band {
    width: usize,
    /// The first row, and the one after the last.
    rows: [u32; 2],
    /// What may be drawn on: left, top, right and bottom.
    open: [f32; 4],
    pixels: Vec<u32x4>,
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

#[inline]
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline]
fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

impl Band {
    pub(super) fn new(width: u32, top: u32, rows: u32) -> Self {
        let mut pixels = SPARE.take();
        pixels.clear();
        pixels.resize((width * rows) as usize, u32x4::splat(0));
        Self { width: width as usize, rows: [top, top + rows], open: [0.0; 4], pixels, srgb: &SRGB }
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
                255 => self.cover(points, |_, _| solid),
                _ => self.cover(points, |under, _| over(solid, alpha, under)),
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
        let light = |pixel: Vec2| {
            let light = (a4 + by_y * (pixel.y - corner.y) + by_x * (pixel.x - corner.x))
                .fast_max(f32x4::ZERO)
                .fast_min(f32x4::splat(65535.0));
            (light * f32x4::from([0.25, 0.25, 0.25, 1.0 / 256.0])).fast_trunc_int().to_array()
        };

        if a[..3] == b[..3] && a[..3] == c[..3] && !glows {
            let solid = solid(srgb, first);
            let [at_corner, by_x, by_y] = [a4, by_x, by_y].map(|lanes| lanes.to_array()[3] / 256.0);
            let alpha = |pixel: Vec2| at_corner + by_y * (pixel.y - corner.y) + by_x * (pixel.x - corner.x);
            return self.cover(points, |under, pixel| over(solid, byte(alpha(pixel)), under));
        }
        self.cover(points, |under, pixel| {
            let [r, g, b, alpha] = light(pixel).map(|channel| channel as u16);
            let solid = solid(srgb, [r, g, b]);
            if glows { add(over(solid, alpha, u32x4::splat(0)), under) } else { over(solid, alpha, under) }
        });
    }

    /// Gives each sample inside a triangle what `paint` makes of it. That is told the pixel's corner too.
    #[inline]
    fn cover(&mut self, [mut a, mut b, mut c]: [Vec2; 3], paint: impl Fn(u32x4, Vec2) -> u32x4) {
        let order = |upper: &mut Vec2, lower: &mut Vec2| {
            (*upper, *lower) = if upper.y > lower.y { (*lower, *upper) } else { (*upper, *lower) }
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
        let (sample_x, far) = (f32x4::from(SAMPLE_X), f32x4::splat(FAR));
        for row in greater(a.y + 0.124, top) as i32..lesser(c.y + 0.875, bottom) as i32 {
            let y = f32x4::from(SAMPLE_Y) + row as f32;
            let crossed = y.cmp_ge(f32x4::splat(a.y)) & y.cmp_lt(f32x4::splat(c.y));
            let (long, short) =
                (long(y) - sample_x, y.cmp_lt(f32x4::splat(b.y)).blend(upper(y), lower(y)) - sample_x);
            let (left, right) =
                (crossed.blend(long.fast_min(short), far), crossed.blend(long.fast_max(short), -far));
            let ([l0, l1, l2, l3], [r0, r1, r2, r3]) = (left.to_array(), right.to_array());
            let first = greater(lesser(lesser(l0, l1), lesser(l2, l3)), left_end) as i32;
            let end = lesser(greater(greater(r0, r1), greater(r2, r3)) + 1.0, right_end) as i32;
            let start = (row - self.rows[0] as i32) as usize * self.width;
            let Some(pixels) = self.pixels.get_mut(start + first as usize..start + end.max(0) as usize)
            else {
                continue;
            };
            let mut at = vec2(first as f32, row as f32);
            let mut x = f32x4::splat(at.x);
            for pixel in pixels {
                let inside: u32x4 = cast(x.cmp_ge(left) & x.cmp_lt(right));
                *pixel ^= (*pixel ^ paint(*pixel, at)) & inside;
                (at.x, x) = (at.x + 1.0, x + f32x4::ONE);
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

/// The whole part of a number, held to a byte. Adding 2²³ leaves it in the low bits, which is quicker than `as`.
#[inline]
fn byte(value: f32) -> u16 {
    (lesser(greater(value - 0.5, 0.0), 255.0) + 8_388_608.0).to_bits() as u16
}

/// `alpha` / 255 of one colour and the rest of another, rounded.
#[inline]
fn over(solid: u32x4, alpha: u16, under: u32x4) -> u32x4 {
    let halves = |samples: u32x4| {
        let pairs: u16x8 = cast(samples);
        [pairs & u16x8::splat(0xff), pairs >> 8_u32]
    };
    let ([solid, under], alpha) = ([solid, under].map(halves), u16x8::splat(alpha));
    let [even, odd] = [0, 1].map(|half| {
        let sum = solid[half] * alpha + u16x8::splat(128) + under[half] * (alpha ^ u16x8::splat(255));
        u16x8::mul_keep_high(sum, u16x8::splat(257))
    });
    cast(even | odd << 8_u32)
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
