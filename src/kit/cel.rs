//! Drawn frames: pixels that know where they lie from the pivot.

use glam::{IVec2, ivec2};

use super::clip::Lens;
use crate::geometry::{Affine2, Bounds, Vec2};
use crate::render::Image;
use crate::scene::{Background, Scene};

/// Up to this many pixels to a world unit, too few samples would make a line crawl from frame to frame.
const OVERSAMPLED_SCALE: f32 = 110.0;

/// Some pixels, with y down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Rect {
    pub(super) corner: IVec2,
    pub(super) size: IVec2,
}

impl Rect {
    /// All the pixels that a box touches.
    pub(super) fn over(Bounds { min, max }: Bounds) -> Self {
        let corner = min.floor().as_ivec2();
        Self { corner, size: (max.ceil().as_ivec2() - corner).max(IVec2::ONE) }
    }

    pub(super) fn end(self) -> IVec2 {
        self.corner + self.size
    }

    pub(super) fn with(self, other: Self) -> Self {
        let corner = self.corner.min(other.corner);
        Self { corner, size: self.end().max(other.end()) - corner }
    }
}

/// Straight sRGB and alpha.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Cel {
    pub(super) rect: Rect,
    pub(super) pixels: Vec<[u8; 4]>,
}

impl Cel {
    pub(super) fn clear(rect: Rect) -> Self {
        Self { rect, pixels: vec![[0; 4]; rect.size.element_product() as usize] }
    }

    /// Draws whatever `compose` puts in a scene, in world units.
    pub(super) fn drawn(rect: Rect, lens: Lens, compose: impl FnOnce(&mut Scene)) -> Self {
        let mut scene = Scene::screen([rect.size.x as u32, rect.size.y as u32], 1.0);
        let scale = lens.pixels_per_unit;
        let origin = lens.point(Vec2::ZERO) - rect.corner.as_vec2();
        scene.camera = Affine2::from_cols(Vec2::X * scale, Vec2::NEG_Y * scale, origin);
        scene.background = Background::Transparent;
        scene.is_oversampled = scale <= OVERSAMPLED_SCALE;
        compose(&mut scene);
        Self { rect, pixels: scene.render().rgba.as_chunks().0.to_vec() }
    }

    fn rows(&self) -> impl DoubleEndedIterator<Item = &[[u8; 4]]> + ExactSizeIterator {
        self.pixels.chunks(self.rect.size.x as usize)
    }

    /// The box round the pixels that are not clear, if there are any.
    pub(super) fn inked(&self) -> Option<Rect> {
        let is_inked = |pixel: &[u8; 4]| pixel[3] > 0;
        let spans = self.rows().zip(0..).filter_map(|(row, y)| {
            let first = row.iter().position(is_inked)? as i32;
            let last = row.iter().rposition(is_inked)? as i32;
            Some(Rect { corner: self.rect.corner + ivec2(first, y), size: ivec2(last + 1 - first, 1) })
        });
        spans.reduce(Rect::with)
    }

    /// Copies another's pixels in, moved by an offset. What falls outside is left out.
    pub(super) fn paste(&mut self, other: &Self, offset: IVec2) {
        let start = self.rect.corner.max(other.rect.corner + offset);
        let end = self.rect.end().min(other.rect.end() + offset);
        let index =
            |rect: Rect, at: IVec2| ((at.y - rect.corner.y) * rect.size.x + at.x - rect.corner.x) as usize;
        let width = (end.x - start.x).max(0) as usize;
        for y in (start.y..end.y).filter(|_| width > 0) {
            let at = ivec2(start.x, y);
            let row = &other.pixels[index(other.rect, at - offset)..][..width];
            self.pixels[index(self.rect, at)..][..width].copy_from_slice(row);
        }
    }

    /// The same pixels in another box.
    pub(super) fn within(&self, rect: Rect) -> Self {
        let mut cel = Self::clear(rect);
        cel.paste(self, IVec2::ZERO);
        cel
    }

    pub(super) fn into_image(self) -> Image {
        Image { size: [self.rect.size.x as u32, self.rect.size.y as u32], rgba: self.pixels.into_flattened() }
    }
}
