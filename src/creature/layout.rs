//! The creature, measured once. Parts read their anchors here and never look for each other.

use super::body::Body;
use super::head::Head;
use super::parts::{Arms, Clothes, Coat, Colors, Eyes, Hair, Hand, Hat, Held, Legs, Nose, Skull, Surface};
use super::toy::Toy;
use super::{Base, Recipe};
use crate::geometry::math::lerp;
use crate::geometry::{Bounds, Color, Frame, Seed};
use crate::medium::Calm;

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
    pub(crate) coat: Coat,
    pub(crate) clothes: Clothes,
    pub(crate) arms: Arms,
    pub(crate) legs: Legs,
    pub(crate) hair: Hair,
    pub(crate) hat: Hat,
    pub(crate) held: Held,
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
}

impl Layout {
    pub(super) fn new(recipe: &Recipe) -> Self {
        let (skull, eyes, legs): (Skull, Eyes, Legs) = (recipe.part(), recipe.part(), recipe.part());
        let body = Body::new(recipe.base, &skull, &recipe.part(), &legs);
        let head = Head::new(&skull, body.neck, Seed::new(recipe.seed).named("lumps"));
        // A big muzzle pushes the eyes up the face.
        let eye_line = eyes.height + (0.25 + 0.09 * skull.turn.abs()) * skull.muzzle + eyes.lift();
        let sockets = eyes.sockets(&head, eye_line);
        let tall = skull.height * 0.5;
        let eye_radius = sockets.iter().map(|eye| eye.frame.unit()).fold(0.0, f32::max) / tall;
        let (nose, mouth, chin) = match head.muzzle {
            Some(muzzle) => {
                let at = |y: f32| head.frame.placed(muzzle.frame.point(head.turn * 0.16, y));
                (
                    at(lerp(0.72, 0.42, muzzle.size)),
                    at(lerp(-0.2, -0.32, muzzle.size)),
                    muzzle.frame.point(0.0, -1.0 - 0.9 * (1.0 - muzzle.size)),
                )
            }
            None => {
                let below_eyes = eye_radius * if sockets.len() == 1 { 1.15 } else { 0.55 };
                let nose = (eye_line - below_eyes - 0.1).max(-0.46);
                let gap = if recipe.part::<Nose>().is_drawn() { 0.33 } else { 0.2 };
                (head.spot(0.0, nose), head.spot(0.0, lerp(nose, -1.0, gap).max(-0.66)), head.at(0.0, -1.0))
            }
        };
        Self {
            toy: (recipe.base == Base::Plush).then(|| Toy::new(recipe)),
            surface: recipe.part(),
            colors: recipe.part(),
            hand: recipe.part(),
            coat: recipe.part(),
            clothes: recipe.part(),
            arms: recipe.part(),
            hair: recipe.part(),
            hat: recipe.part(),
            held: recipe.part(),
            brow_line: (eye_line + eye_radius + 0.1).min(0.62),
            chin_room: (mouth.origin().y - chin.y) / head.unit(),
            split_lip: head.muzzle.is_some() && recipe.part::<Nose>().is_padded(),
            eyes: sockets,
            legs,
            body,
            head,
            eye_line,
            nose,
            mouth,
        }
    }

    pub(super) fn landmarks(&self) -> Landmarks {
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
        let (neck, chin) = (self.body.neck, self.head.outline.bounds().min.y);
        Frame::at(neck.with_y(neck.y.min(chin + 0.012))).sided(self.body.facing).scaled(0.1)
    }

    /// The colour behind the nose and the mouth.
    pub(crate) fn muzzle_color(&self) -> Color {
        self.coat.muzzle_color(self)
    }
}
