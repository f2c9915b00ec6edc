//! The torso.

use super::clothes::Clothes;
use super::coat::Coat;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Shape { Bean, Barrel, Pear, Box, Ball, Bell, Wedge, Peanut }
}

keywords! {
    pub(crate) enum Fur { Smooth, Shaggy, Woolly }
}

params! {
    struct Torso = "torso" {
        /// The family that the outline belongs to.
        shape: Shape = choice(&[
            (Shape::Bean, 5), (Shape::Barrel, 4), (Shape::Pear, 5), (Shape::Box, 2), (Shape::Ball, 3),
            (Shape::Bell, 3), (Shape::Wedge, 1), (Shape::Peanut, 1),
        ]),
        /// Its breadth, in world units.
        width: f32 = number(0.2..=0.6).usually(0.3..=0.43),
        /// Its length from seat to neck, in world units. On four legs it is twice this.
        height: f32 = number(0.2..=0.5).usually(0.3..=0.37),
        /// How far an upright body leans to the right, as a share of its height.
        lean: f32 = number(-0.25..=0.25).usually(-0.11..=0.11),
        /// What its edge is like.
        fur: Fur = choice(&[(Fur::Smooth, 1)]),
    }
}

impl Shape {
    /// Half the breadth at five heights, from the seat up.
    pub(crate) fn widths(self) -> [f32; 5] {
        match self {
            Self::Bean => [0.82, 0.97, 0.95, 0.86, 0.62],
            Self::Barrel => [0.86, 1.02, 1.08, 1.02, 0.8],
            Self::Pear => [0.95, 1.14, 1.0, 0.72, 0.5],
            Self::Box => [0.97, 0.98, 0.97, 0.96, 0.9],
            Self::Ball => [0.74, 1.12, 1.24, 1.12, 0.72],
            Self::Bell => [1.2, 1.06, 0.86, 0.68, 0.5],
            Self::Wedge => [0.62, 0.76, 0.94, 1.14, 1.08],
            Self::Peanut => [0.9, 1.05, 0.76, 0.92, 0.74],
        }
    }
}

impl Part for Torso {
    fn draw(&self, pen: &mut Pen, on: &Layout) {
        if on.part::<Clothes>().covers_torso(on) {
            return;
        }
        pen.on(Depth::Body, Limb::Body);
        let smooth = on.body.outline();
        let outline = match self.fur {
            Fur::Smooth => smooth,
            Fur::Shaggy => smooth.tufted(0.08, 0.38, &mut pen.rng, |at| -0.3 * at.along.y),
            Fur::Woolly => smooth.scalloped(0.095, 0.26, &mut pen.rng),
        };
        pen.bulk(&outline, on.colors.skin, |pen| on.part::<Coat>().mark_body(pen, on));
    }
}
