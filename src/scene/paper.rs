//! The paper: the Rust twin of `shaders/paper.frag`. Change them together.
//!
//! It is noise with no texture and no tile: a fine *tooth*, and broad faint *stains*. It is drawn
//! behind a scene, and again over it, where only the tooth's peaks and pits land.

use crate::geometry::math::{lerp, smoothstep};

/// sRGB, from 0 to 1.
const SHEET: [f32; 3] = [0.941, 0.918, 0.871];
const STAIN: [f32; 3] = [0.016, 0.021, 0.033];
const PEAK: [f32; 3] = [0.957, 0.937, 0.894];
const PIT: [f32; 3] = [0.33, 0.27, 0.2];

/// Its commonest colour, for an output with no grain.
#[cfg(feature = "export")]
pub(crate) const PLAIN: [u8; 3] = [240, 234, 222];

/// Each octave's cells per grain in x and y, and its weight: two of tooth, then two of stain.
const OCTAVES: [(f32, f32, f32); 4] =
    [(0.83, 0.77, 0.78), (0.31, 0.39, 0.22), (0.0041, 0.0053, 0.66), (0.017, 0.013, 0.34)];

/// The size of the paper's grain in pixels. It grows with the drawing, but more slowly, as if a
/// larger picture were also a larger sheet.
pub(crate) fn grain_px(pixels_per_unit: f32) -> f32 {
    (pixels_per_unit / 260.0).sqrt().sqrt().clamp(1.0, 4.0)
}

/// A hash of a lattice point that needs only floats, as GLSL ES 1.00 has no integer operations.
#[inline]
fn hash(x: f32, y: f32) -> f32 {
    let fract = |value: f32| value - (value as i32) as f32;
    let (a, b) = (fract(x * 0.137_31), fract(y * 0.117_53));
    let stir = a * (b + 23.17) + b * (a + 31.43);
    fract((a + b + 2.0 * stir) * (a + stir))
}

/// One octave of value noise, a row at a time. It keeps the two lattice rows that it is between.
struct Octave {
    /// For each pixel: the lattice column before it, and how far past that it is, eased.
    columns: Vec<(u32, f32)>,
    lattice: [Vec<f32>; 2],
    lattice_row: Option<u32>,
    mixed: Vec<f32>,
    cells_per_pixel: f32,
    weight: f32,
}

impl Octave {
    fn new(width: u32, grain_px: f32, (x, y, weight): (f32, f32, f32)) -> Self {
        let columns: Vec<_> = (0..width).map(|pixel| cell(pixel, x / grain_px)).collect();
        let row = vec![0.0; columns.last().map_or(0, |last| last.0 as usize) + 2];
        Self {
            columns,
            lattice: [row.clone(), row.clone()],
            lattice_row: None,
            mixed: row,
            cells_per_pixel: y / grain_px,
            weight,
        }
    }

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
        for (sum, &(column, across)) in sum.iter_mut().zip(&self.columns) {
            *sum += lerp(self.mixed[column as usize], self.mixed[column as usize + 1], across);
        }
    }
}

fn cell(pixel: u32, cells_per_pixel: f32) -> (u32, f32) {
    let place = (pixel as f32 + 0.5) * cells_per_pixel;
    (place as u32, smoothstep(0.0, 1.0, place - (place as u32) as f32))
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

    /// Puts the sheet behind one row of premultiplied sRGB pixels, and its speckle over them.
    pub(crate) fn print(&mut self, y: u32, pixels: &mut [[u8; 4]]) {
        self.tooth.fill(0.0);
        self.stain.fill(0.0);
        for (index, octave) in self.octaves.iter_mut().enumerate() {
            octave.add(y, if index < 2 { &mut self.tooth } else { &mut self.stain });
        }
        for ((pixel, &tooth), &stain) in pixels.iter_mut().zip(&self.tooth).zip(&self.stain) {
            let (relief, stain) = ((tooth - 0.5) * 0.035, smoothstep(0.45, 0.95, stain));
            let (peak, pit) = (0.24 * smoothstep(0.58, 0.94, tooth), 0.055 * smoothstep(0.42, 0.1, tooth));
            let bare = 255.0 - f32::from(pixel[3]);
            let channel = |c: usize| {
                let under = f32::from(pixel[c]) + (SHEET[c] + relief - STAIN[c] * stain) * bare;
                whole(under * (1.0 - peak - pit) + PEAK[c] * 255.0 * peak + PIT[c] * 255.0 * pit)
            };
            *pixel = [channel(0), channel(1), channel(2), 255];
        }
    }
}

/// Rounds a positive number to a byte. Adding 2²³ leaves it in the low bits, which unlike `as` vectorises.
#[inline]
fn whole(value: f32) -> u8 {
    (if value > 255.0 { 255.0 } else { value } + 8_388_608.0).to_bits() as u8
}
