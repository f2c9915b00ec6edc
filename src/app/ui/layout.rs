//! Boxes on the screen, in layout pixels with y down, and two ways to share them out.

use crate::geometry::{Bounds, Vec2, vec2};

/// The space between neighbouring widgets, and the height of most: enough for a fingertip.
pub(crate) const GAP: f32 = 6.0;
pub(crate) const ROW: f32 = 38.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    /// The upper left corner.
    pub(crate) at: Vec2,
    pub(crate) size: Vec2,
}

impl Rect {
    /// On whole pixels, so that a drawing is the same wherever it is put.
    pub(crate) fn new(at: Vec2, size: Vec2) -> Self {
        Self { at: at.round(), size: size.round().max(Vec2::ZERO) }
    }

    pub(crate) fn end(self) -> Vec2 {
        self.at + self.size
    }

    pub(crate) fn center(self) -> Vec2 {
        self.at + self.size * 0.5
    }

    pub(crate) fn contains(self, point: Vec2) -> bool {
        Bounds { min: self.at, max: self.end() }.contains(point)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.size.min_element() <= 0.0
    }

    pub(crate) fn moved(self, by: Vec2) -> Self {
        Self { at: self.at + by, ..self }
    }

    pub(crate) fn shrunk(self, x: f32, y: f32) -> Self {
        Self::new(self.at + vec2(x, y), self.size - 2.0 * vec2(x, y))
    }

    pub(crate) fn overlap(self, other: Self) -> Self {
        let at = self.at.max(other.at);
        Self::new(at, self.end().min(other.end()) - at)
    }

    /// A box of some size in the middle of this one.
    pub(crate) fn middle(self, size: Vec2) -> Self {
        Self::new(self.center() - size * 0.5, size)
    }

    /// The same box, moved as little as brings it inside another.
    pub(crate) fn kept_in(self, room: Self) -> Self {
        Self { at: self.at.min(room.end() - self.size).max(room.at), ..self }
    }

    /// Takes a strip off one side: 0 for x and 1 for y, from the near end or the `far` one.
    fn cut(&mut self, axis: usize, far: bool, length: f32) -> Self {
        let (length, mut strip) = (libm::roundf(length).min(self.size[axis]).max(0.0), *self);
        self.size[axis] -= length;
        strip.size[axis] = length;
        match far {
            true => strip.at[axis] += self.size[axis],
            false => self.at[axis] += length,
        }
        strip
    }

    pub(crate) fn cut_left(&mut self, width: f32) -> Self {
        self.cut(0, false, width)
    }

    pub(crate) fn cut_right(&mut self, width: f32) -> Self {
        self.cut(0, true, width)
    }

    pub(crate) fn cut_top(&mut self, height: f32) -> Self {
        self.cut(1, false, height)
    }

    pub(crate) fn cut_bottom(&mut self, height: f32) -> Self {
        self.cut(1, true, height)
    }

    /// Boxes side by side that fill this one, each of its wanted width plus an equal share of what is over.
    pub(crate) fn shared(self, widths: &[f32]) -> Vec<Self> {
        let (spare, mut x) = ((self.size.x - span(widths)) / widths.len() as f32, self.at.x);
        let next = |width: &f32| {
            let rect = Self::new(vec2(x, self.at.y), vec2(width + spare, self.size.y));
            x += width + spare + GAP;
            rect
        };
        widths.iter().map(next).collect()
    }
}

/// The width of boxes side by side.
pub(crate) fn span(widths: &[f32]) -> f32 {
    widths.iter().map(|width| width + GAP).sum::<f32>() - GAP
}

/// Sets boxes out as words are on a page: left to right, then on the next line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flow {
    left: f32,
    pub(crate) width: f32,
    pen: Vec2,
    /// Where the next line would begin.
    pub(crate) bottom: f32,
}

impl Flow {
    pub(crate) fn new(room: Rect) -> Self {
        Self { left: room.at.x, width: room.size.x, pen: room.at, bottom: room.at.y }
    }

    /// Keeps to a column in the middle, at most this wide.
    pub(crate) fn narrow_to(&mut self, width: f32) {
        let margin = libm::floorf(0.5 * (self.width - width).max(0.0));
        (self.left, self.width) = (self.left + margin, self.width - 2.0 * margin);
        self.skip(0.0);
    }

    pub(crate) fn place(&mut self, width: f32, height: f32) -> Rect {
        if self.pen.x + width > self.left + self.width + 0.5 {
            self.skip(0.0);
        }
        let rect = Rect::new(self.pen, vec2(width.min(self.width), height));
        self.pen.x += width + GAP;
        self.bottom = self.bottom.max(self.pen.y + height + GAP);
        rect
    }

    /// A whole line.
    pub(crate) fn row(&mut self, height: f32) -> Rect {
        self.place(self.width, height)
    }

    /// Ends the line, and leaves some space under it.
    pub(crate) fn skip(&mut self, height: f32) {
        self.bottom += height;
        self.pen = vec2(self.left, self.bottom);
    }

    /// The width at which this many boxes fill a line.
    pub(crate) fn share(&self, columns: usize) -> f32 {
        ((self.width + GAP) / columns.max(1) as f32 - GAP).max(1.0)
    }

    /// The width, at least `least`, at which boxes fill a line.
    pub(crate) fn fill(&self, least: f32) -> f32 {
        self.share(((self.width + GAP) / (least + GAP)) as usize)
    }
}
