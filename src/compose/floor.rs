//! The pencilled floor that creatures stand on.

use super::Plan;
use crate::Result;
use crate::creature::Creature;
use crate::geometry::math::spread;
use crate::geometry::{Affine2, Color, Detail, Frame, Path, Rng, Seed, Vec2, vec2};
use crate::medium::{Drawing, Outline, Size, Sketch};
use crate::parts::MAX_BONES;
use crate::recipe::Board;
use crate::scene::Background;

/// A floor line at a height, between two ends.
pub(crate) fn line(sketch: &mut Sketch, from: f32, to: f32, y: f32) {
    let floor = Path::line([vec2(from, y - 0.004), vec2(to, y - 0.004)]);
    sketch.outline(&floor, Outline::Broken, Color::hex(0x5a524a), Size::M);
}

/// The shadow under a creature: a smudge and a few hatch strokes, falling to the right.
pub(crate) fn shadow(sketch: &mut Sketch, feet: Vec2, half_width: f32, rng: &mut Rng) {
    let floor = Frame::at(feet + vec2(0.035, -0.012));
    let tone = Color::hex(0x5a524a);
    sketch.haze(floor.origin(), vec2(half_width * 1.35, 0.036), tone.with_alpha(0.3));
    for x in spread(-0.8, 1.0, (half_width / 0.024) as usize) {
        let along = x * half_width + rng.about(0.008);
        let depth = rng.range(0.025, 0.045) * (1.15 - x * x * 0.6);
        let hatch = floor.bow([along + 0.02, 0.0], [along - 0.022, -depth], 0.0);
        sketch.outline(&hatch, Outline::Sline, tone.with_alpha(0.7), Size::M);
    }
}

/// How many shadows one drawing holds. Each has a bone, so that it can follow its creature; bone 0 stays put.
pub(super) const SHADOWS_EACH: usize = MAX_BONES - 1;

/// A board's floor lines and shadows. On a transparent ground there are none.
pub(super) fn of_board(
    board: &Board,
    plan: &Plan,
    (ground, detail): (Background, Detail),
    standing: &[(&Creature, Affine2)],
) -> Result<Vec<Drawing>> {
    if ground == Background::Transparent {
        return Ok(Vec::new());
    }

    let draw = |(index, standing): (usize, &[(&Creature, Affine2)])| {
        let mut sketch = Sketch::new(board.seed().wrapping_add(index as u64)).with_detail(detail);
        if index == 0 {
            let right = plan.columns as f32 * plan.cell_width - 0.08;
            for row in 0..board.rows() {
                line(&mut sketch, 0.08, right, plan.feet(row * plan.columns).y);
            }
        }
        for (bone, (creature, place)) in (1..).zip(standing) {
            let mark = sketch.builder.mark();
            let mut rng = Seed::new(creature.recipe().seed()).rng();
            let half_width = creature.bounds().size().x * place.x_axis.x * 0.3;
            shadow(&mut sketch, place.translation, half_width, &mut rng);
            for vertex in sketch.builder.since(mark) {
                vertex.bones = [bone; 2];
            }
        }
        sketch.finish()
    };
    standing.chunks(SHADOWS_EACH).enumerate().map(draw).collect()
}
