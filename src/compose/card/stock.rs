//! What the two sides of a card share: its shape, its board and its ribbon.

use crate::geometry::{Bounds, Color, Detail, Frame, Path, Vec2, ring, vec2};
use crate::medium::{Density, Material, Paint, Size, Sketch};

/// Half the card, which is 5 by 7.
const HALF: Vec2 = vec2(0.955, 1.337);
pub(super) const CREAM: u32 = 0xfbf3df;

pub(super) fn outline(inset: f32) -> Path {
    Path::rounded(Bounds::between(-HALF, HALF).grown(-inset), 0.11 - inset * 0.6)
}

pub(super) fn sheet(seed: u64, detail: Detail, boil: bool) -> Sketch {
    Sketch::new(seed).with_detail(detail).with_boil(boil)
}

/// The bare card, over its shadow.
pub(super) fn stock(sketch: &mut Sketch, color: Color) {
    sketch.paint(&outline(0.0).moved(vec2(0.022, -0.028)), &Paint::flat(Color::ink().with_alpha(0.16)));
    let paint = Paint::new(color, Material::Graphite).with_density(Density::Light).with_shading(false);
    sketch.paint(&outline(0.0), &paint);
    sketch.contour(&outline(0.0), Color::ink(), Size::L);
}

/// A ribbon with its swallow-tailed ends folded behind it.
pub(super) fn banner(sketch: &mut Sketch, centre: Vec2, half: Vec2, border: Color) {
    let cream = Color::hex(CREAM);
    for side in [-1.0, 1.0] {
        let end = Frame::at(centre + vec2(half.x * side, -0.07)).sided(side).scaled(half.y);
        let tail = ring![end; v(-0.7, 0.85) v(1.25, 0.8) v(0.75, -0.05) v(1.25, -0.95) v(-0.7, -0.95)];
        sketch.shape(&tail, &Paint::flat(cream.mix(border, 0.25)));
        let fold = ring![end; v(-0.7, -0.5) v(0, -0.5) v(-0.7, -0.95)];
        sketch.shape(&fold, &Paint::flat(border.deeper(0.5)));
    }
    let band = Frame::at(centre).stretched(half.x, half.y);
    let ribbon = ring![band; v(-1, -1) o(0, -0.9) v(1, -1) v(1, 0.95) o(0, 1.08) v(-1, 0.95)];
    sketch.shape(&ribbon, &Paint::flat(cream));
}
