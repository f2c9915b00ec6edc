//! The roles that only a soft toy has.

use super::Pen;
use crate::geometry::{Color, Frame, Path, Vec2, vec2};
use crate::medium::{Material, Outline, Paint, Pencil, Plush, Size};
use crate::parts::layout::{Feature, PATCH_REACH};

impl Pen<'_> {
    /// A stuffed shape. `dye` gives the colour at a point in a light from 0 to 1.
    pub(crate) fn plush(&mut self, path: &Path, plush: &Plush, dye: impl Fn(Vec2, f32) -> Color) {
        self.measure(path);
        self.sketch.dyed_plush(path.as_ref(), plush, &dye);
    }

    /// Something sewn on a soft toy: shaded, and edged in its own colour.
    pub(crate) fn felt(&mut self, path: &Path, color: Color) {
        self.felt_with(path, color, |_| {});
    }

    pub(crate) fn felt_with(&mut self, path: &Path, color: Color, markings: impl FnOnce(&mut Self)) {
        self.measure(path);
        self.dip(color.deeper(0.5));
        let paint = Paint::new(color, Material::Watercolor).with_skin(true);
        // Cloth does not run as a wash does.
        self.within(path, |pen| pen.painted(path, paint, &[], markings));
        let pencil = Outline::Stroke.pencil(Size::S);
        let pencil = Pencil { grit: 0.0, wander: 0.3 * pencil.wander, width: 0.8 * pencil.width, ..pencil };
        self.sketch.stroke(path, Outline::Stroke, pencil, self.ink);
    }

    /// An unseen grid on which the GPU works out an eye or a mouth.
    /// A vertex's colour says where on which it is.
    pub(crate) fn patch_for(&mut self, feature: Feature, frame: Frame) {
        const CELLS: u32 = 5;
        let builder = &mut self.sketch.builder;
        let reach = feature.reach();
        let first = builder.next();
        for (row, column) in (0..=CELLS).flat_map(|row| (0..=CELLS).map(move |column| (row, column))) {
            let at = reach.min + reach.size() * vec2(column as f32, row as f32) / CELLS as f32;
            let [x, y] = ((at / PATCH_REACH + 1.0) * 32767.5).to_array().map(|axis| axis as u16);
            builder.vertex(frame.point(at.x, at.y), [x, y, feature as u16 * 32767, 0]);
            if row > 0 && column > 0 {
                let corner = first + row * (CELLS + 1) + column - 1;
                builder.rung(corner - CELLS - 1, corner);
            }
        }
    }
}
