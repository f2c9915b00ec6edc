//! Pixels as they go into a file.

use wide::{CmpEq, CmpGt, i32x4};

use crate::scene::{Background, Scene};

pub(super) type Pixel = [u8; 4];

impl Scene {
    pub(super) fn is_opaque(&self) -> bool {
        self.background != Background::Transparent
    }

    /// Hands over the picture from the top down, some whole rows at a time.
    ///
    /// A clear pixel next to the drawing is given the drawing's colour. It cannot be seen, but an engine that
    /// filters straight alpha would otherwise mix black into every edge.
    pub(super) fn export_rows<E>(&self, mut take: impl FnMut(&[Pixel]) -> Result<(), E>) -> Result<(), E> {
        if self.is_opaque() {
            return self.render_rows(take);
        }
        let width = self.size[0] as usize;
        // The row above the next one to go out, and then those that wait for the row below them.
        let (mut held, mut cover, mut bled) = (vec![[0; 4]; width], Vec::new(), Vec::new());
        let mut pass_on = |rows: &[Pixel]| {
            held.extend_from_slice(rows);
            let ready = (held.len() / width).saturating_sub(2);
            bled.clear();
            bled.reserve(held.len());
            (0..ready).for_each(|row| bleed(&held[row * width..(row + 3) * width], &mut cover, &mut bled));
            held.drain(..ready * width);
            take(&bled)
        };
        self.render_rows(&mut pass_on)?;
        pass_on(&vec![[0; 4]; width])
    }

    pub(super) fn export_into(&self, pixels: &mut Vec<Pixel>) {
        pixels.clear();
        let Ok(()) = self.export_rows(|rows| {
            pixels.extend_from_slice(rows);
            Ok::<(), std::convert::Infallible>(())
        });
    }
}

/// Appends the middle one of three rows. `cover` is scratch space.
fn bleed(rows: &[Pixel], cover: &mut Vec<i32>, out: &mut Vec<Pixel>) {
    let (width, start) = (rows.len() / 3, out.len());
    let [above, row, below] = [0, 1, 2].map(|index| &rows[index * width..][..width]);
    out.extend_from_slice(row);
    // For each column, from one before the first: the alpha of any row, and above that the middle one's.
    let alpha = |pixel: &Pixel| (u32::from_le_bytes(*pixel) >> 24) as i32;
    cover.clear();
    cover.push(0);
    cover.extend(
        above.iter().zip(row).zip(below).map(|((a, b), c)| alpha(a) | alpha(b) | alpha(c) | alpha(b) << 8),
    );
    cover.extend([0; 8]);
    let clear_by_ink = |six: &[i32]| {
        let four = |from: usize| i32x4::from([six[from], six[from + 1], six[from + 2], six[from + 3]]);
        let (left, own, right) = (four(0), four(1), four(2));
        ((own >> 8_u32).cmp_eq(i32x4::ZERO) & (left | own | right).cmp_gt(i32x4::ZERO)).move_mask()
    };
    for (four, six) in cover.windows(6).step_by(4).enumerate() {
        let mut lanes = clear_by_ink(six);
        while lanes != 0 {
            let x = 4 * four + lanes.trailing_zeros() as usize;
            if x < width {
                out[start + x] = tint([above, row, below], x);
            }
            lanes &= lanes - 1;
        }
    }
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
