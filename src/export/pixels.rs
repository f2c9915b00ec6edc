//! Pixels as they go into a file.

use wide::{CmpEq, i32x4};

use crate::scene::{Background, Scene, Shape};

pub(super) type Pixel = [u8; 4];

impl Scene {
    pub(super) fn is_opaque(&self) -> bool {
        self.background != Background::Transparent && self.shape == Shape::Square
    }

    /// Hands over the picture from the top down, some whole rows at a time.
    ///
    /// A clear pixel next to the drawing is given the drawing's colour. It cannot be seen, but an engine that
    /// filters straight alpha would otherwise mix black into every edge.
    pub(super) fn export_rows<E>(&self, mut take: impl FnMut(&[Pixel]) -> Result<(), E>) -> Result<(), E> {
        if self.background != Background::Transparent {
            return self.render_rows(take);
        }
        let width = self.size[0] as usize;
        // The row above the next one to go out, and then those that wait for the row below them.
        let mut held = vec![[0; 4]; width];
        let mut pass_on = |rows: &[Pixel]| {
            held.extend_from_slice(rows);
            let ready = (held.len() / width).saturating_sub(2);
            bleed(&mut held, width);
            let taken = take(&held[width..][..ready * width]);
            held.drain(..ready * width);
            taken
        };
        self.render_rows(&mut pass_on)?;
        pass_on(&vec![[0; 4]; width])
    }
}

/// Tints the clear pixels beside the drawing, in all rows but the first and the last.
pub(super) fn bleed(pixels: &mut [Pixel], width: usize) {
    // A bit for each pixel that is not clear, with a spare word at each end of a row.
    let words = width.div_ceil(64) + 2;
    let mut inked = Vec::with_capacity(words * pixels.len() / width);
    for row in pixels.chunks(width) {
        inked.push(0);
        inked.extend(row.chunks(64).map(inked_bits));
        inked.push(0);
    }
    for (top, inked) in inked.windows(3 * words).step_by(words).enumerate() {
        let any_row = |word: usize| inked[word] | inked[words + word] | inked[2 * words + word];
        let rows = &mut pixels[top * width..][..3 * width];
        for word in 1..words - 1 {
            let own = any_row(word);
            let near = own | own << 1 | own >> 1 | any_row(word - 1) >> 63 | any_row(word + 1) << 63;
            let mut clear = near & !inked[words + word];
            while clear != 0 {
                let x = 64 * (word - 1) + clear.trailing_zeros() as usize;
                if x < width {
                    rows[width + x] = tint([0, 1, 2].map(|row| &rows[row * width..][..width]), x);
                }
                clear &= clear - 1;
            }
        }
    }
}

fn inked_bits(pixels: &[Pixel]) -> u64 {
    let (fours, rest) = pixels.as_chunks::<4>();
    let mut bits = rest.iter().rev().fold(0, |bits, pixel| bits << 1 | u64::from(pixel[3] > 0));
    for four in fours.iter().rev() {
        let is_clear = (i32x4::from(four.map(i32::from_le_bytes)) >> 24_u32).cmp_eq(i32x4::ZERO);
        bits = bits << 4 | (is_clear.move_mask() ^ 0xf) as u64;
    }
    bits
}

/// A clear pixel in the mean colour of what is drawn round a column of some rows.
fn tint(rows: [&[Pixel]; 3], x: usize) -> Pixel {
    let around = rows.into_iter().flat_map(|row| &row[x.saturating_sub(1)..row.len().min(x + 2)]);
    let sums = around.fold([0; 4], |sums, &[r, g, b, a]| {
        let weighted = [r, g, b, 1].map(|channel| u32::from(channel) * u32::from(a));
        std::array::from_fn(|channel| sums[channel] + weighted[channel])
    });
    [sums[0], sums[1], sums[2], 0].map(|sum| (sum / sums[3]) as u8)
}
