//! The pencilled floor that creatures stand on.

use super::Plan;
use crate::Result;
use crate::creature::Creature;
use crate::geometry::math::spread;
use crate::geometry::{Affine2, Blob, Color, Detail, Frame, Path, Rng, Seed, Vec2, vec2};
use crate::medium::{Drawing, Outline, Size, Sketch};
use crate::parts::MAX_BONES;
use crate::recipe::Board;
use crate::scene::Background;

/// A floor line at a height, between two ends.
pub(crate) fn line(sketch: &mut Sketch, from: f32, to: f32, y: f32) {
    let tone = Color::hex(0x5a524a);
    if sketch.tool.is_none() {
        let floor = Path::line([vec2(from, y - 0.004), vec2(to, y - 0.004)]);
        return sketch.outline(&floor, Outline::Broken, tone, Size::M);
    }
    // Freehand it rises and falls, comes in lengths, and a long one has a few ticks under it.
    let mut rng = sketch.seed.with(y.to_bits().into()).rng();
    let mut x = from;
    while x < to - 0.2 {
        let end = (x + rng.range(0.8, 2.2)).min(to);
        let rise = 0.011 * (end - x).min(1.0);
        let length = Path::curve(spread(x, end, 4).map(|x| vec2(x, y - 0.008 + rng.about(rise))));
        sketch.line(&length, tone, Size::M);
        if end < to && x > from {
            let tick = vec2(rng.range(x, end - 0.13), y - rng.range(0.03, 0.06));
            let way = vec2(rng.range(0.04, 0.13), rng.about(0.006));
            sketch.line(&Path::line([tick, tick + way]), tone, Size::S);
        }
        x = end - rng.range(-0.05, 0.09);
    }
}

/// The shadow under a creature: a smudge and a few hatch strokes, falling to the right, or its tool's own.
pub(crate) fn shadow(sketch: &mut Sketch, feet: Vec2, half_width: f32, rng: &mut Rng) {
    let floor = Frame::at(feet + vec2(0.035, -0.012));
    let tone = Color::hex(0x5a524a);
    if sketch.tool.is_some() {
        return sketch
            .detail(&Blob::new(floor.origin(), [half_width * 1.15, 0.03]).path(), tone.with_alpha(0.4));
    }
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
                board.creatures()[row * plan.columns].lend_hand(&mut sketch);
                line(&mut sketch, 0.08, right, plan.feet(row * plan.columns).y);
            }
        }
        for (bone, (creature, place)) in (1..).zip(standing) {
            let mark = sketch.builder.mark();
            let mut rng = Seed::new(creature.recipe().seed()).rng();
            let half_width = creature.bounds().size().x * place.x_axis.x * 0.3;
            creature.recipe().lend_hand(&mut sketch);
            shadow(&mut sketch, place.translation, half_width, &mut rng);
            for vertex in sketch.builder.since(mark) {
                vertex.bones = [bone; 2];
            }
        }
        sketch.finish()
    };
    standing.chunks(SHADOWS_EACH).enumerate().map(draw).collect()
}
