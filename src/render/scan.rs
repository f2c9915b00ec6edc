//! A scan converter with four samples a pixel and no seams.
//!
//! A pixel's four samples lie at four different heights, and are four lanes of a vector. An edge is always measured
//! from its upper end, so the two triangles that share it find the same crossings, and every sample on it belongs to
//! exactly one.

use std::cell::Cell;
use std::hint::select_unpredictable;
use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x4};

use super::blend::{Blend, Fade, Glaze, Gradient, Opaque, means, rounded};
use crate::geometry::math::{greater, lesser, nearest};
use crate::geometry::{Color, Vec2, Vertex};

/// Where a pixel's samples are: the rotated grid that GPUs use, seen y-down.
const SAMPLE_X: [f32; 4] = [0.625, 0.125, 0.875, 0.375];
const SAMPLE_Y: [f32; 4] = [0.125, 0.375, 0.625, 0.875];
/// Further off than any picture is wide.
const FAR: f32 = 2e6;
/// The most pixels that are read or written at once, and so the room that is kept past the last.
const WIDEST: usize = 16;

/// A vertex in pixels, snapped to 1/256 as a GPU snaps it, with its colour in sRGB.
#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    pub(super) at: Vec2,
    color: [u8; 4],
    glows: bool,
}

impl Point {
    #[inline]
    pub(super) fn new(pixels: Vec2, vertex: &Vertex) -> Self {
        let at = pixels.map(|axis| nearest(lesser(greater(axis, -FAR), FAR) * 256.0) / 256.0);
        Self { at, color: Color::unpacked(vertex.color), glows: vertex.additive != 0 }
    }
}

/// Some rows of a picture: four premultiplied sRGB samples to a pixel.
pub(super) struct Band {
    level: Level,
    width: usize,
    /// The first row, and the one after the last.
    rows: [u32; 2],
    /// What may be drawn on: left, top, right and bottom.
    open: [f32; 4],
    /// All clear, but for what has been drawn.
    samples: Vec<u32>,
    spans: Spans,
}

/// Where a triangle lies, with four numbers for each of its rows.
struct Spans {
    /// For each sample, the columns that are inside: from the left, and short of the right.
    left: Vec<f32>,
    right: Vec<f32>,
    /// The first column that has any, and the one after the last.
    first: Vec<i32>,
    end: Vec<i32>,
}

thread_local! {
    /// The last band's memory, which the system would otherwise take back and hand over again for each picture.
    static SPARE: Cell<Vec<u32>> = const { Cell::new(Vec::new()) };
}

impl Band {
    pub(super) fn new(level: Level, width: u32, top: u32, rows: u32) -> Self {
        let mut samples = SPARE.take();
        samples.resize(samples.len().max(4 * ((width * rows) as usize + WIDEST)), 0);
        let room = 4 * (rows as usize + 4);
        let spans =
            Spans { left: vec![0.0; room], right: vec![0.0; room], first: vec![0; room], end: vec![0; room] };
        Self { level, width: width as usize, rows: [top, top + rows], open: [0.0; 4], samples, spans }
    }

    /// Keeps what follows inside a box of pixels: left, top, right and bottom.
    pub(super) fn clip(&mut self, clip: Option<[u32; 4]>) {
        let [left, top, right, bottom] = clip.unwrap_or([0, self.rows[0], self.width as u32, self.rows[1]]);
        let [top, bottom] = [top, bottom].map(|row| row.clamp(self.rows[0], self.rows[1]));
        self.open = [left, top, right, bottom].map(|side| side as f32);
    }

    /// Whether anything in the box between two corners could be drawn.
    #[inline(always)]
    pub(super) fn touches(&self, min: Vec2, max: Vec2) -> bool {
        let [left, top, right, bottom] = self.open;
        (min.y < bottom) & (max.y > top) & (min.x < right) & (max.x > left) & (top < bottom)
    }

    pub(super) fn draw(&mut self, points: &[Point], triangles: &[[u32; 3]]) {
        dispatch!(self.level, simd => self.draw_with(simd, points, triangles));
    }

