//! What every plush part uses.

pub(super) use crate::geometry::Blob;
pub(super) use crate::parts::layout::Toy;
pub(super) use crate::parts::prelude::*;

/// How far a point is inside an oval, from 0 just outside it to 1 just inside.
pub(super) fn within_oval(point: Vec2, centre: [f32; 2], radii: [f32; 2]) -> f32 {
    smoothstep(1.1, 0.9, ((point - Vec2::from(centre)) / Vec2::from(radii)).length())
}

/// A point that shines on something smooth, toward the light from the middle of a frame.
pub(super) fn gleam(pen: &mut Pen, f: Frame, size: f32) {
    pen.flat(&f.oval(-0.3, 0.35, size, 0.6 * size), Color::hex(0xffffff).with_alpha(0.65));
}
