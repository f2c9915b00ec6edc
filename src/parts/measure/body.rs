//! Where the torso lies on each base.

use crate::geometry::math::lerp;
use crate::geometry::{Affine2, Frame, Vec2, vec2};
use crate::parts::base::Base;
use crate::parts::drawn::{Legs, Skull, Torso};
use crate::parts::layout::Body;

pub(super) fn body(base: Base, skull: &Skull, torso: &Torso, legs: &Legs) -> Body {
    let facing = if skull.turn < 0.0 { -1.0 } else { 1.0 };
    let mut widths = torso.shape.widths();
    let half = vec2(torso.width, torso.height) * 0.5;
    let upright = |half: Vec2, seat: f32| {
        let up = vec2(torso.lean, 1.0) * half.y;
        let frame = Frame(Affine2::from_cols(half.with_y(0.0), up, vec2(0.0, seat) + up));
        (frame, half, frame.point(0.0, 1.0) - vec2(0.0, 0.055), vec2(0.0, seat))
    };
    let (frame, half, neck, pelvis) = match base {
        Base::Biped => upright(half, legs.length - 0.02),
        Base::Sit | Base::Plush => {
            // Sitting spreads the seat.
            widths = std::array::from_fn(|index| widths[index] * [1.14, 1.1, 1.0, 0.92, 0.9][index]);
            upright(half * if legs.has_haunches() { vec2(1.06, 1.2) } else { vec2(1.0, 1.12) }, 0.01)
        }
        Base::Quad => {
            widths = widths.map(|width| lerp(width, 0.93, 0.6));
            let half = vec2((half.x * 0.92).max(skull.height * 0.26), (half.y * 2.0).max(skull.width * 0.5));
            // The head hangs over the chest, so the body steps back to keep the whole centred.
            let centre =
                vec2(-facing * (skull.width * 0.25 - half.y * 0.3), legs.length * 0.85 + half.x * 0.8);
            let frame = Frame::facing(centre, vec2(facing, 0.0)).stretched(-facing * half.x, half.y);
            (frame, half, frame.point(0.12, 0.7), centre)
        }
    };
    Body { base, frame, half, facing, neck, pelvis, widths }
}
