//! A kit's clips, drawn and packed.

use std::collections::HashMap;
use std::ops::Range;

use glam::{IVec2, ivec2};

use super::cel::{Cel, Rect};
use super::clip::{Clip, Lens, Shot};
use super::layers::{self, Exposure, Layer};
use super::packing::{Packing, Page};
use super::request::{Genre, Kit};
use super::{moves, portraits};
use crate::recipe::Recipe;
use crate::{Error, Result, parallel};

/// The most pixels that a kit's frames may come to, if each were a square of its height. It is 2 GiB of them.
const MOST_PIXELS: f32 = (1 << 29) as f32;

pub(super) struct Sheets {
    pub(super) clips: Vec<Clip>,
    pub(super) lens: Lens,
    /// Each different drawing: whole, and then in each layer if those were asked for.
    drawings: Vec<Vec<Cel>>,
    /// The drawing that each frame shows. Frames are numbered through all the clips.
    shown: Vec<usize>,
    /// The box that holds any frame. The pivot is midway across it, so that an engine can flip it in place.
    pub(super) source: Rect,
    pub(super) pages: Vec<Page>,
}

/// A frame, as it lies on its page.
pub(super) struct Placed<'a> {
    pub(super) number: usize,
    pub(super) shot: &'a Shot,
    /// Its place in its clip.
    pub(super) index: usize,
    pub(super) page: usize,
    /// Where it is on the page, and where that goes in the source box.
    pub(super) region: Rect,
    pub(super) offset: IVec2,
}

impl Sheets {
    pub(super) fn new(kit: &Kit, recipe: &Recipe) -> Result<Self> {
        let (clips, lens) = match kit.genre {
            Genre::Dialogue => portraits::clips(kit, recipe),
            _ => moves::clips(kit, recipe)?,
        };
        let exposures = clips.iter().flat_map(|clip| {
            clip.shots.iter().map(move |shot| Exposure { creature: &clip.creature, shot, lens })
        });
        let exposures = Vec::from_iter(exposures);
        let sheets = 1 + if kit.layers { Layer::ALL.len() } else { 0 };
        if (exposures.len() * sheets) as f32 * kit.height_px() * kit.height_px() > MOST_PIXELS {
            let what =
                format!("a kit of {} frames at a height of {}", exposures.len() * sheets, kit.height_px());
            return Err(Error::limit(what, "2 GiB of pixels; lower --height or --fps, or ask for less"));
        }
        let shadow = kit.layers.then(|| layers::shadow(recipe)).transpose()?;
        let (drawings, shown) = without_repeats(parallel::map(&exposures, |each| each.cels(shadow.as_ref())));

        let rects = drawings.iter().map(|cels| cels[0].rect);
        let all = rects.clone().fold(Rect { corner: IVec2::ZERO, size: IVec2::ZERO }, Rect::with);
        let half = all.end().x.max(-all.corner.x);
        let source = Rect { corner: all.corner.with_x(-half), size: ivec2(2 * half, all.size.y) };
        let sizes = Vec::from_iter(rects.map(|rect| rect.size));
        let packing = Packing { drawings: &shown, sizes: &sizes, side: kit.page_px as i32 };
        let pages = packing.pages(spans(&clips)).map_err(|IVec2 { x, y }| {
            let page = kit.page_px;
            Error::invalid(format!(
                "a frame of {x}x{y} does not fit a page of {page}; raise --page or lower --height"
            ))
        })?;
        Ok(Self { clips, lens, drawings, shown, source, pages })
    }

    /// Each clip, and its frames.
    pub(super) fn placed(&self) -> impl Iterator<Item = (&Clip, Vec<Placed<'_>>)> {
        self.clips.iter().zip(spans(&self.clips)).map(|(clip, span)| {
            let frames = span.zip(&clip.shots).enumerate().map(|(index, (number, shot))| {
                let page = self.pages.partition_point(|page| page.frames.end <= number);
                let drawing = self.shown[number];
                let rect = self.drawings[drawing][0].rect;
                let region = Rect { corner: self.pages[page].corners[&drawing], size: rect.size };
                Placed { number, shot, index, page, region, offset: rect.corner - self.source.corner }
            });
            (clip, frames.collect())
        })
    }

    /// The whole, and then each layer that there is something in.
    pub(super) fn layers(&self) -> impl Iterator<Item = Option<Layer>> {
        let has_ink = |layer: &Layer| {
            self.drawings.iter().any(|cels| cels.get(sheet(Some(*layer))).and_then(Cel::inked).is_some())
        };
        [None].into_iter().chain(Layer::ALL.iter().copied().filter(has_ink).map(Some))
    }

    pub(super) fn page(&self, page: &Page, layer: Option<Layer>) -> Cel {
        let mut all = Cel::clear(Rect { corner: IVec2::ZERO, size: page.size });
        for (&drawing, &corner) in &page.corners {
            let cel = &self.drawings[drawing][sheet(layer)];
            all.paste(cel, corner - cel.rect.corner);
        }
        all
    }

    /// Untrimmed, so that it lines up with every other.
    pub(super) fn frame(&self, number: usize, layer: Option<Layer>) -> Cel {
        self.drawings[self.shown[number]][sheet(layer)].within(self.source)
    }
}

fn sheet(layer: Option<Layer>) -> usize {
    layer.map_or(0, |layer| 1 + layer as usize)
}

/// The numbers of each clip's frames.
fn spans(clips: &[Clip]) -> impl Iterator<Item = Range<usize>> {
    clips.iter().scan(0, |end, clip| Some(std::mem::replace(end, *end + clip.shots.len())..*end))
}

/// Each different frame, and which of those each frame is.
fn without_repeats(frames: Vec<Vec<Cel>>) -> (Vec<Vec<Cel>>, Vec<usize>) {
    let mut numbers = HashMap::new();
    let mut shown = Vec::new();
    for cels in frames {
        let next = numbers.len();
        shown.push(*numbers.entry(cels).or_insert(next));
    }
    let mut drawings = Vec::from_iter(numbers);
    drawings.sort_by_key(|(_, number)| *number);
    (drawings.into_iter().map(|(cels, _)| cels).collect(), shown)
}
