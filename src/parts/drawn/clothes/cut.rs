//! The outfits, and how each is cut: its length, its sleeves, and what goes with it below.

use super::lower::Lower;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        None, Tee, Jumper, Dungarees, Dress, Hoodie, Coat, Cape,
        Waistcoat, Apron, Sailor, Tutu, Poncho, Armor, Shorts,
        Shirt, Blazer, Cardigan, Polo, Turtleneck, Blouse, Tunic, Jacket, Vest, Gilet, Wrap, Sari, Robe, Jerkin,
    }
}

/// Where a garment ends.
#[derive(Clone, Copy)]
pub(super) enum Length {
    /// At a height in the body's frame, with trousers below.
    To(f32),
    /// It hangs free, down this share of an adult's legs, and flares by a share of the body's breadth.
    Hanging { drop: f32, flare: f32 },
}

#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub(super) length: Length,
    /// How much of the arm a sleeve covers, and how wide its cuff is as a share of its shoulder.
    pub(super) sleeve: f32,
    pub(super) cuff: f32,
    pub(super) lower: Lower,
}

impl Style {
    pub(super) fn cut(self) -> Cut {
        let cut = |length, sleeve, lower| Cut { length, sleeve, cuff: 0.72, lower };
        let to = Length::To;
        let hanging = |drop, flare| Length::Hanging { drop, flare };
        match self {
            Self::None | Self::Tutu => cut(to(-2.0), 0.0, Lower::None),
            Self::Shorts => cut(to(-0.42), 0.0, Lower::Shorts),
            Self::Tee | Self::Polo => Cut { cuff: 1.1, ..cut(to(-0.5), 0.36, Lower::Shorts) },
            Self::Sailor => cut(to(-0.42), 0.93, Lower::Shorts),
            Self::Vest => cut(to(-0.5), 0.0, Lower::Trousers),
            Self::Poncho => cut(to(0.0), 0.0, Lower::Trousers),
            Self::Dungarees => Cut { cuff: 1.1, ..cut(to(-0.25), 0.36, Lower::Trousers) },
            Self::Armor | Self::Jerkin => cut(hanging(0.14, 0.1), 0.93, Lower::Leggings),
            Self::Cape => cut(to(-2.0), 0.88, Lower::Leggings),
            Self::Shirt | Self::Waistcoat | Self::Turtleneck => cut(to(-0.42), 0.93, Lower::Trousers),
            Self::Blouse | Self::Wrap => Cut { cuff: 1.0, ..cut(to(-0.36), 0.74, Lower::Trousers) },
            Self::Jumper | Self::Hoodie | Self::Jacket | Self::Gilet => cut(to(-0.7), 0.93, Lower::Trousers),
            Self::Blazer | Self::Cardigan => cut(hanging(0.02, 0.04), 0.93, Lower::Trousers),
            Self::Tunic => cut(hanging(0.36, 0.14), 0.86, Lower::Leggings),
            Self::Coat => cut(hanging(0.42, 0.2), 0.93, Lower::None),
            Self::Apron => Cut { cuff: 1.1, ..cut(hanging(0.45, 0.25), 0.4, Lower::None) },
            Self::Dress => Cut { cuff: 1.1, ..cut(hanging(0.48, 0.45), 0.36, Lower::None) },
            Self::Sari => cut(hanging(0.84, 0.2), 0.36, Lower::None),
            Self::Robe => Cut { cuff: 1.5, ..cut(hanging(0.84, 0.4), 0.9, Lower::None) },
        }
    }
}
