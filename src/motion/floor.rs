//! Keeps a creature in its room, and above all out of the floor. Whatever would sink is lifted, swung aside or
//! pressed flat.

use super::offsets::Offsets;
use super::proportions::Proportions;
use super::transforms::{about, moved, turned};
use crate::geometry::{Affine2, Hull, Vec2, vec2};
use crate::parts::Bone;

/// How far to each side and how high any pose may go. A sprite sheet's frames show this much.
pub(crate) const ROOM: Vec2 = vec2(1.42, 2.06);
/// A hull is a little larger than its drawing, so it may go this far under.
const SLACK: f32 = 0.003;
/// Nothing that hangs from a point higher than this reaches the floor.
const OUT_OF_REACH: f32 = 0.7;

/// How far under the floor a hull has gone, or below 0 how far it is clear. It may go as low as it was drawn.
pub(super) fn sunk(hull: &Hull, posed: Affine2) -> f32 {
    hull.bottom().min(0.0) - SLACK - hull.lowest(posed).y
}

/// Lifts a hull clear.
pub(super) fn lifted(hull: &Hull, posed: Affine2) -> Affine2 {
    moved(posed, vec2(0.0, sunk(hull, posed).max(0.0)))
}

/// Rolls a `trunk` over, and stands it on the floor if it has fallen or would sink.
pub(super) fn grounded(
    proportions: &Proportions,
    o: &Offsets,
    hull: &Hull,
    trunk: Affine2,
    way: f32,
) -> Affine2 {
    let trunk = turned(vec2(0.0, 0.45 * proportions.skull.max.y), -way * o.roll) * trunk;
    let sunk = sunk(hull, trunk);
    moved(trunk, vec2(0.0, if sunk > 0.0 { sunk } else { sunk * o.fallen }))
}

/// How far to raise a bone's tip, now at `height`, to keep it about `clear` of the floor or as high as it is at rest.
/// It gives a little, so that it meets the floor without a knock.
pub(super) fn rise(bone: &Bone, height: f32, clear: f32) -> f32 {
    let sunk = (clear.min(bone.pivot.y + bone.reach.y) - height).max(0.0);
    sunk * sunk / (sunk + 0.25 * clear)
}

/// Swings a bone up off the floor.
pub(super) fn swung_up(bone: &Bone, posed: Affine2, clear: f32) -> Affine2 {
    let pivot = posed.transform_point2(bone.pivot);
    let along = posed.transform_vector2(bone.reach);
    match rise(bone, pivot.y + along.y, clear) {
        rise if rise > 0.0 => {
            turned(pivot, (rise * along.x / along.length_squared()).clamp(-1.0, 1.0)) * posed
        }
        _ => posed,
    }
}

/// Presses something soft against the floor. Its root stays where it is, unless that too is under.
pub(super) fn pressed(bone: &Bone, hull: &Hull, posed: Affine2) -> Affine2 {
    let pivot = posed.transform_point2(bone.pivot);
    if pivot.y > OUT_OF_REACH {
        return posed;
    }
    let depth = sunk(hull, posed);
    if depth <= 0.0 {
        return posed;
    }
    let room = (pivot.y + SLACK).max(0.0);
    let posed = about(pivot, 0.0, vec2(1.0, (room / (room + depth)).max(0.3))) * posed;
    if bone.link == 0 { lifted(hull, posed) } else { posed }
}

/// A blade that is pointed at the floor is tipped up about the `grip`. What hangs, or stands on its end, slides up through the hand.
pub(super) fn held_clear(bone: &Bone, hull: &Hull, grip: Vec2, mut posed: Affine2) -> Affine2 {
    for _ in 0..2 {
        let depth = sunk(hull, posed);
        if depth <= 0.0 {
            return posed;
        }
        let way = posed.transform_vector2(bone.reach).normalize_or(Vec2::Y);
        let lever = hull.lowest(posed) - grip;
        let is_tip = (4.0 * lever.dot(way)).clamp(0.0, 1.0);
        let angle = (depth * lever.x / (lever.x * lever.x + 0.02)).clamp(-0.6, 0.6);
        posed = turned(grip, angle * is_tip) * posed;
    }
    let way = posed.transform_vector2(bone.reach).normalize_or(Vec2::Y);
    moved(posed, vec2(way.x * way.y, 1.0) * sunk(hull, posed).max(0.0))
}

/// The share of a `reach` from a point that stays in the room, with a `margin` to spare.
pub(super) fn share_in_room(from: Vec2, reach: Vec2, margin: f32) -> f32 {
    let room = ROOM - margin - from * vec2(reach.x.signum(), 1.0);
    // What points down may be tipped up level by the floor.
    let across = if reach.y < 0.0 { reach.length() } else { reach.x.abs() };
    (room / vec2(across, reach.y).max(Vec2::splat(1e-3))).min_element().clamp(0.3, 1.0)
}
