//! The order that a creature's drawings are stacked in.

use super::rig::Limb;

/// Where a drawing lies in the stack, from back to front. Within a depth, parts keep the registry's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Depth {
    Backdrop,
    Tail,
    BackHair,
    Carried,
    FarLimbs,
    Body,
    NearLimbs,
    Clothes,
    Arms,
    BehindHead,
    Head,
    Face,
    /// Nothing but the patches of a soft toy's eyes and mouth.
    Visage,
    Fringe,
    Brows,
    Hat,
    Emote,
}

/// Where a drawing is filed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stacking {
    pub(crate) depth: Depth,
    /// The arm or leg that it is on, and its side. A pose can bring one in front of everything.
    pub(crate) limb: Option<(Limb, f32)>,
}
