//! Small pictures of a creature, for buttons.

use crate::creature::Creature;
use crate::geometry::{Bounds, Detail, Path, Vec2};
use crate::medium::Sketch;
use crate::motion::{Animator, Expression, Posture, Restraint};
use crate::parts::{Slot, parts};
use crate::recipe::Recipe;

/// What a picture closes in on.
#[derive(Clone, Copy, Debug, Hash, PartialEq)]
pub(super) enum Focus {
    Whole,
    Head,
    /// The head, cut off closely, with room for a hat, for nothing else, or for what is under its chin.
    Crown,
    Face,
    Throat,
    /// One of the parts. Where that draws nothing, it is the head or the whole.
    Part(usize),
}

impl Focus {
    /// What best shows a difference in one parameter.
    pub(super) fn on(slot: Slot) -> Self {
        Self::Part(slot.part)
    }
}

/// Fills a tile with a creature, or with some of it.
pub(super) fn thumbnail(sketch: &mut Sketch, tile: Bounds, recipe: &Recipe, focus: Focus) {
    let creature = baked(sketch, tile, recipe);
    fill(sketch, tile, &creature, Posture::rest(&creature), focus);
}

/// The same, pleased with itself.
pub(super) fn happy_thumbnail(sketch: &mut Sketch, tile: Bounds, recipe: &Recipe, focus: Focus) {
    let mut animator = Animator::new(baked(sketch, tile, recipe));
    animator.restrain(Restraint::FaceOnly);
    animator.set_expression(Expression::Happy);
    animator.freeze();
    fill(sketch, tile, animator.creature(), animator.posture().clone(), focus);
}

fn baked(sketch: &Sketch, tile: Bounds, recipe: &Recipe) -> Creature {
    // A widget's scale suits a figure about 160 pixels tall.
    let zoom = (tile.size().min_element() / 110.0).max(0.6);
    Creature::bake_still(recipe, Detail::for_scale(zoom * sketch.detail.pixels_per_unit() as f32))
}

fn fill(sketch: &mut Sketch, tile: Bounds, creature: &Creature, mut posture: Posture, focus: Focus) {
    let skull = creature.landmarks().skull;
    let round_head = |rise: f32, size: f32| {
        square(skull.center() + Vec2::Y * rise * skull.size().y, size * skull.size().x)
    };
    let close_up = match focus {
        Focus::Whole | Focus::Head => None,
        Focus::Crown => Some(round_head(0.2, 1.45 * (skull.size().y / skull.size().x).max(0.8))),
        Focus::Face => Some(round_head(0.0, 1.1)),
        Focus::Throat => Some(round_head(-0.4, 1.25)),
        Focus::Part(part) => close_up(creature, &posture, part),
    };
    if matches!(focus, Focus::Head | Focus::Crown | Focus::Face)
        || matches!(focus, Focus::Part(part) if parts()[part].on_head)
    {
        posture = posture.head_only(creature);
    }
    let Some(close_up) = close_up else {
        return sketch.creature(creature, &posture, posture.bounds(creature.mesh()).stood_in(tile, f32::MAX));
    };
    let place = close_up.stood_in(square(tile.center(), tile.size().min_element()), f32::MAX);
    sketch.within(&Path::rounded(tile, 6.0), |sketch| sketch.creature(creature, &posture, place));
}

fn square(middle: Vec2, side: f32) -> Bounds {
    Bounds::around([middle]).grown(0.5 * side)
}

/// The square that a part is best seen in, unless that is all of the head or all of the figure.
fn close_up(creature: &Creature, rest: &Posture, part: usize) -> Option<Bounds> {
    let skull = creature.landmarks().skull;
    let own = rest.clone().part_only(creature, part);
    // The patches of a soft toy's eyes reach far past what shows.
    let Bounds { min, max } = match own.ranges.contains(&creature.face_patches()) {
        true => skull.grown(-0.1 * skull.size().x),
        false => own.bounds(creature.mesh()),
    };
    let side = (1.15 * (max - min).max_element()).max(0.8 * skull.size().min_element());
    let is_small = match parts()[part].on_head {
        true => skull.contains(min) && skull.contains(max),
        false => side < 0.9 * creature.bounds().size().max_element(),
    };
    (is_small && !own.ranges.is_empty()).then(|| square(min.midpoint(max), side))
}
