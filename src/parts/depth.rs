//! The order that a creature's drawings are stacked in, from each side.

use super::layout::Layout;
use super::rig::Limb;
use super::view::View;

/// Where a drawing lies in the stack. They are declared from back to front as a face is seen.
/// Within a depth, parts keep the registry's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Depth {
    /// Nothing but the paper round what is dark in a bare figure: its body, and its head.
    Margin,
    HeadMargin,
    /// A cape and wings.
    Backdrop,
    Tail,
    BackHair,
    /// An arm that the body hides in this view, and what it holds.
    FarArm,
    /// The seat of a pair of trousers, under the legs that leave it.
    Hips,
    FarLimbs,
    Body,
    NearLimbs,
    Clothes,
    Neckwear,
    Arms,
    BehindHead,
    Head,
    Face,
    /// Nothing but the patches of a soft toy's eyes and mouth.
    Visage,
    Fringe,
    Brows,
    Hat,
    /// A hand before the face.
    Raised,
    Emote,
}

/// Which way the stack runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// As the depths are declared.
    Facing,
    /// An upright body from behind.
    Behind,
    /// A four-legged one from behind, whose head is the furthest thing away.
    Rump,
}

impl Order {
    pub(crate) fn of(on: &Layout) -> Self {
        match on.view {
            View::Back if on.body.is_quad() => Self::Rump,
            View::Back => Self::Behind,
            _ => Self::Facing,
        }
    }

    /// The depths that are not in their declared order, from back to front. The margins lie under them all, and
    /// the emote over them.
    fn table(self) -> &'static [Depth] {
        use Depth::*;
        match self {
            Self::Facing => &[],
            Self::Behind => &[
                Raised, Face, Visage, FarArm, Hips, FarLimbs, NearLimbs, Body, Clothes, Arms, Backdrop,
                Neckwear, BehindHead, Head, Fringe, Brows, BackHair, Hat, Tail,
            ],
            Self::Rump => &[
                Raised, Face, Visage, FarArm, BehindHead, Head, Fringe, Brows, BackHair, Hat, Neckwear, Hips,
                FarLimbs, Backdrop, Body, NearLimbs, Clothes, Arms, Tail,
            ],
        }
    }

    /// A key that sorts depths from back to front. A `seamless` head lies where the body would.
    pub(crate) fn rank(self, depth: Depth, seamless: bool) -> (u8, Depth) {
        let place =
            if seamless && matches!(depth, Depth::BehindHead | Depth::Head) { Depth::Body } else { depth };
        let listed = self.table().iter().position(|&each| each == place);
        (listed.map_or(place as u8, |index| Depth::Backdrop as u8 + index as u8), depth)
    }
}

impl Depth {
    /// Whether what lies here belongs in a picture of the head alone.
    pub(crate) fn is_of_head(self) -> bool {
        matches!(self, Self::HeadMargin | Self::BackHair)
            || (self >= Self::BehindHead && self != Self::Raised)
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
    /// Whether it is a hand, though it is drawn with what it holds.
    pub(crate) is_grip: bool,
}

#[cfg(test)]
#[test]
fn a_table_lists_every_depth_between_the_margins_and_the_emote_once() {
    for order in [Order::Behind, Order::Rump] {
        let mut listed: Vec<_> = order.table().iter().map(|&depth| depth as u8).collect();
        listed.sort_unstable();
        assert_eq!(listed, Vec::from_iter(Depth::Backdrop as u8..Depth::Emote as u8));
    }
}
