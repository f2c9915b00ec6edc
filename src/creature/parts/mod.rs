//! The parts. Each declares its parameters and draws its variants, measured from the layout.

mod arms;
mod beard;
mod brows;
mod clothes;
mod coat;
mod colors;
mod ears;
mod eyes;
mod eyewear;
mod hair;
mod hand;
mod hat;
mod held;
mod horns;
mod legs;
mod marks;
mod mouth;
mod neckwear;
mod nose;
mod plush;
mod skull;
mod surface;
mod tail;
mod torso;
mod voice;
mod wings;

pub(crate) use self::plush::Teeth;
pub(super) use self::plush::{Outfit, Pelt, PetFace, PetHead, Stuffing};
pub(crate) use self::voice::{Call, Voice};
pub(super) use self::{
    arms::Arms, clothes::Clothes, coat::Coat, colors::Colors, eyes::Eyes, hair::Hair, hand::Hand, hat::Hat,
    held::Held, legs::Legs, nose::Nose, skull::Skull, surface::Surface, torso::Torso,
};
use super::registry::{Entry, entry};

/// The registry. Of two parts at one depth, the later lies on top.
pub(super) fn all() -> Vec<Entry> {
    vec![
        entry::<Surface>(),
        entry::<Colors>(),
        entry::<Hand>(),
        entry::<Coat>(),
        entry::<wings::Wings>(),
        entry::<tail::Tail>(),
        entry::<Legs>(),
        entry::<Torso>(),
        entry::<Clothes>(),
        entry::<Arms>(),
        entry::<neckwear::Neckwear>(),
        entry::<Skull>(),
        entry::<Hair>(),
        entry::<horns::Horns>(),
        entry::<ears::Ears>(),
        entry::<marks::Marks>(),
        entry::<beard::Beard>(),
        entry::<Eyes>(),
        entry::<brows::Brows>(),
        entry::<Held>(),
        entry::<mouth::Mouth>(),
        entry::<Nose>(),
        entry::<eyewear::Eyewear>(),
        entry::<Hat>(),
        entry::<Pelt>(),
        entry::<plush::PetWings>(),
        entry::<plush::PetTail>(),
        entry::<Stuffing>(),
        entry::<plush::PetPaws>(),
        entry::<PetHead>(),
        entry::<plush::PetEars>(),
        entry::<PetFace>(),
        entry::<plush::Outfit>(),
        entry::<Voice>(),
    ]
}

/// What every part file uses.
mod prelude {
    pub(super) use std::f32::consts::{PI, TAU};

    pub(super) use crate::creature::params::{any, chance, choice, color, number, params};
    pub(super) use crate::creature::pen::{Depth, Pen};
    pub(super) use crate::creature::registry::Part;
    pub(super) use crate::creature::{Base, Face, Footing, Limb, State, layout::Layout};
    pub(super) use crate::geometry::math::{direction, hump, lerp, sin, smoothstep, spread};
    pub(super) use crate::geometry::{Color, Frame, Knot, Path, Vec2, curve, ring, vec2};
    pub(super) use crate::keyword::keywords;
    pub(super) use crate::medium::Pattern;

    /// The picture's left, then its right.
    pub(super) const SIDES: [f32; 2] = [-1.0, 1.0];
    pub(super) const UNIT: Frame = Frame::UNIT;
}
