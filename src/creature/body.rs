//! The body, measured on each base: where the torso lies and where things join it.

use super::parts::{Legs, Skull, Torso};
use crate::geometry::math::{lerp, profile};
use crate::geometry::{Affine2, Frame, Path, Vec2, vec2};
use crate::keyword::keywords;

keywords! {
    /// How a creature stands.
    #[non_exhaustive]
    pub enum Base {
        /// On two legs.
        Biped,
        /// Seated on the floor.
        Sit,
        /// On four legs, with its body in profile and its head toward us.
        Quad,
        /// As a soft toy does. It is made of the plush parts in place of the drawn ones.
        Plush,
    }
}

/// Where the torso is.
#[derive(Debug)]
pub(crate) struct Body {
    pub(crate) base: Base,
    /// The torso fills the square from −1 to 1, with y toward the neck. On a quad, that is
    /// forward, and x is up.
    pub(crate) frame: Frame,
    /// Half its breadth and half its length, in the world.
    pub(crate) half: Vec2,
    /// −1 if the creature faces the picture's left, 1 if its right.
    pub(crate) facing: f32,
    /// Where the chin rests.
    pub(crate) neck: Vec2,
    /// What the body turns about.
    pub(crate) pelvis: Vec2,
    widths: [f32; 5],
}

impl Body {
    pub(super) fn new(base: Base, skull: &Skull, torso: &Torso, legs: &Legs) -> Self {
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
                let half =
                    vec2((half.x * 0.92).max(skull.height * 0.26), (half.y * 2.0).max(skull.width * 0.5));
                // The head hangs over the chest, so the body steps back to keep the whole centred.
                let centre =
                    vec2(-facing * (skull.width * 0.25 - half.y * 0.3), legs.length * 0.85 + half.x * 0.8);
                let frame = Frame::facing(centre, vec2(facing, 0.0)).stretched(-facing * half.x, half.y);
                (frame, half, frame.point(0.12, 0.7), centre)
            }
        };
        Self { base, frame, half, facing, neck, pelvis, widths }
    }

    pub(crate) fn is_quad(&self) -> bool {
        self.base == Base::Quad
    }

    /// Half the torso's breadth at a height, both in its frame.
    pub(crate) fn width_at(&self, y: f32) -> f32 {
        profile(&self.widths, y / 1.6 + 0.5)
    }

    /// The torso's outline, anticlockwise.
    pub(crate) fn outline(&self) -> Path {
        let side =
            |sign: f32| (0..5).map(move |index| vec2(sign * self.widths[index], index as f32 * 0.39 - 0.78));
        let right = [vec2(self.widths[0] * 0.45, -0.98)].into_iter().chain(side(1.0));
        let left = side(-1.0).rev().chain([vec2(self.widths[0] * -0.45, -0.98)]);
        self.frame.put(Path::curve(right.chain([vec2(0.0, 1.0)]).chain(left)).closed())
    }

    /// Where an arm joins an upright body.
    pub(crate) fn shoulder(&self, side: f32) -> Vec2 {
        self.frame.point(side * self.width_at(0.45), 0.45) - vec2(side * 0.022, 0.0)
    }

    /// Axes for a tail: x runs away from the body, and y up.
    pub(crate) fn rump(&self) -> Frame {
        let root = match self.base {
            Base::Quad => self.frame.point(0.3, -0.86),
            _ => self.frame.point(-self.facing * self.widths[0] * 0.8, -0.68),
        };
        // A standing creature trails its tail low, clear of its arm.
        Frame::at(root).sided(-self.facing).turned(if self.base == Base::Biped { -0.3 } else { 0.0 })
    }
}
