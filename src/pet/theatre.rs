//! Puts a frame of the world together from pieces, each baked the first time that it is asked for.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::art::Easel;
use crate::Result;
use crate::geometry::{Affine2, Bounds, Color, Detail, Path, Vec2, vec2};
use crate::medium::{Drawing, Sketch};
use crate::scene::{Item, Scene};

/// The least of the world that is shown.
const LEAST: Vec2 = vec2(1.8, 2.35);
/// Below this width things are laid out for a phone.
const NARROW: f32 = 2.9;
/// The most copies of a piece in one swarm.
const SWARM: usize = 48;
/// A piece that has not shown for this many frames is forgotten.
const MEMORY_FRAMES: u64 = 3600;

/// What a picture shows of the world. The pet stands at the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct View {
    pub(super) half: f32,
    pub(super) bottom: f32,
    pub(super) top: f32,
}

impl View {
    pub(super) fn of([width, height]: [u32; 2]) -> Self {
        // A sliver of a window shows only the middle of a world that is no thinner than this.
        let shape = vec2(width as f32 / height as f32, 1.0).clamp(Vec2::splat(0.35), Vec2::splat(4.0));
        let size = shape * (LEAST / shape).max_element();
        let bottom = -0.46 - 0.1 * (size.y - LEAST.y);
        Self { half: size.x / 2.0, bottom, top: bottom + size.y }
    }

    pub(super) fn bounds(self) -> Bounds {
        Bounds::between([-self.half, self.bottom], [self.half, self.top])
    }

    /// What it shows of a world that has been moved up.
    pub(super) fn lifted(self, lift: f32) -> Self {
        Self { bottom: self.bottom - lift, top: self.top - lift, ..self }
    }

    pub(super) fn is_narrow(self) -> bool {
        2.0 * self.half < NARROW
    }

    /// For the key of a piece that is fitted to it.
    pub(super) fn key(self) -> [u32; 2] {
        [self.half, self.top].map(f32::to_bits)
    }
}

pub(super) struct Theatre {
    pub(super) scene: Scene,
    pub(super) view: View,
    frame: u64,
    /// Each piece, and the last frame that showed it.
    pieces: HashMap<u64, (Drawing, u64)>,
}

/// A move to a point, at a size.
pub(super) fn placed(at: Vec2, scale: f32) -> Affine2 {
    Affine2::from_cols(Vec2::X * scale, Vec2::Y * scale, at)
}

/// The same, turned anticlockwise.
pub(super) fn tipped(at: Vec2, scale: f32, angle: f32) -> Affine2 {
    let axis = crate::geometry::math::direction(angle) * scale;
    Affine2::from_cols(axis, axis.perp(), at)
}

impl Theatre {
    pub(super) fn new(size: [u32; 2]) -> Result<Self> {
        Self::showing(size, View::of(size))
    }

    pub(super) fn showing(size: [u32; 2], view: View) -> Result<Self> {
        Ok(Self {
            scene: Scene::new(size[0], size[1], view.bounds())?,
            view,
            frame: 0,
            pieces: HashMap::new(),
        })
    }

    pub(super) fn begin(&mut self) {
        self.frame += 1;
        self.scene.items.clear();
        self.pieces.retain(|_, (_, shown)| *shown + MEMORY_FRAMES > self.frame);
    }

    fn item(&mut self, key: impl Hash, copies: usize, draw: impl FnOnce(&mut Easel)) -> Item {
        let mut hasher = DefaultHasher::new();
        // Variants of two enums would otherwise hash alike.
        (std::any::type_name_of_val(&key), &key).hash(&mut hasher);
        let (key, detail) = (hasher.finish(), self.scene.detail().min(Detail::for_scale(512.0)));
        let (drawing, shown) = self.pieces.entry(key).or_insert_with(|| {
            let mut sketch =
                Sketch::new(1).with_detail(detail).with_boil(false).with_paper(Color::hex(0xfdf8ec));
            draw(&mut Easel::new(&mut sketch));
            let one = sketch.finish().expect("the world's pieces are small and plain");
            (if copies > 1 { one.repeated(copies) } else { one }, 0)
        });
        *shown = self.frame;
        Item::of_drawing(drawing, 0)
    }

