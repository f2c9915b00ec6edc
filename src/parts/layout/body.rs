//! The body, measured on each base: where the torso lies and where things join it.

use crate::geometry::math::profile;
use crate::geometry::{Frame, Path, Vec2, vec2};
use crate::parts::base::Base;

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
    pub(crate) widths: [f32; 5],
}

impl Body {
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
