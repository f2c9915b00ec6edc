//! The creature, measured once. Parts read their anchors here.

mod body;
mod figure;
mod head;
mod toy;

pub(crate) use self::body::{Body, Carriage};
pub(crate) use self::figure::Figure;
pub(crate) use self::head::{Head, Muzzle};
pub(crate) use self::toy::{Feature, PATCH_REACH, Teeth, Toy};
use super::base::Base;
use super::extra::Extra;
use super::look::{Colors, Hand, Surface};
use super::view::View;
use crate::geometry::math::lerp;
use crate::geometry::{Bounds, Color, Frame, Vec2};
use crate::medium::{Calm, ColorMode};
use crate::params::{Params, Values};

/// The lightness of mid-brown skin, and of the deepest skin where the light falls on it.
const DARK_SKIN: f32 = 0.56;
const LIT_SKIN: f32 = 0.42;

/// Where one eye is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Socket {
    /// −1 or 1; 0 for an eye in the middle.
    pub(crate) side: f32,
    /// Its centre, with the eye's radius as the unit and x running away from the nose.
    pub(crate) frame: Frame,
}

/// How a hand carries what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Carry {
    /// Out to the side, as a sword is.
    Aloft,
    /// Before the chest, as a mug is.
    Close,
    /// Hanging, as a bag does.
    Low,
    /// Open between both hands.
    Read,
    /// By its neck, while the other hand strums.
    Played,
}

/// How a thing in the hand is used in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wield {
    Nothing,
    Slash,
    Thrust,
    Smash,
    Bow,
    Shield,
    /// It is kept upright, as a mug is.
    Level,
}

/// What an animator has to know about a creature, besides its bones.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Landmarks {
    pub(crate) view: View,
    /// −1 if the hand that leads was drawn on the picture's left, 1 if on its right.
    pub(crate) facing: f32,
    /// The side of the limbs that lead. Of four legs, those are the near ones.
    pub(crate) leading_side: f32,
    pub(crate) figure: Figure,
    pub(crate) seamless: bool,
    /// Whether both hands are on one thing.
    pub(crate) hands_are_full: bool,
    /// What the hand that leads and the other hold. With no hands, the first is in its mouth.
    pub(crate) wielding: [Wield; 2],
    /// The gap between the floor and the torso.
    pub(crate) clearance: f32,
    /// The box round the skull.
    pub(crate) skull: Bounds,
    /// The middle of each.
    pub(crate) chest: Vec2,
    pub(crate) back: Vec2,
    pub(crate) mouth: Vec2,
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
    pub(crate) view: View,
    pub(crate) surface: Surface,
    pub(crate) colors: Colors,
    /// Whether it has a person's face in a person's skin.
    pub(crate) is_person: bool,
    pub(crate) hand: Hand,
    pub(crate) body: Body,
    pub(crate) head: Head,
    /// Those on this side of the head, if it were seen from the front or the side.
    pub(crate) eyes: Vec<Socket>,
    pub(crate) one_eyed: bool,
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
    /// From 0 to 1. It settles small things that no parameter does, alike from every side.
    pub(crate) habit: f32,
    /// What the hand that leads and the other carry, whether a hat presses its hair down or hides it, and
    /// whether it wears shoes. The held things, the hat and the legs ask about the arms, the hair and the
    /// clothes, which cannot ask back without a circle.
    pub(crate) carrying: [Option<Carry>; 2],
    pub(super) wielding: [Wield; 2],
    pub(crate) hat_presses: bool,
    pub(crate) hooded: bool,
    pub(crate) shod: bool,
    /// Whether a garment takes the torso's place.
    pub(crate) clothed: bool,
    pub(super) values: Values,
    /// What it wears that is no part of ours.
    pub(crate) extras: Vec<Extra>,
}

impl Layout {
    /// Another part's values.
    pub(crate) fn part<P: Params>(&self) -> P {
        self.values.part()
    }

