//! Pixels as they go into a file.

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
        let (mut held, mut bled) = (vec![[0; 4]; width], Vec::new());
        let mut pass_on = |rows: &[Pixel]| {
            held.extend_from_slice(rows);
            let ready = (held.len() / width).saturating_sub(2);
            bled.clear();
            (0..ready).for_each(|row| bleed(&held[row * width..(row + 3) * width], &mut bled));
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

/// Appends the middle one of three rows.
fn bleed(rows: &[Pixel], out: &mut Vec<Pixel>) {
    const STRETCH: usize = 16;
    let (width, start) = (rows.len() / 3, out.len());
    let [above, row, below] = [0, 1, 2].map(|index| &rows[index * width..][..width]);
    out.extend_from_slice(row);
    let clear_by_ink = |x: &usize| {
        let [left, right] = [x.saturating_sub(1), (x + 1).min(width - 1)];
        row[*x][3] == 0
            && [above, row, below].iter().any(|row| row[left][3] | row[*x][3] | row[right][3] != 0)
    };
    // Most stretches are all clear or all drawn, and are passed over whole.
    let is_mixed = |from: &usize| {
        let (stretch, around) =
            (*from..width.min(from + STRETCH), from.saturating_sub(1)..width.min(from + STRETCH + 1));
        let cover = |row: &[Pixel]| {
            row[around.clone()].iter().fold(0, |cover, &pixel| cover | u32::from_le_bytes(pixel))
        };
        row[stretch].iter().fold(false, |clear, pixel| clear | (pixel[3] == 0))
            && (cover(above) | cover(row) | cover(below)) >> 24 != 0
    };
    for x in (0..width)
        .step_by(STRETCH)
        .filter(is_mixed)
        .flat_map(|from| from..width.min(from + STRETCH))
        .filter(clear_by_ink)
    {
        let around =
            [above, row, below].into_iter().flat_map(|row| &row[x.saturating_sub(1)..width.min(x + 2)]);
        let sums = around.fold([0; 4], |sums, &[r, g, b, a]| {
            let weighted = [r, g, b, 1].map(|channel| u32::from(channel) * u32::from(a));
            std::array::from_fn(|channel| sums[channel] + weighted[channel])
        });
        out[start + x] = [sums[0], sums[1], sums[2], 0].map(|sum| (sum / sums[3]) as u8);
    }
}
