//! The paper: the Rust twin of `shaders/paper.frag` and `paper.vert`. Change them together.
//!
//! It is a plain colour behind a scene, and noise with no texture and no tile over it: the peaks and pits of a fine
//! *tooth*, and broad faint *stains*.

use std::ops::Range;

use crate::geometry::math::{greater, lerp, lesser, nearest};

/// Its colour, in sRGB.
pub(super) const PLAIN: [u8; 3] = [240, 234, 222];

/// sRGB, from 0 to 1.
const PEAK: [f32; 3] = [1.0, 0.982, 0.94];
const PIT: [f32; 3] = [0.17, 0.13, 0.08];
const STAIN: [f32; 3] = [0.54, 0.39, 0.05];

/// Each octave's cells per grain in x and y, and its weight: two of tooth, then two of stain.
const OCTAVES: [(f32, f32, f32); 4] =
    [(0.83, 0.77, 0.78), (0.31, 0.39, 0.22), (0.0041, 0.0053, 0.66), (0.011, 0.009, 0.34)];

/// The size of the paper's grain in pixels. It grows with the drawing, but more slowly, as if a
/// larger picture were also a larger sheet.
pub(crate) fn grain_px(pixels_per_unit: f32) -> f32 {
    (pixels_per_unit / 260.0).sqrt().sqrt().clamp(1.0, 4.0)
}

/// A hash of a lattice point that needs only floats, as GLSL ES 1.00 has no integer operations.
#[inline(always)]
fn hash(x: f32, y: f32) -> f32 {
    let fract = |value: f32| {
        let off = value - nearest(value);
        off + f32::from(off < 0.0)
    };
    let (a, b) = (fract(x * 0.137_31), fract(y * 0.117_53));
    let stir = a * (b + 23.17) + b * (a + 31.43);
    fract((a + b + 2.0 * stir) * (a + stir))
}

/// One octave of value noise, a row at a time. It keeps the two lattice rows that it is between.
struct Octave {
    /// For each pixel: the lattice column before it, and how far past that it is, eased.
    columns: Vec<u32>,
    across: Vec<f32>,
    /// The pixels of each cell.
    cells: Vec<Range<usize>>,
    lattice: [Vec<f32>; 2],
    lattice_row: Option<u32>,
    mixed: Vec<f32>,
    cells_per_pixel: f32,
    weight: f32,
}

impl Octave {
    fn new(width: u32, grain_px: f32, (x, y, weight): (f32, f32, f32)) -> Self {
        let (columns, across): (Vec<_>, _) = (0..width).map(|pixel| cell(pixel, x / grain_px)).unzip();
        let row = vec![0.0; columns.last().map_or(0, |&last| last as usize) + 2];
        let mut start = 0;
        let pixels = |cell: &[u32]| {
            start += cell.len();
            start - cell.len()..start
        };
        Self {
            cells: columns.chunk_by(u32::eq).map(pixels).collect(),
            columns,
            across,
            lattice: [row.clone(), row.clone()],
            lattice_row: None,
            mixed: row,
            cells_per_pixel: y / grain_px,
            weight,
        }
    }

    #[inline(always)]
    fn add(&mut self, y: u32, sum: &mut [f32]) {
        let (row, down) = cell(y, self.cells_per_pixel);
        let first_new = match self.lattice_row.replace(row) {
            Some(last) if last == row => 2,
            Some(last) if last + 1 == row => {
                self.lattice.swap(0, 1);
                1
            }
            _ => 0,
        };
        for index in first_new..2 {
            for (x, value) in (0_i32..).zip(&mut self.lattice[index]) {
                *value = hash(x as f32 + 11.0, (row + index as u32) as f32 + 7.0);
            }
        }
        for ((mixed, &above), &below) in self.mixed.iter_mut().zip(&self.lattice[0]).zip(&self.lattice[1]) {
            *mixed = lerp(above, below, down) * self.weight;
        }
        // A broad octave is eased across each cell in one go, which needs no gathering.
        if self.mixed.len() * 16 < sum.len() {
            for (pair, cell) in self.mixed.windows(2).zip(&self.cells) {
                for (sum, &across) in sum[cell.clone()].iter_mut().zip(&self.across[cell.clone()]) {
                    *sum += lerp(pair[0], pair[1], across);
                }
            }
            return;
        }
        for ((sum, &column), &across) in sum.iter_mut().zip(&self.columns).zip(&self.across) {
            let pair = &self.mixed[column as usize..][..2];
            *sum += lerp(pair[0], pair[1], across);
        }
    }
}

fn cell(pixel: u32, cells_per_pixel: f32) -> (u32, f32) {
    let place = (pixel as f32 + 0.5) * cells_per_pixel;
    (place as u32, eased(0.0, 1.0, place - (place as u32) as f32))
}

/// A sheet of paper, read from the top down.
pub(crate) struct Paper {
    octaves: [Octave; 4],
    tooth: Vec<f32>,
    stain: Vec<f32>,
}

impl Paper {
    pub(crate) fn new(width: u32, grain_px: f32) -> Self {
        let row = vec![0.0; width as usize];
        Self {
            octaves: OCTAVES.map(|octave| Octave::new(width, grain_px, octave)),
            tooth: row.clone(),
            stain: row,
        }
    }

    /// Lays the grain over one row of opaque sRGB pixels.
    #[inline(always)]
    pub(crate) fn print(&mut self, y: u32, pixels: &mut [[u8; 4]]) {
        self.tooth.fill(0.0);
        self.stain.fill(0.0);
        for (index, octave) in self.octaves.iter_mut().enumerate() {
            octave.add(y, if index < 2 { &mut self.tooth } else { &mut self.stain });
        }
        for ((pixel, &tooth), &stain) in pixels.iter_mut().zip(&self.tooth).zip(&self.stain) {
            let peak = 0.225 * eased(0.57, 0.94, tooth);
            let pit = 0.06 * eased(0.46, 0.1, tooth);
            let stained = 0.04 * eased(0.45, 0.95, stain);
            let mut word = 0xff00_0000;
            for channel in 0..3 {
                let under = (u32::from_le_bytes(*pixel) >> (8 * channel) & 0xff) as i32 as f32;
                let over = PEAK[channel] * peak + PIT[channel] * pit + STAIN[channel] * stained;
                word |= whole(under * (1.0 - peak - pit - stained) + over * 255.0) << (8 * channel);
            }
            *pixel = word.to_le_bytes();
        }
    }
}

/// Rounds a positive number to a byte. Adding 2²³ leaves it in the low bits, which unlike `as` vectorises.
#[inline(always)]
fn whole(value: f32) -> u32 {
    (lesser(value, 255.0) + 8_388_608.0).to_bits() & 0xff
}

/// GLSL's `smoothstep`, in a form that vectorises.
#[inline(always)]
fn eased(from: f32, to: f32, x: f32) -> f32 {
    let t = lesser(greater((x - from) * (1.0 / (to - from)), 0.0), 1.0);
    t * t * (3.0 - 2.0 * t)
}