    pub(crate) fn landmarks(&self) -> Landmarks {
        let body = &self.body;
        let landmarks = Landmarks {
            view: self.view,
            facing: body.facing,
            leading_side: if body.is_lengthwise() { -1.0 } else { body.facing },
            figure: body.figure,
            seamless: body.seamless,
            hands_are_full: matches!(self.carrying[0], Some(Carry::Read | Carry::Played)),
            wielding: self.wielding,
            chest: if body.is_lengthwise() {
                body.at(-0.2, 0.85)
            } else {
                body.surface(body.facing, [0.0, 0.25, 1.0])
            },
            back: if body.is_lengthwise() {
                body.at(1.0, 0.0)
            } else {
                body.surface(body.facing, [0.0, 0.35, -1.0])
            },
            mouth: self.mouth.origin(),
            clearance: match body.base {
                Base::Float => 0.12,
                Base::Sit => 0.0,
                _ => body.outline().bounds().min.y.max(0.0),
            },
            skull: self.head.outline.bounds(),
            girth: body.width_at(0.25) * body.half.x,
            slide: [-1.0, 1.0].map(|side| self.slide(side)),
        };
        let Some(toy) = &self.toy else { return landmarks };
        Landmarks {
            facing: 1.0,
            leading_side: 1.0,
            seamless: false,
            hands_are_full: false,
            wielding: [Wield::Nothing; 2],
            skull: toy.skull(),
            chest: toy.body.point(0.0, 0.2),
            back: toy.body.point(0.0, 0.3),
            mouth: toy.features[1].origin(),
            girth: toy.body.unit(),
            ..landmarks
        }
    }

    /// How far the face can slide toward a side. A profile cannot, or the nose would leave it.
    fn slide(&self, side: f32) -> f32 {
        if self.toy.is_some() || matches!(self.view, View::Side | View::Back) {
            return 0.0;
        }
        let unit = self.head.unit();
        let edge = self.head.at(side, self.eye_line).x;
        let room = |eye: &Socket| (edge - eye.frame.origin().x) * side - eye.frame.unit();
        self.eyes.iter().map(room).fold(0.17 * unit, f32::min).max(0.06 * unit)
    }

    /// Whether it is a person on whose skin some things would recall a caricature.
    pub(crate) fn has_dark_skin(&self) -> bool {
        self.is_person && self.colors.skin.lightness() < DARK_SKIN
    }

    /// The skin in the middle of the face. Light falls there on a person's, so that dark ink shows on any.
    pub(crate) fn face_color(&self) -> Color {
        // With no hue to part them, the skin and the ink need more room.
        let lightness = LIT_SKIN + if self.colors.mode == ColorMode::Full { 0.0 } else { 0.1 };
        if self.is_person { self.colors.skin.lit_to(lightness) } else { self.colors.skin }
    }

    pub(crate) fn shows_face(&self) -> bool {
        self.view != View::Back
    }

    pub(crate) fn in_profile(&self) -> bool {
        self.view == View::Side
    }

    /// How the hand on a side carries what it holds, if it holds anything.
    pub(crate) fn carry(&self, side: f32) -> Option<Carry> {
        self.carrying[usize::from(side != self.body.facing)]
    }

    /// The middle of what both hands hold before the chest, and half the way from one hand to the other.
    pub(crate) fn lectern(&self) -> (Vec2, f32) {
        let body = &self.body;
        let height = lerp(-0.2, 0.05, body.figure.grown);
        let middle = body.surface(body.facing, [0.0, height, 1.0]) + body.project(1.0, [0.0, 0.0, 0.08]);
        (middle, if self.in_profile() { 0.07 } else { 0.115 })
    }

    /// Where a lute is strummed.
    pub(crate) fn strings(&self) -> Vec2 {
        self.body.surface(self.body.facing, [0.0, -0.45, 0.6])
    }

    /// The places where a material's marks thin out.
    pub(super) fn calm(&self) -> Vec<Calm> {
        let eye = |eye: &Socket| Calm { at: eye.frame.origin(), radius: eye.frame.unit() * 1.25 };
        let mouth = Calm { at: self.mouth.origin(), radius: self.head.unit() * 0.28 };
        if !self.shows_face() {
            return vec![Calm { radius: 1e-3, ..mouth }];
        }
        self.eyes.iter().take(2).map(eye).chain([mouth]).collect()
    }

    /// Axes at the foot of the neck, about a tenth of a world unit long, with x the way that it faces.
    pub(crate) fn throat(&self) -> Frame {
        let body = &self.body;
        let chin = body.neck.with_y(body.neck.y.min(self.head.outline.bounds().min.y + 0.012));
        let collar = if body.is_quad() { chin.lerp(body.pelvis, 0.12) } else { body.at(0.0, 0.94) };
        let grown = if body.seamless { 0.0 } else { body.figure.grown };
        Frame::at(chin.lerp(collar, grown)).sided(body.facing).scaled(lerp(0.1, 0.078, grown))
    }

    /// Half the breadth of the neck.
    pub(crate) fn neck_radius(&self) -> f32 {
        let body = &self.body;
        if body.is_quad() {
            return (body.half.x * 0.66).min(self.head.unit() * 0.7);
        }
        let share = if body.base == Base::Sit && !self.shod { 0.4 } else { 0.27 };
        (self.head.unit() * share * body.figure.flesh).min(body.half.x * 0.5)
    }
}
