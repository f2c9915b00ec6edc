//! An affine map as two nodes, since one node cannot shear.
//!
//! The outer node moves, turns and scales. The inner one is turned by a fixed 45°, and stretches one diagonal as it
//! shrinks the other. Unlike the two angles of a singular value decomposition, which swing wildly when there is next
//! to no stretch, each of these numbers changes smoothly. So they need few keys, and an engine can blend them.

use std::f32::consts::FRAC_PI_4;

use crate::geometry::math::direction;
use crate::geometry::{Affine2, Vec2, vec2};

/// The scale of what is hidden. At exactly 0, an engine cannot tell which way a node is turned, and may complain.
pub(super) const NO_SIZE: f32 = 1e-4;
/// How far the inner node is turned.
pub(super) const SHEAR_ANGLE: f32 = FRAC_PI_4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Placement {
    pub(super) translation: Vec2,
    pub(super) angle: f32,
    /// A mirror image has a negative x.
    pub(super) scale: Vec2,
    /// The inner node's scale.
    pub(super) shear: Vec2,
}

impl Placement {
    pub(super) fn of(map: Affine2) -> Self {
        // The axes are square to each other once the diagonals are of one length.
        let [rising, falling] = [map.y_axis + map.x_axis, map.y_axis - map.x_axis];
        let stretch = (rising.length().max(NO_SIZE) / falling.length().max(NO_SIZE)).sqrt();
        let [rising, falling] = [rising / stretch, falling * stretch];
        let [x, y] = [0.5 * (rising - falling), 0.5 * (rising + falling)];
        let across = if y.length() > NO_SIZE { -y.normalize().perp() } else { x.normalize_or(Vec2::X) };
        let width = x.dot(across);
        Self {
            translation: map.translation,
            angle: libm::atan2f(across.y, across.x),
            scale: vec2(if width.abs() < NO_SIZE { NO_SIZE } else { width }, y.length().max(NO_SIZE)),
            shear: vec2(stretch, 1.0 / stretch),
        }
    }

    /// The same for a child of an inner node, which has to turn back.
    pub(super) fn under_shear(self) -> Self {
        let translation = direction(-SHEAR_ANGLE).rotate(self.translation);
        Self { translation, angle: self.angle - SHEAR_ANGLE, ..self }
    }
}

/// Turns about the origin.
pub(super) fn turn(angle: f32) -> Affine2 {
    let way = direction(angle);
    Affine2::from_cols(way, way.perp(), Vec2::ZERO)
}

/// The same in space, about z.
pub(super) fn quaternion(angle: f32) -> [f32; 4] {
    [0.0, 0.0, libm::sinf(0.5 * angle), libm::cosf(0.5 * angle)]
}

#[cfg(test)]
#[test]
fn two_nodes_give_back_any_map() {
    let mut rng = crate::geometry::Seed::new(1).rng();
    let mut any = || vec2(rng.range(-2.0, 2.0), rng.range(-2.0, 2.0));
    let flat = [Affine2::ZERO, Affine2::from_scale(Vec2::X), Affine2::from_scale(Vec2::NEG_Y)];
    for map in (0..2000).map(|_| Affine2::from_cols(any(), any(), any())).chain(flat) {
        let Placement { translation, angle, scale, shear } = Placement::of(map);
        let outer = Affine2::from_translation(translation) * turn(angle) * Affine2::from_scale(scale);
        let again = outer * turn(SHEAR_ANGLE) * Affine2::from_scale(shear) * turn(-SHEAR_ANGLE);
        assert!(again.abs_diff_eq(map, 2e-3), "{map} became {again}");
    }
}
