//! The pencilled floor that creatures stand on.

use crate::geometry::math::spread;
use crate::geometry::{Color, Frame, Path, Rng, Vec2, vec2};
use crate::medium::{Outline, Size, Sketch};

/// A floor line at a height, between two ends.
pub(super) fn line(sketch: &mut Sketch, from: f32, to: f32, y: f32) {
    let floor = Path::line([vec2(from, y - 0.004), vec2(to, y - 0.004)]);
    sketch.outline(&floor, Outline::Broken, Color::hex(0x5a524a), Size::M);
}

/// The shadow under a creature: a smudge and a few hatch strokes, falling to the right.
pub(super) fn shadow(sketch: &mut Sketch, feet: Vec2, half_width: f32, rng: &mut Rng) {
    let (floor, tone) = (Frame::at(feet + vec2(0.035, -0.012)), Color::hex(0x5a524a));
    sketch.haze(floor.origin(), vec2(half_width * 1.35, 0.036), tone.with_alpha(0.3));
    for x in spread(-0.8, 1.0, (half_width / 0.024) as usize) {
        let (x, depth) = (x * half_width + rng.about(0.008), rng.range(0.025, 0.045) * (1.15 - x * x * 0.6));
        sketch.outline(
            &floor.bow([x + 0.02, 0.0], [x - 0.022, -depth], 0.0),
            Outline::Sline,
            tone.with_alpha(0.7),
            Size::M,
        );
    }
}
