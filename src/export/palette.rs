//! A few colours that stand for many: one palette for a whole GIF, so that nothing flickers, or for an avatar's PNG.
//!
//! Colours are gathered in bins, and the box of bins with the most error in it is cut in two until there are enough.
//! It is all in integers. The crates that do this either give other palettes on other processors, or take longer
//! than drawing an avatar does.

use super::pixels::Pixel;
use crate::geometry::sort_by_rank;

/// The entries that come before those that are learnt: one for no colour, and the background's exact one.
pub(super) const CLEAR: u8 = 0;
const BACKGROUND: u8 = 1;

/// An opaque colour is binned by six bits a channel, and any other by four.
const OPAQUE_BINS: usize = 1 << 18;
const BINS: usize = OPAQUE_BINS + (1 << 16);

#[inline(always)]
fn bin([r, g, b, a]: Pixel) -> usize {
    let [r, g, b, a] = [usize::from(r), g.into(), b.into(), a.into()];
    match a {
        255 => r >> 2 << 12 | g >> 2 << 6 | b >> 2,
        _ => OPAQUE_BINS + (r >> 4 << 12 | g >> 4 << 8 | b >> 4 << 4 | a >> 4),
    }
}

/// Most pixels are the same as the last.
fn runs(pixels: &[Pixel]) -> impl Iterator<Item = &[Pixel]> {
    pixels.chunk_by(|&a, &b| u32::from_ne_bytes(a) == u32::from_ne_bytes(b))
}

/// Some pixels, added up.
#[derive(Clone, Copy, Default)]
struct Sum {
    channels: [u64; 4],
    count: u64,
}

impl Sum {
    #[inline(always)]
    fn add(&mut self, [r, g, b, a]: Pixel, count: u64) {
        let [reds, greens, blues, alphas] = &mut self.channels;
        *reds += u64::from(r) * count;
        *greens += u64::from(g) * count;
        *blues += u64::from(b) * count;
        *alphas += u64::from(a) * count;
        self.count += count;
    }

    fn mean(self) -> Pixel {
        self.channels.map(|sum| ((sum + self.count / 2) / self.count.max(1)) as u8)
    }
}

/// The colours that have been seen.
pub(super) struct Histogram {
    background: Pixel,
    /// By bin: one more than its place among the sums, or 0 if it is empty.
    places: Vec<u32>,
    sums: Vec<Sum>,
}

impl Histogram {
    pub(super) fn new(background: Pixel) -> Self {
        Self { background, places: vec![0; BINS], sums: Vec::new() }
    }

    pub(super) fn count(&mut self, pixels: &[Pixel]) {
        for run in runs(pixels).filter(|run| run[0][3] > 0 && run[0] != self.background) {
            let place = &mut self.places[bin(run[0])];
            if *place == 0 {
                self.sums.push(Sum::default());
                *place = self.sums.len() as u32;
            }
            self.sums[*place as usize - 1].add(run[0], run.len() as u64);
        }
    }

    /// At `most` so many colours, up to 256.
    pub(super) fn palette(self, most: usize) -> Palette {
        let seen: Vec<_> = self.sums.iter().map(|sum| (sum.mean(), sum.count)).collect();
        // Soft edges are never lumped with solid colour, which has to stay solid.
        let (solid, soft): (Vec<_>, Vec<_>) = seen.into_iter().partition(|(pixel, _)| pixel[3] == 255);
        let mut boxes: Vec<_> =
            [soft, solid].into_iter().filter(|some| !some.is_empty()).map(Cluster::new).collect();
        while boxes.len() + 2 < most {
            let Some(worst) = (0..boxes.len())
                .filter(|&index| boxes[index].error > 0)
                .max_by_key(|&index| boxes[index].error)
            else {
                break;
            };
            let halves = boxes.swap_remove(worst).halves();
            boxes.extend(halves);
        }
        // A PNG lists the alphas only as far as the last that is not opaque.
        sort_by_rank(&mut boxes, |&Cluster { mean: [r, g, b, a], .. }| u32::from_be_bytes([a, g, r, b]));
        let [r, g, b, _] = self.background;
        let mut colors = vec![[r, g, b, 0], self.background];
        let mut nearest = vec![CLEAR; BINS];
        for Cluster { members, mean, .. } in boxes {
            for (pixel, _) in members {
                nearest[bin(pixel)] = colors.len() as u8;
            }
            colors.push(mean);
        }
        Palette { colors, nearest }
    }
}

/// Some colours, each with how often it was seen.
struct Cluster {
    members: Vec<(Pixel, u64)>,
    mean: Pixel,
    /// The channel that they differ most in, and the sum of the squares of those differences.
    widest: usize,
    error: u64,
}

impl Cluster {
    fn new(members: Vec<(Pixel, u64)>) -> Self {
        let mut sum = Sum::default();
        for &(pixel, count) in &members {
            sum.add(pixel, count);
        }
        let mean = sum.mean();
        let mut errors = [0; 4];
        for &(pixel, count) in &members {
            for (channel, error) in errors.iter_mut().enumerate() {
                *error += u64::from(pixel[channel].abs_diff(mean[channel])).pow(2) * count;
            }
        }
        let widest = (0..4).max_by_key(|&channel| errors[channel]).unwrap_or(0);
        Self { members, mean, widest, error: errors[widest] }
    }

    /// It is cut at its mean, on whichever side of that leaves something in each half.
    fn halves(self) -> [Self; 2] {
        let widest = self.widest;
        let mean = self.mean[widest];
        let has_more = self.members.iter().any(|(pixel, _)| pixel[widest] > mean);
        let is_low = |(pixel, _): &(Pixel, u64)| pixel[widest] < mean || has_more && pixel[widest] == mean;
        let mut high = self.members.clone();
        high.retain(|member| !is_low(member));
        let mut low = self.members;
        low.retain(is_low);
        [Self::new(low), Self::new(high)]
    }
}

pub(super) struct Palette {
    pub(super) colors: Vec<Pixel>,
    /// By bin; [`CLEAR`] until it has been looked for.
    nearest: Vec<u8>,
}

impl Palette {
    pub(super) fn rgb(&self) -> Vec<u8> {
        self.colors.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect()
    }

    /// Adds the nearest entry to each pixel to some `indices`.
    pub(super) fn look_up(&mut self, pixels: &[Pixel], indices: &mut Vec<u8>) {
        let start = indices.len();
        indices.resize(start + pixels.len(), CLEAR);
        let background = u32::from_ne_bytes(self.colors[usize::from(BACKGROUND)]);
        for (index, &pixel) in indices[start..].iter_mut().zip(pixels) {
            *index = match pixel {
                [.., 0] => CLEAR,
                _ if u32::from_ne_bytes(pixel) == background => BACKGROUND,
                _ => match self.nearest[bin(pixel)] {
                    CLEAR => self.look_for(pixel),
                    known => known,
                },
            };
        }
    }

    /// For a colour that was not seen.
    #[cold]
    fn look_for(&mut self, wanted: Pixel) -> u8 {
        let distance = |color: &Pixel| {
            let squares = (0..4).map(|channel| u32::from(color[channel].abs_diff(wanted[channel])).pow(2));
            squares.sum::<u32>() + (u32::from((color[3] == 255) != (wanted[3] == 255)) << 20)
        };
        let ranked = self.colors.iter().zip(0..).skip(1).map(|(color, index)| distance(color) << 8 | index);
        let index = ranked.min().unwrap_or(BACKGROUND.into()) as u8;
        self.nearest[bin(wanted)] = index;
        index
    }
}