    #[inline(always)]
    fn draw_with<S: Simd>(&mut self, simd: S, points: &[Point], triangles: &[[u32; 3]]) {
        for &[a, b, c] in triangles {
            let [a, b, c] = [points[a as usize], points[b as usize], points[c as usize]];
            if !self.touches(a.at.min(b.at).min(c.at), a.at.max(b.at).max(c.at)) {
                continue;
            }
            let (corners, colors) = ([a.at, b.at, c.at], [a.color, b.color, c.color]);
            let rows = self.measure(simd, corners);
            let word = u32::from_le_bytes;
            let differences = (word(a.color) ^ word(b.color)) | (word(a.color) ^ word(c.color));
            if a.glows {
                self.cover(simd, rows, &Gradient::<S, true>::new(simd, corners, colors));
            } else if differences & 0xff_ffff != 0 {
                self.cover(simd, rows, &Gradient::<S, false>::new(simd, corners, colors));
            } else if differences != 0 {
                self.cover(simd, rows, &Fade::new(simd, corners, colors));
            } else if a.color[3] == 255 {
                self.cover(simd, rows, &Opaque::new(simd, a.color));
            } else {
                self.cover(simd, rows, &Glaze::new(simd, a.color));
            }
        }
    }

    /// Fills `spans` for a triangle, and returns the rows that they are for.
    ///
    /// With every row worked out beforehand, the processor learns at once where it guessed a row's end wrongly.
    #[inline(always)]
    fn measure<S: Simd>(&mut self, simd: S, [a, b, c]: [Vec2; 3]) -> Range<usize> {
        let [a, b] = from_top(a, b);
        let [b, c] = from_top(b, c);
        let [a, b] = from_top(a, b);
        let [long, upper, lower] = [slope(a, c), slope(a, b), slope(b, c)];
        let [left_end, top, right_end, bottom] = self.open;
        let ends = f32x4::simd_from(simd, [greater(a.y + 0.124, top), lesser(c.y + 0.875, bottom), 0.0, 0.0]);
        let [first_row, end_row, ..] = ends.to_int::<fearless_simd::i32x4<S>>().to_array();
        let rows = first_row as usize..end_row as usize;
        let lanes = S::f32s::LEN;
        let sample_x = S::f32s::block_splat(f32x4::simd_from(simd, SAMPLE_X));
        let mut y = S::f32s::block_splat(f32x4::simd_from(simd, SAMPLE_Y)) + blocks(simd) + first_row as f32;
        // Floats that are not negative are in the order of their bits, and WebAssembly is slow to order them as floats.
        let left_end: S::i32s = S::f32s::splat(simd, left_end).bitcast();
        let right_end: S::i32s = S::f32s::splat(simd, right_end).bitcast();
        let Spans { left: lefts, right: rights, first: firsts, end: ends } = &mut self.spans;
        let sides = lefts.chunks_exact_mut(lanes).zip(rights.chunks_exact_mut(lanes));
        let columns = firsts.chunks_exact_mut(lanes).zip(ends.chunks_exact_mut(lanes));
        for ((lefts, rights), (firsts, ends)) in sides.zip(columns).take((4 * rows.len()).div_ceil(lanes)) {
            let crossed = y.simd_ge(a.y) & y.simd_lt(c.y);
            let short = y.simd_lt(b.y).select((y - a.y) * upper + a.x, (y - b.y) * lower + b.x) - sample_x;
            let long = (y - a.y) * long + a.x - sample_x;
            let short = short.bitcast::<S::i32s>().max(left_end).min(right_end);
            let long = long.bitcast::<S::i32s>().max(left_end).min(right_end);
            let left = crossed.select(long.min(short), right_end);
            let right = crossed.select(long.max(short), left_end);
            left.bitcast::<S::f32s>().store_slice(lefts);
            right.bitcast::<S::f32s>().store_slice(rights);
            let first = left.min(left.slide_within_blocks::<2>(left));
            let first = first.min(first.slide_within_blocks::<1>(first));
            let end = right.max(right.slide_within_blocks::<2>(right));
            let end = end.max(end.slide_within_blocks::<1>(end));
            // Nearly rounding up: neither may skip a column that has a sample inside.
            rounded::<S>(first.bitcast::<S::f32s>() + 0.49).store_slice(firsts);
            rounded::<S>(end.bitcast::<S::f32s>() + 0.51).store_slice(ends);
            y += (lanes / 4) as f32;
        }
        rows
    }

