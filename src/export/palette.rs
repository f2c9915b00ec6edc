//! One palette for a whole GIF, so that nothing flickers.

use color_quant::NeuQuant;

use super::pixels::Pixel;
use crate::geometry::Seed;

/// Colours are looked up by this many bits a channel.
const BITS: u32 = 6;
/// How many entries are learnt. After them come the background's exact colour, and the clear one.
const LEARNT: usize = 254;
pub(super) const CLEAR: u8 = 255;

fn bin([r, g, b, _]: Pixel) -> usize {
    [r, g, b].into_iter().fold(0, |bin, channel| bin << BITS | usize::from(channel >> (8 - BITS)))
}

fn middle(bin: usize) -> Pixel {
    let [r, g, b] = [2, 1, 0].map(|place| ((bin >> (place * BITS)) << (8 - BITS)) as u8 + (1 << (7 - BITS)));
    [r, g, b, 255]
}

/// How often each colour has been seen.
pub(super) struct Histogram(Vec<u32>);

impl Histogram {
    pub(super) fn new() -> Self {
        Self(vec![0; 1 << (3 * BITS)])
    }

    pub(super) fn count(&mut self, pixels: &[Pixel]) {
        pixels
            .iter()
            .filter(|pixel| pixel[3] >= 128)
            .for_each(|&pixel| self.0[bin(pixel)] = self.0[bin(pixel)].saturating_add(1));
    }

    pub(super) fn palette(&self, background: Pixel) -> Palette {
        // A colour counts by the root of its area, or the paper would take most of the palette.
        let seen = self
            .0
            .iter()
            .enumerate()
            .flat_map(|(bin, count)| std::iter::repeat_n(middle(bin), count.isqrt() as usize));
        let seen: Vec<_> = seen.chain([background]).collect();
        let lessons: Vec<_> =
            (0..60_000).map(|index| seen[(Seed::new(index).bits() % seen.len() as u64) as usize]).collect();
        let network = NeuQuant::new(1, LEARNT, lessons.as_flattened());
        let rgb = [&network.color_map_rgb()[..], &background[..3], &background[..3]].concat();
        Palette { network, rgb, background, nearest: vec![CLEAR; self.0.len()] }
    }
}

pub(super) struct Palette {
    network: NeuQuant,
    pub(super) rgb: Vec<u8>,
    background: Pixel,
    /// By bin; [`CLEAR`] until it has been looked for.
    nearest: Vec<u8>,
}

impl Palette {
    pub(super) fn index(&mut self, pixel: Pixel) -> u8 {
        match pixel {
            [.., 0..128] => CLEAR,
            _ if pixel == self.background => LEARNT as u8,
            _ => {
                let nearest = &mut self.nearest[bin(pixel)];
                if *nearest == CLEAR {
                    *nearest = self.network.index_of(&middle(bin(pixel))) as u8;
                }
                *nearest
            }
        }
    }
}
