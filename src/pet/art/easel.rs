//! The few ways in which the world is painted.

use super::prelude::*;
use crate::medium::{Density, Ground, Material, Paint, Pattern, Size, Sketch};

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

/// The way that a crayon goes back and forth.
#[derive(Clone, Copy)]
pub(super) enum Stroke {
    Slanting,
    Level,
}

impl Stroke {
    fn turn(self) -> f32 {
        match self {
            Self::Slanting => 0.25,
            Self::Level => 0.95,
        }
    }
}

fn watercolor(color: Color) -> Paint {
    Paint::new(color, Material::Watercolor)
        .with_ground(Ground::Bare)
        .with_density(Density::Black)
        .with_body(0.5)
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

    fn in_hand(&mut self, tool: Material, draw: impl FnOnce(&mut Sketch)) {
        self.sketch.tool = Some(tool);
        draw(self.sketch);
        self.sketch.tool = None;
    }

    /// A line of some width: in crayon, unless it is so fine that it needs the pen.
    pub(super) fn stroke(&mut self, path: &Path, width: f32, color: impl Pigment) {
        let tool = if width < 0.01 { Material::Watercolor } else { Material::Crayon };
        self.in_hand(tool, |sketch| sketch.line_of_width(path, color.color(), width));
    }

    pub(in crate::pet) fn line(&mut self, path: &Path, color: impl Pigment) {
        self.stroke(path, 0.0085, color);
    }

    /// A line in a deeper tone of the colour that it lies on.
    pub(super) fn crease(&mut self, path: &Path, ground: impl Pigment) {
        self.stroke(path, 0.0065, ground.color().deeper(0.5).with_alpha(0.7));
    }

    /// The pen's contour. It is browner and lighter than a creature's, so that the pet stands out.
    pub(super) fn edge(&mut self, shape: &Path, ground: impl Pigment) {
        let color = ground.color().deeper(0.7).mix(Color::hex(BROWN).deeper(0.3), 0.55);
        let ink = std::mem::replace(&mut self.sketch.palette.ink, color);
        self.sketch.edge(shape, &watercolor(ground.color()), Size::M);
        self.sketch.palette.ink = ink;
    }

    /// A wide stretch of colour with no edge: a pale wash, with crayon scrubbed over it. `strength` is how much
    /// the crayon shows, from 0 to 1.
    pub(super) fn wash(&mut self, shape: &Path, color: impl Pigment, strength: f32, stroke: Stroke) {
        let color = color.color();
        self.graded(shape, [color.lighter(0.35), color.lighter(0.15)]);
        self.scrub(shape, color.deeper(0.08).saturated(1.1).faded(strength), stroke);
    }

    /// Crayon that lets what is under it show. The colour's opacity is its strength.
    pub(super) fn scrub(&mut self, shape: &Path, color: Color, stroke: Stroke) {
        // The hand has one slant, so it is the paper that is turned.
        let turn = direction(stroke.turn());
        let start = self.sketch.builder.mark();
        let turned = shape.clone().mapped(|point| turn.rotate(point));
        self.in_hand(Material::Crayon, |sketch| {
            sketch.detail(&turned, color.with_alpha(color.alpha().min(0.85)))
        });
        for vertex in self.sketch.builder.since(start) {
            vertex.position = (turn * vec2(1.0, -1.0)).rotate(vertex.position);
        }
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
        self.sketch.paint(shape, &watercolor(color.color()));
        self.within(shape.as_ref(), markings);
        self.edge(shape, color);
    }

    /// A dab of watercolour with no edge.
    pub(super) fn dab(&mut self, shape: &Path, color: impl Pigment) {
        self.sketch.paint(shape, &watercolor(color.color()).with_shading(false));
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
    pub(in crate::pet) fn shadow(&mut self, f: Frame, half: f32) {
        let (at, radii) = (f.origin(), vec2(1.35, 0.24) * half * f.unit());
        self.haze(at, radii, glaze(0x4a3430, 0.3));
        let strokes = curve![Frame::at(at).stretched(radii.x, radii.y);
            v(-0.55, 0.3) v(0.6, 0.22) v(-0.72, -0.02) v(0.7, -0.12) v(-0.45, -0.36) v(0.35, -0.44)
        ];
        self.stroke(&strokes, 0.012, glaze(0x5a4038, 0.22));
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
