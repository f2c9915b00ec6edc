//! Which page each frame is on, and where. An animation stays on one page unless it is too large for any.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use binpack2d::Dimension;
use binpack2d::maxrects::{Heuristic, MaxRectsBin};
use glam::{IVec2, ivec2};

/// The clear pixels on each side of a drawing, so that filtering never reaches a neighbour.
const PADDING_PX: i32 = 1;
/// How many widths a page is tried at.
const WIDTHS: i32 = 16;

pub(super) struct Page {
    pub(super) size: IVec2,
    /// The frames on it, numbered through all the clips.
    pub(super) frames: Range<usize>,
    /// The upper left corner of each drawing that those show.
    pub(super) corners: BTreeMap<usize, IVec2>,
}

/// Frames that are to be packed.
pub(super) struct Packing<'a> {
    /// The drawing that each frame shows, and the size of each drawing.
    pub(super) drawings: &'a [usize],
    pub(super) sizes: &'a [IVec2],
    pub(super) side: i32,
}

impl Packing<'_> {
    /// `clips` are the frames of each. It fails with the size of a frame that no page can hold.
    pub(super) fn pages(&self, clips: impl Iterator<Item = Range<usize>>) -> Result<Vec<Page>, IVec2> {
        let fits = |frames: Range<usize>| self.packed(frames, self.side).is_some();
        let mut pages = Vec::new();
        let mut start = 0;
        let needs_several = !fits(0..self.drawings.len());
        for clip in clips.filter(|_| needs_several) {
            let pieces = match fits(clip.clone()) {
                true => vec![clip],
                false => clip.map(|frame| frame..frame + 1).collect(),
            };
            for piece in pieces {
                if piece.start > start && !fits(start..piece.end) {
                    pages.push(self.tightest(start..piece.start)?);
                    start = piece.start;
                }
            }
        }
        pages.push(self.tightest(start..self.drawings.len())?);
        Ok(pages)
    }

    fn tightest(&self, frames: Range<usize>) -> Result<Page, IVec2> {
        let sizes = self.drawings[frames.clone()].iter().map(|&drawing| self.sizes[drawing] + 2 * PADDING_PX);
        let largest = sizes.clone().fold(IVec2::ONE, IVec2::max);
        let area: f32 = sizes.map(|size| size.as_vec2().element_product()).sum();
        let widest = self.side.min(largest.x + 2 * area.sqrt() as i32);
        let widths =
            (0..WIDTHS).map(|step| largest.x + (widest - largest.x) * step / WIDTHS).chain([self.side]);
        let pages =
            widths.filter(|&width| width <= self.side).filter_map(|width| self.packed(frames.clone(), width));
        // A long strip has to be much tighter than a square to be worth it.
        let cost = |page: &Page| page.size.element_product() + page.size.length_squared() / 32;
        pages.min_by_key(cost).ok_or(largest)
    }

    /// The tallest go in first. The page is cut down to what they cover.
    fn packed(&self, frames: Range<usize>, width: i32) -> Option<Page> {
        let mut drawings = Vec::from_iter(BTreeSet::from_iter(self.drawings[frames.clone()].iter().copied()));
        drawings.sort_by_key(|&drawing| -self.sizes[drawing].y);
        let mut bin = MaxRectsBin::new(width, self.side);
        let mut page = Page { size: IVec2::ZERO, frames, corners: BTreeMap::new() };
        for drawing in drawings {
            let size = self.sizes[drawing] + 2 * PADDING_PX;
            let place = bin.insert(&Dimension::new(size.x, size.y), Heuristic::BottomLeftRule)?;
            let corner = ivec2(place.x(), place.y());
            page.size = page.size.max(corner + size);
            page.corners.insert(drawing, corner + PADDING_PX);
        }
        Some(page)
    }
}
