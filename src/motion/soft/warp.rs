//! The one deformation of a soft body and all that rides on it. `shaders/soft.vert` is its twin.

use crate::geometry::math::{sin, smoothstep};
use crate::geometry::{Vec2, vec2};

/// How far a dent and a pull reach, in heights.
const DENT_REACH: f32 = 0.27;
const PULL_REACH: f32 = 0.42;

/// It moves points that the bones have already posed. Lengths are in heights of the body, from between its feet.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Warp {
    /// In world units: how tall the body is, and how far off the floor.
    pub(in crate::motion) height: f32,
    pub(in crate::motion) lift: f32,
    /// How many bones, from the first, ride on the body.
    pub(in crate::motion) bones: u8,
    /// The share of its height that it loses.
    pub(in crate::motion) squash: f32,
    pub(in crate::motion) breath: f32,
    /// How far its crown bends over to the right.
    pub(in crate::motion) lean: f32,
    /// A ripple up its sides.
    pub(in crate::motion) jiggle: f32,
    /// Where a finger is on it, how deep from 0 to 1, and how far it has pulled.
    pub(in crate::motion) finger: Vec2,
    pub(in crate::motion) dent: f32,
    pub(in crate::motion) pull: Vec2,
}

impl Warp {
    #[inline]
    pub(crate) fn apply(&self, point: Vec2, bone: u8) -> Vec2 {
        if bone >= self.bones {
            return point;
        }
        let rest = (point - vec2(0.0, self.lift)) / self.height;
        let (up, off) = (rest.y.clamp(0.0, 1.25), rest - self.finger);
        // A dent draws the fur in round the finger, and the finger sinks toward the middle.
        let hollow = smoothstep(1.0, 0.0, off.length() / DENT_REACH) * self.dent;
        let grip = 1.0 / (1.0 + off.length_squared() / (PULL_REACH * PULL_REACH));
        let p = rest - (off * 0.42 + (self.finger - vec2(0.0, 0.5)) * 0.17) * hollow
            + self.pull * grip * grip * smoothstep(0.0, 0.3, up);
        let wider = 0.7 * self.squash * (1.45 - 0.9 * up)
            + 0.014 * self.breath * (1.2 - up)
            + self.jiggle * sin(7.0 * up);
        let p = p * vec2(1.0 + wider, 1.0 - self.squash + 0.011 * self.breath);
        vec2(p.x + self.lean * up * p.y, p.y - self.lean * up * (1.4 * p.x + 0.6 * self.lean * p.y))
            * self.height
            + vec2(0.0, self.lift)
    }

    /// As the shader reads it.
    #[cfg(any(feature = "gpu", feature = "package"))]
    pub(crate) fn to_array(self) -> [[f32; 4]; 3] {
        [
            [self.height, self.lift, self.bones.into(), self.dent],
            [self.squash, self.breath, self.lean, self.jiggle],
            [self.finger.x, self.finger.y, self.pull.x, self.pull.y],
        ]
    }
}
