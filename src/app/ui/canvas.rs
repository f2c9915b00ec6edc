//! What is on the screen, retained. A piece is drawn once for its key. Pieces that follow one another are
//! gathered into one mesh, which is made again only when they change, so a steady frame uploads nothing.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::Rect;
use crate::geometry::{Affine2, Bounds, Detail, Vec2, vec2};
use crate::medium::{Drawing, Sketch};
use crate::scene::{Item, Scene};

/// Layout pixels to a world unit, which sets the weight of a widget's line.
const HAND_PX: f32 = 160.0;
/// A piece that has not shown for this many frames is forgotten.
const MEMORY_FRAMES: u64 = 240;
/// How far past its box a piece may draw.
const SPILL_PX: f32 = 12.0;

/// Where drawing lands: moved by an offset, and cut to a box on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct View {
    pub(super) offset: Vec2,
    pub(super) clip: Rect,
}

pub(crate) struct Canvas {
    pub(crate) scene: Scene,
    /// Device pixels to a layout pixel.
    pub(super) density: f32,
    pub(super) view: View,
    /// The boil frame that pieces show.
    pub(crate) boil: usize,
    /// Whether this pass draws. One that only hears an event does not.
    pub(crate) painting: bool,
    frame: u64,
    /// Each piece, and the last frame that showed it.
    pieces: HashMap<u64, (Drawing, u64)>,
    gathered: HashMap<u64, (Drawing, u64)>,
    /// The pieces since the last mesh, and their lower left corners.
    loose: Vec<(u64, [i32; 2])>,
}

fn hash(key: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    hasher.finish()
}

impl Canvas {
    pub(super) fn new(size: [u32; 2], density: f32) -> Self {
        let (pieces, gathered, loose, view) = Default::default();
        Self {
            scene: Scene::screen(size, density),
            density,
            view,
            boil: 0,
            painting: false,
            frame: 0,
            pieces,
            gathered,
            loose,
        }
    }

    pub(crate) fn screen(&self) -> Rect {
        Rect::new(Vec2::ZERO, vec2(self.scene.size[0] as f32, self.scene.size[1] as f32) / self.density)
    }

    pub(super) fn begin(&mut self, painting: bool) {
        (self.painting, self.view) = (painting, View { offset: Vec2::ZERO, clip: self.screen() });
        if painting {
            self.frame += 1;
            self.scene.items.clear();
        }
    }

    pub(super) fn end(&mut self) {
        self.gather();
        self.gathered.retain(|_, (_, shown)| *shown == self.frame);
        self.pieces.retain(|_, (_, shown)| *shown + MEMORY_FRAMES > self.frame);
    }

    /// Returns the view that it replaces.
    pub(super) fn set_view(&mut self, view: View) -> View {
        self.gather();
        std::mem::replace(&mut self.view, view)
    }

    /// Whether anything put in a box would be seen.
    pub(crate) fn shows(&self, rect: Rect) -> bool {
        self.painting
            && !rect.shrunk(-SPILL_PX, -SPILL_PX).moved(self.view.offset).overlap(self.view.clip).is_empty()
    }

    /// Shows a drawing in a box. `draw` is given the box with y up from the origin, and runs only if
    /// nothing of this size has lately been drawn for `key`, which has to cover all that it depends on.
    pub(crate) fn piece(&mut self, key: impl Hash, rect: Rect, draw: impl FnOnce(&mut Sketch, Bounds)) {
        self.boiling_piece(key, rect, false, draw);
    }

    pub(crate) fn boiling_piece(
        &mut self,
        key: impl Hash,
        rect: Rect,
        boil: bool,
        draw: impl FnOnce(&mut Sketch, Bounds),
    ) {
        if !self.shows(rect) || rect.is_empty() {
            return;
        }
        let key = hash((key, boil, rect.size.to_array().map(f32::to_bits)));
        let piece = self.pieces.entry(key).or_insert_with(|| {
            let detail = Detail::for_scale(1.4 * HAND_PX * self.density);
            let mut sketch = Sketch::new(key).with_scale(HAND_PX).with_detail(detail).with_boil(boil);
            draw(&mut sketch, Bounds::between(Vec2::ZERO, rect.size));
            // A window too small for a widget can leave it no room to be drawn in.
            (sketch.finish().unwrap_or_else(|_| Drawing::gathered([].into_iter())), 0)
        });
        piece.1 = self.frame;
        self.loose.push((key, [rect.at.x as i32, -rect.end().y as i32]));
    }

    fn gather(&mut self) {
        if self.loose.is_empty() {
            return;
        }
        let (drawing, shown) = self.gathered.entry(hash(&self.loose)).or_insert_with(|| {
            let pieces =
                self.loose.iter().map(|(key, [x, y])| (&self.pieces[key].0, vec2(*x as f32, *y as f32)));
            (Drawing::gathered(pieces), 0)
        });
        *shown = self.frame;
        let item = Item::of_drawing(drawing, self.boil);
        self.push(item, Affine2::from_scale(vec2(1.0, -1.0)));
        self.loose.clear();
    }

    /// Shows what is in another scene, whose size is best the [`pixels`](Self::pixels) of the box.
    pub(crate) fn inset(&mut self, scene: &Scene, rect: Rect) {
        if self.painting {
            self.gather();
            let place = Affine2::from_translation(rect.at)
                * Affine2::from_scale(Vec2::splat(
                    self.pixels(rect)[0] as f32 / scene.size[0] as f32 / self.density,
                ))
                * scene.camera;
            for item in &scene.items {
                let whole = self.view;
                if let Some(sides) = item.clip {
                    let [left, top, right, bottom] = sides.map(|side| side as f32);
                    let own = self.rect_in(rect, Bounds::between([left, top], [right, bottom]));
                    self.view.clip = own.moved(whole.offset).overlap(whole.clip);
                }
                self.push(item.clone(), place);
                self.view = whole;
            }
        }
    }

    /// The same, cut off at the edges of the box.
    pub(crate) fn framed(&mut self, scene: &Scene, rect: Rect) {
        let outer =
            self.set_view(View { clip: rect.moved(self.view.offset).overlap(self.view.clip), ..self.view });
        self.inset(scene, rect);
        self.set_view(outer);
    }

    /// The size of a box in device pixels.
    pub(crate) fn pixels(&self, rect: Rect) -> [u32; 2] {
        (rect.size * self.density).to_array().map(|side| (side as u32).max(1))
    }

    /// The pixel of an inset that a point lies on.
    pub(crate) fn pixel_in(&self, rect: Rect, point: Vec2) -> Vec2 {
        (point - rect.at) * self.density
    }

    /// Where some pixels of an inset lie.
    pub(crate) fn rect_in(&self, rect: Rect, pixels: Bounds) -> Rect {
        Rect::new(rect.at + pixels.min / self.density, pixels.size() / self.density)
    }

    fn push(&mut self, item: Item, place: Affine2) {
        let (View { offset, clip }, [width, height]) = (self.view, self.scene.size);
        let [[left, top], [right, bottom]] = [clip.at, clip.end()].map(|corner| {
            let pixel = corner * self.density + 0.5;
            [(pixel.x as u32).min(width), (pixel.y as u32).min(height)]
        });
        let clip = (clip != self.screen()).then_some([left, top, right, bottom]);
        self.scene.items.push(Item {
            place: Affine2::from_translation(offset) * place * item.place,
            clip,
            ..item
        });
    }
}