    /// Shows a piece. `key` has to cover all that `draw` depends on.
    pub(super) fn piece(&mut self, key: impl Hash, place: Affine2, draw: impl FnOnce(&mut Easel)) {
        let item = self.item(key, 1, draw);
        self.scene.items.push(Item { place, ..item });
    }

    /// Shows something that is already drawn.
    pub(super) fn show(&mut self, drawing: &Drawing, place: Affine2) {
        self.scene.items.push(Item { place, ..Item::of_drawing(drawing, 0) });
    }

    /// A piece that is drawn where it belongs, to fit the view.
    pub(super) fn backdrop(&mut self, key: impl Hash, draw: impl FnOnce(&mut Easel, View)) {
        let view = self.view;
        self.piece((key, view.key()), Affine2::IDENTITY, |easel| draw(easel, view));
    }

    /// Shows a piece in many places with one draw call.
    pub(super) fn swarm(
        &mut self,
        key: impl Hash,
        places: impl Iterator<Item = Affine2>,
        draw: impl FnOnce(&mut Easel),
    ) {
        let places: Vec<_> = places.take(SWARM).collect();
        if !places.is_empty() {
            let mut item = self.item(key, SWARM, draw);
            item.posture.ranges[0].end = item.posture.ranges[0].end / SWARM as u32 * places.len() as u32;
            item.posture.bones = places;
            self.scene.items.push(item);
        }
    }

    /// Shows only so much of what `draw` shows as is in a box.
    pub(super) fn inside(&mut self, bounds: Bounds, draw: impl FnOnce(&mut Self)) {
        let first = self.scene.items.len();
        draw(self);
        let (Bounds { min, max }, [width, height]) = (self.scene.pixels_of(bounds), self.scene.size);
        let [left, right] = [min.x, max.x].map(|x| (x as u32).min(width));
        let [top, foot] = [min.y, max.y].map(|y| (y as u32).min(height));
        for item in &mut self.scene.items[first..] {
            item.clip = Some([left, top, right, foot]);
        }
    }

    /// The same for all that is above a height.
    pub(super) fn above(&mut self, height: f32, draw: impl FnOnce(&mut Self)) {
        let all = self.view.bounds().grown(1.0);
        self.inside(Bounds { min: all.min.with_y(height), ..all }, draw);
    }

    /// Moves what `draw` shows up, which leaves more ground in view.
    pub(super) fn lifted(&mut self, lift: f32, draw: impl FnOnce(&mut Self)) {
        let (first, view) = (self.scene.items.len(), self.view);
        self.view = view.lifted(lift);
        draw(self);
        self.view = view;
        for item in &mut self.scene.items[first..] {
            item.place.translation.y += lift;
        }
    }

    /// Lays a colour over everything so far.
    pub(super) fn veil(&mut self, color: Color) {
        // Fewer steps than can be seen, so that a fade bakes only so many.
        let [r, g, b, alpha] = color.to_srgb().map(|byte| byte & !3);
        if alpha > 0 {
            self.backdrop(("veil", [r, g, b, alpha]), |easel, view| {
                let color = Color::hex(u32::from_be_bytes([0, r, g, b])).with_alpha(f32::from(alpha) / 255.0);
                easel.flat(&Path::boxed(view.bounds().grown(0.1)), color);
            });
        }
    }

    /// Tints the scenery, so that it ends up with all of a tint once [`Self::tint_all`] has laid half of it.
    pub(super) fn tint_scenery(&mut self, tint: Color) {
        self.veil(tint.with_alpha(1.0 - (1.0 - tint.alpha()) / (1.0 - 0.5 * tint.alpha())));
    }

    pub(super) fn tint_all(&mut self, tint: Color) {
        self.veil(tint.faded(0.5));
    }
}
