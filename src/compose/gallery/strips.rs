//! Galleries of motion: poses as strips of frames, expressions as faces, and emotes.

use super::page::{label, sheet};
use crate::Result;
use crate::compose::{Acting, floor};
use crate::creature::Creature;
use crate::geometry::{Affine2, Vec2, vec2};
use crate::keyword::Keyword;
use crate::medium::Sketch;
use crate::motion::{Animator, Expression, Facing, Move};
use crate::parts::{Emote, View};
use crate::recipe::Recipe;
use crate::scene::Scene;

const FRAMES: usize = 8;

/// A row for each pose, with its cycle from left to right.
pub(super) fn poses(recipe: &Recipe, poses: &[Move], view: View) -> Result<Scene> {
    const LABELS: f32 = 0.8;
    let actings = poses.iter().map(|&pose| Acting { view, ..Acting::of_pose(pose) });
    let reaches: Vec<_> = actings.clone().map(|acting| acting.reach(recipe)).collect();
    let width = reaches.iter().map(|reach| reach.size().x).fold(0.0, f32::max) + 0.03;
    let size = vec2(LABELS + width * FRAMES as f32, reaches.iter().map(|reach| reach.max.y + 0.12).sum());
    let mut scene = sheet(size)?;
    let mut sketch = Sketch::new(recipe.seed()).with_detail(scene.detail()).with_boil(false);
    let mut floors = Sketch::new(recipe.seed()).with_detail(scene.detail()).with_boil(false);
    recipe.lend_hand(&mut floors);
    let creature = Creature::bake_view(recipe, scene.detail(), view);
    let mut y = 0.05;
    for ((pose, acting), reach) in poses.iter().zip(actings).zip(reaches) {
        y -= reach.max.y + 0.12;
        label(&mut sketch, &pose.to_string(), vec2(0.4, y + 0.4), 0.11);
        label(&mut sketch, &format!("{} s", pose.seconds()), vec2(0.4, y + 0.22), 0.08);
        floor::line(&mut floors, LABELS, size.x, y);
        let mut animator = acting.start(creature.clone());
        let drawn_facing = if animator.facing() == Facing::Left { -1.0 } else { 1.0 };
        animator.face(Facing::Right);
        animator.skip_to_pose();
        for frame in 0..FRAMES {
            let x = LABELS + (frame as f32 + 0.5) * width - reach.center().x * drawn_facing;
            let place = Affine2::from_translation(vec2(x, y));
            scene.add_creature(animator.creature(), animator.posture(), place);
            animator.advance(pose.seconds() / FRAMES as f32);
        }
    }
    scene.add_drawing(&floors.finish()?, 0);
    scene.add_drawing(&sketch.finish()?, 0);
    Ok(scene)
}

/// Each expression, on these creatures in turn.
pub(super) fn expressions(wearers: &[Recipe], view: View) -> Result<Scene> {
    heads(wearers, view, Expression::ALL, 7, |animator, expression| {
        animator.set_expression(expression);
        animator.freeze();
    })
}

/// Each emote, on these creatures in turn.
pub(super) fn emotes(wearers: &[Recipe], view: View) -> Result<Scene> {
    heads(wearers, view, Emote::ALL, 4, |animator, emote| {
        animator.freeze();
        animator.emote(emote);
        animator.advance(1.0);
    })
}

fn heads<T: Keyword + ToString>(
    wearers: &[Recipe],
    view: View,
    all: &[T],
    columns: usize,
    act: impl Fn(&mut Animator, T),
) -> Result<Scene> {
    const CELL: Vec2 = vec2(1.2, 1.12);
    let mut scene = sheet(vec2(columns as f32, all.len().div_ceil(columns) as f32) * CELL)?;
    let mut labels = Sketch::new(1).with_detail(scene.detail()).with_boil(false);
    for (index, (&each, recipe)) in all.iter().zip(wearers.iter().cycle()).enumerate() {
        let mut animator = Animator::new(Creature::bake_with(recipe, scene.detail(), view, false, 1.0));
        act(&mut animator, each);
        let creature = animator.creature();
        let foot = vec2((index % columns) as f32 + 0.5, -((index / columns + 1) as f32)) * CELL;
        let posture = animator.posture().clone().head_only(creature);
        let bounds = posture.bounds(creature.mesh());
        let middle = creature.landmarks().skull.center().x;
        let scale = (0.58 / (bounds.max.x - middle).max(middle - bounds.min.x))
            .min(0.9 / bounds.size().y)
            .min(1.0 / recipe.head_scale());
        let place = foot + vec2(0.0, 0.18) - vec2(middle, bounds.min.y) * scale;
        scene.add_creature(
            creature,
            &posture,
            Affine2::from_translation(place) * Affine2::from_scale(Vec2::splat(scale)),
        );
        label(&mut labels, &each.to_string(), foot + vec2(0.0, 0.05), 0.07);
    }
    scene.add_drawing(&labels.finish()?, 0);
    Ok(scene)
}
