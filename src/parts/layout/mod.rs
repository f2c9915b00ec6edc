//! The creature, measured once. Parts read their anchors here.

mod body;
mod head;
mod toy;

pub(crate) use self::body::Body;
pub(crate) use self::head::{Head, Muzzle};
pub(crate) use self::toy::{Feature, PATCH_REACH, Teeth, Toy};
use super::look::{Colors, Hand, Surface};
use crate::geometry::{Bounds, Frame};
use crate::medium::Calm;
use crate::params::{Params, Values};

/// Where one eye is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Socket {
    /// −1 or 1; 0 for an eye in the middle.
    pub(crate) side: f32,
    /// Its centre, with the eye's radius as the unit and x running away from the nose.
    pub(crate) frame: Frame,
}

/// What an animator has to know about a creature, besides its bones.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Landmarks {
    /// −1 if it was drawn facing the picture's left, 1 if its right.
    pub(crate) facing: f32,
    /// The box round the skull.
    pub(crate) skull: Bounds,
    /// Half the breadth of the chest.
    pub(crate) girth: f32,
    /// How far the face can slide to the left and to the right before an eye leaves the head.
    pub(crate) slide: [f32; 2],
}

/// Every anchor, and the values that more than one part needs.
#[derive(Debug)]
pub(crate) struct Layout {
    /// A soft toy's parts read this, and none of the anchors below.
    pub(crate) toy: Option<Toy>,
    pub(crate) surface: Surface,
    pub(crate) colors: Colors,
    pub(crate) hand: Hand,
    pub(crate) body: Body,
    pub(crate) head: Head,
    pub(crate) eyes: Vec<Socket>,
    /// The height of the eyes on the round head.
    pub(crate) eye_line: f32,
    /// The lowest that a fringe or a brim may come on the round head.
    pub(crate) brow_line: f32,
    /// The nose and the mouth, in head units.
    pub(crate) nose: Frame,
    pub(crate) mouth: Frame,
    /// From the mouth down to the chin, in head units.
    pub(crate) chin_room: f32,
    /// Whether a line runs from the nose down to the mouth.
    pub(crate) split_lip: bool,
    /// Whether it holds something, whether a hat presses its hair down, and whether it wears shoes. The held
    /// thing, the hat and the legs ask about the arms,
    /// the hair and the clothes, which cannot ask back without a circle.
    pub(crate) holding: bool,
    pub(crate) hat_presses: bool,
    pub(crate) shod: bool,
    pub(super) values: Values,
}

impl Layout {
    /// Another part's values.
    pub(crate) fn part<P: Params>(&self) -> P {
        self.values.part()
    }

    pub(crate) fn landmarks(&self) -> Landmarks {
        if let Some(toy) = &self.toy {
            return Landmarks { facing: 1.0, skull: toy.skull(), girth: toy.body.unit(), slide: [0.0; 2] };
        }
        let unit = self.head.unit();
        let slide = [-1.0, 1.0].map(|side| {
            let edge = self.head.at(side, self.eye_line).x;
            let room = |eye: &Socket| (edge - eye.frame.origin().x) * side - eye.frame.unit();
            self.eyes.iter().map(room).fold(0.17 * unit, f32::min).max(0.06 * unit)
        });
        Landmarks {
            facing: self.body.facing,
            skull: self.head.outline.bounds(),
            girth: self.body.width_at(0.25) * self.body.half.x,
            slide,
        }
    }

    /// The places where a material's marks thin out.
    pub(super) fn calm(&self) -> [Calm; 3] {
        let eye = |eye: &Socket| Calm { at: eye.frame.origin(), radius: eye.frame.unit() * 1.25 };
        let mouth = Calm { at: self.mouth.origin(), radius: self.head.unit() * 0.28 };
        [eye(&self.eyes[0]), eye(&self.eyes[self.eyes.len().min(2) - 1]), mouth]
    }

    /// Axes just under the chin, a tenth of a world unit long, with x the way that it faces.
    pub(crate) fn throat(&self) -> Frame {
        let neck = self.body.neck;
        let chin = self.head.outline.bounds().min.y;
        Frame::at(neck.with_y(neck.y.min(chin + 0.012))).sided(self.body.facing).scaled(0.1)
    }
}
