//! The clips of a platformer or a top-down game.

use super::clip::{Clip, Lens, Shot};
use super::request::Kit;
use crate::compose::{Crop, frame_count, legible};
use crate::geometry::Vec2;
use crate::motion::{Animator, Facing, Move, Pose, Restraint};
use crate::recipe::Recipe;
use crate::{Result, parallel};

/// From the floor to the top of a middling hero's skull, in world units.
const STANDARD_HEIGHT: f32 = 1.2;
/// A pose that takes longer than this moves so little that each drawing is held for two frames.
const SLOW_SECONDS: f32 = 2.5;

pub(super) fn clips(kit: &Kit, recipe: &Recipe) -> Result<(Vec<Clip>, Lens)> {
    let pixels_per_unit = kit.height_px() / STANDARD_HEIGHT;
    let poses = kit.poses();
    let turned = parallel::map(&kit.views(), |&view| {
        let mut animator = Animator::new(legible(recipe, pixels_per_unit, Crop::Full, view, true));
        animator.face(Facing::Right);
        if kit.no_emote {
            animator.restrain(Restraint::NoEmote);
        }
        if let Some(&expression) = kit.expressions.first() {
            animator.set_expression(expression);
        }
        animator
    });
    let each = poses.iter().flat_map(|&pose| turned.iter().map(move |animator| (pose, animator)));
    let clips = parallel::map(&Vec::from_iter(each), |&(pose, animator)| clip(kit, animator.clone(), pose));
    let lens = Lens { pixels_per_unit, pivot: Vec2::ZERO, is_bust: false };
    Ok((clips.into_iter().collect::<Result<_>>()?, lens))
}

fn clip(kit: &Kit, mut animator: Animator, pose: Move) -> Result<Clip> {
    let speed = animator.speed_of(pose);
    // Both steps of a gait get as many frames, and so do all the drawings of a slow pose.
    let is_slow = pose.seconds() > SLOW_SECONDS;
    let group = if speed > 0.0 || is_slow || pose == Pose::Climb { 2 } else { 1 };
    let count = group * frame_count(pose.seconds() / group as f32, kit.fps(pose))?;
    let loops = !pose.is_one_shot();
    animator.set_move(pose);
    animator.set_boil(loops);
    let seconds = animator.start_loop(0.0);
    let mut shots: Vec<Shot> = Vec::with_capacity(count);
    let mut events = vec![Vec::new(); count];
    for frame in 0..count {
        shots.push(if is_slow && frame % 2 == 1 { shots[frame - 1].clone() } else { Shot::of(&animator) });
        // An event belongs to the frame that is nearest to it. A one-shot does not come round again.
        for nearest in [frame, frame + 1].into_iter().filter(|&nearest| loops || nearest < count) {
            animator.advance(0.5 * seconds / count as f32);
            events[nearest % count].extend_from_slice(animator.events());
        }
    }
    for (shot, mut events) in shots.iter_mut().zip(events) {
        events.dedup();
        shot.events = events;
    }
    let creature = animator.creature().clone();
    Ok(Clip { name: kit.name(&pose.to_string(), creature.view()), creature, shots, seconds, loops, speed })
}
