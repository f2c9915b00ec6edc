//! The clips of a dialogue: for each expression a still, a blink and the shapes of a talking mouth.
//! Only the face moves, so any frame can be cut to any other.

use super::clip::{Clip, Lens, Shot};
use super::request::Kit;
use crate::compose::{Crop, legible, uncluttered};
use crate::geometry::vec2;
use crate::motion::{Animator, Expression, Facing, Mouth, Restraint};
use crate::parallel;
use crate::recipe::Recipe;

/// A portrait's height, and how much of that is under the chin, in skulls.
const HEIGHT: f32 = 1.7;
const SHOULDERS: f32 = 0.5;
/// How long a frame lasts when the mouth's shapes are simply played in turn.
const FRAME_SECONDS: f32 = 0.1;

pub(super) fn clips(kit: &Kit, recipe: &Recipe) -> (Vec<Clip>, Lens) {
    let recipe = uncluttered(recipe);
    let views = kit.views();
    let marks = recipe.layout(views[0]).landmarks();
    let extent = marks.skull.size().max_element();
    let pixels_per_unit = kit.height_px() / (HEIGHT * extent);
    let mut clips = Vec::new();
    let mut pivot = vec2(marks.skull.center().x, (marks.skull.min.y - SHOULDERS * extent).max(-0.02));
    for (index, view) in views.into_iter().enumerate() {
        let mut animator = Animator::new(legible(&recipe, pixels_per_unit, Crop::Head, view, false));
        if index == 0 && animator.facing() == Facing::Left {
            pivot.x = -pivot.x;
        }
        animator.face(Facing::Right);
        animator.restrain(Restraint::FaceOnly);
        let faces = parallel::map(&kit.expressions(), |&expression| faces(kit, animator.clone(), expression));
        clips.extend(faces.into_iter().flatten());
    }
    (clips, Lens { pixels_per_unit, pivot, is_bust: true })
}

fn faces(kit: &Kit, mut animator: Animator, expression: Expression) -> [Clip; 3] {
    animator.set_expression(expression);
    let mut shot = |mouth: Option<Mouth>, is_blinking: bool| {
        animator.set_loudness(mouth.map_or(0.0, Mouth::gape));
        animator.freeze();
        if mouth == Some(Mouth::Closed) {
            animator.shut_mouth();
        }
        animator.flick_to(0, is_blinking);
        Shot { mouth, ..Shot::of(&animator) }
    };
    let takes = [
        ("", vec![shot(None, false)]),
        ("_blink", vec![shot(None, true)]),
        ("_talk", Mouth::ALL.iter().map(|&mouth| shot(Some(mouth), false)).collect()),
    ];
    takes.map(|(suffix, shots)| Clip {
        name: kit.name(&format!("{expression}{suffix}"), animator.creature().view()),
        creature: animator.creature().clone(),
        seconds: FRAME_SECONDS * shots.len() as f32,
        loops: shots.len() > 1,
        speed: 0.0,
        shots,
    })
}