    /// Blends every sample in the spans.
    #[inline(always)]
    fn cover<S: Simd>(&mut self, simd: S, rows: Range<usize>, ink: &impl Blend<S>) {
        let lanes = S::f32s::LEN;
        // A few pixels wasted cost less than a loop whose end is hard to guess.
        let step = if lanes > 4 { 4 } else { 2 };
        let Spans { left, right, first, end } = &self.spans;
        let sides = left.as_chunks::<4>().0.iter().zip(right.as_chunks::<4>().0);
        let columns = first.as_chunks::<4>().0.iter().zip(end.as_chunks::<4>().0);
        for (row, ((left, right), (first, end))) in rows.zip(sides.zip(columns)) {
            let left = S::f32s::block_splat(f32x4::simd_from(simd, *left));
            let right = S::f32s::block_splat(f32x4::simd_from(simd, *right));
            let start = (row - self.rows[0] as usize) * self.width;
            let y = row as i32 as f32;
            let mut column = first[0];
            let mut x = blocks(simd) + column as f32;
            loop {
                let samples = &mut self.samples[4 * (start + column as usize)..][..4 * step];
                // A build for the web would leave a loop of two as a loop.
                let (some, more) = samples.split_at_mut(lanes);
                lay(simd, ink, some, [left, right], &mut x, y);
                if !more.is_empty() {
                    lay(simd, ink, more, [left, right], &mut x, y);
                }
                column += step as i32;
                if column >= end[0] {
                    break;
                }
            }
        }
    }

    /// The mean of each pixel's samples.
    pub(super) fn resolve(mut self) -> Vec<[u8; 4]> {
        let count = self.width * (self.rows[1] - self.rows[0]) as usize;
        let mut pixels = vec![0; count.next_multiple_of(WIDEST)];
        dispatch!(self.level, simd => resolve(simd, &mut self.samples, &mut pixels));
        SPARE.set(self.samples);
        pixels.truncate(count);
        pixels.into_iter().map(u32::to_le_bytes).collect()
    }
}

/// Blends those of one vector's samples that are between two sides, and moves `x` past them.
#[inline(always)]
fn lay<S: Simd>(
    simd: S,
    ink: &impl Blend<S>,
    samples: &mut [u32],
    [left, right]: [S::f32s; 2],
    x: &mut S::f32s,
    y: f32,
) {
    let under = S::u32s::from_slice(simd, samples);
    let inside = x.simd_ge(left) & x.simd_lt(right);
    inside.select(ink.blend(under, *x, y), under).store_slice(samples);
    *x += (S::f32s::LEN / 4) as f32;
}

/// Averages samples into pixels, and clears them for the next band.
#[inline(always)]
fn resolve<S: Simd>(simd: S, samples: &mut [u32], pixels: &mut [u32]) {
    let lanes = S::u32s::LEN;
    for (samples, pixels) in samples.chunks_exact_mut(4 * lanes).zip(pixels.chunks_exact_mut(lanes)) {
        let mut vectors = [S::u32s::splat(simd, 0); 4];
        for (vector, samples) in vectors.iter_mut().zip(samples.chunks_exact_mut(lanes)) {
            std::mem::replace(vector, S::u32s::from_slice(simd, samples)).store_slice(samples);
        }
        means::<S>(vectors).store_slice(pixels);
    }
}

/// For each lane, the number of its block of four.
#[inline(always)]
fn blocks<S: Simd>(simd: S) -> S::f32s {
    const BLOCKS: [f32; 16] = [0., 0., 0., 0., 1., 1., 1., 1., 2., 2., 2., 2., 3., 3., 3., 3.];
    S::f32s::from_slice(simd, &BLOCKS[..S::f32s::LEN])
}

#[inline(always)]
fn from_top(a: Vec2, b: Vec2) -> [Vec2; 2] {
    select_unpredictable(a.y > b.y, [b, a], [a, b])
}

/// How far an edge goes across for each row that it goes down.
#[inline(always)]
fn slope(from: Vec2, to: Vec2) -> f32 {
    (to.x - from.x) / greater(to.y - from.y, 1e-6)
}
