//! A soft toy, measured: a big round head sunk into a small round body.

use crate::geometry::math::{direction, smoothstep};
use crate::geometry::{Bounds, Color, Frame, Vec2, vec2};
use crate::keyword::keywords;
use crate::medium::{Plush, Ramp};
use crate::parts::look::Pelt;

keywords! {
    pub(crate) enum Teeth { None, Buck, Fangs }
}

/// No patch reaches further than this from the middle of its feature, in the feature's units.
pub(crate) const PATCH_REACH: f32 = 4.0;

/// What is worked out afresh in every frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Feature {
    LeftEye,
    Mouth,
    RightEye,
}

impl Feature {
    pub(crate) const ALL: [Self; 3] = [Self::LeftEye, Self::Mouth, Self::RightEye];

    /// −1 for the eye on the picture's left, 0 for the mouth and 1 for the other eye.
    pub(crate) fn side(self) -> f32 {
        f32::from(self as u8) - 1.0
    }

    /// The box that holds it in any expression, tears and all, in its own units.
    pub(crate) fn reach(self) -> Bounds {
        match self {
            Self::Mouth => Bounds::between([-2.0, -2.4], [2.0, 1.1]),
            _ => Bounds::between([-1.9, -3.3], [1.9, 1.9]),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Toy {
    /// From between its feet, in units of about its height.
    pub(crate) frame: Frame,
    /// The head and the body each fill about the unit disc of theirs.
    pub(crate) head: Frame,
    pub(crate) body: Frame,
    /// The same for what is on the front of each, which slides round as it turns to the side.
    pub(crate) face: Frame,
    pub(crate) chest: Frame,
    /// In the order of [`Feature::ALL`]. An eye's radius is 1, and so is about half the mouth's width.
    pub(crate) features: [Frame; 3],
    pub(crate) nose: Frame,
    pub(crate) pelt: Pelt,
    pub(crate) teeth: Teeth,
    /// How much its lip is split into a w, from 0 to 1.
    pub(crate) lip: f32,
    /// The colour of the line of a shut eye, and of the mouth.
    pub(crate) lines: [Color; 2],
    /// Whether a hat presses down whatever grows on its crown, and how far down the head it blushes.
    pub(crate) hatted: bool,
    pub(crate) blush: f32,
    /// Whether it is seen from behind.
    pub(crate) turned_away: bool,
    /// The usual length of its fur.
    pub(crate) tuft: f32,
}

impl Toy {
    pub(crate) fn skull(&self) -> Bounds {
        Bounds::between(self.head.point(-1.0, -1.0), self.head.point(1.0, 1.0))
    }

    pub(crate) fn height(&self) -> f32 {
        self.skull().max.y
    }

    /// Whether its face has turned toward a side of the picture, which takes that side away from us.
    pub(crate) fn is_far_side(&self, side: f32) -> bool {
        side * (self.face.origin().x - self.head.origin().x) > 0.0
    }

    pub(crate) fn eye(&self, side: f32) -> Frame {
        self.features[if side < 0.0 { 0 } else { 2 }]
    }

    /// Its fur, at a share of the usual length.
    pub(crate) fn fur(&self, length: f32) -> Plush {
        Plush::new(self.pelt.fur).with_length(self.tuft * length)
    }

    pub(crate) fn coat(&self) -> Ramp {
        Ramp([self.pelt.shadow, self.pelt.shade, self.pelt.fur, self.pelt.light])
    }

    /// The tones of a marking, whose shadows take something from a darker coat's.
    pub(crate) fn dyed(&self, color: Color) -> Ramp {
        let Ramp([shadow, shade, ..]) = Ramp::of(color);
        let own = self.pelt.shadow;
        let share = f32::from(own.lightness() < color.lightness());
        Ramp([shadow.mix(own, 0.45 * share), shade.mix(own, 0.16 * share), color, color.lighter(0.3)])
    }

    /// Axes in the toy's units on the edge of the head, `angle` radians from the crown toward `side`.
    /// They lean `lean` radians the same way; y runs outward and x away from the crown.
    pub(crate) fn root(&self, side: f32, angle: f32, lean: f32) -> Frame {
        let way = direction(angle);
        self.frame.placed(self.head.point(side * way.y * 0.93, way.x * 0.93)).sided(side).turned(-lean)
    }

    /// How much light the head keeps from a point below or behind it.
    pub(crate) fn under_head(&self, point: Vec2) -> f32 {
        0.5 * smoothstep(1.42, 0.98, (self.head.local(point) + vec2(-0.05, 0.05)).length())
    }
}
