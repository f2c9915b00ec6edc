//! The few ways in which the world is painted.

use super::prelude::*;
use crate::medium::{Density, Material, Outline, Paint, Pattern, Pencil, Sketch};

/// A colour, or its hex digits.
pub(in crate::pet) trait Pigment: Copy {
    fn color(self) -> Color;
}

impl Pigment for Color {
    fn color(self) -> Color {
        self
    }
}

impl Pigment for u32 {
    fn color(self) -> Color {
        Color::hex(self)
    }
}

pub(in crate::pet) struct Easel<'a> {
    pub(in crate::pet) sketch: &'a mut Sketch,
}

impl<'a> Easel<'a> {
    pub(in crate::pet) fn new(sketch: &'a mut Sketch) -> Self {
        Self { sketch }
    }

    pub(in crate::pet) fn flat(&mut self, shape: &Path, color: impl Pigment) {
        self.sketch.paint(shape, &Paint::flat(color.color()));
    }

    /// A fill that changes from one colour at the top of the shape to another at its foot.
    pub(super) fn graded(&mut self, shape: &Path, [top, foot]: [Color; 2]) {
        let (start, bounds) = (self.sketch.builder.mark(), shape.bounds());
        self.flat(shape, top);
        for vertex in self.sketch.builder.since(start) {
            vertex.color = foot.mix(top, (vertex.position.y - bounds.min.y) / bounds.size().y).packed();
        }
    }

    /// A pencil line of some width.
    pub(super) fn stroke(&mut self, path: &Path, width: f32, color: impl Pigment) {
        let pencil = Pencil { grit: 0.5, breath: 1.4, wander: 0.003, overshoot: 0.003, ..Pencil::new(width) };
        self.sketch.stroke(path, Outline::Stroke, pencil, color.color());
    }

    pub(in crate::pet) fn line(&mut self, path: &Path, color: impl Pigment) {
        self.stroke(path, 0.0075, color);
    }

    /// A line in a deeper tone of the colour that it lies on.
    pub(super) fn crease(&mut self, path: &Path, ground: impl Pigment) {
        self.stroke(path, 0.0055, ground.color().deeper(0.5).with_alpha(0.55));
    }

    pub(super) fn edge(&mut self, shape: &Path, ground: impl Pigment) {
        self.line(shape, ground.color().deeper(0.6).mix(Color::hex(BROWN), 0.45));
    }

    /// Watercolour with no edge. `strength` is how much its pools show, from 0 to 1.
    pub(super) fn wash(&mut self, shape: &Path, color: impl Pigment, strength: f32) {
        let paint = Paint::new(color.color(), Material::Watercolor).with_density(Density::Light);
        self.sketch.paint(shape, &paint.with_shading(strength > 0.5).tidy());
        self.flat(shape, color.color().faded(1.0 - strength));
    }

    pub(in crate::pet) fn thing(&mut self, shape: &Path, color: impl Pigment) {
        self.thing_with(shape, color, |_| {});
    }

    /// A painted and edged shape, with markings that are cut to it.
    pub(super) fn thing_with(
        &mut self,
        shape: &Path,
        color: impl Pigment,
        markings: impl FnOnce(&mut Easel),
    ) {
        // On white, the edges of pools would look like cracks.
        self.wash(shape, color, if color.color().lightness() > 0.92 { 0.25 } else { 0.62 });
        self.within(shape.as_ref(), markings);
        self.edge(shape, color);
    }

    /// Keeps what is drawn inside an odd number of some rings.
    pub(super) fn within(&mut self, rings: &[Path], draw: impl FnOnce(&mut Easel)) {
        self.sketch.within(rings, |sketch| draw(&mut Easel::new(sketch)));
    }

    pub(super) fn pattern(&mut self, shape: &Path, pattern: Pattern, color: impl Pigment) {
        self.sketch.pattern(shape, pattern, color.color());
    }

    pub(in crate::pet) fn haze(&mut self, at: Vec2, radii: Vec2, color: Color) {
        self.sketch.haze(at, radii, color);
    }

    /// What something so wide casts on the floor at the origin of a frame.
    pub(super) fn shadow(&mut self, f: Frame, half: f32) {
        self.haze(f.point(0.08 * half, 0.0), vec2(1.35, 0.24) * half * f.unit(), glaze(0x4a3430, 0.38));
    }

    /// The light on something smooth that fills the unit disc of a frame.
    pub(super) fn gleam(&mut self, f: Frame) {
        self.flat(&f.leaf([-0.72, 0.1], [-0.25, 0.68], 0.17), glaze(0xffffff, 0.7));
    }

    /// Five petals that fill the unit disc of a frame.
    pub(super) fn flower(&mut self, f: Frame, color: impl Pigment) {
        let petals = f.disc(0.0, 0.0, 0.62).scalloped(0.78 * f.unit(), 0.62, &mut dice("petals"));
        self.flat(&petals, color);
        self.crease(&petals, color);
        self.flat(&f.disc(0.0, 0.0, 0.32), 0xf0a83c);
    }

    /// A leaf with its rib.
    pub(super) fn leaf(&mut self, f: Frame, root: [f32; 2], tip: [f32; 2], color: impl Pigment) {
        self.thing_with(&f.leaf(root, tip, 0.27), color, |easel| {
            easel.crease(&f.bow(root, tip, 0.04), color)
        });
    }
}
