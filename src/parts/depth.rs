//! The order that a creature's drawings are stacked in.

use super::rig::Limb;

/// Where a drawing lies in the stack, from back to front. Within a depth, parts keep the registry's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Depth {
    /// Nothing but the paper round what is dark in a bare figure: its body, and its head.
    Margin,
    HeadMargin,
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

impl Depth {
    /// Whether what lies here belongs in a picture of the head alone.
    pub(crate) fn is_of_head(self) -> bool {
        matches!(self, Self::HeadMargin | Self::BackHair) || self >= Self::BehindHead
    }

    /// Where the margin of what lies here goes.
    pub(super) fn margin(self) -> Self {
        if self.is_of_head() { Self::HeadMargin } else { Self::Margin }
    }
}

/// Where a drawing is filed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stacking {
    pub(crate) depth: Depth,
    /// The arm or leg that it is on, and its side. A pose can bring one in front of everything.
    pub(crate) limb: Option<(Limb, f32)>,
}
