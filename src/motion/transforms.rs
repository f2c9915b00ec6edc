//! The few ways that a bone is moved.

use crate::geometry::math::direction;
use crate::geometry::{Affine2, Vec2};
use crate::parts::Bone;

/// Scales, then turns anticlockwise, about a point.
pub(super) fn about(pivot: Vec2, angle: f32, scale: Vec2) -> Affine2 {
    let way = direction(angle);
    let (x, y) = (way * scale.x, way.perp() * scale.y);
    Affine2::from_cols(x, y, pivot - x * pivot.x - y * pivot.y)
}

pub(super) fn turned(pivot: Vec2, angle: f32) -> Affine2 {
    about(pivot, angle, Vec2::ONE)
}

#[inline]
pub(super) fn moved(mut transform: Affine2, by: Vec2) -> Affine2 {
    transform.translation += by;
    transform
}

/// Lays a bone from one point along a vector. It stretches, and keeps its thickness.
pub(super) fn laid(bone: &Bone, from: Vec2, along: Vec2) -> Affine2 {
    let (rest, length) = bone.reach.normalize_and_length();
    let (along, across) = (along / length, along.normalize_or(rest).perp());
    let (x, y) = (along * rest.x - across * rest.y, along * rest.y + across * rest.x);
    Affine2::from_cols(x, y, from - x * bone.pivot.x - y * bone.pivot.y)
}
